"""Whether weighted draws or chains are precise enough to be trusted."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from engine.analysis.diagnostics.mixing import FEWEST_DRAWS, Mixing, mixing
from engine.analysis.diagnostics.pareto import PARETO_LIMIT, pareto_k
from engine.analysis.diagnostics.weights import has_weight, normalise, quantile_ess, weighted_ess
from engine.analysis.outcomes import Chains, WeightedDraws
from engine.analysis.verdict.draw_messages import DrawStep, DrawText
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep, Verdict
from engine.analysis.verdict.next_steps import RUN_AUTO, RUN_NUTS, SHOW_DIAGNOSTICS, listed, run_longer
from engine.arrays import Booleans, Floats

# Vehtari and others (2021): R-hat below 1.01, and 100 effective draws for each of four chains.
RHAT_LIMIT = 1.01
LEAST_ESS = 400
ESS_PER_CHAIN = 100
HOPELESS_RHAT, HOPELESS_ESS = 1.5, 20
"""Beyond these a run has failed, and is not merely doubtful."""
LIGHT_WEIGHT = 5
"""If no draw counts for more effective draws than this, the shape of the weights' tail does not matter."""
NECK_MASS, QUANTILE_ERROR = 10, 0.2
"""A neck that the chains cannot enter holds up to about so many times the share of trajectories that diverge.
That matters once it is the size of a 5% quantile's error, which is the second over the root of the ESS."""


def _named(names: Sequence[str], chosen: Booleans) -> tuple[str, ...]:
    return tuple(compress(names, chosen))


class Precision(NamedTuple):
    findings: list[Finding]
    ess: float
    """That of the weights, or the least of the parameters' in chains."""
    columns: dict[str, Floats]
    """For the summary: each quantity's `ess` and, from chains, its `rhat`."""
    figures: dict[str, float]


def precision_of(outcome: WeightedDraws | Chains, names: Sequence[str], values: Floats) -> Precision:
    """`values` have a row for each of `outcome.weighted_sets()`: its parameters, and any other quantities."""
    if isinstance(outcome, Chains):
        mixed = mixing(values.reshape(*outcome.draws.shape[:2], -1))
        own = Mixing(*(column[: len(names)] for column in mixed))
        figures = {
            "rhat": own.rhat.max(),
            "ess_tail": own.tail.min(),
            "acceptance": outcome.acceptance.mean(),
            "divergences": np.nan if outcome.divergent is None else outcome.divergent.sum(),
            "thin": outcome.thin,
        }
        columns = {"ess": mixed.bulk, "rhat": mixed.rhat}
        return Precision(_chain_findings(outcome, names, own), float(own.bulk.min()), columns, figures)
    weights = normalise(outcome.log_weights)
    held, k = weights[has_weight(weights)], pareto_k(weights)
    sizes = np.array([quantile_ess(column, held) for column in values.T])
    findings = _weight_findings(outcome, names, weights, sizes[: len(names)], k)
    figures = {"pareto_k": k, "largest_weight": held.max()}
    return Precision(findings, weighted_ess(held), {"ess": sizes}, figures)


def grade_and_ess(outcome: WeightedDraws | Chains, names: Sequence[str]) -> tuple[Grade, float]:
    """What the verdict would say of the computation, without its summaries and checks of the model."""
    if not len(sets := outcome.weighted_sets()[0]):
        return Grade.FAILED, 0.0
    findings, ess, *_ = precision_of(outcome, names, sets)
    return Verdict((*outcome.findings, *findings)).grade, float(np.nan_to_num(ess))


def has_heavy_tail(weights: Floats, k: float, light: float = LIGHT_WEIGHT) -> bool:
    """Whether Pareto k is high and some weight is large. It can be high for small ones, which do no harm."""
    return k > PARETO_LIMIT and float(weights.max()) * weighted_ess(weights) > light


def _weight_findings(
    outcome: WeightedDraws, names: Sequence[str], weights: Floats, sizes: Floats, k: float
) -> list[Finding]:
    """Whether the weights are even enough. `sizes` holds the ESS of each parameter's quantiles."""
    ess, draws, step = weighted_ess(weights), weights.size, outcome.more_draws
    if ess < LEAST_ESS:
        few = DrawText.FEW_EFFECTIVE(draws=draws, ess=ess, largest=weights.max(), needed=LEAST_ESS)
        return [Finding(few, Grade.FAILED if ess < HOPELESS_ESS else Grade.DOUBTFUL, next_step=step)]
    findings = []
    if thin := _named(names, sizes < LEAST_ESS):
        text = DrawText.THIN_TAILS(names=listed(thin), ess=sizes.min(), needed=LEAST_ESS)
        findings.append(Finding(text, Grade.DOUBTFUL, thin, step))
    if has_heavy_tail(weights, k):
        findings.append(Finding(DrawText.HEAVY_WEIGHTS(k=k), Grade.DOUBTFUL, next_step=outcome.lighter_tail))
    return findings or [Finding(DrawText.ENOUGH_WEIGHTED(draws=draws, ess=ess))]


def needed_ess(chains: int) -> int:
    return max(LEAST_ESS, ESS_PER_CHAIN * chains)


def _chain_findings(outcome: Chains, names: Sequence[str], mixed: Mixing) -> list[Finding]:
    chains, draws, _ = outcome.draws.shape
    longer = run_longer(outcome.method, draws=max(4 * draws * outcome.thin, 1000))
    if draws < FEWEST_DRAWS:
        return [Finding(DrawText.FEW_ITERATIONS(draws=draws), Grade.FAILED, next_step=longer)]
    if stuck := _named(names, (np.ptp(outcome.draws, axis=1) == 0).any(axis=0) | np.isnan(mixed.bulk)):
        return [Finding(DrawText.CHAINS_STUCK(names=listed(stuck)), Grade.FAILED, stuck, RUN_AUTO)]
    findings = []
    worst, sizes = float(mixed.rhat.max()), np.fmin(mixed.bulk, mixed.tail)
    if chains == 1:
        four = NextStep(DrawStep.RUN_FOUR_CHAINS(), Action.RUN, outcome.method, {"chains": 4})
        findings.append(Finding(DrawText.ONE_CHAIN(), Grade.DOUBTFUL, next_step=four))
    elif apart := _named(names, ~(mixed.rhat < RHAT_LIMIT)):
        text = DrawText.CHAINS_DISAGREE(names=listed(apart), rhat=worst, limit=RHAT_LIMIT)
        grade, step = (Grade.DOUBTFUL, longer) if worst < HOPELESS_RHAT else (Grade.FAILED, SHOW_DIAGNOSTICS)
        findings.append(Finding(text, grade, apart, step))
    if short := _named(names, sizes < needed_ess(chains)):
        text = DrawText.CHAINS_SHORT(names=listed(short), ess=sizes.min(), needed=needed_ess(chains))
        findings.append(Finding(text, Grade.DOUBTFUL, short, longer))
    if slow := _named(names, sizes * outcome.slowest < chains * draws * outcome.thin):
        findings.append(Finding(DrawText.CHAINS_CRAWL(names=listed(slow)), Grade.DOUBTFUL, slow, RUN_NUTS))
    findings = findings or [Finding(DrawText.CHAINS_AGREE(rhat=worst, ess=mixed.bulk.min()))]
    return findings + _divergence_findings(outcome, float(sizes.min()))


def _divergence_findings(outcome: Chains, ess: float) -> list[Finding]:
    if outcome.divergent is None or not outcome.divergent.any():
        return []
    count, draws = int(outcome.divergent.sum()), outcome.divergent.size * outcome.thin
    if NECK_MASS * count / draws < QUANTILE_ERROR / np.sqrt(ess):
        return [Finding(DrawText.FEW_DIVERGENCES(count=count, draws=draws))]
    smaller = NextStep(DrawStep.SMALLER_STEPS(), Action.RUN, outcome.method, {"acceptance": 0.97})
    return [Finding(DrawText.DIVERGENCES(count=count, draws=draws), Grade.DOUBTFUL, next_step=smaller)]
