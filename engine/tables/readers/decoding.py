"""From a file on disk to text."""

import re
import unicodedata
from pathlib import Path

import chardet

from engine.messages import InputError, suggest
from engine.tables.limits import MOST_BYTES
from engine.tables.messages import Files

_EXAMINED = 4_000_000
"""Bytes. More would find a late accent, but slow the opening of a large file."""
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in range(1250, 1259)),
)
"""Left to choose among all that it knows, the detector takes a few accented letters for Chinese or Thai."""


def read_bytes(path: Path, file: str, most: int = MOST_BYTES) -> bytes:
    """A file's content, up to a limit. `file` is the name by which the user knows it."""
    try:
        if not path.is_file():
            others = [other.name for other in path.parent.glob("*") if other.is_file()]
            folder, hint = str(path.parent.absolute()), suggest(path.name, others)
            raise InputError(Files.NO_SUCH_FILE(file=path.name, folder=folder, hint=hint))
        if (size := path.stat().st_size) > most:
            raise InputError(Files.FILE_TOO_LARGE(file=file, size=size / 1e6, limit=most / 1e6))
        return path.read_bytes()
    except OSError as error:
        raise InputError(Files.UNREADABLE_FILE(file=file, reason=error.strerror or "")) from None


def encoding_of(content: bytes) -> str | None:
    """The encoding that chardet finds, or None if it is not text."""
    found: str | None = chardet.detect(content, max_bytes=_EXAMINED, include_encodings=_ENCODINGS)["encoding"]
    return found


def decode(content: bytes, file: str, encoding: str | None = None) -> str:
    """The content as text, with accents composed, and lines that end in LF or CR LF."""
    encoding = encoding or encoding_of(content)
    if encoding is None:
        raise Files.NOT_TEXT.error(file)
    try:
        text = content.decode("utf-8" if encoding == "ascii" else encoding)
    except (UnicodeError, LookupError):
        raise Files.WRONG_ENCODING.error(file, encoding=encoding) from None
    if "\0" in text:
        raise Files.NOT_TEXT.error(file)
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff").removesuffix("\x1a"))
    return re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text
