"""Simulating a project's targets from true values. Fitting them shows whether such data recover the truth."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import is_lifetime, lifetimes_of
from engine.arrays import Floats
from engine.messages import InputError, suggest
from engine.model.model import Model, Target
from engine.project.project import PROJECT_FILE
from engine.project.schema import ParameterEntry, TargetEntry
from engine.runs.messages import After, Asking
from engine.runs.storage.atomic_files import new_folder
from engine.runs.storage.simulator_store import copy_simulator
from engine.tables.copies import Copy


def simulate_project(model: Model, truth: Mapping[str, float], seed: int, folder: Path) -> Path:
    """Writes a copy of the project whose targets read simulated columns, and returns its file.

    A parameter that `truth` does not name keeps the one that the project gives it. The real columns
    stay in the tables, since other targets may use them as predictors.
    """
    if seed < 0:
        raise InputError(Asking.BAD_SEED())
    rng = np.random.default_rng(seed)
    theta, spec = _true_set(model, truth, rng), model.project.spec
    copies = {name: Copy.of(table) for name, table in model.project.tables.items()}
    targets = list(spec.targets)
    simulated = model.simulate(theta[None], rng)
    for target, values in zip(model.targets, simulated, strict=True):
        targets[target.index] = _simulated_entry(target, targets[target.index], values[0], copies)
    files = {name: f"{name if name.isidentifier() else 'table'}-{i}.csv" for i, name in enumerate(copies, 1)}
    written = {name: copy.written(files[name]) for name, copy in copies.items()}
    update: dict[str, object] = {
        "title": str(After.SIMULATED_TITLE(title=spec.title)),
        "data": {name: entry for name, (entry, _) in written.items()},
        "parameters": _with_truth(model, theta),
        "targets": targets,
    }
    with new_folder(folder) as staging:
        update["simulator"] = copy_simulator(model.simulator, staging)
        for entry, table in written.values():
            (staging / entry.file).write_bytes(table.content)
        text = model.project.text_of(spec.model_copy(update=update))
        (staging / PROJECT_FILE).write_text(text, encoding="utf-8")
    return folder / PROJECT_FILE


def _true_set(model: Model, truth: Mapping[str, float], rng: np.random.Generator) -> Floats:
    """The given values, with any walk's other knots drawn from its prior."""
    known = {*model.names, *(parameter.entry for parameter in model.parameters)}
    for name in truth.keys() - known:
        raise InputError(After.NO_SUCH_PARAMETER(name=name, hint=suggest(name, model.names)))
    theta = model.start().copy()
    for i, parameter in enumerate(model.parameters):
        name, lower, upper = parameter.name, parameter.lower, parameter.upper
        value = truth.get(name, truth.get(parameter.entry, parameter.truth))
        if value is None and name in model.knot_names:
            theta[i] = np.nan
            continue
        if value is None:
            raise InputError(After.NO_TRUTH(name=name, example=theta[i]))
        if not lower <= value <= upper:
            raise InputError(After.TRUTH_OUTSIDE(name=name, value=value, lower=lower, upper=upper))
        theta[i] = value
    if model.knot_names:
        theta = model.prior_quantile(rng.random((1, theta.size)), theta)[0]
    if not model.log_prior(theta[None])[0] > -np.inf:
        raise InputError(After.TRUTH_IMPOSSIBLE())
    return theta


def _with_truth(model: Model, theta: Floats) -> dict[str, ParameterEntry]:
    """The parameters' entries with their true values. One whose levels' values differ gets none."""
    entries = {}
    for name, entry in model.project.spec.parameters.items():
        values = set(theta[[parameter.entry == name for parameter in model.parameters]].tolist())
        single = len(values) == 1 and not entry.names
        entries[name] = entry.model_copy(update={"truth": repr(values.pop()) if single else None})
    return entries


def _simulated_entry(
    target: Target, entry: TargetEntry, values: Floats, copies: dict[str, Copy]
) -> TargetEntry:
    if entry.model is None:
        raise InputError(After.CANNOT_SIMULATE(name=target.name))
    if np.isnan(values).any():
        raise InputError(After.SIMULATION_FAILED(name=target.name))
    if target.distribution == "within":
        # A range is no observation, and cannot be drawn. One that the truth fails would rule the truth out.
        assert target.interval is not None
        met = ((target.interval[0] <= values) & (values <= target.interval[1])).all()
        return entry if met else entry.model_copy(update={"use": "validation"})

    def written(column: str, cells: Floats) -> str:
        if entry.data is None:
            return repr(float(cells[0]))
        return _add_column(copies[entry.data].frame, column, target, cells)

    distribution = entry.model.rpartition("~")[2]
    update: dict[str, object] = {"name": target.name, "unique": None}
    if entry.add_up:  # Each sum is written whole, in the first of its rows.
        update |= {"add_up": None, "consecutive": False}
    if entry.weights and entry.data:
        # Rows that were alike will differ, so each is written out in a table of this target's own.
        source = copies[entry.data]
        counts = np.bincount(target.rows, minlength=len(source.frame))
        order = np.repeat(np.arange(len(counts)), np.maximum(counts, 1))
        name = next(name for n in count(1) if (name := f"{entry.data}_{n}") not in copies)
        copies[name] = replace(source, frame=source.frame.iloc[order].reset_index(drop=True))
        entry = entry.model_copy(update={"data": name})
        target, update["weights"] = replace(target, rows=np.flatnonzero(counts[order])), None
    if target.before is not None:
        target, values = _running_totals(target, values)
    if is_lifetime(target):
        values, seen = _censored(target, values)
        update |= {"event": f"{written('simulated_event', seen)} == 1", "until": None}
    label = target.observed_label if target.observed_label.isidentifier() else "value"
    update["model"] = f"{written(f'simulated_{label}', values)} ~{distribution}"
    return entry.model_copy(update=update)


def _running_totals(target: Target, increases: Floats) -> tuple[Target, Floats]:
    """The totals, from 0 in each row that only starts a count, and the target with those rows added."""
    assert target.before is not None
    following = {before: at for at, before in enumerate(target.before.tolist())}
    totals = dict.fromkeys(following.keys() - set(target.rows.tolist()), 0.0)
    for row in list(totals):
        while row in following:
            total, row = totals[row] + increases[following[row]], int(target.rows[following[row]])
            totals[row] = total
    return replace(target, rows=np.array(list(totals))), np.array(list(totals.values()))


def _censored(target: Target, times: Floats) -> tuple[Floats, Floats]:
    """The times, and whether each was seen before its row was really censored or the study ended."""
    lives = lifetimes_of(target)
    limit = np.where(np.isfinite(lives.right), lives.end, lives.left)
    return np.where(times > lives.entry, np.minimum(times, limit), np.nan), (times <= limit).astype(float)


def _add_column(frame: pd.DataFrame, name: str, target: Target, values: Floats) -> str:
    while name.casefold() in {str(column).casefold() for column in frame.columns}:
        name += "_"
    cells = np.full(len(frame), np.nan)
    cells[target.rows] = values
    frame[name] = cells
    return name
