"""What a run's folder keeps so that it can be opened, resumed or repeated. See docs/stored-format.md."""

import json
import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PurePath, PureWindowsPath
from typing import Any
from zipfile import BadZipFile

import numpy as np
from pydantic_core import to_json

from engine import __version__
from engine.messages import InputError
from engine.model.accuracy import TOLERANCES
from engine.model.model import Model
from engine.project.first_release import as_first_read
from engine.project.parsing import parse_entries
from engine.project.project import PROJECT_FILE, Project, read_project
from engine.project.upgrading import upgraded
from engine.runs.messages import Storing
from engine.runs.run import Request, Run
from engine.runs.storage import results_format
from engine.runs.storage.folder import RECORD, SOURCE, WRITTEN, holding, latest
from engine.runs.storage.simulator_store import copy_simulator, packed, unpack
from engine.runs.storage.state import load_value, save_value
from engine.simulator.simulator import Simulator
from engine.tables.readers.reading import table_from_bytes

FORMAT = 1
RESULTS, ARRAYS = "results.json", "results.npz"
STATE = "state.npz"
EARLIER = "earlier.json", "earlier.npz"

Record = dict[str, Any]


@dataclass(frozen=True)
class Checkpoint:
    state: object = None
    seconds: float = 0.0
    """How long the method has run so far."""
    strictness: int = 0
    """Of the model that the state was reached with."""


def begin_record(model: Model, request: Request, folder: Path) -> Record:
    """Copies the project into `folder`. Returns the keys of run.json that never change afterwards."""
    # Neither workers nor a cluster are kept: they belong to a machine, and change no result.
    starts = None if request.starts is None else request.starts.tolist()
    asked = {"method": request.method, "settings": request.settings, "seed": request.seed, "starts": starts}
    files = copy_sources(model.project, model.simulator, folder)
    _note_source(model.project, folder)
    if request.earlier:
        asked["is_update"] = True
        results_format.save_tree(
            results_format.earlier_tree(request.earlier), *(folder / each for each in EARLIER)
        )
    return {
        "format": FORMAT,
        "version": __version__,
        "title": model.project.spec.title,
        "request": results_format.as_json(asked, {}),
        "from_first_release": model.project.is_from_first_release,
        **({"simulator_edition": model.simulator.kept.edition} if model.simulator else {}),
        "files": {file: _digest(folder / file) for file in files},
    }


def write_record(record: Record, folder: Path) -> None:
    text = to_json(record, indent=2, inf_nan_mode="null", fallback=np.generic.item)
    (folder / RECORD).write_bytes(text + b"\n")


def write_results(run: Run, folder: Path) -> None:
    tree = {
        "parameters": run.model.names,
        "outcome": results_format.outcome_tree(run.outcome),
        "result": results_format.result_tree(run.result),
        "simulator": packed(run),
    }
    results_format.save_tree(tree, folder / RESULTS, folder / ARRAYS)


def write_checkpoint(checkpoint: Checkpoint, record: Record, folder: Path) -> None:
    save_value({"of": _identity(record), **vars(checkpoint)}, folder / STATE)


def copy_sources(project: Project, simulator: Simulator | None, folder: Path) -> list[str]:
    """Writes the project, with its tables as they were when read. Returns the files' names."""
    places: dict[str, str] = {}
    for name, entry in project.spec.data.items():
        if entry.file not in places:
            place = f"data/{PureWindowsPath(entry.file).name}"
            while place.casefold() in {taken.casefold() for taken in places.values()}:
                place = f"data/{len(places)}-{PurePath(place).name}"
            places[entry.file] = place
            (folder / "data").mkdir(exist_ok=True)
            (folder / place).write_bytes(project.tables[name].content)
    data = {
        name: entry.model_copy(update={"file": places[entry.file]})
        for name, entry in project.spec.data.items()
    }
    update = {"data": data, "simulator": copy_simulator(simulator, folder)}
    text = project.text_of(project.spec.model_copy(update=update))
    (folder / PROJECT_FILE).write_text(text, encoding="utf-8", newline="")
    return [PROJECT_FILE, *places.values()]


def read_run(folder: Path) -> Run:
    """The run as it was written, on its own copy of the project. Nothing is analysed again."""
    record = read_record(folder)
    if not record["results"]:
        raise InputError(Storing.UNFINISHED(folder=str(folder)))
    model = read_model(folder, record)
    with _reading(folder, RESULTS), _reading(folder, ARRAYS, (BadZipFile, EOFError)):
        tree = results_format.load_tree(latest(folder, RESULTS), latest(folder, ARRAYS))
        outcome = results_format.outcome_from(tree["outcome"])
        result = results_format.result_from(tree["result"])
        if tuple(tree["parameters"]) != model.names or result.estimate.shape != (len(model.names),):
            raise ValueError("these are the results of another project")
        if model.simulator:
            unpack(model, tree["simulator"])
    state = read_checkpoint(folder, record).state
    request = request_in(folder)
    with _reading(folder, RECORD):
        return Run(model, request, state, outcome, result, dict(record["seconds"]), bool(record["partial"]))


def read_record(folder: Path) -> Record:
    with _reading(folder, RECORD):
        record: Record = json.loads(latest(folder, RECORD).read_bytes())
        if record["format"] > FORMAT:
            raise InputError(Storing.NEWER(format=record["format"], version=record["version"], known=FORMAT))
        if not (record.keys() >= {"results", "partial", "request"} and record["files"][PROJECT_FILE]):
            raise ValueError("keys are missing")
    return record


def request_in(folder: Path) -> Request:
    with _reading(folder, RECORD):
        tree = results_format.load_tree(latest(folder, RECORD))["request"]
        starts = None if tree["starts"] is None else np.array(tree["starts"], dtype=float)
        request = Request(str(tree["method"]), dict(tree["settings"]), int(tree["seed"]), None, starts)
    if not tree.get("is_update"):
        return request
    with _reading(folder, EARLIER[0]):
        earlier = results_format.load_tree(*(latest(folder, each) for each in EARLIER))
        return replace(request, earlier=results_format.earlier_from(earlier))


def source_of(folder: Path) -> Path | None:
    """The project file that a run was made from, through any runs between; None if it is not there now."""
    seen = set()
    with suppress(OSError, ValueError):
        while folder not in seen:
            seen.add(folder)
            path = (folder / latest(folder, SOURCE).read_text(encoding="utf-8")).resolve(strict=True)
            if not (path.name == PROJECT_FILE and (path.parent / RECORD).is_file()):
                return path
            folder = path.parent
    return None


def _note_source(project: Project, staging: Path) -> None:
    """Notes the way from a run's folder to its project, which holds when the two are moved together."""
    way = str(project.path.resolve())
    with suppress(ValueError):  # They are on different drives.
        way = os.path.relpath(way, staging.parent.resolve())
    (staging / SOURCE).write_text(Path(way).as_posix(), encoding="utf-8")


def read_model(folder: Path, record: Record, strictness: int | None = None) -> Model:
    """The run's model, as strict as the run ended unless `strictness` is given."""
    if (folder / WRITTEN / PROJECT_FILE).exists() or (folder / WRITTEN / "data").exists():
        with holding(folder):  # This completes the moves that a kill cut short.
            pass
    for file, digest in record["files"].items():
        with _reading(folder, file):
            if not (folder / file).is_file():
                raise FileNotFoundError
            if _digest(folder / file) != digest:
                raise InputError(Storing.CHANGED(file=str(folder / file)))
    with _reading(folder, RECORD):
        strictness = range(len(TOLERANCES))[record.get("strictness", 0) if strictness is None else strictness]
    is_old = bool(record.get("from_first_release", True))
    project = _read_copy(folder / PROJECT_FILE, record)
    project = replace(project, is_stored=True, is_from_first_release=is_old, strictness=strictness)
    model = _as_it_was_fitted(project) if is_old else Model(project)
    if model.simulator:
        with _reading(folder, RECORD):
            model.simulator.stand_for(model.simulator.digest, int(record.get("simulator_edition", 0)))
    return model


def _as_it_was_fitted(project: Project) -> Model:
    """The model of a run of release 0.1: upgraded, unless that would change what it was fitted to."""
    written = parse_entries(project.text)
    old = Model(as_first_read(replace(project, spec=written)))
    if written == project.spec:
        return old
    with suppress(InputError):
        new = Model(as_first_read(project))
        rows = (
            [(each.rows.tolist(), each.observed.tolist()) for each in model.targets] for model in (old, new)
        )
        theta = old.start()[None]
        if operator.eq(*rows) and (
            old.simulator
            or not old.has_likelihood
            or np.allclose(old.log_likelihood(theta), new.log_likelihood(theta))
        ):
            return new
    return old


def _read_copy(path: Path, record: Record) -> Project:
    """The stored project. On Linux and macOS, the first release left backslashes in its tables' names."""
    if not any("\\" in file for file in record["files"]):
        return read_project(path)
    text = path.read_bytes().decode()
    spec = upgraded(parse_entries(text))
    tables = {
        name: table_from_bytes(name, entry, (path.parent / entry.file).read_bytes())
        for name, entry in spec.data.items()
    }
    return Project(path, spec, tables, text)


def read_checkpoint(folder: Path, record: Record) -> Checkpoint:
    """The checkpoint; empty if it is missing, damaged, another run's or another release's."""
    with suppress(InputError), _reading(folder, STATE):
        saved = load_value(latest(folder, STATE))
        if saved["of"] == _identity(record):
            return Checkpoint(saved["state"], float(saved["seconds"]), int(saved.get("strictness", 0)))
    return Checkpoint()


def _identity(record: Record) -> str:
    return json.dumps([__version__, record["request"], record["files"]], sort_keys=True)


def _digest(path: Path) -> str:
    # Git and some editors change line ends, which changes no result.
    content = path.read_bytes()
    return sha256(content.replace(b"\r\n", b"\n") if b"\r" in content else content).hexdigest()


_DAMAGE = (
    *(OSError, EOFError, BadZipFile, ValueError, LookupError, TypeError, AttributeError, ImportError),
    *(RuntimeError, OverflowError, MemoryError),
)


@contextmanager
def _reading(folder: Path, file: str, damage: tuple[type[Exception], ...] = _DAMAGE) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        missing = Path(error.filename).name if error.filename else file
        raise InputError(Storing.NOT_A_RUN(folder=str(folder), file=missing)) from None
    except damage:
        raise InputError(Storing.DAMAGED(file=str(folder / file))) from None
