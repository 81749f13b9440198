"""Rebuilding patients' times from a table of points on a published survival curve."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.analysis.survival.digitised import Digitised, Rebuilt, arms_of, count_in, evident_columns, rebuild
from engine.editing.tables.columns import of_kind
from engine.project.project import Project
from engine.tables.table import Table
from gui.charts.targets import staircase
from gui.forms.controls import Choice, Words, ask, named, padded, questions, section
from gui.forms.mistake import words_for
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Mark
from gui.plots.plot import Plot
from gui.text import say, tr
from gui.theme import Ink
from gui.threads import Background
from gui.widgets.basic import button, column, frame, label, row, set_grade, splitter
from gui.widgets.numbers import typed

MOST_ARMS = 8


class RebuildingPane(QWidget):
    cancelled = Signal()
    rebuilt = Signal(str)
    """With the new table, as the text of a CSV file."""

    def __init__(self, project: Project, points: Table) -> None:
        super().__init__()
        self._project, self._points = project, points
        self._found: Rebuilt | None = None
        self._counts: dict[tuple[str, str], Words] = {}
        self._fields, numbers = questions(), named(of_kind(points, "number"), tr("choose a column…"))
        time, survival, arm = evident_columns(points)
        self._time = self._choice(tr("Time"), numbers, time)
        self._survival = self._choice(
            tr("Survival"), numbers, survival, tr("As a share, or as a percentage.")
        )
        self._arm = self._choice(
            tr("Arm"), named(of_kind(points, "text", "number"), tr("there is one curve")), arm
        )
        others = [name for name in project.tables if name != points.name]
        help = tr("The table of the numbers that are printed beneath the curve.")
        first = next((name for name in others if "risk" in name.casefold()), None)
        self._at_risk = self._choice(tr("Numbers at risk"), named(others, tr("none")), first, help)
        self.plot, self.notes, self.problem = Plot(), label(role="muted", wrap=True), label(wrap=True)
        set_grade(self.problem, "doubtful")
        self._add = button(tr("Add the table of patients"), self._finish, "primary")
        help = tr("“{table}” holds points read off a Kaplan–Meier curve.").format(table=points.name)
        form = column(section(tr("Times from a published curve"), help), self._fields, self.notes, None)
        left = column(
            padded(frame(form)), self.problem, row(button(tr("Back"), self.cancelled.emit), None, self._add)
        )
        self.setLayout(column(splitter("rebuilding", {frame(left): 480, self.plot: 690})))
        self._background = Background(self)
        self._background.failed.connect(self._show_problem)
        self._try()

    def _choice(
        self, title: str, options: dict[str | None, str], first: str | None, help: str = ""
    ) -> Choice:
        field = Choice(title, options, help).on_choice(self._try)
        field.select(first)
        ask(self._fields, field)
        return field

    def _ask_counts(self, arms: list[str]) -> dict[str, dict[str, str]]:
        """Shows a field for each number that these arms may have, and returns what those hold."""
        titles = {"events": tr("Events in all")} | (
            {} if self._at_risk.value else {"patients": tr("Patients")}
        )
        for arm in arms:
            for kind, title in titles.items():
                if (kind, arm) not in self._counts:
                    hint = tr("if published") if kind == "events" else ""
                    field = self._counts[kind, arm] = Words(f"{title}: {arm}" if arm else title, hint)
                    field.textEdited.connect(self._try)
                    ask(self._fields, field)
        given: dict[str, dict[str, str]] = {"patients": {}, "events": {}}
        for (kind, arm), field in self._counts.items():
            self._fields.setRowVisible(field, is_asked := kind in titles and arm in arms)
            if is_asked and field.text().strip():
                given[kind][arm] = typed(field.text())
        return given

    def _try(self) -> None:
        self._add.setEnabled(False)
        arms = list(arms_of(self._points, self._arm.value))
        texts = self._ask_counts(arms if len(arms) <= MOST_ARMS else [])
        columns = [each.value or "" for each in (self._time, self._survival, self._arm)]
        tables = self._points, self._project.tables.get(self._at_risk.value)

        def job() -> Rebuilt:
            patients, events = (
                {arm: count_in(text) for arm, text in each.items()} for each in texts.values()
            )
            return rebuild(Digitised(*tables, columns[0], columns[1], columns[2], patients, events))

        self._background.start(job, self._show)

    def _show(self, found: Rebuilt) -> None:
        self._found = found
        self._add.setEnabled(True)
        self.notes.setText("\n".join(map(say, found.notes)))
        self.problem.setText("\n".join(map(say, found.doubts)))
        marks: list[Mark] = []
        for place, (arm, curve) in enumerate(found.curves.items()):
            marks.append(Dots(*found.points[arm], 3, ink=Ink.TEXT, opacity=0.5, label=tr("digitised")))
            marks += staircase(curve, Ink.series(place), 1.6, arm or tr("rebuilt"))
        panel = Panel(Axis(self._time.value), Axis(tr("survival"), (0, 1.03)), marks)
        self.plot.show_chart(Chart(tr("The curve of the rebuilt times"), [panel]))

    def _show_problem(self, error: Exception) -> None:
        self.notes.clear()
        self.problem.setText(words_for(error))
        self.plot.show_chart(Chart("", note=tr("The curve is drawn here once the questions are answered.")))

    def _finish(self) -> None:
        assert self._found
        self.rebuilt.emit(self._found.table.to_csv(index=False))
