"""What every method provides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, JsonValue

from engine.analysis.outcomes import Outcome
from engine.arrays import Floats
from engine.messages import Message
from engine.methods.progress import Progress
from engine.model.model import Model


class Settings(BaseModel):
    """A method's settings. Each field has a title, a default, a range and a sentence of help.

    The window's form, `--set` and the table in the docs are all made from these fields. A field with
    `json_schema_extra=ADVANCED` is folded away in the form.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


ADVANCED: dict[str, JsonValue] = {"advanced": True}

SettingsT = TypeVar("SettingsT", bound=Settings)
StateT = TypeVar("StateT")


@dataclass(frozen=True)
class Job(Generic[SettingsT]):
    model: Model
    settings: SettingsT
    seed: int
    workers: int = 1
    starts: Floats | None = None
    """(n, k): points chosen by the user. An optimiser takes the first, and MCMC one for each chain."""
    stepping: Callable[[], bool] = bool
    """True while the user watches step by step, so that MCMC yields each iteration. It changes no draw."""

    def stream(self, *purpose: int) -> np.random.Generator:
        """The random stream of one chain or round. Streams never belong to a worker."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=purpose))


class Family(StrEnum):
    AUTO = "auto"
    OPTIMISER = "optimiser"
    IMPORTANCE = "importance"
    MCMC = "mcmc"
    ABC = "abc"


@dataclass(frozen=True)
class Method(Generic[SettingsT, StateT]):
    """An algorithm. Its state is a frozen dataclass of numbers, text, arrays, tuples and the like."""

    name: str
    title: str
    help: str
    family: Family
    settings: type[SettingsT]
    steps: Callable[[Job[SettingsT], StateT | None], Iterator[Progress[StateT]]]
    """Starts, or goes on from a state, and yields at least every 50 ms or so."""
    conclude: Callable[[Job[SettingsT], StateT], Outcome]
    """Works on any state, so that a stopped run keeps what it has."""

    @property
    def named(self) -> Message:
        """Its title, for use in a sentence that may be translated."""
        return Message(self.name, self.title)
