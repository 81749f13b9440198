"""What this user has agreed to run: one command, in one folder, with its files as they then were."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.simulator.places import consent_folder
from engine.simulator.spec import Recipe


def is_given(recipe: Recipe) -> bool:
    return _mark(recipe).is_file()


def give(recipe: Recipe) -> None:
    """If it cannot be stored, the user is asked again next time."""
    with suppress(OSError):
        consent_folder().mkdir(parents=True, exist_ok=True)
        _mark(recipe).write_text(f"{recipe.folder}\n{recipe}\n", encoding="utf-8", errors="replace")


def _mark(recipe: Recipe) -> Path:
    files = dict(sorted({**recipe.files, **recipe.secrets}.items()))
    agreed = (recipe.folder, recipe.command, recipe.function, files, recipe.program)
    return consent_folder() / sha256(ascii(agreed).encode()).hexdigest()
