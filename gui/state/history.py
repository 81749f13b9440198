"""Undo and redo. A project is immutable, so a step is just the project as it was."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from engine.project.project import Project

MOST_BYTES = 400e6
"""The oldest steps are forgotten once the files of the tables that they keep come to this much."""


class UndoStep(NamedTuple):
    title: str
    project: Project


class History:
    def __init__(self) -> None:
        self.past: list[UndoStep] = []
        self.future: list[UndoStep] = []
        self.merging: object = None

    def record(self, title: str, before: Project, merge: object) -> None:
        if merge is None or merge is not self.merging:
            self.past.append(UndoStep(title, before))
        self.merging = merge
        self.future.clear()
        while len(self.past) > 1 and self._bytes() > MOST_BYTES:
            del self.past[0]

    def end_step(self) -> None:
        self.merging = None

    def undo(self, present: Project) -> Project | None:
        return self._move(self.past, self.future, present)

    def redo(self, present: Project) -> Project | None:
        return self._move(self.future, self.past, present)

    def _move(self, source: list[UndoStep], destination: list[UndoStep], present: Project) -> Project | None:
        self.end_step()
        if not source:
            return None
        title, project = source.pop()
        destination.append(UndoStep(title, present))
        return project

    def _bytes(self) -> int:
        """The size of the tables kept, except the latest step's, lest one huge table cost all the history."""
        tables = {table for step in self.past for table in step.project.tables.values()}
        return sum(len(table.content) for table in tables - set(self.past[-1].project.tables.values()))
