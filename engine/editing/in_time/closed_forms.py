"""Making a project's formulas fit for a parameter that is about to change in time, or refusing."""

from collections.abc import Collection
from dataclasses import replace

from engine.editing.entries import put, with_key
from engine.editing.in_time.messages import Changing
from engine.editing.in_time.sums import Varying
from engine.editing.in_time.uses import timed_names
from engine.editing.names import dependents, fresh_name, mentions
from engine.editing.renaming import expressions
from engine.messages import InputError, Key
from engine.model.model import Model
from engine.project.project import Project
from engine.project.schema import ProjectFile

_AMOUNTS = ("outcomes", "averted", "cost", "effect")
_AT_FIRST = "_at_first_rate"


def ready_to_change(project: Project, name: str, times: Collection[str]) -> ProjectFile:
    """The same model, with the parameter inside each sum that it scales and integrated where it is a rate."""
    spec, varying, integrated = project.spec, Varying(project, name, times), []
    for key, text in (each for each in expressions(spec) if _is_formula(each[0])):
        inside = varying.inside_sums(text)
        if key[0] != "dynamics" and key[0] != "targets" and varying.is_outside_sum(inside):
            raise InputError(Changing.OUTSIDE_SUM(name=name, formula=text))
        whole = varying.integrated(inside)
        integrated += [text] * (whole != inside)
        # With the rate elsewhere too, as in a solution with waning, the integral alone is not the answer.
        if varying.is_compounded(text) or (whole != inside and varying.is_unsummed(whole)):
            raise InputError(Changing.ONLY_IF_CONSTANT(name=name, formula=text))
        spec = put(spec, key, whole) if whole != text else spec
    if not integrated:
        return spec
    if not _builds(replace(project, spec=spec)):
        Model(project)
        raise InputError(Changing.ONLY_IF_CONSTANT(name=name, formula=integrated[0]))
    # Such as a doubling time or a mean age at infection, whose formula takes the rate to last.
    lasting = _reported_only(spec, name) - timed_names(spec)
    return _renamed(spec, {each: fresh_name(project, each + _AT_FIRST) for each in lasting})


def as_lasting(spec: ProjectFile, name: str) -> ProjectFile:
    """With what was derived from a rate's first value under its own name again."""
    taken = {*spec.equations, *spec.parameters, *spec.constants}
    names = {each: each.removesuffix(_AT_FIRST) for each in _reported_only(spec, name)}
    return _renamed(spec, {old: new for old, new in names.items() if new not in taken})


def _is_formula(key: Key) -> bool:
    if key[0] == "decision":
        return key[1] in _AMOUNTS
    if key[0] == "dynamics":
        return key[1] in ("flows", "derivatives", "transitions")
    return key[0] == "equations" or (key[0] == "targets" and key[-1] in ("model", "log_likelihood"))


def _builds(project: Project) -> bool:
    try:
        Model(project)
    except InputError:
        return False
    return True


def _reported_only(spec: ProjectFile, name: str) -> set[str]:
    """The equations of a parameter that nothing uses."""
    used = {each.name for _, text in expressions(spec) for each in mentions(text)}
    return dependents(spec.equations, [name]) - used - {name}


def _renamed(spec: ProjectFile, names: dict[str, str]) -> ProjectFile:
    return (
        put(spec, ("equations",), with_key(spec.equations, lambda old: names.get(old, old)))
        if names
        else spec
    )
