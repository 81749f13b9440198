"""The planner: it chooses methods by a posterior's traits, and changes if the first gives no good verdict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from pydantic import Field

from engine.analysis.draws.precision import grade_and_ess
from engine.analysis.outcomes import Chains, Outcome, WeightedDraws
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import listed
from engine.messages import Message
from engine.methods.abc.smc import ABC_SMC
from engine.methods.importance.imis import IMIS
from engine.methods.importance.incremental import USUAL_BATCH
from engine.methods.importance.rounds import MOST_DRAWS
from engine.methods.mcmc.metropolis import METROPOLIS
from engine.methods.mcmc.nuts import NUTS
from engine.methods.messages import AutoText, CostlyText
from engine.methods.method import ADVANCED, Job, Method, Needs, Settings
from engine.methods.optimise.nelder_mead import NELDER_MEAD
from engine.methods.optimise.newton import NEWTON, SCORING
from engine.methods.particle.maximum import PARTICLE_ML
from engine.methods.particle.pmcmc import PMCMC
from engine.methods.progress import Progress
from engine.posterior.protocol import Posterior

MOST_FOR_IMIS, MOST_FOR_IMIS_IF_NUTS_IS_SLOW = 4, 8
"""Parameters. With more, NUTS is quicker. But cliffs and jumps slow it down, and so do dynamics, whose
kernels solve for many parameter sets in the time of one gradient."""
MOST_FOR_IMIS_FROM_EARLIER = 12
"""An earlier posterior shows IMIS the shape that it would be slow to learn. That pays only where dynamics
make gradients dear."""
IMIS_DRAWS_PER_EFFECTIVE_DRAW, FEWEST_IMIS_ROUNDS = 15, 30
"""If IMIS needs more than these, its normals do not suit the posterior, and NUTS is safer and quicker."""
USUAL_ESS = 4000
USUAL_BUDGET = 2_000_000
"""Of the methods whose work has no end of its own."""
SMALLEST_BUDGET = 100
RUNS_PER_EFFECTIVE_DRAW = 20
"""A second method is tried only if so much of the budget is left."""

COSTLY_ESS = 1000
COSTLY_RUNS_PER_PARAMETER, LEAST_COSTLY_BUDGET = 4000, 12_000
"""A costly model's budget: a few times what IMIS needs on a posterior that is near to normal."""
WITH_NOISE, WITHOUT_IMPORTANCE = 3, 5
"""How many times that budget a noisy likelihood is allowed, and MCMC or ABC."""
COSTLY_BATCH_PER_PARAMETER, COSTLY_BATCH, LEAST_BATCH = 30, 100, 10
"""Raftery and Bao (2010) draw 100 sets for each parameter in a round. Costly rounds are smaller."""
FEWEST_COSTLY_ROUNDS, COSTLY_FIRST_BATCHES = 40, 5
"""The search finds the modes, so half the paper's ten batches from the prior will do."""


class AutoSettings(Settings):
    ess: int = Field(
        USUAL_ESS,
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


Attempts = tuple[Attempt, ...]
"""The state of `auto`: one for each method that it has begun."""


def plan(posterior: Posterior, has_earlier_draws: bool = False) -> tuple[list[Method[Any, Any]], Message]:
    """The methods to try, in order, and why the first was chosen. A costly model can afford only one."""
    traits, size = posterior.traits, len(posterior.names)
    flat = [parameter.name for parameter in posterior.parameters if not parameter.has_prior]
    if traits.has_filter and len(flat) == size:
        return [PARTICLE_ML], AutoText.CHOSE_OPTIMISER(method=PARTICLE_ML.named)
    if traits.has_filter:
        return [PMCMC], AutoText.CHOSE_PMCMC()
    if not traits.has_likelihood:
        return [ABC_SMC], AutoText.CHOSE_ABC()
    if len(flat) == size:
        # Cliffs block Newton's steps, and a costly Hessian takes 2 k times the runs of an information.
        with_gradients = SCORING if traits.is_costly else NEWTON
        optimiser = with_gradients if traits.is_smooth and not traits.is_noisy else NELDER_MEAD
        return [optimiser], AutoText.CHOSE_OPTIMISER(method=optimiser.named)
    if traits.is_costly and flat:
        return [METROPOLIS], CostlyText.CHOSE_METROPOLIS(names=listed(flat))
    if traits.is_costly:
        return [IMIS], CostlyText.CHOSE_IMIS()
    if flat:
        return [NUTS], AutoText.CHOSE_NUTS_FOR_FLAT(names=listed(flat))
    if has_earlier_draws and traits.is_solved and size <= MOST_FOR_IMIS_FROM_EARLIER:
        return [IMIS, NUTS], AutoText.CHOSE_IMIS_FROM_EARLIER()
    if size <= (MOST_FOR_IMIS_IF_NUTS_IS_SLOW if traits.is_solved else MOST_FOR_IMIS):
        return [IMIS, NUTS], AutoText.CHOSE_IMIS()
    if size <= MOST_FOR_IMIS_IF_NUTS_IS_SLOW and (
        not traits.is_smooth or posterior.shape.roughness.jumps.any()
    ):
        return [IMIS, NUTS], AutoText.CHOSE_IMIS_FOR_CLIFFS()
    return [NUTS], AutoText.CHOSE_NUTS_FOR_SIZE(count=size)


def plan_of(job: Job[Any]) -> tuple[list[Method[Any, Any]], Message]:
    return plan(job.posterior, job.earlier_draws is not None)


def sampler_for(posterior: Posterior) -> Method[Any, Any]:
    """A method that gives draws, even where no parameter has a prior and `auto` would optimise."""
    if posterior.traits.has_filter:
        return PMCMC
    if all(parameter.has_prior for parameter in posterior.parameters):
        return AUTO
    return METROPOLIS if posterior.traits.is_costly or posterior.shape.roughness.jumps.any() else NUTS


def first_choice(job: Job[Any], method: Method[Any, Any]) -> tuple[Method[Any, Any], Settings]:
    """The method that will in fact begin a job, and its settings."""
    if method is not AUTO:
        return method, job.settings
    first = plan_of(job)[0][0]
    return first, _job_for(job, first, 0).settings


def _job_for(job: Job[AutoSettings], method: Method[Any, Any], spent: int) -> Job[Any]:
    chosen = _if_costly(job, method) if job.posterior.traits.is_costly else _settings(job, method, spent)
    known = {name: value for name, value in chosen.items() if name in method.settings.model_fields}
    return replace(job, settings=method.settings().model_copy(update=known))


def _settings(job: Job[AutoSettings], method: Method[Any, Any], spent: int) -> dict[str, int]:
    ess, budget = job.settings.ess, job.settings.budget
    if method is not IMIS:
        usual = {"budget": USUAL_BUDGET} if method is ABC_SMC else {}
        return {"ess": ess} | (usual if budget is None else {"budget": budget - spent})
    if budget is not None:
        return {"ess": ess, "budget": min(budget, MOST_DRAWS)}
    rounds = max(IMIS_DRAWS_PER_EFFECTIVE_DRAW * ess // USUAL_BATCH, FEWEST_IMIS_ROUNDS)
    return {"ess": ess, "budget": USUAL_BUDGET, "rounds": rounds}


def _if_costly(job: Job[AutoSettings], method: Method[Any, Any]) -> dict[str, int]:
    size, asked = len(job.posterior.names), job.settings
    usual = max(LEAST_COSTLY_BUDGET, COSTLY_RUNS_PER_PARAMETER * size)
    usual *= WITH_NOISE if job.posterior.traits.is_noisy else 1
    budget = asked.budget or usual * (WITHOUT_IMPORTANCE if method in (METROPOLIS, ABC_SMC) else 1)
    chosen = {"budget": budget, "ess": asked.ess if "ess" in asked.model_fields_set else COSTLY_ESS}
    if method is IMIS:
        batch = max(COSTLY_BATCH, COSTLY_BATCH_PER_PARAMETER * size)
        batch = max(min(batch, budget // FEWEST_COSTLY_ROUNDS), LEAST_BATCH)
        chosen |= {"batch": batch, "draws": COSTLY_FIRST_BATCHES * batch}
    return chosen


def steps(job: Job[AutoSettings], state: Attempts | None) -> Iterator[Progress[Attempts]]:
    methods, _ = plan_of(job)
    *earlier, latest = state or (Attempt(None, 0),)
    for method in methods[len(earlier) :]:
        spent = sum(attempt.evaluations for attempt in earlier)
        own = _job_for(job, method, spent)
        for progress in method.steps(own, latest.state):
            if progress.state is not None:
                latest = Attempt(progress.state, progress.evaluations)
            kept = (*earlier, latest) if earlier or latest.state is not None else None
            yield replace(progress, state=kept, evaluations=spent + progress.evaluations)
        left = (job.settings.budget or inf) - spent - latest.evaluations
        if method is methods[-1] or left < RUNS_PER_EFFECTIVE_DRAW * job.settings.ess:
            return
        merit = _merit(job.posterior, method.conclude(own, latest.state))
        if merit >= (0, job.settings.ess):
            return
        earlier, latest = [*earlier, replace(latest, merit=merit)], Attempt(None, 0)


def _merit(posterior: Posterior, outcome: Outcome) -> tuple[int, float]:
    assert isinstance(outcome, WeightedDraws | Chains)
    grade, ess = grade_and_ess(outcome, posterior.names)
    return -list(Grade).index(grade), ess


def _concluded(job: Job[AutoSettings], method: Method[Any, Any], spent: int, state: object) -> Outcome:
    own = _job_for(job, method, spent)
    return replace(method.conclude(own, state), settings=own.settings.model_dump(mode="json"))


def conclude(job: Job[AutoSettings], state: Attempts) -> Outcome:
    methods, why = plan_of(job)
    first, *later = (attempt for attempt in state if attempt.state is not None)
    reasons, outcome = [why], None
    if later and first.merit:
        names = {"first": methods[0].short_title, "second": methods[1].short_title}
        second = _concluded(job, methods[1], first.evaluations, later[0].state)
        better = _merit(job.posterior, second) > first.merit
        reasons.append(AutoText.CHANGED_METHOD(**names) if better else AutoText.NO_BETTER(**names))
        outcome = second if better else None
    outcome = outcome or _concluded(job, methods[0], 0, first.state)
    evaluations = sum(attempt.evaluations for attempt in state) if later else outcome.evaluations
    return replace(outcome, evaluations=evaluations, findings=(*map(Finding, reasons), *outcome.findings))


AUTO = Method(
    name="auto",
    title="Automatic",
    help="Chooses a method, says why, and goes on until the result can be trusted.",
    settings=AutoSettings,
    steps=steps,
    conclude=conclude,
    needs=Needs.NOTHING,
    view=None,
)
