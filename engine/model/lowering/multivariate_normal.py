"""A multivariate normal prior, rewritten as one normal prior for each name, given the names before it.

The parameters keep their own names and scale, so every method can treat them as ordinary ones. With `by`,
each level has a vector of its own, as correlated group effects do.
"""

from contextlib import suppress
from itertools import combinations
from math import isclose

from engine.language.parser import parse
from engine.language.tree import Call
from engine.messages import Catalogue, InputError, Key, Place
from engine.project.schema import ParameterEntry

FAMILY = "multivariate_normal"
MOST_WITH_FORMULAS = 4
"""Each further name makes the written-out formulas four times as long."""
_PRINTED = 1e-6
"""The two halves of a printed matrix may differ by this share."""
_SINGULAR = 1e-12

Cell = float | str
"""A number, or the text of a formula."""


class Correlating(Catalogue):
    NAMES = "A multivariate normal prior needs two or more means, and “names” with a new name for each."
    EXTRAS = "A multivariate normal prior takes no bounds, start or truth."
    ONLY_WITH_FAMILY = "“covariance” belongs to a prior such as multivariate_normal(0, 0)."
    SHAPE = "The covariance needs {count} rows: the whole square, or the triangle up to the diagonal."
    NOT_SYMMETRIC = "The covariance of “{first}” and “{second}” is given as both {one} and {other}."
    NOT_DEFINITE = (
        "No distribution has this covariance: it leaves “{name}” no variance of its own. Check the entries, "
        "and give them with all their digits."
    )
    TOO_MANY = "With more than {most} names, each entry of the covariance must be a plain number."


def conditionals(name: str, entry: ParameterEntry) -> dict[str, ParameterEntry]:
    """The entries that stand for a multivariate normal; none for any other prior."""
    key = ("parameters", name)
    prior = parse(entry.prior, (*key, "prior")) if entry.prior else None
    if not (isinstance(prior, Call) and prior.function.name == FAMILY):
        if entry.covariance:
            raise InputError(Correlating.ONLY_WITH_FAMILY(), Place((*key, "covariance")))
        return {}
    if prior.named or not 2 <= len(prior.positional) == len(entry.names) == len(set(entry.names)):
        raise prior.error(Correlating.NAMES())
    if any(each is not None for each in (entry.lower, entry.upper, entry.start, entry.truth)):
        raise InputError(Correlating.EXTRAS(), Place(key))
    count, level = len(entry.names), f"[`{entry.by}`]" if entry.by else ""
    gaps = [
        f"(({mean.text}) - `{own}`{level})" for own, mean in zip(entry.names, prior.positional, strict=True)
    ]
    # Elimination on the covariance beside the identity leaves each variance and regression on those before.
    square = _square(entry, (*key, "covariance"))
    rows = [[*row, *(float(i == j) for j in range(count))] for i, row in enumerate(square)]
    found = {}
    for at, own in enumerate(entry.names):
        pivot, whole = rows[at], square[at][at]
        if isinstance(left := pivot[at], float) and not left > _SINGULAR * abs(float(whole)):
            raise InputError(Correlating.NOT_DEFINITE(name=own), Place((*key, "covariance")))
        for row in rows[at + 1 :]:
            row[:] = [_less(cell, row[at], above, left) for cell, above in zip(row, pivot, strict=True)]
        shifts = [f"({slope}) * {gap}" for slope, gap in zip(pivot[count:], gaps[:at], strict=False) if slope]
        mean = " + ".join([f"({prior.positional[at].text})", *shifts])
        found[own] = ParameterEntry(prior=f"normal({mean}, sqrt({left}))", by=entry.by, data=entry.data)
    return found


def _square(entry: ParameterEntry, key: Key) -> list[list[Cell]]:
    count, lengths = len(entry.names), [len(row) for row in entry.covariance]
    if lengths not in ([count] * count, list(range(1, count + 1))):
        raise InputError(Correlating.SHAPE(count=count), Place(key))
    rows = [
        [_cell(text, (*key, i, j)) for j, text in enumerate(row)] for i, row in enumerate(entry.covariance)
    ]
    if count > MOST_WITH_FORMULAS and any(isinstance(cell, str) for row in rows for cell in row):
        raise InputError(Correlating.TOO_MANY(most=MOST_WITH_FORMULAS), Place(key))
    for i, j in combinations(range(count), 2) if lengths[0] > 1 else ():
        one, other = rows[i][j], rows[j][i]
        are_numbers = isinstance(one, float) and isinstance(other, float)
        if not (isclose(float(one), float(other), rel_tol=_PRINTED) if are_numbers else one == other):
            first, second = entry.names[i], entry.names[j]
            message = Correlating.NOT_SYMMETRIC(first=first, second=second, one=str(one), other=str(other))
            raise InputError(message, Place(key))
    return [[rows[max(i, j)][min(i, j)] for j in range(count)] for i in range(count)]


def _cell(text: str, key: Key) -> Cell:
    node = parse(text, key)
    with suppress(ValueError):
        return float(node.text)
    return node.text


def _less(a: Cell, b: Cell, c: Cell, d: Cell) -> Cell:
    """a - b c / d."""
    if not (b and c):
        return a
    if any(isinstance(each, str) for each in (a, b, c, d)):
        return f"({a}) - ({b}) * ({c}) / ({d})"
    return float(a) - float(b) * float(c) / float(d)
