"""Nelder-Mead: the steps of simplex.py as a method."""

from pydantic import Field

from engine.methods.optimise.fallbacks import WithFallbacks
from engine.methods.optimise.optimiser import Optimiser
from engine.methods.optimise.settings import OptimiserSettings
from engine.methods.optimise.simplex import Simplex


class SimplexSettings(OptimiserSettings):
    iterations: int = Field(
        10_000, ge=1, le=100_000, title="Iterations", description="The most iterations from any one start."
    )


NELDER_MEAD = Optimiser(
    "nelder-mead", SimplexSettings, lambda objective, _: WithFallbacks(objective, Simplex)
).method(
    title="Nelder-Mead",
    help="Finds the best fit without derivatives. Slower, but it copes with corners and cliffs.",
    algorithm="the simplex method (Nelder and Mead 1965)",
    references={
        "Nelder and Mead 1965": (
            "Nelder JA, Mead R (1965). A simplex method for function minimization. The Computer Journal 7: "
            "308–313."
        ),
    },
)
