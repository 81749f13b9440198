"""The draws that curves and forecasts are made from."""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.decision.sources import carried
from engine.analysis.onward import PATHS_PER_FILTER, go_on
from engine.analysis.over_time.messages import Outlook
from engine.analysis.verdict.findings import Finding, Grade
from engine.arrays import Booleans, Floats, evenly_spaced
from engine.messages import InputError
from engine.model.evaluation.program import Program
from engine.model.model import Model

_FEW_FAILURES = 1e-3
"""More failed draws than this share could move the end of a band."""


@dataclass(frozen=True)
class FitDraws:
    model: Model
    sets: Floats
    optimum: Floats | None
    """(1, k): an optimiser's estimate, at which the lines are drawn."""
    findings: tuple[Finding, ...]
    seed: int

    def reaching(self, until: float, most: int, rng: np.random.Generator) -> "FitDraws":
        """At most so many of the draws, with any random walk carried on to this time."""
        each = PATHS_PER_FILTER if self.model.project.particles else 1
        model, sets = go_on(self.model, evenly_spaced(self.sets, most // each), until, rng)
        sets = np.repeat(sets, each, axis=0)
        optimum = self.optimum
        if optimum is not None:
            given = carried(self.model.names, model, optimum, self.model.names)
            optimum = model.prior_quantile(np.full(given.shape, 0.5), given)
        return replace(self, model=model, sets=sets, optimum=optimum)


def failures(program: Program, sets: Floats, worked: Booleans) -> list[Finding]:
    """A finding on the draws that failed, if any did. If all did, the reason is raised."""
    count = int((~worked).sum())
    message = Outlook.DRAWS_FAILED(failures=count, draws=len(worked))
    if not worked.any():
        raise program.failure(sets[0]) or InputError(message)
    return [Finding(message, Grade.DOUBTFUL if count > _FEW_FAILURES * len(worked) else Grade.GOOD)][:count]
