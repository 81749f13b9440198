"""Packs a built bundle as a ZIP archive, which every system opens by itself, with a checksum."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

from engine import __version__

MOST_BYTES = 200_000_000


def pack(folder: Path) -> Path:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    archive = folder.parent / f"calibrant-{__version__}-{system}-{platform.machine().lower()}.zip"
    checksum = archive.with_suffix(".zip.sha256")
    checksum.unlink(missing_ok=True)
    if sys.platform == "darwin":  # An app's signature covers its links, which only ditto keeps as they are.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        _zip(folder, archive)
    if (size := archive.stat().st_size) > MOST_BYTES:
        archive.unlink()
        sys.exit(f"The archive would be {size / 1e6:.0f} MB, and the limit is {MOST_BYTES / 1e6:.0f} MB.")
    with archive.open("rb") as file:
        checksum.write_bytes(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {archive.name}\n".encode())
    return archive


def _zip(folder: Path, archive: Path) -> None:
    paths = sorted(folder.rglob("*"))
    spellings = Counter(str(path).lower() for path in paths)
    for path in paths:
        if path.is_symlink() or spellings[str(path).lower()] > 1 or re.search(r'[<>:"\\|?*]', path.name):
            sys.exit(f"A memory stick could not hold {path}.")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in paths:
            packed.write(path, path.relative_to(folder.parent))


def unpack(archive: Path, folder: Path) -> Path:
    """Gives the program that takes commands."""
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        return folder / "Calibrant" / "Calibrant.app" / "Contents" / "MacOS" / "calibrant"
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
    program = folder / "calibrant" / ("calibrant.exe" if os.name == "nt" else "calibrant")
    program.chmod(0o755)
    return program
