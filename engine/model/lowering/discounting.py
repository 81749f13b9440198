"""What a discount rate means in the model's unit of time."""

import math
from contextlib import suppress
from dataclasses import dataclass

import casadi as ca
from casadi import SX

from engine.language.parser import parse
from engine.language.tree import Call, Node
from engine.messages import InputError, Message, Remediable, Remedy
from engine.model.lowering.scope import Scope
from engine.model.time_units import PER_YEAR, Timing, unit_of_length, unit_words

DISCOUNTS = ("discount", "discount_per_unit")
_YEAR_KEY = ("decision", "units_per_year")


def units_per_year(scope: Scope) -> float:
    """How many units of time a year holds: by the decision's figure, else by the unit, else 1."""
    unit, decision = scope.definitions.time_unit, scope.definitions.spec.decision
    if not (decision and decision.units_per_year):
        return PER_YEAR[unit or "year"]
    node = parse(decision.units_per_year, _YEAR_KEY)
    if (given := scope.number(node)) <= 0:
        raise node.error(Timing.BAD_YEAR())
    if unit and unit_of_length(given) != unit:
        message = Timing.OTHER_YEAR(unit=unit_words(unit), true=PER_YEAR[unit], given=given)
        raise Remediable(message, node.place, Remedy(Timing.DROP_YEAR(), {_YEAR_KEY: None}))
    return given


@dataclass(frozen=True)
class Discount:
    rate: Node
    is_yearly: bool

    def force(self, scope: Scope) -> SX:
        """The continuous rate for each unit of time."""
        return ca.log1p(scope.lower(self.rate)) / (units_per_year(scope) if self.is_yearly else 1)


def discount_in(scope: Scope, call: Call) -> Discount | None:
    """The discount of a `total` or `moved`. Raises `Remediable` if it may or may not be yearly."""
    given = {name: value for name, value in call.named if name in DISCOUNTS}
    if len(given) > 1:
        raise call.error(Timing.TWO_DISCOUNTS())
    if "discount" not in given:
        return Discount(given["discount_per_unit"], is_yearly=False) if given else None
    rate, definitions = given["discount"], scope.definitions
    if definitions.spec.time_unit or units_per_year(scope) == 1 or _is_known_to_be_yearly(scope, rate):
        return Discount(rate, is_yearly=True)
    if definitions.keeps_stored_discounts:
        return Discount(rate, is_yearly=False)
    raise _both_readings(rate, units_per_year(scope))


def _is_known_to_be_yearly(scope: Scope, rate: Node) -> bool:
    """Whether it is one of the decision's own rates, or 0."""
    decision = scope.definitions.spec.decision
    texts = filter(None, (decision.discount, decision.effect_discount)) if decision else ()
    for known in map(parse, (*texts, "0")):
        with suppress(InputError):  # A rate that depends on a parameter must be written in the same way.
            if known == rate or math.isclose(scope.number(known), scope.number(rate)):
                return True
    return False


def _both_readings(rate: Node, year: float) -> Remediable:
    place = rate.place
    start, end = place.span or (0, 0)
    before = place.expression[: place.expression.rfind("discount", 0, start)]

    def rewritten(label: Message, argument: str) -> Remedy:
        return Remedy(label, {place.key: before + argument + place.expression[end:]})

    each = f"discount_per_unit = {rate.text}"
    words: Message | str
    if unit := unit_of_length(year):
        words = Timing.AT_THE_TOP(line=f'time_unit = "{unit}"')
        yearly = Remedy(Timing.YEARLY(), {("time_unit",): unit})
    else:
        words = f"discount_per_unit = (1 + {rate.text})^(1 / {year:.12g}) - 1"
        yearly = rewritten(Timing.YEARLY(), words)
    message = Timing.AMBIGUOUS_DISCOUNT(year=year, rate=rate.text, yearly=words, each=each)
    return Remediable(message, place, yearly, rewritten(Timing.EACH_UNIT(), each))
