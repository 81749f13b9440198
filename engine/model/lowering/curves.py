"""`survival_of('target', t)`: the fitted curve of a target, with its cured fraction, background and floor."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.lookup import take
from engine.distributions.special import maximum
from engine.language.parser import parse, parse_model
from engine.language.tree import Call, Name, Node, Text
from engine.messages import Catalogue, suggest
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.discounting import units_per_year
from engine.model.lowering.readings import at_time
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.project.schema import ProjectFile, TargetEntry

_KNOTS, _STEPS_PER_KNOT = 4096, 16
"""A cumulative background hazard is tabulated at so many times, which are days apart at first."""
_REACH = 200
"""How many years that table covers, or twice the decision's horizon if more. Beyond it a run fails."""
_PANELS, _FIRST_PANELS = 80, 6
"""A floor is compared with the fitted hazard in about so many even panels. The first is halved so often."""
_LATE_STRIDE = 8
_NONE_ALIVE = 700
"""A cumulative hazard that leaves nobody, and is still a number."""
_FEW_ALIVE = 12
"""A cumulative hazard beyond which the floor needs no more panels."""


class Curves(Catalogue):
    NO_SUCH_CURVE = "No one target with a distribution is called “{name}”. Write its name in quotes. {hint}"


def curve_name(target: TargetEntry) -> str:
    """What `survival_of` calls a target: its `name`, or else what it observes."""
    return target.name or (target.model or "").partition("~")[0].strip().strip("`")


def _named(call: Call) -> tuple[Node, str]:
    given = arguments_of(call, "target", "x")["target"]
    return given, given.value if isinstance(given, Text) else given.text


def curves_behind(definitions: Definitions, nodes: list[Node]) -> set[str]:
    """The names of the targets whose fitted curves these expressions read."""
    return {
        _named(call)[1] for call in definitions.calls_behind(*nodes) if call.function.name == "survival_of"
    }


def capped_curves(definitions: Definitions, nodes: list[Node]) -> Iterator[tuple[str, str, str]]:
    """For each equation behind these that is `min(curve, cap)` of survival curves: its name, and those."""

    def is_curve(node: Node) -> bool:
        return any(
            call.function.name in ("survival_of", "survival_at") for call in definitions.calls_behind(node)
        )

    for name in sorted({name for node in nodes for name in definitions.names_behind(node)}):
        call = definitions.formulas.get(name)
        if isinstance(call, Call) and call.function.name == "min" and len(call.positional) == 2:
            # The window writes the cap by its name.
            curve, cap = sorted(call.positional, key=lambda part: isinstance(part, Name))
            if is_curve(curve) and is_curve(cap):
                yield name, curve.text, cap.text


def curve_parts(spec: ProjectFile, call: Call) -> dict[str, Node]:
    """The `distribution` of the target that a call names, and any `cured`, `background` and `floor`."""
    given, name = _named(call)
    targets = {at: each for at, each in enumerate(spec.targets) if "~" in (each.model or "")}
    named = [at for at, each in targets.items() if curve_name(each) == name]
    if len(named) != 1 or not isinstance(given, Text):
        raise given.error(
            Curves.NO_SUCH_CURVE(name=name, hint=suggest(name, map(curve_name, targets.values())))
        )
    entry, key = targets[named[0]], ("targets", named[0])
    texts = {"cured": entry.cured, "background": entry.background, "floor": entry.floor}
    parts = {field: parse(text, (*key, field)) for field, text in texts.items() if text}
    return {"distribution": parse_model(entry.model or "", (*key, "model"))[1], **parts}


def survival_of(scope: Scope, call: Call) -> SX:
    parts, time = curve_parts(scope.definitions.spec, call), arguments_of(call, "target", "x")["x"]
    family, arguments = scope.distribution(parts["distribution"])
    background = _Tabulated(scope, parts["background"]) if "background" in parts else None
    cured = scope.lower(parts["cured"]) if "cured" in parts else None

    def log_share(of_uncured: SX, when: SX) -> SX:
        own = of_uncured if cured is None else ca.log(cured + (1 - cured) * ca.exp(of_uncured))
        return own - background.cumulative(when) if background else own

    curve = scope.lower(Call(call.place, Name(call.place, "survival_at"), (parts["distribution"], time), ()))
    when, curve = scope.lower(time), curve if cured is None else cured + (1 - cured) * curve
    if background:
        curve *= ca.exp(-background.cumulative(when))
    if "floor" in parts:
        floor = _Tabulated(scope, parts["floor"])
        curve *= ca.exp(
            -_shortfall(floor, lambda at: log_share(family.log_survival(at, *arguments), at), when)
        )
    return curve


def _shortfall(floor: "_Tabulated", log_survival: Callable[[SX], SX], time: SX) -> SX:
    """The integral from 0 of max(floor - hazard, 0), which is the sum of the rises in their integrals' gap.

    The sum over panels is exact, but in a panel where the two hazards cross. What it holds at their edges
    depends on the parameters alone, and so is worked out once for each set.
    """

    clock = SX.sym("t")
    own = maximum(log_survival(clock), SX(-_NONE_ALIVE))

    def gap(at: SX) -> SX:
        return floor.cumulative(at) + ca.substitute(own, clock, at)

    risen = before = earlier = at_edge = SX(0)
    for edge in floor.panel_edges():
        here = gap(SX(edge))
        risen, before = risen + maximum(here - before, SX(0)), here
        earlier, at_edge = ca.if_else(time >= edge, risen, earlier), ca.if_else(time >= edge, here, at_edge)
    return earlier + maximum(gap(time) - at_edge, SX(0))


class _Tabulated:
    """A known hazard's integral from 0, in a table that is even in log(1 + t / year)."""

    _SPACING = math.log1p(_REACH) / _KNOTS

    def __init__(self, scope: Scope, hazard: Node) -> None:
        decision = scope.definitions.spec.decision
        horizon = scope.number_in(decision.until, ("decision", "until")) if decision and decision.until else 0
        self._year, self._horizon = max(units_per_year(scope), 2 * horizon / _REACH), horizon or math.inf
        steps = np.arange(_KNOTS * _STEPS_PER_KNOT + 1) / _STEPS_PER_KNOT
        self._times = edges = self._year * np.expm1(self._SPACING * steps)
        rows = Rows(scope.definitions).take(np.zeros(len(edges) - 1, int))
        alone = replace(scope, rows=rows, dynamics=None, moment=None, outer=None, literal=True)
        rates = rows.evaluate(at_time(alone, rows.add((edges[1:] + edges[:-1]) / 2), hazard).fixed(hazard))[0]
        for read in rows.series_read:
            places, (low, high) = rows.evaluate(read.at)[0], read.series.ends
            read.check(places[edges[1:] <= horizon])
            rates[(places < low) | (places > high)] = math.nan
        self._rates = rates
        self._sums = np.minimum(np.append(0, np.cumsum(rates * np.diff(edges))), _NONE_ALIVE)
        self._table = np.append(self._sums[::_STEPS_PER_KNOT], math.nan)

    def cumulative(self, time: SX) -> SX:
        place = ca.log1p(ca.fmax(time, 0) / self._year) / self._SPACING
        if place.is_constant():
            return SX(np.interp(float(place), np.arange(len(self._table)), self._table))
        knot = ca.floor(place)
        below = take(self._table, knot)
        return below + (place - knot) * (take(self._table, knot + 1) - below)

    def panel_edges(self) -> Floats:
        """Times until the table ends or few are left. A life table's birthdays are among them."""
        years = max(self._times[self._sums < _FEW_ALIVE][-1] / self._year, 1)
        width = self._year / (_PANELS // years or 1 / math.ceil(years / _PANELS))
        birthday = self._times[1 + np.argmax(np.diff(self._rates) != 0)]
        first = birthday % width if birthday % width > width / 100 else width
        even = np.arange(first, years * self._year, width)
        # Each panel costs time to compile, and no decision looks beyond its horizon.
        kept = (even < self._horizon) | (np.arange(len(even)) % _LATE_STRIDE == 0)
        return np.append(first / 2.0 ** np.arange(_FIRST_PANELS, 0, -1), even[kept])
