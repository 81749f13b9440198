"""The families by name, and their arguments from any of the forms in which users may write them."""

from collections.abc import Mapping, Sequence
from functools import reduce

from casadi import SX

from engine.distributions.bounded import Beta, LogUniform, Uniform
from engine.distributions.counts import NegativeBinomial, Poisson
from engine.distributions.distribution import Distribution, Parameterisations
from engine.distributions.gamma_family import Gamma, GeneralisedGamma, Lognormal
from engine.distributions.lifetimes import Exponential, Gompertz, LogLogistic, Weibull, WeibullPH
from engine.distributions.location_scale import Cauchy, Normal, StudentT
from engine.distributions.messages import Says
from engine.distributions.splines import SPLINES
from engine.distributions.trials import Bernoulli, BetaBinomial, Binomial, Multinomial
from engine.messages import InputError, Message, suggest

DISTRIBUTIONS: dict[str, Distribution] = {
    family.name: family
    for family in (
        Normal(),
        Uniform(),
        LogUniform(),
        Cauchy(),
        Beta(),
        StudentT(),
        Lognormal(),
        Exponential(),
        Gamma(),
        Weibull(),
        WeibullPH(),
        LogLogistic(),
        Gompertz(),
        GeneralisedGamma(),
        *SPLINES.values(),
        Bernoulli(),
        Binomial(),
        Poisson(),
        NegativeBinomial(),
        BetaBinomial(),
        Multinomial(),
    )
}

_QUANTILES = ("q025", "q975")


def forms(name: str) -> list[tuple[str, ...]]:
    """The sets of argument names that describe a family, its usual one first."""
    return list(_forms(_family(name)))


def bind(name: str, positional: Sequence[SX], named: Mapping[str, SX]) -> tuple[SX, ...]:
    """A family's own arguments, in order, from those that the user wrote. `multinomial` gives p alone."""
    family = _family(name)
    given = {key: SX(value) for key, value in _by_name(family, positional, named).items()}
    for names, convert in _forms(family).items():
        if set(names) == set(given):
            values = [given[key] for key in names]
            if names == _QUANTILES:
                _check_quantiles(family, *values)
            return convert(*values)
    raise InputError(_mismatch(name, list(given)))


def _family(name: str) -> Distribution:
    if name not in DISTRIBUTIONS:
        raise InputError(Says.UNKNOWN_DISTRIBUTION(name=name, hint=suggest(name, DISTRIBUTIONS)))
    return DISTRIBUTIONS[name]


def _forms(family: Distribution) -> Parameterisations:
    written = ("p",) if isinstance(family, Multinomial) else family.arguments
    return {written: lambda *arguments: arguments, **family.other_parameterisations}


def _by_name(family: Distribution, positional: Sequence[SX], named: Mapping[str, SX]) -> dict[str, SX]:
    all_forms = forms(family.name)
    usual = all_forms[0]
    if len(positional) > len(usual):
        raise InputError(Says.WRONG_ARGUMENTS(name=family.name, forms=_calls(family.name, all_forms)))
    if positional and family.must_be_named:
        readings = _calls(family.name, [form for form in all_forms if form != _QUANTILES], positional)
        raise InputError(Says.UNNAMED_ARGUMENTS(name=family.name, readings=readings))
    if repeated := [key for key in usual[: len(positional)] if key in named]:
        raise InputError(Says.REPEATED_ARGUMENT(name=family.name, argument=repeated[0]))
    return {**dict(zip(usual, positional, strict=False)), **named}


def _mismatch(name: str, given: list[str]) -> Message:
    all_forms = forms(name)
    if unknown := [key for key in given if not any(key in form for form in all_forms)]:
        return Says.UNKNOWN_ARGUMENT(name=name, argument=unknown[0], forms=_calls(name, all_forms))
    if begun := [form for form in all_forms if set(given) < set(form)]:
        missing = next(key for key in begun[0] if key not in given)
        return Says.MISSING_ARGUMENT(name=name, argument=missing, forms=_calls(name, begun))
    return Says.WRONG_ARGUMENTS(name=name, forms=_calls(name, all_forms))


def _calls(name: str, choices: Sequence[tuple[str, ...]], values: Sequence[SX] = ()) -> str | Message:
    """Each form written out, with those of the user's values that are plain numbers."""
    numbers = {
        place: f"{float(value):g}" for place, value in enumerate(map(SX, values)) if value.is_constant()
    }
    calls: list[str | Message] = [
        f"{name}({', '.join(f'{key} = ' + numbers.get(place, '…') for place, key in enumerate(form))})"
        for form in choices
    ]
    return reduce(lambda first, second: Says.EITHER(first=first, second=second), calls)


def _check_quantiles(family: Distribution, low: SX, high: SX) -> None:
    lower, upper = family.widest_support
    known = [float(value) for value in (low, high) if value.is_constant()]
    for value in known:
        if not lower < value < upper:
            raise InputError(
                Says.QUANTILE_OUT_OF_RANGE(name=family.name, value=value, lower=lower, upper=upper)
            )
    if len(known) == 2 and known[0] >= known[1]:
        raise InputError(Says.QUANTILES_OUT_OF_ORDER(low=known[0], high=known[1]))
