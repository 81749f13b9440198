"""A run's check on its own solver: some of its parameter sets are solved again, far more strictly."""

from dataclasses import replace

import numpy as np

from engine.analysis.outcomes import Optimum, Outcome
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL
from engine.messages import Catalogue
from engine.model import accuracy
from engine.model.model import Model

_UNEVEN = 0.04
"""Errors in the log-likelihood that span less than this move a posterior mean by about 0.01 sd."""
_EVEN = 0.1
"""An error that all sets share moves no estimate, but only the evidence and AIC."""
_GROSS = 0.01
"""Of the log-likelihood, which far from the fit is huge."""


class Auditing(Catalogue):
    TIGHTENING = "Starting again with a stricter solver"
    TIGHTENED = (
        "A check against a far stricter solution showed that this model needs more than the usual accuracy, "
        "so the run was made with a stricter solver."
    )
    INACCURATE = (
        "Even at the solver's strictest, a still stricter solution changes the fit. The model may be "
        "chaotic, a state may fall below 1e-290 and grow again, or a delay may be too sharp for its periods."
    )


def is_worth_starting(model: Model) -> bool:
    """False if the solver is plainly wrong around the start, where a sampler could flounder for hours."""
    if not model.has_likelihood:
        return True
    sets = model.typical_sets()
    usual = model.log_likelihood(sets)
    errors = abs(model.solver_error(sets, usual, of_delays=False))
    return bool(np.mean(errors > 1 + _GROSS * abs(usual)) < 0.5)


def passes(model: Model, outcome: Outcome) -> bool:
    """Whether the solver's errors are too small to move this outcome."""
    if not len(sets := outcome.typical_sets(accuracy.AUDITED_SETS)):
        return True
    if not model.has_likelihood:
        return model.solves_closely(sets)
    drawn = len(sets)
    # The solver may have put a hole in the posterior, where no draw falls. Points between draws can.
    sets = np.vstack([sets, (sets[1:] + sets[:-1]) / 2])
    usual = model.log_likelihood(sets)
    lowest = usual[:drawn].min(initial=np.inf, where=np.isfinite(usual[:drawn]))
    sets, usual = sets[np.isfinite(usual)], usual[np.isfinite(usual)]
    tolerance = accuracy.TIGHT_TOLERANCE if isinstance(outcome, Optimum) else None
    errors = model.solver_error(sets, usual, tolerance)
    errors = errors[np.fmax(usual, usual + errors) >= lowest]
    return not errors.size or bool(np.ptp(errors) < _UNEVEN and abs(errors).max() < _EVEN)


def noted(model: Model, outcome: Outcome, has_passed: bool) -> Outcome:
    """The outcome with its confirmed tolerance, and any finding of the audit."""
    if not has_passed:
        failed = Finding(Auditing.INACCURATE(), Grade.DOUBTFUL, next_step=EDIT_MODEL)
        return replace(outcome, findings=(*outcome.findings, failed))
    tolerance = accuracy.TOLERANCES[model.project.strictness]
    if isinstance(outcome, Optimum) and outcome.is_polished:
        tolerance = min(tolerance, accuracy.TIGHT_TOLERANCE)
    notes = [Finding(Auditing.TIGHTENED())] if model.project.strictness else []
    return replace(outcome, tolerance=tolerance, findings=(*outcome.findings, *notes))
