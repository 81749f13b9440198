"""The one-folder bundle: `pyinstaller build.spec` makes dist/calibrant/calibrant."""

import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH)

# A list of what to keep, so that no GPL-only plugin, such as the virtual keyboard, can come in with a new Qt.
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\.|iconengines/|imageformats/(lib)?q(svg|ico)\."
    r"|platformthemes/libqxdgdesktopportal|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# A user's Python function runs inside the bundle, and may import what Calibrant itself does not.
FOR_SIMULATORS = [
    *(f"scipy.{name}" for name in ("integrate", "interpolate", "linalg", "optimize", "sparse", "special", "stats")),
    *(f"scipy.{name}" for name in ("cluster", "constants", "fft", "io", "ndimage", "signal", "spatial")),
    *("csv", "heapq", "random", "statistics"),
]
UNUSED = [
    *("tkinter", "matplotlib", "IPython", "readline", "curses", "setuptools", "pkg_resources", "pip"),
    *("pytest", "_pytest", "hypothesis", "mypy", "mpmath", "jax", "xarray", "dask", "distributed"),
    *("PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick", "pyqtgraph.opengl", "pyqtgraph.examples"),
]


def modules(package):
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return [".".join(file.parts) for file in files if file.name != "__init__"]


def data_files(*packages):
    paths = (path for package in packages for path in (ROOT / package).rglob("*") if path.is_file())
    wanted = (path for path in paths if path.suffix not in (".py", ".pyc", ".nbi", ".nbc"))
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in wanted]


def is_wanted(destination):
    _, plugins, plugin = Path(destination).as_posix().partition("/plugins/")
    return not (plugins and destination.startswith("PySide6")) or QT_PLUGINS.match(plugin)


def without_orphans(binaries):
    """Drop the libraries that only the dropped plugins needed."""
    kept = [entry for entry in binaries if is_wanted(entry[0])]
    sources = {Path(destination).name: source for destination, source, _ in kept}
    roots = (entry for entry in kept if entry[2] == "EXTENSION" or not is_dependency(entry[0]))
    waiting, reached = [Path(entry[0]).name for entry in roots], set()
    while waiting:
        if (name := waiting.pop()) in sources and name not in reached:
            reached.add(name)
            waiting += [Path(needed).name for needed, _ in get_imports(sources[name])]
    return [entry for entry in kept if Path(entry[0]).name in reached]


def is_dependency(destination):
    """Whether a library is there only because another names it: Qt's own, and the system's."""
    path = Path(destination)
    from_system = sys.platform == "linux" and len(path.parts) == 1 and "python" not in path.name
    return from_system or path.name.removeprefix("lib").startswith("Qt")


# CasADi opens its solvers by name. The engine uses none, and so none of them is collected.
analysis = Analysis(
    ["main.py"],
    datas=data_files("engine", "resources", "data") + copy_metadata("arviz-stats"),
    hiddenimports=modules("engine") + FOR_SIMULATORS,
    excludes=UNUSED,
    # numba names its cache after the source file. Without one, each working directory would compile anew.
    module_collection_mode={"engine": "py"},
)
binaries = without_orphans(analysis.binaries)
names = {Path(entry[0]).name for entry in binaries}
datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK" or Path(entry[1]).name in names]

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="calibrant", upx=False)
COLLECT(program, binaries, datas, name="calibrant", upx=False)
