"""The commands that take a run or a project to a decision, to a report, or to tables for other programs."""

from argparse import Namespace
from pathlib import Path

from engine.analysis.decision.answer import comparison, conclusion, counting
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.research_answer import worth_in_words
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
from engine.runs.storage.folder import RECORD, check_free, latest
from engine.runs.storage.store import read_run

_SHOWN = ["strategy", "cost", "effect", "icer", "status", "icer_vs_comparator", "status_vs_comparator"]
_SHOWN_OF_OUTCOMES = ["outcome", "strategy", "estimate", "lower", "upper"]


def decide(options: Namespace) -> int:
    check_free(options.out)
    run, question = _asked(options)
    appraisal = decisions.decide(run, question)
    decisions.write_decision(appraisal, question, options.out, options.decimal_comma, options.cycle)
    is_economic = appraisal.decision.is_economic
    if is_economic and appraisal.is_probabilistic:
        say(Terminal.BASE_CASE())
        print_table(appraisal.base_case.strategies[_SHOWN])
        say()
        say(Terminal.OVER_DRAWS())
    print_table(
        appraisal.strategies[[*_SHOWN, "probability_best"]]
        if is_economic
        else appraisal.outcomes[_SHOWN_OF_OUTCOMES]
    )
    say()
    for strategy in range(1, len(appraisal.names)):
        paragraph(" ".join(map(str, comparison(appraisal, strategy))))
    paragraph(" ".join(map(str, [*conclusion(appraisal), *counting(appraisal)])))
    if appraisal.values_research:
        print_table(appraisal.research.groups)
        paragraph(" ".join(map(str, worth_in_words(appraisal.research))))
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
    if options.out.suffix.lower() not in (".html", ".htm", ".pdf", ".docx"):
        raise InputError(Terminal.NOT_A_REPORT(file=str(options.out)))
    require_new(options.out)
    run, appraisal, followed = _appraised(options)
    options.write_report(run, appraisal, followed, options.out, options.log_axes)
    return _conclude(run, appraisal, options.out)


def _appraised(options: Namespace) -> tuple[Run | None, Appraisal | None, OverTime | None]:
    """The run, its decision if the project has one or the options ask for one, and its course in time."""
    run, question = _asked(options)
    if run is None:
        if options.no_decision:
            raise InputError(Terminal.NO_CALIBRATION())
        return None, decisions.decide(None, question), None
    model = question.model or run.model
    is_wanted = (model.project.spec.decision or question.at) and not options.no_decision
    appraisal = decisions.decide(run, question) if is_wanted else None
    return run, appraisal, over_time(run, model.project.spec, model)


def _conclude(run: Run | None, appraisal: Appraisal | None, path: Path) -> int:
    """Prints the verdict, and returns the exit status that it calls for."""
    judged = appraisal or (run.result if run else None)
    assert judged
    return written(path, print_verdict(judged.verdict))


def _asked(options: Namespace) -> tuple[Run | None, decisions.Question]:
    """The run, or None if the source is a project, and what is asked of it."""
    at, source = numbers_in(options.at), options.source
    is_project = source.is_file() or (
        (source / PROJECT_FILE).is_file() and not latest(source, RECORD).exists()
    )
    run = None if is_project else read_run(source)
    # From here on, a mistake lies in the project and not in the run.
    options.source = options.project or (source if source.is_file() else source / PROJECT_FILE)
    model = load_model(options.source) if options.project or is_project else None
    return run, decisions.Question(model, at, options.draws, options.seed)
