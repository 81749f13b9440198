"""Writing pieces of expressions, and taking apart text that may be only half typed."""

import re
from collections.abc import Container, Iterator
from itertools import count

NAME = re.compile(r"[^\W\d][\w.\u0300-\u036f]*")
KEYWORDS = frozenset({"and", "or", "not"})
TOKEN = re.compile(
    rf"""(?P<text>'[^']*'|"[^"]*"|[‘“][^’”]*[’”])
    |(?P<number>([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)
    |(?P<name>{NAME.pattern}|`[^`]+`)
    |(?P<symbol>[<>=!]=|\S)""",
    re.VERBOSE,
)


def is_name(text: str) -> bool:
    return NAME.fullmatch(text) is not None and text not in KEYWORDS


def quoted(name: str) -> str:
    """A name as an expression must spell it."""
    return name if is_name(name) else f"`{name}`"


def literal(label: str) -> str:
    """A label as an expression must spell it."""
    return f"'{label}'" if "'" not in label else f'"{label}"' if '"' not in label else f"“{label}”"


def rounded(value: float, digits: int = 2) -> str:
    return f"{float(f'{value:.{digits}g}') + 0:.12g}"


def as_name(words: str) -> str:
    """The nearest thing to some words that needs no backticks."""
    for sign, word in (("<", "under_"), (">", "over_"), ("+", "_plus")):
        words = words.replace(sign, word)
    name = re.sub(r"[\W_]+", "_", words).strip("_")
    return name if is_name(name) else f"x_{name}".rstrip("_")


def unused(name: str, taken: Container[str]) -> str:
    names = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return next(each for each in names if each not in taken)


def bracketed(text: str) -> str:
    """Ready to be multiplied or subtracted."""
    return f"({text})" if len(split_outside_brackets(text, "+-<>=")) > 1 else text


def split_outside_brackets(text: str, marks: str) -> list[str]:
    cuts = [
        token for token, depth in _nested(text) if depth == 0 and token[0][0] in marks and token["symbol"]
    ]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def split_call(text: str, names: tuple[str, ...] = ()) -> tuple[str, dict[str, str]] | None:
    """The function and arguments of text that is one call. Unnamed arguments take `names` in turn."""
    found = re.fullmatch(rf"\s*({NAME.pattern})\s*\((.*)\)\s*", text, re.DOTALL)
    if not found or any(depth < 0 for _, depth in _nested(found[2])):
        return None
    arguments = {}
    for place, part in enumerate(split_outside_brackets(found[2], ",")):
        named = re.fullmatch(r"(\w+)\s*=(?!=)\s*(.*)", part, re.DOTALL)
        unnamed = names[place] if place < len(names) else str(place)
        arguments[named[1] if named else unnamed] = named[2] if named else part
    return found[1], arguments


def _nested(text: str) -> Iterator[tuple[re.Match[str], int]]:
    depth = 0
    for token in TOKEN.finditer(text):
        depth += (token[0] in ("(", "[")) - (token[0] in (")", "]"))
        yield token, depth
