"""Edits of treatment effects. Each is switched on by a constant that a strategy sets."""

from engine.editing.dynamics import arrows
from engine.editing.entries import append, get, put
from engine.editing.names import fresh_name
from engine.editing.writing import quoted
from engine.language.parser import UNSAID
from engine.messages import Key
from engine.model.decision.inputs import switches
from engine.project.project import Project
from engine.project.schema import ProjectFile, TreatmentEffectEntry

EFFECTS: Key = ("dynamics", "treatment_effects")


def with_effect(project: Project, strategy: str, arrow: str | None) -> ProjectFile:
    """A new effect under one strategy, on an arrow or else on all. Its ratio is an open question."""
    spec = project.spec
    assert spec.dynamics
    own = (
        name
        for name in spec.constants
        if name in switches(spec)
        and not float(spec.constants[name])
        and given_under(spec, name) == [strategy]
    )
    if (switch := next(own, None)) is None:
        switch = fresh_name(project, "treated")
        spec = put(put(spec, ("constants", switch), "0"), ("decision", "strategies", strategy, switch), "1")
    effect = TreatmentEffectEntry(
        when=quoted(switch),
        arrows=[arrow] if arrow else list(arrows(spec)),
        measure="hazard_ratio",
        ratio=UNSAID,
    )
    return append(spec, EFFECTS, effect)


def given_under(spec: ProjectFile, when: str) -> list[str]:
    """The strategies that turn a switch on; none if `when` is anything but a switch."""
    if (name := when.strip("`")) not in switches(spec):
        return []
    strategies = get(spec, ("decision", "strategies"))
    return [each for each, changes in strategies.items() if float(changes.get(name, spec.constants[name]))]
