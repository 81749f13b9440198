"""One step of Tsitouras's (2011) explicit pair of orders 5 and 4, for systems that are not stiff."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casadi import SX

Rates = Callable[[SX, SX], SX]

_TIMES = (0.161, 0.327, 0.9, 0.9800255409045097, 1.0, 1.0)
_STAGES = (
    (0.161,),
    (-0.008480655492356989, 0.335480655492357),
    (2.8971530571054935, -6.359448489975075, 4.3622954328695815),
    (5.325864828439257, -11.748883564062828, 7.4955393428898365, -0.09249506636175525),
    (5.86145544294642, -12.92096931784711, 8.159367898576159, -0.071584973281401, -0.028269050394068383),
    (0.09646076681806523, 0.01, 0.4798896504144996, 1.379008574103742, -3.290069515436081, 2.324710524099774),
)
_ERROR = (
    -0.00178001105222577714, -0.0008164344596567469, 0.007880878010261995, -0.1447110071732629,
    0.5823571654525552, -0.45808210592918697, 1 / 66,
)  # fmt: skip


@dataclass(frozen=True)
class Trial:
    """A step that may yet be rejected."""

    states: SX
    error: SX
    rates: SX
    """At the step's end."""
    order: int
    """The power of the step size in the error."""
    probe: tuple[SX, SX] | None = None
    """The gap between two stages at one time, and between their rates times the step size.

    Their ratio estimates the step size times the largest eigenvalue (Hairer and Wanner, IV.2).
    """


def weighted(weights: Sequence[float], vectors: Sequence[SX]) -> SX:
    return sum(
        (weight * vector for weight, vector in zip(weights, vectors, strict=True)), SX.zeros(vectors[0].shape)
    )


def explicit_step(rates: Rates, time: SX, states: SX, first_rates: SX, size: SX) -> Trial:
    slopes, points = [first_rates], []
    for fraction, weights in zip(_TIMES, _STAGES, strict=True):
        points.append(states + size * weighted(weights, slopes))
        slopes.append(rates(time + fraction * size, points[-1]))
    probe = points[-1] - points[-2], size * (slopes[-1] - slopes[-2])
    return Trial(points[-1], size * weighted(_ERROR, slopes), slopes[-1], 5, probe)
