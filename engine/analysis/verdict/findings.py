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
        """The grade as a word in a sentence, which may be translated."""
        return _GradeWords[self.name]()


class _GradeWords(Catalogue):
    GOOD = "good"
    DOUBTFUL = "doubtful"
    FAILED = "failed"


class Fit(StrEnum):
    """Whether the model fits its data. A `Grade` judges only the computation."""

    CONSISTENT = "consistent"
    MISFIT = "misfit"
    UNCHECKED = "unchecked"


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
    SHOW_RESIDUALS = "show_residuals"
    EDIT_PRIORS = "edit_priors"
    EDIT_MODEL = "edit_model"
    SET = "set"
    """Give the project the entries in `settings`."""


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
    fit: Fit = Fit.UNCHECKED
    """What it shows about the fit, if anything."""
    targets: tuple[str, ...] = ()
    """Those whose fit it is about."""

    @property
    def tone(self) -> Grade:
        """The colour in which to show it: a misfit is never green."""
        return Grade.DOUBTFUL if self.fit is Fit.MISFIT and self.grade is Grade.GOOD else self.grade


@dataclass(frozen=True)
class Verdict:
    findings: tuple[Finding, ...]
    """Put in order of importance: faults of the computation, misfits, what calls for a step, and the rest."""

    def __post_init__(self) -> None:
        def rank(finding: Finding) -> tuple[int, bool, bool, bool]:
            is_remark = finding.tone is Grade.GOOD and finding.next_step is None
            is_misfit, is_about_fit = finding.fit is Fit.MISFIT, bool(finding.targets)
            return -list(Grade).index(finding.grade), not is_misfit, is_remark, not is_about_fit

        object.__setattr__(self, "findings", tuple(sorted(self.findings, key=rank)))

    @property
    def grade(self) -> Grade:
        """The grade of the worst finding."""
        return max((finding.grade for finding in self.findings), key=list(Grade).index, default=Grade.GOOD)

    @property
    def fit(self) -> Fit:
        found = {finding.fit for finding in self.findings}
        return next((fit for fit in (Fit.MISFIT, Fit.CONSISTENT) if fit in found), Fit.UNCHECKED)

    @property
    def misfits(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.fit is Fit.MISFIT)

    @property
    def missed_targets(self) -> set[str]:
        return {name for finding in self.misfits for name in finding.targets}

    def says(self, text: Catalogue) -> bool:
        return any(finding.message.code == text.code for finding in self.findings)

    def fit_of(self, target: str) -> Fit:
        return next((finding.fit for finding in self.findings if target in finding.targets), Fit.UNCHECKED)

    @property
    def tone(self) -> Grade:
        """The colour of a headline."""
        return self.findings[0].tone if self.findings else Grade.GOOD
