"""Between rates and probabilities, for exits from one state that compete for its people.

Each exit's rate is taken as constant over the period, and a person makes at most one move in it.
"""

from collections.abc import Mapping

import casadi as ca
from casadi import SX, if_else

Exits = Mapping[str, SX]
"""A rate or a probability for each arrow."""

_CERTAIN = 1e100
"""Stands for an infinite rate, so that exits which take everyone keep their shares."""
_SMALL = 1e-5
"""Below this a series is exact to rounding, and has a slope at 0."""
_ROUNDING = 1e-9


def as_probabilities(rates: Exits, period: SX | float) -> dict[str, SX]:
    """The chance of leaving by each exit in the period. They share 1 - exp(-total) as their rates do."""
    risks = {arrow: if_else(rate > _CERTAIN, _CERTAIN, rate) * period for arrow, rate in rates.items()}
    if len(risks) == 1:
        return {arrow: -ca.expm1(-risk) for arrow, risk in risks.items()}
    total = sum(risks.values(), SX(0))
    share = if_else(ca.fabs(total) < _SMALL, 1 - total / 2 + total**2 / 6, -ca.expm1(-total) / total)
    return {arrow: risk * share for arrow, risk in risks.items()}


def as_rates(probabilities: Exits, period: SX | float) -> dict[str, SX]:
    """The rates that give these chances of leaving by each exit in the period."""
    total = sum(probabilities.values(), SX(0))
    factor = if_else(ca.fabs(total) < _SMALL, 1 + total / 2 + total**2 / 3, -ca.log1p(-total) / total)
    factor = if_else(ca.logic_and(total >= 1 - 1e-15, total <= 1 + _ROUNDING), _CERTAIN, factor)
    return {arrow: chance * factor / period for arrow, chance in probabilities.items()}
