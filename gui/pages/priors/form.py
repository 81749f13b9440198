"""Every parameter with its prior, then the constraints, then sliders for the constants."""

from functools import partial

from PySide6.QtCore import Signal

from engine.editing.correlated import with_group
from engine.editing.entries import put
from engine.editing.names import fresh_name, mentions
from engine.editing.priors import Belief, beliefs, with_row
from engine.language.parser import UNSAID
from engine.messages import Key
from engine.project.project import Project
from engine.project.schema import ParameterEntry
from gui.forms.controls import adder, remover, section, sized
from gui.forms.form import ProjectForm
from gui.forms.pager import Pager
from gui.pages.priors.course import course_shapes
from gui.pages.priors.drafts import PriorDrafts
from gui.pages.priors.row import PriorRow
from gui.pages.priors.slider import DensitySlider
from gui.state.session import WindowSession
from gui.text import literal, tr
from gui.threads import Background
from gui.widgets.basic import label, row


class PriorsForm(ProjectForm):
    tried = Signal(str, float)

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._drafts = PriorDrafts(self)
        self._believed: Project | None = None
        self._background = Background(self)
        self._pager = Pager(self, lambda: self.spec.parameters)
        self.document.runs.selected.connect(self.update_soon)

    def focus(self, key: Key) -> None:
        self._pager.reveal(key)
        super().focus(key)

    def shape(self) -> object:
        spec = self.spec
        rows = [
            (name, self._drafts.draft(name).way, entry.names, name in self._drafts.opened)
            for name, entry in spec.parameters.items()
        ]
        return (
            rows,
            self._pager.shown,
            list(spec.constants),
            len(spec.constraints),
            course_shapes(self.project),
            spec.walks,
        )

    def fill(self) -> None:
        if not self.spec.parameters:
            self.add(
                label(
                    tr("There is nothing to estimate yet. Build a model, or add a parameter."),
                    "muted",
                    wrap=True,
                )
            )
        for name in self._pager.fill():
            self.add(PriorRow(self, self._drafts, name, self._slider).widget)
        for name, entry in self.spec.walks.items():
            text = tr(
                "{name} is a random walk. Its knots need no priors of their own: the first is {first}, and "
                "each later one is normal about the last, with sd {sd}."
            )
            self.add(label(text.format(name=name, first=entry.first, sd=entry.walk), "muted", wrap=True))
        rows = adder(tr("Add probabilities that add up to 1"), self._add_row)
        constraint = adder(tr("Add a constraint"), self._add_constraint)
        self.add(row(adder(tr("Add a parameter"), self._add_parameter), rows, constraint, None, spacing=12))
        group = tr("Add correlated parameters")
        self.add(row(adder(group, lambda: self.change(group, lambda: with_group(self.project))), None))
        self._fill_constraints()
        self._fill_constants()
        self.keep(self._work_out_beliefs)

    def _slider(self, name: str, key: Key | None, tall: bool = True) -> DensitySlider:
        """A slider that redraws the model as it moves, and writes its value at `key` when it is let go."""
        slider = DensitySlider(tr("Slider for {name}").format(name=name), tall, movable=key is not None)
        slider.tried.connect(partial(self.tried.emit, name))
        if key:
            title = tr("move {name}").format(name=name)
            slider.settled.connect(lambda text: self.change(title, lambda: put(self.spec, key, text)))

        def refresh() -> None:
            belief = self._drafts.beliefs.get(name)
            if self._believed is self.project and not self._background.busy:
                slider.show_belief(belief)
            if belief and len(belief.shapes) == 1:
                low, high = map(belief.written, belief.shapes[0].interval)
                slider.setToolTip(
                    literal(tr("95% of the prior lies from {low} to {high}.").format(low=low, high=high))
                )

        self.keep(refresh)
        return slider

    def _fill_constraints(self) -> None:
        blame = self.mistake("constraints")
        if self.spec.constraints:
            self.add(section(tr("Constraints"), tr("Only values that meet these are considered.")))
        self.add(blame)
        for index in range(len(self.spec.constraints)):
            key, title = ("constraints", index), tr("Constraint {number}").format(number=index + 1)
            blame = self.mistake(*key)
            field = self.formula(title, key, hint=tr("such as early < late"), declares=False)
            self.add(row(field, remover(title, partial(self.remove, title, *key))), blame)

    def _fill_constants(self) -> None:
        if self.spec.constants:
            self.add(section(tr("Constants"), tr("Moving one changes the model. Undo takes it back.")))
        letters = min(max(map(len, self.spec.constants), default=0) + 2, 30)
        for name in self.spec.constants:
            self._fill_constant(name, letters)

    def _fill_constant(self, name: str, letters: int) -> None:
        key = ("constants", name)
        blame, slider = self.mistake(*key), self._slider(name, key, tall=False)
        value = self.formula(name, key, declares=False)
        slider.tried.connect(lambda _: value.show_text(slider.written))
        # A slider would cut a constant off from those that it is worked out from.
        self.keep(lambda: slider.setEnabled(not any(mentions(self.spec.constants[name]))))
        self.add(row(sized(label(name), letters), slider, sized(value, 16)), blame)

    def _work_out_beliefs(self) -> None:
        if (project := self.project) is not self._believed:
            self._believed = project
            self._background.start(lambda: beliefs(project), self._take_beliefs)

    def _take_beliefs(self, found: dict[str, Belief]) -> None:
        self._drafts.beliefs = found
        self.update_soon()

    def _add_parameter(self) -> None:
        name = fresh_name(self.project, tr("parameter"))
        self.add_entry(("parameters", name), ParameterEntry(prior=UNSAID))
        self.focus(("name", name))

    def _add_row(self) -> None:
        self.change(tr("add probabilities"), lambda: with_row(self.project))

    def _add_constraint(self) -> None:
        self.add_entry(("constraints", len(self.spec.constraints)), "")
