"""What a project can show over time, and what it shows until the user chooses."""

import math

from engine.editing.dynamics import arrows, arrows_key
from engine.editing.entries import get, put
from engine.editing.in_time.courses import courses
from engine.editing.names import defined, mentions, states
from engine.editing.writing import quoted
from engine.model.model import Model
from engine.model.over_time.timeline import is_time_word
from engine.model.over_time.trajectories import EFFECTIVE
from engine.project.schema import CurvesEntry, ProjectFile

USUAL_CURVES = 6
_NOT_SERIES = ("", "multinomial", "estimate", "within")


def may_have_curves(spec: ProjectFile) -> bool:
    """Whether something in the project names the time. This is quick, and builds nothing."""
    names = {mention.name for text in spec.equations.values() for mention in mentions(text)}
    return bool(spec.dynamics or spec.walks or spec.curves.show or "t" in names)


def may_spread(spec: ProjectFile) -> bool:
    """Whether some arrow's rate depends on another state than the one it leaves, as an infection's does."""

    def names_behind(text: str) -> set[str]:
        found = [mention.name for mention in mentions(text)]
        for name in found:
            found += {mention.name for mention in mentions(spec.equations.get(name, ""))} - set(found)
        return set(found)

    key, own = arrows_key(spec), set(states(spec))
    others = (names_behind(get(spec, (*key, text))) - {arrow.source} for text, arrow in arrows(spec).items())
    return bool(get(spec, ("dynamics", "infected"))) or any(names & own for names in others)


def may_be_forecast(model: Model) -> bool:
    """Whether some target looks like a series in time. This is quick, and reads no column."""
    project = model.project
    for target in model.targets:
        table = project.tables.get(project.spec.targets[target.index].data or "")
        if (
            table is None
            or target.event is not None
            or target.distribution in _NOT_SERIES
            or len(target.x) < 2
        ):
            continue
        is_timed = target.x_is_date or math.isfinite(model.period.last) or project.spec.forecast.along
        if is_timed or any(map(is_time_word, table.columns)):
            return True
    return False


def with_infected(spec: ProjectFile, state: str, is_infected: bool) -> ProjectFile:
    """Counts a state as infected, or not. R(t) is shown for as long as any is."""
    assert spec.dynamics
    before = spec.dynamics.infected
    after = [each for each in spec.dynamics.initial if (is_infected if each == state else each in before)]
    name = next((each for each in EFFECTIVE if each not in defined(spec)), None)
    if name and spec.curves.show and bool(before) != bool(after):
        others = [each for each in spec.curves.show if each != name]
        spec = put(spec, ("curves", "show"), [name, *others] if after else others)
    return put(spec, ("dynamics", "infected"), after)


def quantities_of(model: Model) -> list[str]:
    """All that has a curve without a formula being written: R(t), arrows, states, equations and walks."""
    spec, dynamics = model.project.spec, model.project.spec.dynamics
    derived = list(filter(model.is_derived_number, EFFECTIVE))[:1] if dynamics and dynamics.infected else []
    equations = [quoted(name) for name in spec.equations if model.changes_in_time(name)]
    walks = [f"{quoted(name)}(t)" for name in spec.walks]
    return [*derived, *arrows(spec), *map(quoted, model.states), *equations, *walks]


def with_usual_curves(model: Model, entry: CurvesEntry) -> CurvesEntry:
    """The entry itself if it lists any curves; else R(t), new infections, what changes, and states."""
    if shown := list(filter(str.strip, entry.show)):
        return entry.model_copy(update={"show": shown})
    known, dynamics = quantities_of(model), model.project.spec.dynamics
    infected = dynamics.infected if dynamics else []
    usual = [text for text in known if text in EFFECTIVE][:1]
    usual += [
        text
        for text, each in arrows(model.project.spec).items()
        if each.target in infected and each.source not in infected
    ]
    changing = (quoted(course.equation) for course in courses(model.project.spec).values())
    usual += [text for text in changing if text in known]
    usual += map(quoted, model.states) if model.states else known
    return entry.model_copy(update={"show": list(dict.fromkeys(usual))[:USUAL_CURVES]})
