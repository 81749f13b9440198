"""The results that a planned study might have, for each draw of the PSA."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.analysis.decision.research.messages import Researching
from engine.arrays import Floats
from engine.messages import InputError, Key, Place, at_key
from engine.project.research import NEEDED, MeasureEntry

_ASKING = {
    "sd": Researching.NEEDS_SD,
    "follow_up": Researching.NEEDS_FOLLOW_UP,
    "events": Researching.NEEDS_EVENTS,
    "risk": Researching.NEEDS_RISK,
}
_LARGEST_COUNT = 1e15
"""NumPy draws no Poisson count with a far larger mean, and the rate is known exactly long before."""


@dataclass(frozen=True)
class Measure:
    entry: MeasureEntry
    truth: Floats
    given: Floats
    """What else its kind needs, in each draw: the sd, the follow-up, the share with events, or the risk."""

    @classmethod
    def of(cls, entry: MeasureEntry, evaluate: Callable[[str], Floats], key: Key) -> "Measure":
        with at_key(*key, "of"):
            truth = evaluate(entry.of)
            if entry.kind not in ("mean", "difference"):
                _check(entry.of, truth, is_share=entry.kind == "proportion")
        if not (needed := NEEDED[entry.kind]):
            return cls(entry, truth, np.ones(len(truth)))
        with at_key(*key, needed):
            if not (text := getattr(entry, needed)):
                raise InputError(_ASKING[needed]())
            _check(text, given := evaluate(text), is_share=needed in ("events", "risk"))
            if not given.max() > 0:
                raise InputError(Researching.NOT_POSITIVE(name=text, value=0))
        if entry.kind == "relative_risk" and (given * truth).max() > 1:
            raise InputError(Researching.RISK_ABOVE_ONE(), Place((*key, "kind")))
        return cls(entry, truth, given)

    @property
    def texts(self) -> list[str]:
        needed = NEEDED[self.entry.kind]
        return [self.entry.of, *([getattr(self.entry, needed)] if needed else [])]

    def results(self, size: int, repeats: int, rng: np.random.Generator) -> list[Floats]:
        """The sufficient statistics of `repeats` studies in each draw. Two arms share the people equally."""
        truth, given = np.tile(self.truth, repeats), np.tile(self.given, repeats)
        treated, controls = size // 2, size - size // 2
        of_two_arms = np.sqrt(1 / max(treated, 1) + 1 / controls)
        match self.entry.kind:
            case "proportion":
                return [rng.binomial(size, truth) / size]
            case "mean":
                return [rng.normal(truth, given / np.sqrt(size))]
            case "difference":
                return [rng.normal(truth, given * of_two_arms)]
            case "rate":
                return [rng.poisson(np.minimum(size * given * truth, _LARGEST_COUNT)) / size]
            case "hazard_ratio":  # Schoenfeld's (1981) variance of the log-rank estimate.
                return [rng.normal(np.log(truth), of_two_arms / np.sqrt(given))]
        risk = given * truth / (1 if self.entry.kind == "relative_risk" else 1 - given + given * truth)
        return [rng.binomial(treated, risk) / treated, rng.binomial(controls, given) / controls]


def _check(name: str, values: Floats, is_share: bool) -> None:
    if is_share and (outside := values[(values < 0) | (values > 1)]).size:
        raise InputError(Researching.NOT_A_SHARE(name=name, value=outside[0]))
    if not is_share and values.min() <= 0:
        raise InputError(Researching.NOT_POSITIVE(name=name, value=values.min()))
