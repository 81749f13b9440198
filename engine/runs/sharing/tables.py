"""A run's tables for other programs: CSV files, or one workbook."""

from collections.abc import Mapping
from io import BytesIO
from math import isfinite
from pathlib import Path

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.diagnostics.weights import normalise
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.predictive.checks import band_table, posterior_predictive
from engine.analysis.summaries.target_fit import fit_by_row
from engine.analysis.verdict.findings import Fit
from engine.messages import Catalogue, InputError
from engine.runs.followups.decide import decision_tables
from engine.runs.followups.over_time import OverTime
from engine.runs.run import Run
from engine.runs.storage.atomic_files import new_folder, replacing, write_csv
from engine.runs.updates import update_tables

SHEET_ROWS, SHEET_COLUMNS = 1_048_575, 16_384


class Exporting(Catalogue):
    TOO_LARGE = (
        "The table “{name}” has {rows:,} rows and {columns:,} columns, which is more than a worksheet holds. "
        "Export CSV files instead."
    )


def all_tables(
    run: Run | None, appraisal: Appraisal | None = None, over_time: OverTime | None = None
) -> dict[str, pd.DataFrame]:
    """Every table, by the name of its file or worksheet. The verdict is one, so it travels with the rest."""
    findings = dict.fromkeys(
        (finding.fit.value if finding.fit is Fit.MISFIT else finding.grade.value, str(finding.message))
        for verdict in (each.verdict for each in (run.result if run else None, appraisal) if each)
        for finding in verdict.findings
    )
    tables = {"verdict": pd.DataFrame(list(findings), columns=["grade", "finding"])}
    tables |= _of_run(run, over_time) if run else {}
    return tables | (decision_tables(appraisal) if appraisal else {})


def _of_run(run: Run, over_time: OverTime | None) -> dict[str, pd.DataFrame]:
    model, result = run.model, run.result
    tables = {"summary": result.summary}
    if result.posterior is not None:
        tables["posterior"] = result.posterior
    if isinstance(run.outcome, WeightedDraws):
        tables["weighted-draws"] = weighted_draws(run.model.names, run.outcome)
    if model.targets and np.isfinite(result.estimate).all():
        tables["fit"] = fit_by_row(model, result)
        if result.covariance is not None and (bands := posterior_predictive(model, result, run.request.seed)):
            tables["predictions"] = band_table(model, bands)
    tables |= over_time.tables() if over_time else {}
    return tables | update_tables(run)


def weighted_draws(names: tuple[str, ...], outcome: WeightedDraws) -> pd.DataFrame:
    """Every draw before resampling. `.log_weight` is the name that R's posterior package looks for."""
    table = pd.DataFrame(outcome.sets, columns=list(names))
    table.insert(0, ".draw", np.arange(len(table)) + 1)
    table[".weight"] = normalise(outcome.log_weights)
    table[".log_weight"] = np.where(np.isnan(outcome.log_weights), -np.inf, outcome.log_weights)
    if outcome.log_likelihood is not None:
        table[".log_likelihood"] = outcome.log_likelihood
    return table


def write_tables(
    tables: Mapping[str, pd.DataFrame], folder: Path, decimal_comma: bool, for_excel: bool = False
) -> None:
    """Writes a CSV file for each into a new or empty folder."""
    with new_folder(folder) as staging:
        for name, table in tables.items():
            write_csv(table, staging / f"{name}.csv", decimal_comma, for_excel)


def write_workbook(tables: Mapping[str, pd.DataFrame], path: Path) -> None:
    """Writes a worksheet for each. Text is stored as text, so none of it can be a formula or a link."""
    from xlsxwriter import Workbook

    for name, table in tables.items():
        if len(table) > SHEET_ROWS or table.shape[1] > SHEET_COLUMNS:
            raise InputError(Exporting.TOO_LARGE(name=name, rows=len(table), columns=table.shape[1]))
    content = BytesIO()
    with Workbook(content, {"constant_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        for name, table in tables.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for column, (title, cells) in enumerate(table.items()):
                longest = max(len(text) for text in (title, *cells.head(50)) if isinstance(text, str))
                sheet.set_column(column, column, min(max(12, longest + 2), 100))
                sheet.write_string(0, column, title, bold)
            for row, cells in enumerate(table.to_numpy(dtype=object).tolist(), 1):
                for column, cell in enumerate(cells):
                    if isinstance(cell, str):
                        sheet.write_string(row, column, cell)
                    elif cell is not None and isfinite(cell):
                        sheet.write_number(row, column, cell)
    with replacing(path) as partial:
        partial.write_bytes(content.getvalue())
