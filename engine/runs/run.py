"""A request for a run, and the finished run."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.analysis.outcomes import Outcome
from engine.analysis.result import Result
from engine.arrays import Floats
from engine.model.model import Model


@dataclass(frozen=True)
class Request:
    method: str = "auto"
    settings: Mapping[str, object] = field(default_factory=dict)
    """Only those that differ from the method's defaults. Values may be text, as from `--set`."""
    seed: int = 1
    workers: int | None = None
    """None for one on each processor core."""
    starts: Floats | None = None
    cluster: str | None = None
    """The address of a Dask scheduler. It is never stored with the run."""


@dataclass(frozen=True)
class Run:
    model: Model
    request: Request
    state: object
    """The method's last state, from which the run can be extended."""
    outcome: Outcome
    result: Result
    seconds: Mapping[str, float]
    partial: bool
    """Whether it was stopped before its end."""
