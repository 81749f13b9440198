"""The tables and plots of a decision's deterministic sensitivity analyses, and of its budget."""

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.sensitivity import TwoWay
from engine.analysis.decision.frontier import Standing
from gui.charts.base_case import dominance_words, icer_cell, increment_headers, with_icers
from gui.charts.common import sheet_of, with_unit
from gui.charts.decision import MOST_BARS, lying_bars, money_axis, strategy_ink
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Bars, Dots, Line, Mark, Rule, Tiles
from gui.text import number, tr
from gui.theme import Ink
from gui.widgets.table import Sheet

_ENDS = ("low", "high")


def pair_title(base: BaseCase) -> str:
    """Where a third strategy could dominate one of the pair, their own ratio would not show it."""
    words = dominance_words() if base.names[2:] else {}
    statuses = base.strategies["status"]
    strategy, against = (with_unit(base.names[at], words.get(statuses[at], "")) for at in base.pair)
    return tr("{strategy} against {comparator}").format(strategy=strategy, comparator=against)


def tornado_chart(appraisal: Appraisal) -> Chart:
    """On the ICER, an end in another quadrant is named and has no bar."""
    table, title = appraisal.tornado, pair_title(appraisal.base_case)
    if table.empty:
        return Chart(tr("Tornado"), note=tr("No input has a range."))
    usual, is_icer = table["status_at_centre"][0], appraisal.decision.entry.sensitivity.measure == "icer"
    if is_icer and usual not in (Standing.DEARER, Standing.CHEAPER):
        is_icer, title = False, f"{title}: {icer_cell(np.nan, usual)}, {tr('so there is no ICER to vary')}"
    if len(table) > MOST_BARS:
        title += ", " + tr("the widest {count} of {total}").format(count=MOST_BARS, total=len(table))
    measure = "icer" if is_icer else "benefit"
    ends = np.array([table[f"{measure}_at_{place}"] for place in (*_ENDS, "centre")])
    for row, end in zip(ends, _ENDS, strict=False):
        row[(table[f"status_at_{end}"] != usual).to_numpy() & is_icer] = np.nan
    shown = np.argsort(-np.nan_to_num(np.ptp(ends, axis=0), nan=np.inf), kind="stable")[:MOST_BARS][::-1]
    names = tuple(_bar_name(table.iloc[at], np.isnan(ends[:2, at]).tolist()) for at in shown)
    x, scale = money_axis(appraisal, tr("ICER") if is_icer else tr("Added net benefit"), ends[:, shown])
    low, high, centre = ends = ends[:, shown] / scale
    even = appraisal.decision.threshold / scale if is_icer else 0
    is_crossed = (ends < even).any() and (ends > even).any()
    words = tr("threshold") if is_icer else tr("break-even")
    marks = [
        lying_bars(centre, low, Ink.SKY, tr("at the low value")),
        lying_bars(centre, high, Ink.RED, tr("at the high value")),
        Rule(centre[0], ink=Ink.TEXT, label=tr("base case")),
        Rule(even, ink=Ink.MUTED, dashed=True, framed=False, label=words if is_crossed else ""),
    ]
    return Chart(tr("Tornado"), [Panel(x, Axis(categories=names), marks, title)])


def _bar_name(row: "pd.Series[str]", lacks_bar: list[bool]) -> str:
    notes = [
        f"{words}: {_said(row, end)}"
        for end, words, lacks in zip(_ENDS, (tr("low"), tr("high")), lacks_bar, strict=True)
        if lacks
    ]
    return with_unit(row["parameter"], "; ".join(notes))


def _said(row: "pd.Series[str]", end: str) -> str:
    cell = icer_cell(float(row[f"icer_at_{end}"]), row[f"status_at_{end}"])
    return cell if isinstance(cell, str) else number(cell) or tr("no result")


def tornado_sheet(appraisal: Appraisal) -> Sheet:
    table = appraisal.tornado
    icers = {end: list(map(icer_cell, table[f"icer_at_{end}"], table[f"status_at_{end}"])) for end in _ENDS}
    headers = {
        "parameter": tr("Input"),
        "low": tr("Low"),
        "high": tr("High"),
        "icer_at_low": tr("ICER at low"),
        "icer_at_high": tr("ICER at high"),
        "benefit_at_low": tr("Benefit at low"),
        "benefit_at_high": tr("Benefit at high"),
    }
    return sheet_of(table.assign(icer_at_low=icers["low"], icer_at_high=icers["high"]), headers)


def two_way_chart(base: BaseCase, grid: TwoWay | None) -> Chart:
    title = tr("The best strategy")
    if grid is None:
        return Chart(title, note=tr("Choose two inputs."))
    (x, y), best = np.meshgrid(grid.across, grid.up, indexing="ij"), grid.best
    size = abs(grid.across[1] - grid.across[0]), abs(grid.up[1] - grid.up[0])
    areas = [(best == at, strategy_ink(at), 0.45, name) for at, name in enumerate(base.names)]
    marks: list[Mark] = [
        Tiles(x[own], y[own], size, ink=ink, opacity=opacity, label=name)
        for own, ink, opacity, name in (*areas, (np.isnan(best), Ink.TEXT, 0.8, tr("no result")))
        if own.any()
    ]
    across, up = (np.array([base.inputs[name].value]) for name in grid.names)
    marks.append(Dots(across, up, 14, "cross", ink=Ink.TEXT, label=tr("base case")))
    return Chart(title, [Panel(Axis(grid.names[0]), Axis(grid.names[1]), marks)])


def thresholds_sheet(table: pd.DataFrame) -> Sheet:
    none = tr("none from {low} to {high}")
    found = [
        none.format(low=number(low), high=number(high)) if np.isnan(root) else root
        for root, low, high in table[["break_even", "searched_from", "searched_to"]].to_numpy(float).tolist()
    ]
    headers = {
        "input": tr("Input"),
        "value": tr("Base case"),
        "break_even": tr("Threshold value"),
        "better_below": tr("Better below it"),
        "better_above": tr("Better above it"),
    }
    return sheet_of(table.assign(break_even=found), headers)


def scenarios_sheet(base: BaseCase, table: pd.DataFrame) -> Sheet:
    """Each case's strategies against the comparator. A star marks a case that would change the fit."""
    table = with_icers(table[table["strategy"] != base.names[0]])
    titles = {"base case": tr("Base case"), "subgroup": tr("Subgroup: {name}"), "all": tr("All subgroups")}
    names = [
        with_unit(titles.get(kind, "{name}").format(name=name), f"{100 * share:.3g}%" * (share < 1))
        + "*" * is_starred
        for kind, name, share, is_starred in table[["kind", "case", "share", "changes_fit"]].itertuples(
            index=False
        )
    ]
    headers = {"case": tr("Analysis")}
    headers |= {"strategy": tr("Strategy")} if base.names[2:] else {}
    shown = np.where(table.duplicated(["kind", "case"]), "", names)
    return sheet_of(table.assign(case=shown), headers | increment_headers(base.decision.entry))


def scenarios_note(base: BaseCase, table: pd.DataFrame) -> str:
    said = tr("Each is the base case with the stated changes, against “{comparator}”.")
    starred = tr("* Its constants bear on the targets, and the model was not calibrated again.")
    return " ".join([said.format(comparator=base.names[0]), *[starred] * bool(table["changes_fit"].any())])


def budget_sheet(base: BaseCase, table: pd.DataFrame) -> Sheet:
    currency = base.decision.entry.currency
    headers = {
        "year": tr("Year"),
        "people": tr("People who begin"),
        "treated": tr("On the strategy"),
        "cost_without": with_unit(tr("Cost without it"), currency),
        "cost_with": with_unit(tr("Cost with it"), currency),
        "impact": tr("Impact"),
        "cumulative_impact": tr("So far"),
    }
    return sheet_of(table, headers)


def budget_note() -> str:
    return tr(
        "Costs are those of the base case for each person, not discounted, and end at its horizon. People "
        "begin at the start of a year, and keep to their strategy."
    )


def budget_chart(appraisal: Appraisal, table: pd.DataFrame) -> Chart:
    years, so_far = table["year"].to_numpy(float), table["cumulative_impact"].to_numpy()
    y, scale = money_axis(appraisal, tr("Added cost"), so_far)
    heights = np.column_stack([table["impact"] / scale, 0 * years]).ravel()[:-1]
    marks = [
        Bars((years[:, None] + [-0.35, 0.35]).ravel(), heights, opacity=0.7, label=tr("in the year")),
        Line(years, so_far / scale, ink=Ink.TEXT, label=tr("so far")),
    ]
    panel = Panel(Axis(tr("Year"), whole=True), y, marks, pair_title(appraisal.base_case))
    return Chart(tr("Budget impact"), [panel])
