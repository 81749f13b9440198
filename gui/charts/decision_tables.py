"""The tables of a decision."""

import numpy as np

from engine.analysis.decision.appraisal import Appraisal
from gui.charts.base_case import dominance_words
from gui.charts.common import sheet_of, with_unit
from gui.text import tr
from gui.widgets.table import Sheet


def strategies_sheet(appraisal: Appraisal) -> Sheet:
    """Each strategy's cost, effect and ICER. The cheapest is first, as the ICERs read."""
    entry, table = appraisal.decision.entry, appraisal.strategies.sort_values("cost", kind="stable")
    words = dominance_words()
    table = table.assign(
        status=table["status"].map(words), probability_best=(100 * table["probability_best"]).round()
    )
    headers = {
        "strategy": tr("Strategy"),
        "cost": with_unit(tr("Cost"), entry.currency),
        "effect": with_unit(tr("Effect"), entry.effect_unit),
        "icer": tr("ICER"),
        "status": tr("Status"),
        "incremental_net_benefit": tr("Added net benefit"),
        "probability_best": tr("Best (%)"),
    }
    if table["status"].notna().any():
        table = table.assign(status=table["status"].fillna(""))
    return sheet_of(table, headers)


def outcomes_sheet(appraisal: Appraisal, differences: bool) -> Sheet:
    """Each strategy's own amounts, or their differences from the comparator with whatever is averted."""
    entry, table = appraisal.decision.entry, appraisal.outcomes
    averted = table["outcome"].isin(entry.averted)
    repeated = [name for name, text in entry.outcomes.items() if text in entry.averted.values()]
    is_difference = (table["strategy"] != appraisal.names[0]) & ~table["outcome"].isin(repeated)
    table = table[is_difference if differences else ~averted]
    titles = {
        "cost": with_unit(tr("Cost"), entry.currency),
        "effect": with_unit(tr("Effect"), entry.effect_unit),
    }
    names = table["outcome"].map(lambda name: titles.get(name, name[:1].upper() + name[1:]))
    table = table.assign(outcome=np.where(table["outcome"].duplicated(), "", names))
    middle, lower, upper = (
        ("difference", "difference_lower", "difference_upper")
        if differences
        else ("estimate", "lower", "upper")
    )
    headers = {
        "outcome": tr("Outcome"),
        "strategy": tr("Strategy"),
        middle: tr("Mean") if appraisal.is_probabilistic else tr("Estimate"),
        lower: "2.5%",
        upper: "97.5%",
    }
    return sheet_of(table, headers)


def evppi_sheet(appraisal: Appraisal) -> Sheet:
    headers = {
        "parameter": tr("Parameter"),
        "evppi": with_unit(tr("EVPPI"), appraisal.decision.entry.currency),
    }
    return sheet_of(appraisal.evppi, headers)
