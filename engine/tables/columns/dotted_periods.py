"""Weeks and months written like decimals: 2021.05."""

import re
from collections.abc import Collection

DOTTED_PERIOD = re.compile(r"((?:19|20)\d\d)[.,](\d\d?)")
_LAST_WEEK = 53
_FEWEST_STEPS = 2
"""One pair of neighbours among a few measurements is no sign of a calendar."""

Periods = dict[str, tuple[int, int]]


def dotted_periods(texts: Collection[str]) -> Periods:
    """The year and the part of each such cell. A spreadsheet shortens 2021.10 to 2021.1."""
    found = [each for each in map(DOTTED_PERIOD.fullmatch, texts) if each]
    written = {each[0]: (int(each[1]), int(each[2])) for each in found}
    padded = {each[0]: (int(each[1]), int(each[2].ljust(2, "0"))) for each in found}
    if any(each[2].startswith("0") for each in found) or _steps(padded) > _steps(written):
        return padded
    # Between 2021.9 and 2021.11, there is no telling which 2021.1 is the tenth.
    pairs = set(written.values())
    lost = {
        (year, 1) for year, part in pairs if part == 11 and (year, 9) in pairs and (year, 10) not in pairs
    }
    return {text: pair for text, pair in written.items() if pair not in lost}


def types_of_dotted(texts: Collection[str]) -> tuple[str, ...]:
    """What cells such as 2021.05 could be: numbers, and also periods if most of them follow one another."""
    if not all(map(DOTTED_PERIOD.fullmatch, texts)):
        return ("number",)
    periods = dotted_periods(texts)
    parts = [part for _, part in periods.values()]
    if _steps(periods) < max(_FEWEST_STEPS, len(periods) / 2) or min(parts) < 1 or max(parts) > _LAST_WEEK:
        return ("number",)
    return "week", *["month"] * (max(parts) <= 12), "number"


def _steps(periods: Periods) -> int:
    pairs = set(periods.values())
    return sum((year, part + 1) in pairs and part < _LAST_WEEK for year, part in pairs)
