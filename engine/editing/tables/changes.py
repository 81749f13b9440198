"""Adding and changing tables. A changed table is the project's own copy, never the user's file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

import numpy as np

from engine.editing.entries import put, revised
from engine.editing.messages import Edits
from engine.editing.renaming import follow_column
from engine.editing.tables.typed_cells import as_written
from engine.editing.writing import as_name, unused
from engine.messages import InputError
from engine.project.folders import tables_folder
from engine.project.project import Project, with_named_values
from engine.tables.columns.spelling import proven_marks, tidy
from engine.tables.copies import Copy
from engine.tables.messages import Cells
from engine.tables.readers.reading import table_from_bytes
from engine.tables.schema import DataEntry
from engine.tables.table import Table

Change = Callable[[Project], Project]
BLANK = "x,y\nNA,NA\n"


def is_own(project: Project, name: str) -> bool:
    return PurePath(project.spec.data[name].file).parent == PurePath(tables_folder(project.path).name)


def own_file(path: Path, stem: str, suffix: str, taken: Sequence[str]) -> str:
    """A file in that folder, whose name no other table has in any letter case."""
    folder = tables_folder(path).name
    stems = {PurePath(file).stem.casefold() for file in taken if PurePath(file).parent.name == folder}
    return f"{folder}/{unused(as_name(stem).casefold(), stems)}{suffix}"


def new_table_name(project: Project, words: str) -> str:
    return unused(as_name(words), project.tables)


def entry_for_text(project: Project, name: str) -> DataEntry:
    return DataEntry(file=own_file(project.path, name, ".txt", _files(project)))


def read(name: str, entry: DataEntry, content: bytes) -> Table:
    """The table that a content holds. Its messages name the file without its folder."""
    return table_from_bytes(name, entry.model_copy(update={"file": PurePath(entry.file).name}), content)


def imported(name: str, entry: DataEntry, content: bytes) -> tuple[Table, DataEntry]:
    """A new table, and an entry that names its sheet, so that no other is read if the workbook gains one."""
    table = read(name, entry, content)
    entry = entry.model_copy(update={"sheet": table.grid.sheet or None})
    return replace(table, entry=table.entry.model_copy(update={"sheet": entry.sheet})), entry


def with_table(project: Project, table: Table, entry: DataEntry) -> Project:
    table = with_named_values(table, project.spec)
    return revised(project, put(project.spec, ("data", table.name), entry), {table.name: table})


def with_cells(
    project: Project,
    name: str,
    row: int,
    column: int,
    block: Sequence[Sequence[str]],
    points_group: bool = False,
) -> Change:
    """Types cells from this row and column on. The table grows to hold them.

    Like those below, it does the slow part at once, and returns a quick change that a later project can take.
    """
    table = project.tables[name]
    copy = Copy.of(table)
    if row + len(block) > len(table):
        copy.frame = copy.frame.astype(object).reindex(range(row + len(block)))
    marks = proven_marks(tidy(cell) for line in block for cell in line)
    for place in range(column, column + max(map(len, block))):
        if place >= copy.frame.shape[1]:
            copy.frame[unused(f"column_{place + 1}", copy.frame.columns)] = np.nan
        header = copy.frame.columns[place]
        typed = {
            row + down: tidy(line[place - column])
            for down, line in enumerate(block)
            if place - column < len(line)
        }
        cells = copy.frame[header].to_numpy(dtype=object, copy=True)
        cells[list(typed)] = np.array(as_written(copy, header, typed, marks, points_group), dtype=object)
        copy.frame[header] = cells
    return _holding(project, name, copy)


def without_rows(project: Project, name: str, rows: Sequence[int]) -> Change:
    copy = Copy.of(project.tables[name])
    frame = copy.frame.drop(index=list(rows), errors="ignore")
    copy.frame = frame if len(frame) else frame.reindex([0])
    if not len(frame):
        copy.meanings.clear()
    return _holding(project, name, copy)


def without_columns(project: Project, name: str, headers: Sequence[str]) -> Change:
    copy = Copy.of(project.tables[name])
    copy.frame = copy.frame.drop(columns=list(headers))
    if not copy.frame.shape[1]:
        raise InputError(Edits.LAST_COLUMN())
    for header, own in copy.settings.items():
        if own.year in headers and header not in headers:
            raise InputError(Cells.YEARS_IN_USE(column=header, years=own.year or ""))
    return _holding(project, name, copy)


def with_header(project: Project, name: str, old: str, new: str) -> Change:
    """Renames a column, in the model too."""
    table, new = project.tables[name], tidy(new)
    if not new or "`" in new:
        raise InputError(Edits.NO_HEADER())
    if new != old and new in table.columns:
        raise InputError(Edits.NAME_TAKEN(name=new))
    copy = Copy.of(table)
    copy.rename(old, new)
    hold = _holding(project, name, copy)
    return lambda now: hold(revised(now, follow_column(now, name, old, new)))


def _files(project: Project) -> list[str]:
    return [entry.file for entry in project.spec.data.values()]


def _holding(project: Project, name: str, copy: Copy) -> Change:
    old = project.spec.data[name]
    keeps_file = is_own(project, name) and old.file.endswith(".csv")
    file = old.file if keeps_file else own_file(project.path, name, ".csv", _files(project))
    entry, table = copy.written(file)
    return lambda now: with_table(now, table, entry)
