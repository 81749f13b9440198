"""Dates that Stata, SPSS and SAS store as counts, in the display formats that ReadStat leaves as numbers."""

import re
from datetime import datetime, timedelta

_EPOCH = datetime(1960, 1, 1)
_SPSS_EPOCH = datetime(1582, 10, 14)
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6}
_STATA_WEEKS = 52
"""In every year. The first begins on 1 January, and the last has 8 or 9 days."""

_STATA = {
    "millisecond": "t[cC]",
    "day": "t?d",
    "week": "t?w",
    "month": "t?m",
    "quarter": "t?q",
    "half": "t?h",
}
_SAS = {
    "day": r"(DATE|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|MONYY|YYMON|JULIAN|WEEK[UVW]"
    r"|(WEEK|WORD)DAT[EX]|[BE]8601DA|NLDATE)",
    "second": r"(DATETIME|DATEAMPM|DTDATE|DTMONYY|DTYYQC|MDYAMPM|[BE]8601D[NT]|NLDATM)",
}
_SPSS = {"spss_second": r"([AEJS]?DATE|MOYR|QYR|WKYR|DATETIME|YMDHMS)"}


def unit_of(display: str, format: str) -> str | None:
    """What a column with this display format counts, if it holds dates. A year is its own number."""
    if format == "dta":
        return next((unit for unit, code in _STATA.items() if re.match(f"%-?{code}", display)), None)
    known = _SPSS if format in ("sav", "por") else _SAS
    return next((unit for unit, code in known.items() if re.fullmatch(rf"{code}[\d.]*", display)), None)


def first_moment(count: float, unit: str) -> datetime:
    if unit in _MONTHS_IN:
        years, month = divmod(int(count // 1) * _MONTHS_IN[unit], 12)
        return datetime(_EPOCH.year + years, month + 1, 1)
    if unit == "week":
        years, week = divmod(int(count // 1), _STATA_WEEKS)
        return datetime(_EPOCH.year + years, 1, 1) + timedelta(weeks=week)
    if unit == "spss_second":
        return _SPSS_EPOCH + timedelta(seconds=count)
    return _EPOCH + timedelta(**{f"{unit}s": count})
