"""`survival_of('target', t)`: the fitted curve of a target, with its cured fraction and background hazard."""

import math
from dataclasses import replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.compiler.lookup import take
from engine.language.parser import parse, parse_model
from engine.language.tree import Call, Name, Node, Text
from engine.messages import Catalogue, suggest
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.discounting import units_per_year
from engine.model.lowering.readings import at_time
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.project.schema import ProjectFile, TargetEntry

_KNOTS, _STEPS_PER_KNOT = 4096, 16
"""A cumulative background hazard is tabulated at so many times, which are days apart at first."""
_REACH = 200
"""How many years that table covers, or twice the decision's horizon if more. Beyond it a run fails."""


class Curves(Catalogue):
    NO_SUCH_CURVE = "No one target with a distribution is called “{name}”. Write its name in quotes. {hint}"


def curve_name(target: TargetEntry) -> str:
    """What `survival_of` calls a target: its `name`, or else what it observes."""
    return target.name or (target.model or "").partition("~")[0].strip().strip("`")


def curve_parts(spec: ProjectFile, call: Call) -> dict[str, Node]:
    """The `distribution` of the target that a call names, and its `cured` and `background` if it has them."""
    given = arguments_of(call, "target", "x")["target"]
    name = given.value if isinstance(given, Text) else given.text
    targets = {at: each for at, each in enumerate(spec.targets) if "~" in (each.model or "")}
    named = [at for at, each in targets.items() if curve_name(each) == name]
    if len(named) != 1 or not isinstance(given, Text):
        raise given.error(
            Curves.NO_SUCH_CURVE(name=name, hint=suggest(name, map(curve_name, targets.values())))
        )
    entry, key = targets[named[0]], ("targets", named[0])
    texts = {"cured": entry.cured, "background": entry.background}
    parts = {field: parse(text, (*key, field)) for field, text in texts.items() if text}
    return {"distribution": parse_model(entry.model or "", (*key, "model"))[1], **parts}


def survival_of(scope: Scope, call: Call) -> SX:
    parts, time = curve_parts(scope.definitions.spec, call), arguments_of(call, "target", "x")["x"]
    curve = scope.lower(Call(call.place, Name(call.place, "survival_at"), (parts["distribution"], time), ()))
    if "cured" in parts:
        cured = scope.lower(parts["cured"])
        curve = cured + (1 - cured) * curve
    if "background" in parts:
        curve *= ca.exp(-_cumulative(scope, parts["background"], scope.lower(time)))
    return curve


def _cumulative(scope: Scope, hazard: Node, time: SX) -> SX:
    """The integral of a known hazard from 0, read from a table that is even in log(1 + t / year)."""
    decision = scope.definitions.spec.decision
    horizon = scope.number_in(decision.until, ("decision", "until")) if decision and decision.until else 0
    year = max(units_per_year(scope), 2 * horizon / _REACH)
    spacing = math.log1p(_REACH) / _KNOTS
    edges = year * np.expm1(spacing * np.arange(_KNOTS * _STEPS_PER_KNOT + 1) / _STEPS_PER_KNOT)
    rows = Rows(scope.definitions).take(np.zeros(len(edges) - 1, int))
    alone = replace(scope, rows=rows, dynamics=None, moment=None, outer=None, literal=True)
    rates = rows.evaluate(at_time(alone, rows.add((edges[1:] + edges[:-1]) / 2), hazard).fixed(hazard))[0]
    for read in rows.series_read:
        places, (low, high) = rows.evaluate(read.at)[0], read.series.ends
        read.check(places[edges[1:] <= horizon])
        rates[(places < low) | (places > high)] = math.nan
    table = np.append(0, np.cumsum(rates * np.diff(edges)))[::_STEPS_PER_KNOT]
    place = ca.log1p(ca.fmax(time, 0) / year) / spacing
    knot, table = ca.floor(place), np.append(table, math.nan)
    below = take(table, knot)
    return below + (place - knot) * (take(table, knot + 1) - below)
