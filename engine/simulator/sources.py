"""Which files make up a simulator: those that its command names, and in turn those that they name.

Kept runs and consent both hang on these, so the search errs on the side of too many.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from functools import lru_cache
from hashlib import file_digest, sha256
from pathlib import Path

from engine.disk import consent_folder, evaluations_folder, recall, relative_name, remember
from engine.messages import InputError
from engine.simulator.messages import SetUp

MOST_FILES = 5000
MOST_SEARCHED_BYTES = 2**21
"""A larger file is taken for data, and is not searched for the names of others."""
READ_AT_START = (".Rprofile", ".Renviron")
_SCRIPTS = frozenset({".r", ".py", ".jl", ".m", ".sh", ".bat"})
CODE = _SCRIPTS | {".c", ".cpp", ".f", ".f90", ".stan", ".so", ".dll", ".exe", ".jar"}
_TABLES = frozenset({".csv", ".tsv", ".xls", ".xlsx", ".ods", ".rds", ".rdata", ".npy", ".npz", ".log"})
_QUOTED = re.compile(r"""(?<=["'])[^"'\x00-\x1f]{1,200}(?=["'])""")
_FILE_NAME = re.compile(r"[\w./-]{1,200}\.[A-Za-z]\w{0,7}\b")
_IMPORT = re.compile(r"^\s*(?:from|import)\s.*", re.MULTILINE)
_STRING = re.compile(r"""(["'])([^"'\x00-\x1f]{1,200})\1""")
_MOST_JOINED = 8
_MOVES_SEARCH = re.compile(r"\bsys\.path\b|\baddsitedir\b|\bfrom sys import\b.*\bpath\b")
_CLIMBS = re.compile(r"\.parent\.parent|\.parents\[|dirname\([\w.]*dirname\(|\bpardir\b")
_COMPUTED_LOAD = re.compile(
    r"""
    (?<![\w$])(source|include|run_path)\((?!\s*(file\s*=\s*)?(["'])[^"'{$]*\3\s*[,)])
    | ,\s*(FUN\s*=\s*)?source\s*[,)]
    | \b(import_module|__import__|spec_from_file_location|run_module)\( | (?<![\w.])exec\(
    """,
    re.VERBOSE,
)
"""Code that is loaded by a computed name: any file of its language nearby may be it."""
_INSTALLED = frozenset({"site-packages", "dist-packages"})
_NEVER_ASKED = ("\\\\", "//", "/proc/", "/sys/")
"""Asking whether a network path exists would make a connection."""


def files_of(
    folder: Path, words: Sequence[str], more: Sequence[str], ignore: Sequence[str]
) -> dict[str, str]:
    """The digest of each file, by its path from `folder`. An empty file counts as none.

    Those in `more` count even if the simulator once wrote them. Only a part of a folder there can be ignored.
    """
    search = _Search(folder)
    waiting = [*_named(folder, folder, [*words, *_candidates(" ".join(words)), *READ_AT_START])]
    if "-m" in words:
        search.modules.update(word.partition(".")[0] for word in words)
    # A project cannot exempt the very script that the user agrees to.
    certain = {path for path in waiting if is_code(path.name)}
    for given in more:
        inner = [pattern for pattern in ignore if not _covers(pattern, given.rstrip("/"))]
        paths = (Path(os.path.normpath(path)) for path in _within(folder / given))
        certain.update(path for path in paths if not is_ignored(relative_name(path, folder), inner))
    waiting += certain
    found: dict[str, str] = {}
    written: set[str] = recall(_products_file(folder), set)
    while waiting or (waiting := search.imported() or search.guesses(found)):
        path = Path(os.path.normpath(waiting.pop()))
        name = relative_name(path, folder)
        if name in found or (path not in certain and (name in written or is_ignored(name, ignore))):
            continue
        if len(found) == MOST_FILES:
            raise InputError(SetUp.TOO_MANY_FILES(most=MOST_FILES))
        try:
            if size := path.stat().st_size:
                found[name] = digest_of(path)
                waiting += search.mentioned_in(path) if size < MOST_SEARCHED_BYTES else ()
        except OSError as error:
            raise InputError(SetUp.UNREADABLE_FILE(name=name, reason=str(error.strerror))) from None
    return dict(sorted(found.items()))


def is_ignored(name: str, patterns: Iterable[str]) -> bool:
    """Whether a pattern covers the file. A script is never ignored, since consent is given to it."""
    return not _is_script(name) and any(_covers(pattern, name) for pattern in patterns)


class _Search:
    """A search for files. It gathers modules and their folders from all, as one may import for another."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.modules: set[str] = set()
        self._places = {folder, *(folder / each for each in _listed_in("PYTHONPATH"))}
        self._guesses: set[Path] = set()
        self._guessed: set[Path] = set()
        self._tried: set[tuple[Path, str]] = set()

    def mentioned_in(self, path: Path) -> list[Path]:
        folder, suffix = self.folder, path.suffix.lower()
        if suffix in _TABLES or not (is_code(path.name) or path.is_relative_to(folder)):
            return []
        text = path.read_bytes().decode(errors="replace")
        found = [*_named(folder, path.parent, _candidates(text))]
        if suffix == ".py":
            self.modules.update(re.findall(r"\w+", " ".join(_IMPORT.findall(text))))
            self._places.add(path.parent)
            if _MOVES_SEARCH.search(text):
                self._places |= _folders_in(text, folder, path)
        if path in self._guessed:  # It may be no part of the simulator, and then its data must not travel.
            return [file for file in found if is_code(file.name)]
        if _is_script(path.name):
            for line in {text[load.start() :].partition("\n")[0] for load in _COMPUTED_LOAD.finditer(text)}:
                found += self._loaded_by(line, path, text)
        return found

    def _loaded_by(self, line: str, script: Path, text: str) -> list[Path]:
        """The script that the line names. If it names none, each that it might mean becomes a guess."""
        suffix = script.suffix.lower() or ".r"
        places = {self.folder, script.parent} | _folders_in(text, self.folder, script)
        near = [file for place in places for file in _files_in(place) if file.suffix.lower() == suffix]
        words = {word.replace("\\", "/").rpartition("/")[2] for _, word in _STRING.findall(line)}
        if named := [file for file in near if words & {file.name, file.stem}]:
            return named
        self._guesses.update(near)
        return []

    def guesses(self, found: Iterable[str]) -> list[Path]:
        """The scripts that a computed name may mean. Ask last, once every named script has been searched."""
        new = self._guesses - self._guessed - {self.folder / name for name in found}
        self._guessed |= new
        return list(new)

    def imported(self) -> list[Path]:
        """The modules that have not been looked for yet. Of a package elsewhere, only the code counts."""
        untried = {(place, name) for place in self._places for name in self.modules} - self._tried
        self._tried |= untried
        found: list[Path] = []
        for place, name in untried:
            if place.is_relative_to(self.folder):
                found += _named(self.folder, place, [name, f"{name}.py"])
            elif name.isidentifier() and not _INSTALLED & {*place.parts}:
                files = (*_within(place / f"{name}.py"), *_within(place / name))
                found += (file for file in files if is_code(file.name))
        return found


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.is_file()]
    return []


def _folders_in(text: str, folder: Path, script: Path) -> set[Path]:
    """The folders that a script may mean by its quoted words: alone, joined, or as names of variables."""
    names: set[str] = set()
    for line in text.splitlines():
        words = [word.replace("\\", "/") for _, word in _STRING.findall(line)][:_MOST_JOINED]
        names.update("/".join(words[i:j]) for j in range(len(words) + 1) for i in range(j))
        names.update(each for word in words if word.isidentifier() for each in _listed_in(word))
    # As in `Path(__file__).parent.parent / "lib"`.
    above = [*script.parents][1:3] if "__file__" in text else []
    bases = {folder, script.parent, *above, *([Path.home()] if "home()" in text else [])}
    paths = {
        os.path.normpath(os.path.join(base, os.path.expanduser(name)))  # noqa: PTH111, PTH118
        for name in names
        if name.strip("/") and not name.startswith(_NEVER_ASKED)
        for base in bases
    }
    climbs = _CLIMBS.search(text) is not None
    return {Path(path) for path in paths if os.path.isdir(path)} | set(above if climbs else ())  # noqa: PTH112


def _listed_in(variable: str) -> list[str]:
    listed = os.environ.get(variable, "").split(os.pathsep) if variable != "PATH" else []
    return [each for each in listed if each and not each.startswith(_NEVER_ASKED)]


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


def _is_script(name: str) -> bool:
    return Path(name).suffix.lower() in _SCRIPTS or name == ".Rprofile"


def note_products(folder: Path, names: Iterable[str]) -> None:
    """Records files that a simulator has been seen to make in this folder, such as its log."""
    if made := {name for name in names if not is_code(name)}:
        remember(_products_file(folder), sorted(made.union(recall(_products_file(folder), list))))


def _products_file(folder: Path) -> Path:
    return evaluations_folder() / f"{sha256(os.fsencode(folder)).hexdigest()}.json"


def reached(folder: Path, function: str) -> dict[str, str]:
    """The first digest of each file that the function was seen to read, by its path from `folder`."""
    return recall(_reached_file(folder, function), dict)


def note_reached(folder: Path, function: str, paths: Iterable[str], began: float) -> None:
    """Records the files that a Python function was seen to read, but for those that it wrote after `began`.

    Each is noted as it then was. One that differs later counts among the simulator's files, so learning of a
    file changes neither the kept runs nor the consent, and changing it changes both.
    """
    known = reached(folder, function)
    noted = dict(known)
    for path in map(Path, sorted(paths)[:MOST_FILES]):
        with suppress(OSError):
            if relative_name(path, folder) not in noted and path.is_file() and path.stat().st_mtime < began:
                noted[relative_name(path, folder)] = digest_of(path)
    if noted != known:
        remember(_reached_file(folder, function), noted)


def _reached_file(folder: Path, function: str) -> Path:
    return consent_folder() / f"{sha256(ascii((str(folder), function)).encode()).hexdigest()}.json"


def _covers(pattern: str, name: str) -> bool:
    return fnmatch(name, pattern) or fnmatch(name, f"{pattern.rstrip('/')}/*")


def _candidates(text: str) -> set[str]:
    return {*_QUOTED.findall(text), *_FILE_NAME.findall(text)}


def _named(folder: Path, beside: Path, names: Iterable[str]) -> Iterator[Path]:
    """The files that these names mean: a file anywhere, or all those in a folder inside the simulator's."""
    for name in names:
        for base in () if name.startswith(_NEVER_ASKED) else {folder, beside}:
            # Unlike Path's, these tests take any text.
            path = os.path.normpath(os.path.join(base, os.path.expanduser(name)))  # noqa: PTH111, PTH118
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
