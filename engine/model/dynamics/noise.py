"""Gamma white noise on the rates of a chain-binomial model (Bretó, He, Ionides and King 2009)."""

from dataclasses import dataclass, field

import casadi as ca
from casadi import SX

from engine.language.tree import Node
from engine.messages import InputError
from engine.model.dynamics.variates import gamma_about_one
from engine.model.lowering.moments import Moment
from engine.model.messages import Dynamics

_SAME_DEPTH = 12
"""Two sds are one if their graphs agree within this depth."""


@dataclass(frozen=True)
class NoisyStep(Moment):
    """The moment at which a step's rates are taken. Each `white_noise` that is written has one draw in it."""

    step: float | None
    """None in a model whose steps are not random."""
    uniforms: list[SX] = field(default_factory=list)
    """The symbols of the draws that the noise is made of."""
    _drawn: list[tuple[Node, SX, SX]] = field(default_factory=list)

    def white_noise(self, call: Node, sd: SX) -> SX:
        if self.step is None:
            raise InputError(Dynamics.NOISE_NEEDS_STEPS())
        for other, other_sd, value in self._drawn:
            if other.place == call.place and ca.is_equal(sd, other_sd, _SAME_DEPTH):
                return value
        self._drawn.append((call, sd, gamma_about_one(sd * sd / self.step, self._uniform)))
        return self._drawn[-1][2]

    def _uniform(self) -> SX:
        self.uniforms.append(SX.sym("uniform"))
        return self.uniforms[-1]
