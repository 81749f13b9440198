"""What the reader of any format hands on: the cells under the header, not yet interpreted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from engine.arrays import Integers
from engine.messages import InputError
from engine.tables.notes import Note

HEAD = 60
"""How many filled rows are looked at, at either end of a file."""

RawCells = NDArray[Any]
"""Numbers, or objects that are each text or a number. NaN is a missing value."""


@dataclass(frozen=True)
class Grid:
    names: list[str]
    columns: list[RawCells]
    lines: Integers
    sample: list[str]
    """The text of cells from the first rows, which shows how this file writes numbers and dates."""
    semicolons: bool = False
    """Whether the file comes from where a point may group thousands."""
    sheets: tuple[str, ...] = ()
    """All those in the workbook, if the file is one."""
    sheet: str | None = None
    """The one that was read."""
    plain_mark: str | None = None
    """The decimal mark with which some of a text's columns were read as numbers at once."""
    labels: Mapping[str, dict[str, str]] = field(default_factory=dict)
    """For each column of codes, the label that the file gives to each."""
    notes: tuple[Note, ...] = ()
    unnamed: str | None = None
    """The column that holds what stood under dates across the top, if the user has not named it."""
    faults: Mapping[str, Callable[[], InputError]] = field(default_factory=dict)
    """What to raise for each column that cannot be used."""
