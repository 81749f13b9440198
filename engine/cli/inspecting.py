"""The commands that print a table about a run or a project, and write it if they are asked to."""

from argparse import Namespace
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from engine.analysis.outcomes import Optimum
from engine.analysis.predictive.checks import band_table, posterior_predictive, prior_predictive
from engine.analysis.sets import best_set
from engine.analysis.summaries import queries
from engine.analysis.summaries.target_fit import fit_by_row, fit_by_target
from engine.analysis.verdict.findings import Grade
from engine.analysis.verdict.next_steps import listed
from engine.cli.display import print_run, print_table, say, written
from engine.cli.messages import Terminal
from engine.messages import InputError, suggest
from engine.methods.optimise import profile as profiles
from engine.model.messages import Targets
from engine.runs.followups import compare as comparisons
from engine.runs.followups import derived_runs
from engine.runs.followups.expressions import expression_row
from engine.runs.messages import After, Asking
from engine.runs.run import Run
from engine.runs.runner import load_model
from engine.runs.storage.atomic_files import write_csv
from engine.runs.storage.store import read_run


def show(options: Namespace) -> int:
    return print_run(read_run(options.source))


def profile(options: Namespace) -> int:
    """Prints the intervals, and writes the curves with them."""
    run = _opened(options)
    model, posterior = run.model, isinstance(run.outcome, Optimum) and run.outcome.with_prior
    if not model.has_likelihood:
        raise InputError(Targets.NO_LIKELIHOOD())
    for name in set(options.names) - set(model.names):
        raise InputError(After.NO_SUCH_PARAMETER(name=name, hint=suggest(name, model.names)))
    theta = best_set(model, run.result, posterior)
    found = [
        profiles.profile(model, theta, model.names.index(name), posterior)
        for name in tqdm(options.names or model.names, leave=False, disable=None, delay=0.5)
    ]
    ends = [
        {"name": one.name, "estimate": one.estimate, "lower": one.lower, "upper": one.upper} for one in found
    ]
    curves = [
        pd.DataFrame({**end, "value": one.values, "height": one.log_densities})
        for end, one in zip(ends, found, strict=True)
    ]
    return _report(pd.DataFrame(ends), options.out, pd.concat(curves))


def intervals(options: Namespace) -> int:
    run = _opened(options)
    table = derived_runs.curvature_intervals(run) if derived_runs.has_peak(run.model) else run.result.summary
    shares = queries.shrinkage(run.model, run.result)["share_of_prior"]
    return _report(table.assign(share_of_prior=shares), options.out)


def correlations(options: Namespace) -> int:
    run = _opened(options)
    return _report(queries.correlations(run.model, run.result), options.out)


def targets(options: Namespace) -> int:
    run = _opened(options)
    return _report((fit_by_row if options.rows else fit_by_target)(run.model, run.result), options.out)


def predict(options: Namespace) -> int:
    if options.seed < 0:
        raise InputError(Asking.BAD_SEED())
    run = _opened(options) if options.source.is_dir() else None
    model = run.model if run else load_model(options.source)
    if run and not options.prior:
        bands = posterior_predictive(model, run.result, options.seed)
    else:
        bands = prior_predictive(model, options.seed)
    status = _report(band_table(model, bands), options.out)
    missed = run.result.verdict.missed_targets if run and not options.prior else ()
    for band in bands:
        if np.isfinite(band.coverage):
            text = Terminal.COVERAGE_OF_MISFIT if band.target.name in missed else Terminal.COVERAGE
            say(text(coverage=band.coverage, name=band.target.name))
        if band.failures:
            say(Terminal.FAILED_REPLICATES(failures=band.failures, name=band.target.name))
    return status


def evaluate(options: Namespace) -> int:
    run = _opened(options)
    rows = [expression_row(run, text) for text in options.expressions]
    return _report(pd.concat(rows, ignore_index=True), options.out)


def compare(options: Namespace) -> int:
    runs = {str(folder): read_run(folder) for folder in (options.source, *options.others)}
    tabulate = comparisons.compare_estimates if options.estimates else comparisons.compare
    return _report(tabulate(runs), options.out)


def _opened(options: Namespace) -> Run:
    require_new(options.out)
    run = read_run(options.source)
    if run.result.verdict.grade is not Grade.GOOD:
        say(Terminal.SOURCE_NOT_GOOD(grade=run.result.verdict.grade.value))
    if missed := run.result.verdict.missed_targets:
        say(Terminal.SOURCE_MISFIT(names=listed(sorted(missed))))
    return run


def _report(table: pd.DataFrame, path: Path | None, in_full: pd.DataFrame | None = None) -> int:
    print_table(table)
    if path is not None:
        require_new(path)
        write_csv(table if in_full is None else in_full, path)
        written(path)
    return 0


def require_new(path: Path | None) -> None:
    if path is not None and path.exists():
        raise InputError(Terminal.FILE_EXISTS(file=str(path)))
