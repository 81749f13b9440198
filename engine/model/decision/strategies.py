"""The strategies of `[decision]`: the same parameters, under other constants."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Floats, evenly_spaced
from engine.language.parser import parse
from engine.language.tree import Name, Node
from engine.messages import InputError, Key, Message, Place, at_key, suggest
from engine.model import accuracy
from engine.model.decision.payoffs import (
    adds_up,
    check_complete,
    is_flow,
    missing_for_economics,
    outcomes_of,
    projection_times,
)
from engine.model.decision.plausibility import implausible_inputs
from engine.model.decision.strategy_checks import (
    TargetGuard,
    check_timing,
    names_in_dynamics,
    outdated_curves,
    unused_changes,
)
from engine.model.decision.transitions import has_clocks, transition_matrix
from engine.model.decision.trees import (
    TREE,
    Branching,
    branch_chances,
    impossible_chances,
    rolled_back,
    starts_cohort,
    tree_amount,
    tree_gives,
)
from engine.model.define import define
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.filtering.paths import following_data
from engine.model.levels import Levels
from engine.model.lowering.curves import capped_curves, curves_behind
from engine.model.lowering.definitions import Changes, Definitions
from engine.model.lowering.discounting import DISCOUNTS, units_per_year
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.messages import Context, Decisions, Naming
from engine.model.over_time.trajectories import Trajectories, Wanted
from engine.model.stopwatch import Stopwatch, built_once
from engine.model.time_units import unit_of_length
from engine.project.project import Project
from engine.project.schema import DecisionEntry, ProjectFile

_NEARLY_ONE = 0.01
"""How far from 1 the states of one person may add up, as when a few cases are put on top of the shares."""


class Strategy:
    """The model under one strategy. Stochastic dynamics get the same random numbers under all."""

    def __init__(self, usual: Definitions, name: str, changes: Changes, outcomes: list[Node]) -> None:
        self.name = name
        self._definitions = definitions = define(usual.project, changes, usual.stopwatch)
        entry = usual.spec.decision
        levels = definitions.trajectories if entry and adds_up(entry) else None
        scope = Lowerer(Rows(definitions, levels=levels), following_data(SharedDynamics(definitions)))
        try:
            self._program = Program.of(scope.rows, list(map(scope.lower, outcomes)))
        except InputError as error:
            if error.message.code != Context.COLUMN_OUT_OF_REACH.code:
                raise
            message = Decisions.COLUMN_WITHOUT_VALUE(name=error.message.arguments["name"], strategy=name)
            raise InputError(message, Place(("decision", "strategies", name))) from None
        self.read_times = [
            float(scope.rows.evaluate(read.time)[0, 0]) for read in scope.rows.readings.values()
        ]

    def outcomes(self, sets: Floats, seed: int = 0) -> Floats:
        """(n, outcomes), in the order of `Decision.outcome_names`; NaN for a failed run."""
        values: Floats = self._program.outputs(sets, np.random.default_rng(seed))[0].sum(axis=2).T
        return values

    def trajectory(
        self, expression: str, times: Floats, sets: Floats, seed: int = 0, levels: Sequence[str] = ()
    ) -> Floats:
        """(n, times), as `Model.trajectory`; with `levels`, the sum over those trajectories."""
        with self._definitions.stopwatch:
            wanted: list[Wanted] = [(expression, level) for level in levels] or [(expression, None)]
            curves = Trajectories(self._definitions, wanted, times)
        return np.asarray(curves.values(sets, np.random.default_rng(seed)).sum(axis=0))

    def transitions(self, theta: Floats, time: float, stay: float) -> tuple[list[str], Floats]:
        """A Markov cohort's states, and its transition matrix in the cycle that begins at this time."""
        return transition_matrix(self._definitions, theta, time, stay)

    @built_once
    def has_clocks(self) -> bool:
        """Whether a transition depends on the time in a state."""
        return has_clocks(self._definitions)

    def unaudited(self, sets: Floats, is_strict: bool) -> Floats | None:
        """(outcomes, n) at the usual tolerance, or at that of an audit; None if no ODE is solved."""
        program = self._program
        tolerance = accuracy.auditing(program.tolerance) if is_strict else None
        return program.outputs_at(sets, tolerance)[0].sum(axis=2) if program.has_ode else None

    def explain(self, theta: Floats) -> InputError | None:
        """Why the tree or the dynamics cannot be solved for this set."""
        with self._definitions.stopwatch:
            mistake = impossible_chances(self._definitions, self.name, theta)
        return mistake or self._program.failure(theta)

    def branch_chances(self, theta: Floats) -> dict[Key, float]:
        """By its key, the probability of each branch of its tree."""
        with self._definitions.stopwatch:
            return branch_chances(self._definitions, self.name, theta)


class Decision:
    def __init__(self, project: Project, typical_sets: Floats, stopwatch: Stopwatch) -> None:
        entry = project.spec.decision
        if entry is None:
            raise InputError(Decisions.NO_DECISION(), Place(("decision",)))
        if len(entry.strategies) < 2:
            raise InputError(Decisions.TOO_FEW_STRATEGIES(), Place(("decision", "strategies")))
        check_complete(entry)
        self.entry = entry
        self.is_economic = not missing_for_economics(entry)
        """Whether it has net benefits. If not, it compares scenarios by their outcomes alone."""
        self._usual = usual = define(project, stopwatch=stopwatch)
        outcomes = outcomes_of(entry, usual)
        self.outcome_names = tuple(outcomes)
        scope = Lowerer(Rows(usual))
        self.threshold = _threshold(scope, entry.threshold)
        """NaN if there is none."""
        self.units_per_year = units_per_year(scope)
        self.time_unit = usual.time_unit or (
            unit_of_length(self.units_per_year) if entry.units_per_year else None
        )
        keywords = _keywords(usual, *outcomes.values())
        is_by_year = bool(entry.costs or entry.utilities) or "discount" in keywords
        self.assumes_years = is_by_year and not (self.time_unit or entry.units_per_year)
        """Whether something is counted by the year, in a project that does not say what its time is in."""
        self.discounts_within = {name for name in ("cost", "effect") if _discounts(usual, name)}
        """Which of `cost` and `effect` is written with a discount of its own."""
        self.trajectories = usual.trajectories.labels if usual.trajectories else ()
        self.begins = scope.number(usual.decision_time) if usual.decision_time else None
        changes = {name: _changes(usual, name, values) for name, values in entry.strategies.items()}
        self.strategies = tuple(Strategy(usual, *item, list(outcomes.values())) for item in changes.items())
        self._changes = changes
        may_change = entry.new_cohort or entry.counterfactual
        self._guard = TargetGuard(usual, {} if may_change else changes)
        self.check(typical_sets, typical_sets[0])
        read = [
            *outcomes.values(),
            *(
                parse(text, ("decision", "projections", at))
                for at, text in enumerate(entry.projections)
                if not is_flow(text)
            ),
        ]
        self.unused = {name: unused_changes(usual, name, change, read) for name, change in changes.items()}
        """For each strategy, a message about each change that nothing depends on."""
        self.outdated = list(outdated_curves(usual, read))
        self.extrapolated, self.capped_curves = curves_behind(usual, read), list(capped_curves(usual, read))
        moving = sorted(names_in_dynamics(usual) & project.spec.constants.keys())
        given = {
            name: [(usual.formulas | each.formulas)[key] for key in moving] for name, each in changes.items()
        }
        self.change_dynamics = {name for name in given if given[name] != given[self.strategies[0].name]}
        """The strategies whose dynamics have other constants than the comparator's."""
        self.times = projection_times(entry, usual, self.strategies[0].read_times, typical_sets)
        """Those of projections; empty where the outcomes read nothing in time."""
        self._check_one_person(typical_sets[:1])

    def _check_one_person(self, sets: Floats) -> None:
        """Raises if a tree's amounts, which are one person's, would be added to those of many people."""
        entry, states = self.entry, self._usual.states
        has_amounts = tree_gives(entry, "cost") or tree_gives(entry, "effect")
        if not (has_amounts and states and self.times.size and (entry.costs or entry.utilities)):
            return
        if not starts_cohort(entry):
            everyone, start = " + ".join(f"`{state}`" for state in states), self.times[:1]
            count = self.strategies[0].trajectory(everyone, start, sets, 0, self.trajectories).item()
            if abs(count - 1) > _NEARLY_ONE:
                raise InputError(Branching.NOT_ONE_PERSON(count=count), Place(TREE))

    def outcomes_for(self, entry: DecisionEntry) -> dict[str, Node]:
        """The outcomes that the model would have with other payoffs."""
        return outcomes_of(entry, self._usual)

    def strategies_for(self, outcomes: Callable[[str], list[Node]]) -> list[Strategy]:
        """The strategies with other outcomes, which are given for each one's name."""
        return [Strategy(self._usual, name, each, outcomes(name)) for name, each in self._changes.items()]

    def strategies_of(self, spec: ProjectFile) -> list[Strategy]:
        """The strategies in an edit whose constants may name parameters."""
        assert spec.decision
        usual = Definitions(replace(self._usual.project, spec=spec), None, self._usual.stopwatch, {})
        outcomes = list(self.outcomes_for(self.entry).values())
        return [
            Strategy(usual, name, _changes(usual, name, values), outcomes)
            for name, values in spec.decision.strategies.items()
        ]

    def is_discounted(self, node: Node) -> bool:
        return not _keywords(self._usual, node).isdisjoint(DISCOUNTS)

    def reads_time(self, node: Node) -> bool:
        """Whether an amount sums over time, or reads the model at some time."""
        timed = {"total", "moved", *self._usual.states, *self._usual.spec.equations}
        return any(call.function.name in timed for call in self._usual.calls_behind(node))

    def resolves_differences(self, sets: Floats) -> bool:
        """Whether the solver's errors are small beside the differences between strategies too."""
        few = evenly_spaced(sets, accuracy.AUDITED_SETS)
        solved = [[each.unaudited(few, is_strict) for each in self.strategies] for is_strict in (False, True)]
        return any(each is None for each in solved[0]) or accuracy.differences_agree(*np.array(solved))

    def check(self, sets: Floats, centre: Floats) -> list[Message]:
        """Raises `InputError` if a strategy does not act as it may in these draws. Returns any doubts."""
        self._guard.check(sets)
        with self._usual.stopwatch:
            doubts = implausible_inputs(self._usual, centre)
            return [*doubts, *check_timing(self._usual, self._changes, centre)]


def tree_mistake(project: Project, theta: Floats) -> InputError | None:
    """What is wrong with the decision's tree at this set, whatever the rest of the decision lacks."""
    assert project.spec.decision
    amounts: list[Node] = [Name(Place(TREE), tree_amount(name)) for name in ("cost", "effect")]
    with (stopwatch := Stopwatch()):
        usual = define(project, stopwatch=stopwatch)
        try:
            given = project.spec.decision.strategies.items()
            strategies = [Strategy(usual, name, _changes(usual, name, each), amounts) for name, each in given]
        except InputError as error:
            return error
    return next(filter(None, (strategy.explain(theta) for strategy in strategies)), None)


def _threshold(scope: Lowerer, text: str) -> float:
    if not text.strip():
        return np.nan
    if (threshold := scope.number(node := parse(text, ("decision", "threshold")))) < 0:
        raise node.error(Decisions.NEGATIVE_THRESHOLD())
    return threshold


def _from_usual(node: Node, name: str, usual: Node) -> Node:
    """With a constant's usual formula for its name, so that a strategy can say `date = "date - 14"`."""
    if isinstance(node, Name) and node.name == name:
        return usual
    return node.with_parts(lambda part: _from_usual(part, name, usual))


def _discounts(usual: Definitions, name: str) -> bool:
    text = getattr(usual.spec.decision, name)
    return bool(text and _keywords(usual, parse(text, ("decision", name))) & set(DISCOUNTS))


def _keywords(usual: Definitions, *nodes: Node) -> set[str]:
    """The names of the arguments of every call in these expressions, and in the equations behind them."""
    return {name for call in usual.calls_behind(*nodes) for name, _ in call.named}


def _changes(usual: Definitions, strategy: str, values: Mapping[str, str]) -> Changes:
    changes = Changes(rolled_back(usual.spec, strategy), {})
    for name, text in values.items():
        key = ("decision", "strategies", strategy, name)
        kind = usual.kinds.get(name)
        holders = [(table, header) for table in usual.tables.values() if (header := table.find(name))]
        with at_key(*key):
            if kind not in (None, Naming.A_CONSTANT):
                raise InputError(Decisions.CANNOT_OVERRIDE(name=name, kind=kind() if kind else ""))
            if parameter := _shaped_by(usual, name):
                raise InputError(Decisions.SHAPES_PRIOR(name=name, parameter=parameter))
            if kind is None and not holders:
                raise InputError(Naming.UNKNOWN_NAME(name=name, hint=suggest(name, usual.spec.constants)))
            if kind is None and _is_label(usual, levels := Levels(*holders[0])):
                changes.labels[name] = levels, levels.position(text.strip("'\"“”"))
            else:
                node = parse(text, key)
                changes.formulas[name] = _from_usual(node, name, usual.formulas[name]) if kind else node
    return changes


def _shaped_by(usual: Definitions, constant: str) -> str | None:
    """A parameter whose prior depends on this constant."""
    for name, entry in usual.spec.parameters.items():
        if entry.prior and constant in usual.names_behind(parse(entry.prior)):
            return name
    for name, walk in usual.walks.items():
        if constant in usual.names_behind(walk.first) | usual.names_behind(walk.sd):
            return name
    return None


def _is_label(usual: Definitions, levels: Levels) -> bool:
    """Whether a column holds text, or picks parameters or trajectories."""
    picking = [usual.trajectories, *(block.levels for block in usual.blocks.values())]
    return levels.table.kind(levels.column) == "text" or any(
        each and each.column == levels.column for each in picking
    )
