"""Sudden changes of state: doses, pulses of vaccination, introductions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import function_of, mentions, stack
from engine.language.parser import parse
from engine.language.tree import Node
from engine.messages import InputError, Key, Place, Remediable, Remedy, at_key
from engine.model.dynamics.arrows import Arrow, Move, state_position
from engine.model.levels import table_named
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Dynamics
from engine.project.schema import JumpEntry
from engine.tables.table import Table


@dataclass(frozen=True)
class JumpTime:
    node: Node
    base: SX
    """The part that comes from the jump's own rows."""
    offset: SX
    """The part that comes from parameters and the trajectory."""


@dataclass(frozen=True)
class Jump:
    rows: Rows
    trajectory: SX | None
    """Each row's trajectory; None if every row acts on all."""
    times: tuple[JumpTime, ...]
    every: Floats | None
    """For each row, the time between repeats, or NaN if it has none."""
    until: Floats | None
    """For each row, the `base` of the latest repeat."""
    moves: tuple[tuple[Move, SX], ...]


def lower_jump(entry: JumpEntry, key: Key, inside: Scope, states: list[SX]) -> Jump:
    definitions = inside.definitions
    with at_key(*key, "data"):
        table = table_named(definitions.tables, entry.data) if entry.data else None
    rows = Rows(definitions, table)
    if entry.where is not None:
        passes = Lowerer(Rows(definitions, table)).passing(parse(entry.where, (*key, "where")))
        rows = rows.take(np.flatnonzero(passes))
    scope, own = replace(inside, rows=rows, outer=inside.rows), Lowerer(rows)
    untimed = replace(scope, moment=None)
    times = tuple(_time(untimed, parse(text, (*key, "at"))) for text in entry.at)
    trajectory = own.own_level(definitions.trajectories) if definitions.trajectories else None
    row_stratum = own.own_level(definitions.strata) if definitions.strata else None
    moves = [
        (move, amount if row_stratum is None else ca.if_else(row_stratum == stratum, amount, 0))
        for stratum in range(definitions.stratum_count)
        for move, amount in _moves(entry, key, scope.in_stratum(stratum), states)
    ]
    if any(target.data == entry.data for target in definitions.spec.targets) and table is not None:
        rows = _without_samples(rows, [amount for _, amount in moves])
    for column in rows.columns.values():
        rows.refuse(np.isnan(column.values), Dynamics.JUMP_HAS_GAP, None, column=column.header)
    rows.check_labels()
    _refuse_unread_dosing(rows)
    _ask_about_subjects(key, rows)
    schedule = replace(untimed, rows=rows.take(np.arange(len(rows))))
    return Jump(rows, trajectory, times, *_repeats(entry, key, schedule, times), tuple(moves))


def _without_samples(rows: Rows, amounts: list[SX]) -> Rows:
    """The rows that are doses. In one table of doses and samples, a row with no amount is a sample."""
    gaps = [np.isnan(column.values) for column in rows.columns_in(*amounts).values() if not column.is_label]
    is_sample = np.any(gaps, axis=0) if gaps else np.zeros(len(rows), bool)
    return rows if is_sample.all() else rows.take(np.flatnonzero(~is_sample))


def _repeats(
    entry: JumpEntry, key: Key, scope: Scope, times: tuple[JumpTime, ...]
) -> tuple[Floats | None, Floats | None]:
    rows = scope.rows
    if not entry.every:
        if entry.until:
            raise InputError(Dynamics.JUMP_NEEDS_EVERY())
        _ask_about_additional_doses(entry, key, rows)
        return None, None
    node = parse(entry.every, (*key, "every"))
    value = Lowerer(rows).fixed(node)
    every, until = rows.evaluate(value)[0], None
    is_single = (np.isnan(every) | (every == 0)) & bool(rows.columns_in(value))
    if entry.until:
        last = _time(scope, parse(entry.until, (*key, "until")))
        until = rows.evaluate(last.base)[0] + _fixed_lead(scope, last, times)
        is_due = until > rows.evaluate(*(time.base for time in times)).min(axis=0) + 1e-9
        is_single = (is_single & ~is_due) | np.isnan(until)
    rows.refuse(~(is_single | (every > 0)), Dynamics.STEP_NOT_POSITIVE, node)
    return np.where(is_single, np.nan, every), None if until is None else np.nan_to_num(until, nan=-np.inf)


def _fixed_lead(scope: Scope, last: JumpTime, times: tuple[JumpTime, ...]) -> float:
    """How far the last repeat's offset is beyond the first's. No parameter may change that."""
    leads = scope.definitions.with_constants(stack(last.offset - time.offset for time in times))
    symbols = stack(ca.symvar(leads))
    points = np.random.default_rng(0).uniform(0.2, 0.8, (3, symbols.numel()))
    values = np.array([function_of([symbols], [leads])(point).full() for point in points])
    if not np.ptp(values) <= 1e-9 * (1 + abs(values).max()):
        raise last.node.error(Dynamics.REPEATS_UNKNOWN())
    return float(values.mean())


def _refuse_unread_dosing(rows: Rows) -> None:
    """Raises if NONMEM's SS or RATE marks a steady state or an infusion, which is no plain jump."""
    table, read = rows.table, {column.header for column in rows.columns.values()}
    if table is None or rows.definitions.is_from_first_release or table.find("AMT") not in read:
        return
    for header in filter(None, map(table.find, ("SS", "RATE"))):
        if header not in read and table.kind(header) == "number":
            is_marked = np.nan_to_num(table.numbers(header)[rows.positions]) != 0
            rows.refuse(is_marked, Dynamics.UNREAD_DOSING, None, column=header)


def subject_column(table: Table) -> str | None:
    """The column that says whose each dose or sample is, if one has a usual name for that."""
    names = "ID", "subject", "patient", "USUBJID", "SUBJID", "subject_id", "patient_id", "patid"
    return next(filter(None, map(table.find, names)), None)


def _ask_about_subjects(key: Key, rows: Rows) -> None:
    """With one trajectory, every subject whom a target follows would be given the doses of all."""
    table, definitions = rows.table, rows.definitions
    if table is None or definitions.is_from_first_release or definitions.trajectories or definitions.strata:
        return
    if not (header := subject_column(table)) or len(np.unique(table.labels(header)[0][rows.positions])) < 2:
        return
    sampled = (definitions.tables.get(target.data or "") for target in definitions.spec.targets)
    if any(each is not None and each.find(header) for each in sampled):
        remedy = Remedy(Dynamics.EACH_SUBJECT(column=header), {("dynamics", "by"): header})
        raise Remediable(Dynamics.POOLED_DOSES(column=header), Place(key), remedy)


def _ask_about_additional_doses(entry: JumpEntry, key: Key, rows: Rows) -> None:
    """Raises `Remediable` at NONMEM's ADDL and II, which would otherwise be passed over in silence."""
    table = rows.table
    if table is None or rows.definitions.is_from_first_release or len(entry.at) != 1:
        return
    more, gap = table.find("ADDL"), table.find("II")
    if more and gap and table.kind(more) == "number" and (table.numbers(more)[rows.positions] > 0).any():
        until = f"{entry.at[0]} + {more} * {gap}"
        raise Remediable(
            Dynamics.ADDITIONAL_DOSES(table=table.name, every=gap, until=until),
            Place(key),
            Remedy(Dynamics.REPEAT_DOSES(), {(*key, "every"): gap, (*key, "until"): until}),
        )


def _time(scope: Scope, node: Node) -> JumpTime:
    time = scope.lower(node)
    own = stack(column.symbol for column in scope.rows.columns_in(time).values())
    assert scope.outer is not None
    shifts = [*scope.definitions.parameter_symbols, *scope.outer.inputs()]
    if not mentions(time, shifts):
        return JumpTime(node, time, SX(0))
    slopes = ca.jacobian(time, own)
    if mentions(ca.vec(slopes), shifts) or scope.rows.picks:
        raise node.error(Dynamics.JUMP_TIME_MIXED())
    offset = ca.substitute(time, own, SX.zeros(own.shape))
    if not mentions(ca.vec(slopes), ca.vertsplit(own)):
        return JumpTime(node, ca.densify(slopes @ own), offset)
    # The difference is the same whatever the parameters are.
    return JumpTime(node, ca.substitute(time - offset, stack(shifts), SX.ones(len(shifts))), offset)


def _moves(entry: JumpEntry, key: Key, scope: Scope, states: list[SX]) -> Iterator[tuple[Move, SX]]:
    names, stratum = scope.definitions.states, scope.stratum or 0
    copies = len(states) // len(names)
    for field in ("add", "set", "move"):
        for name, text in getattr(entry, field).items():
            with at_key(*key, field, name):
                amount = scope.lower_text(text, *key, field, name)
                if field != "move":
                    state = state_position(names, name) * copies + stratum
                    yield (None, state), amount - states[state] if field == "set" else amount
                elif move := Arrow.parse(name).move(names, stratum, copies):
                    yield move, amount
