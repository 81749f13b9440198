"""Numbers as they are typed into a field, with either decimal mark, turned into a project file's."""

import re

from engine.editing.writing import KEYWORDS, TOKEN
from engine.messages import Catalogue, InputError
from engine.project.spelling import fitting_marks, read_number, tidy, write_number

_JOINED = re.compile(r"(?<![\w.])[0-9][0-9.]*(?:,[0-9][0-9.]*)+")


class Typing(Catalogue):
    THOUSANDS_OR_DECIMALS = "“{text}” could be {whole} or a number with decimals. Type {whole} or {decimal}."
    ONE_OR_TWO = "“{text}” could be one number or two. Type {one} for one, or {two} for two."


def with_points(text: str, points_group: bool = False, is_list: bool = False) -> str:
    """A number or an expression with its decimal commas made points. What could be misread is refused.

    A comma separates inside a call, and anywhere in a list. `points_group` is for users who write a
    thousand as 1.000, from whom a point is no surer than a comma.
    """
    if not is_list and (lone := _lone(tidy(text), points_group)):
        return lone
    written = text
    for start, found, separates in reversed(_joined_digits(text, is_list)):
        if not separates:
            number = _lone(found, points_group) or found
            written = written[:start] + number + written[start + len(found) :]
        elif found.count(",") == 1 and "." not in found and (is_list or re.search(r",\s", separates)):
            one, two = found.replace(",", "."), found.replace(",", ", ")
            raise InputError(Typing.ONE_OR_TWO(text=found, one=one, two=two))
    return written


def _lone(text: str, points_group: bool) -> str | None:
    """None unless the text is one number."""
    marks = fitting_marks(text)
    if len(marks) == 2 and ("," in text or ("." in text and points_group)):
        whole, decimal = sorted((read_number(text, mark) for mark in marks), key=abs, reverse=True)
        clear = write_number(decimal)
        clear += "0" * (len(fitting_marks(clear)) == 2 and "." in clear and points_group)
        raise InputError(Typing.THOUSANDS_OR_DECIMALS(text=text, whole=write_number(whole), decimal=clear))
    if not marks:
        return None
    if re.fullmatch(r"[-+−]?\d*[.,]?\d*([eE][-+]?\d+)?", text):
        return text.replace(",", ".")
    return write_number(read_number(text, marks[0]))


def _joined_digits(text: str, is_list: bool) -> list[tuple[int, str, str]]:
    """Each run of digits and commas: where it starts, itself, and the list that it is in, if any."""
    lists: list[int | None] = [0 if is_list else None]
    ends: dict[int | None, int] = {}
    runs: list[tuple[re.Match[str], int | None]] = []
    after_name = False
    for token in TOKEN.finditer(text):
        if token[0] in ("(", "["):
            lists.append(token.start() if after_name else None)
        elif token[0] in (")", "]") and len(lists) > 1:
            ends[lists.pop()] = token.end()
        elif token["number"] and (not runs or runs[-1][0].end() <= token.start()):
            runs += [(found, lists[-1])] if (found := _JOINED.match(text, token.start())) else []
        after_name = bool(token["name"]) and token[0] not in KEYWORDS
    return [(run.start(), run[0], "" if at is None else text[at : ends.get(at)]) for run, at in runs]
