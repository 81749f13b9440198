"""Gathers the licence of everything in the bundle, and refuses any part that is GPL-only or unknown."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePath

from scripts.bundling import HERE, ROOT, Entry
from scripts.bundling.contents import required

TEXTS = HERE / "licences"
LGPL = ("LGPL-3.0", "GPL-3.0")
"""The first is written as additions to the second."""
LIBRARIES = {
    r"Qt6?(Core|DBus|Gui|OpenGL|OpenGLWidgets|Svg|Test|WaylandClient|Widgets|XcbQpa)": ("Qt", *LGPL),
    r"q(xcb|wayland|offscreen|windows|cocoa|svg|svgicon|ico|xdgdesktopportal)": ("Qt", *LGPL),
    r"(compose|ibus)platforminputcontextplugin|adwaita|bradient|xdg-shell": ("Qt", *LGPL),
    r"pyside6|shiboken6|casadi": LGPL,
    r"icu(data|i18n|uc)": ("ICU",),
    r"xcb-[a-z-]+": ("XCB",),
    r"xkbcommon(-x11)?": ("xkbcommon",),
    r"ffi(-\d)?": ("libffi",),
    r"bz2": ("bzip2",),
    r"lzma": ("XZ",),
    r"sqlite3": ("SQLite",),
    r"crypto(-\d.*)?": ("OpenSSL", "Apache-2.0"),
    r"c\+\+(abi)?|unwind": ("Apache-2.0",),  # LLVM's, on macOS. Its exception only asks for less.
    r"z(lib)?|zlib1": ("zlib",),
    r"expat": ("Expat",),
    r"quadmath(-.*)?": ("LGPL-2.1",),
    # GCC's runtime exception lets any program include these.
    r"(gfortran|gcc_s|gcc_s_seh|stdc\+\+)(-.*)?": ("GCC-exception-3.1", "GPL-3.0"),
    # The notices of Python and of the packages cover these.
    r"python\d*|llvmlite|scipy_openblas.*|sf_error_state|winpthread-1": (),
    r"(vcruntime|msvcp|concrt|vcomp)140.*|ucrtbase|api-ms-win-.*": ("Microsoft",),
}
"""Each shared library that may be shipped, by its name without "lib" and suffixes, and its texts."""
GPL_MODULES = re.compile(r"(readline|_gdbm|_dbm)\b")
IN_CASADI = re.compile(r"/licenses/(casadi/|blasfeo|FMI-|ghc-|libz|tinyxml2)|^(?!casadi/)")
"""The rest of its wheel's notices are for solvers, which are left out."""
PREFACE = """Calibrant's bundle holds the following software of others. Its code is unchanged.

Qt, PySide6, shiboken6, CasADi and libquadmath are used under the GNU Lesser General Public License. They are
separate shared libraries, which you may replace with your own builds. Their sources are at
https://code.qt.io, https://github.com/casadi/casadi and https://gcc.gnu.org. Parts of this software are
copyright the FreeType Project (https://freetype.org) and the Independent JPEG Group.

The notices for Qt and the system's libraries are those that Debian keeps for their whole source trees, and so
also name tools and tests that are not here. The example data are credited in data/README.md.
"""


class Refused(SystemExit):
    def __init__(self, part: str, reason: str) -> None:
        super().__init__(f"{part} may not go into the bundle: {reason}. See scripts/bundling/notices.py.")


def notices(entries: Iterable[Entry]) -> str:
    packages = [*required(), distribution("pyinstaller"), distribution("pyinstaller-hooks-contrib")]
    owners = {str(file.locate()): package for package in packages for file in package.files or ()}
    used, texts = {distribution("pyinstaller").name}, set()
    for place, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-"):
            continue
        owner = owners.get(source)
        if owner:
            used.add(owner.name)
        if kind == "BINARY" or (kind == "EXTENSION" and PurePath(place).parts[0] == "PySide6"):
            texts.update(texts_for_library(place))
        elif not owner:
            _check_is_ours_or_pythons(place, Path(source))
    sections = {f"Python {sys.version.split()[0]}": _pythons()}
    sections |= {f"{one.name} {one.version}": package_notice(one) for one in packages if one.name in used}
    sections |= {name: (TEXTS / f"{name}.txt").read_text(encoding="utf-8") for name in sorted(texts)}
    rule = "=" * 80
    bodies = (f"\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections.items())
    return "\n".join([PREFACE, *(f"    {title}" for title in sections), *bodies])


def texts_for_library(place: str) -> tuple[str, ...]:
    name = PurePath(place).name.partition(".")[0].removeprefix("lib")
    for pattern, texts in LIBRARIES.items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            return texts
    raise Refused(place, "it is not among the libraries whose licences are known to allow that")


def _check_is_ours_or_pythons(place: str, source: Path) -> None:
    if GPL_MODULES.match(source.name):
        raise Refused(place, "it links to a GPL-only library")
    homes = (ROOT, Path(sys.base_prefix), Path(sys.base_prefix).resolve())
    if "site-packages" in source.parts or not any(map(source.is_relative_to, homes)):
        raise Refused(place, f"{source} belongs to no package of requirements.txt")


def package_notice(package: Distribution) -> str:
    terms = _terms(package)
    # Where there is a choice, one licence other than the GPL will do.
    choices = re.split(r" OR |; ", terms)
    if all(re.search(r"\bA?GPL|GNU (Affero )?General", one) and "exception" not in one for one in choices):
        raise Refused(package.name, f"it is GPL-only ({terms})")
    files = [
        file
        for file in package.files or ()
        if re.search(r"licen[cs]e|copying|notice", file.name, re.IGNORECASE)
        and file.suffix not in (".py", ".pyc")
        and IN_CASADI.search(file.as_posix())
    ]
    if not files and "LGPL" not in terms:
        raise Refused(package.name, "it comes with no licence text")
    texts = (f"--- {file} ---\n{file.locate().read_text('utf-8', 'replace')}" for file in files)
    return "\n\n".join([terms, *texts])


def _terms(package: Distribution) -> str:
    fields = package.metadata
    classifiers = [line.split(" :: ") for line in fields.get_all("Classifier") or ()]
    named = [line[-1] for line in classifiers if line[0] == "License" and line[-1] != "OSI Approved"]
    stated = (fields.get("License") or "").partition("\n")[0]
    return fields.get("License-Expression") or "; ".join(filter(None, [stated, *named]))


def _pythons() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = (Path(folder) / name for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    return next(file for file in files if file.exists()).read_text(encoding="utf-8")
