"""The commands that follow a run over time: its curves, its forecast, and the back-test of that."""

from argparse import Namespace
from collections.abc import Iterable

from tqdm import tqdm

from engine.analysis.over_time.curves import curves as curves_of
from engine.analysis.over_time.curves import written as as_date
from engine.analysis.over_time.forecast import forecast as forecast_of
from engine.analysis.over_time.forecast import timelines
from engine.analysis.over_time.hidden_states import hidden_states
from engine.analysis.over_time.messages import Outlook
from engine.analysis.over_time.particles import particles
from engine.cli.display import print_table, print_verdict, say, written
from engine.cli.inspecting import require_new
from engine.cli.messages import Terminal
from engine.editing.views import with_usual_curves
from engine.messages import InputError, suggest
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.project import PROJECT_FILE
from engine.project.schema import ForecastEntry
from engine.runs.followups.backtest import backtesting
from engine.runs.followups.outlook import drawing
from engine.runs.messages import Asking
from engine.runs.run import Run
from engine.runs.runner import edited, load_model
from engine.runs.sharing.tables import write_tables
from engine.runs.storage.atomic_files import write_csv
from engine.runs.storage.folder import check_free
from engine.runs.storage.store import read_run


def curves(options: Namespace) -> int:
    require_new(options.out)
    run, model = _opened(options)
    if options.infected and (dynamics := model.project.spec.dynamics):
        states = [name.strip() for name in options.infected.split(",")]
        model = edited(model, dynamics=dynamics.model_copy(update={"infected": states}))
    asked = {"show": options.expressions, "until": options.until, "every": options.every}
    entry = model.project.spec.curves.model_copy(update=_given(**asked, by_level=options.by_level))
    found = curves_of(run_to_end(drawing(run, model, options.seed)), with_usual_curves(model, entry))
    write_csv(table := found.table(), options.out, options.decimal_comma)
    print_table(table.groupby("quantity", sort=False).tail(1))
    for each in found.basic:
        lower, _, upper = each.band[:, 0]
        say(Terminal.BASIC_NUMBER(name=each.name, estimate=each.estimate[0], lower=lower, upper=upper))
    return written(options.out, print_verdict(found.verdict))


def states(options: Namespace) -> int:
    check_free(options.out)
    run, model = _opened(options)
    found = hidden_states(run_to_end(drawing(run, model, options.seed)))
    tables = found.tables()
    if options.particles is not None:
        seed = run.request.seed if options.seed is None else options.seed
        tables["particles"] = particles(run.model, run.result.estimate, options.particles, seed).table()
    write_tables(tables, options.out, options.decimal_comma)
    print_table(tables["filtered"].groupby("quantity", sort=False).tail(1))
    return written(options.out, print_verdict(found.verdict))


def forecast(options: Namespace) -> int:
    check_free(options.out)
    run, model = _opened(options)
    entry = _entry(model, options)
    if options.level:
        names = [model.targets[at].name for at in timelines(model, entry)[0]]
        entry = entry.model_copy(update={"levels": _levels(options.level, names)})
    given = entry.given | dict(text.partition("=")[::2] for text in options.given)
    entry = entry.model_copy(update=_given(given=given, location=options.location))
    found = forecast_of(run_to_end(drawing(run, model, options.seed)), entry, options.until)
    write_tables(tables := found.tables(), options.out, options.decimal_comma)
    summary, origin = tables["forecast-summary"], found.series[0].origin
    print_table(summary[summary["quantity"] != "peak_time"] if origin else summary)
    for each in (each for each in found.figures() if origin and each.quantity == "peak_time"):
        lower, median, upper = (as_date(time, origin) for time in each.band)
        say(Terminal.PEAK_DATE(name=each.series, median=median, lower=lower, upper=upper))
    return written(options.out, print_verdict(found.verdict))


def backtest(options: Namespace) -> int:
    check_free(options.out)
    run, model = _opened(options)
    entry = _entry(model, options).model_copy(update=_given(cutoffs=options.cutoff))
    with tqdm(leave=False, disable=None, bar_format="{desc}") as bar:
        found = run_to_end(backtesting(run, model, entry, lambda stage: bar.set_description_str(str(stage))))
    write_tables(found.tables(), options.out, options.decimal_comma)
    print_table(found.scores())
    return written(options.out, print_verdict(found.verdict))


def _opened(options: Namespace) -> tuple[Run, Model]:
    if (getattr(options, "seed", None) or 0) < 0:
        raise InputError(Asking.BAD_SEED())
    run = read_run(options.source)
    # From here on, a mistake lies in the project and not in the run.
    options.source = options.project or options.source / PROJECT_FILE
    return run, load_model(options.project) if options.project else run.model


def _entry(model: Model, options: Namespace) -> ForecastEntry:
    return model.project.spec.forecast.model_copy(update=_given(ahead=options.ahead, along=options.along))


def _given(**options: object) -> dict[str, object]:
    """The options that were given, which take the place of the project's entries."""
    return {name: value for name, value in options.items() if value}


def _levels(texts: Iterable[str], targets: list[str]) -> dict[str, str]:
    """Each `TARGET=VALUE`. A bare value is for every target."""
    parts = [text.rpartition("=") for text in texts]
    for name in {name for name, _, _ in parts} - {"", *targets}:
        raise InputError(Outlook.UNKNOWN_LEVEL(name=name, hint=suggest(name, targets)))
    return {each: value for name, _, value in parts for each in ([name] if name else targets)}
