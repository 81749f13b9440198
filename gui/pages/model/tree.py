"""The decision tree: a picture to click on, and the form of the branch that is selected there."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QPushButton, QToolTip

from engine.editing.decisions import relabelled, with_strategy, without_strategy
from engine.editing.entries import get, revised
from engine.editing.names import states
from engine.editing.structure.trees import is_first_node, node_of, path_to, with_branch, with_tree
from engine.messages import InputError, Key
from engine.model.decision.strategies import tree_mistake
from engine.model.decision.trees import TREE
from engine.project.project import Project
from gui.charts.tree import TreeSketch, Twig, twigs
from gui.forms.controls import Choice, adder, ask, named, questions, section
from gui.forms.form import ProjectForm
from gui.overrides import qt_override
from gui.state.session import WindowSession
from gui.text import literal, tr
from gui.theme import colours
from gui.threads import Background
from gui.widgets.basic import button, row

_SMALLEST_SCALE = 0.8
"""A tree that would have to be drawn smaller than this scrolls."""
_MARGIN = 10


class TreePicture(QFrame):
    """Signals each edit, and changes nothing itself."""

    chosen = Signal(object)
    branched = Signal(object)
    deleted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The decision tree"))
        self.setProperty("role", "card")
        self.show_tree([], None, None)

    def show_tree(self, parts: list[Twig], selected: Key | None, faulty: Key | None) -> None:
        self.twigs, self._selected, self._faulty = parts, selected, faulty
        self.sketch = TreeSketch(parts, QFontMetricsF(self.font()))
        least = (self.sketch.size * _SMALLEST_SCALE).toSize()
        self.setMinimumSize(least.width() + 2 * _MARGIN, least.height() + 2 * _MARGIN + self._hint_height())
        self.update()

    def centre_of(self, twig: Twig) -> QPointF:
        corner, scale = self._placing()
        return corner + self.sketch.box(twig).center() * scale

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().muted))
            if self.twigs:
                hint = tr("Click a branch to edit it. Double-click to add branches to it.")
                painter.drawText(self.rect().adjusted(10, 0, 0, -6), Qt.AlignmentFlag.AlignBottom, hint)
                corner, scale = self._placing()
                painter.translate(corner)
                painter.scale(scale, scale)
                self.sketch.paint(painter, self._selected, self._faulty)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            twig = self._twig_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), literal("; ".join(twig.texts)) if twig else "", self)
            return True
        return super().event(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if twig := self._twig_at(event.position()):
            self.chosen.emit(twig.key)

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if twig := self._twig_at(event.position()):
            self.branched.emit(twig.key)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._selected:
            self.deleted.emit(self._selected)
        else:
            super().keyPressEvent(event)

    def _hint_height(self) -> int:
        return self.fontMetrics().height()

    def _placing(self) -> tuple[QPointF, float]:
        """Where the sketch's corner goes, and its scale."""
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - self._hint_height())
        size = self.sketch.size
        scale = min(1, room.width() / max(size.width(), 1), room.height() / size.height())
        return room.center() - QPointF(size.width(), size.height()) * scale / 2, scale

    def _twig_at(self, point: QPointF) -> Twig | None:
        corner, scale = self._placing()
        return self.sketch.twig_at((point - corner) / scale)


class TreeForm(ProjectForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.picture, self._worker = TreePicture(), Background(self)
        self._chosen: Key | None = None
        self._checked: object = None
        self._fault: Exception | None = None
        self._worker.failed.connect(self._blame)
        self.picture.chosen.connect(self._choose)
        self.picture.branched.connect(self._add_branch)
        self.picture.deleted.connect(self._delete)

    @property
    def selected(self) -> Key | None:
        """The node that was chosen or, if that is gone, the nearest that is left."""
        key, known = self._chosen or (), [each.key for each in self._twigs()]
        return next((key[:end] for end in range(len(key), 0, -1) if key[:end] in known), (*known, None)[0])

    def shape(self) -> object:
        strategies, tree = get(self.spec, ("decision", "strategies")) or {}, get(self.spec, TREE) or {}
        return self.selected, self._has_cohort(), len(strategies) > 2, strategies.keys() <= tree.keys()

    def problem(self) -> Exception | None:
        return self.document.error or self._fault

    def focus(self, key: Key) -> None:
        self._chosen = node_of(key) or self._chosen
        super().focus(key)

    def catch_up(self) -> None:
        super().catch_up()
        faulty = node_of(self._fault.place.key) if isinstance(self._fault, InputError) else None
        self.picture.show_tree(self._twigs(), self.selected, faulty)
        model = None if self.document.building else self.document.model
        if model is not self._checked:
            self._checked = model
            if model and self._twigs():
                self._worker.start(partial(tree_mistake, model.project, model.start()), self._blame)

    def fill(self) -> None:
        general, key = self.mistake(*TREE), self.selected
        if key is None:
            help = tr(
                "What may happen at once under each strategy, with its chances, costs and effects. "
                "A leaf may go on in a Markov model."
            )
            self.add(
                section(tr("A decision tree"), help), row(self._grower(tr("Draw a decision tree")), None)
            )
            return
        fields = questions()
        ask(fields, self._list_of_nodes())
        mistake = self.mistake(*key)
        self._ask_about(key, fields)
        buttons = row(adder(tr("Add a branch"), lambda: self._add_branch(self.selected or key)), None)
        if not is_first_node(key) or len(get(self.spec, ("decision", "strategies"))) > 2:
            buttons.addWidget(button(tr("Remove this branch"), partial(self._delete, key), "link"))
        self.add(fields, mistake, buttons, general, section(tr("The whole tree")))
        if not get(self.spec, ("decision", "strategies")).keys() <= get(self.spec, TREE).keys():
            self.add(row(self._grower(tr("Add the missing strategies")), None))
        remove = button(tr("Remove the tree"), partial(self.remove, tr("the tree"), *TREE), "link")
        self.add(row(adder(tr("Add a strategy"), self._add_strategy), None, remove))

    def _ask_about(self, key: Key, fields: QFormLayout) -> None:
        if is_first_node(key):
            name = self.words(tr("Name"), (*key, "name"), lambda: str(key[-1]), partial(self._renamed, key))
            ask(fields, name)
        else:
            ask(fields, self.text(tr("Name"), (*key, "name")))
            chance = self.formula(tr("Probability"), (*key, "probability"), hint=tr("the rest"))
            ask(fields, chance, tr("For one who reaches the node before. One branch may take the rest."))
        help = tr("For each person who gets here, on top of what came before. It is not discounted.")
        for setting, title in (("cost", tr("Cost")), ("effect", tr("Effect"))):
            ask(fields, self.formula(title, (*key, setting), hint="0"), help)
        if self._has_cohort() or get(self.spec, (*key, "state")):
            state = self.choice(
                tr("Goes on in"),
                (*key, "state"),
                lambda: named(states(self.spec), tr("no state: it ends here")),
            )
            ask(fields, state, tr("The state in which these people start the Markov model."))
            self.keep(lambda: fields.setRowVisible(state, self._may_go_on(key)))

    def _may_go_on(self, key: Key) -> bool:
        return bool(get(self.spec, (*key, "state")) or not get(self.spec, (*key, "branches")))

    def _list_of_nodes(self) -> Choice:
        nodes = Choice(tr("Branch"))
        nodes.on_choice(lambda: self._choose(nodes.value))
        self.keep(
            lambda: nodes.offer(
                {each.key: " → ".join(path_to(self.spec, each.key)) for each in self._twigs()}
            )
        )
        self.keep(lambda: nodes.select(self.selected))
        return nodes

    def _grower(self, title: str) -> QPushButton:
        return button(title, partial(self.change, title, lambda: with_tree(self.spec)), "primary")

    def _twigs(self) -> list[Twig]:
        return twigs(self.spec.decision) if self.spec.decision else []

    def _has_cohort(self) -> bool:
        return bool(get(self.spec, ("dynamics", "kind")) == "markov")

    def _blame(self, error: Exception | None) -> None:
        self._fault = error
        self.update_soon()

    def _choose(self, key: Key) -> None:
        self.document.take_typing()
        self._chosen = key
        self.update_soon()

    def _renamed(self, key: Key, new: str) -> Project:
        project = revised(self.project, relabelled(self.spec, ("decision", "strategies", key[-1]), new))
        self._chosen = (*TREE, new) if self._chosen in (key, None) else self._chosen
        return project

    def _add_branch(self, key: Key) -> None:
        spec, new = with_branch(self.spec, key)
        self.change(tr("add a branch"), lambda: spec)
        self.focus((*new, "name"))

    def _add_strategy(self) -> None:
        spec, name = with_strategy(self.spec)
        self.change(tr("add a strategy"), lambda: spec)
        self.focus((*TREE, name, "name"))

    def _delete(self, key: Key) -> None:
        name = path_to(self.spec, key)[-1]
        if not is_first_node(key):
            self.remove(name, *key)
        elif len(get(self.spec, TREE)) > 2:
            self.change(tr("remove {name}").format(name=name), lambda: without_strategy(self.spec, name))
