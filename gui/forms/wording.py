"""The field's words for things that several pages offer."""

from collections.abc import Iterable

from engine.editing.builders.parts import ADDED, EVERY
from engine.editing.tables.columns import Condition
from engine.language.parser import UNSAID
from engine.model.model import Target
from gui.forms.controls import Options
from gui.text import number, tr


def family_words(families: Iterable[str]) -> Options:
    words = {
        UNSAID: tr("choose…"),
        "poisson": tr("A count (Poisson)"),
        "negative_binomial": tr("A count with extra scatter (negative binomial)"),
        "binomial": tr("x out of n (binomial)"),
        "bernoulli": tr("Yes or no (Bernoulli)"),
        "normal": tr("A measurement (normal)"),
        "student_t": tr("A measurement with outliers (Student's t)"),
        "lognormal": tr("A positive measurement (log-normal)"),
        "gamma": tr("A positive amount (gamma)"),
        "estimate": tr("An estimate with its 95% interval"),
        "within": tr("A plausible range, passed or failed"),
        "multinomial": tr("Counts in categories (multinomial)"),
        "exact": tr("An exact value, with no error"),
    }
    return {family: words[family] for family in families}


def counts_words() -> Options:
    return {
        "current": tr("current: how many there are at that time"),
        "new": tr("new: how many arose in each period"),
        "cumulative": tr("cumulative: the running total so far"),
    }


def arising_words() -> Options:
    """What counts of events may be."""
    return {counts: words for counts, words in counts_words().items() if counts != "current"}


def period_words() -> Options:
    return {None: tr("choose…"), "end": tr("the end of its period"), "start": tr("the start of its period")}


def per_words() -> Options:
    scales = {each: tr("per {count}").format(count=number(each)) for each in (100, 1000, 10_000, 100_000)}
    return {1: tr("for each one"), **scales}


def added_words() -> Options:
    return {ADDED: tr("all, added up")}


def every_row_words() -> Options:
    return {EVERY: tr("all, as separate observations")}


def decision_lost_words() -> str:
    return tr("The decision does not fit the new model, and goes with the old one. Undo brings both back.")


def condition_words(condition: Condition) -> str:
    return tr("{column} is “{level}”").format(column=condition.column, level=condition.level)


def rows_words(target: Target) -> str:
    parts = [tr("Rows used: {count}.").format(count=number(len(target.observed)))]
    if target.left_out:
        parts.append(tr("Left out for a missing value: {count}.").format(count=number(target.left_out)))
    if target.event is not None:
        seen = int(target.event.sum())
        tally = tr("Events: {seen}. Censored: {censored}.")
        parts.append(tally.format(seen=number(seen), censored=number(len(target.event) - seen)))
    return " ".join(parts)
