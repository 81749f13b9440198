"""Parameter sets that stand for a result, whichever kind of method made it."""

from collections.abc import Callable

import numpy as np

from engine.analysis.optimum.confidence_region import Region
from engine.analysis.optimum.surface import NUMBERS_AT_ONCE, objective_values
from engine.analysis.result import Result
from engine.analysis.verdict.optimum_messages import FitText
from engine.arrays import Floats, evenly_spaced
from engine.messages import InputError
from engine.model.model import Model

INDEX_COLUMNS = 3
NUMBERS_KEPT, FEWEST_SETS = 20_000_000, 40
"""Sets times rows, about 160 MB; and the least that still gives a 95% band."""
CANDIDATES = 500
"""The draws among which the best is sought, each at the cost of a model run."""


def posterior_sets(result: Result) -> Floats:
    """The parameters in the posterior table."""
    if result.posterior is None:
        raise InputError(FitText.NO_DRAWS())
    columns = result.posterior.iloc[:, INDEX_COLUMNS : INDEX_COLUMNS + result.estimate.size]
    return np.ascontiguousarray(columns.to_numpy(dtype=float))


def fitted_sets(result: Result, most: int) -> Floats:
    """Evenly spaced posterior draws, or the optimum alone."""
    if not np.isfinite(result.estimate).all():
        raise InputError(FitText.NO_ESTIMATE())
    if result.posterior is None:
        return result.estimate[None]
    return evenly_spaced(posterior_sets(result), most)


def predicting_sets(model: Model, result: Result, most: int) -> Floats:
    """As `fitted_sets`, but a stochastic model's optimum is repeated, since one course shows only chance."""
    sets = fitted_sets(result, most)
    return np.repeat(sets, most, axis=0) if model.is_stochastic and len(sets) == 1 else sets


def best_set(model: Model, result: Result, with_prior: bool) -> Floats:
    """The optimum, or one of the highest draws. A posterior mean may lie between modes."""
    sets = fitted_sets(result, CANDIDATES)
    return np.array(sets[objective_values(model, sets, with_prior).argmax()])


def uncertain_sets(model: Model, result: Result, n: int, rng: np.random.Generator) -> Floats:
    """Up to n posterior draws. For an optimum, draws whose middle 95% are its intervals."""
    if result.posterior is not None:
        sets = posterior_sets(result)
        return sets[rng.choice(len(sets), n, replace=n > len(sets))]
    with np.errstate(all="ignore"):
        region = Region.of(model, result)
        if np.isnan(region.root).any():
            raise InputError(FitText.NO_UNCERTAINTY())
        sets = region.sets(rng.standard_normal((n, region.directions.shape[1])))
    if model.has_likelihood and model.shape.has_edges and not model.simulator:
        values = np.concatenate([objective_values(model, chunk) for chunk in chunks_of(model, sets)])
        sets = sets[values > -np.inf]
    return sets[model.log_prior(sets) > -np.inf]


def affordable(model: Model, wanted: int = 1000) -> int:
    """How many sets to take when every row is kept for each."""
    return min(wanted, max(NUMBERS_KEPT // max(model.row_count, 1), FEWEST_SETS))


def chunks_of(model: Model, sets: Floats, rows: int | None = None) -> list[Floats]:
    """The sets in chunks small enough to evaluate for so many rows, or all. A simulator's stay in one."""
    if model.simulator:
        return [sets]
    count = 1 + len(sets) * (rows or model.row_count) // NUMBERS_AT_ONCE
    return np.array_split(sets, min(count, len(sets) or 1))


def in_chunks(model: Model, evaluate: Callable[[Floats], list[Floats]], sets: Floats) -> list[Floats]:
    """What `evaluate(sets)` gives, (sets, rows) for each target, in little more memory than that takes."""
    wholes, done = [np.empty((len(sets), len(target.observed))) for target in model.targets], 0
    for chunk in chunks_of(model, sets):
        for whole, part in zip(wholes, evaluate(chunk), strict=True):
            whole[done : done + len(chunk)] = part
        done += len(chunk)
    return wholes
