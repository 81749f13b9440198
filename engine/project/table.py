"""A table of data, whose columns are read as numbers, dates or labels when they are asked for."""

from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Floats, Integers
from engine.messages import Catalogue, InputError, Place
from engine.project.schema import DataEntry

Kind = Literal["number", "text", "date"]


class Data(Catalogue):
    NOT_NUMBERS = "The column “{column}” of {file} holds text, where numbers are needed."


class Table:
    def __init__(self, name: str, file: str, frame: pd.DataFrame) -> None:
        self.name = name
        self.file = file
        self.columns: tuple[str, ...] = tuple(frame.columns)
        self._frame = frame

    def __len__(self) -> int:
        return len(self._frame)

    def find(self, name: str) -> str | None:
        """The header that is `name`, or else the only one that differs from it in letter case or spaces."""
        if name in self.columns:
            return name
        alike = [header for header in self.columns if header.casefold() == name.strip().casefold()]
        return alike[0] if len(alike) == 1 else None

    def kind(self, column: str) -> Kind:
        return "number" if pd.api.types.is_numeric_dtype(self._frame[column]) else "text"

    def missing(self, column: str) -> Booleans:
        return self._frame[column].isna().to_numpy()

    def numbers(self, column: str) -> Floats:
        """NaN where missing. Yes and no, or true and false, are 1 and 0."""
        if self.kind(column) != "number":
            raise InputError(Data.NOT_NUMBERS(column=column, file=self.file), Place(file=self.file))
        return self._frame[column].to_numpy(dtype=float)

    def dates(self, column: str) -> Floats:
        """Days since 1970-01-01, NaN where missing."""
        days = (pd.to_datetime(self._frame[column]) - pd.Timestamp(0)) / pd.Timedelta(days=1)
        return days.to_numpy(dtype=float)

    def labels(self, column: str) -> tuple[Integers, tuple[str, ...]]:
        """Each row's level, -1 where missing, and the levels: numbers in order, text as it first appears."""
        numeric = self.kind(column) == "number"
        codes, levels = pd.factorize(self._frame[column], sort=numeric)
        return codes.astype(np.int64), tuple(f"{level:.15g}" if numeric else level for level in levels)

    def code_of(self, column: str, label: str) -> int | None:
        levels = [level.casefold() for level in self.labels(column)[1]]
        return levels.index(label.casefold()) if label.casefold() in levels else None

    def line(self, row: int) -> int:
        """The line of the file, or the row of the spreadsheet, counted from 1."""
        return row + 2


def read_table(name: str, entry: DataEntry, folder: Path) -> Table:
    return Table(name, entry.file, pd.read_csv(folder / entry.file, float_precision="round_trip"))
