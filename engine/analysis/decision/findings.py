"""What the outcomes of a decision's draws say about how far it can be trusted."""

import re
from collections.abc import Iterator

import numpy as np

from engine.analysis.decision.appraisal import EFFECT, Appraisal, has_result, usable
from engine.analysis.decision.deterministic.messages import Basing
from engine.analysis.decision.messages import Deciding
from engine.analysis.decision.sources import meets
from engine.analysis.diagnostics.pareto import PARETO_LIMIT, pareto_k
from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.survival.crossing import crossings
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.arrays import Booleans, Floats
from engine.messages import InputError, Message, Place
from engine.model.decision.payoffs import has_economics, missing_for_economics
from engine.model.decision.placeholders import placeholders
from engine.model.decision.strategies import Decision
from engine.model.model import Model
from engine.model.time_units import PER_YEAR, Timing, unit_words

NEGLIGIBLE_FAILURES = 0.001
"""Leaving out a larger share of the draws may bias a mean."""
STEADY_MEAN = 0.02
"""A mean whose Monte Carlo error is below this share of it needs no look at its tail."""
OFF_CENTRE = 0.5
"""Standard deviations from the mean, beyond which a value outside the quartiles is remarked on."""
ENOUGH_DRAWS = 100
"""With fewer, the quartiles are too rough to judge a value by."""
SAME_RESULT = 1e-9
"""Outcomes that differ by less than this share differ only by rounding."""


def findings_on(model: Model, decision: Decision, sets: Floats, values: Floats) -> Iterator[Finding]:
    """The findings on `values`, which are (draws, strategies, outcomes), failed draws included."""
    worked = values[usable(decision, values)]
    yield from _idle_strategies(decision, worked)
    yield from _unsteady_means(decision, worked)
    yield from crossings(decision, sets)
    if has_economics(decision.entry) and (missing := missing_for_economics(decision.entry)):
        yield Finding(Deciding.NO_NET_BENEFIT(names=", ".join(missing)))
    if decision.assumes_years:
        yield _years_assumed(model)
    if decision.entry.counterfactual:
        yield Finding(Deciding.COUNTERFACTUAL())
    yield from _failures(decision, sets, values)


def on_base_case(appraisal: Appraisal) -> Iterator[Finding]:
    """Whether the base case has a result, and leads to the same choice as the draws."""
    base, model = appraisal.base_case, appraisal.model
    if not (appraisal.decision.is_economic and appraisal.is_probabilistic):
        return
    if not usable(base.decision, base.values[None]).all():
        strategy, reason = _first_failure(base.decision, base.theta[None], base.values[None])
        yield Finding(Basing.FAILED(strategy=strategy, reason=reason), Grade.DOUBTFUL)
    elif not meets(model, model.project.spec.constraints, base.theta[None]).all():
        yield Finding(Basing.BREAKS_CONSTRAINT())
    elif (best := int(appraisal.benefit(base.values - base.values[0]).argmax())) != appraisal.best:
        yield Finding(Basing.OTHER_BEST(strategy=base.names[best]))


def on_inputs(appraisal: Appraisal) -> Iterator[Finding]:
    """Whether the distributions that are drawn from say what the user knows."""
    base, spec = appraisal.base_case, appraisal.model.project.spec
    drawn = dict(zip(base.model.names, appraisal.sets.T, strict=True))
    varied = {name: each for name, each in drawn.items() if np.ptp(each)}
    if names := [name for name in placeholders(spec) if name in varied and name not in base.calibrated]:
        yield Finding(Basing.PLACEHOLDERS(names=", ".join(names)), Grade.DOUBTFUL)
    for name, entry in base.decision.entry.inputs.items():
        if entry.value and name in varied and len(draws := varied[name]) >= ENOUGH_DRAWS:
            value, mean = base.inputs[name].value, float(draws.mean())
            tail = min((draws <= value).mean(), (draws >= value).mean())
            if tail < 0.25 and abs(value - mean) > OFF_CENTRE * draws.std():
                grade = Grade.DOUBTFUL if tail < 0.025 else Grade.GOOD
                yield Finding(Basing.OFF_CENTRE(name=name, value=value, mean=mean), grade)


def _years_assumed(model: Model) -> Finding:
    """Says that time is taken to be in years: a doubt if a column is called `day` or `os_months`, say."""
    headers = [each.observed_label if is_lifetime(each) else each.x_label for each in model.targets]
    for header in headers:
        words = {word.removesuffix("s") for word in re.findall("[a-z]+", header.casefold())}
        if unit := next((unit for unit in PER_YEAR if unit in words and unit != "year"), None):
            step = NextStep(Timing.USE_UNIT(unit=unit_words(unit)), Action.SET, settings={"time_unit": unit})
            return Finding(Deciding.NOT_LIKE_YEARS(column=header, unit=unit), Grade.DOUBTFUL, next_step=step)
    return Finding(Deciding.YEARS_ASSUMED())


def unchanged(values: Floats, strategy: int) -> Booleans:
    """For each outcome, whether a strategy gives the comparator's amount in every draw."""
    return np.asarray(np.isclose(values[:, strategy], values[:, 0], SAME_RESULT, 0, True).all(axis=0))


def _idle_strategies(decision: Decision, values: Floats) -> Iterator[Finding]:
    """Doubts about strategies that change nothing, which was most likely not meant."""
    comparator = decision.strategies[0].name
    for at, strategy in enumerate(decision.strategies):
        kept, said = unchanged(values, at), decision.unused[name := strategy.name]
        only_cost = decision.is_economic and kept[EFFECT:].all() and name in decision.change_dynamics
        if not said and name != comparator:
            if kept.all():
                said = [Deciding.CHANGES_NOTHING(strategy=name, comparator=comparator)]
            elif only_cost and np.ptp(values[:, 0, EFFECT]):
                said = [Deciding.CHANGES_ONLY_COST(strategy=name, comparator=comparator)]
        yield from (Finding(each, Grade.DOUBTFUL) for each in said)


def require_some(decision: Decision, sets: Floats, values: Floats) -> None:
    if not usable(decision, values).any():
        strategy, reason = _first_failure(decision, sets, values)
        message = Deciding.ALL_FAILED(strategy=strategy, reason=reason)
        raise InputError(message, Place(("decision", "strategies", strategy)))


def _failures(decision: Decision, sets: Floats, values: Floats) -> Iterator[Finding]:
    worked, draws = usable(decision, values), len(values)
    if failures := int((~worked).sum()):
        _, reason = _first_failure(decision, sets, values)
        message = Deciding.FAILED_DRAWS(failures=failures, draws=draws, reason=reason)
        yield Finding(message, Grade.DOUBTFUL if failures > NEGLIGIBLE_FAILURES * draws else Grade.GOOD)
    gaps = ~np.isfinite(values[worked])
    for name, missing in zip(decision.outcome_names, gaps.transpose(2, 0, 1), strict=True):
        if count := int(missing.any(axis=1).sum()):
            # An outcome that a strategy never has is left empty, and biases no mean.
            is_biased = ((missing.mean(axis=0) > NEGLIGIBLE_FAILURES) & ~missing.all(axis=0)).any()
            message = Deciding.FAILED_OUTCOME(name=name, failures=count, draws=draws)
            yield Finding(message, Grade.DOUBTFUL if is_biased else Grade.GOOD)


def _unsteady_means(decision: Decision, values: Floats) -> Iterator[Finding]:
    """The first headline amount whose mean rests on a few extreme draws, and may not exist."""
    names = decision.outcome_names[: EFFECT + 1 if decision.is_economic else None]
    for at, part in np.ndindex(len(decision.strategies), len(names)):
        each = values[:, at, part]
        with np.errstate(all="ignore"):
            is_imprecise = each.std() > STEADY_MEAN * np.sqrt(len(each)) * abs(each.mean())
        if is_imprecise and pareto_k(np.abs(each - np.median(each))) > PARETO_LIMIT:
            known = {"cost": Deciding.UNSTEADY_COST, "effect": Deciding.UNSTEADY_EFFECT}
            sentence = known.get(names[part], Deciding.UNSTEADY_OUTCOME)
            yield Finding(sentence(strategy=decision.strategies[at].name, name=names[part]), Grade.DOUBTFUL)
            return


def _first_failure(decision: Decision, sets: Floats, values: Floats) -> tuple[str, Message]:
    draw, position = np.argwhere(~has_result(decision, values))[0]
    strategy = decision.strategies[position]
    cause = strategy.explain(sets[draw])
    return strategy.name, cause.message if cause else Deciding.NOT_A_NUMBER()
