"""Tables that have several rows for one date, age or subject, and which of those rows are meant."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Integers
from engine.editing.messages import Building
from engine.editing.tables.columns import condition, values
from engine.messages import InputError
from engine.tables.table import Table

EVERY, ADDED, APART = ("every",), ("added",), ("apart",)
"""In place of one level: each row is fitted by itself, the rows are added up, or each level has a run."""
Level = str | tuple[str] | None
_CODED_LABELS = ("DVID", "PERIOD", "OCC")
"""Columns of numbers that tell apart what is measured, or the occasions of a study."""
_TOTAL = re.compile(r"totals?|all|both|overall|persons|(all|both) \w+", re.IGNORECASE)


@dataclass(frozen=True)
class Repeats:
    """The rows that share a key, such as a date, where a model expects one row for each."""

    key: str = ""
    columns: Sequence[str] = ()
    """Those that tell the rows apart, as sex may. The key itself is the last if nothing else does."""

    @classmethod
    def of(
        cls, table: Table, key: Sequence[str | None], used: Sequence[str | None], labels_only: bool = False
    ) -> "Repeats":
        """The repeats of some columns. Those that are `used` for something else cannot explain them.

        With `labels_only`, repeats are taken for replicates unless a column of labels tells them apart.
        """
        if not key[0]:
            return cls()
        keys = list(filter(None, key))
        rows = ~table.missing(keys[0])
        groups, found = _groups(table, keys, rows), []
        most_levels = np.bincount(groups).max(initial=0)
        for header in (each for each in table.columns if each not in (*key, *used)):
            if groups.max(initial=-1) + 1 == len(groups):
                break
            if labels_only and table.kind(header) != "text" and header.upper() not in _CODED_LABELS:
                continue
            if (codes := _groups(table, [header], rows)).max() < most_levels:
                finer = pd.factorize(groups * most_levels + codes)[0]
                found += [header] * bool(finer.max() > groups.max())
                groups = finer
        is_left = groups.max(initial=-1) + 1 < len(groups) and not labels_only
        return cls(keys[0], found + keys[:1] * bool(is_left))

    def part(self, table: Table, levels: Mapping[str, Level]) -> "Part":
        """The rows that these answers choose. Raises `InputError` if a column has no answer."""
        rows, tests = np.ones(len(table), bool), []
        for header in self.columns:
            if (level := levels.get(header)) is None:
                words = Building.REPEATED_ROWS if header == self.key else Building.CHOOSE_ROWS
                raise InputError(words(key=self.key, column=header))
            if isinstance(level, str):
                rows &= table.labels(header)[0] == table.code_of(header, level)
                tests.append(condition(table, header, level).text)
            elif level in (ADDED, APART) and header != self.key:
                for total in filter(_TOTAL.fullmatch, table.labels(header)[1]):
                    words = Building.HAS_TOTAL if level == ADDED else Building.TOTAL_AMONG_REGIONS
                    raise InputError(words(column=header, level=total))
        regions = [header for header in self.columns if levels[header] == APART]
        if len(regions) > 1:
            raise InputError(Building.SEVERAL_REGIONS(columns=", ".join(regions)))
        pooled = {levels[header] for header in self.columns} & {EVERY, ADDED}
        if len(pooled) > 1:
            raise InputError(Building.ADDED_AND_SEPARATE())
        added = [header for header in self.columns if levels[header] == ADDED]
        summed = [header for header in added if header != self.key]
        unique = self.key if added and self.key not in added else None
        where = " and ".join(tests) or None
        return Part(rows, where, self.key if added else None, EVERY in pooled, summed, unique, *regions)


@dataclass(frozen=True)
class Part:
    rows: Booleans
    where: str | None
    add_up: str | None
    has_repeats: bool
    summed: list[str]
    """The columns that tell the parts of a sum apart."""
    unique: str | None
    """The key, if each part of a sum has one row for it."""
    region: str | None = None
    """The column whose levels each have a run of the model."""

    def within(self, rows: Booleans, *tests: str) -> "Part":
        """The part of it that is also among these rows, which are those that pass the tests."""
        where = " and ".join(filter(None, [self.where, *tests]))
        return replace(self, rows=self.rows & rows, where=where or None)


@dataclass(frozen=True, kw_only=True)
class OfRows:
    """A builder that asks which rows are meant if its table repeats a key."""

    levels: Mapping[str, Level] = field(default_factory=dict)
    """The answer for each column that tells such rows apart."""

    def repeats(self, table: Table) -> Repeats:
        raise NotImplementedError

    def part(self, table: Table) -> Part:
        return self.repeats(table).part(table, self.levels)


def is_repeated(table: Table, key: Sequence[str], rows: Booleans) -> bool:
    return bool(_groups(table, key, rows).max(initial=-1) + 1 < rows.sum())


def _groups(table: Table, headers: Sequence[str], rows: Booleans) -> Integers:
    """A number from 0 up for each combination of values. A column that cannot be read is compared as text."""
    groups = np.zeros(rows.sum(), np.int64)
    for header in headers:
        cells = None
        with suppress(InputError):
            cells = table.labels(header)[0] if table.kind(header) == "text" else values(table, header)
        cells = table.parts[header].texts if cells is None else cells
        codes, distinct = pd.factorize(cells[rows], use_na_sentinel=False)
        groups = pd.factorize(groups * len(distinct) + codes)[0]
    return groups
