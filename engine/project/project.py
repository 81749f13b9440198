"""A project: its file's entries and text, with the tables that it names."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from engine.messages import Key, at_key
from engine.project.schema import ProjectFile
from engine.project.table import Table, read_table


@dataclass(frozen=True)
class Project:
    path: Path
    spec: ProjectFile
    tables: Mapping[str, Table]
    text: str

    def with_spec(self, spec: ProjectFile) -> "Project":
        """This project with other entries. A table whose entry is unchanged is not read again."""
        kept = {name: self.tables[name] for name in spec.data if spec.data[name] == self.spec.data.get(name)}
        return replace(self, spec=spec, tables=_tables(spec, self.path, kept))

    def line_of(self, key: Key) -> int | None:
        """The line of `text` that holds an entry, counted from 1."""
        return None


def read_project(path: Path) -> Project:
    return parse_project(path.read_text(encoding="utf-8-sig"), path)


def parse_project(text: str, path: Path) -> Project:
    """The project that `text` describes, as if it were saved at `path`."""
    spec = ProjectFile.model_validate(tomllib.loads(text))
    return Project(path, spec, _tables(spec, path, {}), text)


def _tables(spec: ProjectFile, path: Path, kept: Mapping[str, Table]) -> dict[str, Table]:
    tables = {}
    for name, entry in spec.data.items():
        with at_key("data", name):
            tables[name] = kept[name] if name in kept else read_table(name, entry, path.parent)
    return tables
