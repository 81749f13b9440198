"""A verdict in words, for the window, its tables and the report."""

from engine.analysis.verdict.findings import Fit, Grade, Verdict
from gui.text import tr


def grade_title(grade: Grade) -> str:
    return {Grade.GOOD: tr("Good"), Grade.DOUBTFUL: tr("Doubtful"), Grade.FAILED: tr("Failed")}[grade]


def fit_title(fit: Fit) -> str:
    return {Fit.CONSISTENT: tr("Consistent"), Fit.MISFIT: tr("Misfit"), Fit.UNCHECKED: tr("Unchecked")}[fit]


def headline(verdict: Verdict) -> str:
    return headline_of(verdict.grade, verdict.fit)


def headline_of(grade: Grade, fit: Fit) -> str:
    """The verdict in a few words. A good computation of a model that misses its data is not called good."""
    if fit != Fit.MISFIT:
        return grade_title(grade)
    return (
        fit_title(fit)
        if grade == Grade.GOOD
        else tr("{grade}, and a misfit").format(grade=grade_title(grade))
    )


def misfit_remark(verdict: Verdict) -> str:
    """What the headline leaves unsaid about a misfit whose computation is good."""
    is_sound = verdict.fit is Fit.MISFIT and verdict.grade is Grade.GOOD
    return tr("The computation worked, but the model misses the data.") if is_sound else ""
