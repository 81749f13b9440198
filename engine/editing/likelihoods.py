"""A target's `observed ~ distribution(...)`, as the kind of data and the few things that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.distributions.registry import DISTRIBUTIONS, forms
from engine.editing.writing import split_call, split_outside_brackets

OUTPUTS = {
    "poisson": "mean",
    "negative_binomial": "mean",
    "binomial": "p",
    "bernoulli": "p",
    "normal": "mean",
    "lognormal": "meanlog",
    "multinomial": "p",
    "estimate": "x",
    "within": "x",
    "exact": "x",
}
"""The kinds in which one argument is the model's output. A lognormal's output is its median."""
LIFETIMES = ("weibull_ph", "weibull", "exponential", "gompertz", "log_logistic", "gamma", "generalised_gamma")
_PUBLISHED = {
    "estimate": ("x", "lower", "upper", "scale"),
    "within": ("x", "lower", "upper"),
    "exact": ("x",),
}


def arguments_of(family: str) -> tuple[str, ...]:
    return _PUBLISHED.get(family) or forms(family)[0]


@dataclass(frozen=True)
class Likelihood:
    family: str
    observed: str = ""
    output: str = ""
    others: Mapping[str, str] = field(default_factory=dict)
    """By the names of the family's arguments. Those of families chosen earlier are kept, but not written."""

    @property
    def needs(self) -> list[str]:
        return [name for name in arguments_of(self.family) if name != OUTPUTS.get(self.family)]

    def write(self) -> str:
        given = {name: self.others.get(name, "") for name in arguments_of(self.family)}
        if self.family in OUTPUTS:
            given[OUTPUTS[self.family]] = f"log({self.output})" if self.family == "lognormal" else self.output
        named = self.family in DISTRIBUTIONS and DISTRIBUTIONS[self.family].must_be_named
        scale = given.pop("scale") if self.family == "estimate" else ""
        parts = [f"{name} = {text}" if named else text for name, text in given.items()]
        call = f"{self.family}({', '.join(parts + [f'scale = {scale}'] * bool(scale))})"
        return call if self.family == "within" else f"{self.observed} ~ {call}"


def read_likelihood(text: str) -> Likelihood | None:
    """None for a model that only its formula can say."""
    *left, right = split_outside_brackets(text, "~")
    family = (split_call(right) or ("",))[0]
    if family not in (*OUTPUTS, *LIFETIMES) or len(left) != (family != "within"):
        return None
    names = arguments_of(family)
    given = (split_call(right, names) or ("", {}))[1]
    if set(given) | ({"scale"} if family == "estimate" else set()) != set(names):
        return None
    output = given.pop(OUTPUTS.get(family, ""), "")
    if family == "lognormal":
        function, inner = split_call(output) or ("", {})
        output = inner["0"] if function == "log" and list(inner) == ["0"] else f"exp({output})"
    return Likelihood(family, "".join(left), output, given)
