"""A project file's entries under `[data]`. docs/data-files.md describes each for users."""

from pathlib import Path
from typing import Annotated, Literal

from engine.schema import Entry, Expression, short_for


class ColumnEntry(Entry):
    """How one column is read, where its cells do not show that, or would mislead."""

    type: (
        Literal["number", "label", "yes_no", "date", "week", "epi_week", "month", "spreadsheet_date"] | None
    ) = None
    year: str | None = None
    """The column of years, if this one numbers their weeks or months."""
    decimal: Literal[".", ",", "ask"] | None = None
    date_order: Literal["dmy", "mdy", "ymd", "ask"] | None = None
    """`ask` keeps a question open that cells typed since would seem to answer."""
    last_year: int | None = None
    """The last of the hundred years that a year of two digits may be."""
    missing: list[Expression] | None = None
    na: Literal["label", "missing"] | None = None
    trailing_zeros: Literal["keep", "ignore"] | None = None
    order: Literal["rising", "rows"] | None = None
    limits: Literal["value", "missing"] | None = None
    """What a cell such as <5, or a labelled code among numbers, is read as."""
    limit: float | None = None
    """The limit of measurement, for cells such as BLQ."""
    hides_zero: bool | None = None
    labels: dict[str, str] = {}
    """The label of each code."""


class DataEntry(Entry):
    file: str
    sheet: str | None = None
    header: int | None = None
    """The line that names the columns, or 0 if none does. What follows settles a file's ambiguities."""
    encoding: str | None = None
    separator: Literal[",", ";", "|", "tab", "space", "none"] | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    letter_case: Literal["ignore", "keep"] | None = None
    missing: list[Expression] | None = None
    """What marks a missing value besides an empty cell, in place of the usual spellings."""
    totals: Literal["drop", "keep"] = "drop"
    every_row: bool = False
    """Whether every line under the header is data, even if it looks empty, or like units or a note."""
    across: bool | None = None
    """Whether columns that are named by dates or years are read as rows."""
    values: str | None = None
    """The name for what stands in those columns."""
    columns: dict[str, Annotated[ColumnEntry, short_for("type")]] = {}

    def path_in(self, folder: Path) -> Path:
        """Its file, for a project in this folder. One that was written on Windows may have backslashes."""
        return folder / self.file.replace("\\", "/")

    def column_settings(self, header: str, **settings: object) -> dict[str, object]:
        """The update of this entry that gives one column these settings."""
        own = ColumnEntry.model_validate(self.columns.get(header, ColumnEntry()).model_dump() | settings)
        columns = {**self.columns, header: own}
        return {"columns": {name: each for name, each in columns.items() if each != ColumnEntry()}}
