"""What a run's folder keeps of a simulator: its files, and enough of its runs to need it no more."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from engine.model.model import Model
from engine.project.schema import SimulatorEntry
from engine.runs.run import Run
from engine.runs.storage.folder import LOCK, SOURCE, WRITING
from engine.simulator.secrets import is_secret
from engine.simulator.simulator import Simulator
from engine.simulator.spec import is_current, spec_of

FOLDER = "simulator"
MOST_COPIED_BYTES = 50 * 2**20


def copy_simulator(simulator: Simulator | None, folder: Path) -> SimulatorEntry | None:
    """Copies its files, and returns its entry for `folder`, which points back if they cannot be copied."""
    if simulator is None:
        return None
    spec = simulator.spec
    source = Path(spec.folder)
    size = sum((source / name).stat().st_size for name in spec.own_files) if is_current(spec) else None
    if not spec.is_self_contained or size is None or size > MOST_COPIED_BYTES:
        return simulator.entry.model_copy(update={"folder": spec.folder})
    (folder / FOLDER).mkdir()
    for name in spec.own_files:
        copy_file(source, name, folder / FOLDER)
    # The copy lacks the secrets, and must count any file that only a run of the original revealed.
    listed = [name for name in simulator.entry.files if (folder / FOLDER / name.replace("\\", "/")).exists()]
    entry = simulator.entry.model_copy(update={"folder": FOLDER, "files": listed})
    found = spec_of(entry, folder, spec.columns).files
    unfound = [name for name in spec.own_files if name in spec.files and name not in found]
    return entry.model_copy(update={"files": listed + unfound})


def copy_file(source: Path, name: str | Path, folder: Path) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source / name, folder / name)


def shareable(run: Path) -> Iterator[Path]:
    """All in a run's folder but its lock, its source, half-written files, and the first release's secrets."""
    for path in sorted(run.rglob("*")):
        top, *rest = path.relative_to(run).parts
        is_copied_secret = top == FOLDER and rest and is_secret(run / top, "/".join(rest))
        if top not in (LOCK, WRITING, SOURCE) and not is_copied_secret:
            yield path


def packed(run: Run) -> dict[str, Any] | None:
    """The simulator's outputs at the sets that the run keeps; None if it has no simulator."""
    if (simulator := run.model.simulator) is None:
        return None
    keys = dict.fromkeys(run.model.simulator_keys(run.outcome.kept_sets()))
    simulator.cache.lacking(keys)
    records = {key: simulator.cache.records[key] for key in keys if key in simulator.cache.records}
    return {
        "digest": simulator.digest,
        "keys": list(records),
        "rows": np.array([len(record) for record in records.values()], dtype=np.int64),
        "numbers": np.vstack([np.empty((0, 1 + len(simulator.spec.outputs))), *records.values()]),
    }


def unpack(model: Model, saved: dict[str, Any]) -> None:
    """Gives the model its evaluations."""
    assert model.simulator
    records = np.split(saved["numbers"], np.cumsum(saved["rows"]))[:-1]
    model.simulator.stand_for(saved["digest"], model.simulator.kept.edition)
    model.simulator.cache.records.update(zip(saved["keys"], records, strict=True))
