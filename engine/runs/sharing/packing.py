"""Packing a project, with its tables, its simulator's files and its runs, into one file."""

import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from engine.messages import InputError, Message
from engine.model.model import Model
from engine.project.project import PROJECT_FILE, Project
from engine.runs.messages import Simulating
from engine.runs.sharing.pack_format import RUNS, Packs, check_contents, path_outside
from engine.runs.storage.atomic_files import replacing
from engine.runs.storage.folder import is_held, latest
from engine.runs.storage.run_files import write_run
from engine.runs.storage.simulator_store import FOLDER, MOST_COPIED_BYTES, shareable
from engine.runs.storage.store import copy_sources, read_record, read_run


def pack(project: Project, runs: Iterable[Path], file: Path) -> Message | None:
    """Packs the project as it stands in memory, mistakes and all, with the runs in the folders `runs`.

    Returns what there is to say about files that were left out.
    """
    simulator = Model(project).simulator if project.spec.simulator else None
    with TemporaryDirectory() as scratch:
        copy_sources(project, simulator, Path(scratch))
        if simulator and not Path(scratch, FOLDER).is_dir():
            limit = MOST_COPIED_BYTES // 2**20
            raise InputError(Packs.SIMULATOR_LEFT_BEHIND(folder=simulator.spec.folder, limit=limit))
        members = list(_files_in(Path(scratch), ""))
        for run in dict.fromkeys(run.resolve() for run in runs):
            members += _files_of_run(_portable(run, Path(scratch, RUNS)))
        check_contents([(name, path.stat().st_size) for name, path in members])
        with replacing(file) as partial, ZipFile(partial, "w", strict_timestamps=False) as archive:
            for name, path in members:
                # Arrays of draws barely shrink.
                archive.write(path, name, ZIP_STORED if path.suffix == ".npz" else ZIP_DEFLATED, 1)
    secrets = simulator.spec.secrets if simulator else {}
    return Simulating.SECRETS(names=", ".join(secrets)) if secrets else None


def _portable(run: Path, scratch: Path) -> Path:
    """The run, or a new copy of one that the first release stored in a way that cannot travel."""
    record = read_record(run)
    has_backslashes = any("\\" in file for file in record["files"])
    is_tied = has_backslashes or path_outside(latest(run, PROJECT_FILE).read_bytes())
    if not (is_tied and record["results"]) or is_held(run):
        return run
    opened = read_run(run)
    if opened.model.simulator and not opened.model.simulator.is_unchanged():
        return run
    write_run(opened, scratch / run.name)
    for file in run.glob("*.txt"):  # Its name in the window.
        shutil.copy(file, scratch / run.name)
    return scratch / run.name


def _files_of_run(run: Path) -> Iterator[tuple[str, Path]]:
    if is_held(run):
        raise InputError(Packs.RUN_UNDER_WAY(folder=str(run)))
    if path_outside(latest(run, PROJECT_FILE).read_bytes()):
        raise InputError(Packs.RUN_NOT_WHOLE(folder=str(run)))
    return _files_in(run, f"{RUNS}/{run.name}/")


def _files_in(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    """Each file's name in the pack, and its path."""
    for path in shareable(folder):
        if path.is_symlink() or not (path.is_file() or path.is_dir()):
            raise InputError(Packs.NOT_A_FILE(name=str(path.relative_to(folder))))
        if path.is_file():
            yield prefix + path.relative_to(folder).as_posix(), path
