"""The finding that a fitted model does not reach one of its targets."""

import numpy as np

from engine.analysis.fit import x_text
from engine.analysis.fit_messages import FitText
from engine.analysis.result import Result
from engine.analysis.sets import fitted_sets
from engine.analysis.survival import is_lifetime
from engine.analysis.verdict import Action, Finding, NextStep
from engine.arrays import Floats
from engine.model.model import Model, Target

REPLICATES = 200
MOST_ROWS = 5000
"""Beyond this the check would take longer than the fit, and the predictive check serves instead."""
SHOW_FIT = NextStep(FitText.SHOW_FIT(), Action.SHOW_FIT)


def unreached_targets(model: Model, result: Result) -> list[Finding]:
    checked = [bool(target.distribution) and not is_lifetime(target) for target in model.targets]
    if not any(checked) or model.row_count > MOST_ROWS:
        return []
    sets = np.resize(fitted_sets(result, REPLICATES), (REPLICATES, len(model.names)))
    simulated = model.simulate(sets, np.random.default_rng(0))
    findings = []
    for target, replicates, wanted in zip(model.targets, simulated, checked, strict=True):
        usable = replicates[np.isfinite(replicates).all(axis=1)]
        if wanted and len(usable) > REPLICATES / 2 and (finding := _missed(model, target, usable)):
            findings.append(finding)
    return findings


def _missed(model: Model, target: Target, replicates: Floats) -> Finding | None:
    if target.distribution == "within" and target.interval is not None:
        passed = (replicates >= target.interval[0]) & (replicates <= target.interval[1])
        if passed.any(axis=0).all():
            return None
        return Finding(FitText.OUT_OF_RANGE(name=target.name), next_step=SHOW_FIT)

    # The data are standardised as one more replicate, so that under a true model they rank anywhere among
    # them.
    pooled = np.vstack([target.observed, replicates])
    spread = pooled.std(axis=0)
    squares = (
        (pooled - pooled.mean(axis=0)) / np.where(spread > 1e-9 * abs(target.observed), spread, np.inf)
    ) ** 2
    observed, *others = squares.sum(axis=1)
    if not observed > max(*others, np.mean(others) + 4 * np.std(others)):
        return None
    row = int(squares[0].argmax())
    lower, upper = np.quantile(replicates[:, row], [0.025, 0.975])
    text = FitText.UNREACHED_VALIDATION if target.validation else FitText.UNREACHED
    x = x_text(model, target, target.x[row])
    message = text(
        name=target.name, label=target.x_label, x=x, observed=target.observed[row], lower=lower, upper=upper
    )
    return Finding(message, next_step=SHOW_FIT)
