"""Newton's method, Fisher scoring and BFGS: the loop of trust_region.py with each of curvatures.py."""

from functools import partial
from typing import Literal

from pydantic import Field

from engine.methods.method import ADVANCED, Needs
from engine.methods.optimise.curvatures import Bfgs, Curvature, Hessian
from engine.methods.optimise.fallbacks import WithFallbacks
from engine.methods.optimise.local_search import LocalOptimiser
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.optimiser import Optimiser
from engine.methods.optimise.settings import OptimiserSettings
from engine.methods.optimise.trust_region import TrustRegion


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

    def optimiser(self, objective: BoundedObjective, curvature: Curvature) -> LocalOptimiser:
        if self.safeguard == "off":
            return TrustRegion(objective, curvature, self.tolerance, safeguard=False)
        own = partial(TrustRegion, curvature=curvature, tolerance=self.tolerance)
        return WithFallbacks(objective, own, curvature.usual_iterations(objective.lower.size), self.tolerance)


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
    "newton", NewtonSettings, lambda objective, settings: settings.optimiser(objective, Hessian())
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
    lambda objective, settings: settings.optimiser(objective, Curvature()),
    prefers_expected=True,
).method(
    title="Fisher scoring",
    help="Finds the best fit by steps that use the expected information; Gauss-Newton for least squares.",
    **_RACER,
)
BFGS = Optimiser(
    "bfgs",
    BfgsSettings,
    lambda objective, settings: settings.optimiser(objective, Bfgs(settings.initial == "identity")),
).method(
    title="BFGS",
    help="Finds the best fit from gradients alone, learning the curvature as it goes.",
    algorithm="the BFGS quasi-Newton method (Nocedal and Wright 2006)",
    **_RACER,
)
