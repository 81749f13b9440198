"""Edits of a multivariate normal prior."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.editing.entries import put
from engine.editing.names import fresh_name
from engine.editing.priors import weights
from engine.language.parser import UNSAID
from engine.language.spans import expression_in
from engine.messages import Catalogue, InputError
from engine.model.decision.inputs import is_number
from engine.model.lowering.multivariate_normal import FAMILY
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile


class Pasting(Catalogue):
    NOT_A_MATRIX = (
        "Copy {count} rows of numbers, without headings: the whole square, or the triangle up to the "
        "diagonal."
    )


def with_group(project: Project) -> ProjectFile:
    """Adds two correlated parameters, whose means and variances are open questions."""
    name = fresh_name(project, "correlated")
    spec = put(project.spec, ("parameters", name), ParameterEntry())
    for words in ("b1", "b2"):
        spec = with_member(spec, name, fresh_name(replace(project, spec=spec), words))
    return spec


def may_join(spec: ProjectFile) -> list[str]:
    """The parameters and constants that could become members of a group."""
    set_by_strategies = (
        {name for own in spec.decision.strategies.values() for name in own} if spec.decision else ()
    )
    plain = [name for name, entry in spec.parameters.items() if not (entry.names or entry.by)]
    return [*plain, *(name for name in spec.constants if name not in set_by_strategies)]


def with_member(spec: ProjectFile, group: str, name: str) -> ProjectFile:
    """Adds a name. A constant or a parameter of that name gives way to it, and a constant is its mean."""
    entry, mean = spec.parameters[group], spec.constants.get(name, UNSAID)
    spec = put(put(spec, ("constants", name), None), ("parameters", name), None)
    rows = [*triangle(entry), [*["0"] * len(entry.names), UNSAID]]
    return _written(spec, group, [*entry.names, name], [*weights(entry), mean], rows)


def without_member(spec: ProjectFile, group: str, place: int) -> ProjectFile:
    entry = spec.parameters[group]
    if len(entry.names) == 1:
        return put(spec, ("parameters", group), None)
    kept = [at for at in range(len(entry.names)) if at != place]
    rows = [[triangle(entry)[i][j] for j in kept if j <= i] for i in kept]
    return _written(spec, group, [entry.names[at] for at in kept], [weights(entry)[at] for at in kept], rows)


def with_mean(spec: ProjectFile, group: str, place: int, text: str) -> ProjectFile:
    entry, means = spec.parameters[group], weights(spec.parameters[group])
    means[place] = text if text and expression_in(text) else UNSAID
    return _written(spec, group, entry.names, means, entry.covariance)


def with_covariance(spec: ProjectFile, group: str, row: int, column: int, text: str) -> ProjectFile:
    rows = triangle(spec.parameters[group])
    rows[row][column] = text or UNSAID
    return put(spec, ("parameters", group, "covariance"), rows)


def with_pasted(spec: ProjectFile, group: str, text: str) -> ProjectFile:
    """With a covariance that was copied from a spreadsheet or a paper. A comma is a decimal mark."""
    lines = text.replace("−", "-").replace(",", ".").strip().splitlines()
    rows, count = [re.findall(r"[^\s;]+", line) for line in lines], len(spec.parameters[group].names)
    is_shaped = [len(row) for row in rows] in ([count] * count, list(range(1, count + 1)))
    if not (is_shaped and all(is_number(cell) for row in rows for cell in row)):
        raise InputError(Pasting.NOT_A_MATRIX(count=count))
    return put(spec, ("parameters", group, "covariance"), rows)


def triangle(entry: ParameterEntry) -> list[list[str]]:
    """The covariance up to its diagonal, with an open question for each entry that it lacks."""
    rows = [*entry.covariance, *[[]] * len(entry.names)]
    return [[*rows[at], *[UNSAID] * (at + 1)][: at + 1] for at in range(len(entry.names))]


def _written(
    spec: ProjectFile, group: str, names: Sequence[str], means: Sequence[str], rows: list[list[str]]
) -> ProjectFile:
    prior = f"{FAMILY}({', '.join(mean or UNSAID for mean in means)})"
    update = {"prior": prior, "names": list(names), "covariance": rows}
    return put(spec, ("parameters", group), spec.parameters[group].model_copy(update=update))
