"""The formula of each shape that a parameter can take in time, and finding those in a project.

Nothing but the formula says that a parameter changes, so renaming and editing by hand cannot mislead.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.editing.in_time.days import date_of
from engine.editing.in_time.ranges import SHIFTED
from engine.editing.in_time.templates import blanks_in
from engine.editing.names import mentions
from engine.language.spans import expression_in
from engine.language.tree import Call, Index, Name, Node
from engine.project.schema import ProjectFile

CourseShape = Literal["step", "decline", "seasonal", "spline", "walk"]

STEP = "if(t < {when}, {value}, {after})"
STEP_AFTER = "if(t <= {when}, {value}, {after})"
"""For rows that stand at the ends of their periods: one that ends as the step comes is before it."""
DECLINE = "{final} + ({value} - {final}) * exp(-log(2) * max(t - {when}, 0) / {half_life})"
_DATED: dict[str, CourseShape] = {STEP: "step", STEP_AFTER: "step", DECLINE: "decline"}
_SMOOTH: dict[str, CourseShape] = {"seasonal_wave": "seasonal", "spline": "spline"}


@dataclass(frozen=True)
class Course:
    """How a parameter changes."""

    shape: CourseShape
    equation: str
    parts: Mapping[str, Node]
    """What fills each blank of the shape's formula."""

    @property
    def value(self) -> str:
        """The parameter, with its level if it has them."""
        return self.parts["value"].text

    @property
    def shift(self) -> Call:
        """The wave, spline or walk."""
        shift = self.parts["shift"]
        assert isinstance(shift, Call)
        return shift

    def settings(self, spec: ProjectFile) -> set[str]:
        """The names that shape it, as against the values before and after a step."""
        texts = [node.text for blank, node in self.parts.items() if blank not in ("value", "after")]
        for name in [each.name for text in texts for each in mentions(text)]:
            texts += [spec.walks[name].walk] if name in spec.walks else []
            texts += [spec.equations[name]] if name in spec.equations and "final" in self.parts else []
        own = {each.name for each in mentions(self.value)}
        return {each.name for text in texts for each in mentions(text)} - own


def courses(spec: ProjectFile) -> dict[str, Course]:
    """The course of each parameter that has one."""
    found: dict[str, Course] = {}
    for equation, text in spec.equations.items():
        for shape, parts in _readings(text):
            value = parts["value"].target if isinstance(parts["value"], Index) else parts["value"]
            course = Course(shape, equation, parts)
            is_sound = shape != "walk" or course.shift.function.name in spec.walks
            if is_sound and isinstance(value, Name) and value.name in spec.parameters:
                found.setdefault(value.name, course)
    return found


@lru_cache(maxsize=1024)
def _readings(text: str) -> tuple[tuple[CourseShape, dict[str, Node]], ...]:
    node = expression_in(text) if any(each.name == "t" for each in mentions(text)) else None
    return tuple(_shapes_of(node)) if node else ()


def _shapes_of(node: Node) -> Iterator[tuple[CourseShape, dict[str, Node]]]:
    for template, shape in _DATED.items():
        if parts := blanks_in(template, node):
            yield shape, parts | {"when": date_of(parts["when"])}
    for parts in filter(None, (blanks_in(template, node) for template in SHIFTED.values())):
        shift = parts["shift"]
        if isinstance(shift, Call) and [each.text for each in shift.positional[:1]] == ["t"]:
            yield _SMOOTH.get(shift.function.name, "walk"), parts
