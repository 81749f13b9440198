"""Where a project uses a value in time, and the rewriting of those places when it starts or stops changing.

A rate takes the changing value as it goes, and a target takes it at each row's time. A derived quantity, a
prior or a constraint has no time, and keeps the parameter itself.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce

from engine.editing.entries import put
from engine.editing.in_time.sums import SUMS, outside_sums
from engine.editing.names import mentions, outputs, states
from engine.editing.renaming import expressions
from engine.editing.writing import quoted
from engine.language.parser import outline
from engine.language.spans import replaced
from engine.language.tree import Call, Index, Name, Node
from engine.messages import Key
from engine.project.project import Project
from engine.project.schema import ProjectFile

_RATES = {"flows", "derivatives", "transitions", "initial", "add", "set", "move", "ratio"}
_PAYOFFS = {"costs", "utilities", "projections"}
_SECTIONS = ("constants", "parameters", "equations", "series")
_OF_ROWS = {"model", "log_likelihood", "cured"}


@lru_cache(maxsize=4096)
def uses_in(text: str) -> tuple[tuple[str, Node, bool], ...]:
    """Each name, with any level or call that follows it, and whether it is inside a sum over time."""

    def walk(node: Node, is_summed: bool) -> Iterator[tuple[str, Node, bool]]:
        head = node.function if isinstance(node, Call) else node.target if isinstance(node, Index) else node
        if isinstance(head, Name):
            yield head.name, node, is_summed
        is_sum = isinstance(node, Call) and node.function.name in SUMS
        summed = [*node.positional[:1], dict(node.named).get("each")] if isinstance(node, Call) else []
        for child in (each for each in node.children if each is not head):
            yield from walk(child, is_summed or (is_sum and any(child is each for each in summed)))

    real = {mention.span[0] for mention in mentions(text)}
    return tuple(use for side in outline(text)[-1:] for use in walk(side, False) if use[1].span[0] in real)


def timed_names(spec: ProjectFile) -> set[str]:
    """The time, the states, and the equations that have no value without a time."""
    found = {"t", *states(spec), *outputs(spec)}
    needs = {
        name: {used for used, node, is_summed in uses_in(text) if isinstance(node, Name) and not is_summed}
        for name, text in spec.equations.items()
    }
    while more := {name for name, used in needs.items() if name not in found and used & found}:
        found |= more
    return found


def row_times(project: Project, column: str | None = None) -> dict[int, str]:
    """By target, the time of a row: the `column` if its table has it, or else when it reads the model."""
    spec, times = project.spec, {}
    for index, target in enumerate(spec.targets):
        table = project.tables.get(target.data or "")
        own = quoted(column) if column and table and table.find(column) else None
        if time := own or time_read(spec, target.model or target.log_likelihood or ""):
            times[index] = time
    return times


def time_read(spec: ProjectFile, text: str) -> str | None:
    """The time at which an expression reads the model. A period stands at its column, or else at its end."""
    texts, timed = [text], timed_names(spec)
    for each in texts:
        for name, node, _ in uses_in(each):
            if isinstance(node, Call) and node.positional and name in {"total", "moved", *timed, *spec.walks}:
                ends = node.positional[-2:][::-1] if name in ("total", "moved") else node.positional
                return next((end for end in ends if isinstance(end, Name)), ends[0]).text
            if name in spec.equations and name not in timed and spec.equations[name] not in texts:
                texts.append(spec.equations[name])
    return None


def with_uses_changing(
    project: Project, name: str, course: str, times: dict[int, str], start: str
) -> ProjectFile:
    """The entries with the equation `course` in place of a parameter, wherever there is a time.

    An equation that thereby comes to need a time is read at `start` by those that have none.
    """
    spec, already = project.spec, timed_names(project.spec)
    needing = _where_used(project, times)
    by, changing = spec.parameters[name].by, {name: course}

    def is_changing(used: str, node: Node) -> bool:
        if isinstance(node, Index):
            return used == name and by is not None and node.level.text.strip("`") == by
        return used in changing and isinstance(node, Name)

    def time_of(key: Key, text: str) -> str | None:
        """Empty where `t` has a meaning, and None where there is no time at all."""
        if key[0] == "equations":
            is_timed = key[1] in already and spec.dynamics is not None
            own = time_read(spec, text) if not is_timed else None
            if is_timed or own or key[1] not in needing:
                return "" if is_timed else own
            return needing[str(key[1])] if _names_column(project, text) else ""
        return _time_in(key, times) if key[0] != "decision" or _is_in_time(key) else time_read(spec, text)

    while more := {
        each: each
        for each, text in spec.equations.items()
        if each not in {*changing, *already}
        and time_of(("equations", each), text) == ""
        and any(is_changing(used, node) and not is_summed for used, node, is_summed in uses_in(text))
    }:
        changing |= more
    rewritten = spec
    for key, text in expressions(spec):
        found = [use for use in uses_in(text) if is_changing(*use[:2])]
        time, changes = time_of(key, text) if found else None, []
        for used, node, is_summed in found:
            when = "" if is_summed else start if time is None and used != name else time
            if when is not None:
                changes.append((node.span, quoted(changing[used]) + (when and f"({when})")))
        rewritten = put(rewritten, key, replaced(text, changes)) if changes else rewritten
    return rewritten


def is_used_in_time(spec: ProjectFile, course: str) -> bool:
    """Whether anything but an initial value, or an equation that nothing uses, depends on it."""
    names = [course]
    for name in names:
        for key, text in expressions(spec):
            if key[:2] != ("dynamics", "initial") and any(each.name == name for each in mentions(text)):
                if key[0] != "equations":
                    return True
                names += [str(key[1])] * (key[1] not in names)
    return False


def with_uses_constant(spec: ProjectFile, course: str, value: str) -> ProjectFile:
    """The entries without the equation `course`, and with `value` wherever it was used."""
    before = timed_names(spec)
    spec = put(spec, ("equations", course), None)
    for key, text in expressions(spec):
        spec = put(spec, key, plain) if (plain := outside_sums(text, course)) != text else spec
    spec = _with_readings(spec, {course: value})
    return _with_readings(spec, {name: quoted(name) for name in before - timed_names(spec) - {course}})


def without_parts(spec: ProjectFile, formula: str, kept: set[str]) -> ProjectFile:
    """The entries without those that only a formula which has gone was using, or that derive from them."""
    uses: dict[Key, set[str]] = {}
    for key, text in expressions(spec):
        uses.setdefault(key[:2], set()).update(
            each.name for each in mentions(text, key[-1] in ("prior", "delay"))
        )
    homes = {name: (section, name) for section in _SECTIONS for name in getattr(spec, section)}
    homes |= {share: ("parameters", name) for name, entry in spec.parameters.items() for share in entry.names}
    parts = [each.name for each in mentions(formula)]
    for name in parts:
        parts += uses.get(("equations", name), set()).union(uses.get(("series", name), ())) - {*parts}
    going = {*parts} & homes.keys() - kept
    going |= {
        name for name in spec.equations if (own := uses["equations", name] & homes.keys()) and own <= going
    }
    staying = (
        {name for changes in spec.decision.strategies.values() for name in changes}
        if spec.decision
        else set()
    )
    while True:
        leaving = {homes[name] for name in going}
        staying = staying.union(*(names for key, names in uses.items() if key not in leaving))
        if going.isdisjoint(staying):
            return reduce(lambda rest, key: put(rest, key, None), leaving, spec)
        held = {homes[name] for name in going & staying}
        going = {name for name in going if homes[name] not in held}


def _with_readings(spec: ProjectFile, values: dict[str, str]) -> ProjectFile:
    for key, text in expressions(spec):
        changes = [(node.span, values[used]) for used, node, _ in uses_in(text) if used in values]
        spec = put(spec, key, replaced(text, changes)) if changes else spec
    return spec


def _is_in_time(key: Key) -> bool:
    if key[0] == "dynamics":
        return key[-2] in _RATES
    return (key[0] == "decision" and key[1] in _PAYOFFS) or (
        key[0] == "targets" and key[-1] in ("background", "floor")
    )


def _time_in(key: Key, times: dict[int, str]) -> str | None:
    if _is_in_time(key):
        return ""
    return times.get(int(key[1])) if key[0] == "targets" and key[-1] in _OF_ROWS else None


def _where_used(project: Project, times: dict[int, str]) -> dict[str, str]:
    """The equations that are worked out at some time: a row's or, if that is empty, any."""
    spec, found = project.spec, dict[str, str]()
    waiting = [
        (text, None if key[0] == "equations" else _time_in(key, times)) for key, text in expressions(spec)
    ]
    for text, time in waiting:
        for name, node, is_summed in uses_in(text):
            when = "" if is_summed or isinstance(node, Call) else time
            if (
                name in spec.equations
                and when is not None
                and (name not in found or (found[name] and not when))
            ):
                found[name] = when
                waiting.append((spec.equations[name], when))
    return found


def _names_column(project: Project, text: str) -> bool:
    defined = {*project.spec.equations, *project.spec.parameters, *project.spec.constants}
    names = {name for name, node, _ in uses_in(text) if isinstance(node, Name)} - defined
    return any(table.find(name) for table in project.tables.values() for name in names)
