"""Which files make up a simulator: those that its command names, and in turn those that they name.

Kept runs and consent both hang on these, so the search errs on the side of too many.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from functools import lru_cache
from hashlib import file_digest, sha256
from pathlib import Path

from engine.messages import InputError
from engine.simulator.messages import SetUp
from engine.simulator.places import evaluations_folder

MOST_FILES = 5000
MOST_SEARCHED_BYTES = 2**21
READ_AT_START = (".Rprofile", ".Renviron")
CODE = frozenset(
    {
        ".r",
        ".py",
        ".jl",
        ".m",
        ".c",
        ".cpp",
        ".f",
        ".f90",
        ".stan",
        ".sh",
        ".bat",
        ".so",
        ".dll",
        ".exe",
        ".jar",
    }
)
_TABLES = frozenset({".csv", ".tsv", ".xls", ".xlsx", ".ods", ".rds", ".rdata", ".npy", ".npz", ".log"})
_QUOTED = re.compile(r"""(?<=["'])[^"'\x00-\x1f]{1,200}(?=["'])""")
_FILE_NAME = re.compile(r"[\w./-]{1,200}\.[A-Za-z]\w{0,7}\b")
_IMPORT = re.compile(r"^\s*(?:from|import)\s.*", re.MULTILINE)


def files_of(
    folder: Path, words: Sequence[str], more: Sequence[str], ignore: Sequence[str]
) -> dict[str, str]:
    """The digest of each file, by its path from `folder`. An empty file counts as none."""
    waiting = [*_named(folder, folder, [*words, *_candidates(" ".join(words)), *READ_AT_START])]
    if "-m" in words:
        waiting += _modules(folder, folder, words)
    for name in more:
        waiting += _within(folder / name)
    named = set(waiting)  # A project cannot exempt the very script that the user agrees to.
    found: dict[str, str] = {}
    written = products(folder)
    while waiting:
        path = Path(os.path.normpath(waiting.pop()))
        name = _name_of(path, folder)
        is_ignored = any(_covers(pattern, name) for pattern in ignore) and not (
            is_code(name) and path in named
        )
        if name in found or name in written or is_ignored:
            continue
        if len(found) == MOST_FILES:
            raise InputError(SetUp.TOO_MANY_FILES(most=MOST_FILES))
        try:
            if size := path.stat().st_size:
                found[name] = digest_of(path)
                waiting += _mentioned_in(path, folder) if size < MOST_SEARCHED_BYTES else ()
        except OSError as error:
            raise InputError(SetUp.UNREADABLE_FILE(name=name, reason=str(error.strerror))) from None
    return dict(sorted(found.items()))


def digest_of(path: Path) -> str:
    status = path.stat()
    # A small file can be saved twice within one tick of the file system's clock.
    read = _digest if status.st_size > MOST_SEARCHED_BYTES else _digest.__wrapped__
    return read(path, status.st_mtime_ns, status.st_size)


@lru_cache(MOST_FILES)
def _digest(path: Path, *_: int) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def is_code(name: str) -> bool:
    return Path(name).suffix.lower() in CODE or name in READ_AT_START


def products(folder: Path) -> set[str]:
    """The files that a simulator has been seen to make in this folder, such as its log."""
    with suppress(OSError, ValueError):
        return set(json.loads(_products_file(folder).read_bytes()))
    return set()


def note_products(folder: Path, names: Iterable[str]) -> None:
    if made := {name for name in names if not is_code(name)}:
        with suppress(OSError):
            evaluations_folder().mkdir(parents=True, exist_ok=True)
            _products_file(folder).write_text(json.dumps(sorted(products(folder) | made)))


def _products_file(folder: Path) -> Path:
    return evaluations_folder() / f"{sha256(os.fsencode(folder)).hexdigest()}.json"


def _covers(pattern: str, name: str) -> bool:
    return fnmatch(name, pattern) or fnmatch(name, f"{pattern.rstrip('/')}/*")


def _name_of(path: Path, folder: Path) -> str:
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def _candidates(text: str) -> set[str]:
    return {*_QUOTED.findall(text), *_FILE_NAME.findall(text)}


def _mentioned_in(path: Path, folder: Path) -> list[Path]:
    if path.suffix.lower() in _TABLES or not (is_code(path.name) or path.is_relative_to(folder)):
        return []
    text = path.read_bytes().decode(errors="replace")
    found = [*_named(folder, path.parent, _candidates(text))]
    if path.suffix == ".py":
        found += _modules(folder, path.parent, re.findall(r"\w+", " ".join(_IMPORT.findall(text))))
    return found


def _modules(folder: Path, beside: Path, words: Iterable[str]) -> Iterator[Path]:
    names = {word.partition(".")[0] for word in words}
    return _named(folder, beside, [*names, *(f"{name}.py" for name in names)])


def _named(folder: Path, beside: Path, names: Iterable[str]) -> Iterator[Path]:
    """Files anywhere, and all the files of a folder inside the simulator's."""
    for name in names:
        # Asking whether a network path exists would make a connection.
        for base in () if name.startswith(("\\\\", "//", "/proc/", "/sys/")) else {folder, beside}:
            # Unlike Path's, these tests take any text.
            path = os.path.normpath(os.path.join(base, name))  # noqa: PTH118
            if os.path.isfile(path) or (os.path.isdir(path) and folder in Path(path).parents):  # noqa: PTH112, PTH113
                yield from _within(Path(path))


def _within(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for parent, folders, files in os.walk(path):
        is_foreign = {"run.json", "pyvenv.cfg"} & {*files}
        folders[:] = [] if is_foreign else [name for name in folders if not name.startswith((".", "__py"))]
        paths = (Path(parent, name) for name in files if not (is_foreign or name.startswith(".")))
        yield from filter(Path.is_file, paths)
