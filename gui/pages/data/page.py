"""The project's tables: bringing them in, seeing how they were read, and correcting them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QTabBar, QWidget

from engine.editing.entries import put, revised
from engine.editing.messages import Edits
from engine.editing.renaming import rename_table
from engine.editing.tables import changes
from engine.editing.tables.columns import ColumnSummary, column_summary
from engine.messages import InputError
from engine.project.project import Project
from engine.tables.messages import Ambiguous
from engine.tables.readers.decoding import read_bytes
from engine.tables.schema import DataEntry
from engine.tables.table import Table
from gui.forms.controls import Words, ask, questions, section
from gui.forms.mistake import Mistake, read_again
from gui.overrides import qt_override
from gui.pages.data.columns import ColumnForm
from gui.pages.data.grid import TableGrid
from gui.pages.data.notes import NoteList, target_notes, words_of
from gui.pages.data.reading_form import ReadingForm
from gui.pages.data.rebuilding import RebuildingPane
from gui.state.document import Change
from gui.state.session import WindowSession
from gui.text import literal, number, tr, without_mnemonic
from gui.threads import Background
from gui.widgets.basic import action, button, column, frame, label, row, scrolling
from gui.widgets.dialogs import ask_for_table
from gui.widgets.numbers import points_group


@dataclass(frozen=True)
class _Arrival:
    """A table on its way in. It is kept if it cannot be read, so that the user can say how to."""

    words: str
    entry: DataEntry | None
    """None for text, which is given a file of the project's own."""
    content: Callable[[], bytes]
    settings: dict[str, object]


class DataPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._document = session, session.document
        self._name = ""
        self._stuck: _Arrival | None = None
        self._profiler = Background(self)
        self._profiler.failed.connect(session.show_error)
        self._noter = Background(self)
        self._noter.failed.connect(session.show_error)
        self.notes, self.column = NoteList(), ColumnForm()
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName(tr("Tables"))
        self.tabs.tabBarClicked.connect(self._choose)
        self.tabs.currentChanged.connect(self._choose)
        self.grid, self.reading, self.mistake = TableGrid(), ReadingForm(), Mistake(self._document, ("data",))
        self._title, self._size, self._source = Words(tr("Name")), label(), label(role="muted", wrap=True)
        self._next = button(tr("Next: the model"), lambda: session.show_page("model"), "primary")
        self._remove = button(tr("Remove this table"), self._remove_table, "link")
        self._rebuild = button(tr("Rebuild times from this curve…"), self._ask_rebuilding, "link")
        self._rebuild.setToolTip(
            literal(tr("For a table of points that were read off a published Kaplan–Meier curve."))
        )
        self._panes = QStackedWidget()
        self._invitation = label(role="muted", wrap=True)
        self._lay_out()
        self._connect()

    def add_file(self, path: Path) -> None:
        entry = DataEntry(file=path.absolute().as_posix())
        self._bring(_Arrival(path.stem, entry, lambda: read_bytes(path, path.name), {}))

    def add_text(self, text: str, words: str = "") -> None:
        if not text.strip():
            self.mistake.refuse(InputError(Edits.NOTHING_TO_PASTE()))
            return
        self._bring(_Arrival(words or tr("pasted"), None, text.encode, {}))

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _lay_out(self) -> None:
        ways_in = [
            button(tr("Open a table…"), self._ask_for_file, glyph="open"),
            button(tr("Paste a table"), lambda: self.add_text(QApplication.clipboard().text())),
            button(tr("Type a table"), lambda: self.add_text(changes.BLANK, tr("typed"))),
        ]
        about = questions()
        ask(about, self._title, tr("What the model calls this table."))
        how = section(tr("How it is read"), tr("Your choices are kept with the project."))
        forms = (how, self.reading, self.column)
        self._side = scrolling(
            frame(
                column(
                    about,
                    self._size,
                    self._source,
                    *forms,
                    row(self._rebuild, None),
                    row(self._remove, None),
                    None,
                )
            )
        )
        self._side.setFixedWidth(18 * self.fontMetrics().height())
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._middle = QStackedWidget()
        self._middle.addWidget(frame(column(self._invitation, margin=40), "card"))
        self._middle.addWidget(self.grid)
        top = row(self.tabs, None, *ways_in, self._next)
        tables = column(top, self.mistake, row(column(self._middle, self.notes), self._side, spacing=12))
        self._panes.addWidget(frame(tables))
        self.setLayout(column(self._panes))

    def _connect(self) -> None:
        grid, edit = self.grid, self._edit_table
        grid.cells.typed.connect(
            lambda *cells: edit(tr("edit cells"), changes.with_cells, *cells, points_group())
        )
        grid.header_typed.connect(lambda old, new: edit(tr("rename a column"), changes.with_header, old, new))
        grid.rows_deleted.connect(lambda rows: rows and edit(tr("delete rows"), changes.without_rows, rows))
        grid.columns_deleted.connect(
            lambda names: names and edit(tr("delete columns"), changes.without_columns, names)
        )
        paste = action(self, tr("Paste a table"), self._paste, QKeySequence.StandardKey.Paste)
        self.addAction(paste)
        self.reading.chosen.connect(self._read_again)
        self.column.chosen.connect(self._read_again)
        self.column.refused.connect(self._refuse)
        grid.selectionModel().currentColumnChanged.connect(lambda now, _: self.column.follow(now.column()))
        self._document.model_changed.connect(self._follow_model)
        self._title.editingFinished.connect(self._rename)
        self._document.project_changed.connect(self._show_change)
        self._document.opened.connect(self._show_change)

    def _ask_for_file(self) -> None:
        if path := ask_for_table(self):
            self.add_file(path)

    def _ask_rebuilding(self) -> None:
        project = self._document.project
        assert project
        pane = RebuildingPane(project, project.tables[self._name])
        pane.cancelled.connect(self._leave_rebuilding)
        pane.rebuilt.connect(self._leave_rebuilding)
        pane.rebuilt.connect(lambda text: self.add_text(text, tr("patients")))
        self._panes.setCurrentIndex(self._panes.addWidget(pane))

    def _leave_rebuilding(self) -> None:
        if pane := self._panes.widget(1):
            self._panes.removeWidget(pane)
            pane.deleteLater()

    def _paste(self) -> None:
        """Pastes into the chosen cells, or else as a table of its own."""
        text = QApplication.clipboard().text()
        if not (self.grid.hasFocus() and self.grid.paste(text)):
            self.add_text(text)

    def _bring(self, arrival: _Arrival) -> None:
        def prepare(project: Project) -> Change:
            name = changes.new_table_name(project, arrival.words)
            entry = (arrival.entry or changes.entry_for_text(project, name)).model_copy(
                update=arrival.settings
            )
            table, entry = changes.imported(name, entry, arrival.content())
            return lambda now: self._choosing(name, changes.with_table(now, table, entry))

        self._invitation.setText(tr("Reading…"))
        self._session.show_status(tr("Reading…"))
        self._document.edit_slowly(tr("add a table"), prepare, partial(self._refuse, arrival=arrival))

    def _choosing(self, name: str, project: Project) -> Project:
        self._name = name
        return project

    def _edit_table(self, title: str, prepare: Callable[..., Change], *arguments: object) -> None:
        name = self._name
        self._session.show_status(tr("Changing the table…"))
        self._document.edit_table(
            title, name, lambda project: prepare(project, name, *arguments), self._refuse, self._show_change
        )

    def _read_again(self, settings: dict[str, object]) -> None:
        if self._stuck:
            self._bring(replace(self._stuck, settings=self._stuck.settings | settings))
        else:
            self._edit_table(
                tr("how a table is read"), lambda project, name: read_again(name, settings, project)
            )

    def _rename(self) -> None:
        old, new = self._name, self._title.text().strip()
        if old and self._title.isModified():
            self._title.setModified(False)
            self._document.finish_slow_edits()  # They know the table by its present name.
            try:
                self._document.edit(
                    tr("rename a table"), lambda now: self._choosing(new, rename_table(now, old, new))
                )
            except InputError as error:
                self._refuse(error)

    def _remove_table(self) -> None:
        key = ("data", self._name)
        self._document.edit(tr("remove a table"), lambda now: revised(now, put(now.spec, key, None)))

    def _choose(self, place: int) -> None:
        if place >= 0 and self._document.project:
            self._name = list(self._document.project.tables)[place]
            self._show_change()

    def _refuse(self, error: Exception, arrival: _Arrival | None = None) -> None:
        self._stuck = arrival
        self._session.show_status("")
        self.mistake.refuse(error)
        self._show()

    def _show_change(self) -> None:
        self._stuck = self.mistake.refusal = None
        self._leave_rebuilding()
        if self.isVisible():
            self._session.show_status("")
            self._show()

    def _show(self) -> None:
        project = self._document.project
        assert project
        self._list_tables(project)
        table = None if self._stuck else project.tables.get(self._name)
        self._middle.setCurrentIndex(table is not None)
        self._side.setVisible(bool(self._stuck) or table is not None)
        for part in (self._title, self._rebuild, self._remove, self._next):
            part.setEnabled(table is not None)
        self.column.setVisible(table is not None)
        self._list_notes()
        if table is not None:
            self._describe(project, table)
            self._profiler.start(
                lambda: [column_summary(table, each) for each in table.columns], partial(self._fill, table)
            )
            return
        self._profiler.cancel()
        self.mistake.error = None
        self.mistake.refresh()
        for words in (self._title, self._size, self._source):
            words.setText("")  # A field takes `clear` for typing.
        invitation = tr(
            "Drop a spreadsheet or a CSV file here, or copy some cells and paste them.\n\n"
            "A model can also be built with no table."
        )
        if self._stuck:
            self.reading.show_entry(DataEntry(file="").model_copy(update=self._stuck.settings), ())
            invitation = tr(
                "This table could not be read. Correct the file, or say on the right how to read it."
            )
        self._invitation.setText(invitation)

    def _follow_model(self) -> None:
        """Shows the new model's notes and questions, and leaves alone a name that is being typed."""
        table = self.grid.cells.table
        if self.isVisible() and table is not None and self._middle.currentIndex():
            self._list_notes()
            self._show_problem(table, self.grid.cells.summaries)

    def _list_notes(self) -> None:
        project, name = self._document.project, self._name
        if not (project and self.isVisible() and name in project.tables) or self._stuck:
            self._noter.cancel()
            self.notes.hide()
            return
        model = None if self._document.building else self._document.model
        self._noter.start(
            lambda: (project.notes(name, project.tables[name].columns), target_notes(model, name)),
            lambda found: self.notes.show_notes(words_of(*found)),
        )

    def _list_tables(self, project: Project) -> None:
        names = list(project.tables)
        self._name = self._name if self._name in names else next(iter(names), "")
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for name in names:
            self.tabs.addTab(without_mnemonic(name))
        self.tabs.setCurrentIndex(names.index(self._name) if names else -1)
        self.tabs.blockSignals(False)

    def _describe(self, project: Project, table: Table) -> None:
        entry = project.spec.data[table.name]
        self._title.setText(table.name)
        self._size.setText(
            tr("Rows: {rows}    Columns: {columns}").format(
                rows=number(len(table)), columns=len(table.columns)
            )
        )
        source = tr("From “{file}”. Edits here go into a copy, never into that file.")
        is_own = changes.is_own(project, table.name)
        self._source.setText(
            tr("This table is the project's own, and is saved with it.")
            if is_own
            else source.format(file=Path(entry.file).name)
        )
        self._source.setToolTip(literal(entry.file))
        self.reading.show_entry(entry, table.grid.sheets)

    def _fill(self, table: Table, summaries: Sequence[ColumnSummary]) -> None:
        if not self._document.preparing:
            self.grid.cells.pending.clear()
        self.grid.show_table(table, summaries)
        project = self._document.project
        if project and table.name in project.spec.data:
            ranged = {each.header for each in summaries if each.has_ranges}
            self.column.show_table(table, project.spec.data[table.name], ranged)
        self._show_problem(table, summaries)

    def _show_problem(self, table: Table, summaries: Sequence[ColumnSummary]) -> None:
        """Shows the table's first problem.

        The model's own question comes first, since it blocks the answer.
        """
        error = self._document.error
        asked = error if isinstance(error, Ambiguous) and error.table == table.name else None
        self.mistake.error = asked or next((each.problem for each in summaries if each.problem), None)
        self.mistake.refresh()
