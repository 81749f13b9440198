"""What a project can show over time, and what it shows until the user chooses."""

from engine.editing.writing import quoted
from engine.model.decision.payoffs import is_arrow
from engine.model.dynamics.arrows import Arrow
from engine.model.model import Model
from engine.model.over_time.trajectories import EFFECTIVE
from engine.project.schema import CurvesEntry

USUAL_CURVES = 6


def quantities_of(model: Model) -> list[str]:
    """All that has a curve without a formula being written: R(t), arrows, states, equations and walks."""
    spec, dynamics = model.project.spec, model.project.spec.dynamics
    derived = list(filter(model.is_derived_number, EFFECTIVE))[:1] if dynamics and dynamics.infected else []
    arrows = [*dynamics.flows, *dynamics.transitions] if dynamics else []
    equations = [quoted(name) for name in spec.equations if model.changes_in_time(name)]
    walks = [f"{quoted(name)}(t)" for name in spec.walks]
    return [*derived, *arrows, *map(quoted, model.states), *equations, *walks]


def with_usual_curves(model: Model, entry: CurvesEntry) -> CurvesEntry:
    """The entry itself if it lists any curves; else with R(t), the new infections and the first states."""
    if entry.show:
        return entry
    known, dynamics = quantities_of(model), model.project.spec.dynamics
    infected = dynamics.infected if dynamics else []
    arrows = {text: Arrow.parse(text) for text in known if is_arrow(text)}
    usual = [text for text in known if text in EFFECTIVE][:1]
    usual += [
        text for text, each in arrows.items() if each.target in infected and each.source not in infected
    ]
    usual += map(quoted, model.states) if model.states else known
    return entry.model_copy(update={"show": list(dict.fromkeys(usual))[:USUAL_CURVES]})
