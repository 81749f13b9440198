"""Edits of `[decision]`."""

from collections.abc import Iterable
from itertools import count

from engine.editing.curves import copied_curve
from engine.editing.decision_inputs import with_strategy_followed
from engine.editing.dynamics import arrows
from engine.editing.entries import get, put, with_key
from engine.editing.names import is_column, mentions, states
from engine.editing.renaming import expressions
from engine.editing.time_units import has_time, with_known_unit
from engine.editing.writing import literal, quoted
from engine.language.parser import UNSAID
from engine.language.spans import first_arguments
from engine.messages import Catalogue, InputError, Key
from engine.model.decision.payoffs import has_economics, is_arrow
from engine.model.decision.trees import TREE
from engine.model.dynamics.arrows import ANY, Arrow
from engine.model.lowering.curves import curve_name
from engine.project.project import Project
from engine.project.schema import DecisionEntry, ProjectFile, TreeEntry

OUTCOME_SECTIONS = ("outcomes", "averted")
PAYOFF_TABLES = ("costs", "utilities")
_OF_ECONOMICS = (
    *("threshold", "cost", "effect", *PAYOFF_TABLES, "tree", "discount", "effect_discount", "units_per_year"),
    *("counting", "half_cycle", "amounts_for", "currency", "effect_unit"),
)
_DEAD = frozenset({"dead", "death", "deaths", "died", "deceased", "zgon", "zmarli", "chết", "tử_vong"})


class Choosing(Catalogue):
    COMPARATOR = "Current practice"
    STRATEGY = "Strategy {number}"
    SCENARIO = "Scenario {number}"
    SUBGROUP = "Subgroup {number}"
    OUTCOME = "outcome {number}"
    GROUP = "Group {number}"
    STUDY = "Study {number}"
    NEEDS_NAME = "It needs a name."
    LABEL_TAKEN = "“{name}” is already in use. Choose another name."
    NO_SURVIVAL_TARGET = "Choose a target whose data are times to an event."
    SAME_CURVE = "Overall and progression-free survival need a target each."
    HELD_COLUMNS = (
        "The curves are those of a person with the values that the strategies give to {names}, and not "
        "averages over the people in the data."
    )
    ONE_ARM = "The column “{column}” needs between 2 and {most} values, one for each strategy."


def begun(project: Project) -> ProjectFile:
    """The decision, or a new one of two strategies, with each state's cost and utility an open question."""
    spec = with_known_unit(project) if has_time(project.spec) else project.spec
    asked = {state: UNSAID for state in states(spec) if not is_death(spec, state)}
    entry = spec.decision or DecisionEntry(strategies=two_strategies())
    threshold = UNSAID if spec.decision else ""
    update = {"threshold": threshold, "costs": asked, "utilities": asked}
    return put(spec, ("decision",), entry.model_copy(update=update))


def is_scenarios(spec: ProjectFile) -> bool:
    """Whether the decision compares outcomes, and has no economics."""
    return bool(spec.decision and outcome_names(spec) and not has_economics(spec.decision))


def without_economics(spec: ProjectFile) -> ProjectFile:
    for setting in _OF_ECONOMICS:
        spec = put(spec, ("decision", setting), None)
    return spec


def two_strategies() -> dict[str, dict[str, str]]:
    return {str(Choosing.COMPARATOR()): {}, str(Choosing.STRATEGY(number=2)): {}}


def is_death(spec: ProjectFile, state: str) -> bool:
    """Whether a state is plainly worth 0: it is named for the dead, and nobody leaves it."""
    return state.casefold() in _DEAD and all(arrow.source != state for arrow in arrows(spec).values())


def with_open_payoffs(spec: ProjectFile, name: str) -> ProjectFile:
    """With a row for a flow or a quantity, whose cost and utility are open questions."""
    return put(put(spec, ("decision", "costs", name), UNSAID), ("decision", "utilities", name), UNSAID)


def open_payoffs(spec: ProjectFile) -> list[Key]:
    """The keys of the costs and utilities that have yet to be given."""
    keys = (("decision", table, name) for table in PAYOFF_TABLES for name in get(spec, ("decision", table)))
    return [key for key in keys if get(spec, key) == UNSAID]


def with_blanks_as_zero(spec: ProjectFile) -> ProjectFile:
    """Without the open costs and utilities, since one that a project leaves out counts as 0."""
    for key in open_payoffs(spec):
        spec = put(spec, key, None)
    return spec


def unused_label(pattern: Catalogue, taken: Iterable[str]) -> str:
    names = list(taken)
    labels = (str(pattern(number=number)) for number in count(len(names) + 1))
    return next(label for label in labels if label not in names)


def relabelled(spec: ProjectFile, key: Key, new: str) -> ProjectFile:
    """The strategy or the outcome at `key`, under another name and in the same place."""
    section, old = key[:-1], key[-1]
    is_outcome = section[-1] in OUTCOME_SECTIONS
    taken = ["cost", "effect", *outcome_names(spec)] if is_outcome else get(spec, section)
    if not new:
        raise InputError(Choosing.NEEDS_NAME())
    if new != old and new in taken:
        raise InputError(Choosing.LABEL_TAKEN(name=new))
    if section == ("decision", "strategies"):
        spec = with_strategy_followed(spec, str(old), new)
    for each in (section,) if is_outcome else (section, TREE):
        spec = put(spec, each, with_key(get(spec, each), lambda name: new if name == old else name))
    return spec


def with_strategy(spec: ProjectFile) -> tuple[ProjectFile, str]:
    """With a new strategy that changes what the comparator does, and its name."""
    strategies = get(spec, ("decision", "strategies"))
    name = unused_label(Choosing.STRATEGY, strategies)
    spec = put(spec, ("decision", "strategies", name), dict(next(iter(strategies.values()), {})))
    return put(spec, (*TREE, name), TreeEntry()) if get(spec, TREE) else spec, name


def without_strategy(spec: ProjectFile, name: str) -> ProjectFile:
    return put(put(spec, ("decision", "strategies", name), None), (*TREE, name), None)


def outcome_names(spec: ProjectFile) -> list[str]:
    return [name for section in OUTCOME_SECTIONS for name in get(spec, ("decision", section))]


def outcome_text(counted: str) -> str:
    """The undiscounted count along an arrow, or the total of a quantity, over the decision's horizon."""
    return f"over_horizon({literal(counted) if is_arrow(counted) else quoted(counted)})"


def with_setting(spec: ProjectFile, setting: str, text: str) -> ProjectFile:
    """Changes a setting. Amounts that first meet a population stay one person's, so that the ICER holds."""
    changed = put(spec, ("decision", setting), text or None)
    if get(spec, ("decision", "amounts_for")) or has_scaled_amounts(spec) == has_scaled_amounts(changed):
        return changed
    return put(changed, ("decision", "amounts_for"), "population" if has_scaled_amounts(spec) else "person")


def with_counting(spec: ProjectFile, counting: str) -> ProjectFile:
    return put(put(spec, ("decision", "half_cycle"), None), ("decision", "counting"), counting)


def has_scaled_amounts(spec: ProjectFile) -> bool:
    """Whether it matters whom `cost` and `effect` are for."""
    entry = spec.decision
    return bool(entry and entry.population and (entry.cost or entry.effect))


def as_comparator(spec: ProjectFile, strategy: str) -> ProjectFile:
    strategies = get(spec, ("decision", "strategies"))
    return put(spec, ("decision", "strategies"), {strategy: strategies[strategy], **strategies})


def moved_outcome(spec: ProjectFile, name: str, source: str, target: str) -> ProjectFile:
    text = get(spec, ("decision", source, name))
    return put(put(spec, ("decision", source, name), None), ("decision", target, name), text)


def changeable(project: Project) -> list[str]:
    """What a strategy may set: the constants, and the columns that the decision reads."""
    texts = [*_own_texts(project.spec), *(f"`{name}`" for name in valued(project.spec))]
    return [*project.spec.constants, *columns_behind(project, texts)]


def labels_of(project: Project, name: str) -> list[str]:
    """The values that a strategy may give a column of text; none for anything else."""
    for table in () if name in project.spec.constants else project.tables.values():
        if (header := table.find(name)) and table.kind(header) == "text":
            return list(table.labels(header)[1])
    return []


def valued(spec: ProjectFile) -> list[str]:
    """What has a row for a cost and a utility: every state, and whatever else has either already."""
    given = (name for table in PAYOFF_TABLES for name in get(spec, ("decision", table)))
    return list(dict.fromkeys([*states(spec), *given]))


def valuable(spec: ProjectFile) -> list[str]:
    """The arrows and equations that could have such a row."""
    flows = [*spec.dynamics.flows, *spec.dynamics.transitions] if spec.dynamics else []
    entered = [each.target for each in arrows(spec).values() if each.target not in ("", each.source)]
    ways = [Arrow(ANY, state) for state in states(spec) if entered.count(state) > 1]
    ways += [Arrow("alive", ANY)] * ("alive" in spec.equations and not spec.dynamics)
    return [name for name in (*map(str, ways), *flows, *spec.equations) if name not in valued(spec)]


def inputs(spec: ProjectFile) -> list[str]:
    """The constants and parameters that the decision's own entries name."""
    named = (mention.name for text in _own_texts(spec) for mention in mentions(text))
    return [name for name in dict.fromkeys(named) if name in spec.constants or name in spec.parameters]


def columns_behind(project: Project, texts: Iterable[str]) -> list[str]:
    """The columns that some expressions name, themselves or through equations."""
    spec, waiting = project.spec, list(texts)
    seen: dict[str, None] = {}
    curves = {curve_name(target): target for target in spec.targets}
    while waiting:
        text = waiting.pop(0)
        for link in first_arguments(text, "survival_of"):
            if target := curves.pop(link.text[1:-1], None):
                waiting += [copied_curve(target), target.background or "", target.floor or ""]
        for mention in mentions(text):
            if mention.name not in seen and (mention.name in spec.equations or not mention.is_called):
                seen[mention.name] = None
                waiting += [spec.equations[mention.name]] if mention.name in spec.equations else []
    own = {"t", *spec.constants, *spec.parameters, *spec.equations, *states(spec)}
    return [name for name in seen if name not in own and is_column(project, name)]


def _own_texts(spec: ProjectFile) -> list[str]:
    return [text for key, text in expressions(spec) if key[0] == "decision"]
