"""Giving a survival target another family, so that no name or prior is left with another meaning.

A family has one *location*, which holds the covariates, and its shapes. The location is a hazard or a time.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.distributions.splines import SPLINES
from engine.editing.builders.draft import Draft
from engine.editing.builders.lifetime_shapes import (
    intercept_doubt,
    is_of_hazards,
    prefix_for,
    ratio_of,
    shapes,
)
from engine.editing.builders.predictor import WIDTH
from engine.editing.curves import with_curves_followed
from engine.editing.entries import put, revised
from engine.editing.likelihoods import LIFETIMES, LikelihoodFormula, under
from engine.editing.names import fresh_name, mentions
from engine.editing.priors import Way
from engine.editing.renaming import expressions, rename
from engine.editing.tables.columns import MOST_LEVELS, condition, few_levels
from engine.editing.writing import rounded
from engine.language.parser import UNSAID, outline
from engine.language.spans import call_in, expression_in, says_the_same
from engine.language.tree import Call, Chain, Index, Name, Node, Prefix
from engine.messages import Catalogue, InputError
from engine.model.model import Model
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile
from engine.tables.columns.spelling import read_number
from engine.tables.table import Table

FAMILIES = (*LIFETIMES, "lognormal")
_LOCATIONS = ("rate", "scale", "meanlog", "mu", "gamma0")
_WEIBULLS = {"weibull", "weibull_ph"}
_VAGUE = WIDTH / 2
"""A prior this wide, for one sd of its covariate, says as little of a time ratio as of a hazard ratio.

It is half the builder's width, which was rounded, and measured on the complete rows alone.
"""
_RATIO = re.compile(
    r"(?<![^_])(inverse_)?(hazard_ratio|time_ratio|odds_ratio|exp_probit_shift|hr|tr)(?![^_])", re.IGNORECASE
)


class FamilyChange(Catalogue):
    STILL_READ = (
        "“{reader}” uses “{name}”, which would mean something else with this kind of data. Change or remove "
        "that first, or write the new family as a formula."
    )


@dataclass(frozen=True)
class LifetimeFormula:
    family: str
    observed: str
    location: str
    """A hazard or a time, and not its log."""
    shapes: dict[str, str]

    @classmethod
    def read(cls, model: str) -> "LifetimeFormula | None":
        sides = outline(model)
        if len(sides) != 2 or not isinstance(call := sides[1], Call) or call.function.name not in FAMILIES:
            return None
        given = {name: node.text for name, node in call.named}
        if (argument := next((name for name in _LOCATIONS if name in given), None)) is None:
            return None
        family, location = call.function.name, given.pop(argument)
        if location and argument in ("meanlog", "mu", "gamma0"):
            location = under("exp", location, "log")
        elif (family, argument) == ("gamma", "rate"):
            location = _reciprocal(location)
        return cls(family, sides[0].text, location, given)

    def write(self) -> str:
        at = self.location
        given = {"rate": _reciprocal(at) if self.family == "gamma" else at, "scale": at}
        given["mu"] = given["gamma0"] = at and under("log", at, "exp")
        return LikelihoodFormula(self.family, self.observed, at, given | self.shapes).write()


def with_family(project: Project, index: int, family: str) -> Project:
    """Gives a target another family, with its covariates. Outside `FAMILIES`, its formula is left to write.

    Shapes that nothing else reads are dropped, ratios are renamed, a vague prior is carried over, and any
    other whose meaning changes becomes a question. Raises `InputError` if something else depends on one.
    """
    before, entry = project.spec, project.spec.targets[index]
    old = LifetimeFormula.read(entry.model or "")
    assert old
    table = project.tables.get(entry.data or "")
    stays = family in FAMILIES
    turns = not stays or is_of_hazards(old.family) != is_of_hazards(family)
    is_other_ratio = turns or ratio_of(old.family) != ratio_of(family)
    terms = _linear_terms(before, old.location)
    behind = names_behind(before, [old.location])
    changed = {
        name for name in behind if name in before.parameters and (is_other_ratio or not terms.get(name))
    }
    keeps_shapes = {old.family, family} == _WEIBULLS and not reads_columns(before, old.shapes.values())

    key = ("targets", index, "model")
    spec = with_curves_followed(before, put(before, key, f"{old.observed} ~ {UNSAID}()"))
    fitted = names_behind(spec, (text for at, text in expressions(spec) if at[0] in ("targets", "dynamics")))
    dropped = set() if keeps_shapes else names_behind(spec, old.shapes.values()) - behind - fitted
    dropped -= {name for name in dropped if not names_behind(spec, [name]) & spec.parameters.keys()}
    ratios = {
        name: of for name in spec.equations if (of := _exponent(spec, name)) in changed and terms.get(of)
    }
    _check_unread(spec, changed | dropped, {*behind, *ratios, *dropped})

    for name in dropped:
        spec = put(spec, ("parameters" if name in spec.parameters else "equations", name), None)
    for name in changed:
        factors = terms.get(name) if stays else None
        carried = _carried(spec.parameters[name], factors, table, family, turns)
        spec = put(spec, ("parameters", name), carried)
    if stays:
        draft = Draft(project, spec)
        draft.prefix = prefix_of(spec, index)
        events = _event_times(project, index, old.observed) if family in SPLINES else None
        own = old.shapes if keeps_shapes else shapes(draft, family, _mean_time(table, old.observed), events)
        location = _reciprocal(old.location) if turns and not terms else old.location
        spec = put(draft.spec, key, LifetimeFormula(family, old.observed, location, own).write())
    project = revised(project, spec)
    for name in sorted({*behind, *ratios}) if is_other_ratio else ():
        if not stays:
            new = f"exp_{ratios[name]}" if name in ratios else name
        else:
            is_level = terms.get(name) == [] or name == old.location
            new = _renamed(name, ratios.get(name), family, turns and not terms, is_level)
        project = project if new == name else rename(project, name, fresh_name(project, new))
    return project


def alone(project: Project, index: int) -> Project:
    """The project with this target as its only one, and only the parameters and equations that it needs."""
    spec = project.spec
    target = spec.targets[index].model_copy(update={"use": "fit"})
    spec = spec.model_copy(update={"targets": [target], "decision": None, "constraints": []})
    used = names_behind(
        spec, (text for at, text in expressions(spec) if at[0] in ("targets", "dynamics", "series"))
    )
    kept = {
        "parameters": {name: each for name, each in spec.parameters.items() if name in used or each.names},
        "equations": {name: text for name, text in spec.equations.items() if name in used},
    }
    return revised(project, spec.model_copy(update=kept))


def prefix_of(spec: ProjectFile, index: int) -> str:
    """What a target's new names begin with, if there are other endpoints."""
    formulas = [LifetimeFormula.read(each.model or "") for each in spec.targets]
    observed = (spec.targets[index].model or "").partition("~")[0].strip()
    return prefix_for(observed) if any(formulas[:index] + formulas[index + 1 :]) else ""


def without_ratios(spec: ProjectFile, coefficients: set[str]) -> ProjectFile:
    """The entries without the exponentials of these. Raises `InputError` if something reads one."""
    ratios = {
        name for name in spec.equations if _exponent(spec, name) in coefficients and _RATIO.search(name)
    }
    _check_unread(spec, ratios, ratios)
    return put(
        spec, ("equations",), {name: text for name, text in spec.equations.items() if name not in ratios}
    )


def reads_columns(spec: ProjectFile, texts: Iterable[str]) -> bool:
    """Whether shapes differ between rows. With those, a new family's ratios would mean something else."""
    named = {each.name for text in texts for each in mentions(text) if not each.is_called}
    return bool(named - {*spec.parameters, *spec.constants, *spec.equations})


def _event_times(project: Project, index: int, observed: str) -> Floats | None:
    """None while the target has open questions about its times."""
    bare = put(project.spec, ("targets", index, "model"), f"{observed} ~ exponential(rate = 1)")
    for spec in (project.spec, bare):
        with suppress(InputError):
            return Model(alone(replace(project, spec=spec), index)).targets[0].event_times()
    return None


def names_behind(spec: ProjectFile, texts: Iterable[str]) -> set[str]:
    """The parameters, constants and equations that these name, themselves, through equations or by priors."""
    waiting, found = list(texts), set[str]()
    for text in waiting:
        for name in {each.name for each in mentions(text)} - found:
            if name in spec.equations or name in spec.parameters or name in spec.constants:
                found.add(name)
                prior = spec.parameters[name].prior if name in spec.parameters else None
                waiting.append(spec.equations.get(name) or prior or "")
    return found


def _check_unread(spec: ProjectFile, changed: set[str], own: set[str]) -> None:
    for key, text in expressions(spec):
        is_own = key[0] in ("equations", "parameters") and key[1] in own
        for name in () if is_own else sorted(names_behind(spec, [text]) & changed):
            reader = str(key[1]) if key[0] in ("equations", "parameters") else text
            raise InputError(FamilyChange.STILL_READ(reader=reader, name=name))


def _exponent(spec: ProjectFile, equation: str) -> str:
    """The `b` of an equation that is `exp(b)`."""
    call = call_in(spec.equations[equation])
    return call.positional[0].text if call and call.function.name == "exp" and call.positional else ""


def _linear_terms(spec: ProjectFile, location: str) -> dict[str, list[Node]]:
    """What multiplies each parameter, which for the intercept is nothing. Empty unless it is exp(a sum)."""
    terms: dict[str, list[Node]] = {}
    seen: set[str] = set()

    def spelled_out(node: Node | None) -> Node | None:
        while isinstance(node, Name) and node.name in spec.equations.keys() - seen:
            seen.add(node.name)
            node = expression_in(spec.equations[node.name])
        return node

    def parts(node: Node | None, operator: str) -> Iterator[Node | None]:
        node = spelled_out(node)
        if isinstance(node, Chain) and set(node.operators) == {operator}:
            for operand in node.operands:
                yield from parts(operand, operator)
        else:
            yield node

    call = spelled_out(expression_in(location))
    if not (isinstance(call, Call) and call.function.name == "exp" and len(call.positional) == 1):
        return {}
    for term in parts(call.positional[0], "+"):
        factors = [each for each in parts(term, "*") if each]
        held = [(each, each.children[0] if isinstance(each, Index) else each) for each in factors]
        own = {name.text: each for each, name in held if name.text in spec.parameters}
        if not own:
            return {}
        terms |= {name: [each for each in factors if each is not node] for name, node in own.items()}
    return terms


def _carried(
    entry: ParameterEntry, factors: list[Node] | None, table: Table | None, family: str, turns: bool
) -> ParameterEntry:
    """A parameter's entry under the new family. `factors` multiply it, if it is in a linear predictor."""
    asked = ParameterEntry(prior=UNSAID, by=entry.by, data=entry.data)
    if factors is None:
        return asked if entry.prior else entry
    of_groups = entry.by and entry.prior == "normal(0, 1)" and factors
    if of_groups or (entry.prior == "exponential(rate = 1)" and any(isinstance(f, Index) for f in factors)):
        return entry  # The builder's random intercepts, which are the same for hazards and times.
    if entry.lower or entry.upper:
        return asked
    sign, start = -1 if turns else 1, read_number(entry.start or "", ".")
    kept = {"truth": None, "start": rounded(sign * start, 12) if np.isfinite(start) else None}
    if entry.prior is None:
        return entry.model_copy(update=kept)
    centre, sd = _normal(entry.prior)
    if factors:
        return entry.model_copy(update=kept) if centre == 0 and sd * _sd(factors, table) >= _VAGUE else asked
    if not (sd >= _VAGUE and np.isfinite(centre)):
        return asked
    sd = max(sd, float(rounded(WIDTH * intercept_doubt(family, centre))))
    prior = f"normal({rounded(sign * centre, 12)}, {rounded(sd, 12)})"
    return entry.model_copy(update=kept | {"prior": prior})


def _normal(prior: str) -> tuple[float, float]:
    """A prior's mean and sd; NaN unless it is a normal distribution with those as numbers."""
    mean, sd = Way("normal", ("mean", "sd")).read(prior) or ("", "")
    return read_number(mean, "."), read_number(sd, ".")


def _sd(factors: list[Node], table: Table | None) -> float:
    """The sd of a product of columns and conditions; NaN for anything else."""
    if table is None:
        return np.nan
    values = np.ones(1)
    for factor in factors:
        if not (header := next((table.find(each.name) for each in mentions(factor.text)), None)):
            return np.nan
        known = (condition(table, header, level) for level in few_levels(table, header, MOST_LEVELS))
        if isinstance(factor, Name) and table.kind(header) == "number":
            values = values * table.rough_numbers(header)
        elif found := next((each for each in known if says_the_same(each.text, factor.text)), None):
            values = values * (table.labels(header)[0] == table.code_of(header, found.level))
        else:
            return np.nan
    return float(np.nanstd(values))


def _mean_time(table: Table | None, observed: str) -> float | None:
    header = table.find(observed.strip("`")) if table is not None else None
    if table is None or not header or table.kind(header) != "number":
        return None
    return float(abs(np.nanmean(table.rough_numbers(header)))) or None


def _reciprocal(text: str) -> str:
    match node := expression_in(text):
        case Chain(operators=("/",)) if node.operands[0].text == "1":
            return node.operands[1].text
        case Chain() | Prefix():
            return f"1 / ({text})"
    return text and f"1 / {text}"


def _renamed(name: str, coefficient: str | None, family: str, is_inverted: bool, is_level: bool) -> str:
    """A name that suits the new family.

    `coefficient` is given if this is its exponential, and `is_level` if it is the location or intercept.
    """
    ratio = ratio_of(family)
    if _RATIO.search(name):
        return _RATIO.sub(lambda found: "inverse_" * (bool(found[1]) != is_inverted) + ratio, name)
    if coefficient:
        return f"{ratio}_{coefficient}"
    old, new = ("time|scale|median", "rate") if is_of_hazards(family) else ("rate|hazard", "time")
    return re.sub(rf"(?<![^_])({old})(?![^_])", new, name) if is_level and not is_inverted else name
