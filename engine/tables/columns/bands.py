"""Cells that give a range in place of a number: <5, 5-9, 85+. They are age groups, or censored values."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.tables.columns.spelling import read_number

BELOW_LIMIT = re.compile(r"bl?q|bql|bloq|bld|bdl|(?:< ?|below )(?:ll?oq|lod|lld|dl|ql)", re.IGNORECASE)
"""What laboratories write for a value under a limit that the cell does not give."""

_NUMBER = r"([-−]?[\d.,]*\d(?:e[-+]?\d+)?%?)"
_BELOW = re.compile(rf"(?:(<|under|below|less than|lt)|<=|≤|up to|le) ?{_NUMBER}")
_ABOVE = re.compile(rf"(?:(>|over|above|more than|gt)|>=|≥|ge) ?{_NUMBER}")
_ONWARD = re.compile(rf"{_NUMBER} ?(?:\+|plus|(?:and|or|&) (?:over|older|above|more))")
_BETWEEN = re.compile(rf"{_NUMBER} ?(?:-|–|—|to) ?(<)?{_NUMBER}")
_BRACKETS = re.compile(r"([\[(])([^,;]+)[,;] ?([^,;]+)([\])])")
_AGE_WORD = re.compile(r"^(?:age[sd]?(?: group)?|y)[ _]?(?=\W*\d|[a-z]+ ?\d)")
_UNIT = re.compile(
    r"(?<=[\d+]) ?(?:(y)(?:ears?|rs?)?|(m)(?:onths?|os?)?|(w)(?:eeks?|ks?)?|(d)(?:ays?)?)\b(?: old)?"
)
_YEARS = {"y": 1.0, "m": 1 / 12, "w": 7 / 365.25, "d": 1 / 365.25}
_DIGITS = re.compile(r"(\d+)")


@dataclass(frozen=True)
class CellRange:
    lower: float = -math.inf
    upper: float = math.inf
    excludes_lower: bool = False
    excludes_upper: bool = False

    @property
    def limit(self) -> float:
        """The first number that the cell shows."""
        return self.upper if self.lower == -math.inf else self.lower


def read_band(text: str, decimal: str) -> CellRange | None:
    """The range that a cell gives. None for a plain number, and for anything else that is no range."""
    text, band = text.casefold(), None
    if found := _BELOW.fullmatch(text):
        band = CellRange(upper=read_number(found[2], decimal), excludes_upper=bool(found[1]))
    elif found := _ABOVE.fullmatch(text):
        band = CellRange(read_number(found[2], decimal), excludes_lower=bool(found[1]))
    elif found := _ONWARD.fullmatch(text):
        band = CellRange(read_number(found[1], decimal))
    elif found := _BETWEEN.fullmatch(text):
        band = CellRange(
            read_number(found[1], decimal), read_number(found[3], decimal), False, bool(found[2])
        )
    elif found := _BRACKETS.fullmatch(text):
        lower, upper = (read_number(end, decimal) for end in (found[2], found[3]))
        band = CellRange(lower, upper, found[1] == "(", found[4] == ")")
    return band if band and band.lower < band.upper else None


def read_groups(labels: Sequence[str]) -> list[CellRange | None]:
    """The range of each label such as “1-4 years” or “age 85+”. If their units differ, all are in years."""
    bands, units = [], []
    for label in labels:
        text = _AGE_WORD.sub("", label.casefold()).replace("_", "-")
        unit = _UNIT.search(text)
        units.append("".join(unit.groups("")) if unit else "y")
        text = _UNIT.sub("", text)
        number = read_number(text, ".")
        bands.append(
            read_band(text, ".") or read_band(text, ",") if math.isnan(number) else CellRange(number, number)
        )
    if len(set(units)) == 1:
        return bands
    return [
        band and replace(band, lower=band.lower * _YEARS[unit], upper=band.upper * _YEARS[unit])
        for band, unit in zip(bands, units, strict=True)
    ]


def rising_order(labels: Sequence[str]) -> list[int] | None:
    """The positions of groups from lowest to highest, or of “stage 2” before “stage 10”; else None.

    A few other labels among groups, such as “unknown”, come last.
    """
    if 2 * sum(bool(_DIGITS.search(label)) for label in labels) <= len(labels):
        return None
    is_dotted = all(re.fullmatch(r"\d+\.\d+", label) for label in labels)
    bands = [] if is_dotted else read_groups(labels)
    ends = {place: (band.lower, band.upper) for place, band in enumerate(bands) if band}
    if 2 * len(ends) > len(labels):
        return [*sorted(ends, key=ends.__getitem__), *(i for i in range(len(labels)) if i not in ends)]
    parts = [_DIGITS.split(label.casefold()) for label in labels]
    if len({tuple(each[::2]) for each in parts}) > 1:
        return None
    return sorted(range(len(labels)), key=lambda place: [float(digits) for digits in parts[place][1::2]])
