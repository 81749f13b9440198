"""Giving something another name, wherever the project mentions it.

The walk follows the schema's own types, so it covers any section that holds expressions.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from engine.editing.entries import get, put, revised, with_key
from engine.editing.messages import Edits
from engine.editing.names import Mention, check_free, defined, mentions, states
from engine.editing.writing import is_name, literal, quoted
from engine.language.spans import first_arguments, labels_given, replaced
from engine.messages import InputError, Key
from engine.model.dynamics.arrows import Arrow
from engine.project.parsing import holds_expressions
from engine.project.project import Project
from engine.project.schema import ProjectFile

_ALSO_EXPRESSIONS = {"prior", "constraints", "model", "where", "event"}
_OBSERVING = {"where", "weights", "event", "until", "entry"}
_NAMING_A_COLUMN = {"by", "strata", "at", "value", "needs", "add_up", "unique", "along"}
_LISTING_NAMES = {"names", "inputs", "infected", "two_way", "break_even"}


def expressions(spec: ProjectFile) -> Iterator[tuple[Key, str]]:
    return ((key, text) for key, text, is_expression in _texts(spec) if is_expression)


def rename(project: Project, old: str, new: str) -> Project:
    """Renames a constant, parameter, equation, series or state, wherever it is mentioned."""
    if old == new:
        return project
    spec = project.spec
    check_free(project, new, is_state=old in states(spec))
    _check_not_captured(project, new)
    if f"{old}_of_rest" in defined(spec):
        spec = _respelled(spec, f"{old}_of_rest", f"{new}_of_rest", lambda *_: True)

    def is_meant(key: Key, mention: Mention) -> bool:
        if mention.is_called:
            return old not in project.spec.parameters and old not in project.spec.constants
        readers = _tables_read(project.spec, key) if _is_observed(key, mention) else set()
        is_column = any(table.find(old) for name, table in project.tables.items() if name in readers)
        return not is_column or old in project.spec.constants

    spec = _respelled(spec, old, new, is_meant)
    if old in states(spec) or old in spec.equations:
        for key, text in expressions(spec):
            arrows = (each for each in first_arguments(text, "moved", "over_horizon") if each.kind == "TEXT")
            inside = [((each.span[0] + 1, each.span[1] - 1), each.text[1:-1]) for each in arrows]
            changes = [(at, _in_arrow(arrow, old, new)) for at, arrow in inside]
            timed = (each for each in labels_given(text, "time_in") if each.text[1:-1] == old)
            spec = put(spec, key, replaced(text, [*changes, *((each.span, literal(new)) for each in timed)]))
    return revised(project, _rekeyed(spec, old, new))


def rename_table(project: Project, old: str, new: str) -> Project:
    if old == new:
        return project
    if not is_name(new):
        raise InputError(Edits.NOT_A_NAME())
    if new in project.tables:
        raise InputError(Edits.NAME_TAKEN(name=new))
    spec = project.spec
    for key, text, is_expression in _texts(spec):
        if is_expression:
            named = (each for each in first_arguments(text, "mix") if each.text.strip("`") == old)
            spec = put(spec, key, replaced(text, [(each.span, new) for each in named]))
        elif key[-1] == "data" and text == old:
            spec = put(spec, key, new)
    spec = put(spec, ("data",), with_key(spec.data, lambda name: new if name == old else name))
    return revised(project, spec, {new: replace(project.tables[old], name=new)})


def follow_column(project: Project, table: str, old: str, new: str) -> ProjectFile:
    """The entries once a column is renamed. If other tables have it too, only this table's users change."""
    spec, own = project.spec, project.tables[table]
    is_shared = any(other.find(old) for other in project.tables.values() if other is not own)

    def reads_table(key: Key) -> bool:
        if not is_shared:
            return True
        readers = _tables_read(project.spec, key)
        if table in readers and len(readers) > 1:
            raise InputError(Edits.COLUMN_SHARED(equation=str(key[-1]), column=old))
        return table in readers

    def is_meant(key: Key, mention: Mention) -> bool:
        is_first = _is_observed(key, mention) and mention.name not in spec.constants
        return not mention.is_called and (is_first or mention.name not in defined(spec)) and reads_table(key)

    for spelling in (name for name in _names_used(spec) if own.find(name) == old):
        spec = _respelled(spec, spelling, new, is_meant)
    for key, text, is_expression in _texts(spec):
        if not is_expression and key[-1] in _NAMING_A_COLUMN and own.find(text) == old and reads_table(key):
            spec = put(spec, key, new)
    for index, target in enumerate(spec.targets):
        if target.data == table:
            levels = with_key(target.levels, lambda name: new if own.find(name) == old else name)
            spec = put(spec, ("targets", index, "levels"), levels)
    used = _names_used(spec)
    for strategy, changes in spec.decision.strategies.items() if spec.decision else ():
        values: dict[str, str] = {}
        for name, value in changes.items():
            follows = own.find(name) == old and name not in defined(spec) and (not is_shared or new in used)
            # Another table's column of the old name may still be read, and then keeps its value.
            values |= {name: value} if not follows or (is_shared and name in used) else {}
            values |= {new: value} if follows else {}
        spec = put(spec, ("decision", "strategies", strategy), values)
    return spec


def _names_used(spec: ProjectFile) -> set[str]:
    return {mention.name for _, text in expressions(spec) for mention in mentions(text)}


def _is_observed(key: Key, mention: Mention) -> bool:
    """Whether a column would be meant here before a state or a parameter of its name."""
    return mention.is_observed or key[-1] == "where" or (key[0] == "targets" and key[-1] in _OBSERVING)


def _tables_read(spec: ProjectFile, key: Key) -> set[str]:
    """The tables on whose rows an entry is worked out: its own or, for an equation, those of its users."""
    keys, reached = [key], set()
    for each in keys:
        if each[0] == "equations" and each not in reached:
            reached.add(each)
            keys += [at for at, text in expressions(spec) if any(m.name == each[1] for m in mentions(text))]
    holders = [[get(spec, each[:depth]) for depth in range(len(each) - 1, 0, -1)] for each in keys]
    nearest = (next(filter(None, (getattr(each, "data", None) for each in own)), None) for own in holders)
    return set(filter(None, nearest))


def _check_not_captured(project: Project, new: str) -> None:
    """Refuses a name by which an expression already means a column in another letter case."""
    used = _names_used(project.spec)
    for table in project.tables.values():
        if new in used and new not in table.columns and table.find(new):
            raise InputError(Edits.NAME_OF_COLUMN(table=table.name, name=new))


def _texts(value: Any, key: Key = (), is_expression: bool = False) -> Iterator[tuple[Key, str, bool]]:
    if isinstance(value, BaseModel):
        for field in type(value).model_fields:
            if key or field != "data":
                holds = field in _ALSO_EXPRESSIONS or holds_expressions(type(value), field)
                yield from _texts(getattr(value, field), (*key, field), holds)
    elif isinstance(value, dict | list):
        for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*key, part), is_expression)
    elif isinstance(value, str):
        yield key, value, is_expression


def _respelled(
    spec: ProjectFile, old: str, new: str, is_meant: Callable[[Key, Mention], bool]
) -> ProjectFile:
    for key, text in expressions(spec):
        for mention in reversed(list(mentions(text, is_distribution=key[-1] in ("prior", "delay")))):
            if mention.name == old and is_meant(key, mention):
                text = text[: mention.span[0]] + quoted(new) + text[mention.span[1] :]
                spec = put(spec, key, text)
    return spec


def _in_name(text: str, old: str, new: str) -> str:
    """A name, alone or with a level or a strategy, as in `price[New drug]`."""
    return new + text.removeprefix(old) if text.partition("[")[0] == old else text


def _in_arrow(text: str, old: str, new: str) -> str:
    with suppress(InputError):
        arrow = Arrow.parse(text)
        if old in (arrow.source, arrow.target):
            source, target = (new if end == old else end for end in (arrow.source, arrow.target))
            return str(Arrow(source, target, arrow.onward))
    return text


def _rekeyed(value: Any, old: str, new: str, field: str = "") -> Any:
    """Renames a key in every section of named things, but for tables, strategies and columns."""
    if isinstance(value, BaseModel):
        fields = [name for name in type(value).model_fields if name not in ("data", "levels")]
        return value.model_copy(
            update={name: _rekeyed(getattr(value, name), old, new, name) for name in fields}
        )
    if isinstance(value, list):
        if field == "arrows":
            return [_in_arrow(text, old, new) for text in value]
        return [
            _in_name(item, old, new)
            if field in _LISTING_NAMES and isinstance(item, str)
            else _rekeyed(item, old, new)
            for item in value
        ]
    if not isinstance(value, dict):
        return new if field == "state" and value == old else value
    inner = {name: _rekeyed(item, old, new) for name, item in value.items()}
    if field != "tree" and not any(isinstance(item, dict) for item in value.values()):
        return with_key(inner, lambda name: _in_arrow(_in_name(name, old, new), old, new))
    return inner
