"""The probability of an interval, for truncated priors and censored observations."""

import math

from casadi import SX, if_else

from engine.distributions.distribution import Distribution
from engine.distributions.special import log1mexp


def log_between(family: Distribution, lower: SX, upper: SX, *arguments: SX) -> SX:
    """log P(lower < X <= upper), from whichever tail keeps its precision."""
    below_lower, above_lower = family.log_tails(lower, *arguments)
    below_upper, above_upper = family.log_tails(upper, *arguments)
    in_lower_half = below_lower < -math.log(2)
    larger = if_else(in_lower_half, below_upper, above_lower)
    return larger + log1mexp(if_else(in_lower_half, below_lower, above_upper) - larger)
