"""A decision tree as a picture, for the window and for reports."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from engine.arrays import Floats
from engine.messages import Key
from engine.model.decision.trees import TREE
from engine.project.schema import DecisionEntry, TreeEntry
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Canvas, Mark
from gui.text import tr
from gui.theme import Ink, colours, ink

_GAP = 0.7
"""In lines, between the texts of one branch and those of the next."""
_MOST_LETTERS = 36


@dataclass(frozen=True)
class Twig:
    """A branch, with the node at its end."""

    key: Key
    node: TreeEntry
    texts: list[str]
    depth: int
    level: float
    """How far down it is, in leaves."""
    parent_level: float


def twigs(entry: DecisionEntry) -> list[Twig]:
    """Each node lies level with the middle of its leaves."""

    def spread(nodes: dict[Key, TreeEntry], depth: int, top: int) -> list[Twig]:
        found, middle = [], top + sum(map(_leaves, nodes.values())) / 2
        for key, node in nodes.items():
            texts = _texts(node.name if depth else str(key[-1]), node, depth > 0)
            found.append(Twig(key, node, texts, depth, top + _leaves(node) / 2, middle))
            found += spread(
                {(*key, "branches", at): each for at, each in enumerate(node.branches)}, depth + 1, top
            )
            top += _leaves(node)
        return found

    names = [name for name in {**entry.strategies, **entry.tree} if name in entry.tree]
    return spread({(*TREE, name): entry.tree[name] for name in names}, 0, 0)


def height_in_lines(parts: list[Twig]) -> float:
    return _lines_to_a_leaf(parts) * sum(not each.node.branches for each in parts)


def _lines_to_a_leaf(parts: list[Twig]) -> float:
    """A branch has its name above it, and its probability and amounts below."""
    return max([3, *(len(each.texts) for each in parts)]) + _GAP


def _leaves(node: TreeEntry) -> int:
    return sum(map(_leaves, node.branches)) or 1


def _texts(name: str, node: TreeEntry, has_chance: bool) -> list[str]:
    amounts = ((tr("cost {amount}"), node.cost), (tr("effect {amount}"), node.effect))
    chance = [node.probability or tr("the rest")] * has_chance
    return [name, *chance, *(words.format(amount=text) for words, text in amounts if text)]


class TreeSketch:
    """Where each part of a tree goes, in pixels."""

    def __init__(self, parts: list[Twig], metrics: QFontMetricsF) -> None:
        self._twigs, self._metrics, self._line = parts, metrics, metrics.height()
        self._room = _MOST_LETTERS * metrics.averageCharWidth()
        self._edges, self._pitch = [self._line], _lines_to_a_leaf(parts)
        for depth in range(1 + max((each.depth for each in parts), default=0)):
            texts = (text for each in parts if each.depth == depth for text in each.texts)
            widest = min(max(map(metrics.horizontalAdvance, texts), default=0), self._room)
            self._edges.append(self._edges[-1] + widest + 2.6 * self._line)
        states = (
            self._end(each).x() + metrics.horizontalAdvance(each.node.state or "") + 1.2 * self._line
            for each in parts
        )
        self.size = QSizeF(max(states, default=0), max(height_in_lines(parts), 1) * self._line)

    def box(self, twig: Twig) -> QRectF:
        """Around a branch's texts and its node."""
        corner = QPointF(self._edges[twig.depth] + 0.7 * self._line, self._y(twig.level) - 1.2 * self._line)
        return QRectF(corner, self._end(twig) + QPointF(0.7, max(len(twig.texts) - 0.8, 0.8)) * self._line)

    def twig_at(self, point: QPointF) -> Twig | None:
        return next((each for each in self._twigs if self.box(each).contains(point)), None)

    def paint(self, painter: QPainter, selected: Key | None = None, faulty: Key | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for twig in (each for each in self._twigs if each.key == selected):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().selected))
            painter.drawRoundedRect(self.box(twig), 6, 6)
        for twig in self._twigs:
            self._paint_branch(painter, twig, QColor(colours().failed) if twig.key == faulty else None)
        for twig in self._twigs:
            self._paint_node(painter, twig)
        for first in self._twigs[:1]:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink(Ink.BLUE))
            painter.drawRect(self._around(QPointF(self._edges[0], self._y(first.parent_level))))

    def _y(self, level: float) -> float:
        return ((level - 0.5) * self._pitch + 1.45) * self._line

    def _end(self, twig: Twig) -> QPointF:
        return QPointF(self._edges[twig.depth + 1], self._y(twig.level))

    def _around(self, centre: QPointF, lines: float = 0.4) -> QRectF:
        corner = QPointF(lines, lines) * self._line
        return QRectF(centre - corner, centre + corner)

    def _paint_branch(self, painter: QPainter, twig: Twig, warning: QColor | None) -> None:
        start, end = QPointF(self._edges[twig.depth], self._y(twig.parent_level)), self._end(twig)
        bend = QPointF(start.x() + 0.9 * self._line, end.y())
        painter.setPen(QPen(warning or ink(Ink.MUTED), 1.4))
        painter.drawPolyline(QPolygonF([start, bend, end]))
        for place, text in enumerate(twig.texts):
            painter.setPen(warning or ink(Ink.MUTED if place else Ink.TEXT))
            at = bend + QPointF(0.3, place - 0.1 if place else -0.3) * self._line
            painter.drawText(at, self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, self._room + 1))

    def _paint_node(self, painter: QPainter, twig: Twig) -> None:
        """The usual signs: a circle for chance, a triangle for an end, and M for a Markov model."""
        end, node = self._end(twig), twig.node
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink(Ink.GREEN if node.branches else Ink.PINK if node.state else Ink.ORANGE))
        box = self._around(end, 0.6 if node.state else 0.4)
        if node.branches or node.state:
            painter.drawEllipse(box)
        else:
            painter.drawPolygon(QPolygonF([QPointF(box.left(), end.y()), box.topRight(), box.bottomRight()]))
        if node.state:
            painter.setPen(QColor(colours().card))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "M")
            painter.setPen(ink(Ink.TEXT))
            painter.drawText(end + QPointF(0.9, 0.3) * self._line, node.state)


@dataclass(frozen=True, eq=False)
class _Tree(Mark):
    parts: list[Twig]

    def columns(self) -> dict[str, Floats]:
        return {}

    def paint(self, canvas: Canvas) -> None:
        painter, area = canvas.painter, canvas.area
        sketch = TreeSketch(self.parts, QFontMetricsF(painter.font()))
        scale = min(1, area.width() / sketch.size.width(), area.height() / sketch.size.height())
        painter.save()
        painter.translate(area.center() - QRectF(QPointF(), sketch.size * scale).center())
        painter.scale(scale, scale)
        sketch.paint(painter)
        painter.restore()


def tree_chart(entry: DecisionEntry) -> Chart:
    blank = Axis(span=(0, 1), numbered=False)
    return Chart(tr("The decision tree"), [Panel(blank, blank, [_Tree(twigs(entry))])])
