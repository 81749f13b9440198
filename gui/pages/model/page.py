"""The model: builders for a new one, and its states, equations and diagram once there is one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.editing import dynamics
from engine.editing.builders.draft import Draft
from engine.editing.entries import revised
from engine.editing.structure.trees import with_tree
from engine.project.project import Project
from gui.forms.controls import padded
from gui.forms.preview import Preview
from gui.forms.time_unit import TimeUnitForm
from gui.forms.wording import decision_lost_words
from gui.overrides import qt_override
from gui.pages.model.about import AboutForm
from gui.pages.model.builders.gallery import Gallery
from gui.pages.model.builders.pane import BuilderPane
from gui.pages.model.builders.questions import Questions
from gui.pages.model.diagram import Diagram
from gui.pages.model.equations import EquationsForm
from gui.pages.model.simulator import SimulatorForm
from gui.pages.model.states import StatesForm
from gui.pages.model.timing import TimingForm
from gui.pages.model.tree import TreeForm
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, row, scrolling, splitter
from gui.widgets.tabs import Tabs

SIMULATOR_TAB, TREE_TAB = 3, 4


class ModelPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._document = session, session.document
        self._had_model = False
        self.states, self.diagram, self.preview = StatesForm(session), Diagram(), Preview(session)
        self.simulator, self.tabs = SimulatorForm(session), Tabs()
        self.tree = TreeForm(session)
        for name, title, form in (
            ("states", tr("States and arrows"), self.states),
            ("equations", tr("Equations"), EquationsForm(session)),
            ("time", tr("Time and jumps"), TimingForm(session)),
            ("simulator", tr("Simulator"), self.simulator),
            ("tree", tr("Tree"), self.tree),
            ("about", tr("About"), AboutForm(session)),
        ):
            self.tabs.addTab(area := padded(form), title)
            area.setObjectName(name)
        self.gallery, self.builder = Gallery(), BuilderPane(session)
        self._next = button("", self._go_on, "primary")
        again = button(tr("Start again with a builder"), self._show_gallery, "link")
        pictures = splitter("model-pictures", {self.diagram: 320, self.preview: 320}, vertical=True)
        self._beside, branches = QStackedWidget(), scrolling(self.tree.picture)
        branches.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        for picture in (pictures, branches):
            self._beside.addWidget(picture)
        forms = column(TimeUnitForm(session), self.tabs, row(again, None, self._next))
        forms.setStretchFactor(self.tabs, 1)
        self.editor = splitter("model", {frame(forms): 560, self._beside: 610})
        self._stack = QStackedWidget()
        for part in (self.gallery, self.builder, self.editor):
            self._stack.addWidget(part)
        self.setLayout(column(self._stack))
        self._connect()
        self._start_afresh()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _connect(self) -> None:
        diagram, states = self.diagram, self.states
        diagram.state_added.connect(states.add_state)
        diagram.state_moved.connect(states.move_state)
        diagram.arrow_drawn.connect(states.add_arrow)
        diagram.opened.connect(states.open)
        diagram.deleted.connect(states.delete)
        for signal in (diagram.state_added, diagram.arrow_drawn, diagram.opened):
            signal.connect(lambda _: self.tabs.setCurrentIndex(0))
        # So that the window can see whether a mistake is still in sight.
        self.tabs.currentChanged.connect(
            lambda _: self._session.show_page("model") if self.isVisible() else None
        )
        self.tabs.currentChanged.connect(lambda tab: self._beside.setCurrentIndex(tab == TREE_TAB))
        self.gallery.tree_chosen.connect(self._begin_tree)
        self.gallery.builder_chosen.connect(self._ask)
        self.gallery.blank_chosen.connect(self._begin_blank)
        self.gallery.simulator_chosen.connect(self._begin_simulator)
        self.simulator.tried.connect(self.preview.redraw)
        self.gallery.cancelled.connect(self._show_editor)
        self.builder.cancelled.connect(self._show_gallery)
        self.builder.created.connect(self._start_afresh)
        self._document.opened.connect(self._start_afresh)
        self._document.project_changed.connect(self._follow)
        self._document.model_changed.connect(self._follow)

    def _has_model(self) -> bool:
        spec = self.states.spec
        return bool(
            spec.parameters
            or spec.equations
            or spec.constants
            or spec.dynamics
            or spec.targets
            or spec.simulator
            or (spec.decision and spec.decision.tree)
        )

    def _start_afresh(self) -> None:
        self._had_model = self._has_model()
        self.diagram.forget_view()
        spec = self.states.spec
        usual = 0 if spec.dynamics else SIMULATOR_TAB if spec.simulator else 1
        self.tabs.setCurrentIndex(TREE_TAB if spec.decision and spec.decision.tree else usual)
        self._show_editor() if self._had_model else self._show_gallery()

    def _follow(self) -> None:
        """Shows the project. Undoing all of a model leads back to the builders, and redoing it away."""
        if self._has_model() != self._had_model and (
            self._had_model or self._stack.currentWidget() is not self.editor
        ):
            self._start_afresh()
        self._had_model = self._has_model()
        spec = self.states.spec
        self.diagram.setVisible(spec.dynamics is not None)
        if self.isVisible():
            self.diagram.show_spec(spec, self._document.error)
        self.gallery.refresh(bool(spec.data), self._had_model)
        steps = {"priors": tr("Next: the priors"), "targets": tr("Next: the targets")}
        self._next.setText(steps.get(self._next_page(), tr("Next: the decision")))

    def _show_gallery(self) -> None:
        self._stack.setCurrentWidget(self.gallery)
        self._follow()

    def _show_editor(self) -> None:
        self._stack.setCurrentWidget(self.editor)
        self._follow()

    def _ask(self, questions: type[Questions]) -> None:
        self.builder.ask(questions, self._has_model())
        self._stack.setCurrentWidget(self.builder)

    def _begin_blank(self, kind: dynamics.DynamicsKind | None) -> None:
        def blank(project: Project) -> Project:
            draft = Draft.afresh(project)
            draft.spec = dynamics.with_kind(draft.spec, kind) if kind else draft.spec
            if (begun := draft.finish()).spec.decision != project.spec.decision:
                self._session.show_status(decision_lost_words())
            return begun

        self._document.edit(tr("start a model"), blank)
        self._start_afresh()
        self._show_editor()

    def _begin_simulator(self) -> None:
        self._begin_blank(None)
        self.tabs.setCurrentIndex(SIMULATOR_TAB)

    def _begin_tree(self) -> None:
        """Adds a tree, which needs no other model and takes the place of none."""
        self._document.edit(tr("start a model"), lambda project: revised(project, with_tree(project.spec)))
        self._start_afresh()

    def _next_page(self) -> str:
        spec = self.states.spec
        return "priors" if spec.targets else "decide" if spec.decision else "targets"

    def _go_on(self) -> None:
        self._session.show_page(self._next_page())
