"""The decision in a few sentences, for the terminal, the window and the report alike."""

import math
from typing import Any

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.messages import Answer
from engine.messages import Amount, Message
from engine.project.schema import DecisionEntry


def amount(value: float) -> str:
    """The number to three significant digits, and never in scientific notation unless it is tiny."""
    if not math.isfinite(value):
        return "–"
    if not value or abs(value) < 1e-6:
        return f"{value + 0:.2g}".replace("-", "−")
    places = 2 - math.floor(math.log10(abs(value)))
    return Amount(f"{round(value, places):,.{max(places, 0)}f}".replace("-", "−"))


def money(entry: DecisionEntry, written: str) -> str:
    """The amount with its currency: a symbol goes before the number, and a code or a name after it."""
    if entry.currency[-1:].isalpha():
        return Amount(f"{written} {entry.currency}")
    return Amount(("−" if written.startswith("−") else "") + entry.currency + written.removeprefix("−"))


def per_effect(entry: DecisionEntry, written: str) -> Message:
    return Answer.PER(amount=money(entry, written), unit=entry.effect_unit or Answer.UNIT())


def conclusion(appraisal: Appraisal) -> list[Message]:
    """Which strategy is best, how sure that is, and what being sure would be worth."""
    entry, best = appraisal.decision.entry, appraisal.best
    threshold = per_effect(entry, f"{appraisal.decision.threshold:,.10g}")
    said = [Answer.BEST(threshold=threshold, strategy=appraisal.names[best])]
    if appraisal.is_probabilistic:
        chance = appraisal.strategies["probability_best"][best]
        percent = f"{math.floor(1000 * chance) / 10:g}%" if chance > 0.99 else f"{chance:.0%}"
        said.append(Answer.CHANCE(chance=percent))
        said.append(Answer.EVPI(amount=money(entry, amount(appraisal.evpi_at_threshold))))
    return said


def comparison(appraisal: Appraisal, strategy: int) -> list[Message]:
    """What a strategy costs, gains and averts against the comparator."""
    entry, names = appraisal.decision.entry, appraisal.names
    own = appraisal.outcomes[appraisal.outcomes["strategy"] == names[strategy]]
    cost, effect, *others = own.to_dict("records")
    spent, gained = cost["difference"], effect["difference"]
    price, size, unit = money(entry, amount(abs(spent))), amount(abs(gained)), entry.effect_unit
    in_units = Answer.IN_ACRONYMS if unit.isupper() else Answer.IN_UNITS
    health = in_units(amount=size, unit=unit) if unit else Answer.IN_EFFECT(amount=size)
    saves, loses = spent < 0, gained < 0
    costs = (Answer.SAVES if saves else Answer.COSTS)(amount=price, interval=_interval(cost, saves))
    gains = (Answer.LOSES if loses else Answer.GAINS)(amount=health, interval=_interval(effect, loses))
    said = [Answer.AGAINST(comparator=names[0], strategy=names[strategy], cost=costs, effect=gains)]
    if (ratio := appraisal.strategies["icer_vs_comparator"][strategy]) > 0:
        sentence = Answer.RATIO if gained > 0 else Answer.RATIO_SAVED
        said.append(sentence(ratio=per_effect(entry, amount(ratio))))
    for row in others:
        if (name := row["outcome"]) in entry.averted:
            averted = Answer.WITH_INTERVAL(amount=amount(row["estimate"]), interval=_interval(row, False))
            said.append(Answer.OUTCOME(name=name[:1].upper() + name[1:], amount=averted))
    return said


def _interval(row: dict[Any, Any], flipped: bool) -> Message | str:
    ends = sorted((-1 if flipped else 1) * row[end] for end in ("difference_lower", "difference_upper"))
    return Answer.INTERVAL(lower=amount(ends[0]), upper=amount(ends[1])) if ends[0] < ends[1] else ""
