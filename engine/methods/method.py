"""What a method declares about itself, and what it is given to work on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Flag, IntEnum, auto
from typing import Generic, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, JsonValue

from engine.analysis.outcomes import Outcome
from engine.arrays import Floats, evenly_spaced
from engine.messages import Catalogue, Message
from engine.methods.progress import Progress, View
from engine.posterior.protocol import Posterior

SEARCH_GRADIENTS, NOISY_SEARCH_GRADIENTS = 100, 500
"""What a search for optima or modes usually costs on a costly model, in gradients' worth of runs."""
EARLIER_STARTS = 4
"""Each costs a local search."""
DRAWS_PER_PARAMETER = 10
"""With fewer, a covariance is too noisy to be of use."""


class Settings(BaseModel):
    """A method's settings. Each field has a title, a default, a range and a sentence of help.

    The window's form, `--set` and the table in the docs are all made from these fields. A field with
    `json_schema_extra=ADVANCED` is folded away in the form.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def expected_runs(self, posterior: Posterior) -> float:
        """How many model runs these will take if the posterior is near to normal, to foretell the wait."""
        traits = posterior.traits
        return (NOISY_SEARCH_GRADIENTS if traits.is_noisy else SEARCH_GRADIENTS) * traits.runs_per_gradient


ADVANCED: dict[str, JsonValue] = {"advanced": True}

SettingsT = TypeVar("SettingsT", bound=Settings)
StateT = TypeVar("StateT")


class Stream(IntEnum):
    """What the samplers' random streams are for, so that no two purposes share one."""

    PRIOR = 100
    ROUND = 101
    MODE_SEARCH = 102
    CHAIN = 103
    SIMULATION = 104
    CHECKS = 105
    COVERAGE = 106
    EARLIER = 120


@dataclass(frozen=True)
class Job(Generic[SettingsT]):
    posterior: Posterior
    settings: SettingsT
    seed: int
    workers: int = 1
    starts: Floats | None = None
    """(n, k): points chosen by the user. An optimiser takes the first, and MCMC one for each chain."""
    stepping: Callable[[], bool] = bool
    """True while the user watches step by step, so that MCMC yields each iteration. It changes no draw."""
    earlier: Floats | None = None
    """(n, k): the draws or the optimum of a fit to earlier data. They save work, and narrow no search."""

    @property
    def promising(self) -> Floats | None:
        """More sets for a search to climb from: the user's, or an earlier fit's, so that no mode is lost."""
        return self.starts if self.earlier is None else evenly_spaced(self.earlier, EARLIER_STARTS)

    @property
    def earlier_draws(self) -> Floats | None:
        """Those in unconstrained space, if they are enough to show the shape of a posterior."""
        if self.earlier is None:
            return None
        with np.errstate(all="ignore"):
            points = self.posterior.transform.unconstrain(self.earlier)
        points = points[np.isfinite(points).all(axis=1)]
        return points if len(np.unique(points, axis=0)) > DRAWS_PER_PARAMETER * points.shape[1] else None

    def stream(self, *purpose: int) -> np.random.Generator:
        """The random stream of one chain or round. Streams never belong to a worker."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=purpose))


class Needs(Flag):
    """What a method asks of a posterior. The runner refuses a model that lacks it."""

    NOTHING = 0
    LIKELIHOOD = auto()
    GRADIENT = auto()
    FILTER = auto()


class Statement(Catalogue):
    """The sentence with which a methods paragraph says what was done."""

    SAMPLED = (
        "The posterior distribution was sampled by {algorithm}, with random seed {seed} and {runs:,} model "
        "evaluations."
    )
    APPROXIMATED = (
        "The posterior distribution was approximated by {algorithm}, with random seed {seed} and {runs:,} "
        "model evaluations."
    )
    MAXIMISED = (
        "The {objective} was maximised by {algorithm}, with random seed {seed} and {runs:,} model "
        "evaluations."
    )
    BEST_OF = "We kept the best of {runs:,} parameter sets from the parameters’ ranges (random seed {seed})."


@dataclass(frozen=True, kw_only=True)
class Method(Generic[SettingsT, StateT]):
    """An algorithm, and all that the rest of the program says or shows of it.

    Its state is a frozen dataclass of numbers, text, arrays, tuples and the like, so that it can be stored.
    """

    name: str
    title: str
    short_title: str = ""
    """For legends and the names of runs, if the title is too long."""
    help: str
    settings: type[SettingsT]
    steps: Callable[[Job[SettingsT], StateT | None], Iterator[Progress[StateT]]]
    """Starts, or goes on from a state, and yields at least every 50 ms or so."""
    conclude: Callable[[Job[SettingsT], StateT], Outcome]
    """Works on any state, so that a stopped run keeps what it has."""
    needs: Needs = Needs.LIKELIHOOD
    reuses_draws: bool = False
    """Whether it can go on from the state of another method that has drawn from the prior."""
    view: type[View] | None
    """The live plots that its progress feeds; None if it leaves that to the method that it chooses."""
    races: bool = False
    """Whether the window runs it beside the other methods that race, from the same start."""
    algorithm: str = ""
    """How a methods paragraph names it, with citations that are keys of `references`."""
    references: Mapping[str, str] = field(default_factory=dict)
    statement: Statement = Statement.SAMPLED
    remarks: Callable[[Mapping[str, object], Outcome], list[Message]] | None = None
    """Further sentences for that paragraph, from a run's settings and outcome."""

    @property
    def named(self) -> Message:
        """Its title, for use in a sentence that may be translated."""
        return Message(self.name, self.title)

    @property
    def cited(self) -> Message:
        """Likewise its `algorithm`."""
        return Message(self.name.replace("-", "_"), self.algorithm or self.title)
