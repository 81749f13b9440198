"""How strictly ODEs are solved, and the audit that holds a solution to a far stricter one.

A tolerance is the relative error allowed in one step. Errors add up, and some models magnify them, so only a
second solution can show that the first was good enough.
"""

from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Booleans, Floats, evenly_spaced

TOLERANCES = (1e-6, 1e-9, 1e-12)
"""The usual tolerance, and those to which an audit can tighten it."""
TOLERANCE = TOLERANCES[0]
TIGHT_TOLERANCE = 1e-11
"""The tolerance for optimisers, which take differences of gradients."""
TIME_ROUNDING = 1e-13
"""Times that differ by less than this share are one time."""
AUDITED_SETS = 16
"""How many sets an audit solves again: as many as one call of a step kernel advances."""

_STRICTEST = 1e-14
"""Below this, rounding makes more error than the steps do."""
_STRICTER = 1e-5
"""An audit's tolerance over the one that it checks, so that its own error is negligible."""
_AGREEMENT = 1e-4
"""The share by which two solutions may differ. That of an easy model is some tens of times smaller."""
_ROUGH_AGREEMENT = 1e-2
"""The share by which the two strictest solutions may differ before a value is given up as NaN."""
_IN_DIFFERENCES = 1e-3
"""The share of a difference between strategies that may be the solver's error."""
_NO_DIFFERENCE = 1e-10
"""A difference below this share of the amounts themselves is none."""
_NEAR_ZERO = 1e-3
"""A value below this share of the largest in its run is held to that size, as it may be crossing 0.

So is a run's largest value beside that of all runs.
"""
_UNDERFLOW = 1e-280
_NOISE = 1e-13
"""At the strictest, a smaller difference is rounding about a true value of 0."""


def auditing(tolerance: float) -> float:
    """The tolerance of the solution that checks one of this tolerance."""
    return max(tolerance * _STRICTER, _STRICTEST)


def audited(solve: Callable[[Floats, float], list[Floats]], sets: Floats, tolerance: float) -> list[Floats]:
    """What `solve(sets, tolerance)` gives, at the first tolerance that a few of the sets show to be enough.

    Each array is (outputs, sets, rows). A value that no tolerance settles is NaN, as for a failed run.
    """
    few = evenly_spaced(sets, AUDITED_SETS)
    for each in (each for each in TOLERANCES if each <= tolerance):
        strict = solve(few, auditing(each))
        if agree(solve(few, each), strict):
            return strict if len(few) == len(sets) and _is_whole(strict) else solve(sets, each)
    pairs = zip(solve(sets, TOLERANCES[-1]), solve(sets, _STRICTEST), strict=True)
    return [
        np.where(_are_close(loose, strict, _ROUGH_AGREEMENT, _NOISE), strict, np.nan)
        for loose, strict in pairs
    ]


def agree(loose: Sequence[Floats], strict: Sequence[Floats]) -> bool:
    """Whether two solutions are equal, within the share that an audit allows."""
    return all(_are_close(*pair, _AGREEMENT).all() for pair in zip(loose, strict, strict=True))


def differences_agree(loose: Floats, strict: Floats) -> bool:
    """For (strategies, outcomes, sets): whether each strategy's differences from the first are settled."""
    gains, errors = strict - strict[0], np.nan_to_num(abs((loose - loose[0]) - (strict - strict[0])))
    allowed = _IN_DIFFERENCES * abs(gains) + _NO_DIFFERENCE * abs(strict)
    return bool((errors.sum(axis=-1) <= np.nansum(allowed, axis=-1)).all())


def _is_whole(values: Sequence[Floats]) -> bool:
    return not any(np.isnan(each).any() for each in values)


def _are_close(loose: Floats, strict: Floats, share: float, noise: float = _UNDERFLOW) -> Booleans:
    with np.errstate(invalid="ignore"):
        sizes = np.where(np.isfinite(strict), abs(strict), 0)
        largest = sizes.max(axis=-1, keepdims=True, initial=0)
        largest = np.maximum(largest, _NEAR_ZERO * largest.max(axis=-2, keepdims=True, initial=0))
        allowed = share * np.maximum(sizes, _NEAR_ZERO * largest) + noise
        return np.asarray(
            (abs(loose - strict) <= allowed) | (loose == strict) | (np.isnan(loose) & np.isnan(strict))
        )
