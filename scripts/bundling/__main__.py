"""Builds the bundle from build.spec, and packs it in dist/."""

import subprocess
import sys
from argparse import ArgumentParser

from scripts.bundling import ROOT
from scripts.bundling.archive import pack
from scripts.bundling.trial import try_archive

parser = ArgumentParser(prog="python -m scripts.bundling", description=__doc__)
parser.add_argument("--test", action="store_true", help="then unpack it elsewhere, and run its self-test")
options = parser.parse_args()

build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"]
if status := subprocess.call(build, cwd=ROOT):
    sys.exit(status)
archive = pack(ROOT / "dist" / ("macos/Calibrant" if sys.platform == "darwin" else "calibrant"))
print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB", flush=True)
if options.test:
    try_archive(archive)
