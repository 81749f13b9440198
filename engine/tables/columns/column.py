"""One column, read as numbers, dates or labels when first asked, so that an unused messy one does no harm."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Floats, Integers
from engine.messages import InputError
from engine.tables.columns.bands import rising_order
from engine.tables.columns.cells import Distinct, Origin, text_of
from engine.tables.columns.date_formats import DATE_TYPES, DateReadings, types_of_numbers
from engine.tables.columns.dates import read_date
from engine.tables.columns.dotted_periods import types_of_dotted
from engine.tables.columns.labels import (
    LIKE_MISSING,
    meanings_of_na,
    same_numbers,
    text_levels,
    two_spellings,
)
from engine.tables.columns.number_formats import NumberReadings, Readings, TruthReadings
from engine.tables.columns.spelling import (
    IDENTIFIER,
    MISSING_LABEL,
    MISSING_NUMBER,
    TRUTH,
    read_number,
    tidy,
    write_number,
)
from engine.tables.grid import RawCells
from engine.tables.messages import Cells
from engine.tables.schema import ColumnEntry

Kind = Literal["number", "text", "date"]
Labels = tuple[Integers, tuple[str, ...]]
T = TypeVar("T")


def only_by_key(pairs: Iterable[tuple[str, T]]) -> dict[str, T | None]:
    """Each key's value, or None for a key that has several."""
    values: dict[str, T | None] = {}
    for key, value in pairs:
        values[key] = None if key in values else value
    return values


@dataclass(frozen=True)
class Ranges:
    """The ends between which each row's value lies. They are equal for a number, and NaN where missing."""

    lower: Floats
    upper: Floats
    excludes_lower: Booleans
    excludes_upper: Booleans
    hides_zero: bool
    """Whether a count of <5 may be 0."""


class Column:
    def __init__(
        self,
        header: str,
        place: int,
        origin: Origin,
        own: ColumnEntry | None = None,
        years: RawCells | None = None,
    ) -> None:
        """`place` is its own in the file, and `years` are the cells of the column that `own.year` names."""
        self.header, self.origin, self._years, self.place = header, origin, years, place
        self.raw = origin.grid.columns[place]
        own, entry = own or ColumnEntry(), origin.entry
        shared: dict[str, object] = {"missing": entry.missing if own.missing is None else own.missing}
        for setting in ("decimal", "date_order"):
            if getattr(own, setting) in (None, "ask"):
                shared[setting] = getattr(entry, setting) or getattr(own, setting)
        self.settings = own.model_copy(update=shared)
        """Its own, and else the table's."""

    @cached_property
    def kind(self) -> Kind:
        """What most of the cells are. A few that are something else are mistakes."""
        if self.is_coded or not (self.is_plain or self.readings):
            return "text"
        return "date" if not self.is_plain and isinstance(self.readings, DateReadings) else "number"

    @cached_property
    def missing(self) -> Booleans:
        if self.is_plain:
            return np.isnan(self.raw)
        return self.absent[self.cells.codes]

    @cached_property
    def texts(self) -> RawCells:
        codes, cells = pd.factorize(self.raw, use_na_sentinel=False)
        return np.array([self._shown(cell) for cell in cells.tolist()], dtype=object)[codes]

    def text(self, row: int) -> str:
        return self._shown(self.raw.item(row))

    @cached_property
    def values(self) -> Floats:
        """The numbers or the dates, whichever the column holds. A range such as <5 has the number in it."""
        if self.is_plain:
            values = self.raw.astype(float, copy=False)
        elif readings := self.readings or self._numbers_as_labels:
            values = np.where(self.absent, np.nan, readings.chosen())[self.cells.codes]
        else:
            unread = ~NumberReadings(self.cells, self._absent_labels).readable & ~self._absent_labels
            raise self._text_error(int(np.argmax(unread)))
        values.flags.writeable = False
        return values

    @cached_property
    def ranges(self) -> Ranges | None:
        readings = None if self.is_plain else self.readings or self._numbers_as_labels
        if self.settings.limits or not isinstance(readings, NumberReadings) or not readings.bands:
            return None
        values = readings.chosen()
        ends = np.array([values, values, *np.zeros((2, len(values)))])
        for index, band in readings.bands.items():
            ends[:, index] = band.lower, band.upper, band.excludes_lower, band.excludes_upper
        # Where 0 is written out and 1 to 4 never are, <5 cannot stand for 0.
        least = min((band.upper for band in readings.bands.values() if band.lower < 0), default=0)
        small = values[(ends[0] == ends[1]) & (values < least)]
        shows_zero = small.size > 0 and not small.any()
        hides_zero = not shows_zero if self.settings.hides_zero is None else self.settings.hides_zero
        lower, upper, excludes_lower, excludes_upper = ends[:, self.cells.codes]
        return Ranges(lower, upper, excludes_lower == 1, excludes_upper == 1, hides_zero)

    @property
    def has_ranges(self) -> bool:
        """Whether it holds numbers, some of which are given only as a range or as below a limit."""
        readings = None if self.is_plain else self.readings
        return isinstance(readings, NumberReadings) and bool(readings.gives_range.any())

    def refuse_ranges(self) -> None:
        """Asks what to make of any cell that gives no exact number."""
        if self.ranges is not None:
            row = int(np.argmax(self.ranges.lower < self.ranges.upper))
            index = int(self.cells.codes[row])
            if self.kind == "text":
                raise self._text_error(index)
            number = write_number(float(self.values[row]))
            raise self._which_limits(index, self.text(row), number, Cells.ONLY_A_RANGE)
        if self.settings.labels and not self.is_coded and self.settings.limits is None:
            # Such as ages, with 99 labelled “refused”.
            for index in np.flatnonzero(self._labelled)[:1]:
                text = self.cells.texts[index]
                named = f"{text} ({self.settings.labels[text]})"
                raise self._which_limits(index, named, text, Cells.AMBIGUOUS_COLUMN)

    def wrong_kind(self, sentence: Cells) -> InputError:
        return self.cells.error(int(self.cells.codes[np.argmin(self.missing)]), sentence)

    @property
    def is_numbered(self) -> bool:
        """Whether its labels are plain numbers, rather than words, ranges or identifiers such as 007."""
        if self.is_coded or self.keeps_zeros:
            return False
        return self.is_plain or (
            isinstance(self.readings, NumberReadings)
            and not any(map(IDENTIFIER.fullmatch, self.cells.texts))
            and not self.readings.gives_range.any()
        )

    @cached_property
    def is_coded(self) -> bool:
        """Whether its cells are codes that all have labels, as in Stata and SPSS."""
        if not self.settings.labels or self.settings.type == "number":
            return False
        filled = ~self.cells.among(MISSING_NUMBER)
        return self.settings.type == "label" or bool(self._labelled[filled].all())

    @cached_property
    def labels(self) -> Labels:
        codes, levels = self.listed_labels
        order = self._rising
        if order is None or (self._is_falling and not self.settings.order):
            return codes, levels
        return np.append(np.argsort(order), -1)[codes], tuple(levels[place] for place in order)

    @cached_property
    def spelled_labels(self) -> Labels:
        """As `labels`, but 1.10 keeps its zero, to be matched with another table's labels."""
        if not self.is_numbered or self._spelled is None:
            return self.labels
        return text_levels(self._spelled, self._spelled.among(MISSING_NUMBER))

    @property
    def has_identifiers(self) -> bool:
        """Whether 1.1 and 1.10 are different labels in it."""
        return self.settings.type == "label" or (self.kind == "number" and self.keeps_zeros)

    @property
    def fractions(self) -> Booleans:
        """Which rows of a plain column hold no whole number."""
        return np.asarray(self.raw > np.floor(self.raw))

    @property
    def is_reordered(self) -> bool:
        """Whether its levels' natural order is not that of the rows."""
        return self._rising is not None and self._rising != sorted(self._rising)

    def check_levels(self) -> None:
        """Asks whether 1.5 and 1.50 are one level."""
        if self.twin_spellings and not self.keeps_zeros and self._spelled:
            first, second, _ = self.twin_spellings
            pair = {"value": second, "other": first}
            choices = {"keep": Cells.DIFFERENT_LABELS(**pair), "ignore": Cells.SAME_LABEL(**pair)}
            raise self._spelled.column_question(self._spelled.texts.index(second), "trailing_zeros", choices)

    def check_order(self) -> None:
        """Asks which level is the next if they are listed from high to low, as ages or CD4 counts may be."""
        if self._is_falling and not self.settings.order:
            high, low = self.labels[1][0], self.labels[1][-1]
            choices = {
                "rising": Cells.RISING(first=low, last=high),
                "rows": Cells.AS_LISTED(first=high, last=low),
            }
            raise self.cells.column_question(int(np.argmin(self.absent)), "order", choices)

    def code_of(self, label: str) -> int | None:
        label = tidy(label)
        for key, codes in ((label, self._code_of_text), (label.casefold(), self._code_of_folded)):
            if key in codes:
                return codes[key]
        if self.kind == "date":
            return self._code_of_value.get(read_date(label, "ymd"))
        return self._code_of_value.get(TRUTH.get(label.casefold(), read_number(label, ".")))

    def settled(self) -> ColumnEntry:
        """The settings under which its cells would mean the same, whatever became of the others."""
        if self.is_plain:
            has_mark = self.fractions.any()
            found = {"type": "number", "decimal": self.origin.plain_mark if has_mark else None}
            return ColumnEntry.model_validate(found)
        if self.is_coded or not self.readings:
            marks = [*filter(None, self.cells.without(~self.absent))]
            return ColumnEntry(type="label", missing=None if len(self.meanings_of_na) > 1 else marks)
        settled = self.readings.settled()
        with suppress(InputError):
            if self.ranges and (self.ranges.lower < 0).any():
                return settled.model_copy(update={"hides_zero": self.ranges.hides_zero})
        return settled

    def _text_error(self, index: int) -> InputError:
        return self.cells.error(index, Cells.TEXT_COLUMN, column=self.header, value=self.cells.texts[index])

    def _which_limits(self, index: int, text: str, number: str, sentence: Cells) -> InputError:
        choices = {"value": Cells.MEANS(value=text, meaning=number), "missing": Cells.IS_MISSING(value=text)}
        return self.cells.column_question(index, "limits", choices, sentence)

    def _shown(self, cell: object) -> str:
        text = text_of(cell)
        return self.settings.labels.get(text, text) if self.is_coded else text

    @cached_property
    def is_plain(self) -> bool:
        """Whether the file's reader has already given its numbers."""
        settings = self.settings
        has_settings = settings.missing is not None or settings.labels or settings.year
        if has_settings or self.raw.dtype.kind not in "fiu":
            return False
        return settings.type == "number" or (
            settings.type is None and types_of_numbers(self.header, self.raw, self.origin) == ("number",)
        )

    @cached_property
    def cells(self) -> Distinct:
        raw = self.raw
        if self._years is not None:
            pairs = zip(map(text_of, self._years.tolist()), map(text_of, raw.tolist()), strict=True)
            raw = np.array([_in_year(year, part) for year, part in pairs], dtype=object)
        return Distinct(self.header, raw, self.origin, self.settings)

    @cached_property
    def readings(self) -> Readings | None:
        """The way of reading that the user gave, or that suits at least half of the filled cells."""
        cells, type = self.cells, self.settings.type
        absent = cells.among(MISSING_NUMBER)
        if type in DATE_TYPES or self._years is not None:
            return DateReadings(cells, absent, [type] if type else ())
        if type:
            ways = {"number": NumberReadings, "yes_no": TruthReadings}
            return ways[type](cells, absent) if type in ways else None
        # Words such as “none”, with no number beside them, are labels.
        if absent.all() and not self._absent_labels.all():
            return None
        filled = cells.without(absent)
        if (types := types_of_dotted(filled)) != ("number",):
            return DateReadings(cells, absent, types)
        if (numbers := NumberReadings(cells, absent)).suits:
            types = types_of_numbers(self.header, numbers.values["."], self.origin)
            is_bare = all(text[:1].isdigit() and " " not in text and "," not in text for text in filled)
            return DateReadings(cells, absent, types) if types != ("number",) and is_bare else numbers
        others = (way(cells, absent) for way in (DateReadings, TruthReadings))
        return next((readings for readings in others if readings.suits), None)

    @cached_property
    def _numbers_as_labels(self) -> NumberReadings | None:
        """The labels read as numbers or ranges, if all can be: codes, or counts that are mostly 1-4."""
        readings = NumberReadings(self.cells, self._absent_labels)
        return readings if (readings.readable | self._absent_labels).all() else None

    @cached_property
    def absent(self) -> Booleans:
        absent = self.readings.absent if self.readings else self._absent_labels
        readings = self.readings or (self._numbers_as_labels if self.settings.limits else None)
        if self.settings.limits == "missing" and isinstance(readings, NumberReadings):
            return absent | readings.gives_range | self._labelled
        return absent

    @cached_property
    def _labelled(self) -> Booleans:
        return np.array([text in self.settings.labels for text in self.cells.texts], dtype=bool)

    @cached_property
    def _usually_absent(self) -> Booleans:
        dashes = frozenset() if "+" in self.cells.texts else {"-", "–", "—"}
        return self.cells.among(MISSING_LABEL | dashes)

    @cached_property
    def meanings_of_na(self) -> tuple[str, ...]:
        if LIKE_MISSING.isdisjoint(self.cells.texts) or self.settings.missing is not None:
            return ()
        if self.settings.na:
            return (self.settings.na,)
        labels = self.cells.without(self._usually_absent)
        return meanings_of_na(labels, LIKE_MISSING.intersection(self.cells.texts))

    @cached_property
    def _absent_labels(self) -> Booleans:
        if self.meanings_of_na == ("label",):
            return np.where([text in LIKE_MISSING for text in self.cells.texts], False, self._usually_absent)
        return self._usually_absent

    @cached_property
    def _spelled(self) -> Distinct | None:
        """The cells with their zeros, if reading them as numbers may have lost some."""
        if not self.is_plain:
            return self.cells if isinstance(self.readings, NumberReadings) else None
        if self.origin.as_written is None or self.raw.dtype.kind != "f":
            return None
        return Distinct(self.header, self.origin.as_written(self.header), self.origin, self.settings)

    @cached_property
    def twin_spellings(self) -> tuple[str, str, bool] | None:
        """Two spellings of one number, as 1.1 and 1.10, and whether they are surely identifiers."""
        if self.settings.trailing_zeros == "ignore" or self._spelled is None:
            return None
        if dotted := same_numbers(self._spelled.texts):
            return dotted
        mark = self.readings.commonest() if not self.is_plain and self.readings else self.origin.plain_mark
        pair = two_spellings(
            self._spelled.texts, self.settings.decimal if self.settings.decimal in (".", ",") else mark
        )
        return (*pair, False) if pair else None

    @property
    def keeps_zeros(self) -> bool:
        if self.settings.trailing_zeros or (self.is_plain and not self.fractions.any()):
            return self.settings.trailing_zeros == "keep"
        return bool(self.twin_spellings and self.twin_spellings[2])

    @cached_property
    def listed_labels(self) -> Labels:
        """Each row's level, and the levels: numbers and codes in order, and text as it first appears."""
        with suppress(InputError):
            if self.is_numbered:
                return self._number_labels()
            if self.is_coded:
                codes, levels = self._number_labels()
                named = [self.settings.labels.get(level, level) for level in levels]
                pairs = zip(named, levels, strict=True)
                return codes, tuple(
                    name if named.count(name) == 1 else f"{name} ({code})" for name, code in pairs
                )
        if self.keeps_zeros and self._spelled:
            return text_levels(self._spelled, self._spelled.among(MISSING_NUMBER))
        if len(self.meanings_of_na) > 1:
            mark = min(LIKE_MISSING.intersection(self.cells.texts), key=lambda text: (text == "NA", text))
            choices = {"label": Cells.IS_A_LABEL(value=mark), "missing": Cells.IS_MISSING(value=mark)}
            raise self.cells.column_question(self.cells.texts.index(mark), "na", choices)
        codes, levels = text_levels(self.cells, self._absent_labels)
        return codes, tuple(self.settings.labels.get(level, level) for level in levels)

    @cached_property
    def _rising(self) -> list[int] | None:
        """The natural order of the listed levels, if they have one."""
        if self.settings.order == "rows" or self.is_coded or self.is_numbered:
            return None
        is_written_date = self.kind == "date" and self.raw.dtype == object
        return None if is_written_date else rising_order(self.listed_labels[1])

    @property
    def _is_falling(self) -> bool:
        """Whether the rows run from high to low, and not merely by the alphabet, as 10-14, 5-9 do."""
        levels = list(self.listed_labels[1])
        return self._rising == list(reversed(range(len(levels)))) and levels != sorted(levels)

    def _number_labels(self) -> Labels:
        present = ~self.missing
        levels, found = np.unique((self.raw if self.is_plain else self.values)[present], return_inverse=True)
        codes = np.full(len(present), -1)
        codes[present] = found
        return codes, tuple(write_number(level + 0) for level in levels.tolist())

    @cached_property
    def _code_of_text(self) -> dict[str, int]:
        return {level: code for code, level in enumerate(self.labels[1])}

    @cached_property
    def _code_of_folded(self) -> dict[str, int | None]:
        if self.origin.entry.letter_case == "keep":
            return {}
        return only_by_key((level.casefold(), code) for level, code in self._code_of_text.items())

    @cached_property
    def _code_of_value(self) -> dict[float, int]:
        """The level of each value, to match another spelling of it: 1.0 for 1, or TRUE for yes."""
        with suppress(InputError):
            if not self.keeps_zeros and self.ranges is None:
                codes, rows = np.unique(self.labels[0], return_index=True)
                pairs = zip(self.values[rows].tolist(), codes.tolist(), strict=True)
                return {value: code for value, code in pairs if not math.isnan(value)}
        return {}


def _in_year(year: str, part: str) -> str:
    return "" if {year.casefold(), part.casefold()} & MISSING_NUMBER else f"{year}-{part}"
