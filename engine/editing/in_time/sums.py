"""Formulas that hold only while a value is constant, and their forms for one that changes.

A factor of a sum over time belongs inside the sum. A rate times a duration is the rate's integral.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.editing.names import dependents, is_column, mentions, outputs, states
from engine.language.parser import UNSAID, outline
from engine.language.spans import Span, bracketed, expression_in, replaced
from engine.language.tree import Call, Chain, Name, Node, Prefix, Text
from engine.project.project import Project
from engine.project.schema import ProjectFile

SUMS = ("total", "moved", "over_horizon")
Factor = tuple[str, Node]
"""With the `*` or `/` before it."""


@dataclass(frozen=True)
class Varying:
    """A parameter that is about to change in time, in a project whose rows have these `times`."""

    project: Project
    name: str
    times: Collection[str]

    def inside_sums(self, text: str) -> str:
        """`p * moved(…)` becomes `moved(…, each = p)`, unless the period is a row's own."""
        return _rewritten(text, self._moved_inside)

    def integrated(self, text: str) -> str:
        """`r * t` becomes `total(r, 0, t)`."""
        return _rewritten(text, self._integral, within_sums=True)

    def is_outside_sum(self, text: str) -> bool:
        """Whether a formula joins it to a sum over a fixed period, in which it has no one value."""
        return self.is_unsummed(text) and any(
            _is_sum(node) and not any(map(self._moves, node.positional[1:]))
            for node in self._behind(text)
            if isinstance(node, Call)
        )

    def is_unsummed(self, text: str) -> bool:
        """Whether a formula uses it anywhere but in what a sum adds up."""

        def has(node: Node) -> bool:
            if isinstance(node, Name):
                return node.name in self._pointwise
            return not _is_sum(node) and any(map(has, node.children))

        return any(map(has, outline(text)[-1:]))

    def is_compounded(self, text: str) -> bool:
        """Whether it is raised to the power of a duration, as in `(1 - p)^t`."""
        return any(
            self._varies(node.operands[0])
            and any(self._is_duration(part) for _, part in _factors(node.operands[1]))
            for side in outline(text)
            for node in side.walk()
            if isinstance(node, Chain) and node.operators[0] == "^"
        )

    @cached_property
    def _pointwise(self) -> set[str]:
        """It, and the equations of it that name no time."""
        spec = self.project.spec
        reading = {*SUMS, *states(spec), *outputs(spec), *spec.equations}
        plain = {
            name: text
            for name, text in spec.equations.items()
            if not any(
                each.name in reading if each.is_called else self._is_time(each.name)
                for each in mentions(text)
            )
        }
        return dependents(plain, [self.name])

    def _is_time(self, name: str) -> bool:
        return name == "t" or name in {time.strip("`") for time in self.times}

    def _varies(self, node: Node) -> bool:
        """Whether a factor changes with the parameter, and could be worked out at any time."""
        names = list(mentions(node.text))
        is_read = any(each.is_called and each.name in {*SUMS, *self._pointwise} for each in names)
        return not is_read and any(each.name in self._pointwise for each in names)

    def _moves(self, time: Node) -> bool:
        return any(each.name == "t" or is_column(self.project, each.name) for each in mentions(time.text))

    def _behind(self, text: str) -> Iterator[Node]:
        """The parts of a formula, and of the equations behind it."""
        equations, texts = self.project.spec.equations, [text]
        for each in texts:
            yield from (node for side in outline(each) for node in side.walk())
            texts += {equations[use.name] for use in mentions(each) if use.name in equations} - {*texts}

    def _sums_in(self, node: Node) -> list[Call]:
        """The sums from a fixed time that a term adds up; none if it is anything else."""
        if isinstance(node, Call):
            return [node] if _is_sum(node) and not any(map(self._moves, node.positional[1:2])) else []
        if isinstance(node, Chain) and node.operators[0] in "+-":
            each = list(map(self._sums_in, node.operands))
            return [call for calls in each for call in calls] if all(each) else []
        factors = _factors(node)
        found = [
            calls
            for sign, part in factors
            if sign == "*" and part is not node
            if (calls := self._sums_in(part))
        ]
        return found[0] if len(found) == 1 else []

    def _moved_inside(self, node: Node) -> str | None:
        factors = _factors(node)
        varying = [each for each in factors if self._varies(each[1])]
        if not (varying and (calls := self._sums_in(node))):
            return None
        spec = self.project.spec
        is_of_rows = any(self.is_unsummed(target.model or "") for target in spec.targets if target.data)
        changes = [_weighted(call, _product(varying), as_rows_take_it(spec) * is_of_rows) for call in calls]
        return _signed(node, _product([each for each in factors if each not in varying], changes))

    def _is_duration(self, node: Node, seen: tuple[str, ...] = ()) -> bool:
        match node:
            case Name() if node.name in self.project.spec.equations.keys() - seen:
                inner = expression_in(self.project.spec.equations[node.name])
                return inner is not None and self._is_duration(inner, (*seen, node.name))
            case Name():
                return self._is_time(node.name)
            case Call(function=Name(name="min" | "max")):
                return any(self._is_duration(each, seen) for each in node.positional)
            case Chain() if node.operators[0] in "+-":
                return any(self._is_duration(each, seen) for each in node.operands)
        return False

    def _integral(self, node: Node) -> str | None:
        factors = _factors(node)
        durations = [each for each in factors if each[0] == "*" and self._is_duration(each[1])]
        rates = [each for each in factors if each not in durations and self._varies(each[1])]
        if not (rates and durations):
            return None
        rest = [each for each in factors if each not in rates and each is not durations[0]]
        integral = f"total({_product(rates)}, {self._ends(durations[0][1])})"
        tail = "".join(f" {sign} {_enclosed(part)}" for sign, part in rest)
        return _signed(node, integral + tail)

    def _ends(self, duration: Node) -> str:
        """When a duration begins and ends. Left open unless it is a time, or the time since another."""
        match duration:
            case Name() if self._is_time(duration.name):
                return f"0, {duration.text}"
            case Chain(operands=(Name(name=name) as end, begin), operators=("-",)) if self._is_time(name):
                return f"{begin.text}, {end.text}"
        return f"{UNSAID}, {UNSAID}"


def outside_sums(text: str, value: str) -> str:
    """A formula in its plainer form, now that `value` is constant again."""

    def plainer(node: Node) -> str | None:
        match node:
            case Call(function=Name(name="total"), positional=(rate, begin, end), named=()):
                if rate.text != value or begin.text != "0" or not isinstance(end, Name):
                    return None
                words = f"{value} * {end.text}"
            case Call(named=(*_, ("each", each))) if _is_sum(node) and each.text == value:
                words = f"{value} * {node.text[: node.text.rindex(',')]})"
            case _:
                return None
        whole = node.place.expression
        is_tight = (
            whole[: node.span[0]].rstrip()[-1:] in ("/", "^") or whole[node.span[1] :].lstrip()[:1] == "^"
        )
        return f"({words})" if is_tight else words

    return _rewritten(text, plainer)


def _rewritten(text: str, change: Callable[[Node], str | None], within_sums: bool = False) -> str:
    """The text with each outermost part changed that can be."""

    def changes(node: Node) -> Iterator[tuple[Span, str]]:
        if (words := change(node)) is not None:
            yield node.span, words
        elif within_sums or not _is_sum(node):
            yield from (each for child in node.children for each in changes(child))

    return replaced(text, [each for side in outline(text)[-1:] for each in changes(side)])


def _is_sum(node: Node) -> bool:
    return isinstance(node, Call) and node.function.name in SUMS and bool(node.positional)


def _factors(node: Node) -> list[Factor]:
    """Those of a product, without any minus signs. Anything else is its own only factor."""
    if isinstance(node, Prefix) and node.operator == "-":
        return _factors(node.operand)
    if not (isinstance(node, Chain) and node.operators[0] in ("*", "/")):
        return [("*", node)]
    return [
        ("*" if sign == inner else "/", factor)
        for sign, part in zip(("*", *node.operators), node.operands, strict=True)
        for inner, factor in _factors(part)
    ]


def _minus_signs(node: Node) -> int:
    if isinstance(node, Prefix) and node.operator == "-":
        return 1 + _minus_signs(node.operand)
    is_product = isinstance(node, Chain) and node.operators[0] in ("*", "/")
    return sum(map(_minus_signs, node.children)) if is_product else 0


def _signed(node: Node, product: str) -> str:
    return "-" * (_minus_signs(node) % 2) + product


def _enclosed(node: Node, changes: Collection[tuple[Span, str]] = ()) -> str:
    first, last = node.span
    own = [((a - first, b - first), words) for (a, b), words in changes if first <= a and b <= last]
    return bracketed(replaced(node.text, own))


def _product(factors: list[Factor], changes: Collection[tuple[Span, str]] = ()) -> str:
    text = " ".join(f"{sign} {_enclosed(part, changes)}" for sign, part in factors)
    return text[2:] if text[0] == "*" else f"1 {text}"


def _weighted(call: Call, weight: str, timing: str) -> tuple[Span, str]:
    """The change that multiplies all that a sum adds up."""
    own = call.positional[0] if call.function.name == "total" else dict(call.named).get("each")
    end = call.span[1] - 1
    timing *= isinstance(call.positional[0], Text) and "correction" not in dict(call.named)
    return (
        (own.span, f"{weight} * {bracketed(own.text)}") if own else ((end, end), f", each = {weight}{timing}")
    )


def as_rows_take_it(spec: ProjectFile) -> str:
    """The argument that makes a count take its `each` at the end of a cycle, where a row takes its share."""
    entry = spec.dynamics
    return ", correction = 'end'" if entry and (entry.step or entry.kind in ("difference", "markov")) else ""
