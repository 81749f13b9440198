"""The ways to begin a decision."""

from PySide6.QtWidgets import QFrame

from engine.analysis.kaplan_meier import is_lifetime
from engine.editing.builders.partitioned import Partitioned
from engine.editing.decisions import begun
from engine.editing.entries import revised
from engine.language.parser import UNSAID
from engine.messages import InputError
from gui.forms.controls import Choice, Options, ask, named, questions, section
from gui.state.document import Change
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, row
from gui.widgets.notice import Notice


class Beginning(QFrame):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._document, self._notice = session.document, Notice()
        self.plain = button(tr("Set up a decision"), self._begin, "primary")
        self.overall = Choice(tr("Overall survival")).on_choice(self._offer_arms)
        self.progression = Choice(tr("Progression-free")).on_choice(self._offer_arms)
        self.arm = Choice(tr("Strategies from"))
        self.partitioned = button(tr("Use the survival curves"), self._partition)
        fields = questions()
        ask(fields, self.overall, tr("The target whose curve is the share still alive."))
        ask(fields, self.progression, tr("The target whose curve is the share alive without progression."))
        ask(fields, self.arm, tr("The column with a value for each strategy, such as the arm of a trial."))
        help = tr("Time before and after progression is read off the fitted curves.")
        self._survival = frame(
            column(section(tr("Partitioned survival"), help), fields, row(self.partitioned, None))
        )
        help = tr(
            "Name the strategies, and give costs and utilities to states and flows. A model with no targets "
            "needs no run."
        )
        plain = section(tr("Compare strategies"), help)
        self.setLayout(column(plain, row(self.plain, None), self._survival, self._notice, None))
        self._document.model_changed.connect(self._offer_targets)
        self._offer_targets()

    def _offer_targets(self) -> None:
        self._notice.hide()
        model = self._document.model
        curves = {each.index: each.name for each in model.targets if is_lifetime(each)} if model else {}
        self._survival.setVisible(bool(curves))
        _offer(self.overall, curves, {})
        self.progression.offer({None: tr("none: only alive and dead"), **curves})
        if curves and not self._document.building:
            self._offer_arms()

    def _template(self) -> Partitioned:
        return Partitioned(self.overall.value, self.progression.value, self.arm.value)

    def _offer_arms(self) -> None:
        assert self._document.project
        try:
            is_open = self.overall.value == UNSAID
            columns = [] if is_open else self._template().columns(self._document.project)
        except InputError:
            columns = []  # The button says why.
        _offer(self.arm, named(columns), {None: tr("no column")})

    def _begin(self) -> None:
        self._edit(lambda project: revised(project, begun(project)))

    def _partition(self) -> None:
        if self.overall.value == UNSAID:
            self._notice.show_text(tr("Which target is overall survival?"))
        elif self.arm.value == UNSAID:
            self._notice.show_text(tr("Which column names the strategies?"))
        else:
            self._edit(self._template().build)

    def _edit(self, change: Change) -> None:
        self._notice.hide()
        try:
            self._document.edit(tr("set up a decision"), change)
        except InputError as error:
            self._notice.show_error(error)


def _offer(choice: Choice, candidates: Options, others: Options) -> None:
    """Fills a list. A sole candidate is chosen; among several, none is once they have changed."""
    options = {**({UNSAID: tr("choose…")} if len(candidates) > 1 else {}), **candidates, **others}
    if [choice.itemText(place) for place in range(choice.count())] != list(options.values()):
        choice.offer(options)
        choice.setCurrentIndex(0)
