"""The methods paragraph of a run, from what its outcome records and not from what was asked for."""

from collections.abc import Iterator, Mapping

import numpy as np

from engine import __version__
from engine.analysis.misfit.check import FALSE_ALARMS, is_time_to_event
from engine.analysis.misfit.residuals import MOST_ROWS, has_residuals
from engine.analysis.outcomes import Chains, Optimum, Outcome, WeightedDraws
from engine.analysis.verdict.findings import Fit, Grade
from engine.analysis.verdict.next_steps import listed
from engine.messages import Message
from engine.model.model import Model
from engine.runs.method_text.messages import Paper
from engine.runs.method_text.targets import likelihood_text
from engine.runs.run import Run
from engine.runs.runner import method_named, settings_of

ON_INTERVALS = ("observed", "expected", "scores", "observed_instead", "on_kink", "profiled", "cut_at_bound")
"""The codes of the findings that say where an optimum's standard errors and intervals came from."""
ON_ORIGIN = ("better_start", "opened_mode", "abc_approximate")
"""Those that say how the result was reached."""


def calibration_text(run: Run) -> list[Message]:
    outcome, grade = run.outcome, run.result.verdict.grade
    return [
        *_model_text(run.model),
        *_solver_text(run),
        *_algorithm_text(run),
        *_found(run, ON_ORIGIN),
        *history_text(outcome),
        *_precision_text(run),
        *[Paper.STOPPED()] * run.partial,
        *[Paper.NOT_GOOD(grade=grade.word)] * (grade is not Grade.GOOD),
        *_fit_text(run),
    ]


def history_text(outcome: Outcome) -> list[Message]:
    warmup = outcome.warmup if isinstance(outcome, Chains) else None
    return [*([Paper.WARM_UP(iterations=warmup)] if warmup else []), *outcome.history]


def chains_text(run: Run) -> list[Message]:
    """The sentences on the chains' length and mixing; none unless the run ended with chains."""
    outcome, result = run.outcome, run.result
    if not isinstance(outcome, Chains) or result.ess is None:
        return []
    chains, draws, _ = outcome.draws.shape
    rhat = dict(result.figures).get("rhat", np.nan)
    kept = Paper.CHAINS(draws=draws, chains=chains, rhat=rhat, ess=result.ess)
    return [
        *[Paper.ONE_IN(every=outcome.thin)] * (outcome.thin > 1),
        kept if chains > 1 else Paper.ONE_CHAIN(draws=draws, ess=result.ess),
    ]


def _model_text(model: Model) -> list[Message]:
    def counted(count: int, one: Paper, many: Paper) -> Message:
        return one() if count == 1 else many(count=count)

    dynamics, fitted = model.project.spec.dynamics, [each for each in model.targets if not each.validation]
    plain = Paper.SIMULATED if model.simulator else Paper.STATIC
    kind = Paper[dynamics.kind.upper()] if dynamics else plain
    if len(model.states) == 1:
        kind = Paper.ONE_EQUATION if kind is Paper.ODE else Paper.ONE_STATE
    sentence = Paper.MODEL(
        model=kind(states=len(model.states)),
        parameters=counted(len(model.names), Paper.ONE_PARAMETER, Paper.PARAMETERS),
        rows=counted(model.traits.rows, Paper.ONE_ROW, Paper.ROWS),
        targets=counted(len(fitted), Paper.ONE_TARGET, Paper.TARGETS),
        version=__version__,
    )
    left_out = sum(each.left_out for each in fitted)
    held_out = [each.name for each in model.targets if each.validation]
    return [
        sentence,
        *_walks_text(model),
        *likelihood_text(fitted),
        *[Paper.LEFT_OUT(count=left_out)] * bool(left_out),
        *[Paper.HELD_OUT(names=listed(held_out))] * bool(held_out),
    ]


def _walks_text(model: Model) -> Iterator[Message]:
    for name, entry in model.project.spec.walks.items():
        sentence = Paper.WALK_IN_LINES if entry.between == "linear" else Paper.WALK_IN_STEPS
        count = sum(parameter.entry == name for parameter in model.parameters)
        yield sentence(name=name, first=entry.first, sd=entry.walk, every=entry.every, count=count)


def _solver_text(run: Run) -> list[Message]:
    dynamics, tolerance = run.model.project.spec.dynamics, run.outcome.tolerance
    if dynamics and dynamics.kind == "ode":
        return [Paper.ODE_SOLVER(), *([Paper.AUDITED(tolerance=tolerance)] if tolerance else [])]
    if dynamics and run.model.is_stochastic and dynamics.step:
        return [Paper.BINOMIAL_STEPS(step=dynamics.step)]
    return [Paper.EVENTS()] * run.model.is_stochastic


def _algorithm_text(run: Run) -> list[Message]:
    outcome, settings = run.outcome, _settings(run)
    method = method_named(outcome.method)
    objective = Paper.DENSITY() if outcome.with_prior else Paper.LIKELIHOOD()
    seed, runs = run.request.seed, outcome.evaluations
    said = [method.statement(objective=objective, algorithm=method.cited, seed=seed, runs=runs)]
    said += method.remarks(settings, outcome) if method.remarks else []
    said += [Paper.UPDATED()] * (run.request.earlier is not None)
    said += [Paper.CHOSEN()] * (run.request.method != outcome.method)
    if given := [f"{name} = {str(value).lower()}" for name, value in settings.items()]:
        said.append(Paper.SETTINGS(settings=", ".join(given)))
    return said


def _settings(run: Run) -> Mapping[str, object]:
    """The settings of the method that gave the outcome. An old run of `auto` does not record them."""
    given = run.outcome.settings
    if not given and run.request.method == run.outcome.method:
        given = settings_of(method_named(run.request.method), run.request.settings).model_dump(mode="json")
    # A set length overrides the goal for the ESS; the rest are stated in words, as they turned out.
    unsaid = ("information", "ess") if "chains" in given and given.get("draws") else ("information",)
    return {name: value for name, value in given.items() if value is not None and name not in unsaid}


def _precision_text(run: Run) -> list[Message]:
    outcome, result = run.outcome, run.result
    if isinstance(outcome, Optimum):
        if result.summary["lower"].isna().all():
            return []
        is_current = result.root is not None  # The first release's intervals were all symmetric.
        is_bounded = bool(np.isfinite([run.model.lower, run.model.upper]).any())
        return [
            Paper.WALD(),
            *[Paper.FREE_SCALE()] * (is_current and is_bounded),
            *_found(run, ON_INTERVALS),
            *[Paper.DERIVED_RANGES()] * (is_current and bool(run.model.derived_names)),
        ]
    if result.posterior is None or result.ess is None:
        return []
    if isinstance(outcome, WeightedDraws):
        draws = int(np.isfinite(outcome.log_weights).sum())
        return [Paper.WEIGHTED(draws=draws, ess=result.ess, rows=len(result.posterior)), Paper.CREDIBLE()]
    return [*chains_text(run), Paper.CREDIBLE()]


def _fit_text(run: Run) -> list[Message]:
    model, verdict = run.model, run.result.verdict
    if verdict.fit is Fit.UNCHECKED:
        return [Paper.UNCHECKED()] * bool(model.targets)
    missed = sorted(verdict.missed_targets)
    found = [Paper.MISFIT(names=listed(missed))] if missed else [Paper.NO_MISFIT(), *_found(run, ("partly",))]
    checked = [each for each in model.targets if has_residuals(model, each)]
    if run.outcome.is_by_simulation or not checked:
        return [Paper.SIMULATIONS(), *found]
    return [
        Paper.RESIDUALS(level=FALSE_ALARMS),
        *[Paper.HAZARDS()] * any(is_time_to_event(each) and not each.validation for each in checked),
        *[Paper.SAMPLED_ROWS(rows=MOST_ROWS)] * any(len(each.observed) > MOST_ROWS for each in checked),
        *found,
    ]


def _found(run: Run, codes: tuple[str, ...]) -> list[Message]:
    return [finding.message for finding in run.result.verdict.findings if finding.message.code in codes]
