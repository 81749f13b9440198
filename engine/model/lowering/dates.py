"""Dates as times: a date counts the days since the project's origin."""

import re
from contextlib import suppress
from datetime import date, timedelta

import numpy as np
import pandas as pd

from engine.arrays import Floats
from engine.language.parser import parse, parse_model
from engine.language.tree import Name, Text
from engine.messages import InputError, Place, Remediable, Remedy
from engine.model.messages import Usage
from engine.model.stopwatch import built_once
from engine.project.project import Project
from engine.tables.columns.dates import read_date
from engine.tables.table import Table

EPOCH = date(1970, 1, 1)


def date_in(text: Text) -> date | None:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text.value):
        return None
    try:
        return date.fromisoformat(text.value)
    except ValueError:
        raise text.error(Usage.IMPOSSIBLE_DATE(text=text.value)) from None


def months_later(days: Floats, count: int) -> Floats:
    """Days since 1970, moved by calendar months. If all are the last days of months, they stay so."""
    epoch, day = pd.Timestamp(EPOCH), pd.Timedelta(days=1)
    dates = epoch + pd.to_timedelta(days, unit="D")
    shift = day * int(dates.dropna().is_month_end.all())
    return np.asarray((dates + shift + pd.DateOffset(months=count) - shift - epoch) / day, float)


class Calendar:
    def __init__(self, project: Project) -> None:
        self._project = project

    @built_once
    def origin(self) -> date | None:
        """The project's `origin`; else a `start` that is a date; else the first date that a target uses."""
        spec = self._project.spec
        if spec.origin:
            return spec.origin
        start = parse(spec.dynamics.start, ("dynamics", "start")) if spec.dynamics else None
        if isinstance(start, Text) and (day := date_in(start)):
            return day
        return self._first_target_date()

    def time_of(self, day: date) -> float:
        if self.origin is None:
            remedy = Remedy(Usage.USE_ORIGIN(date=day.isoformat()), {("origin",): day})
            raise Remediable(Usage.NO_ORIGIN(text=day.isoformat()), Place(), remedy)
        return float((day - self.origin).days)

    def written(self, time: float) -> str:
        """As a user would type it: a date in a project with dates, and else a number."""
        with suppress(OverflowError, ValueError):
            if self.origin:
                return (self.origin + timedelta(days=time)).isoformat()
        return f"{time:.6g}"

    def numbers(self, table: Table, column: str, months: int = 0) -> Floats:
        """A column's numbers, or its dates as times, so many calendar `months` later."""
        if table.kind(column) != "date" and not months:
            return table.numbers(column)
        days = months_later(table.dates(column), months) if months else table.dates(column)
        first = int(np.nanmin(days))
        return days - first + self.time_of(EPOCH + timedelta(days=first))

    def time_of_cell(self, table: Table, column: str, digits: str) -> float | None:
        """The time of a number such as 20200331 or 202114, if that is how a column of dates writes one."""
        if not re.fullmatch(r"\d{5,8}", digits) or table.kind(column) != "date":
            return None
        day = read_date(digits, "ymd", table.parts[column].settled().type or "date")
        return None if np.isnan(day) else self.time_of(EPOCH + timedelta(days=day))

    def _first_target_date(self) -> date | None:
        spec, tables = self._project.spec, self._project.tables
        trees = [parse(text, ("equations", name)) for name, text in spec.equations.items()]
        for index, target in enumerate(spec.targets):
            for field in ("model", "log_likelihood"):
                if text := getattr(target, field):
                    trees += filter(None, parse_model(text, ("targets", index, field)))
            if target.truncation and target.truncation.time:
                trees.append(parse(target.truncation.time, ("targets", index, "truncation", "time")))
        names = {node.name for tree in trees for node in tree.walk() if isinstance(node, Name)}
        firsts = []
        observed = {target.data for target in spec.targets}
        for table in (table for name, table in tables.items() if name in observed):
            for header in filter(None, map(table.find, names)):
                # One that serves only as labels may be unclear as dates, and do no harm.
                with suppress(InputError):
                    firsts += [np.nanmin(table.dates(header))] if table.kind(header) == "date" else []
        return EPOCH + timedelta(days=int(min(firsts))) if firsts else None
