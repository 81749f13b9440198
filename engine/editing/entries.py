"""Reading and replacing any entry of a project by its key."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel

from engine.editing.curves import with_curves_followed
from engine.messages import Key, Remedy
from engine.project.project import Project
from engine.project.schema import ProjectFile
from engine.tables.table import Table

T = TypeVar("T")


def get(spec: ProjectFile, key: Key) -> Any:
    """The entry at a key, or None if there is none."""
    found: Any = spec
    for part in key:
        if isinstance(found, BaseModel):
            found = getattr(found, str(part))
        elif isinstance(found, dict):
            found = found.get(part)
        else:
            found = found[part] if found and isinstance(part, int) and part < len(found) else None
    return found


def put(spec: ProjectFile, key: Key, value: object) -> ProjectFile:
    """The entries with this value at a key. None removes an item, and gives a setting its default."""
    changed: ProjectFile = _put(spec, key, value)
    return changed


def remedied(project: Project, remedy: Remedy) -> Project:
    spec = project.spec
    for key, value in remedy.edits.items():
        spec = put(spec, ("decision", "begins") if key == ("decision", "from") else key, value)
    return revised(project, spec)


def append(spec: ProjectFile, key: Key, value: object) -> ProjectFile:
    return put(spec, key, [*get(spec, key), value])


def with_key(entries: Mapping[str, T], rename: Callable[[str], str]) -> dict[str, T]:
    """The entries under new names, in the same order."""
    return {rename(name): value for name, value in entries.items()}


def revised(project: Project, spec: ProjectFile, tables: Mapping[str, Table] | None = None) -> Project:
    """The project with these entries and tables. It reads no file, since a table may exist only in memory."""
    known, spec = {**project.tables, **(tables or {})}, with_curves_followed(project.spec, spec)
    spec = _with_levels_followed(project.spec, spec)
    text = project.text if same(spec, project.spec) else project.text_of(spec)
    return replace(project, spec=spec, tables={name: known[name] for name in spec.data}, text=text)


def same(first: ProjectFile, second: ProjectFile) -> bool:
    """Whether two projects have equal entries, in the same order."""
    return first is second or first.model_dump_json() == second.model_dump_json()


def _with_levels_followed(before: ProjectFile, after: ProjectFile) -> ProjectFile:
    """`after`, in which a forecast's level goes with its target's new name."""
    if not after.forecast.levels or len(before.targets) != len(after.targets):
        return after
    old, new = (
        [each.name or (each.model or "").partition("~")[0].strip() for each in spec.targets]
        for spec in (before, after)
    )
    names = {was: now for was, now in zip(old, new, strict=True) if was not in new and now}
    return put(
        after, ("forecast", "levels"), with_key(after.forecast.levels, lambda name: names.get(name, name))
    )


def _put(holder: Any, key: Key, value: object) -> Any:
    part, rest = key[0], key[1:]
    if isinstance(holder, BaseModel):
        value = _put(getattr(holder, str(part)), rest, value) if rest else value
        field = type(holder).model_fields[str(part)]
        default = "" if field.is_required() else field.default
        return holder.model_copy(update={str(part): default if value is None else value})
    value = _put(holder[part], rest, value) if rest else value
    changed = holder.copy()
    if value is not None:
        changed[part] = value
    elif isinstance(holder, list) or part in holder:
        del changed[part]
    return changed
