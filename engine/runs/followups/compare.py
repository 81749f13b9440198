"""Comparing runs, of one model or of several, that were fitted to the same observations."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import compress

import numpy as np
import pandas as pd

from engine.analysis.diagnostics.pareto import PARETO_LIMIT, left_out_densities
from engine.analysis.kaplan_meier import lifetimes_of
from engine.analysis.sets import affordable, fitted_sets, in_chunks
from engine.arrays import Floats
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.messages import After
from engine.runs.run import Run

LOO_DRAWS = 4000
FEWEST_LOO_DRAWS = 100


def compare(runs: Mapping[str, Run]) -> pd.DataFrame:
    """A row for each run, with the criteria that its method gives: AIC and BIC, or LOO and the evidence.

    Each `_difference` is from the best run. `unreliable_rows` counts those with a Pareto k above 0.7.
    """
    observations = {label: _observations(run.model) for label, run in runs.items()}
    first = next(iter(runs))
    for label, rows in observations.items():
        if not np.array_equal(_in_order(rows), _in_order(observations[first])):
            raise InputError(After.OTHER_OBSERVATIONS(first=first, second=label))

    loos = {label: loo for label, run in runs.items() if (loo := leave_one_out(run)) is not None}
    best = max(loos, key=lambda label: loos[label][0].sum(), default=first)
    table = pd.DataFrame(_criteria(label, run, loos.get(label)) for label, run in runs.items())
    table.insert(6, "aic_difference", table["aic"] - table["aic"].min())
    table["log_evidence_difference"] = table["log_evidence"] - table["log_evidence"].max()
    table["elpd_difference"] = table["elpd_loo"] - table["elpd_loo"].max()
    table["elpd_difference_se"] = [
        _error_of_sum(loos[label][0] - loos[best][0])
        if label in loos and np.array_equal(observations[label], observations[best])
        else np.nan
        for label in runs
    ]
    return table


def compare_estimates(runs: Mapping[str, Run]) -> pd.DataFrame:
    """The runs' summaries, one under another by name, whatever the runs were fitted to."""
    table = pd.concat(
        [run.result.summary.assign(run=label) for label, run in runs.items()], ignore_index=True
    )
    table = table.iloc[np.argsort(pd.factorize(table["name"])[0], kind="stable")]
    return table[["name", "run", "estimate", "sd", "lower", "upper"]].reset_index(drop=True)


def leave_one_out(run: Run) -> tuple[Floats, Floats] | None:
    """Each fitted row's expected log predictive density and Pareto k (Vehtari, Gelman and Gabry 2017).

    None without draws or a likelihood, or where rows cannot be left out singly, as in a multinomial.
    """
    model = run.model
    fitted = [target for target in model.targets if not target.validation]
    separable = fitted and all(target.distribution not in ("multinomial", "within") for target in fitted)
    if run.result.posterior is None or not (model.has_likelihood and separable):
        return None
    sets = fitted_sets(run.result, affordable(model, LOO_DRAWS))
    if len(sets) < FEWEST_LOO_DRAWS:
        return None
    efficiency = min(1.0, (run.result.ess or len(sets)) / len(sets))
    terms = compress(in_chunks(model, model.pointwise, sets), [not each.validation for each in model.targets])
    elpd, k = np.hstack([left_out_densities(each.T, efficiency) for each in terms])
    # Without any k, the draws are too few or too alike for a tail to be fitted.
    return None if np.isnan(k).all() else (elpd, k)


def _criteria(label: str, run: Run, loo: tuple[Floats, Floats] | None) -> dict[str, object]:
    result, figures = run.result, dict(run.result.figures)
    return {
        "run": label,
        "method": run.outcome.method,
        "verdict": result.verdict.grade.value,
        "fit": result.verdict.fit.value,
        "parameters": len(run.model.names),
        "log_likelihood": np.nan if result.log_likelihood is None else result.log_likelihood,
        "aic": figures.get("aic", np.nan),
        "bic": figures.get("bic", np.nan),
        "aic_error": 2 * figures.get("log_likelihood_error", np.nan) if "aic" in figures else np.nan,
        "log_evidence": np.nan if result.log_evidence is None else result.log_evidence,
        "log_evidence_error": figures.get("log_evidence_error", np.nan),
        "elpd_loo": loo[0].sum() if loo else np.nan,
        "elpd_se": _error_of_sum(loo[0]) if loo else np.nan,
        "unreliable_rows": (~(loo[1] <= PARETO_LIMIT)).sum() if loo else np.nan,
    }


def _error_of_sum(terms: Floats) -> float:
    return float(np.sqrt(terms.size * terms.var()))


def _observations(model: Model) -> Floats:
    """(rows, 3): what was fitted. A `log_likelihood` target's file and rows stand for its observations."""
    parts = [np.empty((0, 3))]
    for target in model.targets:
        if target.validation:
            continue
        lives, table = lifetimes_of(target), model.project.spec.targets[target.index].data
        if target.distribution:
            parts.append(np.column_stack([lives.entry, lives.left, lives.right]))
        else:
            digest = sha256(model.project.tables[table].content if table else b"").digest()
            places = np.resize(target.rows, lives.left.size)
            parts.append(np.column_stack(np.broadcast_arrays(-1.0, int.from_bytes(digest[:6]), places)))
    return np.vstack(parts)


def _in_order(rows: Floats) -> Floats:
    return np.asarray(rows[np.lexsort(rows.T)])
