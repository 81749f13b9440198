"""What this user has agreed to run: one command, in one folder, with its files as they then were."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.disk import consent_folder
from engine.simulator.spec import SimulatorSpec


def is_given(spec: SimulatorSpec) -> bool:
    return _mark(spec).is_file()


def give(spec: SimulatorSpec) -> None:
    """Records the user's consent. If it cannot be stored, the user is asked again next time."""
    with suppress(OSError):
        consent_folder().mkdir(parents=True, exist_ok=True)
        _mark(spec).write_text(f"{spec.folder}\n{spec}\n", encoding="utf-8", errors="replace")


def _mark(spec: SimulatorSpec) -> Path:
    files = dict(sorted({**spec.files, **spec.secrets}.items()))
    agreed = (spec.folder, spec.command, spec.function, files, spec.program)
    return consent_folder() / sha256(ascii(agreed).encode()).hexdigest()
