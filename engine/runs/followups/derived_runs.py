"""New runs made from a finished one: under another prior, thinned, longer, or without some targets."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import cast

import numpy as np
import pandas as pd

from engine.analysis.analyse import analyse
from engine.analysis.diagnostics.weights import log_sum_exp, normalise, systematic
from engine.analysis.optimum.surface import objective_values
from engine.analysis.outcomes import Chains, WeightedDraws
from engine.analysis.sets import best_set, fitted_sets
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep, Verdict
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.messages import InputError, Message, suggest
from engine.methods.auto import AUTO, USUAL_BUDGET, Attempts
from engine.methods.importance.rounds import PROMISING_STARTS
from engine.methods.modes.checks import search_findings, weighted_mode_findings
from engine.methods.modes.search import ModeSearch
from engine.methods.pausing import run_to_end
from engine.methods.walks.fitting import search_standardised, standardised
from engine.model.model import Model
from engine.posterior.unconstrained import unconstrain
from engine.runs.messages import After, Storing
from engine.runs.method_text.calibration import chains_text, history_text
from engine.runs.method_text.messages import Paper
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, edited, fit, method_named, settings_of

FIXED_ONCE_BEGUN = ("objective", "initial", "safeguard", "chains", "warmup", "step", "noise")
"""Settings that the state so far depends on."""
MISSED_SHARE = 1e-3
"""Of the posterior. So little, far out in a tail, can still change an sd by a tenth."""
PROBES, PROBING_EFFORT = 20_000, 2e7
"""The most draws of the new prior that look for missed mass, and the work that they may cost."""
FAVOURED = 20
"""A mode too light for a run to have seen, at 0.1%, needs its prior raised so many times to matter."""
FAVOURED_SHARE, FAVOURED_DRAWS = 0.01, 2000
"""Such a region is heeded if it holds this share of so many draws of the new prior."""


def reweight(run: Run, priors: Mapping[str, str]) -> Run:
    """The run as it would be under other priors, keyed by their entries under `[parameters]`.

    Weights cannot give mass to a mode that has no draws. If these priors open one, the model is refitted.
    """
    draws = _as_weighted(run)
    model = with_priors(run.model, priors)
    _require_no_wider(run.model, model)
    held = np.isfinite(draws.log_weights)
    log_weights = np.full(held.size, -np.inf)
    ratio = model.log_prior(draws.sets[held]) - run.model.log_prior(draws.sets[held])
    log_weights[held] = draws.log_weights[held] + np.where(np.isfinite(ratio), ratio, -np.inf)
    if not np.isfinite(log_weights).any():
        raise InputError(After.NO_OVERLAP())
    gain = float(log_sum_exp(log_weights) - log_sum_exp(draws.log_weights[held]))
    findings = [Finding(After.REWEIGHTED(names=listed(list(priors))))]
    if run.result.verdict.grade is not Grade.GOOD:
        findings.append(Finding(After.SOURCE_NOT_GOOD(), run.result.verdict.grade))
    modes, beyond = draws.modes, 0.0
    if model.has_likelihood and not model.simulator:
        weights, rng = normalise(log_weights), np.random.default_rng(run.request.seed)
        sets, weights = draws.sets[weights > 0], weights[weights > 0]
        with np.errstate(all="ignore"):
            starts = sets[systematic(weights, PROMISING_STARTS)]
            axes, mode_search = run_to_end(search_standardised(model, rng, USUAL_BUDGET, starts))
            space = standardised(model, axes)
            opened, modes = weighted_mode_findings(space, mode_search, unconstrain(space, sets), weights)
            beyond = _mass_beyond(run.model, model, mode_search, ratio, rng)
        opened += search_findings(mode_search)
        if any(found.grade is Grade.DOUBTFUL for found in opened):
            return _fitted_again(run, model, list(priors))
        findings += opened
    elif _favours_elsewhere(run.model, model, gain, run.request.seed):
        findings.append(Finding(After.MODES_UNCHECKED(), Grade.DOUBTFUL))
    outcome = replace(
        draws,
        modes=modes,
        log_weights=log_weights,
        log_evidence=None if draws.log_evidence is None else draws.log_evidence + gain,
        findings=tuple(findings),
        history=(*draws.history, *_changes_of_prior(run.model, priors)),
    )
    result = analyse(model, outcome)
    before, after = run.result.verdict.grade, result.verdict.grade
    has_thin_mode = modes > draws.modes and (before, after) == (Grade.GOOD, Grade.DOUBTFUL)
    if has_thin_mode or (beyond > MISSED_SHARE and after is Grade.GOOD):
        return _fitted_again(run, model, list(priors))
    # Reweighted draws cannot be added to, so what would have been a longer run is a new one.
    again = NextStep(After.RUN_AGAIN(), Action.RUN, run.request.method)
    findings = [
        replace(found, next_step=again) if found.grade is not Grade.GOOD else found
        for found in result.verdict.findings
    ]
    result = replace(result, verdict=Verdict(tuple(findings)))
    return replace(
        run,
        model=model,
        request=replace(run.request, earlier=None),
        state=None,
        outcome=outcome,
        result=result,
    )


def _changes_of_prior(old: Model, priors: Mapping[str, str]) -> list[Message]:
    entries = old.project.spec.parameters
    return [
        Paper.REWEIGHTED(name=name, old=entries[name].prior or Paper.FLAT(), new=new)
        for name, new in priors.items()
    ]


def _mass_beyond(
    old: Model, new: Model, mode_search: ModeSearch, ratios: Floats, rng: np.random.Generator
) -> float:
    """Roughly, the new posterior's share where the prior was raised more than at any of the draws.

    Draws of the new prior look for it, since a tail or a plateau has no mode for the search to find.
    """
    if not (mode_search.modes and all(parameter.has_prior for parameter in new.parameters)):
        return 0.0
    sets = new.draw_prior(rng, int(np.clip(PROBING_EFFORT / new.traits.effort, 50, PROBES)))
    unseen = sets[new.log_prior(sets) - old.log_prior(sets) > np.nanmax(ratios)]
    masses = np.array([mode.log_mass for mode in mode_search.modes]) + sets.shape[1] / 2 * np.log(2 * np.pi)
    return float(np.exp(log_sum_exp(objective_values(new, unseen)) - log_sum_exp(masses)) / len(sets))


def _favours_elsewhere(old: Model, new: Model, gain: float, seed: int) -> bool:
    """Whether the new prior raises some region far more than it does the draws, whose mean gain is given."""
    sets = new.prior_quantile(np.random.default_rng(seed).random((FAVOURED_DRAWS, len(new.names))))
    sets = np.where(np.isnan(sets), new.start(), sets)
    with np.errstate(invalid="ignore"):
        is_favoured = new.log_prior(sets) - old.log_prior(sets) > gain + np.log(FAVOURED)
    return bool(is_favoured.mean() > FAVOURED_SHARE)


def _fitted_again(run: Run, model: Model, names: list[str]) -> Run:
    again = fit(model, replace(run.request, method=AUTO.name, settings={}, starts=None, earlier=None))
    return _opening_with(again, After.OPENED_MODE(names=listed(names)))


def _opening_with(run: Run, message: Message) -> Run:
    """The run with this as the first finding of its outcome and of its verdict."""
    outcome = replace(run.outcome, findings=(Finding(message), *run.outcome.findings))
    verdict = Verdict((Finding(message), *run.result.verdict.findings))
    return replace(run, outcome=outcome, result=replace(run.result, verdict=verdict))


def with_priors(model: Model, priors: Mapping[str, str]) -> Model:
    entries = dict(model.project.spec.parameters)
    for name, prior in priors.items():
        if name not in entries:
            raise InputError(After.NO_SUCH_PARAMETER(name=name, hint=suggest(name, entries)))
        # The old start and true value may lie outside the new prior.
        entries[name] = entries[name].model_copy(update={"prior": prior, "start": None, "truth": None})
    return edited(model, parameters=entries)


def _require_no_wider(old: Model, new: Model) -> None:
    for before, after in zip(old.parameters, new.parameters, strict=True):
        if after.lower < before.lower or after.upper > before.upper:
            old_range = {"old_lower": before.lower, "old_upper": before.upper}
            raise InputError(
                After.WIDER_PRIOR(name=after.name, lower=after.lower, upper=after.upper, **old_range)
            )


def _as_weighted(run: Run) -> WeightedDraws:
    """The run's draws with weights. Chains are thinned to their ESS, so that the weights' ESS is true."""
    outcome = run.outcome
    if isinstance(outcome, WeightedDraws):
        return outcome
    if not isinstance(outcome, Chains) or not outcome.draws.size:
        raise InputError(After.NEEDS_DRAWS(method=outcome.method))
    sets = fitted_sets(run.result, ceil(run.result.ess or 1))
    return WeightedDraws(
        method=outcome.method,
        evaluations=outcome.evaluations,
        failures=outcome.failures,
        settings=outcome.settings,
        figures={name: value for name, value in outcome.figures.items() if name != "log_evidence_error"},
        tolerance=outcome.tolerance,
        history=(*history_text(outcome), *chains_text(run), Paper.THINNED_TO_ESS()),
        sets=sets,
        log_weights=np.zeros(len(sets)),
        log_likelihood=None,
        log_evidence=None,
        resample=len(sets),
        seed=run.request.seed,
        modes=outcome.modes,
    )


def thin(run: Run, burn_in: int, every: int) -> Run:
    """Drops each chain's first `burn_in` draws, and keeps one in `every`. A finding gives the cost."""
    if not isinstance(run.outcome, Chains):
        raise InputError(After.NEEDS_CHAINS(method=run.outcome.method))
    length = run.outcome.draws.shape[1]
    if burn_in < 0 or every < 1 or len(range(burn_in, length, every)) < 4:
        raise InputError(After.BAD_THINNING(length=length))
    history = (*run.outcome.history, Paper.THINNED(burn_in=burn_in, every=every))
    outcome = replace(run.outcome.trimmed(burn_in, every), history=history)
    result = analyse(run.model, outcome)
    cost = After.THINNED(burn_in=burn_in, every=every, after=result.ess or 0, before=run.result.ess or 0)
    return _opening_with(replace(run, outcome=outcome, result=result), cost)


class _Extension(Runner):
    """A runner whose outcome records the run that it went on from."""

    def __init__(self, earlier: Run, request: Request, state: object) -> None:
        super().__init__(earlier.model, request, state)
        outcome, self._first_model = earlier.outcome, earlier.model
        latest = Paper.EXTENDED(runs=outcome.evaluations, algorithm=method_named(outcome.method).cited)
        # The state holds the chains as they were before any thinning.
        self._history = (*(each for each in outcome.history if each.code == latest.code), latest)

    def finish(self) -> Run:
        run = super().finish()
        began_again = run.model is not self._first_model
        return run if began_again else replace(run, outcome=replace(run.outcome, history=self._history))


def extend(run: Run, settings: Mapping[str, object], method: str | None = None) -> Runner:
    """A runner that goes on from where `run` ended, with some settings changed, such as more `draws`.

    An importance sampler can also go on from the draws of another, or of a search.
    """
    if run.state is None:
        raise InputError(Storing.NO_STATE())
    request, state = run.request, run.state
    if method and method != request.method:
        if request.method == AUTO.name:
            tried = Runner(run.model, request).planned
            state = cast(Attempts, state)[tried.index(run.outcome.method)].state
        if method != run.outcome.method and not method_named(method).reuses_draws:
            raise InputError(After.CANNOT_SWITCH(old=run.outcome.method, new=method))
        return _Extension(run, replace(request, method=method, settings=settings), state)
    merged = {**request.settings, **settings}
    before, after = (settings_of(method_named(request.method), given) for given in (request.settings, merged))
    for name in FIXED_ONCE_BEGUN:
        if getattr(before, name, None) != getattr(after, name, None):
            raise InputError(After.FIXED_SETTING(name=name))
    return _Extension(run, replace(request, settings=merged), state)


def without_targets(model: Model, names: Iterable[str]) -> Model:
    """The same model with those targets kept for validation only, to be fitted afresh."""
    positions = {target.name: target.index for target in model.targets}
    entries = list(model.project.spec.targets)
    for name in names:
        if name not in positions:
            raise InputError(After.NO_SUCH_TARGET(name=name, hint=suggest(name, positions)))
        entries[positions[name]] = entries[positions[name]].model_copy(update={"use": "validation"})
    return edited(model, targets=entries)


def has_peak(model: Model) -> bool:
    """Whether an optimiser can look for the posterior's mode, which a walk's unknown sd rules out."""
    return model.has_likelihood and not any(walk.behind_sd.size for walk in model.shape.walks)


def curvature_intervals(run: Run) -> pd.DataFrame:
    """Each credible interval beside the one that an optimiser gives at the posterior's mode.

    The curvature's columns are empty if the mode is on a bound, or is no proper peak.
    """
    if run.result.posterior is None:
        raise InputError(After.NEEDS_DRAWS(method=run.outcome.method))
    start = best_set(run.model, run.result, with_prior=True)[None] if run.model.has_likelihood else None
    peak = fit(run.model, Request("newton", {"objective": "posterior"}, starts=start)).result
    credible = run.result.summary[["name", "estimate", "sd", "lower", "upper"]]
    known = np.nan if peak.covariance is None else 1.0
    around = {f"curvature_{column}": known * peak.summary[column] for column in ("sd", "lower", "upper")}
    return credible.rename(columns={"estimate": "mean"}).assign(mode=peak.summary["estimate"], **around)
