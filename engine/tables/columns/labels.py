"""The levels of a column: which cells are one label, and which are no label at all."""

import math
import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files

import numpy as np
import tzdata

from engine.arrays import Booleans, Integers
from engine.tables.columns.cells import Distinct
from engine.tables.columns.spelling import IDENTIFIER, TRUTH, read_number
from engine.tables.messages import Cells

_GENOTYPE = re.compile(r"(?:([a-z])/?\1 ?)+")
LIKE_MISSING = frozenset({"NA", "Na", "Nan", "Null"})
"""Namibia or North America, sodium, a province of Thailand, a genotype."""
_REGIONS = {"EMEA", "APAC", "LATAM"}
_CODE = re.compile(r"[A-Z]{2}")
_CONTINENTS = {"AF", "AN", "AS", "EU", "NA", "OC", "SA"}
_DOTTED = re.compile(r"(\d+)\.(\d*[1-9])(0*)")


def meanings_of_na(labels: Collection[str], marks: Collection[str]) -> tuple[str, ...]:
    """What NA could be: a label among codes of countries or continents, and either among other such codes."""
    others = set(labels)
    if others and (set(marks) != {"NA"} or others & _REGIONS):
        return "label", "missing"
    if not others or 2 * sum(bool(_CODE.fullmatch(label)) for label in others) <= len(others):
        return ("missing",)
    if len(others) > 1 and (others <= _countries() or others <= _CONTINENTS):
        return ("label",)
    return "label", "missing"


@cache
def _countries() -> frozenset[str]:
    listed = files(tzdata).joinpath("zoneinfo", "iso3166.tab").read_text(encoding="utf-8")
    return frozenset(line[:2] for line in listed.splitlines() if not line.startswith("#"))


def same_numbers(texts: Collection[str]) -> tuple[str, str, bool] | None:
    """Two cells such as 1.1 and 1.10, and whether a third, 1.2, shows that they count parts of a whole."""
    spellings: dict[tuple[str, str], list[str]] = {}
    for found in filter(None, map(_DOTTED.fullmatch, texts)):
        spellings.setdefault((found[1], found[2]), []).append(found[0])
    pairs = [(key, sorted(each)) for key, each in spellings.items() if len(each) > 1]
    if not pairs:
        return None
    (whole, part), (first, second, *_) = pairs[0]
    is_counted = part == "1" and first == f"{whole}.1" and (whole, "2") in spellings
    return (
        first,
        second,
        is_counted and whole != "0" and all("." in text for text in texts if text[:1].isdigit()),
    )


def two_spellings(texts: Collection[str], mark: str) -> tuple[str, str] | None:
    """Any two cells that are one number, as 250 and 250.0 or 1E2 and 100 are. 01 is never taken for 1."""
    seen: dict[float, str] = {}
    for text in texts:
        value = math.nan if IDENTIFIER.fullmatch(text) else read_number(text, mark)
        if not math.isnan(value) and seen.setdefault(value, text).casefold() != text.casefold():
            return seen[value], text
    return None


def text_levels(cells: Distinct, absent: Booleans) -> tuple[Integers, tuple[str, ...]]:
    """Each row's level, and the levels, each in its commonest spelling."""
    spellings: dict[str, dict[str, list[int]]] = {}
    for index in np.flatnonzero(~absent).tolist():
        text = cells.texts[index]
        spellings.setdefault(text.casefold().removesuffix("."), {}).setdefault(text, []).append(index)
    groups = []
    for folded, by_text in spellings.items():
        places = [*by_text.values()]
        one_label = len(places) == 1 or _ignores_case(cells, folded, places[0][0], places[1][0])
        groups += [[index for indices in places for index in indices]] if one_label else places
    groups.sort()
    codes = np.full(len(absent), -1)
    for level, indices in enumerate(groups):
        codes[indices] = level
    return codes[cells.codes], tuple(cells.texts[max(each, key=lambda i: cells.counts[i])] for each in groups)


def _ignores_case(cells: Distinct, folded: str, first: int, second: int) -> bool:
    """Whether two spellings are one label: Drug and drug are, AA and Aa are not, and M and m are asked."""
    if cells.origin.entry.letter_case:
        return cells.origin.entry.letter_case == "ignore"
    if _GENOTYPE.fullmatch(folded):
        return False
    if len(folded) > 2 or folded in TRUTH.keys() - {"t", "f"}:
        return True
    pair = {"value": cells.texts[second], "other": cells.texts[first]}
    choices = {"ignore": Cells.SAME_LABEL(**pair), "keep": Cells.DIFFERENT_LABELS(**pair)}
    raise cells.question(second, Cells.AMBIGUOUS_CASE, "letter_case", choices, other=pair["other"])
