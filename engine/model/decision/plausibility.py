"""Doubts about a decision's inputs that are possible, but are far more often slips of the finger."""

from collections.abc import Iterator
from contextlib import suppress

from engine.arrays import Floats
from engine.language.parser import parse
from engine.language.tree import Chain
from engine.messages import Catalogue, InputError, Message
from engine.model.decision.payoffs import is_arrow
from engine.model.evaluation.program import Program
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.project.schema import ProjectFile

_OF_HEALTH = ("qaly", "daly", "life year", "life-year")
_HIGH_DISCOUNT = 0.2
"""A rate to doubt: well above those in use, and below the 0.3 or 0.35 that a lost zero makes of them."""


class Implausible(Catalogue):
    UTILITY = (
        "Is the utility of “{name}” really {value:g}? A year in full health is worth 1. "
        "If effects are not QALYs, give their unit."
    )
    DISCOUNT = "Is the discount rate really {percent:g}% a year? For 3%, write 0.03."


def implausible_inputs(usual: Definitions, theta: Floats) -> Iterator[Message]:
    """A doubt about each unlikely utility or discount rate, at these values of the parameters.

    An input that changes with time or with a column is not judged.
    """
    entry = usual.spec.decision
    assert entry

    def value_of(text: str) -> float:
        scope, node = Lowerer(Rows(usual)), parse(text)
        with suppress(InputError):
            if not usual.slots_behind(node):
                return scope.number(node)
            program = Program.of(scope.rows, [scope.lower(node)])
            return float(program.outputs(theta[None])[0].item())
        return 0.0

    for name, text in health_utilities(usual.spec).items():
        if abs(value := value_of(text)) > 1 + 1e-9:
            yield Implausible.UTILITY(name=name, value=value)
    for text in dict.fromkeys(filter(None, (entry.discount, entry.effect_discount))):
        if (rate := value_of(text)) > _HIGH_DISCOUNT:
            yield Implausible.DISCOUNT(percent=100 * rate)


def health_utilities(spec: ProjectFile) -> dict[str, str]:
    """The utilities that are the worth of a year, of which one in full health is 1."""
    assert spec.decision
    unit = spec.decision.effect_unit.casefold()
    if unit and not any(word in unit for word in _OF_HEALTH):
        return {}
    return {name: text for name, text in spec.decision.utilities.items() if not _counts_events(spec, name)}


def _counts_events(spec: ProjectFile, name: str) -> bool:
    """Whether it is an arrow, or an equation such as `mu * I`. One event may be worth many years."""
    node = parse(spec.equations[name]) if name in spec.equations else None
    return is_arrow(name) or (isinstance(node, Chain) and "*" in node.operators)
