"""Gather the window's text into resources/translations/*.ts, compile the .qm files, and list what is missing.

python -m scripts.translations              update, compile and list
python -m scripts.translations --add FILE   first take translations from FILE, which is that list filled in
"""

import argparse
import ast
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import Literal, get_args, get_origin
from xml.etree import ElementTree

import PySide6

from engine.messages import WINDOW_WORDING, Catalogue
from engine.methods.registry import METHODS
from engine.project.examples import examples
from gui.shell.languages import FOLDER, NEXT_START, TRANSLATED
from gui.text import CONTEXT

ROOT = Path(__file__).parents[1]
LRELEASE = Path(PySide6.__file__).with_name("lrelease")
BUTTONS = ("OK", "Cancel", "Save", "Discard", "Don't Save", "&Yes", "&No", "Open", "Close")
"""Those of standard dialogs, since Qt has no Vietnamese of its own."""


def sources() -> list[str]:
    """Every English text that the window or a report can show, each once."""
    texts = {*_calls(), *_template_calls(), *_catalogues(), *_methods(), *_examples(), NEXT_START, *BUTTONS}
    return sorted(text for text in texts if any(part[0].strip() for part in Formatter().parse(text)))


def _calls() -> Iterator[str]:
    # lupdate would miss a call inside an f-string, and file the rest under their classes' names.
    for path in (ROOT / "gui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Constant(str(text))]):
                    yield text


def _template_calls() -> Iterator[str]:
    for path in (ROOT / "resources" / "report").glob("*.html"):
        yield from re.findall(r'\btr\("([^"]+)"\)', path.read_text("utf-8"))


def _catalogues() -> Iterator[str]:
    for path in (ROOT / "engine").rglob("*.py"):
        if b"(Catalogue)" in path.read_bytes():
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for catalogue in Catalogue.__subclasses__():
        if catalogue.__module__.startswith("engine.") and not catalogue.__module__.startswith("engine.cli"):
            yield from (member.value for member in catalogue)
    yield from WINDOW_WORDING.values()


def _methods() -> Iterator[str]:
    for method in METHODS.values():
        yield from (method.title, method.short_title, method.help, method.algorithm)
        for name, field in method.settings.model_fields.items():
            yield from (field.title or name, field.description or "")
            if get_origin(field.annotation) is Literal:
                yield from get_args(field.annotation)


def _examples() -> Iterator[str]:
    for path in examples():
        entries = tomllib.loads(path.read_text("utf-8"))
        yield from (entries["title"], " ".join(entries["description"].split()))


def ts_file(language: str) -> Path:
    return FOLDER / f"calibrant_{language}.ts"


def read_messages(language: str) -> dict[str, ElementTree.Element]:
    """By their English text. They are kept whole, with any comments that a translator has left."""
    if not ts_file(language).exists():
        return {}
    return {
        entry.findtext("source", ""): entry for entry in ElementTree.parse(ts_file(language)).iter("message")
    }


def translations(language: str) -> dict[str, str]:
    return {text: entry.findtext("translation", "") for text, entry in read_messages(language).items()}


def update(language: str, texts: list[str], added: dict[str, str]) -> None:
    known = read_messages(language)
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    for name, own in ((CONTEXT, texts), ("QPlatformTheme", BUTTONS)):
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for text in own:
            is_kept = text in known and not added.get(text)
            context.append(known[text] if is_kept else _message(text, added.get(text, "")))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode", short_empty_elements=False)
    ts_file(language).write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def _message(text: str, translation: str) -> ElementTree.Element:
    entry = ElementTree.Element("message")
    ElementTree.SubElement(entry, "source").text = text
    ElementTree.SubElement(
        entry, "translation", {} if translation else {"type": "unfinished"}
    ).text = translation
    return entry


def compile_messages(language: str) -> None:
    source = ts_file(language)
    subprocess.run([LRELEASE, "-silent", source, "-qm", source.with_suffix(".qm")], check=True)


def blanks(text: str) -> set[tuple[str, str | None, str | None]]:
    """Each placeholder's name, format and conversion."""
    return {(name, spec, kind) for _, name, spec, kind in Formatter().parse(text) if name is not None}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--add", type=Path, metavar="FILE")
    file = parser.parse_args().add
    added = tomllib.loads(file.read_text("utf-8")) if file else {}
    texts = sources()
    missing: dict[str, list[str]] = {}
    for language in TRANSLATED:
        update(language, texts, {text: given.get(language, "") for text, given in added.items()})
        compile_messages(language)
        for text, translation in translations(language).items():
            if not translation or blanks(translation) != blanks(text):
                missing.setdefault(text, []).append(language)
    for text, languages in missing.items():
        print(
            f"[{json.dumps(text, ensure_ascii=False)}]", *(f'{code} = ""' for code in languages), "", sep="\n"
        )
    print(f"# {len(missing)} of {len(texts)} texts lack a translation with the same placeholders.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
