"""The project and the request of a step. The example on disk is only read."""

import numpy as np

from engine.editing.entries import put, revised
from engine.project.examples import examples
from engine.project.project import Project, read_project
from engine.project.schema import ParameterEntry
from engine.runs.run import Request
from engine.runs.sharing.lesson_file import lent_project
from gui.lessons.lesson import LessonStep


def project_for(step: LessonStep) -> Project:
    if step.recorded:
        return lent_project(*step.recorded)
    project = read_project(next(path for path in examples() if path.parent.name == step.example))
    spec = project.spec
    for dotted, value in step.edits.items():
        key = tuple(int(part) if part.isdigit() else part for part in dotted.split("."))
        entry = ParameterEntry.model_validate(value) if isinstance(value, dict) else value
        spec = put(spec, key, None if value is False else entry)
    return revised(project, spec)


def request_for(step: LessonStep, seed: int, size: int) -> Request:
    """For a model with so many parameters. A teacher's step keeps its seed, so that its figures hold."""
    fits = step.starts and all(len(start) == size for start in step.starts)
    starts = np.array(step.starts, dtype=float) if fits else None
    return Request(
        step.method, dict(step.settings), step.recorded[0].seed if step.recorded else seed, starts=starts
    )
