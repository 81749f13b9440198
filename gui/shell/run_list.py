"""The list of runs in the sidebar."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QMessageBox,
    QToolButton,
    QWidget,
)

from engine.project.project import PROJECT_FILE
from engine.runs.run import command_for
from gui.charts.verdict import headline
from gui.overrides import qt_override
from gui.report.exports import export_run
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.text import literal, tr
from gui.theme import Ink, icon, ink, set_icon
from gui.widgets.basic import action, column, label, named, row


class RunList(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._runs = session, session.document.runs
        self.list = named(QListWidget(), tr("Runs"))
        self.list.setIconSize(QSize(16, 16))
        self.list.setProperty("role", "navigation")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._more = named(
            QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), tr("Run menu")
        )
        self._more.setProperty("role", "link")
        self._more.setToolTip(tr("Rename, compare, export or delete the selected run"))
        set_icon(self._more, "more", "muted")
        self._add_actions()
        self._none = label(tr("None yet"), "muted")
        heading = row(label(tr("Runs"), "strong"), None, self._more)
        heading.setContentsMargins(11, 8, 0, 0)
        self._none.setContentsMargins(11, 0, 0, 0)
        self.setLayout(column(heading, self._none, self.list, spacing=2))
        self.list.currentRowChanged.connect(lambda place: self._runs.select(self._runs.all[place]))
        self.list.itemClicked.connect(lambda _: self._runs.selected.emit())
        self.list.itemChanged.connect(self._take_name, Qt.ConnectionType.QueuedConnection)
        document = session.document
        for signal in (
            self._runs.changed,
            self._runs.selected,
            document.project_changed,
            document.model_changed,
        ):
            signal.connect(self._refresh)
        self._refresh()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _add_actions(self) -> None:
        entries = [
            action(self, tr("&Rename"), lambda: self.list.edit(self.list.currentIndex()), "F2"),
            action(self, tr("Compare &side by side"), lambda: self._session.show_page("results/compare")),
            action(self, tr("Copy as &command"), self.copy_command),
            action(self, tr("&Export…"), lambda: export_run(self._session, self)),
            action(self, tr("&Delete…"), self._ask_to_delete, QKeySequence.StandardKey.Delete),
        ]
        for entry in entries:
            entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.list.addActions(entries)
        menu = QMenu(self)
        menu.addActions(entries)
        self._more.setMenu(menu)

    def _refresh(self) -> None:
        runs = self._runs
        self.list.blockSignals(True)
        while self.list.count() > len(runs.all):
            self.list.takeItem(0)
        self.list.addItems([""] * (len(runs.all) - self.list.count()))
        for place, kept in enumerate(runs.all):
            self._describe(self.list.item(place), kept)
        self.list.setCurrentRow(runs.all.index(runs.current) if runs.current else -1)
        self.list.blockSignals(False)
        self._none.setVisible(not runs.all)
        self._more.setEnabled(bool(runs.all))
        for entry in self.list.actions():
            entry.setEnabled(runs.current is not None)

    def _describe(self, item: QListWidgetItem, kept: KeptRun) -> None:
        verdict, stale = kept.run.result.verdict, self._session.is_stale(kept)
        about = [kept.name, headline(verdict), *([tr("The model has changed since.")] if stale else [])]
        item.setText(kept.name)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        item.setIcon(icon("stale", "muted") if stale else icon(verdict.tone, verdict.tone))
        item.setForeground(ink(Ink.MUTED if stale else Ink.TEXT))
        item.setToolTip(literal("\n".join(about)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, ". ".join(about))

    def _take_name(self, item: QListWidgetItem) -> None:
        kept, name = self._runs.all[self.list.row(item)], item.text().strip()
        if name and all(name != other.name for other in self._runs.all):
            self._runs.rename(kept, name)
        self._refresh()

    def copy_command(self) -> None:
        """Puts the command that repeats the selected run on the clipboard.

        A kept run is repeated from its own copy of the project, which later edits leave alone.
        """
        kept, folder = self._runs.current, self._runs.folder
        assert kept
        project = kept.run.model.project
        as_saved = (
            project.path.is_file()
            and project.path.read_text("utf-8-sig", "replace").split() == project.text.split()
        )
        if not (folder or as_saved):
            self._session.show_status(tr("Save the project first, so that the command has a file to read."))
            return
        source = folder / kept.key / PROJECT_FILE if folder else project.path
        QApplication.clipboard().setText(
            command_for(kept.run.request, source, bool(kept.run.model.simulator))
        )
        self._session.show_status(tr("The command is on the clipboard."))

    def _ask_to_delete(self) -> None:
        kept = self._runs.current
        assert kept
        text = tr("Delete the run “{name}” and its files?").format(name=kept.name)
        box = QMessageBox(
            QMessageBox.Icon.Question, tr("Delete a run"), text, QMessageBox.StandardButton.Cancel, self
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.addButton(tr("&Delete"), QMessageBox.ButtonRole.AcceptRole).clicked.connect(
            lambda: self._runs.delete(kept)
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
