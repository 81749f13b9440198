"""A floor of general-population mortality under a target's extrapolated hazard."""

from dataclasses import dataclass

from engine.editing.builders.cohort import LifeTable
from engine.editing.builders.draft import Draft, positive_number
from engine.editing.entries import put, revised
from engine.editing.messages import Building
from engine.editing.names import with_series
from engine.editing.time_units import with_known_unit
from engine.editing.writing import rounded
from engine.model.time_units import PER_YEAR
from engine.project.project import Project


@dataclass(frozen=True)
class MortalityFloor:
    target: int
    life_table: LifeTable

    def build(self, project: Project) -> Project:
        life, draft = self.life_table, Draft(project, with_known_unit(project))
        entry = life.series(project.tables[life.data])
        age = 0 if life.first_age.strip() == "0" else positive_number(life.first_age, Building.FIRST_AGE())
        draft.spec, series = with_series(draft.project, "life_table", entry)
        year = PER_YEAR[draft.spec.time_unit or "year"]
        per_unit = "" if year == 1 else f" / {rounded(year, 12)}"
        yearly = f"{series}({rounded(age, 12)} + t{per_unit})"
        rate = f"-log(1 - {yearly})" if life.holds_probabilities else yearly
        return revised(project, put(draft.spec, ("targets", self.target, "floor"), rate + per_unit))
