"""The tables and plots of a decision's base case."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.breakdown import IN_TREE, LIFE_YEARS, REST
from engine.analysis.decision.frontier import Standing, Status
from engine.editing.writing import rounded
from engine.project.schema import DecisionEntry
from gui.charts.common import arrow_words, sheet_of, time_axis, timed, with_unit
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Line
from gui.text import number, tr
from gui.theme import Ink
from gui.widgets.table import Cell, Sheet


def countings() -> dict[str, str]:
    return {
        "start": tr("at the start of each cycle"),
        "end": tr("at the end of each cycle"),
        "trapezoid": tr("at both ends (half-cycle correction)"),
    }


def icer_cell(ratio: float, standing: str) -> Cell:
    """The ratio where it can be read as a price, and otherwise what there is to say in its place."""
    words: dict[str, Cell] = {
        Standing.DEARER: ratio,
        Standing.CHEAPER: tr("{ratio} saved per unit lost").format(ratio=number(ratio)),
        Standing.DOMINANT: tr("dominant"),
        Standing.DOMINATED: tr("dominated"),
        Standing.SAME: tr("no difference"),
    }
    return words.get(standing, np.nan)


def dominance_words() -> dict[str, str]:
    return {Status.DOMINATED: tr("dominated"), Status.EXTENDED: tr("extendedly dominated")}


def with_icers(table: pd.DataFrame) -> pd.DataFrame:
    """An incremental table whose two columns of ICERs say where a strategy is dominated."""
    words = dominance_words()
    direct = list(map(icer_cell, table["icer_vs_comparator"], table["status_vs_comparator"]))
    stepwise = [words.get(status, icer) for status, icer in zip(table["status"], table["icer"], strict=True)]
    return table.assign(icer_vs_comparator=direct, icer=stepwise)


def increment_headers(entry: DecisionEntry) -> dict[str, str]:
    """With more than two strategies, the ICER against the comparator is not the one on the frontier."""
    headers = {
        "incremental_cost": tr("Added cost"),
        "incremental_effect": tr("Added effect"),
        "icer_vs_comparator": tr("ICER"),
    }
    if len(entry.strategies) > 2:
        headers |= {"icer_vs_comparator": tr("Pairwise ICER"), "icer": tr("Incremental ICER")}
    return headers | {"incremental_net_benefit": tr("Added net benefit")}


def base_case_sheet(base: BaseCase) -> Sheet:
    entry, table = base.decision.entry, with_icers(base.strategies)
    table.loc[0, ["incremental_cost", "incremental_effect", "incremental_net_benefit"]] = np.nan
    headers = {
        "strategy": tr("Strategy"),
        "cost": with_unit(tr("Cost"), entry.currency),
        "effect": with_unit(tr("Effect"), entry.effect_unit),
    }
    return sheet_of(table, headers | increment_headers(entry))


def totals_sheet(base: BaseCase, breakdown: pd.DataFrame) -> Sheet:
    """Life years, effects and costs, each discounted and not."""
    rows = [
        [title, words, *_amounts(part, is_discounted)]
        for outcome, title in _outcome_titles(base).items()
        for words, is_discounted in ((tr("yes"), True), (tr("no"), False))
        if len(part := breakdown[(breakdown["by"] == "total") & (breakdown["outcome"] == outcome)])
    ]
    return Sheet([tr("Outcome"), tr("Discounted"), *_strategy_headers(base.names)], _unrepeated(rows))


def parts_sheet(base: BaseCase, breakdown: pd.DataFrame, by: str, is_discounted: bool = True) -> Sheet:
    """Each outcome by state or by category, and then its total."""
    rows: list[list[Cell]] = []
    for outcome, title in _outcome_titles(base).items():
        own = breakdown[breakdown["outcome"] == outcome]
        parts = list(own[own["by"] == by].groupby("part", sort=False))
        for name, part in parts:
            words = {REST: tr("other"), IN_TREE: tr("the tree")}.get(str(name)) or arrow_words(str(name))
            rows.append([title, words, *_amounts(part, is_discounted)])
        if parts:
            rows.append([title, tr("total"), *_amounts(own[own["by"] == "total"], is_discounted)])
    heading = tr("State") if by == "state" else tr("Category")
    return Sheet([tr("Outcome"), heading, *_strategy_headers(base.names)], _unrepeated(rows))


def trace_chart(base: BaseCase, trace: pd.DataFrame) -> Chart:
    x, top = time_axis(base.model, base.decision.time_unit), float(trace["people"].max())
    panels = [
        Panel(
            x,
            Axis(tr("in each state"), (-0.03 * top, 1.03 * top)),
            [
                Line(rows["t"].to_numpy(), rows["people"].to_numpy(), ink=Ink.series(at), label=str(state))
                for at, (state, rows) in enumerate(own.groupby("state", sort=False))
            ],
            str(strategy),
        )
        for strategy, own in trace.groupby("strategy", sort=False)
    ]
    return Chart(tr("Cohort trace"), panels, columns=min(len(panels), 3) or None)


def trace_sheet(base: BaseCase, trace: pd.DataFrame, most_times: int | None = None) -> Sheet:
    """A row for each strategy and time: all times, or evenly spaced ones and the last."""
    states, x = list(trace["state"].unique()), time_axis(base.model)
    rows: list[list[Cell]] = []
    for strategy, own in trace.groupby("strategy", sort=False):
        times, counts = own["t"].unique(), own["people"].to_numpy().reshape(len(states), -1)
        stride = -(-(len(times) - 1) // most_times) if most_times else 1
        shown = sorted({*range(0, len(times), max(stride, 1)), len(times) - 1})
        rows += [[str(strategy), x.cell(float(times[at])), *counts[:, at].tolist()] for at in shown]
    return Sheet([tr("Strategy"), timed(tr("Time"), base.decision.time_unit), *states], _unrepeated(rows))


def transitions_sheet(transitions: pd.DataFrame) -> Sheet:
    """Each strategy's matrix, one beneath another."""
    rows: list[list[Cell]] = [
        [str(strategy), str(source), *own["probability"].tolist()]
        for (strategy, source), own in transitions.groupby(["strategy", "from"], sort=False)
    ]
    targets = [tr("to {state}").format(state=state) for state in transitions["to"].unique()]
    return Sheet([tr("Strategy"), tr("From state"), *targets], _unrepeated(rows))


def inputs_sheet(appraisal: Appraisal) -> Sheet:
    table = appraisal.inputs
    calibrated = table["distribution"].map(
        lambda prior: tr("calibrated, from {prior}").format(prior=prior) if prior else tr("calibrated")
    )
    own = table["distribution"].map(lambda prior: prior or tr("fixed"))
    headers = {
        "input": tr("Input"),
        "value": tr("Value"),
        "distribution": tr("Distribution"),
        "low": tr("Low"),
        "high": tr("High"),
        "source": tr("Source"),
    }
    shown = np.where(table["calibrated"], calibrated, own)
    unsaid = table["calibrated"].map({True: tr("Calibration"), False: tr("not given")})
    meanings = {name: tr(each.meaning) for name, each in appraisal.model.project.spec.parameters.items()}
    return sheet_of(
        table.assign(
            input=[with_unit(name, meanings.get(name, "")) for name in table["input"]],
            value=[rounded(value, 6) for value in table["value"]],
            distribution=shown,
            source=table["source"].mask(table["source"] == "", unsaid),
        ),
        headers,
    )


def _outcome_titles(base: BaseCase) -> dict[str, str]:
    entry = base.decision.entry
    return {
        LIFE_YEARS: tr("Life years"),
        "effect": with_unit(tr("Effect"), entry.effect_unit),
        "cost": with_unit(tr("Cost"), entry.currency),
    }


def _strategy_headers(names: Sequence[str]) -> list[str]:
    added = (tr("Added by {strategy}").format(strategy=name) for name in names[1:])
    return [*names, *(added if names[2:] else [tr("Increment")])]


def _amounts(part: pd.DataFrame, is_discounted: bool) -> list[Cell]:
    own, gain = ("discounted", "increment") if is_discounted else ("undiscounted", "undiscounted_increment")
    return [*part[own].tolist(), *part[gain].tolist()[1:]]


def _unrepeated(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    """With each first cell blank where it repeats the one above."""
    return [["" if at and row[0] == rows[at - 1][0] else row[0], *row[1:]] for at, row in enumerate(rows)]
