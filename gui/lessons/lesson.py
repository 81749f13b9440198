"""Lessons: those in resources/lessons, and a teacher's. Nothing heavy is imported, for Start lists them."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale

from gui.text import RESOURCES, grouper, tr

if TYPE_CHECKING:
    from engine.runs.sharing.lesson_file import RecordedLesson, SetUp

SOURCE_LANGUAGE = "en"


@dataclass(frozen=True)
class StatedNumber:
    """A figure that the wording states by name. It is kept as text, whose digits are its precision."""

    says: str
    equals: str = ""
    above: str = ""
    below: str = ""
    """Each of these is a measurement, which the tests hold against the figure."""
    source: str = ""
    """Where the figure comes from, other than the run."""

    def written(self) -> str:
        """As the window writes numbers, so that the student can find it there."""
        digits = self.says.removesuffix("%")
        text = f"{float(digits):,.{len(digits.partition('.')[2])}f}".replace(",", grouper())
        return text.replace("-", "−") + self.says[len(digits) :]


@dataclass(frozen=True)
class LessonStep:
    name: str
    example: str
    method: str = ""
    """None is needed for an example with nothing to calibrate."""
    edits: Mapping[str, object] = field(default_factory=dict)
    """Changes to the example, by dotted key. False removes an entry."""
    settings: Mapping[str, object] = field(default_factory=dict)
    starts: list[list[float]] | None = None
    page: str = "fit"
    replay: bool = False
    trim: Mapping[str, int] = field(default_factory=dict)
    """`burn_in` and `every`, for the Diagnostics tab."""
    exercise: bool = False
    numbers: Mapping[str, StatedNumber] = field(default_factory=dict)
    shows: list[str] = field(default_factory=list)
    """What the wording claims without a figure, as conditions for the tests."""
    runs: bool = True
    recorded: tuple[SetUp, Mapping[str, bytes]] | None = None
    """A teacher's project and seed, with the tables' contents, in place of the example."""

    @property
    def calibration(self) -> str:
        """A key for its project and request, which is equal for steps that can share one run."""
        edits = {key: value for key, value in self.edits.items() if not key.startswith("decision.")}
        project = (
            (self.recorded[0].project, self.recorded[0].tables, self.recorded[0].seed)
            if self.recorded
            else self.example
        )
        return repr((project, edits, self.method, self.settings, self.starts))


@dataclass(frozen=True)
class Wording:
    title: str
    summary: str
    machine_translated: bool
    steps: Mapping[str, Mapping[str, str]]
    """For each step its `title` and `text`, and an exercise's `answer`: Markdown, with figures by {name}."""
    locale: QLocale


@dataclass(frozen=True)
class Lesson:
    folder: Path

    @property
    def number(self) -> int:
        return int(self.folder.name.partition("-")[0])

    @cached_property
    def steps(self) -> list[LessonStep]:
        """Its steps. Each takes the example, edits and request of any earlier one that it is `like`."""
        entries: dict[str, dict[str, Any]] = {}
        for name, own in _read(self.folder / "steps.toml").items():
            like = entries[own.pop("like")] if "like" in own else {}
            shared = ("example", "edits", "method", "settings", "starts")
            inherited = {key: like[key] for key in shared if key in like}
            entries[name] = inherited | own | {"edits": like.get("edits", {}) | own.get("edits", {})}
            entries[name]["numbers"] = {
                key: StatedNumber(**each) for key, each in own.get("numbers", {}).items()
            }
        return [LessonStep(name, **entry) for name, entry in entries.items()]

    def wording(self) -> Wording:
        """Its text in the language of the default locale, or in English if it has no such translation."""
        locale = QLocale()
        file = self.folder / f"{QLocale.languageToCode(locale.language())}.toml"
        if not file.is_file():
            locale, file = QLocale(SOURCE_LANGUAGE), self.folder / f"{SOURCE_LANGUAGE}.toml"
        entries = _read(file)
        heading = entries.pop("title"), entries.pop("summary"), entries.pop("machine_translated")
        return Wording(*heading, entries, locale)

    def heading(self, wording: Wording) -> str:
        return tr("Lesson {number}: {title}").format(number=self.number, title=wording.title)

    @property
    def following(self) -> Lesson | None:
        return next(iter(lessons()[self.number :]), None)

    def words(self, step: LessonStep, wording: Wording) -> dict[str, str]:
        """A step's title, text and answer, with the figures put in."""
        figures = {name: number.written() for name, number in step.numbers.items()}
        return {part: text.format(**figures) for part, text in wording.steps[step.name].items()}


@dataclass(frozen=True)
class TeachersLesson:
    """A recorded lesson, as the window shows any. Its text is in one language, and names no figures."""

    recorded: RecordedLesson
    file_name: str = ""
    following = None

    @cached_property
    def steps(self) -> list[LessonStep]:
        return [
            LessonStep(
                name=str(place),
                example="",
                **step.set_up.model_dump(include={"method", "settings", "starts", "page", "trim"}),
                replay=step.replay,
                exercise=bool(step.answer.strip()),
                runs=step.runs,
                recorded=(step.set_up, self.recorded.contents),
            )
            for place, step in enumerate(self.recorded.steps)
        ]

    def wording(self) -> Wording:
        words = (step.model_dump(include={"title", "text", "answer"}) for step in self.recorded.steps)
        steps = {str(place): each for place, each in enumerate(words)}
        return Wording(self.recorded.title, "", False, steps, QLocale())

    def heading(self, wording: Wording) -> str:
        return wording.title or Path(self.file_name).stem or tr("Lesson")

    def words(self, step: LessonStep, wording: Wording) -> dict[str, str]:
        return dict(wording.steps[step.name])


def lessons() -> list[Lesson]:
    found = (Lesson(file.parent) for file in (RESOURCES / "lessons").glob("*/steps.toml"))
    return sorted(found, key=lambda lesson: lesson.number)


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
