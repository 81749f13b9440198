"""A project: its file's entries and text, with the tables that it names."""

import hashlib
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.messages import InputError, Key, at_key
from engine.project.messages import Entries
from engine.project.parsing import line_of, parse_entries
from engine.project.rewriting import rewrite
from engine.project.schema import ProjectFile
from engine.project.upgrading import upgraded
from engine.tables.columns.notes import level_notes
from engine.tables.notes import Note
from engine.tables.readers.decoding import decode, read_bytes
from engine.tables.readers.reading import read_table, table_from_bytes
from engine.tables.table import Table

PROJECT_FILE = "project.toml"
MOST_PROJECT_BYTES = 2_000_000

_PROSE: dict[str, Any] = {"title": True, "description": True, "parameters": {"__all__": {"unit", "meaning"}}}


@dataclass(frozen=True)
class Project:
    path: Path
    spec: ProjectFile
    tables: Mapping[str, Table]
    text: str
    is_stored: bool = False
    """Whether it is a run's own copy, whose results were computed once and for all."""
    is_from_first_release: bool = False
    """Whether it is the copy in a run of release 0.1, which keeps the meaning that it had there."""
    strictness: int = 0
    """How many times a run's audit has tightened the solver."""
    walks_reach: float = -math.inf
    """A time that its random walks go on to, beyond their own ends, as for a forecast."""
    particles: int = 0
    """If not 0, stochastic dynamics follow the data, by a filter with so many particles."""
    is_so_far: bool = False
    """Whether their states at each time then follow only the data up to that time."""

    def with_spec(self, spec: ProjectFile) -> "Project":
        """This project with other entries. A table whose entry is unchanged is not read again."""
        kept = {name: self.tables[name] for name in spec.data if spec.data[name] == self.spec.data.get(name)}
        return replace(self, spec=spec, tables=_tables(spec, self.path, kept), text=self.text_of(spec))

    def text_of(self, spec: ProjectFile) -> str:
        """The file's text, edited to say `spec`, with its comments and order kept."""
        may_be_upgraded = any(entry.cumulative for entry in self.spec.targets)
        return rewrite(self.text, parse_entries(self.text) if may_be_upgraded else self.spec, spec)

    def line_of(self, key: Key) -> int | None:
        """The line of `text` that holds an entry, or the nearest entry around it, counted from 1."""
        return line_of(self.text, key)

    def named_columns(self, table: str) -> list[str]:
        """The columns of a table whose names occur in the entries. The others are never interpreted."""
        text = _folded(self.spec.model_dump_json(exclude=_PROSE | {"data": True}, exclude_defaults=True))
        return [
            header
            for header in self.tables[table].columns
            if re.search(rf"(?<![^\W_]){re.escape(_folded(header))}(?![^\W_])", text)
        ]

    def notes(self, table: str, columns: Iterable[str] | None = None) -> list[Note]:
        """How a table was read, and these of its columns, or else those that the entries name."""
        spec, found = self.spec, self.tables[table]
        groups = [entry.by for entry in spec.parameters.values()]
        groups += [spec.dynamics.by, spec.dynamics.strata] if spec.dynamics else []
        as_levels = dict.fromkeys(filter(None, map(found.find, filter(None, groups))))
        notes = found.notes(self.named_columns(table) if columns is None else list(columns))
        return notes + [note for header in as_levels for note in level_notes(found.parts[header])]

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the model and its data, without prose, views of the results, or names of files."""
        unnamed = _PROSE | dict.fromkeys(("diagram", "curves", "forecast"), True) | {"dynamics": {"infected"}}
        unnamed |= {"data": {"__all__": {"file"}}, "simulator": {"folder", "time_limit"}}
        # A decision and the unit of time reach the rest of the model only through discounting.
        if "discount" not in self.spec.model_dump_json(include={"equations", "targets"}):
            unnamed |= {"decision": True, "time_unit": True}
        digest = hashlib.sha256(self.spec.model_dump_json(exclude=unnamed, exclude_defaults=True).encode())
        for table in self.tables.values():
            digest.update(bytes.fromhex(table.digest))
        return digest.hexdigest()


def read_project(path: Path) -> Project:
    """The project in a file, or in the `project.toml` of a folder."""
    path = path / PROJECT_FILE if path.is_dir() else path
    return parse_project(decode(read_bytes(path, path.name, MOST_PROJECT_BYTES), path.name), path)


def parse_project(text: str, path: Path, as_written: bool = False) -> Project:
    """The project that `text` describes, as if saved at `path`. It is upgraded unless `as_written`."""
    text = text.removeprefix("\ufeff")
    try:
        spec = parse_entries(text) if as_written else upgraded(parse_entries(text))
        return Project(path, spec, _tables(spec, path, {}), text)
    except InputError as error:
        if not error.place.file:  # A mistake that is in no data file gets its line of the project file.
            line = error.place.line or line_of(text, error.place.key)
            error.place = replace(error.place, file=path.name, line=line)
        raise


def _tables(spec: ProjectFile, path: Path, kept: Mapping[str, Table]) -> dict[str, Table]:
    tables = {}
    for name, entry in spec.data.items():
        with at_key("data", name):
            if any(character < " " for character in entry.file):
                # TOML has taken the \t of "data\table.csv" for a tab.
                raise InputError(Entries.SYNTAX(text=repr(entry.file), advice=Entries.BACKSLASH_ADVICE()))
            tables[name] = kept[name] if name in kept else read_table(name, entry, path.parent)
            tables[name] = with_named_values(tables[name], spec)
    return tables


def with_named_values(table: Table, spec: ProjectFile) -> Table:
    """The table with the values under its dates across the top named as its targets observe them."""
    if table.grid.unnamed is None:
        return table
    lefts = {
        (target.model or "").partition("~")[0].strip() for target in spec.targets if target.data == table.name
    }
    name = lefts.pop() if len(lefts) == 1 else ""
    if not name.isidentifier() or table.find(name) or name in {*spec.equations, *spec.constants}:
        return table
    return table_from_bytes(table.name, table.entry.model_copy(update={"values": name}), table.content)


def _folded(text: str) -> str:
    return re.sub(r"[ .]", "_", text.casefold())
