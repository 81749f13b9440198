"""Numbers as they are typed into a field, with either decimal mark, turned into a project file's."""

import re

from engine.language.parser import tokens
from engine.language.spans import Span, replaced
from engine.messages import Catalogue, InputError, Message, Place
from engine.tables.columns.spelling import fitting_marks, read_number, tidy, write_number

_JOINED = re.compile(r"(?<![\w.])[0-9][0-9.]*(?:,[0-9][0-9.]*)+")
_PERCENTAGE = re.compile(r"(?:^|(?<=%),|,\s)\s*([0-9.]+ ?%)(?=\s*(?:,|$))")
"""An item of a list."""


class Typing(Catalogue):
    THOUSANDS_OR_DECIMALS = "“{text}” could be {whole} or a number with decimals. Type {whole} or {decimal}."
    ONE_OR_TWO = "“{text}” could be one number or two. Type {one} for one, or {two} for two."
    THOUSANDS_OR_TWO = (
        "“{text}” could be {whole}, a number with decimals, or two numbers. Type {whole}, {one} or “{two}”."
    )


class TwoReadings(InputError):
    """A typed number that could be misread. Its place is its span in the typed text."""

    def __init__(self, message: Message, text: str, span: Span, *readings: str) -> None:
        super().__init__(message, Place((), text, span))
        self.span, self.readings = span, readings


def with_points(text: str, points_group: bool = False, is_list: bool = False) -> str:
    """A number or an expression with its decimal commas made points. Raises `TwoReadings`.

    A comma separates inside a call, and anywhere in a list. `points_group` is for users who write a
    thousand as 1.000, from whom a point is no surer than a comma.
    """
    if not is_list and (lone := _lone(text, (0, len(text)), points_group)):
        return lone
    shares = [each.span(1) for each in _PERCENTAGE.finditer(text)] if is_list else []
    changes = [(span, _lone(text, span, points_group) or text[slice(*span)]) for span in shares]
    for span, separates in _joined_digits(text, is_list):
        found = text[slice(*span)]
        if not separates:
            changes.append((span, _lone(text, span, points_group) or found))
        elif found.count(",") == 1 and "." not in found and (is_list or re.search(r",\s", separates)):
            one, two = found.replace(",", "."), found.replace(",", ", ")
            whole = [found.replace(",", "")] * (len(fitting_marks(found)) == 2)
            message = Typing.ONE_OR_TWO(text=found, one=one, two=two)
            if whole:
                message = Typing.THOUSANDS_OR_TWO(text=found, whole=whole[0], one=one, two=two)
            raise TwoReadings(message, text, span, *whole, one, two)
    return replaced(text, changes)


def with_doubts_marked(text: str, points_group: bool = False, is_list: bool = False) -> str:
    """As `with_points`, but what could be misread is written `?{9,500}`, from which nothing is computed."""
    while True:
        try:
            return with_points(text, points_group, is_list)
        except TwoReadings as doubt:
            text = replaced(text, [(doubt.span, f"?{{{text[slice(*doubt.span)]}}}")])


def as_typed(text: str) -> str:
    """The text without the marks of `with_doubts_marked`."""
    marks = (each for each in tokens(text) if each.kind == "UNSAID" and each.text[1:]) if "?" in text else ()
    return replaced(text, [(each.span, each.text[2:-1]) for each in marks])


def _lone(typed: str, span: Span, points_group: bool) -> str | None:
    """The span's number, written with a point. None unless the span is one number."""
    text = tidy(typed[slice(*span)])
    marks = fitting_marks(text)
    if len(marks) == 2 and ("," in text or ("." in text and points_group)):
        larger, smaller = sorted((read_number(text, mark) for mark in marks), key=abs, reverse=True)
        whole, decimal = write_number(larger), write_number(smaller)
        decimal += "0" * (len(fitting_marks(decimal)) == 2 and "." in decimal and points_group)
        message = Typing.THOUSANDS_OR_DECIMALS(text=text, whole=whole, decimal=decimal)
        if larger != smaller:
            raise TwoReadings(message, typed, span, whole, decimal)
    if not marks:
        return None
    if re.fullmatch(r"[-+−]?\d*[.,]?\d*([eE][-+]?\d+)?", text):
        return text.replace(",", ".")
    return write_number(read_number(text, marks[0]))


def _joined_digits(text: str, is_list: bool) -> list[tuple[Span, str]]:
    """Each run of digits and commas, and the list that it is in, if any."""
    lists: list[int | None] = [0 if is_list else None]
    ends: dict[int | None, int] = {}
    runs: list[tuple[Span, int | None]] = []
    after_name = False
    for kind, word, (start, end) in tokens(text):
        if word in ("(", "["):
            lists.append(start if after_name else None)
        elif word in (")", "]") and len(lists) > 1:
            ends[lists.pop()] = end
        elif kind == "NUMBER" and (not runs or runs[-1][0][1] <= start):
            runs += [(found.span(), lists[-1])] if (found := _JOINED.match(text, start)) else []
        after_name = kind in ("NAME", "QUOTED_NAME")
    return [(span, "" if at is None else text[at : ends.get(at)]) for span, at in runs]
