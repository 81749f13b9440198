"""A target's `observed ~ distribution(...)`, as the kind of data and the few things that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.distributions.registry import DISTRIBUTIONS, forms
from engine.distributions.splines import SPLINES
from engine.language.parser import UNSAID, outline
from engine.language.spans import arguments, call_in, replaced, says_the_same
from engine.language.tree import Call, Node

OUTPUTS = {
    UNSAID: "x",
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
_OBSERVED = "~"
LIFETIMES = (
    "weibull_ph",
    "weibull",
    "exponential",
    "gompertz",
    "log_logistic",
    "gamma",
    "generalised_gamma",
    *SPLINES,
)
_OWN_ARGUMENTS = {
    UNSAID: ("x",),
    "estimate": ("x", "lower", "upper", "scale"),
    "within": ("x", "lower", "upper"),
    "exact": ("x",),
}


def arguments_of(family: str) -> tuple[str, ...]:
    return _OWN_ARGUMENTS.get(family) or forms(family)[0]


@dataclass(frozen=True)
class LikelihoodFormula:
    family: str
    observed: str = ""
    output: str = ""
    others: Mapping[str, str] = field(default_factory=dict)
    """By the names of the family's arguments. Those of families chosen earlier are kept, but not written."""

    @property
    def needs(self) -> list[str]:
        return [name for name in arguments_of(self.family) if name != OUTPUTS.get(self.family)]

    def write(self, over: str = "") -> str:
        """Its text. If `over` is a likelihood of this family, only the parts that differ are replaced."""
        parts, (family, slots) = self._parts(), _slots(over) or ("", {})
        if family == self.family and slots.keys() == parts.keys():
            changed = [name for name in parts if not says_the_same(slots[name].text, parts[name])]
            return replaced(over, [(slots[name].span, parts[name]) for name in changed])
        left = f"{parts.pop(_OBSERVED)} ~ " if _OBSERVED in parts else ""
        named = [name for name in parts if name not in _by_position(self.family)]
        given = (f"{name} = {text}" if name in named else text for name, text in parts.items())
        return f"{left}{self.family}({', '.join(given)})"

    def _parts(self) -> dict[str, str]:
        parts = {name: self.others.get(name, "") for name in arguments_of(self.family)}
        if self.family in OUTPUTS:
            is_log = self.family == "lognormal"
            parts[OUTPUTS[self.family]] = under("log", self.output, "exp") if is_log else self.output
        if self.family == "estimate" and not parts["scale"]:
            del parts["scale"]
        return parts if self.family == "within" else {_OBSERVED: self.observed, **parts}


def read_likelihood(text: str) -> LikelihoodFormula | None:
    """The fields of a target's `model`, or None for one that only its formula can say."""
    if (found := _slots(text)) is None:
        return None
    family, given = found[0], {name: node.text for name, node in found[1].items()}
    output = given.pop(OUTPUTS.get(family, ""), "")
    output = under("exp", output, "log") if family == "lognormal" else output
    return LikelihoodFormula(family, given.pop(_OBSERVED, ""), output, given)


def _slots(text: str) -> tuple[str, dict[str, Node]] | None:
    """The family, and the part of the text that each of its fields holds."""
    *left, right = outline(text) or (None,)
    if not isinstance(right, Call):
        return None
    family = right.function.name
    if family not in (*OUTPUTS, *LIFETIMES) or len(left) != (family != "within"):
        return None
    names, given = arguments_of(family), arguments(right, _by_position(family))
    if given == {} and len(names) == 1:
        given = {names[0]: Node(replace(right.place, span=(right.span[1] - 1,) * 2))}
    if given is None or {*given, *["scale"] * (family == "estimate")} != set(names):
        return None
    return family, {_OBSERVED: left[0], **given} if left and left[0] else given


def _by_position(family: str) -> tuple[str, ...]:
    if family in DISTRIBUTIONS and DISTRIBUTIONS[family].must_be_named:
        return ()
    return arguments_of(family)[:3] if family == "estimate" else arguments_of(family)


def under(function: str, text: str, inverse: str) -> str:
    """The function of an expression, which undoes its inverse."""
    call = call_in(text)
    if call and call.function.name == inverse and len(call.positional) <= 1 and not call.named:
        return "".join(each.text for each in call.positional)
    return f"{function}({text})"
