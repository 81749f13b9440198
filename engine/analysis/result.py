"""The analysed result of a run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from engine.analysis.verdict.findings import Finding, Verdict
from engine.arrays import Floats

SUMMARY_COLUMNS = ("name", "estimate", "sd", "lower", "median", "upper", "ess", "rhat")


@dataclass(frozen=True, kw_only=True)
class Result:
    verdict: Verdict
    summary: pd.DataFrame
    """`SUMMARY_COLUMNS`, with the parameters first and then the derived quantities."""
    estimate: Floats
    """The optimum or the posterior mean."""
    covariance: Floats | None
    """Of the parameters; None where there is none to be had."""
    root: Floats | None = None
    """At an optimum, a square root of the covariance, which keeps digits that the matrix loses.

    A parameter that is taken as fixed has a row of zeros, and one that is in doubt a row of NaN.
    """
    posterior: pd.DataFrame | None = None
    """`.chain, .iteration, .draw`, parameters and derived quantities, in rows of equal weight."""
    log_likelihood: float | None = None
    """At the optimum, or the highest among the draws."""
    log_evidence: float | None = None
    ess: float | None = None
    figures: tuple[tuple[str, float], ...] = ()
    """Further numbers for run.json and the window, by name: `aic`, `pareto_k`, `acceptance` and so on."""

    @classmethod
    def empty(cls, names: Sequence[str], derived: Sequence[str], *findings: Finding) -> "Result":
        """The result of a run that ended with no estimate."""
        summary, estimate = summary_table([*names, *derived]), np.full(len(names), np.nan)
        return cls(verdict=Verdict(findings), summary=summary, estimate=estimate, covariance=None)

    def with_findings(self, *findings: Finding) -> "Result":
        return replace(self, verdict=Verdict((*self.verdict.findings, *findings)))


def summary_table(names: Sequence[str], **columns: Floats) -> pd.DataFrame:
    """A table of `SUMMARY_COLUMNS`, with NaN in those that are not given."""
    return pd.DataFrame({"name": list(names), **columns}).reindex(columns=list(SUMMARY_COLUMNS))
