"""What a run's folder keeps so that it can be opened, extended or repeated: project, data and state."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePath
from zipfile import BadZipFile

from engine.analysis.analyse import analyse
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.messages import Storing
from engine.runs.run import Run
from engine.runs.runner import load_model
from engine.runs.simulator_store import copy_simulator, packed, unpacked
from engine.runs.state import load_value, save_value

FORMAT = 1
RECORD = "run.json"
STATE = "state.npz"
PROJECT = "project.toml"


def store(run: Run, folder: Path) -> None:
    saved = {
        "request": replace(run.request, cluster=None),
        "state": run.state,
        "outcome": run.outcome,
        "seconds": run.seconds,
        "partial": run.partial,
        "digests": {file: _digest(folder / file) for file in copy_project(run.model, folder)},
        "simulator": packed(run),
    }
    save_value(saved, folder / STATE)


def copy_project(model: Model, folder: Path) -> list[str]:
    """Writes the project, with its tables as they were when read. Returns the files' names."""
    project = model.project
    places: dict[str, str] = {}
    for name, entry in project.spec.data.items():
        if entry.file not in places:
            place = f"data/{PurePath(entry.file).name}"
            while place.casefold() in {taken.casefold() for taken in places.values()}:
                place = f"data/{len(places)}-{PurePath(place).name}"
            places[entry.file] = place
            (folder / "data").mkdir(exist_ok=True)
            (folder / place).write_bytes(project.tables[name].content)
    data = {
        name: entry.model_copy(update={"file": places[entry.file]})
        for name, entry in project.spec.data.items()
    }
    update = {"data": data, "simulator": copy_simulator(model.simulator, folder)}
    text = project.text_of(project.spec.model_copy(update=update))
    (folder / PROJECT).write_text(text, encoding="utf-8", newline="")
    return [PROJECT, *places.values()]


def read_run(folder: Path) -> Run:
    """The run that `write_run` wrote, on its own copy of the project."""
    with _reading(folder, RECORD):
        record = json.loads((folder / RECORD).read_bytes())
        if record["format"] > FORMAT:
            raise InputError(Storing.NEWER(format=record["format"], version=record["version"], known=FORMAT))
    with _reading(folder, STATE):
        saved = load_value(folder / STATE)
        digests = saved.pop("digests")
    for file, digest in digests.items():
        with _reading(folder, file):
            if _digest(folder / file) != digest:
                raise InputError(Storing.CHANGED(file=str(folder / file)))
    model = load_model(folder / PROJECT)
    with _reading(folder, STATE):
        saved["request"] = replace(saved["request"], cluster=None)
        simulated = saved.pop("simulator", None)
        result = unpacked(model, simulated) if model.simulator else None
    return Run(model=model, result=result or analyse(model, saved["outcome"]), **saved)


def _digest(path: Path) -> str:
    # Git and some editors change line ends, which changes no result.
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


@contextmanager
def _reading(folder: Path, file: str) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(Storing.NOT_A_RUN(folder=str(folder), file=file)) from None
    except (OSError, EOFError, BadZipFile, ValueError, LookupError, TypeError, AttributeError, ImportError):
        raise InputError(Storing.DAMAGED(file=str(folder / file))) from None
