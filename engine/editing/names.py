"""The names that a project defines, and those that its expressions use."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from engine.distributions.registry import DISTRIBUTIONS
from engine.editing.entries import get, put
from engine.editing.messages import Edits
from engine.editing.writing import as_name, is_name, unused
from engine.language.parser import UNSAID, tokens
from engine.language.spans import expression_in
from engine.language.tree import Chain
from engine.messages import InputError, Key
from engine.model.lowering.functions import FUNCTIONS
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile, SeriesEntry

BUILT_IN = frozenset({"t", "pi", "inf", "next"})
LIKELIHOODS = frozenset({*DISTRIBUTIONS, "estimate", "within", "exact", "dirichlet", "multivariate_normal"})
_OF_ARROWS = (("flows",), ("transitions",))
_TAKE_A_DISTRIBUTION = {
    ("cdf", "("),
    ("survival_at", "("),
    ("hazard_at", "("),
    ("delay", "="),
    ("distribution", "="),
}


@dataclass(frozen=True)
class Mention:
    name: str
    span: tuple[int, int]
    is_called: bool
    is_observed: bool
    """Whether it stands on the left of `~` or inside `previous`, where a column comes first."""


def mentions(text: str, is_distribution: bool = False) -> Iterator[Mention]:
    """The names in an expression, but for those of distributions and of their arguments."""
    found = tokens(text)
    words = ["", "", *(token.text for token in found), ""]
    tilde = words.index("~") - 2 if "~" in words else -1
    inside: list[str] = []
    for place, token in enumerate(found):
        earlier, last, word, following = words[place : place + 4]
        inside = [*inside, last] if word == "(" else inside[:-1] if word == ")" else inside
        if token.kind not in ("NAME", "QUOTED_NAME") or (following == "=" and last in ("(", ",")):
            continue
        leads = (is_distribution and not place) or last == "~" or (earlier, last) in _TAKE_A_DISTRIBUTION
        if not (leads and following == "(" and word in LIKELIHOODS):
            yield Mention(
                word.strip("`"), token.span, following == "(", place < tilde or "previous" in inside
            )


def states(spec: ProjectFile) -> list[str]:
    return list(spec.dynamics.initial) if spec.dynamics else []


def outputs(spec: ProjectFile) -> list[str]:
    return spec.simulator.outputs if spec.simulator else []


def defined(spec: ProjectFile) -> list[str]:
    rows = [name for entry in spec.parameters.values() for name in entry.names]
    stick_broken = (entry for entry in spec.parameters.values() if not entry.covariance)
    shares = [f"{name}_of_rest" for entry in stick_broken for name in entry.names[1:-1]]
    return [
        *states(spec),
        *spec.parameters,
        *rows,
        *shares,
        *spec.constants,
        *spec.equations,
        *spec.series,
        *outputs(spec),
    ]


def headers(project: Project) -> list[str]:
    return list(dict.fromkeys(header for table in project.tables.values() for header in table.columns))


def new_names(project: Project, text: str) -> list[Mention]:
    """The names in a text that mean nothing yet, and could become parameters or constants."""
    bare = [mention for mention in mentions(text) if not mention.is_called]
    known = {*defined(project.spec), *BUILT_IN, *project.tables} if bare else set()
    return [each for each in bare if each.name not in known and not is_column(project, each.name)]


def is_column(project: Project, name: str) -> bool:
    return any(table.find(name) for table in project.tables.values())


def dependents(definitions: Mapping[str, str], names: Iterable[str]) -> set[str]:
    """These names, and the definitions that use them, directly or through one another."""
    found = set(names)
    uses = {name: {each.name for each in mentions(text)} for name, text in definitions.items()}
    while more := {name for name, used in uses.items() if name not in found and used & found}:
        found |= more
    return found


def fresh_name(project: Project, name: str) -> str:
    return unused(as_name(name), {*defined(project.spec), *headers(project), *BUILT_IN, *FUNCTIONS})


def check_free(project: Project, name: str, is_state: bool = False) -> None:
    """Refuses a name that is malformed or taken. A state alone may share the name of a column."""
    if not is_name(name):
        raise InputError(Edits.NOT_A_NAME())
    if name in {*defined(project.spec), *BUILT_IN, *FUNCTIONS}:
        raise InputError(Edits.NAME_TAKEN(name=name))
    for table in project.tables.values():
        if name in table.columns and not is_state:
            raise InputError(Edits.NAME_OF_COLUMN(table=table.name, name=name))


def with_parameter(spec: ProjectFile, name: str, key: Key = ()) -> ProjectFile:
    """A new parameter that the entry at `key` names. Its prior is a question, unless that use answers it.

    A whole transition is a probability, and a factor of a flow is not negative. A model with no dynamics can
    be fitted with no prior and no bounds; what a decision names cannot, since no target informs it.
    """
    alone, text = expression_in(f"`{name}`"), get(spec, key) if key[1:2] in _OF_ARROWS else None
    node = expression_in(text) if isinstance(text, str) else None
    is_product = isinstance(node, Chain) and set(node.operators) <= {"*", "/"}
    factors = node.children if node and is_product else (node,)
    entry = ParameterEntry(prior=UNSAID)
    if key[1:2] == ("transitions",) and node == alone:
        entry = ParameterEntry(prior="uniform(0, 1)", start="0.1")
    elif key[1:2] == ("flows",) and alone in factors:
        entry = ParameterEntry(lower="0", start="0.1")
    elif not spec.dynamics and (key[:1] == ("targets",) or (key[:1] == ("equations",) and not spec.decision)):
        entry = ParameterEntry(start="1")
    return put(spec, ("parameters", name), entry)


def unanswered(spec: ProjectFile, text: str) -> list[str]:
    """The parameters in an expression whose priors are still a question."""
    names = dict.fromkeys(mention.name for mention in mentions(text))
    return [name for name in names if get(spec, ("parameters", name, "prior")) == UNSAID]


def with_series(project: Project, words: str, entry: SeriesEntry) -> tuple[ProjectFile, str]:
    """The entries with that series, unless they have it already, and its name."""
    existing = (name for name, other in project.spec.series.items() if other == entry)
    name = next(existing, None) or fresh_name(project, words)
    return put(project.spec, ("series", name), entry), name


def as_parameter(spec: ProjectFile, constant: str, prior: str | None = UNSAID) -> ProjectFile:
    entry = ParameterEntry(prior=prior, start=spec.constants[constant] or None)
    return put(put(spec, ("constants", constant), None), ("parameters", constant), entry)


def as_constant(spec: ProjectFile, parameter: str, value: str) -> ProjectFile:
    return put(put(spec, ("parameters", parameter), None), ("constants", parameter), value)
