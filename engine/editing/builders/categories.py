"""Counts that fall into categories."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.editing.builders.draft import Draft, chosen
from engine.editing.builders.parts import OfRows, Repeats
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.names import new_names
from engine.editing.priors import with_row
from engine.editing.tables.columns import MOST_LEVELS, condition
from engine.editing.writing import quoted
from engine.language.parser import parse
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import ParameterEntry
from engine.tables.table import Table


@dataclass(frozen=True)
class Categories(OfRows):
    data: str
    category: str | None
    count: str | None
    probabilities: Mapping[str, str] = field(default_factory=dict)
    """A formula for each category, whose new names become proportions. With none, each is free."""
    by: str | None = None

    def repeats(self, table: Table) -> Repeats:
        return Repeats.of(table, [self.category, self.by], [self.count])

    def build(self, project: Project) -> Project:
        draft, table = Draft.afresh(project), project.tables[self.data]
        column = chosen(self.category, Building.CHOOSE_CATEGORIES)
        count = chosen(self.count, Building.CHOOSE_COUNTS)
        levels = table.labels(column)[1]
        if len(levels) > MOST_LEVELS:
            raise InputError(Building.TOO_MANY_LEVELS(column=column, count=len(levels), limit=MOST_LEVELS))
        if len(levels) < 2:
            raise InputError(Building.DOES_NOT_VARY(column=column))
        part = self.part(table)
        chances = self._formulas(draft, levels) if any(self.probabilities.values()) else _free(draft, levels)
        tests = (condition(table, column, level).text for level in levels[:-1])
        cases = ", ".join(f"{test}, {chance}" for test, chance in zip(tests, chances, strict=False))
        probability = draft.equation("probability", f"case({cases}, {chances[-1]})")
        draft.target(
            self.data,
            f"{quoted(count)} ~ multinomial({probability})",
            [column, *part.summed],
            by=self.by,
            where=part.where,
            add_up=part.add_up,
            unique=part.unique,
        )
        return draft.finish()

    def _formulas(self, draft: Draft, levels: tuple[str, ...]) -> list[str]:
        for level in levels:
            if not (text := self.probabilities.get(level)):
                raise InputError(Building.NEEDS_PROBABILITY(category=level))
            parse(text)
            for mention in new_names(draft.project, text):
                draft.spec = put(
                    draft.spec, ("parameters", mention.name), ParameterEntry(prior="uniform(0, 1)")
                )
        return [self.probabilities[level] for level in levels]


def _free(draft: Draft, levels: tuple[str, ...]) -> list[str]:
    draft.spec = with_row(draft.project, [f"p {level}" for level in levels])
    return list(draft.spec.parameters.values())[-1].names
