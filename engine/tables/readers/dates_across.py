"""A table with a column for each date, turned into one with a row for each."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.messages import InputError, Place
from engine.tables.columns.dates import is_dated, is_serial, read_date, write_date
from engine.tables.grid import Grid
from engine.tables.messages import Ambiguous, Cells, Files
from engine.tables.notes import Note, Notes
from engine.tables.schema import DataEntry

_FEWEST_DATES = 3
"""Two, such as a first and a last visit, are more often two measurements than a series."""
_YEAR = re.compile(r"(1[89]|2[01])\d\d")
_FOOTNOTE = re.compile(r"^[*†‡]+ ?|( ?([*†‡§#^¹²³⁰⁴-⁹ᵃᵇᶜᵈᵉᵖ]|\[\w\]|\(\w\)))+$")
_LIKE_A_DATE = re.compile(r"\d{1,4}[-/.]\w{1,9}[-/.]\d")


def as_rows(grid: Grid, table: str, entry: DataEntry) -> Grid:
    """The grid with a row for each of its columns of dates. Years need `across`: one may name a variable.

    A spreadsheet's day numbers may be codes, so the columns made from them raise a question until `across` is
    given.
    """
    if entry.across is False:
        return grid
    bare = [_FOOTNOTE.sub("", name) for name in grid.names]
    # A mark that tells two columns apart, as (M) and (F) do, is no footnote.
    counts = Counter(bare)
    bare = [short if counts[short] == 1 else name for short, name in zip(bare, grid.names, strict=True)]
    time, places = "date", [place for place, name in enumerate(bare) if is_dated(name)]
    serials = [place for place, name in enumerate(bare) if is_serial(name)]
    places = sorted(places + serials)
    for place in serials if entry.across else ():
        bare[place] = _as_date(bare[place])
    if entry.across and not places:
        time, places = "year", [place for place, name in enumerate(bare) if _YEAR.fullmatch(name)]
    if entry.across and not places:
        raise Files.NOTHING_ACROSS.error(entry.file)
    if not entry.across and len(places) < _FEWEST_DATES:
        return grid
    kept = sorted({*range(len(grid.names))} - {*places})
    names = [grid.names[place] for place in kept]
    value = entry.values or "value"
    while time in names:
        time += "_"
    while value in names:
        value += "_"
    times = np.array([bare[place] for place in places], dtype=object)
    columns = [np.repeat(grid.columns[place], len(places)) for place in kept]
    columns += [np.tile(times, len(grid.lines)), np.column_stack([grid.columns[i] for i in places]).ravel()]
    note = Note(Notes.ACROSS(count=len(places), first=times[0], last=times[-1], time=time, value=value))
    marked = [
        Note(Notes.MARKED_HEADING(heading=grid.names[place], time=bare[place]))
        for place in places
        if bare[place] != grid.names[place] and place not in serials[1:]
    ]
    doubtful = [name for name in names if _begins_like_a_time(name, time.startswith("year"))]
    beside = [
        Note(Notes.NOT_ACROSS(heading=grid.names[place]))
        for place in kept
        if place > places[0] and grid.names[place]
    ]
    faults: dict[str, Callable[[], InputError]] = {}
    if serials and not entry.across:
        faults[time] = faults[value] = partial(_question, table, entry.file, bare[serials[0]])
    elif doubtful:
        faults[value] = partial(Files.DOUBTFUL_HEADING.error, entry.file, heading=doubtful[0])
    return replace(
        grid,
        names=[*names, time, value],
        columns=columns,
        lines=np.repeat(grid.lines, len(places)),
        notes=(*grid.notes, note, *marked, *beside),
        faults=faults,
        unnamed=None if entry.values else value,
    )


def _as_date(serial: str) -> str:
    return write_date(read_date(serial, "ymd", "spreadsheet_date"))


def _question(table: str, file: str, serial: str) -> Ambiguous:
    day, cell = _as_date(serial), Cells.HEADING(value=serial, file=file)
    choices = {True: Cells.MEANS(value=serial, meaning=day), False: Cells.NAMES_A_COLUMN(value=serial)}
    message = Cells.AMBIGUOUS_HEADING(cell=cell, day=day, table=table, file=file)
    return Ambiguous(message, Place(file=file), table, "across", choices)


def _begins_like_a_time(heading: str, among_years: bool) -> bool:
    """Whether a heading that is no date starts like one, as “16/03/2020 provisional” and “32/03/2020” do."""
    if among_years:
        return bool(_YEAR.match(heading))
    starts = (heading[: gap.start()] for gap in re.finditer(r"(?<=\d)(?!\d)|(?<=\w)\b", heading))
    return bool(_LIKE_A_DATE.match(heading)) or any(map(is_dated, starts))
