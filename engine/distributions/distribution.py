"""What every distribution provides."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats


class Distribution(ABC):
    """A family of distributions. Its methods take the family's `arguments`, in that order.

    The methods on `SX` build graphs for the compiler; those on arrays broadcast as NumPy does.
    Arguments outside their domain give NaN. A value that cannot occur has a log density of minus infinity.
    """

    name: ClassVar[str]
    arguments: ClassVar[tuple[str, ...]]
    discrete: ClassVar[bool] = False

    @abstractmethod
    def log_density(self, x: SX, *arguments: SX) -> SX:
        """With all its constants."""

    @abstractmethod
    def log_cdf(self, x: SX, *arguments: SX) -> SX:
        """log P(X <= x), accurate far into both tails."""

    @abstractmethod
    def log_survival(self, x: SX, *arguments: SX) -> SX:
        """log P(X > x), accurate far into both tails."""

    @abstractmethod
    def information(self, *arguments: SX) -> tuple[list[SX], SX] | None:
        """Coordinates, and one observation's expected information about them; None with no closed form.

        The coordinates are functions of the arguments, such as the log of a Poisson mean.
        """

    @abstractmethod
    def support(self, *arguments: float) -> tuple[float, float]:
        """The range of possible values. An argument that is not known yet is passed as NaN."""

    @abstractmethod
    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        """Whether each observation is possible at all. Arguments that are not known yet are NaN."""

    @abstractmethod
    def centre(self, *arguments: Floats) -> Floats:
        """What to draw through the data: the mean, or the median of a family that may have no mean."""

    @abstractmethod
    def sd(self, *arguments: Floats) -> Floats: ...

    @abstractmethod
    def quantile(self, p: Floats, *arguments: Floats) -> Floats: ...

    @abstractmethod
    def truncated_quantile(self, p: Floats, lower: float, upper: float, *arguments: Floats) -> Floats:
        """The quantile after cutting to [lower, upper], accurate when that lies far in a tail."""

    @abstractmethod
    def draw(self, rng: np.random.Generator, *arguments: Floats) -> Floats: ...
