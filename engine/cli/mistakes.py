"""A mistake as the terminal shows it: the file, line and entry, the sentence, and a caret under the fault."""

from contextlib import suppress
from pathlib import Path

from engine.cli.messages import Terminal
from engine.messages import InputError, Key, Place

WIDTH = 100


def describe(error: InputError, source: Path | None) -> str:
    """The mistake as lines of text. `source` is the project that a place with a key and no file refers to."""
    place = error.place
    file, line = place.file, place.line
    if place.key and not file and source is not None and source.is_file():
        file, line = str(source), line or _line_of(source, place.key)
    if file and file == error.message.arguments.get("file"):  # The sentence already says where.
        file, line = "", None if "line" in error.message.arguments else line
    where = [file, str(Terminal.LINE(line=line)) if line else "", _key_text(place.key)]
    heading = ", ".join(filter(None, where))
    lines = [heading and f"{heading}:", str(error.message), *_pointer(place)]
    return printable("\n".join(filter(None, lines)))


def printable(text: str) -> str:
    """The text with spaces for control codes, which users' text must not send to the terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def _line_of(source: Path, key: Key) -> int | None:
    from engine.project.project import read_project

    with suppress(InputError):
        return read_project(source).line_of(key)
    return None


def _key_text(key: Key) -> str:
    """A key such as `targets[1].model`. Targets are counted from 1, as people count them."""
    parts = (
        f"[{part + 1}]" if isinstance(part, int) else f".{part}" if part.isidentifier() else f'."{part}"'
        for part in key
    )
    return "".join(parts).removeprefix(".")


def _pointer(place: Place) -> list[str]:
    text = place.expression.replace("\n", " ")
    if not text:
        return []
    begin, end = place.span or (0, 0)
    first = max(0, min(begin - WIDTH // 2, len(text) - WIDTH))
    carets = " " * (begin - first) + "^" * max(1, min(end, first + WIDTH) - begin)
    return [f"    {text[first : first + WIDTH]}", f"    {carets}" if place.span else ""]
