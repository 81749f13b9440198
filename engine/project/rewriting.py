"""Changing the text of a project file so that its author's comments, order and spellings survive."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

import tomlkit
from pydantic import BaseModel
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, InlineTable, Table

from engine.messages import InputError
from engine.project.parsing import holds_expressions, parse_entries
from engine.project.schema import ProjectFile

_SHORT_FOR = {"data": "file", "parameters": "prior"}
_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?(e[-+]\d+)?", re.ASCII)
_LONGEST_INLINE = 80
_STRATEGIES = ("decision", "strategies")
"""They all take one form, since TOML puts inline tables before sections, and the first is the comparator."""


class _Named(dict[str, Any]):
    """Things that the user named. Unlike that of settings, their order matters: outputs follow it."""


def rewrite(text: str, old: ProjectFile, new: ProjectFile) -> str:
    """`text`, which describes `old`, with the fewest changes that make it describe `new`."""
    wanted = _plain(new)
    with suppress(TOMLKitError, InputError):
        document = tomlkit.parse(text.replace("\r\n", "\n").removesuffix("\n") + "\n" if text.strip() else "")
        _update(document, _plain(old) if text.strip() else {}, wanted, ())
        edited = document.as_string()
        if repr(_plain(parse_entries(edited))) == repr(wanted):
            return edited.replace("\n", "\r\n") if "\r\n" in text else edited
    # Some layouts cannot be edited in place. The entries then matter more than the comments.
    document = tomlkit.document()
    _update(document, {}, wanted, ())
    return document.as_string()


def _plain(spec: ProjectFile) -> dict[str, Any]:
    """The entries as a person would write them: with no defaults, and in their short forms."""
    entries: dict[str, Any] = {"format": spec.format, **_settings(spec)}
    for section, key in _SHORT_FOR.items():
        for name, entry in entries.get(section, {}).items():
            entries[section][name] = entry[key] if list(entry) == [key] else entry
    return entries


def _settings(value: Any, is_expression: bool = False) -> Any:
    """Nested dicts and lists, in which an expression that is just a number has lost its quotes."""
    if isinstance(value, BaseModel):
        return {
            field.alias or name: _settings(getattr(value, name), holds_expressions(type(value), name))
            for name, field in type(value).model_fields.items()
            if getattr(value, name) != field.default
        }
    if isinstance(value, dict):
        return _Named({key: _settings(entry, is_expression) for key, entry in value.items()})
    if isinstance(value, list):
        return [_settings(entry, is_expression) for entry in value]
    if is_expression and isinstance(value, str) and _NUMBER.fullmatch(value):
        number = int(value) if value.lstrip("-").isdigit() else float(value)
        return number if repr(number) == value else value
    return value


def _update(table: Any, old: dict[str, Any], new: dict[str, Any], path: tuple[str, ...]) -> None:
    for key in old.keys() - new.keys():
        table.pop(key, None)
    for key, value in new.items():
        present, previous = table.get(key), old.get(key)
        if repr(previous) == repr(value):
            continue
        if isinstance(present, dict) and isinstance(value, dict):
            previous = previous if isinstance(previous, dict) else {}
            _update_group(table, key, previous, value, (*path, key))
        elif isinstance(present, AoT):
            _update_sections(present, previous or [], value, (*path, key))
        elif path == _STRATEGIES and any(isinstance(each, Table) for each in table.values()):
            table[key] = _section(value, (*path, key))
        else:
            table[key] = _item(
                value, (*path, key), inline=isinstance(table, InlineTable) or path == _STRATEGIES
            )


def _update_group(
    parent: Any, key: str, old: dict[str, Any], new: dict[str, Any], path: tuple[str, ...]
) -> None:
    group = parent[key]
    if isinstance(group, InlineTable) and list(old) != list(new):
        parent[key] = _item(new, path, inline=True)
        return
    if isinstance(group, Table) and isinstance(new, _Named):
        places = zip(old, new, strict=False) if len(old) == len(new) else ()
        renamed = {before: after for before, after in places if before not in new and after not in old}
        old = {renamed.get(name, name): value for name, value in old.items()}
        if renamed:
            parent[key] = group = _rearranged(group, list(old), renamed)
    _update(group, old, new, path)
    if isinstance(group, Table) and isinstance(new, _Named) and list(group) != list(new):
        parent[key] = _rearranged(group, list(new), {})


def _rearranged(table: Table, order: list[str], renamed: dict[str, str]) -> Table:
    """The table in this order and with these names. Each entry moves with the comments above it."""
    entries, pending = {}, []
    for key, item in table.value.body:
        if key is None:
            pending.append((key, item))
        else:
            name = renamed.get(key.key, key.key)
            entries[name], pending = [*pending, (key if name == key.key else tomlkit.key(name), item)], []
    arranged = tomlkit.table(table.is_super_table())
    for key, item in [*(line for name in order for line in entries[name]), *pending]:
        arranged.raw_append(key, item)
    return arranged


def _update_sections(sections: AoT, old: list[Any], new: list[Any], path: tuple[str, ...]) -> None:
    changes = SequenceMatcher(a=[*map(repr, old)], b=[*map(repr, new)], autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in reversed(changes):
        for place, value in reversed(list(zip_longest(range(start, end), new[new_start:new_end]))):
            if value is None:
                del sections[place]
            elif place is None:
                sections.insert(end, _section(value, path))
            else:
                _update(sections[place], old[place], value, path)


def _section(entries: dict[str, Any], path: tuple[str, ...]) -> Table:
    section = tomlkit.table(is_super_table=False)
    _update(section, {}, entries, path)
    return section


def _item(value: Any, path: tuple[str, ...], inline: bool) -> Any:
    if isinstance(value, dict):
        is_long = isinstance(value, _Named) and len(repr(value)) > _LONGEST_INLINE
        if not inline and (len(path) == 1 or is_long):
            return _section(value, path)
        pairs = (
            f"{tomlkit.key(key).as_string()} = {_item(v, path, True).as_string()}" for key, v in value.items()
        )
        return tomlkit.value(f"{{ {', '.join(pairs)} }}" if value else "{}")
    if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
        if inline:
            return tomlkit.value(f"[{', '.join(_item(entry, path, True).as_string() for entry in value)}]")
        return AoT([_section(entry, path) for entry in value])
    return tomlkit.item(value)
