"""How a target's rows are best drawn: against which column, and in which groups."""

from collections.abc import Hashable
from itertools import compress

import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.messages import InputError, Place
from engine.model.lowering.rows import Rows, RowValues
from engine.model.lowering.series import BandEdge
from engine.model.messages import Targets
from engine.model.targets.censored import Censored
from engine.model.targets.forms import Custom, Form
from engine.model.targets.lifetime import Lifetime
from engine.model.targets.observations import Observations
from engine.model.targets.other_risks import OtherRisks
from engine.model.targets.target import Target
from engine.tables.notes import Note, Notes

_MOST_GROUPS = 12
"""A column that would make more groups than this, too many to tell apart in a plot, makes none."""
_FEW_VALUES = 6
"""A column of numbers with at most so many values is a category."""
_GRID_POINTS = 200
_FIRST_ROWS = 1000
"""So many rows are enough to tell a measurement from a category."""


def curve_grid(target: Target, rows: Rows, step: float | None) -> tuple[Floats, Rows]:
    """Values of x, and the rows that hold them for each group in turn."""
    x = target.x
    grid = np.linspace(x.min(), x.max(), _GRID_POINTS)
    if rows.definitions.outputs or rows.reads_weekdays:
        grid = np.unique(x)  # A simulator need write no other times, and a weekday has no halves.
    elif step:
        # Only times on a stepped model's grid can be read.
        gaps = np.diff(np.unique(x)) / step
        steps = np.unique(np.round((grid - x.min()) / step))
        grid = x.min() + step * steps if np.allclose(gaps, np.round(gaps)) else np.unique(x)
    firsts = np.unique(target.groups, return_index=True)[1]
    return grid, rows.take(np.repeat(firsts, len(grid)), {target.curve_column: np.tile(grid, len(firsts))})


def names_of(targets: list[Observations]) -> list[str]:
    """Each target's `name`, or else what it observes, numbered where that would be the same."""
    names: list[str] = []
    given, labels = [each.entry.name for each in targets], [_shown(each) for each in targets]
    for each in targets:
        name, label = each.entry.name, _shown(each)
        if name and name in names:
            raise InputError(Targets.REPEATED_TARGET(name=name), Place(("targets", each.index, "name")))
        is_unique = label and label not in given and labels.count(label) == 1
        names.append(name or (label if is_unique else f"{label or 'target'} {each.index + 1}"))
    return names


def _shown(observations: Observations) -> str:
    """What a target observes, without the backticks that only a formula needs."""
    return observations.label.replace("`", "")


def known_sd(observations: Observations) -> Floats:
    """Each row's sd if no parameter changes it, found by trying two values for the other arguments."""
    rows, form = observations.rows, observations.form
    trials = np.array([[0.3], [0.4]]) * np.ones(len(rows))
    values = [
        rows.evaluate(value).repeat(2, axis=0) if rows.is_fixed(value) else trials for value in form.arguments
    ]
    first, second = form.sd(*values)
    return np.where(np.isfinite(first) & (first == second), first, np.nan)


def lay_out(observations: Observations, name: str) -> Target:
    rows, form = observations.rows, observations.form
    trials = _unequal_trials(rows, form)
    moving = [each for each in moving_centre(form) if trials is None or each is not form.arguments[0]]
    columns = {key: column for key, column in rows.columns_in(*moving).items() if column.header}
    x_column = None if isinstance(form, Lifetime) else _x_column(rows, form, columns)
    edges = _band_edges(columns)
    others = [column for key, column in columns.items() if key != x_column and key not in edges]
    groups, labels, is_complete = _groups(rows, others)
    if not (is_complete or isinstance(form, Lifetime)):
        groups, labels, _ = _groups(rows, [column for column in others if _is_own_level(rows, column)])
    x, x_label = rows.positions.astype(float) + 1, ""
    if len(edges) == 2:
        x_column, x_label = None, columns[edges[0]].header
        x = (columns[edges[0]].values + columns[edges[1]].values) / 2
    elif x_column is not None and (is_complete or rows.readings_in(*form.arguments)):
        x, x_label = columns[x_column].values, columns[x_column].header
    elif times := times_read(rows, *form.arguments):
        timing = {column.header for column in rows.columns_in(*times).values() if column.header}
        x, x_label = rows.evaluate(*times).max(axis=0), timing.pop() if len(timing) == 1 else "t"
        if x_column is None and (x_label, "numbers") in columns:
            x = columns[x_label, "numbers"].values  # A month's count stands at its own date, not the next.
    follow_up = form.follow_up if isinstance(form, Lifetime) else None
    notes = observations.notes
    if isinstance(form, Censored) and rows.table is not None:
        notes += (Note(Notes.CENSORED(), lines=rows.table.lines[rows.positions[form.is_hidden]]),)
    is_curve = is_complete and np.ptp(x) > 0 and not isinstance(form, Custom) and form.name != "multinomial"
    return Target(
        index=observations.index,
        name=name,
        validation=observations.entry.use == "validation",
        distribution=form.name,
        rows=rows.positions,
        before=rows.before[rows.positions]
        if observations.entry.cumulative and rows.before is not None
        else None,
        left_out=observations.left_out,
        observed=observations.observed,
        observed_label=_shown(observations),
        limits=form.limits(observations.observed) if isinstance(form, Censored) else None,
        notes=notes,
        x=x,
        x_label=x_label or "row",
        x_is_date=rows.table is not None
        and x_label in rows.table.columns
        and rows.table.kind(x_label) == "date",
        groups=groups,
        group_labels=labels,
        interval=rows.evaluate(*form.arguments[1:]) if form.name in ("estimate", "within") else None,
        event=follow_up.seen if follow_up else None,
        entry=follow_up.entry if follow_up else None,
        until=follow_up.until if follow_up and observations.entry.until else None,
        other_risks=OtherRisks(form, observations.index) if isinstance(form, Lifetime) else None,
        reporting_delay=observations.entry.truncation.delay if observations.entry.truncation else "",
        curve_column=x_column if is_curve else None,
        trials=trials,
    )


def _unequal_trials(rows: Rows, form: Form) -> Floats | None:
    if form.name not in ("binomial", "beta_binomial") or not rows.is_fixed(form.arguments[0]):
        return None
    trials: Floats = rows.evaluate(form.arguments[0])[0]
    return trials if np.ptp(trials) > 0 else None


def times_read(rows: Rows, *expressions: SX) -> list[SX]:
    return [reading.time for reading in rows.readings_in(*expressions) if reading.is_timed]


def moving_centre(form: Form) -> list[SX]:
    """The arguments that the centre depends on: a normal's mean, say, but not its sd."""
    if isinstance(form, Custom | Lifetime):
        return list(form.arguments)
    usual = np.linspace(0.3, 0.6, len(form.arguments))[:, None]
    nudged = form.centre(*(usual * (1 + np.eye(len(usual)) / 10)))
    return list(compress(form.arguments, nudged != form.centre(*usual)))


def _x_column(rows: Rows, form: Form, columns: dict[Hashable, RowValues]) -> Hashable | None:
    """The one column that sets the time of reading; without dynamics, the number column with most values."""
    if times := times_read(rows, *form.arguments):
        timing = [key for key in rows.columns_in(*times) if key in columns]
        return timing[0] if len(timing) == 1 and not columns[timing[0]].is_label else None
    labelled = {column.header for column in columns.values() if column.is_label}
    numbers = [key for key, column in columns.items() if column.header not in labelled]
    return max(numbers, key=lambda key: _distinct(columns[key]), default=None)


def _band_edges(columns: dict[Hashable, RowValues]) -> list[Hashable]:
    """The starts and the ends of bands, between which a row is drawn."""
    return [
        key for key, column in columns.items() if isinstance(key, tuple) and isinstance(key[-1], BandEdge)
    ]


def _distinct(column: RowValues) -> int:
    """The number of distinct values in the column's first rows."""
    return len(np.unique(column.values[:_FIRST_ROWS]))


def _is_category(column: RowValues) -> bool:
    return column.is_label or _distinct(column) <= _FEW_VALUES


def _is_own_level(rows: Rows, column: RowValues) -> bool:
    """Whether the column says which trajectory or stratum a row reads."""
    definitions = rows.definitions
    return column.levels is not None and column.levels in (definitions.trajectories, definitions.strata)


def _groups(rows: Rows, columns: list[RowValues]) -> tuple[Integers, tuple[str, ...], bool]:
    """Each row's group, the groups' labels, and whether nothing else varies within a group."""
    own = {column.header for column in columns if _is_own_level(rows, column)}
    varying = [column for column in columns if _distinct(column) > 1 or np.ptp(column.values) > 0]
    few = [each.header for each in varying if each.header in own or _is_category(each)]
    groups, labels = np.zeros(len(rows), np.int64), [""]
    for header in sorted(dict.fromkeys(few), key=lambda header: header not in own):
        assert rows.table is not None
        if header not in rows.table.columns:
            continue
        codes, names = rows.table.labels(header)
        pairs, finer = np.unique(groups * len(names) + codes[rows.positions], return_inverse=True)
        if len(pairs) > max(_MOST_GROUPS, len(labels)) and header not in own:
            continue
        if len(pairs) > len(labels):
            shown = names if rows.table.kind(header) == "text" else [f"{header} {name}" for name in names]
            labels = [
                f"{labels[pair // len(names)]}, {shown[pair % len(names)]}".removeprefix(", ")
                for pair in pairs
            ]
            groups = finer
    if len(labels) == 1:
        return groups, tuple(labels), not varying
    firsts = np.unique(groups, return_index=True)[1]
    is_complete = all((column.values == column.values[firsts][groups]).all() for column in varying)
    return groups, tuple(labels), is_complete
