"""The files of a run, as docs/command-line.md and docs/stored-format.md describe them."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from engine import __version__
from engine.analysis.outcomes import Iterate, Optimum
from engine.analysis.verdict.findings import Finding
from engine.halting import cancelled_by
from engine.runs.messages import Storing
from engine.runs.run import Run
from engine.runs.runner import method_named, settings_of
from engine.runs.storage import store
from engine.runs.storage.atomic_files import new_folder, write_csv
from engine.runs.updates import update_tables

TABLES = ("summary.csv", "posterior.csv", "path.csv", "optima.csv")
UNCHANGING = ("request", "files", "from_first_release", "simulator_edition")
"""The keys of run.json that stay as they were when the run began."""


def write_run(run: Run, folder: Path) -> None:
    """Stores the run, with a copy of its project, in a new or empty folder."""
    with new_folder(folder) as staging:
        write_files(run, store.begin_record(run.model, run.request, staging), staging)


def write_files(run: Run, begun: store.Record, staging: Path) -> None:
    """Writes all but the project, whose copy `begun` describes. No halt cuts this short."""
    with cancelled_by(None):
        write_csv(run.result.summary, staging / "summary.csv")
        if run.result.posterior is not None:
            write_csv(run.result.posterior, staging / "posterior.csv")
        if isinstance(run.outcome, Optimum):
            write_csv(path_table(run.model.names, run.outcome.path), staging / "path.csv")
            if run.outcome.others:
                optima = (run.outcome.path[-1], *run.outcome.others)
                write_csv(_points(run.model.names, optima, ".rank", first=1), staging / "optima.csv")
        for name, table in update_tables(run).items():
            write_csv(table, staging / f"{name}.csv")
        store.write_results(run, staging)
        checkpoint = store.Checkpoint(run.state, run.seconds["run"], run.model.project.strictness)
        store.write_checkpoint(checkpoint, begun, staging)
        kept = {key: value for key, value in begun.items() if key in UNCHANGING}
        store.write_record(_record(run) | kept, staging)


def path_table(names: tuple[str, ...], path: tuple[Iterate, ...]) -> pd.DataFrame:
    table = _points(names, path, ".iteration", first=0)
    table[".gradient_norm"] = [np.nan if at.gradient is None else np.hypot.reduce(at.gradient) for at in path]
    table[".safeguarded"] = [int(at.safeguarded) for at in path]
    return table


def _points(names: tuple[str, ...], points: tuple[Iterate, ...], counter: str, first: int) -> pd.DataFrame:
    table = pd.DataFrame(np.array([point.theta for point in points]), columns=list(names))
    table.insert(0, counter, np.arange(len(points)) + first)
    table[".objective"] = [point.value for point in points]
    return table


def _record(run: Run) -> dict[str, Any]:
    result, outcome = run.result, run.outcome
    settings = settings_of(method_named(run.request.method), run.request.settings)
    optimum = outcome if isinstance(outcome, Optimum) else None
    wald = Storing.WALD_OR_PROFILE if optimum and optimum.profiled is not None else Storing.WALD
    interval = wald if optimum else Storing.CREDIBLE
    return {
        "format": store.FORMAT,
        "version": __version__,
        "title": run.model.project.spec.title,
        "method": outcome.method,
        "requested_method": run.request.method,
        "settings": settings.model_dump(mode="json"),
        "seed": run.request.seed,
        "verdict": result.verdict.grade.value,
        "fit": result.verdict.fit.value,
        "partial": run.partial,
        "results": True,
        "messages": [str(finding.message) for finding in result.verdict.findings],
        "findings": [_finding(finding) for finding in result.verdict.findings],
        "strictness": run.model.project.strictness,
        "evaluations": outcome.evaluations,
        "failures": outcome.failures,
        "log_likelihood": result.log_likelihood,
        "log_evidence": result.log_evidence,
        "ess": result.ess,
        "interval": str(interval()),
        **({"information": optimum.information, "iterations": len(optimum.path) - 1} if optimum else {}),
        "figures": dict(result.figures),
        "targets": [
            {"name": target.name, "rows": len(target.observed), "left_out": target.left_out}
            for target in run.model.targets
        ],
        "seconds": dict(run.seconds),
    }


def _finding(finding: Finding) -> dict[str, Any]:
    step = finding.next_step
    return {
        "code": finding.message.code,
        "grade": finding.grade.value,
        "fit": finding.fit.value,
        "text": str(finding.message),
        "parameters": list(finding.parameters),
        "next_step": step and str(step.label),
    }
