"""Where a decision's progression-free curve rises above overall survival, and what capping it removes."""

from collections.abc import Iterator

import numpy as np

from engine.analysis.verdict.findings import Finding, Grade
from engine.arrays import Floats, evenly_spaced
from engine.messages import Catalogue
from engine.model.decision.strategies import Decision
from engine.model.time_units import PER_YEAR

MOST_DRAWS = 400
NEGLIGIBLE, MATERIAL = 1e-4, 0.02
"""Shares of the area under the capped curve: below the first nothing is said, and the second is a doubt."""


class Crossing(Catalogue):
    CAPPED = (
        "Under “{strategy}”, the curve of “{name}” rises above the one that caps it in {share:.0%} of the "
        "draws, typically from time {time:.3g}. On average the cap removes {amount}, which is {part:.2g}% of "
        "the time under that curve, before discounting."
    )
    YEARS = "{amount:.2g} years for each person"
    UNITS = "{amount:.2g} units of time for each person"
    MATERIAL = "{crossing} Consider other families for the two curves."


def crossings(decision: Decision, sets: Floats) -> Iterator[Finding]:
    """A finding for each strategy under which a cap on a survival curve takes effect."""
    times, sets = decision.times, evenly_spaced(sets, MOST_DRAWS)
    for name, curve, cap in decision.capped_curves if times.size else ():
        for strategy in decision.strategies:
            own, most = (strategy.trajectory(text, times, sets) for text in (curve, cap))
            known = np.isfinite(own + most).all(axis=1)
            own, excess = own[known], np.maximum(own - most, 0)[known]
            removed, whole = (np.trapezoid(each, times) for each in (excess, own))
            if removed.sum() <= NEGLIGIBLE * whole.sum():
                continue
            crosses, part = excess.any(axis=1), removed.sum() / whole.sum()
            unit = decision.time_unit
            amount = removed.mean() / (PER_YEAR[unit] if unit else 1)
            message = Crossing.CAPPED(
                strategy=strategy.name,
                name=name,
                share=crosses.mean(),
                time=np.median(times[(excess[crosses] > 0).argmax(axis=1)]),
                amount=(Crossing.YEARS if unit else Crossing.UNITS)(amount=amount),
                part=100 * part,
            )
            yield (
                Finding(Crossing.MATERIAL(crossing=message), Grade.DOUBTFUL)
                if part > MATERIAL
                else Finding(message)
            )
