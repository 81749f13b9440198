"""From the text of a project file to its entries, with every mistake given its key and its line."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import tomlkit
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from tomlkit.exceptions import ParseError, TOMLKitError

from engine.messages import InputError, Key, Message, Place, suggest
from engine.project.messages import Entries
from engine.project.schema import FORMAT, ProjectFile
from engine.schema import Expression

_ADVICE = (
    (r"[\xa0\u2000-\u200b\u202f]", Entries.SPACE_ADVICE),
    (r"[“”„‘’]", Entries.CURLY_QUOTE_ADVICE),
    (r'"[^"]*\\', Entries.BACKSLASH_ADVICE),
    (r"=\s*-?(\d+,\d|\.\d|\d+\.(\s|$)|\d+ \d)", Entries.DECIMAL_ADVICE),
    (r"(^|[{,])\s*[\w-]*([^\x00-\x7f]|>| [\w-])[^=\"']*=", Entries.KEY_ADVICE),
)
_EXPECTED = {
    "int": Entries.WHOLE_NUMBER,
    "float": Entries.NUMBER,
    "bool": Entries.TRUE_OR_FALSE,
    "date": Entries.DATE,
    "list": Entries.LIST,
    "string": Entries.TEXT,
}


def parse_entries(text: str) -> ProjectFile:
    entries = _parse(text.replace("\r\n", "\n"))
    if isinstance(version := entries.get("format"), int | float) and version > FORMAT:
        message = Entries.NEWER_FORMAT(format=version, known=FORMAT)
        raise InputError(message, Place(key=("format",)))
    try:
        return ProjectFile.model_validate(entries)
    except ValidationError as error:
        # A mistyped key is also a missing one, and the first is the better thing to say.
        detail = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        raise InputError(_explain(detail), Place(key=detail["loc"])) from None


def line_of(text: str, key: Key) -> int | None:
    """The line of an entry, or of the nearest one that holds it. TOML parsers keep no positions."""
    lines = text.split("\n")

    @cache
    def complete(count: int) -> tuple[int, int]:
        """The longest run of whole statements within so many lines, and how much of the key it holds."""
        end, entries = _whole_statements(lines[:count])
        return end, _depth(entries, key)

    depth = complete(len(lines))[1]
    if not depth:
        return None
    last = bisect_left(range(len(lines) + 1), depth, key=lambda count: complete(count)[1])
    first = complete(last - 1)[0] + 1
    # Within a statement of several lines, look for the innermost name.
    name = [part for part in key[:depth] if isinstance(part, str)][-1]
    setting = re.compile(rf"(?<!\w){re.escape(name)}[\"']?\s*=")
    return next((line for line in range(first, last + 1) if setting.search(lines[line - 1])), first)


def _depth(entries: Any, key: Key) -> int:
    for depth, part in enumerate(key):
        if isinstance(entries, list):
            entries = dict(enumerate(entries))
        if not (isinstance(entries, dict) and part in entries):
            return depth
        entries = entries[part]
    return len(key)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomlkit.parse(text).unwrap()
    except TOMLKitError as error:
        lines = text.split("\n")
        repeated = _is_repetition(error)
        line = _first_repetition(lines) if repeated else min(getattr(error, "line", 1), len(lines))
    written = lines[line - 1].strip(" \t")
    fitting = (advice for pattern, advice in _ADVICE if re.search(pattern, written))
    advice = Entries.REPEATED_ADVICE if repeated else next(fitting, Entries.GENERAL_ADVICE)
    raise InputError(Entries.SYNTAX(text=written, advice=advice()), Place(line=line))


def _is_repetition(error: TOMLKitError) -> bool:
    return not isinstance(error, ParseError) or error.__cause__ is not None


def _first_repetition(lines: list[str]) -> int:
    """The line of the first repeated key. tomlkit reports one at the end of its section, or nowhere."""
    return bisect_left(range(len(lines)), True, key=lambda count: _whole_statements(lines[:count])[1] is None)


def _whole_statements(lines: list[str]) -> tuple[int, dict[str, Any] | None]:
    """How many of the lines make whole statements, and their entries, or None if those repeat a key."""
    for end in range(len(lines), 0, -1):
        try:
            return end, tomlkit.parse("\n".join([*lines[:end], ""])).unwrap()
        except TOMLKitError as error:
            if _is_repetition(error):
                return end, None
    return 0, {}


def _explain(detail: ErrorDetails) -> Message:
    key, fault = detail["loc"], detail["type"]
    name = next(part for part in reversed(key) if isinstance(part, str))
    if fault == "missing":
        return Entries.MISSING_KEY(name=name)
    if fault == "extra_forbidden":
        if len(key) > 1 and name in ProjectFile.model_fields and name != "data":
            return Entries.MISPLACED_KEY(name=name)
        return Entries.UNKNOWN_KEY(name=name, hint=suggest(name, _settings_of(_entry_at(key)[0])))
    if fault == "literal_error":
        value, choices = str(detail["input"]), re.findall(r"'(.*?)'", detail["ctx"]["expected"])
        return Entries.UNKNOWN_CHOICE(name=name, value=value, hint=suggest(value, choices))
    return Entries.WRONG_TYPE(name=name, expected=_expected(key, fault, detail["input"]))


def _expected(key: Key, fault: str, given: object) -> Message:
    if fault == "list_type" and isinstance(given, Mapping):
        return Entries.SECTIONS(name=".".join(map(str, key)))
    if fault == "string_type" and holds_expressions(*_entry_at(key)):
        return Entries.EXPRESSION()
    if key[0] == "parameters" and len(key) == 2:
        return Entries.PARAMETER()
    return _EXPECTED.get(fault.partition("_")[0], Entries.TABLE)()


def _entry_at(key: Key) -> tuple[type[BaseModel], str]:
    """The innermost entry on the way to a key, and the setting of it that the key lies in."""
    entry: type[BaseModel] = ProjectFile
    while key[0] in entry.model_fields:
        annotation = entry.model_fields[str(key[0])].annotation
        inner = [
            part for part in _parts(annotation) if isinstance(part, type) and issubclass(part, BaseModel)
        ]
        rest = key[2:] if get_origin(annotation) in (dict, list) else key[1:]
        if not (inner and rest):
            break
        entry, key = max(inner, key=lambda each: _likeness(each, str(rest[0]))), rest
    return entry, _settings_of(entry).get(str(key[0]), str(key[0]))


def _likeness(entry: type[BaseModel], setting: str) -> float:
    """How near a setting, which may be mistyped, is to one of an entry's own."""
    return max(SequenceMatcher(a=setting, b=own).ratio() for own in _settings_of(entry))


def _settings_of(entry: type[BaseModel]) -> dict[str, str]:
    """Each key of an entry as a file has it, and its field."""
    return {field.alias or setting: setting for setting, field in entry.model_fields.items()}


@cache
def holds_expressions(entry: type[BaseModel], setting: str) -> bool:
    return Expression in _parts(get_type_hints(entry, include_extras=True)[setting])


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)
