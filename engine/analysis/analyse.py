"""From any method's outcome to its result."""

import numpy as np

from engine.analysis.misfit.check import fit_findings
from engine.analysis.outcomes import Chains, Optimum, Outcome, WeightedDraws
from engine.analysis.over_time.dates import date_findings
from engine.analysis.over_time.messages import Outlook
from engine.analysis.result import Result
from engine.analysis.summaries.draws import analyse_draws
from engine.analysis.summaries.filtered_optimum import analyse_filtered_optimum
from engine.analysis.summaries.optimum import analyse_optimum
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import listed
from engine.model.model import Model
from engine.model.targets.falling import Falling

FLAT_SPLINE = 1e-3
"""A slope in log time below this is a hazard of 0. That of a constant hazard is 1."""


def analyse(model: Model, outcome: Outcome) -> Result:
    with np.errstate(all="ignore"):
        if isinstance(outcome, Optimum):
            result = (analyse_optimum if model.has_likelihood else analyse_filtered_optimum)(model, outcome)
            fitted = outcome.converged
            slopes = model.least_slopes(result.estimate)
            held = (Falling.HELD_UP(target=name) for name, slope in slopes.items() if slope < FLAT_SPLINE)
            result = result.with_findings(*(Finding(each, Grade.DOUBTFUL) for each in held))
        else:
            assert isinstance(outcome, WeightedDraws | Chains)
            result = analyse_draws(model, outcome)
            fitted = result.verdict.grade is not Grade.FAILED
        if not (fitted and np.isfinite(result.estimate).all()):
            return result
        if names := model.equations_left_to_chance():
            result = result.with_findings(Finding(Outlook.LEFT_TO_CHANCE(names=listed(names))))
        dates = date_findings(model, result.summary)
        return result.with_findings(*fit_findings(model, outcome, result), *dates)
