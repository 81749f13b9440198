"""The estimates that are dates, which the summary gives in days from the origin."""

from collections.abc import Iterator

import pandas as pd

from engine.analysis.over_time.curves import written
from engine.analysis.verdict.findings import Finding
from engine.language.spans import call_in, expression_in
from engine.language.tree import Text
from engine.messages import Catalogue
from engine.model.lowering.dates import date_in
from engine.model.model import Model
from engine.project.schema import ParameterEntry


class Dated(Catalogue):
    AS_A_DATE = "As a date, {name} is {estimate} (95% interval {lower} to {upper}). Day 0 is {origin}."


def date_findings(model: Model, summary: pd.DataFrame) -> Iterator[Finding]:
    entries, origin = model.project.spec.parameters, model.origin
    if origin is None:
        return
    dated = {name for name, entry in entries.items() if _is_date(entry)}
    rows = summary.set_index("name")[["estimate", "lower", "upper"]].dropna().to_dict("index")
    for name in (each.name for each in model.parameters if each.entry in dated and each.name in rows):
        dates = {str(column): written(time, origin) for column, time in rows[name].items()}
        yield Finding(Dated.AS_A_DATE(name=name, origin=origin.isoformat(), **dates), parameters=(name,))


def _is_date(entry: ParameterEntry) -> bool:
    """Whether a bound, the start or an argument of the prior is a date. A difference of dates is none."""
    nodes = [expression_in(text) for text in (entry.lower, entry.upper, entry.start) if text]
    if entry.prior and (prior := call_in(entry.prior)):
        nodes += prior.children
    return any(isinstance(node, Text) and date_in(node) for node in nodes)
