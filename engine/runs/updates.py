"""Fitting again when the data have changed, starting from the last run, and saying what changed."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pandas as pd

from engine.analysis.decision import sources
from engine.analysis.predictive.checks import plausible_sets
from engine.analysis.predictive.new_rows import RowChange, changed_rows, means_the_same, pairings
from engine.analysis.sets import fitted_sets
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.messages import Catalogue, InputError, Message
from engine.model.model import Model
from engine.project.project import Project
from engine.runs.run import EarlierRun, Request, Run

CARRIED_DRAWS = 2000
"""Enough to shape a proposal of several normals, and little to store."""
ENDS = ("estimate", "lower", "upper")


class Updating(Catalogue):
    NO_NEW_DATA = "The project’s tables are those that the run was fitted to, so there is nothing to update."
    NO_SOURCE = "The run does not say where its project is, or that has moved. Name it with --project."
    ROWS = "Rows added: {added:,}. Revised: {revised:,}. Removed: {removed:,}."
    OF_TARGET = "In “{target}”: {said}"
    ORIGIN_MOVED = (
        "Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means "
        "something else. To hold it, set “origin” in the project file.",
        "Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means "
        "something else. To hold it, give the “Date of time 0”.",
    )
    TABLES = "These tables have changed: {names}."
    ROWS_UNKNOWN = "The rows cannot be compared, since the last run’s model does not suit the new tables."
    ALL_FORESEEN = "Every new row fell within the 95% band that the last run predicted for it."
    SOME_FORESEEN = (
        "Of the new rows, {within:,} of {count:,} fell within the 95% band that the last run predicted; "
        "{above:,} fell above it, and {below:,} below."
    )
    NOT_PREDICTED = "The last run gives no prediction for the new rows."
    NONE_MOVED = "Every estimate is still within the last run’s 95% interval."
    MOVED = "Now outside the last run’s 95% interval: {names}."
    EDITED = "The model has also been edited since that run, which may account for some of the change."


def changed_tables(old: Project, new: Project) -> list[str]:
    """The tables that both projects have, with other cells."""
    shared = (name for name in new.tables if name in old.tables)
    return [name for name in shared if not old.tables[name].has_cells_of(new.tables[name])]


def update_request(run: Run, model: Model) -> Request:
    """The request that fits `model` as `run` was fitted, starting from it. `model` has the new data."""
    old, rng = run.model, np.random.default_rng(run.request.seed)
    if not (tables := changed_tables(old.project, model.project)):
        raise InputError(Updating.NO_NEW_DATA())
    starts = _carried(old, fitted_sets(run.result, CARRIED_DRAWS), model, rng)
    renewed = {name: model.project.tables[name] for name in tables}
    as_it_was = replace(old.project, tables={**old.project.tables, **renewed}, is_stored=False)
    rows, is_edited = None, as_it_was.fingerprint != model.project.fingerprint
    with suppress(InputError):
        rows = _rows_since(run, unedited := Model(as_it_was) if is_edited else model, rng)
        if is_edited:  # A scenario, say, is an edit that changes no fit.
            calibrated = sources.informed(unedited)
            sources.check_inputs(unedited, model, calibrated, run.outcome.with_prior)
            sources.check_constraints(unedited, model, calibrated, starts)
            sources.check_fit(unedited, model, calibrated, starts)
            is_edited = False
    summary = run.result.summary[["name", *ENDS]]
    has_moved = old.origin and model.origin and old.origin != model.origin
    origins = (str(old.origin), str(model.origin)) if has_moved else ()
    starts = starts[model.log_prior(starts) > -np.inf]
    earlier = EarlierRun(starts, summary, tuple(tables), rows, is_edited, origins)
    return replace(run.request, starts=None, earlier=earlier)


def _carried(old: Model, sets: Floats, new: Model, rng: np.random.Generator) -> Floats:
    """The sets as those of another model. A new parameter, as a walk's next knot, comes from its prior."""
    given = pd.DataFrame(sets, columns=list(old.names)).reindex(columns=list(new.names)).to_numpy()
    if not np.isnan(given).any():
        return np.array(given, order="C")
    drawn = new.prior_quantile(rng.random(given.shape) if len(sets) > 1 else np.full(given.shape, 0.5), given)
    return np.where(np.isnan(drawn), new.start(), drawn)


def _rows_since(run: Run, model: Model, rng: np.random.Generator) -> pd.DataFrame:
    """The rows that differ in `model`, which is the run's own on the new tables."""
    pairs = pairings(run.model, model)
    with suppress(InputError):
        before = plausible_sets(run.model, run.result, rng)
        after = _carried(run.model, before, model, rng)
        if model.is_stochastic or means_the_same(run.model, before, model, after, pairs):
            return changed_rows(run.model, model, pairs, after, rng)
    return changed_rows(run.model, model, pairs, None, rng)


def before_and_after(run: Run) -> pd.DataFrame:
    """Each parameter and derived quantity in the last run and in this one. Either may lack some."""
    assert run.request.earlier
    before, after = (
        each.set_index("name")[list(ENDS)] for each in (run.request.earlier.summary, run.result.summary)
    )
    names = list(dict.fromkeys([*after.index, *before.index]))
    return pd.concat(
        [before.reindex(names).add_prefix("earlier_"), after.reindex(names)], axis=1
    ).reset_index()


def moved_names(table: pd.DataFrame) -> list[str]:
    """Those of `before_and_after` whose estimate has left its earlier interval."""
    is_moved = (table["estimate"] < table["earlier_lower"]) | (table["estimate"] > table["earlier_upper"])
    return list(table["name"][is_moved])


def update_tables(run: Run) -> dict[str, pd.DataFrame]:
    """What changed, by the name of the file or the worksheet; nothing unless the run is an update."""
    if (earlier := run.request.earlier) is None:
        return {}
    return {"changes": before_and_after(run)} | (
        {} if earlier.rows is None else {"changed-rows": earlier.rows}
    )


def what_changed(run: Run) -> list[Message]:
    """In a few sentences; none unless the run is an update."""
    if (earlier := run.request.earlier) is None:
        return []
    said, table = [Updating.TABLES(names=listed(earlier.tables))], before_and_after(run)
    said += [Updating.ROWS_UNKNOWN()] if earlier.rows is None else _on_targets(earlier.rows)
    if earlier.origins:
        said.append(Updating.ORIGIN_MOVED(old=earlier.origins[0], new=earlier.origins[1]))
    if moved := moved_names(table):
        said.append(Updating.MOVED(names=listed(moved)))
    elif (table["estimate"].notna() & table["earlier_lower"].notna()).any():
        said.append(Updating.NONE_MOVED())
    return said + [Updating.EDITED()] * earlier.is_edited


def _on_targets(rows: pd.DataFrame) -> list[Message]:
    """For each target by itself, since several may read the same rows."""
    if rows["target"].nunique() < 2:
        return _on_rows(rows)
    targets = rows.groupby("target", sort=False)
    return [
        Updating.OF_TARGET(target=str(name), said=each) for name, own in targets for each in _on_rows(own)
    ]


def _on_rows(rows: pd.DataFrame) -> list[Message]:
    counts = {each.value: int((rows["change"] == each).sum()) for each in RowChange}
    fell = {side: int((rows["fell"] == side).sum()) for side in ("within", "above", "below")}
    said, judged = [Updating.ROWS(**counts)], sum(fell.values())
    if judged:
        is_all = fell["within"] == counts[RowChange.ADDED]
        said.append(Updating.ALL_FORESEEN() if is_all else Updating.SOME_FORESEEN(count=judged, **fell))
    elif counts[RowChange.ADDED]:
        said.append(Updating.NOT_PREDICTED())
    return said
