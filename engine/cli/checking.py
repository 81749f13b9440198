"""The command that checks a project, and lists how its tables were read."""

import json
from argparse import Namespace
from typing import Any

import numpy as np

from engine.cli.display import row_count, say
from engine.cli.messages import Terminal
from engine.cli.permission import describe_simulator
from engine.editing.files.origins import changed_original
from engine.messages import InputError, Place
from engine.model.model import Model
from engine.model.over_time.trajectories import EFFECTIVE
from engine.project.project import Project
from engine.runs.runner import load_model
from engine.runs.trial import try_one_run
from engine.tables.messages import Ambiguous
from engine.tables.notes import Note

WANTED_ERROR, MOST_WORK = 0.005, 500_000_000
"""A filter's log-likelihood is estimated to this error, or with this much work: a few seconds."""


def check(options: Namespace) -> int:
    if options.json:
        return _check_as_json(options)
    model = _checked(options)
    say(model.project.spec.title or options.source.name)
    say(Terminal.PARAMETERS(names=", ".join(model.names)))
    if model.states:
        say(Terminal.STATES(names=", ".join(model.states)))
    for name, table in model.project.tables.items():
        say(Terminal.TABLE(name=name, rows=row_count(len(table)), file=table.file))
        for note in [*stale_copies(model.project, name), *model.project.notes(name)]:
            say(f"  {note.sentence}")
    for target in model.targets:
        sentence = Terminal.VALIDATION if target.validation else Terminal.TARGET
        say(sentence(name=target.name, rows=row_count(len(target.observed)), left_out=target.left_out))
        for note in target.notes:
            say(f"  {note.sentence}")
    if model.simulator:
        describe_simulator(model, options.allow_code)
    elif model.filter_refusal and not model.has_likelihood:
        if model.is_stochastic and model.targets:
            say(model.filter_refusal.message)
        say(Terminal.NO_LIKELIHOOD())
    else:
        value, error, cause = _at_start(model, False)
        if not np.isfinite(value):
            say(Terminal.IMPOSSIBLE_START(reason=cause.message if cause else ""))
            return 0
        say(
            Terminal.ESTIMATED_START(value=value, error=error)
            if error
            else Terminal.FINITE_START(value=value)
        )
    say(Terminal.NO_MISTAKES())
    return 0


def stale_copies(project: Project, table: str) -> list[Note]:
    """A note if the table is the project's own copy of a file that has since changed."""
    original, file = changed_original(project, table), project.spec.data[table].file
    return [Note(Terminal.ORIGINAL_CHANGED(original=original.name, file=file))] if original else []


def _checked(options: Namespace) -> Model:
    model = load_model(options.source)
    if model.project.spec.decision:
        model.decision()
    if model.project.spec.dynamics and model.project.spec.dynamics.infected:
        model.trajectories([(EFFECTIVE[1], None)], np.array([model.period.start or 0.0]))
    return model


def _check_as_json(options: Namespace) -> int:
    """Prints the report as JSON. A mistake is printed as an object too, and then raised as usual."""
    try:
        report = _report(_checked(options), options.allow_code)
    except InputError as error:
        print(json.dumps({"log_likelihood": None, "error": _mistake(error)}, indent=2))
        raise
    print(json.dumps(report, indent=2, allow_nan=False))
    return 0


def _report(model: Model, allows_code: bool) -> dict[str, Any]:
    project, start = model.project, model.start()
    value, error, cause = _at_start(model, allows_code)
    return {
        "title": project.spec.title,
        "start": dict(zip(model.names, start.tolist(), strict=True)),
        "states": list(model.states),
        "log_likelihood": value if np.isfinite(value) else None,
        "log_likelihood_error": error if np.isfinite(value) else None,
        "problem_at_start": str(cause.message) if cause else None,
        "tables": [
            {
                "name": name,
                "file": table.file,
                "rows": len(table),
                "columns": {header: table.kind(header) for header in project.named_columns(name)},
                "interpretations": [*map(_note, [*stale_copies(project, name), *project.notes(name)])],
            }
            for name, table in project.tables.items()
        ],
        "targets": [
            {
                "name": target.name,
                "table": project.spec.targets[target.index].data,
                "validation": target.validation,
                "rows": len(target.observed),
                "left_out": target.left_out,
                "interpretations": [*map(_note, target.notes)],
            }
            for target in model.targets
        ],
    }


def _at_start(model: Model, allows_code: bool) -> tuple[float, float, InputError | None]:
    """The log-likelihood, its Monte Carlo error, and why it is not finite.

    It is NaN if there is none, or the simulator may not run.
    """
    start = model.start()
    if model.traits.has_filter:
        found = model.filtered.precisely(start, WANTED_ERROR, MOST_WORK)
        cause = None if np.isfinite(found.value) else model.explain_estimate(start, found.particles)
        return found.value, found.error, cause
    if not model.has_likelihood or (model.simulator and not allows_code):
        return np.nan, 0.0, model.filter_refusal if model.is_stochastic else None
    if model.simulator and (fault := try_one_run(model).fault):
        raise InputError(fault, Place(("simulator",)))
    value = float(model.log_likelihood(start[None])[0])
    return value, 0.0, None if np.isfinite(value) else model.explain(start)


def _note(note: Note) -> dict[str, Any]:
    return {
        "code": note.message.code,
        "text": str(note.message),
        "column": note.column or None,
        "lines": np.unique(note.lines).tolist(),
        "left_out": note.is_left_out,
    }


def _mistake(error: InputError) -> dict[str, Any]:
    place = error.place
    found: dict[str, Any] = {"code": error.message.code, "text": str(error.message), "key": list(place.key)}
    found |= {"file": place.file or None, "line": place.line}
    if isinstance(error, Ambiguous):
        choices = {value: str(meaning) for value, meaning in error.choices.items()}
        found["question"] = {
            "table": error.table,
            "column": error.column,
            "setting": error.setting,
            "choices": choices,
        }
    return found
