"""How a target's rows differ from those of an earlier fit, and whether that fit foresaw the new ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.misfit.axes import x_text
from engine.analysis.predictive.checks import predictive_bands
from engine.arrays import Floats, Integers
from engine.model.model import Model, Target

ROW_COLUMNS = ("target", "change", "group", "x", "before", "observed", "lower", "median", "upper", "fell")
COMPARED_SETS, SAME_CENTRE = 4, 1e-3
"""So many sets must give the rows that were kept the same centres as before, to this share."""


class RowChange(StrEnum):
    ADDED = "added"
    REVISED = "revised"
    REMOVED = "removed"


@dataclass(frozen=True)
class Pairing:
    """A target in two models, and the positions of the rows that belong together."""

    old: Target
    new: Target
    kept: Integers
    revised: Integers
    """Each is (2, pairs): in the old target, and in the new."""

    @property
    def added(self) -> Integers:
        return np.setdiff1d(np.arange(len(self.new.observed)), np.r_[self.kept[1], self.revised[1]])

    @property
    def removed(self) -> Integers:
        return np.setdiff1d(np.arange(len(self.old.observed)), np.r_[self.kept[0], self.revised[0]])


def pairings(old: Model, new: Model) -> list[Pairing]:
    """For two models of one project. A row is revised if it differs, yet has its old time and group."""
    found = []
    for pair in zip(old.targets, new.targets, strict=True):
        sides = [_identities(*each) for each in zip((old, new), pair, strict=True)]
        kept = _matched(sides, "content")
        revised = _matched([side.drop(index=rows) for side, rows in zip(sides, kept, strict=True)], "place")
        found.append(Pairing(*pair, kept, revised))
    return found


def means_the_same(old: Model, before: Floats, new: Model, after: Floats, pairs: list[Pairing]) -> bool:
    """Whether the same values give most of the kept rows the centres that they had.

    They do not if the model is laid out by its data, as a spline is whose knots span them.
    """
    centres = zip(old.predict(before[:COMPARED_SETS]), new.predict(after[:COMPARED_SETS]), pairs, strict=True)
    same = [
        np.isclose(first[:, pair.kept[0]], second[:, pair.kept[1]], SAME_CENTRE, equal_nan=True).ravel()
        for first, second, pair in centres
    ]
    return not any(each.size and each.mean() < 0.5 for each in same)


def changed_rows(
    old: Model, new: Model, pairs: list[Pairing], sets: Floats | None, rng: np.random.Generator
) -> pd.DataFrame:
    """`ROW_COLUMNS` for each row that differs. An added row has the band that `sets` of `new` predict."""
    is_wanted = sets is not None and any(pair.added.size for pair in pairs)
    bands = predictive_bands(new, sets, rng) if sets is not None and is_wanted else []
    known = {
        band.target.index: band for band in bands if len(band.replicates) and not is_lifetime(band.target)
    }
    tables = []
    for pair in pairs:
        added, revised, removed = pair.added, pair.revised, pair.removed
        own: dict[str, object] = {"observed": pair.new.observed[added]}
        if band := known.get(pair.new.index):
            side = np.where(pair.new.observed > band.upper, "above", "below")
            own |= {name: getattr(band, name)[added] for name in ("lower", "median", "upper")}
            own["fell"] = np.where(band.outside, side, "within")[added]
        both = {"before": pair.old.observed[revised[0]], "observed": pair.new.observed[revised[1]]}
        tables += [
            _rows(new, pair.new, added, RowChange.ADDED, own),
            _rows(new, pair.new, revised[1], RowChange.REVISED, both),
            _rows(old, pair.old, removed, RowChange.REMOVED, {"before": pair.old.observed[removed]}),
        ]
    filled = [table for table in tables if len(table)] or [pd.DataFrame()]
    table = pd.concat(filled, ignore_index=True).reindex(columns=list(ROW_COLUMNS))
    return table.assign(fell=table["fell"].astype(object).where(table["fell"].notna(), ""))


def _rows(
    model: Model, target: Target, rows: Integers, change: RowChange, values: Mapping[str, object]
) -> pd.DataFrame:
    x = [x_text(model, target, each) for each in target.x[rows].tolist()]
    labels = {"target": target.name, "change": change.value, "group": _groups(target)[rows], "x": x}
    return pd.DataFrame({**labels, **values})


def _groups(target: Target) -> Floats:
    return np.asarray(np.array(target.group_labels or ("",), dtype=object)[target.groups])


def _identities(model: Model, target: Target) -> pd.DataFrame:
    """For each row, a hash of all that the model reads from it, and one of its time and group."""
    project, cells = model.project, {"": target.observed}
    if (name := project.spec.targets[target.index].data) is not None:
        table = project.tables[name]
        for header in project.named_columns(name):
            if table.kind(header) == "text":
                codes, labels = table.labels(header)
                cells[header] = np.array([*labels, ""], dtype=object)[codes][target.rows]
            else:
                cells[header] = table.parts[header].values[target.rows]
    day = model.origin.toordinal() if model.origin and target.x_is_date else 0
    parts = {"content": cells, "place": {"group": _groups(target), "x": target.x + day}}
    return pd.DataFrame(
        {name: pd.util.hash_pandas_object(pd.DataFrame(each), index=False) for name, each in parts.items()}
    )


def _matched(sides: list[pd.DataFrame], key: str) -> Integers:
    """(2, pairs): the rows that agree in `key`. Those that are alike are paired in order."""
    first, second = (side[[key]].assign(turn=side.groupby(key).cumcount(), row=side.index) for side in sides)
    return first.merge(second, on=[key, "turn"])[["row_x", "row_y"]].to_numpy(dtype=np.int64).T
