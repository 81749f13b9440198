"""The verdict on ABC: whether its tolerance and its summaries let it stand for the posterior."""

from itertools import compress
from typing import Any

import numpy as np
from scipy.special import ndtri

from engine.analysis.diagnostics.weights import moments, normalise, weighted_ess
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import EDIT_MODEL, RUN_AUTO, listed
from engine.arrays import Booleans, Floats
from engine.messages import Catalogue
from engine.methods.abc.distances import Closest
from engine.methods.abc.summaries import needs_summaries
from engine.methods.messages import SamplerStep, SamplerText
from engine.methods.method import Job

FAILURES_NEAR = 0.01
"""The share of failures, among sets proposed from around the posterior, that puts it in doubt."""
CLOSEST_SHARE, FEWEST_CLOSEST, NO_CHANGE, STANDARD_ERRORS = 10, 10, 0.1, 2.5
"""The closest tenth, given this ESS, may differ from all by this share of an sd, plus its own error."""
NEARBY = 6
"""Pseudo-observed data find their closest simulations among so many times the number that is kept."""
PSEUDO_OBSERVED, FEWEST_PSEUDO_OBSERVED, AT_ONCE = 1200, 100, 100
"""With so many, an sd is measured to 2% and a mean to 3% of an sd."""
TOO_WIDE, OFF_CENTRE, CHANCE = 0.06, 0.1, 3
"""The shares of an sd by which their posteriors may be too wide or shifted; or so many standard errors."""
FAR_OUT = 4
"""The data are unlike any simulation if their squared tolerance is so many times a simulation's own."""
STILL_LEARNING = 0.15
"""Summaries whose last stage removed more of the unexplained variance would gain from yet another."""
BLURRED = 0.25
"""Summaries with a larger standard error may move the answer by more than a quarter of its sd."""
LEAST_NEXT_BUDGET, LEAST_NEXT_PARTICLES, MOST_NEXT_PARTICLES, GROWTH = 1_000_000, 1500, 100_000, 4


class AbcText(Catalogue):
    RECOVERED = (
        "{count:,} simulations near the data were each taken as if observed. The same tolerance gave them "
        "intervals of the right width about their true values."
    )
    NOT_RECOVERED = (
        "Simulations near the data were each taken as if observed. Their intervals for {names} were too wide "
        "or off centre, so the tolerance is still too wide."
    )
    UNLIKE_SIMULATIONS = (
        "The data lie far from even the closest simulations. The model or its priors may be unable to "
        "produce them."
    )
    SUMMARISED = (
        "The rows were reduced to summaries that were learnt from simulations. The result is the posterior "
        "given those, which may know less than the whole data do."
    )
    EXACT_IS_POSSIBLE = "This model can be fitted with no such loss, so use ABC here only to learn about it."
    SUMMARIES_UNSETTLED = "There were too few simulations to settle the summaries."
    TOO_FEW_TO_SUMMARISE = (
        "There were too few simulations to learn summaries from. Over so many rows, the closest ones are "
        "those with the least noise."
    )


def abc_draws(
    method: str, job: Job[Any], nearby: Closest, log_weights: Floats, failed_near: float = 0.0
) -> WeightedDraws:
    """The first of `nearby`, which counts all the run's simulations, are kept with these weights.

    `failed_near` is the share that failed near the run's end.
    """
    simulations, failures, kept = nearby.simulations, nearby.failures, nearby.first(log_weights.size)
    # Whatever ended this run, the next has more than it was allowed.
    budget = max(GROWTH * max(simulations, job.settings.expected_runs(job.posterior)), LEAST_NEXT_BUDGET)
    longer = NextStep(SamplerStep.RUN_ABC_SMC(), Action.RUN, "abc-smc", {"budget": int(budget)})
    particles = int(np.clip(GROWTH * log_weights.size, LEAST_NEXT_PARTICLES, MOST_NEXT_PARTICLES))
    larger = NextStep(longer.label, Action.RUN, "abc-smc", {**longer.settings, "particles": particles})
    findings = []
    if log_weights.size:
        text = SamplerText.ABC_APPROXIMATE(
            kept=log_weights.size, simulations=simulations, tolerance=kept.tolerance
        )
        findings += [Finding(text), *_on_tolerance(job, nearby, log_weights, longer)]
        findings += _on_summaries(job, nearby, longer) if job.settings.noise else []
    if not job.settings.noise:
        step = NextStep(SamplerStep.RUN_WITH_NOISE(), Action.RUN, method, {"noise": True})
        findings.append(Finding(SamplerText.ABC_WITHOUT_NOISE(), Grade.DOUBTFUL, next_step=step))
    if failures:
        near = failed_near > FAILURES_NEAR
        text = SamplerText.ABC_FAILURES(failures=failures, evaluations=simulations)
        findings.append(Finding(text, Grade.DOUBTFUL if near else Grade.GOOD, next_step=EDIT_MODEL))
    return WeightedDraws(
        method=method,
        evaluations=simulations,
        failures=failures,
        findings=tuple(findings),
        sets=kept.sets,
        log_weights=log_weights,
        log_likelihood=None,
        log_evidence=None,
        resample=job.settings.resample,
        seed=job.seed,
        is_by_simulation=True,
        more_draws=larger,
        lighter_tail=larger,
    )


def _on_tolerance(job: Job[Any], nearby: Closest, log_weights: Floats, longer: NextStep) -> list[Finding]:
    names, count = job.posterior.names, log_weights.size
    if moved := tuple(compress(names, _closest_differ(nearby.sets[:count], log_weights))):
        return [Finding(SamplerText.ABC_UNSETTLED(names=listed(moved)), Grade.DOUBTFUL, moved, longer)]
    if count < FEWEST_PSEUDO_OBSERVED or not job.settings.noise:
        return []
    scores, radii = pseudo_observed(nearby, count)
    error = 1 / np.sqrt(len(scores))
    is_off = abs(scores.mean(axis=0)) > max(OFF_CENTRE, CHANCE * error)
    is_off |= 1 - scores.std(axis=0) > max(TOO_WIDE, CHANCE * error / np.sqrt(2))
    # Exact matches leave nothing to the tolerance, and their scores differ only by chance.
    if nearby.distances[count - 1] > 0 and (off := tuple(compress(names, is_off))):
        return [Finding(AbcText.NOT_RECOVERED(names=listed(off)), Grade.DOUBTFUL, off, longer)]
    if nearby.distances[count - 1] > FAR_OUT * np.quantile(radii, 0.9):
        return [Finding(AbcText.UNLIKE_SIMULATIONS(), Grade.DOUBTFUL, next_step=EDIT_MODEL)]
    return [Finding(AbcText.RECOVERED(count=len(scores)))]


def pseudo_observed(nearby: Closest, count: int) -> tuple[Floats, Floats]:
    """Takes each of the `count` closest simulations as the data, as Prangle and others (2014) do.

    Returns the normal scores of its true values among its own closest simulations, which are standard normal
    if the tolerance does no harm; and its squared tolerance. The proposal serves as the prior.
    """
    stride = max(count // PSEUDO_OBSERVED, 1)
    sets, places = (each[: NEARBY * count : stride] for each in (nearby.sets, nearby.coordinates))
    count = min(count // stride, len(sets) - 1)
    sizes, scores, radii = (places**2).sum(axis=1), [], []
    for own in np.array_split(np.arange(count), -(-count // AT_ONCE)):
        distances = sizes[own, None] - 2 * places[own] @ places.T + sizes
        distances[np.arange(len(own)), own] = np.inf
        closest = np.argpartition(distances, count - 1, axis=1)[:, :count]
        ranks = (sets[closest] < sets[own, None]).sum(axis=1)
        scores.append(ndtri((ranks + 0.5) / (count + 1)))
        radii.append(np.take_along_axis(distances, closest[:, -1:], axis=1)[:, 0])
    return np.concatenate(scores), np.concatenate(radii)


def _closest_differ(sets: Floats, log_weights: Floats) -> Booleans:
    """For each parameter, whether the closest tenth of the draws give another answer than all of them."""
    tenth = max(log_weights.size // CLOSEST_SHARE, 1)
    weights = normalise(log_weights[:tenth])
    if (ess := weighted_ess(weights)) < FEWEST_CLOSEST:
        return np.zeros(sets.shape[1], bool)
    mean, covariance = moments(sets, normalise(log_weights))
    near_mean, near_covariance = moments(sets[:tenth], weights)
    sd, near_sd = np.sqrt(covariance.diagonal()), np.sqrt(near_covariance.diagonal())
    change = np.maximum(np.abs(near_mean - mean) / sd, np.abs(np.log(near_sd / sd)))
    return np.asarray(change > NO_CHANGE + STANDARD_ERRORS / np.sqrt(ess))


def _on_summaries(job: Job[Any], nearby: Closest, longer: NextStep) -> list[Finding]:
    """What summaries lose cannot be measured without the likelihood. Where there is one, it is to be used."""
    summaries = nearby.summaries
    if not summaries.stages:
        is_needed = needs_summaries(summaries.scale.size, len(job.posterior.names))
        return [Finding(AbcText.TOO_FEW_TO_SUMMARISE(), Grade.DOUBTFUL, next_step=longer)] * is_needed
    findings = [Finding(AbcText.SUMMARISED())]
    if job.posterior.traits.has_likelihood or job.posterior.traits.has_filter:
        findings.append(Finding(AbcText.EXACT_IS_POSSIBLE(), Grade.DOUBTFUL, next_step=RUN_AUTO))
    elif summaries.last_gain > STILL_LEARNING or summaries.error > BLURRED:
        findings.append(Finding(AbcText.SUMMARIES_UNSETTLED(), Grade.DOUBTFUL, next_step=longer))
    return findings
