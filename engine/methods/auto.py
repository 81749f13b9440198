"""Choosing a method, and changing to another if the first does not reach a good verdict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field

from engine.analysis.outcomes import Chains, Outcome, WeightedDraws
from engine.analysis.summaries.draws import analyse_draws
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import listed
from engine.messages import InputError, Message
from engine.methods import frugal
from engine.methods.abc.smc import ABC_SMC
from engine.methods.importance.imis import IMIS
from engine.methods.importance.rounds import MOST_DRAWS
from engine.methods.mcmc.nuts import NUTS
from engine.methods.messages import AutoText, SamplerText
from engine.methods.method import ADVANCED, Family, Job, Method, Settings
from engine.methods.optimisers import optimiser_for
from engine.methods.progress import Progress
from engine.model.model import Model

MOST_FOR_IMIS = 4
MOST_FOR_IMIS_WITH_CLIFFS = 8
IMIS_DRAWS_PER_EFFECTIVE_DRAW = 15
"""If IMIS needs more than this, its normals do not suit the posterior, and NUTS is both safer and quicker."""
SMALLEST_BUDGET = 100


class AutoSettings(Settings):
    ess: int = Field(
        4000,
        ge=400,
        le=50_000,
        title="Effective draws",
        description="Go on until the draws are worth this many independent ones; with a simulator, 1,000.",
        json_schema_extra=ADVANCED,
    )
    budget: int | None = Field(
        None,
        ge=SMALLEST_BUDGET,
        title="Budget",
        description="The most model runs. Left empty, each method has its own.",
        json_schema_extra=ADVANCED,
    )


@dataclass(frozen=True)
class Attempt:
    state: object
    """That of the method."""
    evaluations: int
    merit: tuple[int, float] | None = None
    """Minus the rank of its grade, and its ESS; known once another method has been tried."""


@dataclass(frozen=True)
class Attempts:
    attempts: tuple[Attempt, ...]


def plan(model: Model) -> tuple[list[Method[Any, Any]], Message]:
    """The methods to try, in order, and why the first was chosen."""
    if model.simulator:
        return frugal.plan(model)
    size = len(model.parameters)
    flat = [parameter.name for parameter in model.parameters if not parameter.has_prior]
    if not model.has_likelihood:
        return [ABC_SMC], AutoText.CHOSE_ABC()
    if len(flat) == size:
        optimiser = optimiser_for(model)
        return [optimiser], AutoText.CHOSE_OPTIMISER(method=optimiser.named)
    if flat:
        return [NUTS], AutoText.CHOSE_NUTS_FOR_FLAT(names=listed(flat))
    if size <= MOST_FOR_IMIS:
        return [IMIS, NUTS], AutoText.CHOSE_IMIS()
    has_cliffs = not model.is_smooth or model.shape.roughness.jumps.any()
    if has_cliffs and size <= MOST_FOR_IMIS_WITH_CLIFFS:
        return [IMIS, NUTS], AutoText.CHOSE_IMIS_FOR_CLIFFS()
    return [NUTS], AutoText.CHOSE_NUTS_FOR_SIZE(count=size)


def _job_for(job: Job[AutoSettings], method: Method[Any, Any], spent: int) -> Job[Any]:
    if job.model.simulator:
        own: Any = frugal.settings_for(job.model, method, job.settings)
        return replace(job, settings=own)
    ess, budget = job.settings.ess, job.settings.budget
    chosen: dict[str, float] = {} if budget is None else {"budget": budget - spent}
    if method is IMIS:
        limit = max(IMIS_DRAWS_PER_EFFECTIVE_DRAW * ess // 1000, 30) if budget is None else 1000
        chosen = {"ess": ess, "rounds": limit, "budget": min(budget or 2_000_000, MOST_DRAWS)}
    elif method is NUTS:
        chosen["ess"] = ess
    elif method is ABC_SMC:
        chosen = {"budget": 2_000_000} | chosen
    known = {name: value for name, value in chosen.items() if name in method.settings.model_fields}
    return replace(job, settings=method.settings(**known))


def steps(job: Job[AutoSettings], state: Attempts | None) -> Iterator[Progress[Attempts]]:
    if not isinstance(state, Attempts | None):
        raise InputError(SamplerText.OTHER_METHOD())
    methods, _ = plan(job.model)
    *earlier, latest = state.attempts if state else (Attempt(None, 0),)
    for method in methods[len(earlier) :]:
        spent = sum(attempt.evaluations for attempt in earlier)
        own = _job_for(job, method, spent)
        for progress in method.steps(own, latest.state):
            if progress.state is not None:
                latest = Attempt(progress.state, progress.evaluations)
            kept = Attempts((*earlier, latest)) if earlier or latest.state is not None else None
            yield replace(progress, state=kept, evaluations=spent + progress.evaluations)
        budget = job.settings.budget
        if method is methods[-1] or (
            budget is not None and budget - spent - latest.evaluations < 20 * job.settings.ess
        ):
            return
        merit = _merit(job.model, method.conclude(own, latest.state))
        if merit >= (0, job.settings.ess):
            return
        earlier, latest = [*earlier, replace(latest, merit=merit)], Attempt(None, 0)


def _merit(model: Model, outcome: Outcome) -> tuple[int, float]:
    assert isinstance(outcome, WeightedDraws | Chains)
    result = analyse_draws(model, outcome)
    return -list(Grade).index(result.verdict.grade), result.ess or 0.0


def _concluded(job: Job[AutoSettings], method: Method[Any, Any], spent: int, state: object) -> Outcome:
    own = _job_for(job, method, spent)
    return replace(method.conclude(own, state), settings=own.settings.model_dump(mode="json"))


def conclude(job: Job[AutoSettings], state: Attempts) -> Outcome:
    methods, why = plan(job.model)
    first, *later = (attempt for attempt in state.attempts if attempt.state is not None)
    reasons, outcome = [why], None
    if later and first.merit:
        names = {"first": methods[0].name.upper(), "second": methods[1].name.upper()}
        second = _concluded(job, methods[1], first.evaluations, later[0].state)
        better = _merit(job.model, second) > first.merit
        reasons.append(AutoText.CHANGED_METHOD(**names) if better else AutoText.NO_BETTER(**names))
        outcome = second if better else None
    outcome = outcome or _concluded(job, methods[0], 0, first.state)
    evaluations = sum(attempt.evaluations for attempt in state.attempts) if later else outcome.evaluations
    return replace(outcome, evaluations=evaluations, findings=(*map(Finding, reasons), *outcome.findings))


AUTO = Method(
    name="auto",
    title="Automatic",
    help="Chooses a method, says why, and goes on until the result can be trusted.",
    family=Family.AUTO,
    settings=AutoSettings,
    steps=steps,
    conclude=conclude,
)
