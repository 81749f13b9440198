"""Where the boxes, arrows and labels of a diagram go, in the diagram's own units."""

import cmath
import re
from dataclasses import dataclass
from functools import cached_property, reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPolygonF

from engine.editing.dynamics import Point, arrows, arrows_key
from engine.editing.entries import get
from engine.model.dynamics.arrows import Arrow
from engine.project.schema import ProjectFile

STUB = 62
"""Scales the length of an arrow that has a state at only one end."""
LABEL_WIDTH = 150
_SHARES = [step / 60 for step in range(61)]
_WAYS_OUT = [cmath.rect(1, eighth * cmath.pi / 4) for eighth in (2, 6, 0, 4, 1, 3, 7, 5)]


@dataclass(frozen=True)
class SketchedArrow:
    key: str
    points: list[QPointF]
    """From the edge of one box to the edge of the other."""
    words: str
    label: QRectF

    @cached_property
    def reach(self) -> QRectF:
        return QPolygonF(self.points).boundingRect().adjusted(-1, -1, 1, 1)

    def is_at(self, point: QPointF) -> bool:
        return self.label.contains(point) or any(abs(_z(point - each)) < 8 for each in self.points)


def arrow_head(before: QPointF, tip: QPointF) -> QPolygonF:
    back = cmath.rect(11, cmath.phase(_z(before - tip)))
    return QPolygonF([tip, *(tip + _point(back * cmath.rect(1, turn)) for turn in (0.4, -0.4))])


class Sketch:
    def __init__(self, spec: ProjectFile, positions: dict[str, Point], metrics: QFontMetricsF) -> None:
        self._metrics, self._arrows = metrics, arrows(spec)
        self.boxes: dict[str, QRectF] = {}
        for name, at in positions.items():
            box = QRectF(
                0,
                0,
                max(3.6 * metrics.height(), 1.15 * metrics.horizontalAdvance(name) + 28),
                2.5 * metrics.height(),
            )
            self.boxes[name] = box.translated(QPointF(*at) - box.center())
        self._taken: dict[str, list[complex]] = {name: [] for name in self.boxes}
        """The directions in which arrows already leave or reach each box."""
        self.strokes: list[SketchedArrow] = []
        drawable = {
            key: arrow
            for key, arrow in self._arrows.items()
            if all(end in self.boxes for end in (arrow.source, arrow.target) if end)
        }
        for key, arrow in sorted(drawable.items(), key=lambda item: _is_open(item[1])):
            points = self._stub(arrow) if _is_open(arrow) else self._link(arrow)
            self.strokes.append(self._labelled(key, arrow, points, get(spec, (*arrows_key(spec), key))))

    @property
    def bounds(self) -> QRectF:
        whole = QRectF()
        for box in self.boxes.values():
            whole |= box
        for stroke in self.strokes:
            whole |= stroke.label | QPolygonF(stroke.points).boundingRect()
        return whole

    @property
    def is_crowded(self) -> bool:
        """Whether a label lies on another, on a box, or across another arrow."""
        labelled = [stroke for stroke in self.strokes if stroke.words]
        areas = [*(stroke.label for stroke in labelled), *self.boxes.values()]
        return any(
            any(map(stroke.label.intersects, areas[at + 1 :]))
            or any(
                stroke.label.contains(point)
                for other in self.strokes
                if other is not stroke
                for point in other.points
            )
            for at, stroke in enumerate(labelled)
        )

    def state_at(self, point: QPointF) -> str | None:
        return next((name for name, box in reversed(self.boxes.items()) if box.contains(point)), None)

    def handle(self, state: str) -> QPointF:
        """The point of a state's box from which an arrow is dragged."""
        return self.boxes[state].bottomRight() + QPointF(-2, -2)

    def _link(self, arrow: Arrow) -> list[QPointF]:
        """The points of an arrow between states, bowed if there is an arrow back or a box in the way."""
        ends = [self.boxes[name].adjusted(-3, -3, 3, 3) for name in (arrow.source, arrow.target)]
        others = [
            box.adjusted(-8, -8, 8, 8)
            for name, box in self.boxes.items()
            if name not in (arrow.source, arrow.target)
        ]
        first, last = (_z(box.center()) for box in ends)
        side = cmath.rect(1, cmath.phase(last - first) - cmath.pi / 2)
        has_return = Arrow(arrow.target, arrow.source) in self._arrows.values()
        for bow in (44, 120, 190) if has_return else (0, 120, -120, 190):
            path = QPainterPath(_point(first))
            path.quadTo(_point((first + last) / 2 + bow * side), _point(last))
            points = [path.pointAtPercent(share) for share in _SHARES]
            near = filter(path.boundingRect().adjusted(-1, -1, 1, 1).intersects, others)
            if not any(box.contains(point) for box in near for point in points[::3]):
                break
        points = [point for point in points if not any(box.contains(point) for box in ends)] or points
        self._taken[arrow.source].append(_z(points[0]) - first)
        self._taken[arrow.target].append(_z(points[-1]) - last)
        return points

    def _stub(self, arrow: Arrow) -> list[QPointF]:
        """The points of a short arrow into or out of one state, in the direction that is freest."""
        name = arrow.source or arrow.target
        box, taken = self.boxes[name].adjusted(-3, -3, 3, 3), self._taken[name]
        way = max(_WAYS_OUT, key=lambda way: min([1.5, *(abs(cmath.phase(other / way)) for other in taken)]))
        taken.append(way)
        reach = min(box.width() / 2 / max(abs(way.real), 1e-9), box.height() / 2 / max(abs(way.imag), 1e-9))
        points = [box.center() + _point(way * (reach + 0.6 * STUB * share)) for share in _SHARES[::4]]
        return points if arrow.source else points[::-1]

    def _labelled(self, key: str, arrow: Arrow, points: list[QPointF], rate: str) -> SketchedArrow:
        """The arrow with its rate beside it, where that covers least of the boxes and the other labels."""
        along = cmath.rect(1, cmath.phase(_z(points[-1] - points[0])))
        is_level = abs(along.real) > 0.9 and not _is_open(arrow)
        room = min(LABEL_WIDTH * 1.5, abs(_z(points[-1] - points[0])) - 4) if is_level else LABEL_WIDTH
        rate = f"{arrow.target}[next]: {rate}" if arrow.onward else rate
        words = self._wrapped(rate_words(rate), max(room, 40))
        box = QRectF(QPointF(), self._metrics.size(0, words)).adjusted(0, 0, 4, 0)

        def beside(point: QPointF, way: complex) -> QRectF:
            clear = abs(way.real) * box.width() / 2 + abs(way.imag) * box.height() / 2 + 2
            return box.translated(point + _point(way * clear) - box.center())

        if _is_open(arrow):
            places = [beside(points[-1], along) if arrow.source else beside(points[0], -along)]
        else:
            spots = [points[len(points) * share // 10] for share in (5, 3, 7)]
            centre = sum(_z(each.center()) for each in self.boxes.values()) / len(self.boxes)
            faces_in = ((centre - _z(spots[0])) / (along * -1j)).real > 1 and not is_level
            turns = (1j, -1j) if faces_in else (-1j, 1j)
            places = [beside(spot, along * turn) for turn in turns for spot in spots]
        is_near = reduce(QRectF.united, places).intersects
        obstacles = list(filter(is_near, [*self.boxes.values(), *(stroke.label for stroke in self.strokes)]))
        lines = [point for stroke in self.strokes if is_near(stroke.reach) for point in stroke.points[::3]]

        def covered(place: QRectF) -> float:
            overlaps = (place & other for other in obstacles)
            return sum(part.width() * part.height() for part in overlaps) + 40 * sum(
                map(place.contains, lines)
            )

        return SketchedArrow(key, points, words, min(places, key=covered))

    def _wrapped(self, rate: str, room: float) -> str:
        """The rate on at most two lines, parted outside brackets where that fits, and then cut short."""
        fits = [
            at
            for at, mark in enumerate(rate)
            if mark in " ·" and self._metrics.horizontalAdvance(rate[:at]) <= room
        ]
        cuts = [at for at in fits if rate.count("(", 0, at) == rate.count(")", 0, at)] or fits
        is_long = self._metrics.horizontalAdvance(rate) > room
        lines = [rate[: cuts[-1]], rate[cuts[-1] :].strip()] if cuts and is_long else [rate]
        return "\n".join(
            self._metrics.elidedText(line, Qt.TextElideMode.ElideRight, room + 1) for line in lines
        )


def rate_words(rate: str) -> str:
    """A rate in short. Beside a division, products are set wide, lest a factor seem to be a divisor."""
    words = " ".join(rate.split())
    if "/" not in words:
        return words.replace(" * ", "·")
    return re.sub(r" ?(?<!\*)\*(?!\*) ?", " × ", re.sub(" ?/ ?", "/", words))


def _is_open(arrow: Arrow) -> bool:
    return not (arrow.source and arrow.target) or arrow.source == arrow.target


def _z(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def _point(z: complex) -> QPointF:
    return QPointF(z.real, z.imag)
