"""Findings that need more than the draws: modes left unweighed, an improper posterior, and failed runs."""

import numpy as np

from engine.analysis.diagnostics.mixing import bulk_size
from engine.analysis.diagnostics.weights import effective_size
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, RUN_AUTO, SHOW_PAIRS, listed
from engine.arrays import Floats, Integers
from engine.messages import Hint
from engine.methods.mcmc.metric import TAIL_DEGREES
from engine.methods.messages import SamplerText
from engine.methods.modes.search import Survey
from engine.posterior.protocol import Posterior

VISIBLE_SHARE = 0.005
ENOUGH_VISITS = 50
FAILURE_PROBES = 1000
TOLERATED_FAILURES = 0.003


def survey_findings(survey: Survey | None) -> list[Finding]:
    if survey is not None and survey.unlimited:
        text = SamplerText.IMPROPER(names=listed(survey.unlimited))
        return [Finding(text, Grade.FAILED, survey.unlimited, EDIT_PRIORS)]
    if survey is None or not survey.complete:
        return [Finding(SamplerText.MODES_NOT_SEARCHED(), Grade.DOUBTFUL, next_step=RUN_AUTO)]
    return []


def _nearest_mode(posterior: Posterior, survey: Survey, free: Floats) -> Integers:
    """Where the likelihood jumps, among the modes on the nearest step: a high step's tails cover the next."""
    power = (TAIL_DEGREES + free.shape[-1]) / 2
    claims = [mode.height - power * np.log1p(mode.distances(free) / TAIL_DEGREES) for mode in survey.modes]
    if (jumps := posterior.shape.roughness.jumps).any():
        gaps = np.array([np.abs(free[..., jumps] - mode.centre[jumps]).sum(axis=-1) for mode in survey.modes])
        return np.asarray(np.where(gaps > gaps.min(axis=0), -np.inf, claims).argmax(axis=0))
    return np.asarray(np.argmax(claims, axis=0))


def _trap(survey: Survey, free: Floats) -> Integers | None:
    """Each draw's mode, if most lie inside lesser modes and none inside the main one.

    The tails of a far higher mode would otherwise claim them, and it would seem to have been visited.
    """
    distances = np.array([mode.distances(free) for mode in survey.modes])
    inside = distances < 3 * free.shape[-1] + 10
    return (
        None if inside[0].any() or inside.any(axis=0).mean() < 0.5 else np.asarray(distances.argmin(axis=0))
    )


def weighted_mode_findings(
    posterior: Posterior, survey: Survey, free: Floats, weights: Floats
) -> tuple[list[Finding], int]:
    """The findings, and how many modes hold a visible share of the draws."""
    if len(survey.modes) < 2:
        return [], 1
    nearest, count = _nearest_mode(posterior, survey, free), len(survey.modes)
    held = np.bincount(nearest, weights, count).astype(float)
    visits = held**2 / np.maximum(np.bincount(nearest, weights**2, count), 1e-300)
    return _mode_findings(posterior, survey, held, visits, effective_size(weights))


def chain_mode_findings(posterior: Posterior, survey: Survey, free: Floats) -> tuple[list[Finding], int]:
    """As for weighted draws. Chains weigh a mode only by coming and going, however long they stay."""
    if len(survey.modes) < 2:
        return [], 1
    nearest, count = _nearest_mode(posterior, survey, free), len(survey.modes)
    if (trap := _trap(survey, free)) is not None:
        nearest = trap
    held = np.bincount(nearest.ravel(), minlength=count) / nearest.size
    arrivals = nearest[:, 1:][nearest[:, 1:] != nearest[:, :-1]]
    # The main mode needs no arrivals of its own: each of the others is weighed against it.
    visits = np.where(held > 0.5, np.inf, np.bincount(arrivals, minlength=count))
    ess = float(np.nan_to_num(bulk_size(free).min()))
    return _mode_findings(posterior, survey, held, visits, ess)


def _mode_findings(
    posterior: Posterior, survey: Survey, held: Floats, visits: Floats, ess: float
) -> tuple[list[Finding], int]:
    shares = np.maximum(survey.shares, held)
    # Leaving out a mode that is due n effective draws is an error of sqrt(n) standard errors.
    due = shares * max(ess, 1000)
    unweighed = np.flatnonzero((due > 6) & (visits < np.minimum(due / 8, ENOUGH_VISITS)))
    visible = held[held > VISIBLE_SHARE]
    if unweighed.size:
        worst = unweighed[np.argmax(survey.shares[unweighed] - held[unweighed])]
        theta = posterior.transform.constrain(survey.modes[worst].centre)
        where = listed([f"{name} = {value:.4g}" for name, value in zip(posterior.names, theta, strict=True)])
        text = SamplerText.MODE_NOT_WEIGHED(where=where, share=survey.shares[worst])
        return [Finding(text, Grade.DOUBTFUL, next_step=RUN_AUTO)], visible.size
    if visible.size < 2:
        return [], 1
    text = SamplerText.MODES_WEIGHED(count=visible.size, shares=listed([f"{share:.0%}" for share in visible]))
    return [Finding(text, next_step=SHOW_PAIRS)], visible.size


def run_off_findings(posterior: Posterior, sets: Floats) -> list[Finding]:
    """Rounding puts an end to every direction, and chains can mix well within those ends."""
    sets = sets[:: len(sets) // 100_000 + 1]
    with np.errstate(invalid="ignore"):
        gap = np.fmin(sets - posterior.lower, posterior.upper - sets)
    beyond = ~(np.abs(sets) < 1e100) | (gap < 1e-100 + 1e-14 * np.abs(sets))
    if names := tuple(posterior.names[i] for i in np.flatnonzero(beyond.mean(axis=0) > 0.01)):
        return [Finding(SamplerText.RAN_OFF(names=listed(names)), Grade.DOUBTFUL, names, EDIT_PRIORS)]
    return []


def failure_findings(
    posterior: Posterior, free: Floats, failures: int, evaluations: int, rng: np.random.Generator
) -> list[Finding]:
    """Nudge equally weighted draws, to see whether the runs that failed border on the posterior."""
    if not failures:
        return []
    own, first, second = free[rng.integers(len(free), size=(3, min(FAILURE_PROBES, evaluations // 20 + 1)))]
    sets = posterior.transform.constrain(own + 0.1 * (first - second))
    failed = np.isnan(posterior.log_likelihood(sets)) & np.isfinite(posterior.log_prior(sets))
    if failed.mean() <= TOLERATED_FAILURES:
        return [Finding(SamplerText.FAILURES_ELSEWHERE(failures=failures, evaluations=evaluations))]
    cause = posterior.explain(sets[failed][0])
    text = SamplerText.FAILURES_WITH_MASS(
        share=failed.mean(), reason=cause.message if cause else Hint.NO_HINT()
    )
    return [Finding(text, Grade.DOUBTFUL, next_step=EDIT_MODEL)]
