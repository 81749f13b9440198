"""What was made of a table's file: each interpretation, and each line that was left out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Integers
from engine.messages import Catalogue, Message

_MOST_RANGES = 8
"""More would bury the sentence. `check --json` gives every line."""


class Notes(Catalogue):
    ON_LINES = "{note} Lines: {lines}."
    MORE_LINES = "{lines} and {count:,} more"
    OF_COLUMN = "“{column}”: {note}"
    ENCODING = "The text is read in the encoding {encoding}."
    SEPARATOR = "Columns are parted by {separator}."
    SEMICOLONS = "semicolons"
    TABS = "tabs"
    BARS = "bars"
    SPACES = "spaces"
    SHEET = "The sheet “{sheet}” is read."
    NO_HEADER = "No line names the columns, so they are called V1, V2 and so on."
    ABOVE_TABLE = "Left out as a title or notes above the table."
    UNITS = "Left out as a row of units."
    BELOW_TABLE = "Left out as notes under the table."
    EMPTY_ROWS = "Left out as empty."
    TOTALS = "Left out as a row of totals."
    ROW_NUMBERS = "The first column only counts the rows, and is left out."
    ACROSS = "The {count:,} columns from “{first}” to “{last}” are read as rows, with “{time}” and “{value}”."
    MARKED_HEADING = "The heading “{heading}” is read as “{time}”."
    NOT_ACROSS = "The heading “{heading}” is not a date, so its column is not read as rows."
    DECLARED_MISSING = "Codes that the file declares to be missing are read as missing."
    MISSING = "Read as missing: {cells}."
    EMPTY_CELLS = "Empty or marked as missing."
    NUMBER = "Numbers are read like “{cell}”, which is {value}."
    YES_NO = "Read as 1 for “{yes}” and 0 for “{no}”."
    DATE = "Read as dates: “{cell}” is {value}."
    WEEK = "Read as weeks, each at its first day: “{cell}” is {value}."
    MONTH = "Read as months, each at its first day: “{cell}” is {value}."
    SHORT_YEARS = "Years of two digits are read as {first} at the earliest, and {last} at the latest."
    LIMITS = "Cells such as “{cell}” are read as ranges."
    LIMITS_AS_VALUES = "Cells such as “{cell}” are read as the number in them."
    NOT_ZERO = "Zeros are written out, so a count of “{cell}” is at least 1."
    ONE_LABEL = "“{cell}” is read as the label “{label}”."
    NA_IS_A_LABEL = "“NA” is read as a label, and not as missing."
    IDENTIFIERS = "As labels, “{cell}” and “{other}” are different."
    ORDER = "Its levels are put in their natural order: {levels}."
    CODED = "Its codes have labels: {labels}."
    LACKS_VALUE = "Left out for a missing value in “{column}”."
    FAILS_WHERE = "Left out by the condition {where}."
    STARTS_COUNT = "Left out because it has no row before it."
    ADDED_UP = "Added to the first row with the same “{column}”."
    NO_WEIGHT = "Left out because its weight is 0."
    CENSORED = "Fitted as censored, since only a range is known."


@dataclass(frozen=True, eq=False)
class Note:
    message: Message
    column: str = ""
    lines: Integers | Sequence[int] = ()
    """Those of the file that it concerns, if not all."""
    is_left_out: bool = False

    @property
    def sentence(self) -> Message:
        """The note with its column and its first lines."""
        note = Notes.OF_COLUMN(column=self.column, note=self.message) if self.column else self.message
        return Notes.ON_LINES(note=note, lines=_ranges(self.lines)) if len(self.lines) else note


def left_out(reason: Message, lines: Integers | Sequence[int]) -> list[Note]:
    """A note that these lines were left out, or none if there are no lines."""
    return [Note(reason, lines=lines, is_left_out=True)] if len(lines) else []


def _ranges(given: Integers | Sequence[int]) -> str | Message:
    lines = np.unique(given)
    ends = np.flatnonzero(np.diff(lines, append=lines[-1] + 2) > 1)[:_MOST_RANGES]
    pairs = zip(lines[np.append(0, ends[:-1] + 1)], lines[ends], strict=True)
    text = ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in pairs)
    rest = len(lines) - int(ends[-1]) - 1
    return Notes.MORE_LINES(lines=text, count=rest) if rest else text
