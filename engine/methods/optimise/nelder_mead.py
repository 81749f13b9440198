"""Nelder-Mead: the steps of simplex.py as a method."""

from pydantic import Field

from engine.methods.optimise.fallbacks import Detouring
from engine.methods.optimise.multistart import Optimiser, OptimiserSettings
from engine.methods.optimise.simplex import Simplex


class SimplexSettings(OptimiserSettings):
    iterations: int = Field(
        10_000, ge=1, le=100_000, title="Iterations", description="The most iterations from any one start."
    )


NELDER_MEAD = Optimiser("nelder-mead", SimplexSettings, lambda land, _: Detouring(land, Simplex)).method(
    "Nelder-Mead", "Finds the best fit without derivatives. Slower, but it copes with corners and cliffs."
)
