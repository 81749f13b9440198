"""The verdict on a run, and the findings that it rests on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.messages import Catalogue, Message


class Grade(StrEnum):
    GOOD = "good"
    DOUBTFUL = "doubtful"
    FAILED = "failed"

    @property
    def word(self) -> Message:
        """For use in a sentence, which may be translated."""
        return _GradeWords[self.name]()


class _GradeWords(Catalogue):
    GOOD = "good"
    DOUBTFUL = "doubtful"
    FAILED = "failed"


class Action(StrEnum):
    RUN = "run"
    """Start `method` with `settings`."""
    EXTEND = "extend"
    """Go on from this run's state, with `method` and `settings`."""
    RESUME = "resume"
    """Take a stopped run to its end."""
    SHOW_PAIRS = "show_pairs"
    SHOW_PROFILES = "show_profiles"
    SHOW_DIAGNOSTICS = "show_diagnostics"
    SHOW_FIT = "show_fit"
    EDIT_PRIORS = "edit_priors"
    EDIT_MODEL = "edit_model"


@dataclass(frozen=True)
class NextStep:
    """Something to do about a finding, which the window offers as a button."""

    label: Message
    action: Action
    method: str = ""
    settings: Mapping[str, str | float | bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Finding:
    """One thing that the user should know. A finding graded good leaves the verdict as it is."""

    message: Message
    grade: Grade = Grade.GOOD
    parameters: tuple[str, ...] = ()
    next_step: NextStep | None = None


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]

    @property
    def grade(self) -> Grade:
        """That of the worst finding."""
        return max((finding.grade for finding in self.findings), key=list(Grade).index, default=Grade.GOOD)
