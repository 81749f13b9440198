"""Counts that are reported after a random delay.

If A(t) have moved by time t and the delay has density f, then the integral of f(u) (A(b - u) - A(a - u)) are
reported between a and b. It is taken by Gauss-Legendre panels whose widths are the period times a power of
2, so that consecutive periods read A at the same times.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import casadi as ca
import numpy as np
from casadi import SX

from engine.distributions.distribution import Distribution
from engine.language.tree import Node
from engine.model.dynamics.system import System
from engine.model.limits import check_limit
from engine.model.lowering.scope import Scope
from engine.model.messages import Dynamics, Usage

_NEGLECTED_TAIL = 1e-7
"""The share of a known delay's far tail that is left out. Less would need more panels."""
_FURTHEST = 30
"""How many times the data's span a delay reaches, if neither it nor the start is bounded."""
_MOST_PANELS = 400
"""The most panels of one width, since each adds readings to every row."""
_PANELS_IN_SPAN, _PANELS_IN_QUARTILES = 40, 3
"""The fewest panels across the data's span or, for a known delay, across its interquartile range."""
_WIDENING = 12
"""A panel doubles once the lag is so many times its width. More is more accurate, and reads more times."""
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(3)
_HALVINGS = 16
"""How often the first panel is then halved, towards the lag of 0 at which a density may be infinite."""
_SMOOTH_PANELS = 32
"""The fewest panels across the data's span in each of which the moves are taken to be a cubic."""
_LOBATTO = (0, (1 - 0.2**0.5) / 2, (1 + 0.2**0.5) / 2, 1)
"""Where that cubic is read. Neighbours share their ends."""


def share_reported(scope: Scope, delay: Node, shortest: SX, longest: SX) -> SX:
    """The chance that the delay is between these lengths, which may be negative."""
    family, arguments = delay_distribution(scope, delay)

    def tails(lag: SX) -> tuple[SX, SX]:
        by, after = map(ca.exp, family.log_tails(ca.if_else(lag > 0, lag, 1), *arguments))
        return ca.if_else(lag > 0, by, 0), ca.if_else(lag > 0, after, 1)

    (by_first, after_first), (by_last, after_last) = tails(shortest), tails(longest)
    return ca.if_else(by_first < 0.5, by_last - by_first, after_first - after_last)


def delay_distribution(scope: Scope, delay: Node) -> tuple[Distribution, tuple[SX, ...]]:
    family, arguments = scope.distribution(delay)
    if family.discrete or family.widest_support[0] < 0:
        raise delay.error(Dynamics.NEGATIVE_DELAY())
    return family, arguments


def delayed(scope: Scope, system: System, delay: Node, begin: SX, end: SX, count: Callable[[SX], SX]) -> SX:
    """How many of those that `count` counts are reported between `begin` and `end`."""
    family, arguments = delay_distribution(scope, delay)
    count(begin), count(end)  # Refuses times that depend on a parameter, before they are evaluated.
    scope.definitions.has_delays = True
    edges = _panel_edges(scope, system, family, arguments, (begin, end))
    width = _shared_width(scope, system, arguments, (begin, end))
    if width:  # With its constants written out the weights are numbers, and more lags cost nothing.
        family, arguments = delay_distribution(replace(scope, literal=True), delay)
        edges = sorted({*edges, *(edges[3] / 2**halvings for halvings in range(_HALVINGS))})
    weights: dict[float, SX] = {}
    for low, high in pairwise(edges):
        half = (high - low) / 2
        for lag, share in zip(low + half * (_NODES + 1), half * _WEIGHTS, strict=True):
            weights[lag] = share * ca.exp(family.log_density(SX(lag), *arguments))
        if low == 0:
            # The density may be infinite at 0, so lag 0 takes what the first panel's nodes miss.
            weights[0.0] = ca.exp(family.log_cdf(SX(high), *arguments)) - sum(weights.values())
    if system.entry.equilibrium:
        # All longer lags fall in the steady state, where one period is like another.
        weights[edges[-1]] = ca.exp(family.log_survival(SX(edges[-1]), *arguments))
    if system.step:
        weights = _on_grid(weights, system.step)
    elif width:
        weights = _interpolated(weights, width)
    return sum((weight * (count(end - lag) - count(begin - lag)) for lag, weight in weights.items()), SX(0))


def _panel_edges(
    scope: Scope, system: System, family: Distribution, arguments: tuple[SX, ...], periods: tuple[SX, SX]
) -> list[float]:
    """Lags from 0 to the delay's far tail, or back to a fixed start.

    Panels widen with the lag, so that an estimated delay is resolved whatever its length turns out to be.
    """
    begins, ends = scope.rows.evaluate(*periods)
    begins, ends = begins[ends > begins], ends[ends > begins]
    if not ends.size:
        return [0.0, 1.0]
    period = system.step or float(np.median(ends - begins))
    start = system.fixed_start()
    span = max(ends.max() - (2 * begins.min() - ends.max() if start is None else start), period)
    reach = _FURTHEST * max(span, _FURTHEST * period) if start is None else span
    finest, widest = span / _MOST_PANELS, span / _PANELS_IN_SPAN
    if all(map(scope.rows.is_fixed, arguments)):
        values = scope.rows.evaluate(*arguments)
        low, high, far = (family.quantile(np.array(p), *values) for p in (0.25, 0.75, 1 - _NEGLECTED_TAIL))
        if np.isfinite(far).any():
            reach = min(reach, np.nanmax(far))
            finest = widest = np.nanmin(high - low) / _PANELS_IN_QUARTILES
            span = min(reach, _MOST_PANELS * min(finest, period) / 2)
    # A switch or a jump that a parameter moves is a corner inside some panel, which costs it accuracy.
    moved = [*system.switches.roots, *(time.offset for jump in system.jumps for time in jump.times)]
    has_corners = bool(system.switches.events) or not all(map(system.rows.is_fixed, moved))
    finer = 2 ** (scope.definitions.strictness + has_corners)
    width = period / 2 ** max(math.ceil(math.log2(period * finer / finest)), 0)
    # What a jump moves at one instant must fall in a whole number of panels of each period.
    widest = min(widest, max(period, 2 * span / _MOST_PANELS)) if system.jumps else widest
    edges = [0.0]
    while edges[-1] < reach:
        edges.append(edges[-1] + width)
        may_widen = 2 * width * finer <= widest or edges[-1] > span
        width *= 2 if edges[-1] >= _WIDENING * finer * width and may_widen else 1
        check_limit(Usage.LAGS, len(edges) * len(_NODES) / finer)
    return [0.0, edges[1] / 16, edges[1] / 4, *edges[1:]]


def _shared_width(scope: Scope, system: System, arguments: tuple[SX, ...], periods: tuple[SX, SX]) -> float:
    """The width of panels over which the moves are smooth, whatever a known delay is like; 0 if none is sure.

    They are smooth if there is no switch or jump, between the start and a walk's knots. Those must be edges.
    """
    switches, start = system.switches, system.fixed_start()
    is_rough = bool(system.jumps or switches.roots or switches.searched or switches.events)
    is_rough = is_rough or not all(kink.is_constant() for kink in switches.kinks)
    if is_rough or system.step or start is None or not all(map(scope.rows.is_fixed, arguments)):
        return 0
    begins, ends = scope.rows.evaluate(*periods)
    begins, ends = begins[ends > begins], ends[ends > begins]
    if not ends.size or system.entry.equilibrium or system.rows.series_read or len(system.rows) > 1:
        return 0
    period, widest = float(np.median(ends - begins)), (ends.max() - start) / _SMOOTH_PANELS
    if widest <= 0:
        return 0
    width = period / 2 ** (max(math.ceil(math.log2(period / widest)), 0) + scope.definitions.strictness)
    knots = [each.walk.changes for each in system.followed]
    places = (np.concatenate([begins, ends, list(map(float, switches.kinks)), *knots]) - start) / width
    return width if np.allclose(places, places.round()) else 0


def _interpolated(weights: dict[float, SX], width: float) -> dict[float, SX]:
    """The weights, passed by interpolation to a few lags in each panel, since the solver stops at each."""
    shared: dict[float, SX] = {}
    for lag, weight in weights.items():
        panel, place = divmod(lag / width, 1)
        for node in _LOBATTO:
            share = math.prod((place - other) / (node - other) for other in _LOBATTO if other != node)
            at = (panel + node) * width
            shared[at] = shared.get(at, 0) + share * weight
    return shared


def _on_grid(weights: dict[float, SX], step: float) -> dict[float, SX]:
    """The weights, shared between whole steps. Moves are spread evenly over a step."""
    shared: dict[float, SX] = {}
    for lag, weight in weights.items():
        whole, part = divmod(lag / step, 1)
        for steps, share in ((whole, 1 - part), (whole + 1, part)):
            shared[steps * step] = shared.get(steps * step, 0) + share * weight
    return shared
