"""What one test of the residuals finds, and how the tests of a target share the chance of a false alarm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import erfc, sqrt

from engine.messages import Message


@dataclass(frozen=True)
class Evidence:
    weight: float
    """Its share in the chance of a false alarm, relative to the other tests of the target."""
    p: float = 1.0
    matters: bool = False
    """Whether the departure is large enough to change a conclusion."""
    describe: Callable[[], Message] | None = None


def first_convincing(tests: Sequence[Evidence], level: float) -> Evidence | None:
    """The first test that matters and passes Bonferroni's rule with weights. Causes must come first."""
    total = sum(test.weight for test in tests)
    return next((test for test in tests if test.matters and test.p < level * test.weight / total), None)


def two_sided(z_squared: float) -> float:
    """The p-value of a squared normal score, or of a deviance with one degree of freedom."""
    return erfc(sqrt(max(z_squared, 0) / 2))
