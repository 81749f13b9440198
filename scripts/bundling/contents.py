"""What PyInstaller is asked to collect."""

import subprocess
import sys
from importlib.metadata import Distribution, distribution, packages_distributions
from uuid import uuid4

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from engine.compiler import loop_cache
from scripts.bundling import ROOT

# A user's Python function runs inside the bundle, and may import what Calibrant itself does not.
FOR_SIMULATORS = [
    *(f"scipy.{name}" for name in ("integrate", "interpolate", "linalg", "optimize", "sparse", "special")),
    *(f"scipy.{name}" for name in ("cluster", "constants", "fft", "io", "ndimage", "signal", "spatial")),
    *("scipy.stats", "csv", "heapq", "random", "statistics"),
]
UNUSED = [
    *("tkinter", "readline", "curses", "dbm", "ssl", "_ssl", "_uuid", "pydoc_data", "lib2to3"),
    *("PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick", "pyqtgraph.opengl", "pyqtgraph.examples"),
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),
]


def required() -> list[Distribution]:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [distribution(Requirement(line).name) for line in lines if line and not line.startswith("#")]


def excluded() -> list[str]:
    """With all that requirements.txt does not name, so that the bundle is the same on any machine."""
    wanted = {canonicalize_name(package.name) for package in required()} | {"calibrant", "pyinstaller"}
    owners = packages_distributions()
    return UNUSED + [
        module
        for module, names in owners.items()
        if module.isidentifier() and wanted.isdisjoint(map(canonicalize_name, names))
    ]


def modules(*packages: str) -> list[str]:
    """All of them, since some are imported by name."""
    files = (path for package in packages for path in (ROOT / package).rglob("[!_]*.py"))
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]


def data_files(*folders: str) -> list[tuple[str, str]]:
    """Not the runs that the window may have left beside an example."""
    paths = (path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*"))
    return [
        (str(ROOT / path), str(path.parent))
        for path in paths
        if (ROOT / path).is_file()
        and path.suffix not in (".py", ".ts")
        and not any(part == "__pycache__" or part.endswith(".runs") for part in path.parts)
    ]


def compiled_loops() -> list[tuple[str, str]]:
    subprocess.run([sys.executable, "-m", "engine.runs.rehearsal"], cwd=ROOT, check=True)
    place = loop_cache.SHIPPED.relative_to(ROOT) / f"{loop_cache.digest()}-{uuid4().hex[:8]}"
    return [(str(file), str(place)) for file in loop_cache.folder().glob("*.nb[ic]")]
