"""The commands for times to an event: comparing families, and rebuilding times from a published curve."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from engine.analysis.kaplan_meier import kaplan_meier, lifetimes_by_group, lifetimes_of
from engine.analysis.survival.description import at_risk_table, smoothed_hazard, usual_landmarks
from engine.analysis.survival.digitised import Digitised, count_in
from engine.analysis.survival.digitised import rebuild as rebuild_times
from engine.cli.display import paragraph, print_table, written
from engine.cli.inspecting import require_new
from engine.cli.messages import Terminal
from engine.model.time_units import Timing, unit_words
from engine.runs.followups import survival_families as families
from engine.runs.runner import load_model
from engine.runs.storage.atomic_files import new_folder, write_csv
from engine.runs.storage.folder import check_free
from engine.tables.readers.reading import read_table
from engine.tables.schema import DataEntry
from engine.tables.table import Table

NOT_GOOD = 3


def survival(options: Namespace) -> int:
    if options.out:
        check_free(options.out)
    model = load_model(options.source)
    target, unit = families.survival_target(model, options.target), model.time_unit
    horizon = (
        max([lifetimes_of(target).end, *options.landmark]) if options.horizon is None else options.horizon
    )
    names = [*(options.family or families.STANDARD), *families.SPLINE_FAMILIES * options.splines]
    landmarks = options.landmark or usual_landmarks(horizon, unit)
    asked = families.Comparing(horizon, names, options.together, landmarks=landmarks)
    fits = families.fit_families(model, target, asked)
    table, shares = families.family_table(fits), families.landmark_table(target, fits, landmarks)
    print_table(table if table["knots"].any() else table.drop(columns="knots"))
    if options.landmark:
        print_table(shares)
    notes = [Terminal.HORIZON(horizon=horizon), *([Timing.COUNTED_IN(unit=unit_words(unit))] if unit else [])]
    notes += [*families.family_notes(target, options.together), *families.left_out(fits, asked)]
    paragraph(" ".join(map(str, notes)))
    for doubt in families.doubts(fits):
        paragraph(str(doubt))
    if options.out:
        smoothed = {group: smoothed_hazard(lives) for group, lives in lifetimes_by_group(target).items()}
        tables = {
            "families": table,
            "estimates": families.estimate_table(fits),
            "curves": _stacked(fits, "group", "family", "times", "survival", "hazard"),
            "kaplan-meier": _stacked(kaplan_meier(target), "group", "times", "survival", "lower", "upper"),
            "landmarks": shares,
            "at-risk": at_risk_table(target, unit),
            "smoothed-hazard": pd.concat(
                pd.DataFrame({"group": group, "time": times, "hazard": hazard})
                for group, (times, hazard) in smoothed.items()
            ),
        }
        with new_folder(options.out) as staging:
            for name, each in tables.items():
                write_csv(each, staging / f"{name}.csv")
        written(options.out)
    return 0


def rebuild(options: Namespace) -> int:
    require_new(options.out)
    tables = _table(options.source), options.at_risk and _table(options.at_risk)
    counts = _by_arm(options.patients), _by_arm(options.events)
    found = rebuild_times(Digitised(*tables, options.time, options.survival, options.arm, *counts))
    for note in (*found.notes, *found.doubts):
        paragraph(str(note))
    write_csv(found.table, options.out)
    written(options.out)
    return NOT_GOOD if found.doubts else 0


def _table(path: Path) -> Table:
    return read_table(path.stem, DataEntry(file=path.name), path.parent)


def _by_arm(texts: list[str]) -> dict[str, int]:
    counts = {}
    for text in texts:
        arm, _, count = text.rpartition("=")
        counts[arm.strip()] = count_in(count)
    return counts


def _stacked(curves: Iterable[object], *fields: str) -> pd.DataFrame:
    """One table of these fields of each curve, with a row for each time."""
    frames = [pd.DataFrame({field: getattr(curve, field) for field in fields}) for curve in curves]
    return pd.concat(frames).rename(columns={"times": "time"})
