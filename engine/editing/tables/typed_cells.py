"""What is typed into a column, spelled as that column spells it."""

import math
from collections.abc import Mapping

import numpy as np

from engine.editing.typed_numbers import with_points
from engine.messages import Catalogue, InputError
from engine.tables.columns.bands import read_band
from engine.tables.columns.cells import text_of
from engine.tables.columns.spelling import fitting_marks, read_number, write_number
from engine.tables.copies import Copy
from engine.tables.schema import ColumnEntry

_ROWS_SEEN = 2000
"""Enough to tell whether a column is written in percentages."""


class Percentages(Catalogue):
    NEEDS_PERCENT = "This column holds percentages, so “{text}” is unclear. Type it with its % sign."
    NO_PERCENT = "The other cells of this column have no % sign, so “{text}” is unclear. Type it as they are."


def as_written(
    copy: Copy, header: str, typed: Mapping[int, str], proven: frozenset[str], points_group: bool
) -> list[str | float]:
    """The cell for each row's text. `proven` are the decimal marks that the cells pasted with it show.

    A column whose every filled cell is typed over forgets how it was read.
    """
    column = copy.table.parts.get(header)
    others = np.setdiff1d(np.flatnonzero(~column.missing), list(typed), True) if column else np.empty(0, int)
    if column and column.is_coded:
        codes = {label.casefold(): code for code, label in column.settings.labels.items()}
        return [codes.get(text.casefold(), text) or math.nan for text in typed.values()]
    was_text = column is not None and column.kind != "number"
    if not others.size:
        copy.meanings.pop(header, None)
    meaning = copy.meanings.get(header, ColumnEntry())
    if was_text and (others.size or copy.settings[header].type):
        return [text or math.nan for text in typed.values()]
    beside = [text_of(cell) for cell in copy.frame[header].iloc[others[:_ROWS_SEEN]].tolist()]
    mark = copy.mark_of(header)
    if mark == "ask" and column and any(map(_has_mark, typed.values())):
        if any(len(fitting_marks(text)) == 2 and _has_mark(text) for text in beside):
            copy.table.numbers(header)  # Its question has to be answered first.
        mark = "."
        copy.meanings[header] = meaning.model_copy(update={"decimal": None})
        copy.settings[header] = copy.settings[header].model_copy(update={"decimal": None})
    texts = [_with_mark(text, mark, proven, points_group) for text in typed.values()]
    return [_like(text, beside, mark) or math.nan for text in texts]


def _has_mark(text: str) -> bool:
    return "," in text or "." in text


def _with_mark(text: str, mark: str, proven: frozenset[str], points_group: bool) -> str:
    if not _has_mark(text):
        return text
    if not (marks := fitting_marks(text)):
        fits = [each for each in ".," if read_band(text, each)]
        return text.replace(fits[0], mark) if len(fits) == 1 else text
    if len(proven) == 1 and proven.issubset(marks):
        (used,) = proven
    else:
        value = read_number(with_points(text, points_group), ".")
        used = next(each for each in marks if read_number(text, each) == value)
    return text.replace("," if used == "." else ".", "").replace(used, mark)


def _like(text: str, beside: list[str], mark: str) -> str:
    """The text as its neighbours have it: a percentage among fractions becomes one. 18 among % is refused."""
    mark = "." if mark == "ask" else mark
    value, others = read_number(text, mark), [cell for cell in beside if read_number(cell, mark) != 0]
    others = [cell for cell in others if fitting_marks(cell)]
    if math.isnan(value) or value == 0 or not others:
        return text
    percentages = [cell.endswith("%") for cell in others]
    if all(percentages) and not text.endswith("%"):
        raise InputError(Percentages.NEEDS_PERCENT(text=text))
    if text.endswith("%") and not any(percentages):
        if any(abs(read_number(cell, mark)) > 1 for cell in others):
            raise InputError(Percentages.NO_PERCENT(text=text))
        return write_number(value).replace(".", mark)
    return text
