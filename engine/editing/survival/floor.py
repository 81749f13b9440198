"""A floor of general-population mortality under the extrapolated hazards of a project's times to an event."""

from dataclasses import dataclass

from engine.editing.builders.cohort import LifeTable
from engine.editing.builders.draft import positive_number
from engine.editing.entries import put, revised
from engine.editing.messages import Building
from engine.editing.names import with_series
from engine.editing.time_units import with_known_unit
from engine.editing.writing import rounded
from engine.model.time_units import PER_YEAR
from engine.project.project import Project
from engine.project.schema import ProjectFile


@dataclass(frozen=True)
class MortalityFloor:
    life_table: LifeTable

    def build(self, project: Project) -> Project:
        life, project = self.life_table, revised(project, with_known_unit(project))
        # A life table's last row stands for all later ages.
        entry = life.series(project.tables[life.data]).model_copy(update={"outside": "hold"})
        age = 0 if life.first_age.strip() == "0" else positive_number(life.first_age, Building.FIRST_AGE())
        spec, series = with_series(project, "death_rate", entry)
        year = PER_YEAR[spec.time_unit or "year"]
        per_unit = "" if year == 1 else f" / {rounded(year, 12)}"
        yearly = f"{series}({rounded(age, 12)} + t{per_unit})"
        if life.holds_probabilities:
            is_certain = life.reaches_one(project.tables[life.data])
            yearly = f"-log(1 - min({yearly}, 1 - 1e-9))" if is_certain else f"-log(1 - {yearly})"
        return revised(project, _with_floor(spec, yearly + per_unit))


def without_floor(project: Project) -> Project:
    return revised(project, _with_floor(project.spec, None))


def _with_floor(spec: ProjectFile, floor: str | None) -> ProjectFile:
    for at, target in enumerate(spec.targets):
        if target.event or target.until or target.entry or target.floor:
            spec = put(spec, ("targets", at, "floor"), floor)
    return spec
