"""What the draws of a PSA say about the worth of learning something (Strong, Oakley and Brennan 2014)."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from engine.analysis.decision import sources
from engine.analysis.decision.information import evpi
from engine.analysis.decision.research.regression import conditional_mean
from engine.arrays import Floats, Integers
from engine.model.model import Model

_DRAWS_PER_SLOPE = 10
"""With fewer, the slopes would add more noise than they remove."""


class Worth(NamedTuple):
    value: float
    error: float
    """The Monte Carlo standard error."""


class Learning:
    """`families` numbers each parameter. Those with different numbers are known to be independent."""

    def __init__(self, benefit: Floats, sets: Floats, families: Integers) -> None:
        self._gains, self._families = benefit[:, 1:] - benefit[:, :1], families
        self._scores = (sets - sets.mean(axis=0)) / np.where(
            np.ptp(sets, axis=0) > 0, sets.std(axis=0), np.inf
        )
        self._slopes = np.zeros((sets.shape[1], self._gains.shape[1]))
        if len(set(families)) > 1 and len(sets) >= _DRAWS_PER_SLOPE * sets.shape[1]:
            self._slopes = np.linalg.lstsq(self._scores, self._gains - self._gains.mean(axis=0))[0]

    def gains_apart_from(self, learnt: Collection[int]) -> Floats:
        """The gains over the comparator, less the trend in whatever is independent of these parameters.

        That trend has a mean of 0 whatever is learnt, so it is only noise to the regression.
        """
        others = ~np.isin(self._families, self._families[list(learnt)])
        return np.asarray(self._gains - self._scores[:, others] @ self._slopes[others])

    def worth(self, values: Floats, learnt: Collection[int]) -> Worth:
        """The EVPPI of `values` (draws, d), which depend on the parameters `learnt` alone."""
        gains = self.gains_apart_from(learnt)
        found = worth_of(conditional_mean(gains, values), gains)
        return found._replace(value=min(found.value, evpi(_with_comparator(self._gains))))


def worth_of(expected: Floats, gains: Floats) -> Worth:
    """The worth of choosing by `expected` in each draw. Its error is that of the `gains` from doing so."""
    expected, gains = _with_comparator(expected), _with_comparator(gains)
    chosen = np.take_along_axis(gains, expected.argmax(axis=1)[:, None], axis=1)[:, 0]
    realised = chosen - gains[:, expected.mean(axis=0).argmax()]
    return Worth(evpi(expected), float(realised.std() / np.sqrt(len(realised))))


def families(model: Model, is_sifted: bool) -> Integers:
    """Numbers the parameters, alike for any that a fit, a prior or a constraint ties together.

    Leaving out failed draws, as `is_sifted` says, may tie any of them.
    """
    numbers = np.arange(len(model.names)) * (not is_sifted)

    def tie(positions: Iterable[int]) -> None:
        if len(own := numbers[list(positions)]) > 1:
            numbers[np.isin(numbers, own)] = own[0]

    fitted = set(sources.informed(model))
    tie(at for at, name in enumerate(model.names) if name in fitted)
    for constraint in model.project.spec.constraints:
        tie(model.parameters_behind(constraint))
    for at in range(len(numbers)):
        tie({at, *model.parents(at)})
    return numbers


def _with_comparator(gains: Floats) -> Floats:
    return np.column_stack([np.zeros(len(gains)), gains])
