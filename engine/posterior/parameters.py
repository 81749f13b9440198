"""The unknowns of a model."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Parameter:
    """One number to be estimated. A parameter `by` a column gives one of these for each level."""

    name: str
    """As reported: `beta`, or `z[Oxford]`."""
    entry: str
    """Its key under `[parameters]`."""
    lower: float
    upper: float
    """The bounds, narrowed to the prior's support."""
    start: float | None
    truth: float | None
    has_prior: bool
    natural_ends: tuple[float, ...] = ()
    """The ends of the prior's support that no choice of its arguments moves, such as a gamma's 0."""
