"""Priors as people think of them, and their densities for drawing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from engine.arrays import Floats
from engine.editing.entries import put
from engine.editing.names import fresh_name
from engine.editing.writing import rounded
from engine.language.parser import UNSAID, parse, tokens
from engine.language.spans import arguments, call_in, expression_in
from engine.messages import InputError
from engine.model.lowering.dates import Calendar
from engine.model.lowering.multivariate_normal import conditionals
from engine.model.model import Model
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile

_LEVELS = np.linspace(0.005, 0.995, 199)
_WIDE = 300
"""A positive prior whose ends are this many times apart is drawn on a log scale."""
_TAILS_IN_95, _SDS_IN_95 = 38, 3.92
"""The width of a central 95% interval: in a uniform's tails of 2.5%, and in a normal's sds."""


@dataclass(frozen=True)
class Way:
    """A prior that is given by two numbers."""

    family: str
    names: tuple[str, str]

    def write(self, first: str, second: str) -> str:
        if self.names == ("lower", "upper") or (self.family, self.names) == ("normal", ("mean", "sd")):
            return f"{self.family}({first}, {second})"
        return f"{self.family}({self.names[0]} = {first}, {self.names[1]} = {second})"

    def read(self, prior: str) -> tuple[str, str] | None:
        is_usual = self.write("", "") == f"{self.family}(, )"
        call = call_in(prior)
        given = arguments(call, self.names if is_usual else ()) if call else None
        if not (call and given) or call.function.name != self.family or set(given) != set(self.names):
            return None
        return given[self.names[0]].text, given[self.names[1]].text

    def like(self, shape: "PriorDensity | None") -> str:
        """The nearest prior of this kind to a density. With none, its numbers are left to the user."""
        if shape is None:
            return self.write("", "")
        low, high = shape.interval
        if self.family == "uniform" and np.ptp(shape.density) < 1e-6 * shape.density.max():
            low, high = low - (high - low) / _TAILS_IN_95, high + (high - low) / _TAILS_IN_95
        is_positive = self.family in ("lognormal", "gamma", "log_uniform", "beta")
        if (is_positive and low <= 0) or (self.family == "beta" and high >= 1):
            return self.write("", "")
        pair = ((low + high) / 2, (high - low) / _SDS_IN_95) if self.names == ("mean", "sd") else (low, high)
        return self.write(*(rounded(round(number, 12), 3) for number in pair))


WAYS = (
    *(Way(family, ("lower", "upper")) for family in ("uniform", "log_uniform")),
    *(Way(family, ("mean", "sd")) for family in ("normal", "gamma", "lognormal", "beta")),
    *(Way(family, ("q025", "q975")) for family in ("normal", "lognormal", "gamma", "beta")),
)


@dataclass(frozen=True)
class PriorDensity:
    """The middle 99% of a prior, or all of it where a bound is that near."""

    x: Floats
    density: Floats
    """Of log x, if `is_log`."""
    is_log: bool
    interval: tuple[float, float]


@dataclass(frozen=True)
class Belief:
    """One entry of `[parameters]`, or of `[constants]`."""

    shapes: tuple[PriorDensity, ...]
    """One for each probability of a Dirichlet row; none with no prior."""
    value: float
    lower: float = -np.inf
    upper: float = np.inf
    is_parameter: bool = True
    origin: date | None = None
    """Given if its values are dates."""

    def written(self, value: float) -> str:
        """A value in short: to three digits, or as the nearest date."""
        with suppress(OverflowError, ValueError):
            if self.origin:
                return (self.origin + timedelta(days=round(value))).isoformat()
        return rounded(value, 3)

    @property
    def reach(self) -> tuple[float, float, bool]:
        """The ends of its slider, and whether that is on a log scale."""
        if self.shapes:
            shape = self.shapes[0]
            low, high = min(shape.x[0], self.value), max(shape.x[-1], self.value)
            return low, high, shape.is_log and low > 0
        low, high = sorted((0, 2 * self.value)) if self.value else (-1 if self.is_parameter else 0, 1)
        if np.isfinite(self.upper - self.lower):
            low, high = self.lower, self.upper
        return max(low, self.lower), min(high, self.upper), False

    @property
    def can_be_drawn(self) -> bool:
        """False for a prior too wide for a double, or too narrow."""
        low, high, is_log = self.reach
        with np.errstate(all="ignore"):
            return bool(
                np.isfinite([high - low, self.value, high / low if is_log else 0]).all() and low < high
            )


def way_of(prior: str) -> Way | None:
    return next((way for way in WAYS if way.read(prior)), None)


def with_prior(spec: ProjectFile, name: str, prior: str | None) -> ProjectFile:
    """Sets a prior. A start outside its range is dropped, since that was only a guess within the old one."""
    spec = put(spec, ("parameters", name, "prior"), prior)
    if prior and (way := way_of(prior)) and way.family != "normal":
        ends = way.read(prior) if way.names[0] == "lower" else ("0", "1" if way.family == "beta" else "inf")
        with suppress(ValueError):
            low, high, start = map(float, (*(ends or ()), spec.parameters[name].start or ""))
            if low < high and not low <= start <= high:
                spec = put(spec, ("parameters", name, "start"), None)
    return spec


def with_start_followed(project: Project, spec: ProjectFile, name: str) -> ProjectFile:
    """`spec`, without the parameter's start if that is beyond its bounds or the middle 99% of its prior."""
    if not (start := spec.parameters[name].start):
        return spec
    freed = put(spec, ("parameters", name, "start"), None)
    with suppress(InputError):
        model = _priors_alone(replace(project, spec=freed))
        belief, value = (
            _belief(model, name, freed.parameters[name]),
            model.evaluate(start, model.start()[None])[0],
        )
        low, high = belief.shapes[0].x[[0, -1]] if belief.shapes else (belief.lower, belief.upper)
        return freed if value < low or value > high else spec
    return spec


def with_range(spec: ProjectFile, name: str, lower: str | None, upper: str | None) -> ProjectFile:
    """Gives a parameter a uniform prior on a range or, with an open end, bounds and no prior."""
    if lower and upper:
        return with_prior(spec, name, f"uniform({lower}, {upper})")
    update = {"prior": None, "lower": lower, "upper": upper}
    return put(spec, ("parameters", name), spec.parameters[name].model_copy(update=update))


def weights(entry: ParameterEntry) -> list[str]:
    """The weights of a Dirichlet prior, or the means of a multivariate normal: one for each of its names."""
    call = call_in(entry.prior or "")
    given = [each.text for each in call.positional] if call else []
    return (given + [""] * len(entry.names))[: len(entry.names)]


def with_row(project: Project, words: Sequence[str] = ("p1", "p2", "p3")) -> ProjectFile:
    """Adds a flat Dirichlet prior, in which any set of probabilities is as likely as another."""
    name = fresh_name(project, "shares")
    spec = put(project.spec, ("parameters", name), ParameterEntry())
    for each in words:
        spec = with_probability(replace(project, spec=spec), name, each)
    return spec


def with_probability(project: Project, name: str, words: str = "p") -> ProjectFile:
    entry = project.spec.parameters[name]
    return _as_row(project.spec, name, [*entry.names, fresh_name(project, words)], [*weights(entry), "1"])


def with_weight(spec: ProjectFile, name: str, place: int, text: str) -> ProjectFile:
    entry = spec.parameters[name]
    if expression_in(text) is None:  # It would spill into its neighbours.
        text = UNSAID
    given = [text if at == place else old for at, old in enumerate(weights(entry))]
    return _as_row(spec, name, entry.names, given)


def without_probability(spec: ProjectFile, name: str, place: int) -> ProjectFile:
    names, given = list(spec.parameters[name].names), weights(spec.parameters[name])
    del names[place], given[place]
    return _as_row(spec, name, names, given)


def _as_row(spec: ProjectFile, name: str, names: list[str], given: list[str]) -> ProjectFile:
    row = {"prior": f"dirichlet({', '.join(given)})", "names": names}
    return put(spec, ("parameters", name), spec.parameters[name].model_copy(update=row))


def beliefs(project: Project) -> dict[str, Belief]:
    """Each parameter's prior and each constant's value, found without the dynamics and targets.

    A mistake in those therefore hides none. A prior that names other parameters is drawn with those at their
    medians.
    """
    model = _priors_alone(project)
    start = model.start()[None]
    found = {
        name: Belief(
            (), float(model.evaluate(f"`{name}`", start)[0]), is_parameter=False, origin=_origin(model, text)
        )
        for name, text in project.spec.constants.items()
    }
    return found | {name: _belief(model, name, entry) for name, entry in project.spec.parameters.items()}


def belief_in(project: Project, name: str) -> Belief:
    """As `beliefs`, for one parameter."""
    return _belief(_priors_alone(project), name, project.spec.parameters[name])


def _priors_alone(project: Project) -> Model:
    spec = project.spec
    parameters = {
        key: entry
        for name, own in spec.parameters.items()
        for key, entry in (_marginals(own) or {name: own}).items()
    }
    for name, entry in parameters.items():
        try:
            parse(entry.prior or "0")
        except InputError:  # It is drawn as if it had none, until it is finished.
            parameters[name] = entry.model_copy(update={"prior": None})
    origin = spec.origin
    with suppress(InputError):
        origin = Calendar(project).origin
    tabled = {name: entry for name, entry in spec.series.items() if name not in spec.walks}
    alone = ProjectFile(origin=origin, series=tabled, constants=spec.constants, parameters=parameters)
    return Model(replace(project, spec=alone))


def _belief(model: Model, name: str, entry: ParameterEntry) -> Belief:
    entries = [each.entry for each in model.parameters]
    places = [entries.index(key) for key in _marginals(entry) or [name]]
    shapes = tuple(_shape(model, place) for place in places if model.parameters[place].has_prior)
    value, lower, upper = (each[places[0]] for each in (model.start(), model.lower, model.upper))
    return Belief(shapes, value, lower, upper, origin=_origin(model, entry.prior or ""))


def _origin(model: Model, text: str) -> date | None:
    """The date of time 0, if a constant or a prior is written in dates and takes no difference of them."""
    found = tokens(text)
    is_dated = any(each.kind == "DATE" for each in found) and not any(each.text == "-" for each in found)
    return model.origin if is_dated else None


def marginal_normals(entry: ParameterEntry) -> dict[str, str]:
    """The distribution of each name of a multivariate normal prior, taken alone."""
    variances = ["".join(row[at : at + 1]) for at, row in enumerate(entry.covariance)]
    triples = zip(entry.names, weights(entry), variances, strict=False)
    return {name: f"normal({mean}, sqrt({variance}))" for name, mean, variance in triples}


def _marginals(entry: ParameterEntry) -> dict[str, ParameterEntry]:
    """The distribution of each name of a Dirichlet or a multivariate normal prior; empty for any other."""
    call = call_in(entry.prior or "")
    if entry.covariance and conditionals("", entry):
        return {name: ParameterEntry(prior=text) for name, text in marginal_normals(entry).items()}
    if not call or call.function.name != "dirichlet" or len(call.positional) != len(entry.names):
        return {}
    given = weights(entry)
    whole = " + ".join(f"({weight})" for weight in given)
    return {
        name: ParameterEntry(prior=f"beta({weight}, {whole} - ({weight}))")
        for name, weight in zip(entry.names, given, strict=True)
    }


def _shape(model: Model, place: int) -> PriorDensity:
    unit = np.full((len(_LEVELS), len(model.names)), 0.5)
    unit[:, place] = _LEVELS
    x = model.prior_quantile(unit)[:, place]
    with np.errstate(all="ignore"):  # A very wide prior's ends are 0 and infinity: see `can_be_drawn`.
        is_log = bool(x[0] > 0 and x[-1] > _WIDE * x[0] and x[-1] > 5 * x[len(x) // 2])
        density = 1 / np.gradient(np.log(x) if is_log else x, _LEVELS, edge_order=2)
        low, high = np.interp([0.025, 0.975], _LEVELS, x)
        near = 0.03 * (x[-1] - x[0])
        if 0 <= x[0] - model.lower[place] < (0.1 * x[0] if is_log else near):
            x[0] = model.lower[place]
        if model.upper[place] - x[-1] < (0.1 * x[-1] if is_log else near):
            x[-1] = model.upper[place]
    return PriorDensity(x, np.nan_to_num(density, posinf=0).clip(0), is_log, (float(low), float(high)))
