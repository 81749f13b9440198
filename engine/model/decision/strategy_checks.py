"""Whether each strategy can do what it says: it may not rewrite the fitted past, nor be lost in it."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import stack
from engine.language.parser import parse, parse_model
from engine.language.tree import Call, Node, Number
from engine.messages import Catalogue, InputError, Key, Message, Place, Remediable, Remedy
from engine.model.decision.postponing import postponed
from engine.model.define import define
from engine.model.dynamics.shared import SharedDynamics
from engine.model.dynamics.system import System
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.curves import curve_name, curve_parts
from engine.model.lowering.definitions import Changes, Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.signature import SystemSigner, computed, fitted_targets, nodes_of, targets_signature
from engine.model.stopwatch import built_once
from engine.model.targets.layout import names_of
from engine.model.targets.lifetime import Lifetime
from engine.project.project import Project

SAME_SHARE = 1e-4
"""Two solutions of one model differ by less than this share."""
_NEGLIGIBLE_SHARE = 1e-6
"""A difference below this share of a solution's largest value is within the solver's tolerance."""
_NUMBERS_AT_ONCE = 2_000_000
"""Draws are checked in chunks of about this many numbers, which bounds the memory."""
_SWITCHES = (ca.OP_LT, ca.OP_LE, ca.OP_FMIN, ca.OP_FMAX)

Line = tuple[float, float]
"""The slope and the intercept of something that is linear in time."""


class Acting(Catalogue):
    CHANGES_TARGET = (
        "The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. "
        "To ask what would have happened, set “counterfactual = true”. If the strategies act on other "
        "people than the targets describe, set “new_cohort = true”. {later}",
        "The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. "
        "Under “The question”, choose “Had the past differed” or “For other people than the targets "
        "describe”. {later}",
    )
    BEGIN_LATER = (
        "Or, to have it begin after the targets, set “from” to a time after {time}.",
        "Or, to have it begin after the targets, give a time after {time} under “Changes act from”.",
    )
    OVERTAKEN = (
        "The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what "
        "was fitted. Move “from” and its dates later or, to ask what would have happened, set "
        "“counterfactual = true”.",
        "The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what "
        "was fitted. Move them later, or choose “Had the past differed”.",
    )
    POSTPONE = "Move the strategies to after the data"
    ONLY_IN_THE_PAST = (
        "The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at "
        "{time}, so it would change nothing. To ask what would have happened, remove “from” and set "
        "“counterfactual = true”.",
        "The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at "
        "{time}, so it would change nothing. To ask what would have happened, choose “Had the past "
        "differed” under “The question”.",
    )
    MOVES_THE_PAST = (
        "The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at "
        "{time}, and what it would change before then is left out. To ask what would have happened, remove"
        " “from” and set “counterfactual = true”.",
        "The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at "
        "{time}, and what it would change before then is left out. To ask what would have happened, choose"
        " “Had the past differed” under “The question”.",
    )
    RESCHEDULES_THE_PAST = (
        "The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, "
        "when the strategies begin. Give the later jumps an entry of their own, or remove “from”.",
        "The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, "
        "when the strategies begin. Give the later jumps an entry of their own, or empty “Changes act "
        "from”.",
    )
    UNUSED = "The strategy “{strategy}” changes “{name}”, but no outcome depends on that."
    OUTDATED_CURVE = (
        "The decision draws a {family} curve with parameters that “{target}” fitted in another family. To "
        "follow that target, write survival_of('{target}', t) in place of the curve."
    )
    CHANGE_THE_PAST = "Let the strategies change the past"
    NEW_COHORT = "They act on other people"


def same_rows(first: Floats, second: Floats) -> bool:
    """Whether two solutions, with rows along the last axis, differ only by the solver's error."""
    largest = np.abs(first).max(axis=-1, where=np.isfinite(first), initial=0, keepdims=True)
    return first.shape == second.shape and bool(
        np.isclose(first, second, SAME_SHARE, _NEGLIGIBLE_SHARE * largest, equal_nan=True).all()
    )


class _Targets:
    """The fitted targets, under some new values of constants."""

    def __init__(self, usual: Definitions, constants: dict[str, Node]) -> None:
        self._definitions = definitions = define(usual.project, Changes(constants, {}), usual.stopwatch)
        if definitions.outputs:
            definitions.outputs.is_pretended = True
        dynamics, begins = definitions.spec.dynamics, definitions.decision_time
        if begins and dynamics and dynamics.kind == "stochastic":
            # Random runs cannot be compared, and a proof needs `from` to be past a target at that very time.
            definitions.decision_time = Number(begins.place, _just_after(Lowerer(Rows(usual)).number(begins)))
        self.lowered = fitted_targets(definitions)
        self.signature = targets_signature(definitions, self.lowered).digest

    @built_once
    def program(self) -> Program:
        """Evaluates the targets' arguments, and a lifetime's likelihood, which holds its background too."""
        terms = []
        for each in self.lowered:
            likelihood = each.term.outputs if isinstance(each.form, Lifetime) else ()
            terms.append(Term(each.rows, [*each.form.arguments, *likelihood]))
        with self._definitions.stopwatch:
            return Program(self._definitions, terms)

    def last_time(self) -> float:
        times = (
            each.rows.evaluate(read.time) for each in self.lowered for read in each.rows.readings.values()
        )
        return max((float(np.nanmax(each)) for each in times), default=math.nan)


class TargetGuard:
    """Refuses a strategy that changes a target. Where the graphs do not settle that, the draws do."""

    def __init__(self, usual: Definitions, changes: Mapping[str, Changes]) -> None:
        self._definitions, self._changes = usual, changes
        self._unproved: dict[str, _Targets] = {}
        for strategy, change in changes.items():
            if constants := _constants(usual, change):
                changed = _Targets(usual, constants)
                self._unproved |= {strategy: changed} if changed.signature != self._usual.signature else {}

    def check(self, sets: Floats) -> None:
        if found := self._first_changed(sets):
            with self._definitions.stopwatch:
                self._refuse_if_overtaken(found[0])
                later = self._later_start(found[0], sets[:1])
            raise Remediable(
                Acting.CHANGES_TARGET(strategy=found[0], target=found[1], later=later),
                Place(("decision", "strategies", found[0])),
                Remedy(Acting.CHANGE_THE_PAST(), {("decision", "counterfactual"): True}),
                Remedy(Acting.NEW_COHORT(), {("decision", "new_cohort"): True}),
            )

    def _refuse_if_overtaken(self, strategy: str) -> None:
        """Raises if the strategies are to act from now on, and the data have since gone further."""
        usual, last = self._definitions, self._usual.last_time()
        if usual.decision_time and (begins := Lowerer(Rows(usual)).number(usual.decision_time)) < last:
            written = usual.calendar.written
            raise Remediable(
                Acting.OVERTAKEN(strategy=strategy, begins=written(begins), last=written(last)),
                Place(("decision", "strategies", strategy)),
                Remedy(Acting.POSTPONE(), postponed(usual, begins, last)),
                Remedy(Acting.CHANGE_THE_PAST(), {("decision", "counterfactual"): True}),
                Remedy(Acting.NEW_COHORT(), {("decision", "new_cohort"): True}),
            )

    @built_once
    def _usual(self) -> _Targets:
        return _Targets(self._definitions, {})

    def _first_changed(self, sets: Floats) -> tuple[str, str] | None:
        if not self._unproved:
            return None
        targets = self._usual.lowered
        size = sum(len(each.rows) * (len(each.form.arguments) + 1) for each in targets)
        for chunk in np.array_split(sets, min(1 + len(sets) * size // _NUMBERS_AT_ONCE, len(sets))):
            before = self._usual.program.outputs(chunk)
            for strategy, changed in self._unproved.items():
                after = changed.program.outputs(chunk)
                for name, old, new in zip(names_of(targets), before, after, strict=True):
                    if not same_rows(old, new):
                        return strategy, name
        return None

    def _later_start(self, strategy: str, sets: Floats) -> Message | str:
        """The advice to set `from`, if the strategy would then leave the targets alone and still act."""
        project, last = self._definitions.project, self._usual.last_time()
        spec = project.spec
        if not (spec.decision and math.isfinite(last)):
            return ""
        entry = spec.decision.model_copy(update={"begins": repr(_just_after(last))})
        project = replace(project, spec=spec.model_copy(update={"decision": entry}))
        changes = {strategy: self._changes[strategy]}
        with suppress(InputError):
            later = define(project, stopwatch=self._definitions.stopwatch)
            guard = TargetGuard(later, changes)
            if not (check_timing(later, changes, sets[0]) or guard._first_changed(sets)):
                return Acting.BEGIN_LATER(time=later.calendar.written(last))
        return ""


def check_timing(usual: Definitions, changes: Mapping[str, Changes], theta: Floats) -> list[Message]:
    """Raises if a strategy's change belongs before `from`. Returns doubts where that is not certain."""
    if usual.decision_time is None or (system := SharedDynamics(usual).main) is None:
        return []
    begins, written = Lowerer(Rows(usual)).number(usual.decision_time), usual.calendar.written
    doubts = []
    for strategy, change in changes.items():
        key = ("decision", "strategies", strategy)
        for name in sorted(_constants(usual, change).keys() & names_in_dynamics(usual)):
            if _acts_only_before(usual.project, change, name, begins, theta):
                message = Acting.ONLY_IN_THE_PAST(strategy=strategy, name=name, time=written(begins))
                if _acts_only_before(usual.project, change, name, begins, None):
                    raise _lost_in_the_past(message, Place((*key, name)))
                doubts.append(message)
        changed = define(usual.project, change)
        if _schedule(changed, begins, theta) != _schedule(usual, begins, theta):
            doubts.append(Acting.RESCHEDULES_THE_PAST(strategy=strategy, time=written(begins)))
        for old, new in _moved_moments(system, changed, theta, begins):
            message = Acting.MOVES_THE_PAST(
                strategy=strategy, old=written(old), new=written(new), time=written(begins)
            )
            if _just_after(new) < begins:
                raise _lost_in_the_past(message, Place(key))
            doubts.append(message)
            break
    return doubts


def unused_changes(usual: Definitions, strategy: str, change: Changes, outcomes: list[Node]) -> list[Message]:
    """A message for each constant that the strategy changes, and that nothing in the decision names."""
    spec = usual.spec
    inputs = [parse(f"`{name}`") for name in (spec.simulator.inputs if spec.simulator else ())]
    read = [*outcomes, *inputs, *change.formulas.values()]
    calls = [call for call in usual.calls_behind(*read) if call.function.name == "survival_of"]
    curves = [part for call in calls for part in curve_parts(spec, call).values()]
    named = names_in_dynamics(usual).union(*map(usual.names_behind, (*read, *curves)))
    return [
        Acting.UNUSED(strategy=strategy, name=name)
        for name, formula in change.formulas.items()
        if name in spec.constants and name not in named and formula != usual.formulas[name]
    ]


def outdated_curves(usual: Definitions, outcomes: list[Node]) -> Iterator[Message]:
    """A message for each curve that has a target's parameters, but not the target's present family."""
    targets = [each for each in usual.spec.targets if each.use == "fit" and "~" in (each.model or "")]
    fitted = [(each, parse_model(each.model or "")[1]) for each in targets]
    for call in usual.calls_behind(*outcomes):
        copy = call.positional[0] if call.function.name == "survival_at" and call.positional else None
        if not isinstance(copy, Call) or copy in (right for _, right in fitted):
            continue
        for target, right in fitted:
            is_other = isinstance(right, Call) and right.function.name != copy.function.name
            if is_other and target.event and set() < usual.slots_behind(copy) <= usual.slots_behind(right):
                yield Acting.OUTDATED_CURVE(family=copy.function.name, target=curve_name(target))
                break


def names_in_dynamics(usual: Definitions) -> set[str]:
    """The parameters, constants and equations that `[dynamics]` names, itself or through others."""

    def texts(entry: object) -> Iterator[str]:
        if isinstance(entry, str):
            yield entry
        for part in entry.values() if isinstance(entry, dict) else entry if isinstance(entry, list) else ():
            yield from texts(part)

    names: set[str] = set()
    for text in texts(usual.spec.dynamics.model_dump() if usual.spec.dynamics else None):
        with suppress(InputError):  # The name of a table or a column need not be an expression.
            names |= usual.names_behind(parse(text))
    return names


def _just_after(time: float) -> float:
    return time + _NEGLIGIBLE_SHARE * (1 + abs(time))


def _constants(usual: Definitions, change: Changes) -> dict[str, Node]:
    return {name: node for name, node in change.formulas.items() if name in usual.spec.constants}


def _schedule(definitions: Definitions, begins: float, theta: Floats) -> bytes:
    """A digest of the schedule before `from`, which a constant that sets a time can reach back into."""
    system = SharedDynamics(definitions).main
    assert system
    signer = SystemSigner(system, -math.inf, begins - _NEGLIGIBLE_SHARE * (1 + abs(begins)), theta)
    signer.signature()
    return signer.schedule.digest


def _lost_in_the_past(message: Message, place: Place) -> Remediable:
    edits: dict[Key, object] = {("decision", "begins"): None, ("decision", "counterfactual"): True}
    return Remediable(message, place, Remedy(Acting.CHANGE_THE_PAST(), edits))


def _acts_only_before(
    project: Project, change: Changes, name: str, begins: float, theta: Floats | None
) -> bool:
    """Whether the new value changes the dynamics only if it holds from the start: at `theta`, or always."""
    without = replace(change, formulas={key: node for key, node in change.formulas.items() if key != name})

    def matters(since: float) -> bool:
        digests = set()
        for definitions in (define(project, change), define(project, without)):
            definitions.decision_time = definitions.decision_time if since == begins else None
            system = SharedDynamics(definitions).main
            digests.add(system and SystemSigner(system, since, math.inf, theta).signature()[0].digest)
        return len(digests) > 1

    return not matters(begins) and matters(-math.inf)


def _moved_moments(
    system: System, changed: Definitions, theta: Floats, begins: float
) -> Iterator[tuple[float, float]]:
    """The old and the new time of each moment between the start and `begins` that the strategy moves."""
    usual, scope = system.definitions, Lowerer(Rows(changed))
    values = list(usual.constant_values)
    for position, name in enumerate(usual.constant_slots):
        with suppress(InputError):  # A value that varies in time is no moment.
            value = ca.substitute(scope.value_of(name), stack(changed.parameter_symbols), stack(theta))
            values[position] = float(value) if value.is_constant() else math.nan
    (start, before), (_, after) = (
        _moments(system, [*theta, *each]) for each in (usual.constant_values, values)
    )
    for key in before.keys() & after.keys():
        old, new = before[key], after[key]
        if not math.isclose(old, new) and any(start < at and _just_after(at) < begins for at in (old, new)):
            yield old, new


def _moments(system: System, values: list[float]) -> tuple[float, dict[int, float]]:
    """The start; and by node, when each switch in time is thrown and each `t - moment` is 0.

    The phase of a sine or a cosine is no moment, since it comes round again.
    """
    symbols = zip(system.definitions.symbols, values, strict=True)
    lines: dict[int, Line] = {symbol.element_hash(): (0, value) for symbol, value in symbols}
    lines |= {each.symbol.element_hash(): (0, each.values[0]) for each in system.rows.columns.values()}
    lines |= {time.element_hash(): (1, 0) for time in (system.time, system.switches.middle)}
    rates = [*(rate for _, rate in system.flows), *system.direct, *(e.value for e in system.switches.events)]
    moments = {}
    for key, value, operation, operands in nodes_of([SX(system.start), *rates], (ca.OP_SIN, ca.OP_COS)):
        if operation == ca.OP_CONST:
            lines[key] = 0, float(value)
        if not operands or not lines.keys() >= set(operands) or value.is_call():
            continue
        (a, b), (c, d) = lines[operands[0]], lines[operands[-1]]
        if not (a or c):
            lines[key] = 0, computed(operation, *(b, d)[: len(operands)])
        elif line := _linear(operation, (a, b), (c, d)):
            lines[key] = line
        if operation in _SWITCHES and a != c:
            moments[key] = (d - b) / (a - c)
        elif operation in (ca.OP_ADD, ca.OP_SUB) and abs(lines[key][0]) == 1:
            # Only the whole of a sum such as `t - date + days` is a time since something.
            moments = {at: time for at, time in moments.items() if at not in operands}
            moments[key] = -lines[key][1] / lines[key][0]
    return lines.get(system.start.element_hash(), (0, -math.inf))[1], moments


def _linear(operation: int, first: Line, second: Line) -> Line | None:
    (a, b), (c, d) = first, second
    match operation:
        case ca.OP_ADD:
            return a + c, b + d
        case ca.OP_SUB:
            return a - c, b - d
        case ca.OP_NEG:
            return -a, -b
        case ca.OP_MUL if not (a and c):
            return a * d + b * c, b * d
        case ca.OP_DIV if d and not c:
            return a / d, b / d
    return None
