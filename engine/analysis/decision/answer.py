"""The decision in a few sentences, for the terminal, the window and the report alike."""

import math
from typing import Any

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.findings import unchanged
from engine.analysis.decision.frontier import Standing, Status
from engine.analysis.decision.messages import Answer
from engine.messages import Amount, Message
from engine.model.decision.payoffs import counted_arrows
from engine.project.schema import DecisionEntry


def amount(value: float) -> str:
    """The number to three significant digits, and never in scientific notation unless it is tiny or vast."""
    if not math.isfinite(value):
        return "–"
    if not value or not 1e-6 <= abs(value) < 1e15:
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
    """Which strategy is best, how sure that is, and what being sure would be worth. It needs economics."""
    if not appraisal.decision.is_economic:
        return []
    entry, best = appraisal.decision.entry, appraisal.best
    threshold = per_effect(entry, f"{appraisal.decision.threshold:,.10g}")
    said = [Answer.BEST(threshold=threshold, strategy=appraisal.names[best])]
    if appraisal.is_probabilistic:
        chance = appraisal.strategies["probability_best"][best]
        said.append(Answer.CHANCE(chance=_percent(chance)))
        said.append(Answer.EVPI(amount=money(entry, amount(appraisal.evpi_at_threshold))))
    return said


def comparison(appraisal: Appraisal, strategy: int) -> list[Message]:
    """What a strategy costs, gains and averts against the comparator: a sentence, and then points."""
    entry, names = appraisal.decision.entry, appraisal.names
    own = appraisal.outcomes[appraisal.outcomes["strategy"] == names[strategy]].to_dict("records")
    if appraisal.decision.outcome_names[:2] != ("cost", "effect"):
        return _scenario(appraisal, strategy, own)
    cost, effect, *others = own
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
    said += _dominance(appraisal.strategies, strategy) + _incremental(entry, appraisal.strategies, strategy)
    for row in others:
        if (name := row["outcome"]) in entry.averted:
            averted = Answer.WITH_INTERVAL(amount=amount(row["estimate"]), interval=_interval(row, False))
            said.append(Answer.OUTCOME(name=name[:1].upper() + name[1:], amount=averted))
    return said


def in_base_case(base: BaseCase, strategy: int) -> list[Message]:
    """A strategy against the comparator, with no draws."""
    row, entry = base.strategies.iloc[strategy], base.decision.entry
    sentences = {
        Standing.DEARER: Answer.BASE_RATIO,
        Standing.CHEAPER: Answer.BASE_SAVING,
        Standing.DOMINANT: Answer.BASE_DOMINANT,
        Standing.DOMINATED: Answer.BASE_DOMINATED,
    }
    if (sentence := sentences.get(row["status_vs_comparator"])) is None:
        return []
    icer = row["icer_vs_comparator"]
    ratio = per_effect(entry, f"{icer:,.0f}" if icer >= 100 else amount(icer))
    said = [sentence(strategy=base.names[strategy], comparator=base.names[0], ratio=ratio)]
    said += _dominance(base.strategies, strategy) if icer > 0 else []
    return said + _incremental(entry, base.strategies, strategy)


def _incremental(entry: DecisionEntry, table: pd.DataFrame, strategy: int) -> list[Message]:
    """The ratio that decides, where the next cheaper strategy on the frontier is not the comparator."""
    own = table.iloc[strategy]
    cheaper = table[
        (table["status"] == Status.FRONTIER) & (table["incremental_cost"] < own["incremental_cost"])
    ]
    if not (np.isfinite(own["icer"]) and len(cheaper)) or (before := cheaper["cost"].idxmax()) == 0:
        return []
    return [
        Answer.INCREMENTAL(strategy=table["strategy"][before], ratio=per_effect(entry, amount(own["icer"])))
    ]


def _dominance(table: pd.DataFrame, strategy: int) -> list[Message]:
    own = table.iloc[strategy]
    if own["status"] == Status.DOMINATED:
        better = table[(table["cost"] <= own["cost"]) & (table["effect"] >= own["effect"])]
        return [Answer.DOMINATED(strategy=better[better["status"] != Status.DOMINATED]["strategy"].iloc[0])]
    if own["status"] == Status.EXTENDED:
        return [Answer.EXTENDED()]
    return [Answer.DOMINANT()] * (own["status_vs_comparator"] == Standing.DOMINANT)


def counting(appraisal: Appraisal) -> list[Message]:
    """Whom the averted counts include, reported or not, and over what time."""
    entry, said = appraisal.decision.entry, []
    for name, text in entry.averted.items():
        share, arrows = counted_arrows(text)
        sentence = Answer.COUNTS_SHARE if share else Answer.COUNTS_ALL
        shown = ", ".join(arrow.replace("->", "→") for arrow in arrows)
        said += [sentence(name=name, share=share, arrows=shown)] if arrows else []
    if said and entry.until:
        said.append(Answer.COUNTED(begin=entry.begins or Answer.THE_START(), end=entry.until))
    return said


def _scenario(appraisal: Appraisal, strategy: int, rows: list[dict[Any, Any]]) -> list[Message]:
    """What is averted or, if nothing is to be, how each outcome differs."""
    averted, names = appraisal.decision.entry.averted, appraisal.names
    said = [Answer.SCENARIO(strategy=names[strategy], comparator=names[0])]
    if unchanged(appraisal.values[appraisal.worked], strategy).all():
        return [*said, Answer.NO_DIFFERENCE()]
    for at, (row, total) in enumerate(zip(rows, appraisal.base[0].tolist(), strict=True)):
        name, change = row["outcome"], row["difference"]
        words: dict[str, Message | str] = {
            "name": name[:1].upper() + name[1:],
            "amount": Answer.WITH_INTERVAL(amount=amount(change), interval=_interval(row, False)),
            "total": amount(total),
        }
        if name in averted and _is_swamped(row):
            values = appraisal.values[appraisal.worked, :, at]
            median = amount(float(np.nanmedian(values[:, 0] - values[:, strategy])))
            words["amount"] = Answer.WITH_INTERVAL(amount=median, interval=_interval(row, False))
            said.append(Answer.MEDIAN(name=words["name"], amount=words["amount"]))
        elif not averted:
            said.append(Answer.DIFFERS(own=amount(row["estimate"]), **words))
        elif name in averted and 0 < 0.01 * total <= change <= total:
            said.append(Answer.AVERTED(share=_percent(change / total), **words))
        elif name in averted:
            said.append((Answer.WORSE if change < 0 else Answer.OUTCOME)(**words))
    return said


def _is_swamped(row: dict[Any, Any]) -> bool:
    """Whether a few extreme draws carry the mean difference out of its own interval."""
    low, high = sorted((row["difference_lower"], row["difference_upper"]))
    return bool(low < high and not low <= row["difference"] <= high)


def _percent(share: float) -> str:
    """In whole percent, but never rounded up to all."""
    return f"{math.floor(1000 * share) / 10:g}%" if share > 0.99 else f"{share:.0%}"


def _interval(row: dict[Any, Any], flipped: bool) -> Message | str:
    ends = sorted((-1 if flipped else 1) * row[end] for end in ("difference_lower", "difference_upper"))
    return Answer.INTERVAL(lower=amount(ends[0]), upper=amount(ends[1])) if ends[0] < ends[1] else ""
