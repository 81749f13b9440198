"""The entries of a project file. docs/project-file.md describes each for users."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.project.research import ResearchEntry
from engine.schema import Entry, Expression, short_for
from engine.tables.schema import DataEntry

FORMAT = 1

TimeUnit = Literal["second", "minute", "hour", "day", "week", "month", "quarter", "year"]


Expressions = Annotated[
    list[Expression], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class ParameterEntry(Entry):
    prior: str | None = None
    lower: Expression | None = None
    upper: Expression | None = None
    start: Expression | None = None
    truth: Expression | None = None
    by: str | None = None
    data: str | None = None
    names: list[str] = []
    """The probabilities of a `dirichlet` prior, or the parameters of a `multivariate_normal` one."""
    covariance: list[list[Expression]] = []
    """Of a `multivariate_normal` prior: the whole square, or the triangle up to the diagonal."""
    unit: str = ""
    meaning: str = ""
    """Both are for the reader, and have no effect on results."""


class SeriesEntry(Entry):
    data: str
    at: str
    value: str
    between: Literal["step", "linear"] = "step"
    outside: Literal["error", "hold"] = "error"
    where: str | None = None
    needs: str | None = None
    """A further column that a row must have a value in, to count."""
    per: Annotated[float, Field(gt=0)] = 1
    """What the values are divided by, as for deaths per 1,000."""
    largest: Annotated[float, Field(gt=0)] | None = None
    """The column's largest value when `per` was chosen. A table of quite another size is asked about."""
    band_probability: bool = False
    """Whether a value is the probability of an event within its row's band, and the series gives the rate."""


class WalkEntry(Entry):
    """A series that is a random walk."""

    walk: Expression
    """The sd of each step."""
    first: Expression
    begins: Annotated[Expression | None, Field(alias="from")] = None
    until: Expression | None = None
    """By default, the knots span the times at which the walk is read."""
    every: Expression = "1"
    between: Literal["step", "linear"] = "step"
    outside: Literal["error", "hold"] = "error"
    """With "hold", it stays at its last knot, in a forecast too."""


def _as_series(value: object) -> object:
    """Checks an entry as the one kind that it is meant as, so that a mistake is reported once."""
    if isinstance(value, Entry):
        return value
    is_walk = isinstance(value, dict) and not {"walk", "first"}.isdisjoint(value)
    return (WalkEntry if is_walk else SeriesEntry).model_validate(value)


class JumpEntry(Entry):
    at: Expressions
    data: str | None = None
    """A table with a row for each jump, whose columns `at` and the amounts may name."""
    where: str | None = None
    every: Expression | None = None
    until: Expression | None = None
    add: dict[str, Expression] = {}
    set: dict[str, Expression] = {}
    move: dict[str, Expression] = {}


Measure = Literal["relative_risk", "hazard_ratio", "odds_ratio"]


class TreatmentEffectEntry(Entry):
    when: Expression
    """Whether the treatment is given: usually a constant that is 0, and that a strategy sets to 1."""
    arrows: list[str]
    measure: Measure
    ratio: Expression
    starts: Expression | None = None
    """By default when the strategies begin."""
    lasts: Expression | None = None
    """How long the full effect lasts; by default for ever."""
    wanes: Expression | None = None
    """How long the ratio then takes to reach 1, in a straight line."""


class DynamicsEntry(Entry):
    kind: Literal["ode", "difference", "stochastic", "markov"]
    initial: dict[str, Expression]
    start: Expression = "0"
    step: Expression | None = None
    flows: dict[str, Expression] = {}
    derivatives: dict[str, Expression] = {}
    transitions: dict[str, Expression] = {}
    treatment_effects: list[TreatmentEffectEntry] = []
    jumps: list[JumpEntry] = []
    equilibrium: bool = False
    infected: list[str] = []
    """The states that carry the infection, from which the reproduction numbers are derived."""
    by: str | None = None
    """A column with one independent trajectory for each of its levels."""
    strata: str | None = None
    """A column with one copy of every state for each of its levels."""
    data: str | None = None
    """The table that holds `by` or `strata`, where several do."""


class SimulatorEntry(Entry):
    command: list[str] = []
    function: str | None = None
    outputs: list[str] = []
    inputs: list[str] = []
    """Constants and equations that it is given after the parameters."""
    time_limit: float = 600.0
    """In seconds, for one parameter set."""
    stochastic: bool | None = None
    files: list[str] = []
    ignore: list[str] = []
    """Files to add to, and to leave out of, those that the simulator is found to use."""
    folder: str = "."


class TruncationEntry(Entry):
    """The latest counts are incomplete. Without this entry, a target describes the eventual counts."""

    delay: Expression
    """The distribution of the time from an event to its report."""
    as_of: Expression | None = None
    """When the table was made. By default, at the end of its last row."""
    time: Expression | None = None
    """Each row's time, in a target that reads no period of the model. By default its one column of dates."""
    time_is: Literal["start", "end"] | None = None
    """Which end of its row's period that time is."""


class TargetEntry(Entry):
    name: str | None = None
    data: str | None = None
    where: str | None = None
    model: str | None = None
    log_likelihood: Expression | None = None
    weights: Expression | None = None
    """How many times each row counts."""
    levels: dict[str, list[str]] = {}
    """For some columns, the only labels that the model allows for. A row with another is asked about."""
    cumulative: bool = False
    """Whether the left of `~` is a running total, whose increase since the row before is fitted."""
    consecutive: bool = False
    """Whether each row's period must begin where another's ends. A gap or an overlap is asked about."""
    unique: str | None = None
    """A column such as the subject, of which each value has one row. A second is asked about."""
    add_up: str | None = None
    """A column such as the date. Rows with one value in it are added up, and fitted as one."""
    absent_parts: Literal["zero", "missing"] | None = None
    """What a part with no row counts as, in a sum with fewer rows than others. Unset, it is asked about."""
    by: str | None = None
    """The column that tells one multinomial draw, or one series of rows, from another."""
    at_jumps: Literal["before", "after"] | None = None
    """Which states a row sees if it has the time of a jump."""
    truncation: Annotated[TruncationEntry | None, short_for("delay")] = None
    use: Literal["fit", "validation", "off"] = "fit"
    event: str | None = None
    """True for the rows whose time was seen; the others are right-censored."""
    until: Expression | None = None
    """The end of the interval in which the event fell; the left of `~` is its beginning."""
    entry: Expression | None = None
    """The time of late entry."""
    cured: Expression | None = None
    background: Expression | None = None
    """The hazard from other causes, as an expression of `t` and columns."""
    floor: Expression | None = None
    """The least that an extrapolated hazard may be, likewise. It has no part in the fit."""


class InputEntry(Entry):
    value: Expression | None = None
    """A parameter's value in the base case. By default its estimate, or else its prior's mean."""
    low: Expression | None = None
    high: Expression | None = None
    """For the sensitivity analyses. A parameter's are by default the ends of its 95% interval."""
    source: str = ""


class SensitivityEntry(Entry):
    strategy: str | None = None
    against: str | None = None
    """The pair that is compared: by default the best other strategy, and the comparator."""
    measure: Literal["net_benefit", "icer"] = "net_benefit"
    two_way: Annotated[list[str], Field(max_length=2)] = []
    """The inputs across and up a map of the best strategy."""
    break_even: list[str] = []
    """Inputs such as a price, for which to find the value at which the pair have one net benefit."""


class BudgetEntry(Entry):
    years: Annotated[int, Field(ge=1, le=50)] | None = None
    """By default 5."""
    people: Expressions = []
    """How many begin in each year. With none, the model's own population is followed."""
    uptake: Expressions = []
    """The share of them who get the strategy, and not the comparator. By default all do."""


class TreeEntry(Entry):
    """A node of a decision tree: a chance node if it has branches, and else a leaf."""

    name: str = ""
    probability: Expression | None = None
    """For one who reaches the node before. One branch may leave it out, and take the rest."""
    cost: Expression | None = None
    effect: Expression | None = None
    """Each is for every person who gets here."""
    state: str | None = None
    """The state in which a leaf's people start the Markov cohort."""
    branches: list["TreeEntry"] = []


class DecisionEntry(Entry):
    cost: Expression | None = None
    effect: Expression | None = None
    """Each is a whole amount, which is added to what `costs` or `utilities` give."""
    threshold: Expression = ""
    """What one unit of effect is worth. With `outcomes` or `averted`, it and the payoffs are optional."""
    strategies: dict[str, dict[str, Expression]]
    """The first is the comparator. Each gives new values to constants, or to columns that outcomes name."""
    begins: Annotated[Expression | None, Field(alias="from")] = None
    new_cohort: bool = False
    """Whether the strategies act on other people than the targets describe, and so may change them."""
    counterfactual: bool = False
    """Whether the strategies may change the fitted past."""
    until: Expression | None = None
    costs: dict[str, Expression] = {}
    utilities: dict[str, Expression] = {}
    """By state or equation, for each year; or by arrow, for each who takes it."""
    tree: dict[str, TreeEntry] = {}
    """By strategy."""
    units_per_year: Expression | None = None
    """Of the model's time. By default it follows from `time_unit`."""
    discount: Expression | None = None
    effect_discount: Expression | None = None
    counting: Literal["start", "end", "trapezoid"] | None = None
    """When in each cycle people are counted; by default at its start."""
    half_cycle: bool = False
    """Another way to ask for the trapezoid rule."""
    population: Expression | None = None
    """What `costs` and `utilities` are multiplied by, where the states are shares."""
    amounts_for: Literal["person", "population"] | None = None
    """Whom `cost` and `effect` are for. Only a person's are multiplied by `population`."""
    outcomes: dict[str, Expression] = {}
    averted: dict[str, Expression] = {}
    """Outcomes that are reported as the comparator's amount less the strategy's."""
    projections: Expressions = []
    note: str = ""
    currency: str = ""
    effect_unit: str = ""
    inputs: dict[str, InputEntry] = {}
    """By the name of a constant or a parameter, or as `price[New drug]` for what a strategy sets."""
    alive: Expressions = []
    """The states or quantities that count towards life years."""
    categories: dict[str, str] = {}
    """The category of each term of `costs`, by a name in the term or by its row."""
    sensitivity: SensitivityEntry = SensitivityEntry.model_construct()
    scenarios: dict[str, dict[str, Expression]] = {}
    """Each gives other values to inputs, or to settings of the decision."""
    subgroups: dict[str, dict[str, Expression]] = {}
    """As scenarios, and each may have its `share` of the people."""
    budget: BudgetEntry = BudgetEntry.model_construct()
    research: ResearchEntry = ResearchEntry.model_construct()


class CurvesEntry(Entry):
    show: Expressions = []
    """Expressions of the states and `t`; arrows, for the number who take them; and `Rt`."""
    until: Expression | None = None
    every: Expression | None = None
    """The time between points, and the period in which an arrow's moves are counted."""
    by_level: bool = False
    """Whether each stratum has a curve beside the whole."""


class ForecastEntry(Entry):
    ahead: Expression | None = None
    """How far beyond the last observation. With none, reports have no forecast."""
    levels: dict[str, Expression] = {}
    """By target, a level whose chance of being passed is given."""
    along: str | None = None
    """The column of times, where the targets do not make that plain."""
    given: dict[str, Expression] = {}
    """The future values of columns."""
    backtest: bool = False
    """Whether reports have a back-test, which fits the model several times."""
    cutoffs: Expressions = []
    """The times at which a back-test cuts the data."""
    location: str = ""
    """For a forecasting hub."""


class ProjectFile(Entry):
    format: int = FORMAT
    title: str = ""
    description: str = ""
    time_unit: TimeUnit | None = None
    origin: date | None = None
    """The date that is time 0."""
    data: dict[str, Annotated[DataEntry, short_for("file")]] = {}
    series: dict[str, Annotated[SeriesEntry | WalkEntry, BeforeValidator(_as_series)]] = {}
    constants: dict[str, Expression] = {}
    parameters: dict[str, Annotated[ParameterEntry, short_for("prior")]] = {}
    constraints: list[str] = []
    equations: dict[str, Expression] = {}
    dynamics: DynamicsEntry | None = None
    simulator: SimulatorEntry | None = None
    targets: list[TargetEntry] = []
    diagram: dict[str, Annotated[list[int], Field(min_length=2, max_length=2)]] = {}
    """Where the window draws each state: across, and down. It has no effect on results."""
    decision: DecisionEntry | None = None
    curves: CurvesEntry = CurvesEntry.model_construct()
    forecast: ForecastEntry = ForecastEntry.model_construct()

    @property
    def walks(self) -> dict[str, WalkEntry]:
        """The series that are random walks."""
        return {name: entry for name, entry in self.series.items() if isinstance(entry, WalkEntry)}
