"""The tables and the plot of what research would be worth."""

from engine.analysis.decision.appraisal import Appraisal
from gui.charts.common import sheet_of, with_unit
from gui.charts.decision import money_axis
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Line, Mark, Rule
from gui.text import tr
from gui.theme import Ink
from gui.widgets.table import Sheet


def groups_sheet(appraisal: Appraisal) -> Sheet:
    table, currency = appraisal.research.groups, appraisal.decision.entry.currency
    headers = {
        "group": tr("Group"),
        "parameters": tr("Parameters"),
        "evppi": with_unit(tr("Value of knowing"), currency),
        "error": tr("Monte Carlo error"),
        "population_evppi": with_unit(tr("For the population"), currency),
    }
    named = table.assign(group=table["group"].replace("", tr("All parameters")))
    return sheet_of(named if len(table) > 1 else named.drop(columns="parameters"), headers, 3)


def studies_sheet(appraisal: Appraisal, brief: bool = False) -> Sheet:
    """Every size that was tried or, if `brief`, each study as planned."""
    currency = appraisal.decision.entry.currency
    headers = {
        "study": tr("Study"),
        "size": tr("People"),
        "evsi": with_unit(tr("EVSI"), currency),
        "error": tr("Monte Carlo error"),
        "population_evsi": with_unit(tr("For the population"), currency),
        "cost": with_unit(tr("Cost"), currency),
        "net_gain": with_unit(tr("Net gain"), currency),
    }
    table = appraisal.research.studies
    return sheet_of(table[table["planned"] == 1] if brief else table, headers, 3)


def studies_chart(appraisal: Appraisal) -> Chart:
    """Each study's EVSI by its size and, where it has a cost, its net gain."""
    table, panels = appraisal.research.studies, []
    if table.empty:
        return Chart(tr("Studies"), note=tr("Add a study under Research to see what it would be worth."))
    shown = (("evsi", tr("EVSI"), tr("Value of a study")), ("net_gain", tr("Net gain"), tr("Less its cost")))
    for column, axis, title in shown:
        if table[column].isna().all():
            continue
        y, scale = money_axis(appraisal, axis, table[column].to_numpy())
        marks: list[Mark] = [Rule(y=0, ink=Ink.MUTED, width=1)]
        for at, (name, sizes) in enumerate(table.groupby("study", sort=False)):
            x, values = sizes["size"].to_numpy(float), sizes[column].to_numpy() / scale
            ink, is_planned = Ink.series(at), sizes["planned"].to_numpy(bool)
            marks += [
                Line(x, values, ink=ink, label=str(name)),
                Dots(x[is_planned], values[is_planned], 9, ink=ink),
            ]
        panels.append(Panel(Axis(tr("People in the study"), log=True), y, marks, title))
    return Chart(tr("Studies"), panels)
