"""The one-folder bundle: `pyinstaller build.spec` makes dist/calibrant/calibrant. scripts/bundle packs it."""

import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from engine import __version__
from scripts.bundling import HERE, contents, icons, trimming
from scripts.bundling.notices import notices

work = Path(workpath)

# CasADi opens its solvers by name. The engine uses none, and so none of them is collected.
analysis = Analysis(
    ["main.py"],
    datas=[
        *contents.data_files("engine", "resources", "data", "docs"),
        *contents.compiled_loops(),
    ],
    hiddenimports=contents.modules("engine", "gui") + contents.FOR_SIMULATORS,
    excludes=contents.excluded(),
    # python-docx finds its templates by a path through the folders of its source.
    module_collection_mode={"docx": "pyz+py"},
)
binaries, datas = trimming.trimmed(analysis.binaries, analysis.datas)
licences = work / "LICENCES.txt"
licences.write_text(notices([*analysis.scripts, *analysis.pure, *binaries, *datas]), encoding="utf-8")
modules = PYZ(analysis.pure)


def icon(suffix, content):
    (path := work / f"calibrant.{suffix}").write_bytes(content)
    return str(path)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def collect(*programs):
    return COLLECT(*programs, binaries, datas, name="calibrant", upx=False)


if sys.platform == "win32":
    # A Windows program either always has a console or never has one, so there is one of each.
    picture = icon("ico", icons.ico())
    windowed = program("Calibrant window", icon=picture, console=False)
    folder = Path(collect(program("calibrant", icon=picture), windowed).name)
elif sys.platform == "darwin":
    # Models become machine code as the app runs, which a signed app may do only with an entitlement.
    signed = program(
        "calibrant",
        console=False,
        codesign_identity=os.environ.get("CALIBRANT_SIGNING_IDENTITY"),
        entitlements_file=str(HERE / "entitlements.plist"),
    )
    app = BUNDLE(
        collect(signed),
        name="Calibrant.app",
        icon=icon("icns", icons.icns()),
        bundle_identifier="org.calibrant.calibrant",
        version=__version__,
        info_plist={"NSPrincipalClass": "NSApplication", "NSHighResolutionCapable": True},
    )
    folder = Path(DISTPATH) / "macos" / "Calibrant"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.move(app.name, folder)
else:
    binaries, datas = trimming.without_links([trimming.stripped(entry, work) for entry in binaries], datas)
    folder = Path(collect(program("calibrant")).name)
    shutil.copy(icon("png", icons.png(256)), folder)

for file in (licences, HERE / "README.txt"):
    shutil.copy(file, folder)
