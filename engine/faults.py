"""The local log of unexpected errors. Nothing in it is sent anywhere."""

import faulthandler
import platform
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from engine import __version__
from engine.disk import user_folder
from engine.messages import Catalogue

MOST_BYTES = 1_000_000


class Faults(Catalogue):
    OURS = "Calibrant met a fault of its own. Please report it, with the details."
    LOGGED = "The details are in {path}"
    OUT_OF_MEMORY = "There is not enough memory for this. Close other programs, or ask for fewer draws."


def details_of(error: BaseException) -> str:
    when = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
    heading = f"Calibrant {__version__}, Python {platform.python_version()}, {platform.platform()}, {when}"
    return "".join([heading, "\n", *traceback.format_exception(error)])


def log_fault(error: BaseException) -> Path | None:
    """Appends the error to the log, and returns the log's path, or None if it cannot be written."""
    try:
        path = _log()
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(details_of(error) + "\n")
    except OSError:
        return None
    return path


def log_crashes() -> None:
    """Has Python log its stack if compiled code brings the process down."""
    with suppress(OSError):
        faulthandler.enable(_log("crashes.log").open("a"))


def _log(name: str = "errors.log") -> Path:
    path = user_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > MOST_BYTES:
        path.replace(path.with_suffix(".old.log"))
    return path
