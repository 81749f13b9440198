"""Findings that need more than the draws: modes left unweighed, an improper posterior, and failed runs."""

import numpy as np

from engine.analysis.diagnostics.mixing import bulk_ess
from engine.analysis.diagnostics.weights import weighted_ess
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, RUN_AUTO, SHOW_PAIRS, listed
from engine.arrays import Floats, Integers
from engine.messages import Hint
from engine.methods.messages import SamplerText
from engine.methods.modes.laplace import TAIL_DEGREES
from engine.methods.modes.search import ModeSearch
from engine.posterior.protocol import Posterior

VISIBLE_SHARE = 0.005
"""A mode with less of the draws is not mentioned."""
LEAST_ESS, DUE_DRAWS, VISITED_SHARE, ENOUGH_VISITS = 1000, 6, 1 / 8, 50
"""A mode that is due so many effective draws, of at least this ESS, needs this share of them, or so many."""
INSIDE_PER_PARAMETER, INSIDE = 3, 10
"""A squared distance, in widths, that nearly all of a normal's draws are within."""
CHECKED_DRAWS, RAN_OFF_SHARE, HUGE, ROUNDING = 100_000, 0.01, 1e100, 1e-14
"""Draws have run off if this share of them are huge, or within rounding of a bound."""
FAILURE_PROBES, PROBE_SHARE, NUDGE, TOLERATED_FAILURES = 1000, 20, 0.1, 0.003
"""The most probes; model runs for each; their share of a difference of draws; and the share that may fail."""


def search_findings(search: ModeSearch | None) -> list[Finding]:
    if search is not None and search.unlimited:
        text = SamplerText.IMPROPER(names=listed(search.unlimited))
        return [Finding(text, Grade.FAILED, search.unlimited, EDIT_PRIORS)]
    if search is None or not search.complete:
        return [Finding(SamplerText.MODES_NOT_SEARCHED(), Grade.DOUBTFUL, next_step=RUN_AUTO)]
    return []


def _nearest_mode(posterior: Posterior, search: ModeSearch, position: Floats) -> Integers:
    """Each draw's mode. With jumps, it is one on the nearest step: a high step's tails cover the next."""
    power = (TAIL_DEGREES + position.shape[-1]) / 2
    claims = [
        mode.log_density - power * np.log1p(mode.distances(position) / TAIL_DEGREES) for mode in search.modes
    ]
    if (jumps := posterior.shape.roughness.jumps).any():
        centres = [mode.centre[jumps] for mode in search.modes]
        gaps = np.array([np.abs(position[..., jumps] - centre).sum(axis=-1) for centre in centres])
        return np.asarray(np.where(gaps > gaps.min(axis=0), -np.inf, claims).argmax(axis=0))
    return np.asarray(np.argmax(claims, axis=0))


def _trap(search: ModeSearch, position: Floats) -> Integers | None:
    """Each draw's mode, if most lie inside lesser modes and none inside the main one.

    The tails of a far higher mode would otherwise claim them, and it would seem to have been visited.
    """
    distances = np.array([mode.distances(position) for mode in search.modes])
    inside = distances < INSIDE_PER_PARAMETER * position.shape[-1] + INSIDE
    is_trapped = not inside[0].any() and inside.any(axis=0).mean() >= 0.5
    return np.asarray(distances.argmin(axis=0)) if is_trapped else None


def weighted_mode_findings(
    posterior: Posterior, search: ModeSearch | None, position: Floats, weights: Floats
) -> tuple[list[Finding], int]:
    """The findings, and how many modes hold a visible share of the draws."""
    if search is None or len(search.modes) < 2:
        return [], 1
    nearest, count = _nearest_mode(posterior, search, position), len(search.modes)
    held = np.bincount(nearest, weights, count).astype(float)
    visits = held**2 / np.maximum(np.bincount(nearest, weights**2, count), 1e-300)
    return _mode_findings(posterior, search, held, visits, weighted_ess(weights))


def chain_mode_findings(
    posterior: Posterior, search: ModeSearch, position: Floats
) -> tuple[list[Finding], int]:
    """As for weighted draws. Chains weigh a mode only by coming and going, however long they stay."""
    if len(search.modes) < 2:
        return [], 1
    nearest, count = _nearest_mode(posterior, search, position), len(search.modes)
    if (trap := _trap(search, position)) is not None:
        nearest = trap
    held = np.bincount(nearest.ravel(), minlength=count) / nearest.size
    arrivals = nearest[:, 1:][nearest[:, 1:] != nearest[:, :-1]]
    # The main mode needs no arrivals of its own: each of the others is weighed against it.
    visits = np.where(held > 0.5, np.inf, np.bincount(arrivals, minlength=count))
    ess = float(np.nan_to_num(bulk_ess(position).min()))
    return _mode_findings(posterior, search, held, visits, ess)


def _mode_findings(
    posterior: Posterior, search: ModeSearch, held: Floats, visits: Floats, ess: float
) -> tuple[list[Finding], int]:
    shares = np.maximum(search.shares, held)
    # Leaving out a mode that is due n effective draws is an error of sqrt(n) standard errors.
    due = shares * max(ess, LEAST_ESS)
    unweighed = np.flatnonzero((due > DUE_DRAWS) & (visits < np.minimum(due * VISITED_SHARE, ENOUGH_VISITS)))
    visible = held[held > VISIBLE_SHARE]
    if unweighed.size:
        worst = unweighed[np.argmax(search.shares[unweighed] - held[unweighed])]
        theta = posterior.transform.constrain(search.modes[worst].centre)
        where = listed([f"{name} = {value:.4g}" for name, value in zip(posterior.names, theta, strict=True)])
        text = SamplerText.MODE_NOT_WEIGHED(where=where, share=search.shares[worst])
        return [Finding(text, Grade.DOUBTFUL, next_step=RUN_AUTO)], visible.size
    if visible.size < 2:
        return [], 1
    text = SamplerText.MODES_WEIGHED(count=visible.size, shares=listed([f"{share:.0%}" for share in visible]))
    return [Finding(text, next_step=SHOW_PAIRS)], visible.size


def run_off_findings(posterior: Posterior, sets: Floats) -> list[Finding]:
    """A doubt if draws reach the limits of arithmetic, within which even an improper posterior mixes."""
    sets = sets[:: len(sets) // CHECKED_DRAWS + 1]
    with np.errstate(invalid="ignore"):
        gap = np.fmin(sets - posterior.lower, posterior.upper - sets)
    beyond = ~(np.abs(sets) < HUGE) | (gap < 1 / HUGE + ROUNDING * np.abs(sets))
    if names := tuple(posterior.names[i] for i in np.flatnonzero(beyond.mean(axis=0) > RAN_OFF_SHARE)):
        return [Finding(SamplerText.RAN_OFF(names=listed(names)), Grade.DOUBTFUL, names, EDIT_PRIORS)]
    return []


def failure_findings(
    posterior: Posterior, position: Floats, failures: int, evaluations: int, rng: np.random.Generator
) -> list[Finding]:
    """Whether the failed runs border on the posterior, by nudging equally weighted draws."""
    if not failures:
        return []
    probes = min(FAILURE_PROBES, evaluations // PROBE_SHARE + 1)
    own, first, second = position[rng.integers(len(position), size=(3, probes))]
    sets = posterior.transform.constrain(own + NUDGE * (first - second))
    failed = np.isnan(posterior.log_likelihood(sets)) & np.isfinite(posterior.log_prior(sets))
    if failed.mean() <= TOLERATED_FAILURES:
        return [Finding(SamplerText.FAILURES_ELSEWHERE(failures=failures, evaluations=evaluations))]
    cause = posterior.explain(sets[failed][0])
    reason = cause.message if cause else Hint.NO_HINT()
    text = SamplerText.FAILURES_WITH_MASS(share=failed.mean(), reason=reason)
    return [Finding(text, Grade.DOUBTFUL, next_step=EDIT_MODEL)]
