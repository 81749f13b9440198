"""The menu that makes a parameter change in time, and the few settings of each shape."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from engine.editing import changes_in_time as changes
from engine.editing.entries import get, put, revised, same
from engine.editing.in_time.courses import Course, courses
from engine.editing.in_time.span import as_time
from engine.editing.in_time.time_columns import likely_times, time_column, time_columns
from engine.editing.names import defined
from engine.language.parser import UNSAID
from engine.language.tree import Name, Node
from engine.messages import Key
from engine.project.project import Project
from engine.project.schema import ProjectFile
from gui.forms.controls import Choice, Options, named, sized
from gui.forms.form import ProjectForm
from gui.state.document import Change
from gui.text import tr
from gui.widgets.basic import button, column, label, row

Way = tuple[str, bool]
"""A shape, and whether its time of change is estimated."""
CONSTANT: Way = ("constant", False)
_BESIDE = "beside its parameter"
"""Tells a setting's field here from its constant's own, further down the page."""
_KNOT_COUNTS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)


def shapes() -> Options:
    return {
        CONSTANT: tr("Constant in time"),
        ("step", False): tr("A step at a known time"),
        ("step", True): tr("A step at an estimated time"),
        ("decline", False): tr("A decline from a known time"),
        ("decline", True): tr("A decline from an estimated time"),
        ("seasonal", False): tr("A seasonal wave"),
        ("spline", False): tr("A spline"),
        ("walk", False): tr("A random walk"),
    }


def course_shapes(project: Project) -> object:
    """What decides which fields the courses have."""
    spec = project.spec
    found = [
        (name, course.equation, spec.equations[course.equation]) for name, course in courses(spec).items()
    ]
    return found, bool(spec.dynamics) or time_columns(project)


def may_change(project: Project, name: str, is_unfolded: bool) -> bool:
    """Whether the menu is offered: not for the settings of another's shape, nor in a model with no time.

    Where no column looks like a time, it is among the finer settings.
    """
    spec, found = project.spec, courses(project.spec)
    if spec.parameters[name].names or any(name in course.settings(spec) for course in found.values()):
        return name in found
    return name in found or bool(spec.dynamics or (time_columns if is_unfolded else likely_times)(project))


class CourseFields:
    def __init__(self, form: ProjectForm, name: str) -> None:
        self._form, self._name = form, name
        self._course = courses(form.spec).get(name)
        self._blame = form.mistake()
        self.menu = menu = Choice(self._titled(tr("Course in time")), shapes())
        menu.setToolTip(tr("Let this parameter change in time."))
        menu.on_choice(lambda: self._choose(menu.value))
        form.keep(lambda: menu.select(self._way))
        self.settings = column(spacing=4)
        self.settings.addWidget(self._blame)
        if self._course:
            self._ask(self._course)

    @property
    def _when(self) -> str | None:
        """The constant or the parameter that is the time of change."""
        when = self._course.parts.get("when") if self._course else None
        return when.name if isinstance(when, Name) and when.name in defined(self._form.spec) else None

    @property
    def _way(self) -> Way:
        return (self._course.shape, self._when in self._form.spec.parameters) if self._course else CONSTANT

    def _titled(self, words: str) -> str:
        return tr("{setting} of {name}").format(setting=words, name=self._name)

    def _choose(self, way: Way) -> None:
        if way != self._way:
            self._make(way)

    def _go_along(self, header: str) -> None:
        if header != time_column(self._form.project, self._name):
            self._make(self._way, along=header)

    def _make(self, way: Way, along: str | None = None, knots: int | None = None) -> None:
        (shape, is_estimated), name = way, self._name
        keeps_time = is_estimated == self._way[1] and along is None
        when = (self._when if keeps_time else None) or (None if is_estimated else UNSAID)
        along = along or time_column(self._form.project, name)
        makers: dict[str, Callable[[Project], ProjectFile]] = {
            "constant": partial(changes.as_unchanging, name=name),
            "step": partial(changes.with_step, name=name, when=when, column=along),
            "decline": partial(changes.with_decline, name=name, when=when, column=along),
            "seasonal": partial(changes.with_seasons, name=name, column=along),
            "spline": partial(changes.with_spline, name=name, knots=knots or self._knots, column=along),
            "walk": partial(changes.with_walk, name=name, column=along),
        }

        def prepare(project: Project) -> Change:
            spec = makers[shape](project)
            return lambda now: revised(now, spec if same(now.spec, project.spec) else makers[shape](now))

        for each in self._form.mistakes:
            each.refusal = None
        self._form.document.edit_slowly(self.menu.accessibleName(), prepare, self._refuse, self._ask_on)

    def _refuse(self, error: Exception) -> None:
        if self._blame in self._form.mistakes:
            self._blame.refuse(error)
        else:
            self._form.session.show_error(error)
        self._form.update_soon()

    def _ask_on(self) -> None:
        """Puts the cursor in a setting that has no default."""
        spec = self._form.spec
        course = courses(spec).get(self._name)
        for part in course.settings(spec) if course else ():
            if spec.constants.get(part) == UNSAID:
                self._form.focus(("constants", part, _BESIDE))

    @property
    def _knots(self) -> int:
        is_spline = self._course and self._course.shape == "spline"
        return len(self._course.shift.positional) // 2 if self._course and is_spline else changes.USUAL_KNOTS

    def _ask(self, course: Course) -> None:
        line = row(spacing=4)
        self.settings.addLayout(line)
        told = tr("{equation} is its value at each time.").format(equation=course.equation)
        if course.shape == "seasonal":
            self._ask_constant(line, tr("Period"), course.shift.positional[1:2], tr("such as 52"))
        elif course.shape == "spline":
            self._ask_knots(line)
            last = "".join(each.text for each in course.shift.positional[-2:-1])
            is_held = course.shift.named and "hold" in course.shift.named[0][1].text
            told += " " + tr("It is level after {time}.").format(time=last) if is_held else ""
        elif course.shape == "walk":
            self._ask_steps(line, ("series", course.shift.function.name))
        else:
            self._ask_constant(line, tr("Time of change"), (course.parts["when"],), tr("a date or a time"))
        if along := time_column(self._form.project, self._name):
            times = Choice(self._titled(tr("Column of times")), named(time_columns(self._form.project)))
            times.on_choice(lambda: self._go_along(times.value))
            self._form.keep(lambda: times.select(time_column(self._form.project, self._name) or along))
            self._add(line, tr("Column of times"), sized(times, 14))
        note = label(told, "muted", wrap=True)
        line.addWidget(note)
        line.setStretchFactor(note, 1)

    def _ask_constant(self, line: QLayout, title: str, nodes: tuple[Node, ...], hint: str) -> None:
        for node in nodes:
            if isinstance(node, Name) and node.name in self._form.spec.constants:
                self._ask_formula(line, title, ("constants", node.name), hint, 15)

    def _ask_formula(self, line: QLayout, title: str, key: Key, hint: str, letters: int) -> None:
        self.settings.addWidget(self._form.mistake(*key))
        field = self._form.formula(
            self._titled(title),
            (*key, _BESIDE),
            lambda: get(self._form.spec, key),
            lambda text: put(self._form.spec, key, as_time(text) or UNSAID),
            declares=False,
        )
        field.setToolTip(hint)
        self._add(line, title, sized(field, letters))

    def _ask_knots(self, line: QLayout) -> None:
        counts = Choice(self._titled(tr("Knots")), {count: str(count) for count in _KNOT_COUNTS})
        counts.on_choice(lambda: self._make(self._way, knots=counts.value))
        self._form.keep(lambda: counts.select(self._knots))
        self._add(line, tr("Knots"), sized(counts, 7))
        again = button(tr("Spread again"), lambda: self._make(self._way), "link")
        again.setToolTip(tr("Spread the knots evenly over the data as they are now."))
        line.addWidget(again)

    def _ask_steps(self, line: QLayout, key: Key) -> None:
        self._ask_formula(line, tr("Time between steps"), (*key, "every"), tr("such as 7"), 7)
        joins = {"step": tr("level between"), "linear": tr("joined by lines")}
        line.addWidget(
            sized(self._form.choice(self._titled(tr("Steps")), (*key, "between"), lambda: joins), 17)
        )

    def _add(self, line: QLayout, title: str, field: QWidget) -> None:
        line.addWidget(label(title, "muted"))
        line.addWidget(field)
