"""The commands that write a new folder."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.cli.checking import stale_copies
from engine.cli.display import print_run, say, written
from engine.cli.messages import Terminal
from engine.cli.watching import run_into
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.followups import derived_runs
from engine.runs.followups.simulate_data import simulate_project
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, load_model
from engine.runs.storage.checkpoints import unfinished_in
from engine.runs.storage.folder import check_free, finish_moving
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_record, read_run, source_of
from engine.runs.updates import Updating, update_request


def fit(options: Namespace) -> int:
    check_free(options.out)
    model = _loaded(options.source)
    starts = _starts(model.names, options.start)
    request = Request(options.method or "auto", pairs_in(options.set), options.seed, options.workers, starts)
    return run_into(options.out, Runner(model, request))


def resume(options: Namespace) -> int:
    if not read_record(options.source)["partial"]:
        finish_moving(options.source)
        run = read_run(options.source)
        say(Terminal.ALREADY_ENDED())
        return print_run(run)
    runner = unfinished_in(options.source).runner(options.workers)
    if runner.state is None:
        say(Terminal.FROM_THE_START())
    return run_into(options.source, runner, resuming=True)


def extend(options: Namespace) -> int:
    check_free(options.out)
    runner = derived_runs.extend(read_run(options.source), pairs_in(options.set), options.method)
    return run_into(options.out, runner)


def update(options: Namespace) -> int:
    check_free(options.out)
    run = read_run(options.source)
    if (project := options.project or source_of(options.source)) is None:
        raise InputError(Updating.NO_SOURCE())
    options.source = project  # From here on, a mistake lies in the project and not in the run.
    model = _loaded(project)
    request = replace(_as_asked(update_request(run, model), options), workers=options.workers)
    return run_into(options.out, Runner(model, request))


def refit(options: Namespace) -> int:
    check_free(options.out)
    run = read_run(options.source)
    request = _as_asked(replace(run.request, earlier=None), options)
    return run_into(options.out, Runner(derived_runs.without_targets(run.model, options.without), request))


def _loaded(project: Path) -> Model:
    model = load_model(project)
    for table in model.project.tables:
        for note in stale_copies(model.project, table):
            say(note.sentence)
    return model


def _as_asked(request: Request, options: Namespace) -> Request:
    """An earlier request, with any other method or settings that the options give."""
    method = options.method or request.method
    settings = {**(request.settings if method == request.method else {}), **pairs_in(options.set)}
    return replace(request, method=method, settings=settings)


def reweight(options: Namespace) -> int:
    return _keep(derived_runs.reweight(read_run(options.source), pairs_in(options.prior)), options.out)


def thin(options: Namespace) -> int:
    return _keep(derived_runs.thin(read_run(options.source), options.burn_in, options.every), options.out)


def simulate(options: Namespace) -> int:
    truth = numbers_in(options.at)
    if options.source.is_dir():
        run = read_run(options.source)
        model, estimates = run.model, zip(run.model.parameters, run.result.estimate.tolist(), strict=True)
        truth = {each.name: value for each, value in estimates if each.entry not in truth} | truth
    else:
        model = load_model(options.source)
    return written(simulate_project(model, truth, options.seed, options.out))


def _keep(run: Run, folder: Path) -> int:
    write_run(run, folder)
    return written(folder, print_run(run))


def pairs_in(texts: list[str]) -> dict[str, str]:
    pairs = {}
    for text in texts:
        name, _, value = (part.strip() for part in text.partition("="))
        if not (name and value):
            raise InputError(Terminal.NOT_A_PAIR(text=text))
        pairs[name] = value
    return pairs


def numbers_in(texts: list[str]) -> dict[str, float]:
    return {name: _number(name, text) for name, text in pairs_in(texts).items()}


def _starts(names: tuple[str, ...], texts: list[str]) -> Floats | None:
    rows = []
    for text in texts:
        if text.count(",") != len(names) - 1:
            raise InputError(Terminal.BAD_START(names=", ".join(names)))
        rows.append(list(map(_number, names, text.split(","))))
    return np.array(rows) if rows else None


def _number(name: str, text: str) -> float:
    with suppress(ValueError):
        if np.isfinite(number := float(text)):
            return number
    raise InputError(Terminal.NOT_A_NUMBER(name=name, text=text))
