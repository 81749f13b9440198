"""Where compiled loops are kept. Nothing heavy is imported, so that asking whether they are ready is quick.

numba notices an edit only to the file that holds a function, and names its cache after the install path. Here
the folder is named after all that the machine code depends on, and after nothing else.
"""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from engine.disk import write_whole

ENGINE = Path(__file__).parents[1]
SOURCES = (
    *(f"compiler/{name}.py" for name in ("jit", "cancellation", "loops", "machine", "particles")),
    "methods/modes/bfgs.py",
    "methods/modes/laplace.py",
    "methods/optimise/bfgs_update.py",
    *(f"methods/mcmc/{name}.py" for name in ("chain", "iteration", "metric", "metropolis", "nuts")),
    *(f"methods/mcmc/{name}.py" for name in ("leapfrog", "multinomial_trajectory", "step_halving", "u_turn")),
    *(f"methods/mcmc/{name}.py" for name in ("discontinuities", "funnel_moves", "mode_jumps", "moves")),
    "methods/mcmc/step_size_adaptation.py",
    "methods/walks/change_of_coordinates.py",
    *(f"model/dynamics/{name}.py" for name in ("driver", "protocol", "segments")),
    *(f"model/filtering/{name}.py" for name in ("loop", "protocol")),
    "model/accuracy.py",
)
"""Each file that holds a loop, or a constant that one reads. A test finds any that is missing."""

SHIPPED = ENGINE / "compiler" / "shipped"
"""In a bundle, this holds a copy of the folder that it was built with."""
KEPT_VERSIONS = 8
_COMPLETE = "complete"


@cache
def shipped() -> Path | None:
    """A bundle's folder of loops, named by digest and build so that two builds' files are never mixed."""
    return next(SHIPPED.glob("*-*"), None)


def digest() -> str:
    if loops := shipped():
        return loops.name.partition("-")[0]
    contents = ((ENGINE / source).read_bytes() for source in SOURCES)
    return hashlib.sha256(b"\0".join([_compilers().encode(), *contents])).hexdigest()[:16]


@cache
def digest_on_importing(_module: str) -> str:
    """The digest when a module was imported, as the sources may be updated while the window is open."""
    return digest()


@cache
def _compilers() -> str:
    return repr([sys.version, *map(version, ("numba", "llvmlite", "numpy"))])


@cache
def folder() -> Path:
    """The cache's folder: the first that can be written to, or a temporary one. Never one in a bundle."""
    loops = shipped()
    name = loops.name if loops else digest()
    homes = (
        os.environ.get("NUMBA_CACHE_DIR"),
        None if loops else str(ENGINE / "compiler" / "__pycache__"),
        platformdirs.user_cache_dir("calibrant", False),
    )
    for home in filter(None, homes):
        with suppress(OSError):
            return _seeded(Path(home).absolute() / "compiled-loops" / name)
    temporary = tempfile.mkdtemp(prefix="calibrant-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    return _seeded(Path(temporary) / name)


def _seeded(place: Path) -> Path:
    place.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=place).close()
    for file in (SHIPPED / place.name).glob("*.nb[ic]"):
        if not (place / file.name).exists():
            write_whole(place / file.name, file.read_bytes())
    return place


def is_complete() -> bool:
    return bool(shipped()) or (folder() / _COMPLETE).exists()


def mark_complete() -> None:
    """Records that all loops are compiled, and clears away those of all but the latest versions."""
    (folder() / _COMPLETE).touch()
    latest_first = sorted(folder().parent.iterdir(), key=lambda path: -path.stat().st_mtime)
    for old in latest_first[KEPT_VERSIONS:]:
        shutil.rmtree(old, ignore_errors=True)
