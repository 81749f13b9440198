"""How near a target's spline is to having a cumulative hazard that falls."""

from engine.arrays import Floats
from engine.distributions.splines import SPLINES
from engine.messages import Catalogue
from engine.model.evaluation.program import Program
from engine.model.targets.observations import Observations


class Falling(Catalogue):
    FALLS = (
        "With these values the cumulative hazard of “{target}” falls at some time, so its spline is no "
        "survival curve. Start with gamma1 at 1, and the later coefficients at 0."
    )
    HELD_UP = (
        "The spline of “{target}” would fit better with a cumulative hazard that falls, which none can. It "
        "is held where its hazard touches 0, and its standard errors do not hold there. Use fewer knots, "
        "or a cured fraction."
    )


def least_slope(target: Observations, theta: Floats) -> float:
    """The least slope in log time that the spline has in any row."""
    family = SPLINES[target.form.name]
    slope = family.least_slope(*target.form.arguments[: len(family.arguments)])
    return float(Program.of(target.rows, [slope]).outputs(theta[None])[0].min())
