"""Reading the dynamics from outside: a state at a time, and `total` and `moved` over a period."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from casadi import SX

from engine.language.tree import Call, Name, Node, Text
from engine.messages import InputError, Place, at_key, needless
from engine.model.dynamics.arrows import ANY, Arrow
from engine.model.dynamics.delays import delayed, share_reported
from engine.model.dynamics.system import ENTRIES_OF_KIND, Single, System, Worth
from engine.model.limits import check_limit
from engine.model.lowering.calls import arguments_of, choice_in
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.discounting import DISCOUNTS, discount_in
from engine.model.lowering.readings import at_time, lowered_at
from engine.model.lowering.rows import Reading, Rows
from engine.model.lowering.scope import Scope, blaming
from engine.model.messages import Context, Dynamics, Usage
from engine.model.stopwatch import built_once

_CORRECTIONS = {"none": 0.0, "trapezoid": 0.5, "end": 1.0}


class SharedDynamics:
    """The dynamics that a group of expressions share, so that one solution serves them all."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self._integrators: dict[tuple[float, float], System] = {}

    @built_once
    def main(self) -> System | None:
        definitions = self.definitions
        if (entry := definitions.spec.dynamics) is None:
            return None
        for name in set().union(*ENTRIES_OF_KIND.values()) - ENTRIES_OF_KIND[entry.kind]:
            if getattr(entry, name):
                message = Dynamics.NOT_FOR_KIND(entry=name, kind=entry.kind)
                raise needless(message, Place(("dynamics", name)))
        with at_key("dynamics", "initial"):
            if not entry.initial:
                raise InputError(Dynamics.NO_STATES())
            check_limit(Usage.STATES, len(entry.initial) * definitions.stratum_count)
        return System(Rows(definitions, levels=definitions.trajectories), entry)

    def state_at(self, scope: Scope, time: SX, position: SX, node: Node) -> SX:
        return _read(scope, self._serving(scope), time, position, node)

    def gauge_at(self, scope: Scope, time: SX, x: Node, node: Node) -> SX:
        system = self._serving(scope)
        state = _per_stratum(scope, lambda stratum: system.totalling(x, None, stratum, is_gauge=True))
        return _read(scope, system, time, state, node)

    def total(self, scope: Scope, call: Call) -> SX:
        """The integral or sum of x over a period, as the difference of two readings of a running sum."""
        given = arguments_of(call, "x", "a", "b", optional=(*DISCOUNTS, "correction"))
        correction = _share_at_end(given)
        begin, end = _period(scope, call, given)
        system = self._integrating(scope, begin, end)
        x, discount = given["x"], discount_in(scope, call)
        state = _per_stratum(scope, lambda stratum: system.totalling(x, discount, stratum))
        result = _read(scope, system, end, state, given["b"])
        result -= _read(scope, system, begin, state, given["a"], is_lagged=scope.rows.reaches_back)
        if correction and system.step:
            ends = (at_time(scope, time, call) for time in (begin, end))
            first, last = (system.discounted(then, lowered_at(then, x, call), discount) for then in ends)
            result += system.step * correction * (last - first)
        return result

    def moved(self, scope: Scope, call: Call) -> SX:
        """How many move along an arrow in a period or, with a `delay`, are reported in it."""
        given = arguments_of(call, "arrow", "a", "b", optional=(*DISCOUNTS, "delay", "each", "correction"))
        arrow, discount = given["arrow"], discount_in(scope, call)
        if not isinstance(arrow, Text):
            raise arrow.error(Dynamics.NOT_AN_ARROW(text=arrow.text))
        with blaming(arrow):
            named = Arrow.parse(arrow.value)
        if named.target == ANY and named.source in self.definitions.spec.equations:
            return self._lost(scope, call, given, Name(arrow.place, named.source))
        system, worth = self._serving(scope), Worth(given.get("each"), discount, _share_at_end(given))
        arrows = system.arrows_named(arrow)
        return sum((self._along(scope, call, given, each, worth) for each in arrows), SX(0))

    def _lost(self, scope: Scope, call: Call, given: dict[str, Node], curve: Name) -> SX:
        """How far a curve, such as the share alive, falls in a period. Discounted, it is taken by parts."""
        if self.main or given.keys() & {"each", "delay"}:
            raise curve.error(Dynamics.ONLY_OF_CURVES(name=curve.name))
        begin, end = _period(scope, call, given)
        first, last = (at_time(scope, time, call) for time in (begin, end))
        if (discount := discount_in(scope, call)) is None:
            return first.lower(curve) - last.lower(curve)
        system, ends = self._integrating(scope, begin, end), (first, last)
        before, after = (system.discounted(then, then.lower(curve), discount) for then in ends)
        state = SX(system.totalling(curve, discount, None))
        area = _read(scope, system, end, state, given["b"]) - _read(scope, system, begin, state, given["a"])
        return before - after - discount.force(replace(scope, moment=None)) * area

    def _along(self, scope: Scope, call: Call, given: dict[str, Node], along: Arrow, worth: Worth) -> SX:
        system, (begin, end) = self._serving(scope), _period(scope, call, given)

        def counted(*singles: Single, only: bool = False) -> SX:
            return _per_stratum(scope, lambda stratum: system.counting(along, worth, stratum, singles, only))

        if (delay := given.get("delay")) is None:
            state, (opens, closes) = counted(), _bounding(scope, system, begin, end)
            so_far = _read(scope, system, end, state, given["b"], is_before_jumps=closes)
            manner = {"is_before_jumps": opens, "is_lagged": scope.rows.reaches_back}
            return so_far - _read(scope, system, begin, state, given["a"], **manner)
        # A jump's time may be estimated, so its reports are worked out exactly and not by panels.
        singles, reported = system.single_jumps(along), SX(0)
        for index, place in singles:
            when = replace(scope, moment=None).lower(system.jumps[index].times[place].node)
            amount = _read(scope, system, end, counted((index, place), only=True), call, is_lagged=True)
            reported += amount * share_reported(scope, delay, begin - when, end - when)
        if system.moves_otherwise(along, singles):
            so_far_at = partial(_read, scope, system, state=counted(*singles), node=call, is_lagged=True)
            reported += delayed(scope, system, delay, begin, end, so_far_at)
        return reported

    def _integrating(self, scope: Scope, begin: SX, end: SX) -> System:
        """With no dynamics, a strategy's totals over one period share a system, and so one compilation."""
        rows = scope.rows
        is_plain = (
            self.definitions.is_strategy and rows.table is None and rows.levels is None and len(rows) == 1
        )
        if self.main or scope.moment or not (is_plain and rows.is_fixed(begin) and rows.is_fixed(end)):
            return self._serving(scope)
        first, last = rows.evaluate(begin, end)[:, 0].tolist()
        if (first, last) not in self._integrators:
            self._integrators[first, last] = self._serving(scope)
        return self._integrators[first, last]

    def _serving(self, scope: Scope) -> System:
        """The model's system or, if it has none, a new one that only integrates over the scope's rows."""
        return self.main or System(Rows(self.definitions, scope.rows.table, scope.rows.levels), None)


def _share_at_end(given: dict[str, Node]) -> float:
    """How much of each cycle's amount is taken at its end, and not at its start."""
    return _CORRECTIONS[
        choice_in(given.get("correction"), tuple(_CORRECTIONS), Dynamics.UNKNOWN_CORRECTION())
    ]


def _bounding(scope: Scope, system: System, begin: SX, end: SX) -> tuple[bool, bool]:
    """Whether a period opens the model's time or a decision's horizon, and whether it closes that horizon.

    A jump belongs to the period that it ends. But nothing ends at the start, and a horizon holds what happens
    as it opens, and not as it closes.
    """
    definitions, rows = scope.definitions, scope.rows
    if not system.jumps or rows.table is not None or not all(map(rows.is_fixed, (begin, end))):
        return False, False
    firsts, lasts = map(set, rows.evaluate(begin, end).tolist())
    decision = definitions.spec.decision if definitions.is_strategy else None
    opening = [system.fixed_start()]
    opening += [scope.number(definitions.decision_time)] if decision and definitions.decision_time else []
    closing = [scope.number_in(decision.until, ("decision", "until"))] if decision and decision.until else []
    return firsts <= set(opening), lasts <= set(closing)


def _period(scope: Scope, call: Call, given: dict[str, Node]) -> tuple[SX, SX]:
    begin, end = scope.lower(given["a"]), scope.lower(given["b"])
    scope.rows.periods.append((begin, end, call))
    return begin, end


def _per_stratum(scope: Scope, add: Callable[[int | None], int]) -> SX:
    """The position of the running sum that each row reads, adding one for each stratum in use."""
    own = scope.row_stratum()
    if own is None or own.is_constant():
        return SX(add(None if own is None else int(own)))
    return sum(((own == stratum) * add(stratum) for stratum in range(scope.definitions.stratum_count)), SX(0))


def _read(scope: Scope, system: System, time: SX, state: SX, node: Node, **manner: bool) -> SX:
    """The symbol of a `Reading`, whose other fields are in `manner`."""
    rows, trajectories = scope.rows, scope.definitions.trajectories
    if not rows.is_fixed(time):
        raise node.error(Dynamics.READING_MOVES())
    trajectory = scope.own_level(trajectories) if trajectories else system.trajectory_of(rows)
    if trajectory is None:
        raise InputError(Context.NEEDS_TRAJECTORY(column=trajectories.column if trajectories else ""))
    reading = Reading(SX.sym("reading"), system, time, trajectory, SX(state), node, **manner)
    position = int(state) if SX(state).is_constant() else (SX(state).element_hash(),)
    # With no dynamics, a total may have a system of its own.
    key = (system, time.element_hash(), position, reading.is_before_jumps)
    return rows.readings.setdefault(key, reading).symbol
