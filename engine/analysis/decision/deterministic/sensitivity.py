"""One input at a time, two at a time, and the value of one at which a choice changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.inputs import check_effective, check_input, passed_by
from engine.analysis.decision.deterministic.messages import Inputting
from engine.analysis.decision.deterministic.possible import Possible
from engine.analysis.decision.deterministic.varying import BENEFIT, COST, EFFECT, Varying
from engine.analysis.decision.frontier import ratio, standing, without_rounding
from engine.arrays import Floats
from engine.messages import InputError, Place

Ranges = Mapping[str, tuple[float, float]]
MAP_POINTS, COSTLY_MAP_POINTS = 61, 9
"""Along each side of a map; the second where each point needs a new model, a simulator or many runs."""
USUAL_REACH = 0.5
"""A map takes an input that has no range this share of its value each way."""
_STEPS = 2.0 ** np.arange(-5, 11)
"""How far from its value an input is tried in search of a threshold, as multiples of that value."""
_HALVINGS, _COSTLY_HALVINGS = 24, 4
"""In search of the last value that gives a result; the second as for a costly map."""
_KEY = ("decision", "sensitivity")


def tornado(base: BaseCase, ranges: Ranges) -> pd.DataFrame:
    """The pair's comparison with one input at a time at each end of its range, the widest swing first."""
    varying, count = Varying(base, list(ranges)), len(ranges)
    ends = np.array(list(ranges.values())).reshape(count, 2).T
    rows = np.tile(varying.values, (2 * count + 1, 1))
    rows[np.arange(2 * count), np.tile(np.arange(count), 2)] = ends.ravel()
    gains = _gains(varying, rows)
    strategy, against = (base.names[at] for at in base.pair)
    table = {"parameter": list(ranges), "strategy": strategy, "low": ends[0], "high": ends[1]}
    places = {"low": gains[:count], "high": gains[count:-1], "centre": gains[-1:].repeat(count, axis=0)}
    table |= {f"benefit_at_{place}": each[:, BENEFIT] for place, each in places.items()}
    table |= {"against": against, "value": varying.values}
    for place, each in places.items():
        table[f"icer_at_{place}"] = ratio(each[:, COST], each[:, EFFECT])
        table[f"status_at_{place}"] = [standing(*pair).value for pair in each[:, :BENEFIT]]
    swings = np.nan_to_num(np.ptp([each[:, BENEFIT] for each in places.values()], axis=0), nan=np.inf)
    return pd.DataFrame(table).iloc[np.argsort(-swings, kind="stable")].reset_index(drop=True)


@dataclass(frozen=True)
class TwoWay:
    names: Sequence[str]
    across: Floats
    up: Floats
    benefit: Floats
    """(across, up, strategies): the net benefit."""

    @property
    def best(self) -> Floats:
        """(across, up): the position of the best strategy; NaN where the model fails."""
        return np.where(np.isfinite(self.benefit).all(axis=2), self.benefit.argmax(axis=2), np.nan)

    def table(self, strategies: Sequence[str]) -> pd.DataFrame:
        x, y = np.meshgrid(self.across, self.up, indexing="ij")
        best = ["" if np.isnan(at) else strategies[int(at)] for at in self.best.ravel()]
        table = {"across": self.names[0], "up": self.names[1], "x": x.ravel(), "y": y.ravel(), "best": best}
        amounts = {
            f"net_benefit[{name}]": self.benefit[..., at].ravel() for at, name in enumerate(strategies)
        }
        return pd.DataFrame(table | amounts)


def two_way(base: BaseCase, ranges: Ranges) -> TwoWay | None:
    """Every strategy's net benefit over a grid of the two chosen inputs; None until two are chosen."""
    names = base.decision.entry.sensitivity.two_way
    if len(names) < 2:
        return None
    for at in range(len(names)):
        _check_chosen(base, names, "two_way", at)
    if names[0] == names[1]:
        raise InputError(Inputting.SAME_INPUT(), Place((*_KEY, "two_way")))
    varying, is_costly = Varying(base, names), base.model.simulator or base.model.is_stochastic
    across, up = (
        np.linspace(
            *(ranges.get(name) or _around(base, name)),
            COSTLY_MAP_POINTS if is_costly or name in varying.fixed else MAP_POINTS,
        )
        for name in names
    )
    rows = np.stack(np.meshgrid(across, up, indexing="ij"), axis=2).reshape(-1, 2)
    return TwoWay(names, across, up, varying.results(rows)[..., BENEFIT].reshape(len(across), len(up), -1))


def thresholds(base: BaseCase) -> pd.DataFrame:
    """For each chosen input, the nearest value at which the better of the pair changes; NaN if none is found.

    `searched_from` and `searched_to` are the furthest possible values at which the model gave a result.
    """
    rows, (strategy, against) = [], (base.names[at] for at in base.pair)
    for at, name in enumerate(names := base.decision.entry.sensitivity.break_even):
        _check_chosen(base, names, "break_even", at)
        rows.append((name, strategy, against, base.inputs[name].value, *_threshold(Varying(base, [name]))))
    columns = "input strategy against value break_even better_below better_above searched_from searched_to"
    return pd.DataFrame(rows, columns=columns.split())


def _check_chosen(base: BaseCase, names: Sequence[str], setting: str, at: int) -> None:
    """Raises unless it can be varied. A 0 or a 1 that a strategy replaces only stands for no treatment."""
    name, key = names[at], (*_KEY, setting, at)
    check_input(base.model, name, *key)
    check_effective(base.model, name, *key)
    if base.inputs[name].value in (0, 1) and (missed := passed_by(base.model, name, names)):
        raise InputError(Inputting.SET_BY_STRATEGY(strategy=missed[0], name=name, own=missed[1]), Place(key))


def _threshold(varying: Varying) -> tuple[float, str, str, float, float]:
    """A tie is no change: the gain must be above 0 on one side of a threshold, and below on the other."""
    base, each = varying.base, varying.base.inputs[varying.names[0]]
    possible, scale = Possible(base, each.name), abs(each.value) or 1.0
    is_costly = varying.fixed or base.model.simulator or base.model.is_stochastic
    tried: dict[float, float] = {}

    def gain(value: float) -> float:
        if (value := possible.nearest(value)) not in tried:
            tried[value] = (
                float(_gains(varying, np.array([[value]]))[0, BENEFIT]) if value in possible else np.nan
            )
        return tried[value]

    def better(value: float) -> str:
        return base.names[base.pair[0 if gain(value) > 0 else 1]] if abs(gain(value)) > 0 else ""

    def close_in(near: float, far: float) -> None:
        """Tries values up to the edge of those that give a result, which lies between these two."""
        for _ in range(_COSTLY_HALVINGS if is_costly else _HALVINGS):
            middle = (near + far) / 2
            near, far = (near, middle) if np.isnan(gain(middle)) else (middle, far)

    changes: list[tuple[float, float]] = []
    last = {} if np.isnan(gain(each.value)) else {-1: each.value, 1: each.value}
    for step in _STEPS:
        for side, near in list(last.items()):
            if np.isnan(gain(far := each.value + side * step * scale)):
                close_in(near, far)
                del last[side]
            else:
                last[side] = far
        signed = sorted(filter(better, tried))
        if changes := [(low, high) for low, high in pairwise(signed) if better(low) != better(high)]:
            break
    roots = [
        (possible.nearest(brentq(gain, *ends, xtol=1e-10 * scale, disp=False)), *ends) for ends in changes
    ]
    reached = [value for value in tried if not np.isnan(tried[value])] or [np.nan]
    root, low, high = min(roots, key=lambda at: abs(at[0] - each.value), default=(np.nan, *[each.value] * 2))
    return root, better(low), better(high), min(reached), max(reached)


def _gains(varying: Varying, rows: Floats) -> Floats:
    """(rows, 3): the strategy's cost, effect and net benefit less the other's of the pair."""
    pairs = varying.results(rows)[:, list(varying.base.pair)]
    first, second = np.apply_along_axis(without_rounding, 1, pairs).swapaxes(0, 1)
    return np.asarray(np.where(np.isfinite(pairs).all(axis=1), first - second, np.nan))


def _around(base: BaseCase, name: str) -> tuple[float, float]:
    each = base.inputs[name]
    if not (reach := USUAL_REACH * abs(each.value)):
        raise InputError(Inputting.NEEDS_RANGE(name=name), Place(("decision", "inputs", name)))
    return max(each.value - reach, each.lower), min(each.value + reach, each.upper)
