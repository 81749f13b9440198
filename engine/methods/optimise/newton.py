"""Newton's method, Fisher scoring and BFGS: the loop of climb.py with three sources of curvature."""

from functools import partial
from typing import Literal

from pydantic import Field

from engine.methods.method import ADVANCED, Needs
from engine.methods.optimise.fallbacks import Detouring
from engine.methods.optimise.multistart import Optimiser, OptimiserSettings
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.trust_region import Climber, Curvature, Rules, Stepper

USUAL_ITERATIONS = 16
"""Newton's method or scoring that needs more is crawling. BFGS is allowed over twice as many."""


class NewtonSettings(OptimiserSettings):
    safeguard: Literal["on", "off"] = Field(
        "on",
        title="Safeguard",
        description="Shortens any step that leaves the domain or goes downhill. Turn it off to see the raw "
        "method.",
    )
    tolerance: float = Field(
        1e-10,
        gt=0,
        le=1e-3,
        title="Tolerance",
        description="Stop when the optimum is nearer than this many standard errors.",
        json_schema_extra=ADVANCED,
    )

    @property
    def stays(self) -> bool:
        return super().stays or (self.safeguard == "off" and self.starts is None)

    def climber(self, land: Landscape, curvature: Curvature, from_identity: bool = False) -> Stepper:
        rules = Rules(curvature, from_identity, self.safeguard == "on", self.tolerance)
        if not rules.safeguard:
            return Climber(land, rules)
        usual = USUAL_ITERATIONS + (USUAL_ITERATIONS + land.lower.size) * (curvature == "bfgs")
        return Detouring(land, partial(Climber, rules=rules), usual, self.tolerance)


class BfgsSettings(NewtonSettings):
    initial: Literal["identity", "fisher"] = Field(
        "fisher",
        title="First matrix",
        description="What the updates start from: the identity, or the Fisher information.",
    )


_RACER = {
    "needs": Needs.LIKELIHOOD | Needs.GRADIENT,
    "races": True,
    "references": {
        "Nocedal and Wright 2006": "Nocedal J, Wright SJ (2006). Numerical Optimization, 2nd ed. Springer.",
    },
}

NEWTON = Optimiser(
    "newton", NewtonSettings, lambda land, settings: settings.climber(land, "observed")
).method(
    title="Newton's method",
    short_title="Newton",
    help="Finds the best fit by steps that use the exact Hessian.",
    algorithm="Newton’s method (Nocedal and Wright 2006)",
    **_RACER,
)
SCORING = Optimiser(
    "scoring",
    NewtonSettings,
    lambda land, settings: settings.climber(land, "expected"),
    prefers_expected=True,
).method(
    title="Fisher scoring",
    help="Finds the best fit by steps that use the expected information; Gauss-Newton for least squares.",
    **_RACER,
)
BFGS = Optimiser(
    "bfgs",
    BfgsSettings,
    lambda land, settings: settings.climber(land, "bfgs", settings.initial == "identity"),
).method(
    title="BFGS",
    help="Finds the best fit from gradients alone, learning the curvature as it goes.",
    algorithm="the BFGS quasi-Newton method (Nocedal and Wright 2006)",
    **_RACER,
)
