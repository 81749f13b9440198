"""Curves and forecasts from a run. The window, the command line and the report all come through here."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.analysis.decision.draws import SIMULATOR_DRAWS, Calibrated, DrawSource, PosteriorRows
from engine.analysis.decision.sources import is_edited
from engine.analysis.onward import from_filtered_states
from engine.analysis.over_time.fit_draws import FitDraws
from engine.analysis.over_time.forecast import DRAWS
from engine.analysis.over_time.messages import Outlook
from engine.analysis.verdict.findings import Finding, Fit, Grade
from engine.editing.entries import put
from engine.editing.renaming import rename
from engine.messages import InputError
from engine.model.model import Model
from engine.project.schema import ProjectFile
from engine.runs.followups.draws_at_optimum import posterior_rows
from engine.runs.run import Run
from engine.simulator.simulator import NeedsRuns


def drawing(run: Run, model: Model | None = None, seed: int | None = None) -> Generator[None, None, FitDraws]:
    """The run's draws, as sets of an edit of its model for which the fit must still hold."""
    model, seed = model or run.model, run.request.seed if seed is None else seed
    calibrated, rng = Calibrated(run.model, run.outcome, model, {}), np.random.default_rng(seed)
    count = SIMULATOR_DRAWS if model.simulator else DRAWS
    rows = yield from posterior_rows(run, calibrated, seed, count if model.simulator else None)
    sets, optimum, findings = calibrated.draws(rows, count, rng).sets, None, [*_doubts(run), *rows.findings]
    if run.result.posterior is None and model.is_stochastic:  # One course at the optimum shows only chance.
        findings.append(Finding(Outlook.SAMPLED_FOR_ALL()))
    elif run.result.posterior is None:
        estimate = PosteriorRows(run.model.names, run.result.estimate[None], DrawSource.AFTER_OPTIMISER)
        optimum = calibrated.draws(estimate, 1, rng).centre[None]
        findings.append(Finding(Outlook.SAMPLED_FOR_BANDS()))
    return FitDraws(from_filtered_states(model, run.outcome), sets, optimum, tuple(findings), seed)


def drawing_as_far_as_possible(
    run: Run, spec: ProjectFile, model: Model | None
) -> Generator[None, None, FitDraws]:
    """For a project that may have moved on from the run. If it has, only its views apply to the run."""
    if model is not None:
        try:
            return (yield from drawing(run, model))
        except InputError as error:
            if isinstance(error, NeedsRuns) or not is_edited(run.model, model):
                raise
    draws = yield from drawing(run, with_views(run.model, spec))
    return replace(draws, findings=(Finding(Outlook.AS_IT_WAS_FITTED()), *draws.findings))


def with_views(model: Model, views: ProjectFile) -> Model:
    """The model with another project's curves, forecast and infected states, none of which affect a fit.

    A state that the other project has renamed takes its new name.
    """
    project, states = model.project, list(views.dynamics.initial) if views.dynamics else []
    for old, new in zip(model.states, states, strict=False):
        if len(states) == len(model.states) and old not in states and new not in model.states:
            with suppress(InputError):
                project = rename(project, old, new)
    spec = project.spec.model_copy(update={"curves": views.curves, "forecast": views.forecast})
    if spec.dynamics and views.dynamics and set(views.dynamics.infected) <= spec.dynamics.initial.keys():
        spec = put(spec, ("dynamics", "infected"), views.dynamics.infected)
    return Model(replace(project, spec=spec))


def _doubts(run: Run) -> list[Finding]:
    verdict = run.result.verdict
    doubts = [Finding(Outlook.RUN_MISSES(), fit=Fit.MISFIT)] * bool(verdict.misfits)
    in_doubt = Finding(Outlook.RUN_IN_DOUBT(grade=verdict.grade.word), verdict.grade)
    return [in_doubt] * (verdict.grade is not Grade.GOOD) + doubts
