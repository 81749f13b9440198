"""The sections of an economic appraisal that need no draws, in the order that a reviewer reads them."""

from collections.abc import Iterator

from engine.analysis.decision.answer import per_effect
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.budget import budget, has_budget
from engine.analysis.decision.deterministic.cohort import cycles, has_clocks, trace, transitions
from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.analysis.decision.deterministic.sensitivity import thresholds, two_way
from engine.editing.correlated import triangle
from engine.editing.priors import weights
from engine.editing.writing import rounded
from engine.model.decision.payoffs import counting_of
from engine.model.decision.terms import living
from gui.charts import base_case as tables
from gui.charts import sensitivity as charts
from gui.charts.common import timed
from gui.charts.decision import MOST_BARS
from gui.report.blocks import Block, Figure, Tabular
from gui.text import number, say, tr
from gui.widgets.table import Sheet

MOST_STATES = 9
"""A table with a column for each of more would not fit on the page."""
TRACE_ROWS = 10


def problem_blocks(appraisal: Appraisal) -> Iterator[Block]:
    base, entry = appraisal.base_case, appraisal.decision.entry
    model, unit, spec = base.model, base.decision.time_unit, base.model.project.spec
    kinds = {
        "markov": tr("A Markov cohort"),
        "ode": tr("Differential equations"),
        "difference": tr("Difference equations"),
        "stochastic": tr("Stochastic dynamics"),
    }
    kind = kinds[spec.dynamics.kind] if spec.dynamics else ""
    kind = kind or tr("Partitioned survival") * bool(base.decision.extrapolated)
    rates = entry.discount, entry.effect_discount or entry.discount
    costs, effects = (f"{100 * model.evaluate(rate or '0', base.theta[None])[0]:.3g}%" for rate in rates)
    has_tables, step = bool(entry.costs or entry.utilities), model.period.step
    length = entry.until and number(model.number(entry.until, ("decision", "until")) - base.begins)
    rows = {
        tr("Comparator"): base.names[0],
        tr("Other strategies"): "; ".join(base.names[1:]),
        tr("Model"): "; ".join(filter(None, [tr("A decision tree") * bool(entry.tree), kind])),
        timed(tr("Horizon"), unit): length,
        timed(tr("Length of a cycle"), unit): step and rounded(step, 4),
        tr("People are counted"): step and has_tables and tables.countings()[counting_of(entry)],
        tr("Yearly discounting"): has_tables
        and tr("costs {costs}, effects {effects}").format(costs=costs, effects=effects),
        tr("Population"): entry.population,
        tr("Threshold"): say(per_effect(entry, number(base.decision.threshold))),
    }
    shown = [[title, str(text)] for title, text in rows.items() if text]
    yield Tabular(tr("What is compared, and how"), Sheet([tr("Feature"), tr("Choice")], shown))


def input_blocks(appraisal: Appraisal) -> Iterator[Block]:
    if len(appraisal.inputs):
        note = tr(
            "The value is that of the base case. Low and high are those of the sensitivity analyses: as "
            "given or, for an input with a distribution, the ends of its 95% interval."
        )
        yield Tabular(tr("Inputs, with their ranges and sources"), tables.inputs_sheet(appraisal), note)
    for name, entry in appraisal.model.project.spec.parameters.items():
        if entry.covariance:
            rows = [
                [own, mean, *cells, *[""] * (len(entry.names) - len(cells))]
                for own, mean, cells in zip(entry.names, weights(entry), triangle(entry), strict=True)
            ]
            caption = tr("The means and the covariance of “{name}”").format(name=name)
            yield Tabular(caption, Sheet([tr("Input"), tr("Mean"), *entry.names], rows))


def base_case_blocks(appraisal: Appraisal) -> Iterator[Block]:
    base = appraisal.base_case
    note = tr("Added amounts are against “{comparator}”.").format(comparator=base.names[0])
    if base.names[2:]:
        note += " " + tr("An incremental ICER is against the next cheaper strategy that is not dominated.")
    yield Tabular(tr("The base case"), tables.base_case_sheet(base), " ".join([note, *map(say, base.notes)]))
    parts, alive = appraisal.breakdown, ", ".join(living(base.model.project.spec))
    note = tr("Life years are the time in {states}.").format(states=alive) if alive else ""
    if (is_discounted := not parts["discounted"].equals(parts["undiscounted"])) or alive:
        yield Tabular(tr("Totals, discounted and not"), tables.totals_sheet(base, parts), note)
    for by, caption in (
        ("state", tr("Discounted totals by state") if is_discounted else tr("Totals by state")),
        ("category", tr("Discounted costs by category") if is_discounted else tr("Costs by category")),
    ):
        if (sheet := tables.parts_sheet(base, parts, by)).rows:
            yield Tabular(caption, sheet)
    yield from _cohort(base)


def _cohort(base: BaseCase) -> Iterator[Block]:
    if not len(course := trace(base)):
        return
    yield Figure(
        tr("The cohort trace"), tables.trace_chart(base, course), "", 0.4 if len(base.names) < 4 else 0.7
    )
    if course["state"].nunique() <= MOST_STATES:
        note = tr("The exported tables have every time.")
        yield Tabular(
            tr("The cohort trace at some times"), tables.trace_sheet(base, course, TRACE_ROWS), note
        )
    if (counted := cycles(base)) and (matrix := transitions(base, counted.start))[
        "to"
    ].nunique() <= MOST_STATES:
        caption = tr("Transition probabilities in cycle {number}").format(number=counted.start)
        note = tr("For people who have just entered their state.") if has_clocks(base) else ""
        yield Tabular(caption, tables.transitions_sheet(matrix), note)


def sensitivity_blocks(appraisal: Appraisal) -> Iterator[Block]:
    base = appraisal.base_case
    pair = charts.pair_title(base)
    if count := len(appraisal.tornado):
        note = tr("One input at a time moves over its range, so correlations between them are ignored here.")
        height = 0.26 + 0.025 * min(count, MOST_BARS)
        yield Figure(tr("One-way sensitivity"), charts.tornado_chart(appraisal), note, height)
        note = tr("Benefit is the added net benefit at the threshold.")
        yield Tabular(f"{tr('One-way sensitivity')}: {pair}", charts.tornado_sheet(appraisal), note)
    if grid := two_way(base, appraisal.ranges):
        note = tr("The best strategy has the highest net benefit at the threshold.")
        yield Figure(tr("Two-way sensitivity"), charts.two_way_chart(base, grid), note, 0.5)
    if len(values := thresholds(base)):
        note = tr("At its threshold value, with all else as in the base case, the better strategy changes.")
        yield Tabular(f"{tr('Threshold values')}: {pair}", charts.thresholds_sheet(values), note)


def scenario_blocks(appraisal: Appraisal) -> Iterator[Block]:
    base, entry = appraisal.base_case, appraisal.decision.entry
    if cases := [*entry.scenarios.items(), *entry.subgroups.items()]:
        table = scenarios(base)
        yield Tabular(
            tr("Scenarios and subgroups"),
            charts.scenarios_sheet(base, table),
            charts.scenarios_note(base, table),
        )
        rows = [[name, "; ".join(map(" = ".join, changes.items())) or tr("none")] for name, changes in cases]
        yield Tabular(
            tr("What each analysis changes"), Sheet([tr("Analysis"), tr("Changes")], rows), code=[1]
        )


def budget_blocks(appraisal: Appraisal) -> Iterator[Block]:
    if has_budget(appraisal.decision.entry):
        table = budget(base := appraisal.base_case)
        caption = f"{tr('Budget impact')}: {charts.pair_title(base)}"
        yield Tabular(caption, charts.budget_sheet(base, table), charts.budget_note())
        yield Figure(tr("Budget impact by year"), charts.budget_chart(appraisal, table), "", 0.37)
