"""Which optimiser to use when the user has not chosen one."""

from typing import Any

from engine.methods.method import Method
from engine.methods.optimise.nelder_mead import NELDER_MEAD
from engine.methods.optimise.newton import NEWTON
from engine.model.model import Model


def optimiser_for(model: Model) -> Method[Any, Any]:
    """Newton's method, unless cliffs would block its steps. Both look for other optima by themselves."""
    return NEWTON if model.is_smooth else NELDER_MEAD
