"""The folder of runs beside a project file, which follows that file when it is renamed or copied.

The folder is named after the project. It also notes a digest of the project's text, by which a file that
was renamed or copied in another program is recognised.
"""

from collections.abc import Collection
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath

from engine.disk import move
from engine.messages import InputError
from engine.project.folders import RUNS, TABLES, owner_of, runs_folder
from engine.project.project import PROJECT_FILE, Project, read_project
from engine.runs.storage.atomic_files import new_folder
from engine.runs.storage.folder import RECORD, is_held, latest, writing
from engine.runs.storage.simulator_store import copy_file, shareable

OWNER = ".calibrant-project"


def runs_in(home: Path | None) -> list[Path]:
    """The folders of its runs, the oldest first."""
    return sorted(path for path in home.glob("*") if latest(path, RECORD).exists()) if home else []


def note_owner(project: Project) -> None:
    """Notes the project's digest in its folder of runs, if any. Call it with the project as it is on disk."""
    with suppress(OSError):
        (runs_folder(project.path) / OWNER).write_text(_digest(project.text))


def find_home(project: Project) -> Path:
    """Where its runs are: in its own folder or, while it has none, in that of its former name."""
    own = runs_folder(project.path)
    if own.exists():
        return own
    others = sorted(own.parent.glob(f"*{RUNS}"), key=lambda home: owner_of(home) is not None)
    return next((home for home in others if _was_home_of(project, home)), own)


def strays(project: Path) -> list[Path]:
    """Folders of runs beside it whose project files are gone."""
    homes = sorted(project.parent.glob(f"*{RUNS}"))
    return [home for home in homes if owner_of(home) is None and runs_in(home)]


def take_over(home: Path, project: Project) -> None:
    """Makes the runs in `home` this project's. They are copied if they are another project's too."""
    own = runs_folder(project.path)
    if home == own:
        return
    if owner_of(home) is None and not own.exists() and not _has_other_heir(home, project):
        with writing(own):
            move(home, own)
    else:
        copy_runs(home, own)
    note_owner(project)


def copy_runs(source: Path, home: Path) -> None:
    """Copies each run whole or not at all. One that is being written, or is there already, is left."""
    for run in runs_in(source):
        if not (is_held(run) or latest(home / run.name, RECORD).exists()):
            with new_folder(home / run.name) as staging:
                for file in filter(Path.is_file, shareable(run)):
                    copy_file(run, file.relative_to(run), staging)


def set_aside(home: Path, own: Collection[str]) -> Path | None:
    """Clears a folder of another project's runs, for one that takes its name. Returns where they went."""
    foreign = [run for run in runs_in(home) if run.name not in own]
    if not foreign:
        return None
    with writing(home):
        # They go to the project that had them under its former name, if it is still here.
        owners = (runs_folder(file) for file in _homeless(home) if _noted(home) == _digest_of_file(file))
        spare = (path for number in count(1) if not (path := Path(f"{home}-replaced-{number}")).exists())
        place = next(owners, None) or next(spare)
        place.mkdir()
        for run in foreign:
            move(run, place / run.name)
    return place


def _homeless(home: Path) -> list[Path]:
    """The project files beside a folder of runs that have none of their own."""
    return [file for file in home.parent.glob("*.toml") if not runs_folder(file).exists()]


def _has_other_heir(home: Path, project: Project) -> bool:
    """Whether another project file would take these runs too, as a copy's renamed original does."""
    for file in _homeless(home):
        with suppress(InputError):
            if file != project.path and _was_home_of(read_project(file), home):
                return True
    return False


def _was_home_of(project: Project, home: Path) -> bool:
    mine = _digest(project.text)
    if _noted(home) == mine:
        return True
    if owner := owner_of(home):
        # The first release kept the runs of `study.v2` with those of `study.toml`.
        return _digest_of_file(owner) == mine or home == project.path.with_suffix(RUNS)
    folders = {PurePosixPath(entry.file).parent.name for entry in project.spec.data.values()}
    if home.stem + TABLES in folders or home == project.path.with_suffix(RUNS):
        return True
    for run in reversed(runs_in(home)):
        with suppress(InputError):
            if read_project(run / PROJECT_FILE).fingerprint == project.fingerprint:
                return True
    return False


def _noted(home: Path) -> str:
    with suppress(OSError, ValueError):
        return (home / OWNER).read_text()
    return ""


def _digest_of_file(project: Path) -> str | None:
    with suppress(OSError):
        return _digest(project.read_text("utf-8-sig", "replace"))
    return None


def _digest(text: str) -> str:
    """A digest that ignores white space, since line ends differ between systems."""
    return sha256(" ".join(text.split()).encode()).hexdigest()
