"""Outcomes that take a changing parameter's first value for the whole of a sum over time."""

from collections.abc import Iterator

from engine.analysis.decision.messages import Deciding
from engine.analysis.verdict.next_steps import listed
from engine.editing.in_time.courses import courses
from engine.editing.in_time.sums import Varying
from engine.messages import Message
from engine.project.project import Project


def first_values(project: Project) -> Iterator[Message]:
    """A doubt for each such parameter, as when an outcome was typed after the parameter was given a shape."""
    entry = project.spec.decision
    assert entry
    texts = {"cost": entry.cost, "effect": entry.effect, **entry.outcomes, **entry.averted}
    for name, course in courses(project.spec).items():
        varying = Varying(project, name, ())
        if stale := [title for title, text in texts.items() if text and varying.is_outside_sum(text)]:
            yield Deciding.FIRST_VALUE(outcomes=listed(stale), name=name, course=course.equation)
