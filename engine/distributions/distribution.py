"""What every distribution provides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Booleans, Floats
from engine.distributions.special import log1mexp
from engine.distributions.tails import Tails

Information = tuple[list[SX], SX]
Parameterisations = dict[tuple[str, ...], Callable[..., tuple[SX, ...]]]
"""By the names under which a family may be given, its own arguments in terms of them."""

_LOG_SMALLEST = -700
"""Below this a probability exists only as its log."""


def from_smaller_tail(
    inverses: tuple[Callable[..., Floats], Callable[..., Floats]],
    log_p: Floats,
    log_q: Floats,
    *shapes: Floats,
) -> Floats:
    """Quantiles by SciPy's inverse of the lower or of the upper tail, whichever is the precise one."""
    x = np.empty_like(log_p)
    lower = log_p < log_q
    for inverse, chosen, log_tail in zip(inverses, (lower, ~lower), (log_p, log_q), strict=True):
        x[chosen] = inverse(*(shape[chosen] for shape in shapes), np.exp(log_tail[chosen]))
    return x


class Distribution(ABC):
    """A family of distributions. Its methods take the family's `arguments`, in that order.

    The methods on `SX` build graphs for the compiler; those on arrays broadcast as NumPy does. Arguments
    outside their domain give NaN. A value that cannot occur has a log density of minus infinity.

    A family defines the methods with a leading underscore, which only ever see arguments in their domain.
    It may spell out `*arguments` as its own names.
    """

    name: str
    arguments: tuple[str, ...]
    discrete: ClassVar[bool] = False
    other_parameterisations: ClassVar[Parameterisations] = {}
    must_be_named: ClassVar[bool] = False
    """Whether programs differ in what its arguments mean."""
    limit: ClassVar[str] = ""
    """The simpler family that it becomes as an argument grows without end."""

    @abstractmethod
    def log_density(self, x: SX, *arguments: SX) -> SX:
        """The log density or log probability of x, with all its constants."""

    def log_cdf(self, x: SX, *arguments: SX) -> SX:
        """log P(X <= x), accurate far into both tails."""
        return self.log_tails(x, *arguments)[0]

    def log_survival(self, x: SX, *arguments: SX) -> SX:
        """log P(X > x), accurate far into both tails."""
        return self.log_tails(x, *arguments)[1]

    def log_between(self, lower: SX | None, upper: SX | None, *arguments: SX) -> SX:
        """log P(lower < X <= upper), from whichever tail keeps its precision. None is an open end."""
        if lower is None:
            return SX(0) if upper is None else self.log_cdf(upper, *arguments)
        if upper is None:
            return self.log_survival(lower, *arguments)
        below_lower, above_lower = self.log_tails(lower, *arguments)
        below_upper, above_upper = self.log_tails(upper, *arguments)
        in_lower_half = below_lower < -math.log(2)
        larger = if_else(in_lower_half, below_upper, above_lower)
        return larger + log1mexp(if_else(in_lower_half, below_lower, above_upper) - larger)

    def log_tails(self, x: SX, *arguments: SX) -> Tails:
        """`log_cdf` and `log_survival`, sharing one graph."""
        arguments = tuple(map(SX, arguments))
        lower, upper = self._tails(SX(x), *arguments)
        valid = self._valid(*arguments)
        return if_else(valid, lower, math.nan), if_else(valid, upper, math.nan)

    def information(self, *arguments: SX) -> Information | None:
        """Coordinates, and one observation's expected information about them; None with no closed form.

        The coordinates are functions of the arguments, such as the log of a Poisson mean.
        """
        return None

    def support(self, *arguments: Any) -> tuple[float, float]:
        """The range of possible values. An argument that is not known yet is passed as NaN."""
        return -math.inf, math.inf

    @property
    def widest_support(self) -> tuple[float, float]:
        """The range of values that some choice of the arguments makes possible."""
        return self.support(*(math.nan for _ in self.arguments))

    def margins(self, x: SX, *arguments: SX) -> list[SX]:
        """What must stay at or above 0, although the density of x may not fall as it gets there."""
        return []

    def gap_to_limit(self, *arguments: SX) -> SX | None:
        """Roughly the share by which the variance differs from that of `limit`; None with no such family."""
        return None

    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        """Whether each observation is possible at all. Arguments that are not known yet are NaN."""
        lower, upper = self.widest_support
        return (lower < x) & (x < upper)

    def centre(self, *arguments: Floats) -> Floats:
        """What to draw through the data: the mean, or the median of a family that may have no mean."""
        return self._where_valid(self._centre, *arguments)

    def sd(self, *arguments: Floats) -> Floats:
        """The standard deviation, which is infinite where there is none."""
        return self._where_valid(self._sd, *arguments)

    def quantile(self, p: Floats, *arguments: Floats) -> Floats:
        return self._where_valid(lambda p, *rest: self._invert(np.log(p), np.log1p(-p), *rest), p, *arguments)

    def truncated_quantile(self, p: Floats, lower: float, upper: float, *arguments: Floats) -> Floats:
        """The quantile after cutting to [lower, upper], accurate when that lies far in a tail."""
        start = np.ceil(lower) - 1 if self.discrete else lower
        with np.errstate(all="ignore"):
            ends = zip(self.tails_at(start, *arguments), self.tails_at(upper, *arguments), strict=True)
            log_p, log_q = (np.logaddexp(np.log1p(-p) + first, np.log(p) + last) for first, last in ends)
        cut: Floats = np.clip(self._where_valid(self._invert_far, log_p, log_q, *arguments), lower, upper)
        return cut

    def draw(self, rng: np.random.Generator, *arguments: Floats) -> Floats:
        return self._where_valid(lambda *valid: self._draw(rng, *valid), *arguments)

    @abstractmethod
    def _valid(self, *arguments: Any) -> Any:
        """Whether arguments are in their domain: a product of comparisons, to suit graphs and arrays."""

    @abstractmethod
    def _tails(self, x: SX, *arguments: SX) -> Tails: ...

    @abstractmethod
    def _invert(self, log_p: Floats, log_q: Floats, *arguments: Any) -> Floats:
        """The value with these lower and upper tails. The smaller of the two is the precise one."""

    def _centre(self, *arguments: Any) -> Floats:
        return self.quantile(np.array(0.5), *arguments)

    @abstractmethod
    def _sd(self, *arguments: Any) -> Floats: ...

    def _draw(self, rng: np.random.Generator, *arguments: Any) -> Floats:
        return self.quantile(rng.random(len(arguments[0])), *arguments)

    def _where_valid(self, function: Callable[..., Floats], *inputs: Floats) -> Floats:
        """A function of flat arrays, applied where the arguments that end `inputs` are in their domain."""
        arrays = np.broadcast_arrays(*(np.asarray(value, dtype=float) for value in inputs))
        with np.errstate(all="ignore"):
            valid = self._valid(*arrays[-len(self.arguments) :])
            if valid.all():
                return np.array(function(*map(np.ravel, arrays)), dtype=float).reshape(valid.shape)
            result = np.full(valid.shape, np.nan)
            if valid.any():
                result[valid] = function(*(array[valid] for array in arrays))
            return result

    @cached_property
    def _tails_function(self) -> ca.Function:
        inputs = SX.sym("inputs", 1 + len(self.arguments))
        return ca.Function("tails", [inputs], [ca.vertcat(*self.log_tails(*ca.vertsplit(inputs)))])

    def tails_at(self, x: Floats | float, *arguments: Floats) -> Floats:
        """Both log tails, along a new first axis."""
        inputs = np.array(np.broadcast_arrays(x, *arguments), dtype=float)
        flat = inputs.reshape(len(inputs), -1)
        # A prior's arguments are mostly the same for every draw.
        distinct = flat[:, :1] if (flat == flat[:, :1]).all() else flat
        tails = (
            self._tails_function.map(distinct.shape[1])(distinct).full() if flat.size else np.empty((2, 0))
        )
        return np.broadcast_to(tails, (2, flat.shape[1])).reshape(2, *inputs.shape[1:])

    def _reaches(self, x: Floats, log_p: Floats, log_q: Floats, *arguments: Floats) -> Booleans:
        """Whether x is at or above the value with these tails."""
        lower, upper = self.tails_at(x, *arguments)
        # As in R, a little slack keeps rounding from carrying the quantile of a count past a step.
        slack = 1e-12 * self.discrete
        reached: Booleans = np.where(log_p < log_q, lower >= log_p - slack, upper <= log_q + slack)
        return reached

    def _invert_far(self, log_p: Floats, log_q: Floats, *arguments: Floats) -> Floats:
        """`_invert`, or bisection where the tail is too small for SciPy's inverses."""
        x = np.array(self._invert(log_p, log_q, *arguments))
        smaller = np.minimum(log_p, log_q)
        far = (smaller < _LOG_SMALLEST) & np.isfinite(smaller)
        if far.any() and not self.discrete:
            wanted = [array[far] for array in (log_p, log_q, *arguments)]
            middle, step = np.zeros(far.sum()), 350.0
            for _ in range(64):
                middle += np.where(self._reaches(np.sinh(middle), *wanted), -step, step)
                step /= 2
            x[far] = np.sinh(middle)
        return x
