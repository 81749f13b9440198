"""What is left out of all that PyInstaller finds."""

import re
import subprocess
import sys
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports

from scripts.bundling import Entry

# A list of what to keep, so that no GPL-only plugin, such as the virtual keyboard, can come in with a new Qt.
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\.|iconengines/|imageformats/(lib)?q(svg|ico)\."
    r"|platformthemes/libqxdgdesktopportal|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|z|zstd|expat|X11|X11-xcb|dbus-1|fontconfig|freetype|glib-2\.0|gthread-2\.0)\.so"
)
"""Every Linux desktop has these, and its graphics drivers and fonts fail with older copies."""


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without unwanted plugins, the libraries that only those needed, and the links to such libraries."""
    kept = _without_orphans([entry for entry in binaries if _is_wanted(PurePath(entry[0]))])
    dropped = {PurePath(place).name for place, _, _ in set(binaries) - set(kept)}
    dropped -= {PurePath(place).name for place, _, _ in kept}
    dropped |= {f"{name}.framework" for name in dropped}
    return kept, [
        entry
        for entry in datas
        if dropped.isdisjoint(PurePath(entry[0]).parts) and _is_wanted(PurePath(entry[0]))
    ]


def _is_wanted(place: PurePath) -> bool:
    if place.parts[0] != "PySide6":
        return not FROM_THE_DESKTOP.match(place.name)
    if place.suffix == ".qm":
        return place.name.startswith("qtbase_")
    _, is_plugin, plugin = place.as_posix().partition("/plugins/")
    return bool(QT_PLUGINS.match(plugin)) if is_plugin else place.name != "opengl32sw.dll"


def _without_orphans(binaries: list[Entry]) -> list[Entry]:
    sources = {_key(place): source for place, source, _ in binaries}
    waiting = [_key(place) for place, _, kind in binaries if kind == "EXTENSION" or not _is_dependency(place)]
    reached = set()
    while waiting:
        if (name := waiting.pop()) in sources and name not in reached:
            reached.add(name)
            waiting += [_key(needed) for needed in _needs(sources[name])]
    return [entry for entry in binaries if _key(entry[0]) in reached]


def _needs(library: str) -> list[str]:
    """Only what it names itself. On Linux PyInstaller asks ldd, which also gives what those need."""
    if sys.platform == "linux":
        headers = subprocess.check_output(["objdump", "-p", library], text=True)
        return re.findall(r"NEEDED\s+(\S+)", headers)
    return [name for name, _ in get_imports(library)]


def _key(path: str) -> str:
    return PurePath(path).name.lower()


def _is_dependency(place: str) -> bool:
    """Whether a library is there only because another names it: Qt's own, and the system's."""
    path = PurePath(place)
    from_system = len(path.parts) == 1 and "python" not in path.name.lower() and sys.platform == "linux"
    return from_system or path.name.removeprefix("lib").startswith("Qt")


def without_links(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """For Linux, since a memory stick keeps no links. Each library moves to where its link would be."""
    moves = {target: place for place, target, kind in datas if kind == "SYMLINK"}
    return (
        [(moves.get(place, place), source, kind) for place, source, kind in binaries],
        [entry for entry in datas if entry[2] != "SYMLINK"],
    )


def stripped(entry: Entry, work: Path) -> Entry:
    """For Linux. Only Python and LLVM carry many symbols, and strip breaks some of the other libraries."""
    place, source, kind = entry
    if not re.match(r"libpython|python3|llvmlite", place):
        return entry
    copy = work / PurePath(place).name
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return place, str(copy), kind
