"""A decision, from a run or from a project alone. The window, commands and report all come through here."""

import json
import os
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from engine import __version__
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.budget import budget, has_budget
from engine.analysis.decision.deterministic.cohort import cycles, trace, transitions
from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.analysis.decision.deterministic.sensitivity import thresholds, two_way
from engine.analysis.decision.draws import Calibrated, DrawSource, PosteriorRows
from engine.analysis.decision.findings import findings_on, on_base_case, on_inputs, require_some
from engine.analysis.decision.going_on import going_on
from engine.analysis.decision.messages import Deciding
from engine.analysis.decision.projection import delays, project, projection_table, quantities
from engine.analysis.misfit.messages import Miss
from engine.analysis.verdict.findings import Finding, Fit, Grade, Verdict
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.batches import Pool
from engine.methods.pausing import run_to_end
from engine.model.decision.strategies import Decision
from engine.model.model import Model
from engine.runs.followups.draws_at_optimum import posterior_rows
from engine.runs.followups.first_values import first_values
from engine.runs.messages import Asking
from engine.runs.run import Request, Run
from engine.runs.runner import edited
from engine.runs.storage.atomic_files import new_folder, write_csv
from engine.runs.storage.store import copy_sources

MOST_DRAWS = 1_000_000
_BLOCK = 1000
"""Each block of draws has its own random numbers, so that no result depends on the workers."""


@dataclass(frozen=True)
class Question:
    model: Model | None = None
    """An edit of the run's model, for which the run's fit must still hold. With no run, the model."""
    at: Mapping[str, float] = field(default_factory=dict)
    """Parameters to hold at a value, and constants to change."""
    draws: int | None = None
    seed: int | None = None
    """None for the run's own."""


def needs_run(model: Model) -> bool:
    """Whether the project has targets that anything could be learnt from."""
    is_fitted = any(target.use == "fit" for target in model.project.spec.targets)
    return is_fitted and bool(model.names or model.is_stochastic)


def decide(run: Run | None, question: Question | None = None) -> Appraisal:
    return run_to_end(deciding(run, question or Question()))


def early_base_case(run: Run | None, question: Question) -> BaseCase | None:
    """The base case, if it can be had at once: with no draws, and with no run of a simulator."""
    calibrated, centre, seed = _prepared(run, question)
    model = calibrated.model
    if model.is_stochastic or model.simulator or not calibrated.is_proved:
        return None
    return BaseCase(model, model.decision(), centre, seed, tuple(calibrated.varying))


def _prepared(run: Run | None, question: Question) -> tuple[Calibrated, Floats, int]:
    """The fit as it applies to the question's model, the values of the base case, and the seed."""
    seed = (run.request if run else Request()).seed if question.seed is None else question.seed
    if seed < 0:
        raise InputError(Asking.BAD_SEED())
    if question.draws is not None and not 1 <= question.draws <= MOST_DRAWS:
        raise InputError(Deciding.BAD_DRAWS(most=MOST_DRAWS))
    model = question.model or (run.model if run else None)
    assert model
    constants = model.project.spec.constants
    if changed := {name: repr(float(value)) for name, value in question.at.items() if name in constants}:
        model = edited(model, constants=constants | changed)
    model = model.for_decision()
    held = {name: value for name, value in question.at.items() if name not in constants}
    if run is None:
        if needs_run(model):
            raise InputError(Deciding.NEEDS_RUN())
        calibrated = Calibrated(model, None, model, held)
        return calibrated, calibrated.base_values(np.empty(0)), seed
    calibrated = Calibrated(run.model, run.outcome, model, held)
    if not np.isfinite(run.result.estimate).all():
        raise InputError(Deciding.NO_ESTIMATE())
    return calibrated, calibrated.base_values(run.result.estimate), seed


def deciding(run: Run | None, question: Question) -> Generator[None, None, Appraisal]:
    """Appraises the strategies, and yields between blocks of draws, so that it can be stopped."""
    calibrated, centre, seed = _prepared(run, question)
    model, rng = calibrated.model, np.random.default_rng(seed)
    decision, rows = model.decision(), PosteriorRows((), np.empty((1, 0)), DrawSource.PRIORS)
    if run:
        rows = yield from posterior_rows(run, calibrated, seed, question.draws)
    draws = calibrated.draws(rows, question.draws, rng)
    while not decision.resolves_differences(draws.sets) and (stricter := model.stricter()):
        model, decision = stricter, stricter.decision()
    doubts = [*decision.outdated, *first_values(model.project), *decision.check(draws.sets, centre)]
    if run and model.is_stochastic:
        model, draws = going_on(model, run.outcome, draws, shares_runs=question.draws is None)
        decision = model.decision()
    parts = np.split(draws.sets, range(_BLOCK, len(draws.sets), _BLOCK))
    blocks, outcomes = [(sets, int(rng.integers(2**62))) for sets in parts], []
    with Pool(1 if model.simulator else (run and run.request.workers) or os.cpu_count() or 1) as pool:
        for first in range(0, len(blocks), pool.workers):
            outcomes += pool.map(partial(_outcomes, decision), blocks[first : first + pool.workers])
            yield
    values = np.concatenate(outcomes)
    require_some(decision, draws.sets, values)
    findings = (
        *(_doubts(run) if run else ()),
        *(Finding(each, Grade.DOUBTFUL) for each in doubts),
        *draws.findings,
        *findings_on(model, decision, draws.sets, values),
    )
    base_case = BaseCase(model, decision, centre, seed, tuple(calibrated.varying))
    appraisal = Appraisal(model, decision, draws, values, Verdict(findings), seed, base_case)
    delayed = [] if decision.is_economic else delays(appraisal)
    return replace(
        appraisal,
        verdict=Verdict((*map(Finding, delayed), *findings, *on_inputs(appraisal), *on_base_case(appraisal))),
    )


def decision_tables(appraisal: Appraisal, cycle: int | None = None) -> dict[str, pd.DataFrame]:
    """The appraisal's tables, by the name of the file or the worksheet."""
    names = ("strategies", "outcomes", "psa", "ceac", "evpi", "evppi", "tornado")
    kept = names if appraisal.decision.is_economic else ("outcomes", "psa")
    tables = {name: getattr(appraisal, name) for name in kept}
    if appraisal.decision.is_economic:
        tables |= _of_base_case(appraisal, cycle)
    if appraisal.values_research:
        tables["evppi-groups"] = appraisal.research.groups
        tables |= {"evsi": appraisal.research.studies} if appraisal.research.entry.studies else {}
    if curves := [projection_table(appraisal, project(appraisal, each)) for each in quantities(appraisal)]:
        tables["projections"] = pd.concat(curves, ignore_index=True)
    return tables


def _of_base_case(appraisal: Appraisal, cycle: int | None) -> dict[str, pd.DataFrame]:
    """Those that apply. The transition matrices are of this cycle, or else of the first that is counted."""
    base, entry = appraisal.base_case, appraisal.decision.entry
    tables = {"base-case": base.strategies, "inputs": appraisal.inputs, "breakdown": appraisal.breakdown}
    tables |= {"trace": trace(base), "break-even": thresholds(base)}
    if cycle is not None or cycles(base):
        tables["transitions"] = transitions(base, cycles(base).start if cycle is None else cycle)
    if grid := two_way(base, appraisal.ranges):
        tables["two-way"] = grid.table(base.names)
    if entry.scenarios or entry.subgroups:
        tables["scenarios"] = scenarios(base)
    if has_budget(entry):
        tables["budget"] = budget(base)
    return {name: table for name, table in tables.items() if len(table)}


def write_decision(
    appraisal: Appraisal, question: Question, folder: Path, decimal_comma: bool, cycle: int | None = None
) -> None:
    """Writes the tables, and the project that they came from, into a new or empty folder."""
    entry, tables = appraisal.decision.entry, decision_tables(appraisal, cycle)
    is_economic = appraisal.decision.is_economic
    record = {
        "version": __version__,
        "verdict": appraisal.verdict.grade.value,
        "fit": appraisal.verdict.fit.value,
        "messages": [str(finding.message) for finding in appraisal.verdict.findings],
        "source": appraisal.draws.source.value,
        "draws": len(appraisal.values),
        "failures": int((~appraisal.worked).sum()),
        "seed": appraisal.seed,
        "at": dict(question.at),
        "threshold": appraisal.decision.threshold if is_economic else None,
        "currency": entry.currency,
        "effect_unit": entry.effect_unit,
        "note": entry.note,
        "best": appraisal.names[appraisal.best] if is_economic else None,
        "evpi": appraisal.evpi_at_threshold if is_economic else None,
        "counterfactual": entry.counterfactual,
    }
    with new_folder(folder) as staging:
        for name, table in tables.items():
            write_csv(table, staging / f"{name}.csv", decimal_comma)
        copy_sources(appraisal.model.project, appraisal.model.simulator, staging)
        text = json.dumps(record, indent=2, ensure_ascii=False)
        (staging / "decision.json").write_text(text + "\n", encoding="utf-8")


def _outcomes(decision: Decision, block: tuple[Floats, int]) -> Floats:
    return np.stack([strategy.outcomes(*block) for strategy in decision.strategies], axis=1)


def _doubts(run: Run) -> list[Finding]:
    verdict = run.result.verdict
    on_fit = [finding for finding in verdict.findings if finding.fit is Fit.CONSISTENT]
    if verdict.misfits:
        on_fit = [Finding(Miss.DECISION(), fit=Fit.MISFIT), *verdict.misfits]
    if verdict.grade is Grade.GOOD:
        return on_fit
    reasons = [finding for finding in verdict.findings if finding.grade is not Grade.GOOD]
    return [Finding(Deciding.RUN_NOT_GOOD(grade=verdict.grade.word), verdict.grade), *reasons, *on_fit]
