"""All that was made of a column's cells, in sentences."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from engine.messages import InputError
from engine.tables.columns.column import Column
from engine.tables.columns.number_formats import NumberReadings
from engine.tables.columns.spelling import write_number
from engine.tables.notes import Note, Notes

_MOST_LISTED = 12
"""Labels in one note."""


def column_notes(column: Column) -> list[Note]:
    """The notes on how a column was read. One with a mistake or an open question has fewer."""
    messages, notes = [], _of_missing(column)
    with suppress(InputError):
        if column.is_plain and column.origin.plain_mark == "," and column.fractions.any():
            value = write_number(float(column.raw[np.argmax(column.fractions)]))
            messages.append(Notes.NUMBER(cell=value.replace(".", ","), value=value))
        if not column.is_plain and column.readings:
            messages += column.readings.notes()
            notes += _of_ranges(column)
        if labels := column.settings.labels:
            messages.append(Notes.CODED(labels=_some(f"{code} = {label}" for code, label in labels.items())))
        if column.kind == "text":
            notes += _of_labels(column)
    return [*(Note(message, column.header) for message in messages), *notes]


def level_notes(column: Column) -> list[Note]:
    """What is made of its numbers only where they serve as labels."""
    messages = []
    if (twins := column.twin_spellings) and column.keeps_zeros:
        messages.append(Notes.IDENTIFIERS(cell=twins[0], other=twins[1]))
    with suppress(InputError):
        if column.kind != "text" and column.labels[1] != column.listed_labels[1]:
            messages.append(Notes.ORDER(levels=_some(column.labels[1])))
    return [Note(message, column.header) for message in messages]


def _of_missing(column: Column) -> list[Note]:
    if not column.missing.any():
        return []
    marks = [""] if column.is_plain else column.cells.without(~column.absent)
    message = (
        Notes.EMPTY_CELLS() if "" in marks else Notes.MISSING(cells=_some(f"“{mark}”" for mark in marks))
    )
    return [Note(message, column.header, column.origin.grid.lines[column.missing])]


def _of_ranges(column: Column) -> list[Note]:
    readings, texts, ranges = column.readings, column.cells.texts, column.ranges
    if not isinstance(readings, NumberReadings) or column.settings.limits == "missing" or not readings.bands:
        return []
    sentence = Notes.LIMITS if ranges else Notes.LIMITS_AS_VALUES
    lines = column.cells.lines(readings.gives_range)
    notes = [Note(sentence(cell=texts[min(readings.bands)]), column.header, lines)]
    below = next((index for index, band in readings.bands.items() if band.lower < 0 and band.upper > 1), None)
    if ranges and not ranges.hides_zero and below is not None:
        notes.append(Note(Notes.NOT_ZERO(cell=texts[below]), column.header))
    return notes


def _of_labels(column: Column) -> list[Note]:
    (codes, levels), cells = column.labels, column.cells
    notes = [Note(Notes.NA_IS_A_LABEL(), column.header)] * ("NA" in levels)
    if levels != column.listed_labels[1]:
        notes.append(Note(Notes.ORDER(levels=_some(levels)), column.header))
    if column.is_coded or len(levels) == (~column.absent).sum():
        return notes
    level_of = np.empty(len(cells.texts), int)
    level_of[cells.codes] = codes
    for index, (text, level) in enumerate(zip(cells.texts, level_of.tolist(), strict=True)):
        if level >= 0 and text != levels[level] and len(notes) < _MOST_LISTED:
            lines = column.origin.grid.lines[cells.codes == index]
            notes.append(Note(Notes.ONE_LABEL(cell=text, label=levels[level]), column.header, lines))
    return notes


def _some(texts: Iterable[str]) -> str:
    listed = list(texts)
    return ", ".join(listed[:_MOST_LISTED] + ["…"] * (len(listed) > _MOST_LISTED))
