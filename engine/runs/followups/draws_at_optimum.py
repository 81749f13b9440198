"""Posterior draws for a decision or a forecast on an optimiser's run, which itself has only an estimate."""

from collections.abc import Generator
from dataclasses import replace
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np

from engine.analysis.decision.draws import SIMULATOR_DRAWS, USUAL_DRAWS, Calibrated, DrawSource, PosteriorRows
from engine.analysis.decision.messages import Deciding
from engine.analysis.decision.sources import changed_prior
from engine.analysis.diagnostics.weights import resample
from engine.analysis.optimum.importance_draws import draws_around, with_every_scale
from engine.analysis.optimum.maximum_check import MaximumCheck
from engine.analysis.optimum.standard_errors import covariance_at, root_at
from engine.analysis.outcomes import Optimum
from engine.analysis.sets import posterior_sets
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.editing.entries import put
from engine.messages import InputError
from engine.methods.auto import USUAL_ESS, sampler_for
from engine.methods.messages import SamplerText
from engine.model.model import Model
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, edited

MANY_ROWS = 20_000
"""From here on a likelihood is dear, and near enough to normal for importance sampling to be tried first."""
RIVAL_DEPTH = 12
"""An optimum this far below the best in log-likelihood has a weight of under 1 in 100,000."""
WIDE_BOUND = 1000
"""In standard errors. Out to there, a plateau gets 1 in 10,000 draws if it is about 15 below the peak."""
_CLEAR_OF_BOUND = 0.1
_SMALL_MODEL = 10_000
"""Rows times parameters, up to which a model with no dynamics is given an effective draw for each draw."""
_LEAST_ESS = 200
"""Fewer could not show whether the weights are even."""

_drawn: WeakKeyDictionary[Model, dict[object, PosteriorRows]] = WeakKeyDictionary()
"""By the run's model, since the Decide page asks again after every edit."""


def posterior_rows(
    run: Run, calibrated: Calibrated, seed: int, count: int | None
) -> Generator[None, None, PosteriorRows]:
    """The run's own draws or, after an optimiser, new ones."""
    if not np.isfinite(run.result.estimate).all():
        raise InputError(Deciding.NO_ESTIMATE())
    if run.result.posterior is not None:
        return PosteriorRows(run.model.names, posterior_sets(run.result), DrawSource.POSTERIOR)
    if not calibrated.varying:
        return PosteriorRows(run.model.names, run.result.estimate[None], DrawSource.POSTERIOR)
    return (yield from drawing_posterior(run, calibrated, seed, count))


def drawing_posterior(
    run: Run, calibrated: Calibrated, seed: int, count: int | None
) -> Generator[None, None, PosteriorRows]:
    """Draws under the project's present priors, so that the decision is the one that a sampler would give."""
    is_own = changed_prior(run.model, calibrated.model, calibrated.names) is None
    model = run.model if is_own else calibrated.model
    wanted = max(count or SIMULATOR_DRAWS, _LEAST_ESS) if model.simulator else USUAL_ESS
    key = model.project.fingerprint, run.result.estimate.tobytes(), seed, wanted
    kept = _drawn.setdefault(run.model, {})
    if key not in kept:
        is_dear = model.simulator or model.row_count > MANY_ROWS
        found = _by_importance(run, model, wanted, seed) if is_dear else None
        if found is None or (found.findings and not model.simulator):
            sampled = _to_sample(run, model, calibrated.names)
            found = yield from _by_sampler(run, sampled, seed)
            if any(each.message.code == SamplerText.IMPROPER.code for each in found.findings):
                found = (yield from _within_wide_bounds(run, sampled, seed)) or found
        kept[key] = found
    return kept[key]


def _by_importance(run: Run, model: Model, wanted: int, seed: int) -> PosteriorRows | None:
    """Draws by importance sampling around the optima; None if the parameters are not those of the run."""
    optimum, rng = run.outcome, np.random.default_rng(seed)
    assert isinstance(optimum, Optimum)
    if model.names != run.model.names:
        return None
    rivals = [each.theta for each in optimum.others if each.value > optimum.path[-1].value - RIVAL_DEPTH]
    optima = [run.result.estimate, *rivals]
    sets, weights, is_even = draws_around(model, optima, _covariance(run), wanted, rng)
    if not weights.any():
        raise InputError(Deciding.NOT_SAMPLED())
    doubts = () if is_even else (Finding(Deciding.NOT_SAMPLED(), Grade.DOUBTFUL),)
    rows = sets[resample(weights, USUAL_DRAWS, rng)]
    return PosteriorRows(model.names, rows, DrawSource.AFTER_OPTIMISER, doubts)


def _by_sampler(run: Run, model: Model, seed: int) -> Generator[None, None, PosteriorRows]:
    is_small = not (model.states or model.simulator) and model.row_count * len(model.names) <= _SMALL_MODEL
    settings = {} if model.simulator else {"ess": USUAL_DRAWS if is_small else USUAL_ESS}
    runner = Runner(model, Request(sampler_for(model).name, settings, seed, run.request.workers))
    result = (yield from runner.completing()).result
    if result.posterior is None or not np.isfinite(rows := posterior_sets(result)).all():
        raise InputError(Deciding.NOT_SAMPLED())
    reasons = [
        replace(each, next_step=None) for each in result.verdict.findings if each.grade is not Grade.GOOD
    ]
    doubts = (Finding(Deciding.NOT_SAMPLED(), Grade.DOUBTFUL), *reasons) if reasons else ()
    return PosteriorRows(model.names, rows, DrawSource.AFTER_OPTIMISER, doubts)


def _within_wide_bounds(run: Run, model: Model, seed: int) -> Generator[None, None, PosteriorRows | None]:
    """Draws within wide bounds, for a likelihood that levels off far below its peak, as most rates' do.

    Its integral is infinite, but all wide bounds give the same draws. None if the draws come near them.
    """
    own = [run.model.names.index(name) for name in model.names if name in run.model.names]
    if len(own) < len(model.names):
        return None
    with np.errstate(all="ignore"):
        errors = np.sqrt(with_every_scale(run.model, run.result.estimate, _covariance(run)).diagonal())[own]
    centre, reach, spec = run.result.estimate[own], WIDE_BOUND * errors, model.project.spec
    is_open = np.array([not each.has_prior for each in model.parameters])
    for name in {each.entry for each in compress(model.parameters, is_open)}:
        mine = np.array([each.entry == name for each in model.parameters])
        lower = np.maximum(centre - reach, model.lower)[mine].min()
        upper = np.minimum(centre + reach, model.upper)[mine].max()
        spec = put(spec, ("parameters", name, "prior"), f"uniform({lower}, {upper})")
    try:
        found = yield from _by_sampler(run, Model(model.project.with_spec(spec)), seed)
    except InputError:
        return None
    if found.findings or (np.abs(found.rows - centre) > _CLEAR_OF_BOUND * reach)[:, is_open].any():
        return None
    names = listed(tuple(compress(model.names, is_open)))
    return replace(found, findings=(Finding(Deciding.WIDE_BOUNDS(names=names, errors=WIDE_BOUND)),))


def _covariance(run: Run) -> Floats:
    """The estimate's covariance, with NaN for a parameter that has no standard error."""
    assert isinstance(run.outcome, Optimum)
    with np.errstate(all="ignore"):
        if run.result.covariance is not None:
            return run.result.covariance
        check = MaximumCheck(run.model, run.outcome)
        return covariance_at(check, root_at(check)[0])


def _to_sample(run: Run, model: Model, informed: list[str]) -> Model:
    """The model, started at the estimate, with what no target informs held still.

    A flat prior between two bounds is written out, which lets `auto` draw from it.
    """
    spec = model.project.spec
    parameters, constants = dict(spec.parameters), dict(spec.constants)
    estimate = dict(zip(run.model.names, run.result.estimate.tolist(), strict=True))
    constrained = set().union(*map(model.parameters_behind, spec.constraints))
    for at, (each, start) in enumerate(zip(model.parameters, model.start().tolist(), strict=True)):
        entry, update = spec.parameters[each.entry], {}
        is_single = not (entry.by or entry.names)
        if is_single and each.name not in informed and at not in constrained:
            constants[each.name] = repr(start)
            del parameters[each.name]
            continue
        if is_single and each.lower < estimate.get(each.name, np.nan) < each.upper:
            update["start"] = repr(estimate[each.name])
        if not each.has_prior and np.isfinite(each.upper - each.lower):
            update["prior"] = f"uniform({each.lower!r}, {each.upper!r})"
        parameters[each.entry] = entry.model_copy(update=update)
    return edited(model, parameters=parameters, constants=constants)
