"""The commands that take a run to a decision, to a report, or to tables for other programs."""

from argparse import Namespace
from pathlib import Path

from engine.analysis.decision.answer import comparison, conclusion, counting
from engine.analysis.decision.appraisal import Appraisal
from engine.cli.display import paragraph, print_table, print_verdict, say, written
from engine.cli.fitting import numbers_in
from engine.cli.inspecting import require_new
from engine.cli.messages import Terminal
from engine.messages import InputError
from engine.project.project import PROJECT_FILE
from engine.runs.followups import decide as decisions
from engine.runs.followups.over_time import OverTime, over_time
from engine.runs.run import Run
from engine.runs.runner import load_model
from engine.runs.sharing.tables import all_tables, write_tables, write_workbook
from engine.runs.storage.folder import check_free
from engine.runs.storage.store import read_run

_SHOWN = ["strategy", "cost", "effect", "icer", "status", "icer_vs_comparator", "probability_best"]
_SHOWN_OF_OUTCOMES = ["outcome", "strategy", "estimate", "lower", "upper"]


def decide(options: Namespace) -> int:
    check_free(options.out)
    run, question = _asked(options)
    appraisal = decisions.decide(run, question)
    decisions.write_decision(appraisal, question, options.out, options.decimal_comma)
    is_economic = appraisal.decision.is_economic
    print_table(appraisal.strategies[_SHOWN] if is_economic else appraisal.outcomes[_SHOWN_OF_OUTCOMES])
    say()
    for strategy in range(1, len(appraisal.names)):
        paragraph(" ".join(map(str, comparison(appraisal, strategy))))
    paragraph(" ".join(map(str, [*conclusion(appraisal), *counting(appraisal)])))
    paragraph(appraisal.decision.entry.note)
    return _conclude(run, appraisal, options.out)


def export(options: Namespace) -> int:
    is_workbook = options.out.suffix.lower() == ".xlsx"
    (require_new if is_workbook else check_free)(options.out)
    run, appraisal, followed = _appraised(options)
    if is_workbook:
        write_workbook(all_tables(run, appraisal, followed), options.out)
    else:
        write_tables(all_tables(run, appraisal, followed), options.out, options.decimal_comma)
    return _conclude(run, appraisal, options.out)


def report(options: Namespace) -> int:
    if options.out.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise InputError(Terminal.NOT_A_REPORT(file=str(options.out)))
    require_new(options.out)
    run, appraisal, followed = _appraised(options)
    options.write_report(run, appraisal, followed, options.out)
    return _conclude(run, appraisal, options.out)


def _appraised(options: Namespace) -> tuple[Run, Appraisal | None, OverTime]:
    """The run, its decision if the project has one or the options ask for one, and its course in time."""
    run, question = _asked(options)
    model = question.model or run.model
    is_wanted = (model.project.spec.decision or question.at) and not options.no_decision
    appraisal = decisions.decide(run, question) if is_wanted else None
    return run, appraisal, over_time(run, model.project.spec, model)


def _conclude(run: Run, appraisal: Appraisal | None, path: Path) -> int:
    """Prints the verdict, and returns the exit status that it calls for."""
    return written(path, print_verdict(appraisal.verdict if appraisal else run.result.verdict))


def _asked(options: Namespace) -> tuple[Run, decisions.Question]:
    at = numbers_in(options.at)
    run = read_run(options.source)
    # From here on, a mistake lies in the project and not in the run.
    options.source = options.project or options.source / PROJECT_FILE
    model = load_model(options.project) if options.project else None
    return run, decisions.Question(model, at, options.draws, options.seed)
