"""The settings that optimisers share."""

from typing import Annotated, Literal

from pydantic import Field

from engine.messages import InputError, Place
from engine.methods.method import ADVANCED, Job, Settings
from engine.methods.optimise.messages import Optimising
from engine.posterior.protocol import Posterior

MOST_ITERATIONS = 100_000

Budget = Annotated[
    int | None,
    Field(
        ge=1,
        title="Budget",
        description="The most model runs; no limit if empty.",
        json_schema_extra=ADVANCED,
    ),
]


class ObjectiveSettings(Settings):
    objective: Literal["likelihood", "posterior"] = Field(
        "likelihood",
        title="Maximise",
        description="The likelihood alone, or the likelihood times the priors.",
    )


class OptimiserSettings(ObjectiveSettings):
    information: Literal["automatic", "observed", "expected"] = Field(
        "automatic",
        title="Standard errors",
        description="The information matrix that the standard errors come from. Automatic is the observed "
        "or, for Fisher scoring, the expected where that has a closed form.",
    )
    starts: int | None = Field(
        None,
        ge=1,
        le=10_000,
        title="Starts",
        description="How many starts to report the best of. With 1, others are only used to check the "
        "result. If empty, as many as the model's cost allows.",
    )
    iterations: int = Field(
        2000,
        ge=1,
        le=MOST_ITERATIONS,
        title="Iterations",
        description="The most iterations from any one start.",
    )
    budget: Budget = None

    @property
    def stays(self) -> bool:
        """Whether to report where the first start leads, even if another does better."""
        return self.starts == 1


def stays(job: Job[OptimiserSettings]) -> bool:
    """Whether to report where the first start leads, as for one that was clicked on the plot."""
    return job.settings.stays or (job.starts is not None and job.settings.starts is None)


def refuse_walks(posterior: Posterior, with_prior: bool) -> None:
    """Raises `InputError` unless a maximum over the knots of each random walk would mean something."""
    for walk in posterior.shape.walks:
        if walk.behind_sd.size or not with_prior:
            message = Optimising.WALK_SD if walk.behind_sd.size else Optimising.WALK_NEEDS_PRIOR
            raise InputError(message(name=walk.name), Place(("series", walk.name)))
