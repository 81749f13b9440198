"""The levels of a column of text, in which one label may be typed in several letter cases."""

import re

import numpy as np

from engine.arrays import Booleans, Integers
from engine.project.cells import Distinct
from engine.project.messages import Cells
from engine.project.spelling import TRUTH

_GENOTYPE = re.compile(r"(?:([a-z])/?\1 ?)+")


def text_levels(cells: Distinct, absent: Booleans) -> tuple[Integers, tuple[str, ...]]:
    """Each distinct cell's level, and the levels, each in its commonest spelling."""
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
    return codes, tuple(cells.texts[max(indices, key=lambda i: cells.counts[i])] for indices in groups)


def _ignores_case(cells: Distinct, folded: str, first: int, second: int) -> bool:
    """Treatment and treatment are one label, AA and Aa are two, and M and m could be either."""
    if cells.origin.entry.letter_case:
        return cells.origin.entry.letter_case == "ignore"
    if _GENOTYPE.fullmatch(folded):
        return False
    if len(folded) > 2 or folded in TRUTH.keys() - {"t", "f"}:
        return True
    pair = {"value": cells.texts[second], "other": cells.texts[first]}
    choices = {"ignore": Cells.SAME_LABEL(**pair), "keep": Cells.DIFFERENT_LABELS(**pair)}
    raise cells.question(second, Cells.AMBIGUOUS_CASE, "letter_case", choices, other=pair["other"])
