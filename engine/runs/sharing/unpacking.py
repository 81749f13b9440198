"""Unpacking a project that came from someone else. All is checked first, and nothing in it is run."""

import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.messages import Catalogue, InputError
from engine.project.project import PROJECT_FILE
from engine.runs.sharing.pack_format import MEGABYTE, RUNS, Packs, check_contents, path_outside
from engine.runs.storage.atomic_files import new_folder
from engine.runs.storage.folder import LOCK, WRITING, WRITTEN

MOST_PROJECT_BYTES = 20 * MEGABYTE
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, TypeError, AttributeError)


def unpack(file: Path, folder: Path) -> Path:
    """Unpacks into a new or empty folder, and returns the project file."""
    with opened(file, Packs.NOT_A_PACK) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        check_contents([(member.orig_filename, member.file_size) for member in members])
        archive.getinfo(PROJECT_FILE)
        for member in members:
            _check(member, archive)
        _check_room(sum(member.file_size for member in members), folder)
        with new_folder(folder) as staging:
            for member in members:
                _write(member, archive, staging / member.filename)
    return folder / PROJECT_FILE


@contextmanager
def opened(file: Path, damaged: Catalogue) -> Iterator[ZipFile]:
    """The archive. Whatever shows it to be unsound, while it is open, is reported as `damaged`."""
    try:
        with ZipFile(file) as archive:
            yield archive
    except (*_DAMAGE, KeyError):
        raise InputError(damaged(file=file.name)) from None
    except OSError as error:
        raise InputError(Packs.UNREADABLE(file=str(file), reason=error.strerror or str(error))) from None


def read_member(archive: ZipFile, name: str) -> bytes:
    """No more than the size that the member declares."""
    _check_compression(member := archive.getinfo(name))
    with archive.open(member) as source:
        return source.read(member.file_size)


def _check_compression(member: ZipInfo) -> None:
    # Only with these two does zipfile inflate a piece at a time.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile


def _check(member: ZipInfo, archive: ZipFile) -> None:
    path = PurePosixPath(member.filename.casefold())
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        raise InputError(Packs.NOT_A_FILE(name=member.filename))
    if path.parts[0] in (LOCK, WRITING, WRITTEN):
        raise InputError(Packs.BAD_NAME(name=member.filename))
    _check_compression(member)
    if path.name == PROJECT_FILE and (len(path.parts) == 1 or path.parts[0] == RUNS):
        if member.file_size > MOST_PROJECT_BYTES:
            raise BadZipFile
        with archive.open(member) as source:
            if outside := path_outside(source.read(MOST_PROJECT_BYTES)):
                raise InputError(Packs.OUTSIDE(name=member.filename, path=outside))


def _check_room(size: int, folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if size > (free := shutil.disk_usage(nearest).free):
        raise InputError(Packs.NO_ROOM(size=-(-size // MEGABYTE), folder=str(nearest), free=free // MEGABYTE))


def _write(member: ZipInfo, archive: ZipFile, path: Path) -> None:
    """Extracts one file. zipfile gives no more than the declared size, and then checks the CRC."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as source, path.open("xb") as target:
        shutil.copyfileobj(source, target)
    if member.external_attr >> 16 & stat.S_IXUSR:  # A simulator may be a program of its own.
        path.chmod(path.stat().st_mode | stat.S_IXUSR)
