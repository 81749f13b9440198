"""Format 1 of a run's outcome and results, as docs/stored-format.md describes it.

Every key that is read is spelled here, and no name of a class or module reaches a file. A later release may
add keys, but must go on reading files that lack them: tests/fixtures/format-1 holds it to that.
"""

import json
from collections.abc import Mapping, Sequence
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from engine.analysis.outcomes import Chains, Iterate, Optimum, Outcome, WeightedDraws
from engine.analysis.result import Result
from engine.analysis.verdict.findings import Action, Finding, Fit, Grade, NextStep, Verdict
from engine.messages import Message
from engine.runs.run import EarlierRun
from engine.runs.storage.state import load_arrays

Tree = dict[str, Any]

KINDS: dict[str, tuple[type[Outcome], tuple[str, ...]]] = {
    "optimum": (Optimum, ("information", "converged", "observed", "cornered", "profiled", "is_polished")),
    "weighted_draws": (
        WeightedDraws,
        ("sets", "log_weights", "log_likelihood", "log_evidence", "resample", "seed", "modes"),
    ),
    "chains": (
        Chains,
        (
            "draws",
            "log_density",
            "acceptance",
            "divergent",
            "warmup",
            "thin",
            "slowest",
            "modes",
            "log_evidence",
        ),
    ),
}
"""The keys of each kind of outcome that are stored as they are."""
COMMON = ("method", "evaluations", "failures", "settings", "tolerance", "is_by_simulation", "figures")
PATHS = ("path", "others")
STEPS = ("more_draws", "lighter_tail")
RESULT = ("estimate", "covariance", "root", "log_likelihood", "log_evidence", "ess")


def save_tree(tree: Tree, text: Path, archive: Path) -> None:
    arrays: dict[str, Any] = {}
    text.write_text(json.dumps(as_json(tree, arrays), indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    with archive.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def as_json(value: Any, arrays: dict[str, Any], key: str = "") -> Any:
    """The value as JSON can hold it. An array is put in `arrays`, under the keys that lead to it."""
    if isinstance(value, np.ndarray):
        arrays[key] = value
        return {"$array": key}
    if isinstance(value, Finding | NextStep | Message):
        # A message keeps its template, so that it reads the same after its sentence has been reworded.
        value = vars(value)
    if isinstance(value, Mapping):
        return {name: as_json(item, arrays, f"{key}.{name}".lstrip(".")) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item, arrays, f"{key}.{place}") for place, item in enumerate(value)]
    value = value.item() if isinstance(value, np.generic) else value
    return {"$number": repr(value)} if isinstance(value, float) and not isfinite(value) else value


def load_tree(text: Path, archive: Path | None = None) -> Tree:
    arrays = load_arrays(archive) if archive else {}

    def restore(node: Tree) -> Any:
        if "$array" in node:
            return arrays[node["$array"]]
        return float(node["$number"]) if "$number" in node else node

    tree: Tree = json.loads(text.read_bytes(), object_hook=restore)
    return tree


def outcome_tree(outcome: Outcome) -> Tree:
    kind = next(name for name, (record, _) in KINDS.items() if isinstance(outcome, record))
    keys = (*COMMON, *KINDS[kind][1], *(STEPS if kind == "weighted_draws" else ()), "findings", "history")
    tree = {"kind": kind} | {key: getattr(outcome, key) for key in keys}
    if kind == "optimum":
        tree["posterior"] = outcome.with_prior
        tree |= {key: _points_tree(getattr(outcome, key)) for key in PATHS}
    return tree


def outcome_from(tree: Tree) -> Outcome:
    record, keys = KINDS[tree["kind"]]
    values = {key: tree[key] for key in COMMON + keys if key in tree}
    values.setdefault("is_by_simulation", tree["method"] in ("abc", "abc-smc"))  # The first release's.
    values |= {key: _points_from(tree[key]) for key in PATHS if key in tree}
    values |= {key: step for key in STEPS if (step := _step_from(tree.get(key)))}
    with_prior = record is not Optimum or tree["posterior"]
    findings = tuple(map(_finding_from, tree["findings"]))
    # The first release kept no history, and only these findings tell what was done to the draws.
    told = [finding.message for finding in findings if finding.message.code in ("thinned", "reweighted")]
    history = map(_message_from, tree["history"]) if "history" in tree else reversed(told)
    return record(findings=findings, history=tuple(history), with_prior=with_prior, **values)


def result_tree(result: Result) -> Tree:
    return {key: getattr(result, key) for key in RESULT} | {
        "figures": dict(result.figures),
        "findings": result.verdict.findings,
        "summary": _table_tree(result.summary),
        "posterior": None if result.posterior is None else _table_tree(result.posterior),
    }


def result_from(tree: Tree) -> Result:
    return Result(
        verdict=Verdict(tuple(map(_finding_from, tree["findings"]))),
        summary=_table_from(tree["summary"]),
        posterior=_table_from(tree["posterior"]) if tree["posterior"] else None,
        figures=tuple(tree["figures"].items()),
        **{key: tree[key] for key in RESULT if key in tree or key != "root"},
    )


def earlier_tree(earlier: EarlierRun) -> Tree:
    rows = None if earlier.rows is None else _table_tree(earlier.rows)
    return vars(earlier) | {"summary": _table_tree(earlier.summary), "rows": rows}


def earlier_from(tree: Tree) -> EarlierRun:
    rows = _table_from(tree["rows"]) if tree["rows"] else None
    summary, origins = _table_from(tree["summary"]), tuple(tree.get("origins", ()))
    return EarlierRun(tree["sets"], summary, tuple(tree["tables"]), rows, tree["is_edited"], origins)


def _table_tree(table: pd.DataFrame) -> list[Tree]:
    return [
        {"name": name, "values": column.to_numpy() if column.dtype.kind in "biuf" else column.tolist()}
        for name, column in table.items()
    ]


def _table_from(columns: list[Tree]) -> pd.DataFrame:
    return pd.DataFrame({column["name"]: column["values"] for column in columns})


def _points_tree(points: Sequence[Iterate]) -> Tree:
    tree = {key: np.array([getattr(at, key) for at in points]) for key in ("theta", "value", "safeguarded")}
    for key in ("gradient", "curvature"):
        rows = [row for row, at in enumerate(points) if getattr(at, key) is not None]
        tree[key] = np.array([getattr(points[row], key) for row in rows])
        tree[f"{key}_rows"] = np.array(rows, dtype=np.int64)
    return tree


def _points_from(tree: Tree) -> tuple[Iterate, ...]:
    gradients, curvatures = (
        dict(zip(tree[f"{key}_rows"].tolist(), tree[key], strict=True)) for key in ("gradient", "curvature")
    )
    return tuple(
        Iterate(
            theta=theta,
            value=float(tree["value"][row]),
            gradient=gradients.get(row),
            curvature=curvatures.get(row),
            safeguarded=bool(tree["safeguarded"][row]),
        )
        for row, theta in enumerate(tree["theta"])
    )


def _step_from(tree: Tree | None) -> NextStep | None:
    """The next step; None for one of a kind that this release does not know."""
    if not tree or tree["action"] not in list(Action):
        return None
    return NextStep(_message_from(tree["label"]), Action(tree["action"]), tree["method"], tree["settings"])


def _finding_from(tree: Tree) -> Finding:
    return Finding(
        _message_from(tree["message"]),
        Grade(tree["grade"]),
        tuple(tree["parameters"]),
        _step_from(tree["next_step"]),
        Fit(tree.get("fit", "unchecked")),
        tuple(tree.get("targets", ())),
    )


def _message_from(tree: Tree) -> Message:
    arguments = {
        name: _message_from(value) if isinstance(value, dict) else value
        for name, value in tree["arguments"].items()
    }
    message = Message(tree["code"], tree["template"], arguments)
    message.render()  # A damaged template fails here, and not later in the window.
    return message
