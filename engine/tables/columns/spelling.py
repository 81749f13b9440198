"""The ways in which people write numbers, yes and no, and missing values in a cell."""

import math
import re
from collections.abc import Iterable

MISSING_LABEL = frozenset({"", "na", "n/a", "#n/a", "<na>", "n.a.", "n.a", "nan", "null", "\\n", ".", "?"})
MISSING_NUMBER = MISSING_LABEL | {
    *("none", "missing", "unknown", "not available", "n.d.", "n/d", "b.d.", "brak", "k.a."),
    *("-", "--", "---", "–", "—", "−", "..", "...", "…", ":", "#n/d", "#nv", "#n/d!"),
}
"""In a column of labels these others could be real: a treatment of “none”, a test result of “-”."""

YES_NO = (
    ("yes", "no"),
    ("true", "false"),
    ("y", "n"),
    ("t", "f"),
    # What spreadsheets write in other languages.
    ("prawda", "fałsz"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
)
TRUTH = {word: value for pair in YES_NO for word, value in zip(pair, (1.0, 0.0), strict=True)}

_CURRENCY = r"(?:\ ?(?:[$€£¥₹₫]|zł)\ ?)?"
_SPACERS = " '’"


def _pattern(decimal: str, grouper: str) -> re.Pattern[str]:
    group = f"[{grouper}{_SPACERS}]"
    return re.compile(
        rf"""(?P<sign>[-+−–]?){_CURRENCY}(?P<inner_sign>-?)
        (?=[{decimal}]?\d)
        (?P<whole>\d* | [1-9]\d{{0,2}}(?:{group}\d{{3}})+ | [1-9]\d?(?:{group}\d\d)+{group}\d{{3}})
        (?:[{decimal}](?P<fraction>\d*))?
        (?:[eEdD](?P<exponent>[-+−]?\d{{1,4}}))?
        {_CURRENCY}(?P<percent>\ ?%)?""",
        re.VERBOSE | re.ASCII,
    )


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_PLAIN = {mark: re.compile(rf"-?\d+(?:[{mark}]\d+)?", re.ASCII) for mark in _PATTERNS}
_INFINITE = re.compile(r"([-+]?)(?:inf|infinity|∞)", re.IGNORECASE)

_AS_TYPED_ELSEWHERE = {0x200B: None, 0xFEFF: None, **{0xFEE0 + code: code for code in range(0x21, 0x7F)}}
"""Invisible characters go, and the full-width ones of East Asian keyboards become plain."""

IDENTIFIER = re.compile(r"0\d+|\d{16,}")
"""Digits that a number would not keep."""


def tidy(text: str) -> str:
    """The text without spaces at the ends, and with single plain spaces inside."""
    return " ".join((text if text.isascii() else text.translate(_AS_TYPED_ELSEWHERE)).split())


def read_number(text: str, decimal: str) -> float:
    """The value of a tidy cell under this decimal mark, correctly rounded; NaN if it has none."""
    if _PLAIN[decimal].fullmatch(text):
        return float(text.replace(",", "."))
    if found := _PATTERNS[decimal].fullmatch(text):
        sign = "-" if found["sign"].strip("+") or found["inner_sign"] else ""
        exponent = int((found["exponent"] or "0").replace("−", "-")) - 2 * bool(found["percent"])
        whole = "".join(filter(str.isdigit, found["whole"]))
        return float(f"{sign}0{whole}.{found['fraction'] or ''}e{exponent}")
    return float(f"{found[1]}inf") if (found := _INFINITE.fullmatch(text)) else math.nan


def fitting_marks(text: str) -> list[str]:
    """The decimal marks under which a cell is a number."""
    return [mark for mark in _PATTERNS if not math.isnan(read_number(text, mark))]


def proven_marks(cells: Iterable[str]) -> frozenset[str]:
    """The decimal marks that some cell cannot do without."""
    fits = (fitting_marks(cell) for cell in cells if "," in cell or "." in cell)
    return frozenset(marks[0] for marks in fits if len(marks) == 1)


def write_number(value: float) -> str:
    return repr(value).removesuffix(".0")
