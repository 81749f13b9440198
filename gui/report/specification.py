"""The project's entries as tables, so that a reader can check the model or build it again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from pydantic import BaseModel

from engine.editing.dynamics import arrows
from engine.editing.structure.treatments import given_under
from engine.editing.structure.trees import is_first_node, path_to
from engine.model.decision.payoffs import has_economics
from engine.model.decision.terms import is_partitioned
from engine.model.decision.trees import all_nodes, starts_cohort
from engine.model.model import Model
from engine.model.time_units import unit_words
from engine.project.schema import DecisionEntry, DynamicsEntry, ProjectFile, TimeUnit
from gui.charts.common import arrow_words, measure_words, timed, with_unit
from gui.charts.tree import height_in_lines, tree_chart, twigs
from gui.report.blocks import Block, Figure, Tabular
from gui.text import say, tr
from gui.widgets.table import Cell, Sheet


def specification(model: Model, with_decision: bool) -> Iterator[Block]:
    spec, unit = model.project.spec, model.time_unit
    priors = [
        (name, entry.prior or tr("flat"), _settings(entry, "prior", "start", "truth", "unit", "meaning"))
        for name, entry in spec.parameters.items()
    ]
    meanings = [
        (name, tr(entry.unit), tr(entry.meaning))
        for name, entry in spec.parameters.items()
        if entry.unit or entry.meaning
    ]
    step = tr("a random walk: each knot is normal about the last, with sd {sd}")
    priors += [(name, step.format(sd=entry.walk), "") for name, entry in spec.walks.items()]
    targets = [
        (
            each.name,
            entry.model or entry.log_likelihood or "",
            _settings(entry, "name", "model", "log_likelihood"),
            len(each.observed),
            each.left_out,
        )
        for each in model.targets
        for entry in [spec.targets[each.index]]
    ]
    is_after_tree = bool(with_decision and spec.decision and starts_cohort(spec.decision))
    tables = [
        Tabular(
            tr("What the parameters mean"), Sheet([tr("Parameter"), tr("Unit"), tr("Meaning")], meanings)
        ),
        _table(
            tr("Parameters and their priors"), [tr("Parameter"), tr("Prior"), tr("Bounds and levels")], priors
        ),
        _table(
            tr("Constraints"),
            [tr("Number"), tr("Constraint")],
            [(str(at), text) for at, text in enumerate(spec.constraints, 1)],
        ),
        _table(
            tr("Targets"), [tr("Target"), tr("Likelihood"), tr("Source"), tr("Rows"), tr("Missing")], targets
        ),
        _named(tr("Time"), tr("Value"), {tr("Time is counted in"): say(unit_words(unit))} if unit else {}),
        _named(tr("Constants"), tr("Value"), spec.constants),
        _named(tr("Equations"), tr("Expression"), spec.equations),
        *(_dynamics(spec.dynamics, is_after_tree) if spec.dynamics else ()),
        _named(
            tr("Data files"),
            tr("File"),
            {name: _file(entry.file, entry.sheet) for name, entry in spec.data.items()},
        ),
        _named(tr("Simulator"), tr("Value"), _simulator(spec)),
        _named(tr("Series"), tr("Source"), {name: _settings(entry) for name, entry in spec.series.items()}),
        *([_branches(spec, spec.decision)] if spec.decision and with_decision else ()),
        *(_decision(spec.decision) if spec.decision and with_decision else ()),
    ]
    yield from (table for table in tables if table.sheet.rows)


def structure(model: Model, with_decision: bool) -> Iterator[Block]:
    """The model's tree, its diagram and its treatment effects."""
    spec = model.project.spec
    if with_decision and spec.decision and spec.decision.tree:
        note = tr("A square is the choice, a circle is chance, and a triangle is an end.")
        if starts_cohort(spec.decision):
            note += " " + tr("At an M, people go on in that state of the Markov model.")
        height = min(0.05 + 0.017 * height_in_lines(twigs(spec.decision)), 1.2)
        yield Figure(tr("The decision tree"), tree_chart(spec.decision), note, height)
    if arrows(spec):
        yield Figure(tr("The model’s states and arrows"), spec)
    elif with_decision and spec.decision and is_partitioned(spec):
        note = tr(
            "Partitioned survival: the share in each state is read from the curves, not from the arrows."
        )
        yield Figure(tr("The model’s states and arrows"), _partitions(), note)
    if spec.dynamics and spec.dynamics.treatment_effects:
        yield _treatments(spec, spec.dynamics, model.time_unit)


def _partitions() -> ProjectFile:
    """A project that is drawn as partitioned survival is."""
    states = [tr("Progression-free"), tr("Progressed"), tr("Dead")]
    moves = {f"`{source}` -> `{target}`": "" for source, target in combinations(states, 2)}
    entry = DynamicsEntry.model_construct(
        kind="markov", initial=dict.fromkeys(states, "0"), transitions=moves
    )
    return ProjectFile().model_copy(update={"dynamics": entry})


def _treatments(spec: ProjectFile, entry: DynamicsEntry, unit: TimeUnit | None) -> Tabular:
    headers = [tr("Given when"), tr("Acts on"), tr("Measure"), tr("Ratio"), tr("Starts at")]
    headers += [timed(title, unit) for title in (tr("Lasts"), tr("Wanes over"))]
    rows = [
        (
            with_unit(each.when, "; ".join(given_under(spec, each.when))),
            "; ".join(map(arrow_words, each.arrows)),
            measure_words()[each.measure],
            each.ratio,
            each.starts or "",
            each.lasts or tr("for ever"),
            each.wanes or "",
        )
        for each in entry.treatment_effects
    ]
    note = tr("A ratio that wanes goes to 1 in a straight line.") * any(row[-1] for row in rows)
    return replace(_table(tr("Treatment effects"), headers, rows, note), code=())


def _branches(spec: ProjectFile, entry: DecisionEntry) -> Tabular:
    """The tree in full, since its picture shortens long texts."""
    rows = [
        (
            " → ".join(path_to(spec, key)),
            node.probability or tr("the rest") * (not is_first_node(key)),
            *(text or "" for text in (node.cost, node.effect, node.state)),
        )
        for key, node in all_nodes(entry)
    ]
    headers = [tr("Branch"), tr("Probability"), tr("Cost"), tr("Effect"), tr("Goes on in")]
    note = tr("For each person who gets here, on top of what came before. It is not discounted.")
    return _table(tr("The branches of the tree"), headers, rows, note)


def _dynamics(entry: DynamicsEntry, is_after_tree: bool) -> Iterator[Tabular]:
    note = _settings(entry, "initial", "flows", "derivatives", "transitions", "jumps", "treatment_effects")
    initial = [(name, tr("the tree") if is_after_tree else text) for name, text in entry.initial.items()]
    yield _table(tr("States"), [tr("State"), tr("Initial value")], initial, note)
    converted = tr(
        "from_rate and from_probability give a probability for one cycle, with a state’s exits taken as "
        "competing risks at constant rates."
    )
    for caption, heading, rates in (
        (tr("Flows"), tr("Amount per unit of time"), entry.flows),
        (tr("Transitions"), tr("Probability per cycle"), entry.transitions),
    ):
        yield _table(
            caption,
            [tr("Arrow"), heading],
            [(arrow_words(name), text) for name, text in rates.items()],
            converted * any(re.match(r"\s*from_(rate|probability)\(", text) for text in rates.values()),
        )
    yield _named(tr("Derivatives"), tr("Rate of change"), entry.derivatives)
    yield _named(
        tr("Jumps"), tr("Jump"), {str(at): _settings(jump) for at, jump in enumerate(entry.jumps, 1)}
    )


def _simulator(spec: ProjectFile) -> dict[str, str]:
    given = spec.simulator.model_dump(exclude={"folder"}, exclude_defaults=True) if spec.simulator else {}
    return {name: _written(value) for name, value in given.items()}


def _decision(entry: DecisionEntry) -> Iterator[Tabular]:
    yield _named(
        tr("Strategies"),
        tr("Changes"),
        {name: _pairs(values) or tr("none") for name, values in entry.strategies.items()},
    )
    valued = [
        (arrow_words(name), entry.costs.get(name, ""), entry.utilities.get(name, ""))
        for name in {**entry.costs, **entry.utilities}
    ]
    note = tr("For a state or a quantity, per year. For an arrow, each time that it is taken.")
    yield _table(tr("Costs and utilities"), [tr("Of"), tr("Cost"), tr("Utility")], valued, note)
    titles = {
        "cost": tr("Cost"),
        "effect": tr("Effect"),
        "begins": tr("From"),
        "until": tr("Until"),
        "units_per_year": tr("Time units a year"),
        "discount": tr("Discount rate"),
        "effect_discount": tr("Discount rate of effects"),
        "population": tr("Population"),
        "threshold": tr("Threshold"),
    }
    given = {title: text for name, title in titles.items() if (text := getattr(entry, name))}
    yield _named(tr("Settings of the decision"), tr("Value"), given)
    note = tr(
        "What is averted is this amount under the comparator, less the same under the strategy."
    ) * bool(entry.averted)
    yield _table(
        tr("Further outcomes") if has_economics(entry) else tr("Outcomes"),
        [tr("Outcome"), tr("Amount")],
        [*entry.outcomes.items(), *entry.averted.items()],
        note,
    )


def _named(caption: str, heading: str, entries: Mapping[str, str]) -> Tabular:
    return _table(caption, [tr("Name"), heading], list(entries.items()))


def _table(caption: str, headers: Sequence[str], rows: Sequence[Sequence[Cell]], note: str = "") -> Tabular:
    """A captioned table, without the columns that are empty."""
    kept = [at for at in range(len(headers)) if any(row[at] for row in rows)]
    sheet = Sheet([headers[at] for at in kept], [[row[at] for at in kept] for row in rows])
    code = [place for place, at in enumerate(kept) if at and isinstance(rows[0][at], str)]
    return Tabular(caption, sheet, note, code)


def _settings(entry: BaseModel, *without: str) -> str:
    return _pairs(entry.model_dump(exclude=set(without), exclude_defaults=True))


def _pairs(values: Mapping[str, Any]) -> str:
    return "; ".join(f"{name} = {_written(value)}" for name, value in values.items())


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{_pairs(value)}}}"
    if isinstance(value, list):
        return ", ".join(
            f"({_written(each)})" if isinstance(each, list) else _written(each) for each in value
        )
    return str(value)


def _file(path: str, sheet: str | None) -> str:
    """A file's name without its folders, which are the user's own business when a report is passed on."""
    name = path.replace("\\", "/").rpartition("/")[2]
    return f"{name}, {sheet}" if sheet else name
