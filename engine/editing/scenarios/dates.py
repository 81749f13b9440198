"""An earlier or a later date for something that the model has happen at a time."""

import math
from collections.abc import Iterator

from engine.editing.builders.draft import Draft
from engine.editing.entries import put
from engine.editing.names import mentions
from engine.editing.renaming import expressions
from engine.editing.scenarios import typed
from engine.editing.scenarios.adding import Counted, Say, switch_in, with_scenario
from engine.editing.scenarios.contacts import CONTACTS
from engine.editing.scenarios.messages import Scenarios, Titles
from engine.editing.scenarios.reading import signed_terms, with_flows
from engine.editing.scenarios.vaccination import CAMPAIGN
from engine.language.spans import expression_in, replaced
from engine.language.tree import Call, Chain, Comparison, Name, Node, Number, Text
from engine.messages import InputError, Key
from engine.model.model import Model
from engine.model.time_units import unit_words
from engine.project.schema import ProjectFile

_TIMING_JUMPS = ("at", "until")


def movable_times(spec: ProjectFile) -> list[str]:
    """The constants and parameters that the dynamics use as times, and the times typed in formulas."""
    own = {name for template in (CONTACTS, CAMPAIGN) for name in (switch_in(spec, template) or {}).values()}
    return [text for text in dict.fromkeys(node.text for _, node in _times(spec)) if text not in own]


def with_time_moved(
    model: Model, what: str, amount: str, earlier: bool = True, counted: Counted | None = None, say: Say = str
) -> ProjectFile:
    """A strategy in which one of `movable_times` comes so many units of time earlier, or later."""
    draft, size = Draft(model.project, with_flows(model.project.spec)), typed.amount(amount, Scenarios.SHIFT)
    if what not in (movable := movable_times(draft.spec)):
        raise InputError(Scenarios.CHOOSE_TIME())
    unit = unit_words(model.time_unit) if model.time_unit else ""
    title = Titles[("DAYS_" if model.time_unit == "day" else "") + ("EARLIER" if earlier else "LATER")](
        amount=size, unit=unit
    )
    title = Titles.OF_TIME(name=what, title=title) if movable[1:] else title
    time = typed.plain_time(draft.spec.constants.get(what, what), model.origin) - earlier * float(size)
    name = _constant_for(draft, what)
    changes = {name: f"{name} {'-' if earlier else '+'} {size}"}
    return with_scenario(
        model, draft, title, changes, time if math.isfinite(time) else math.nan, counted, say
    )


def _constant_for(draft: Draft, what: str) -> str:
    """A constant that moves the time and nothing else: its own, a new name for it, or a shift of it."""
    spec, is_named = draft.spec, isinstance(expression_in(what), Name)
    uses = [(key, node.span) for key, node in _times(spec) if node.text == what]
    if is_named:
        named = [
            (key, each.span)
            for key, text in expressions(spec)
            for each in mentions(text)
            if each.name == what
        ]
        uses = [(key, span) for key, span in named if _is_in_course(key)]
        elsewhere = {
            key[0] for key, _ in named if not _is_in_course(key) and key[:2] != ("decision", "strategies")
        }
        if what in spec.constants and elsewhere <= {"constants"}:
            return what
        if shift := _shift_of(spec, what):
            return shift
    name = draft.constant(f"{what} shift", "0") if is_named else draft.constant("change_time", what)
    for key, text in expressions(spec):
        if changes := [(span, f"({what} + {name})" if is_named else name) for at, span in uses if at == key]:
            draft.spec = put(draft.spec, key, replaced(text, changes))
    return name


def _shift_of(spec: ProjectFile, what: str) -> str | None:
    """The constant of 0 that an earlier scenario has added to this name."""
    for _, formula in _formulas(spec):
        for node in formula.walk():
            match node:
                case Chain(operands=(Name(name=first), Name(name=shift)), operators=("+",)):
                    if first == what and spec.constants.get(shift) == "0":
                        return shift
    return None


def _is_in_course(key: Key) -> bool:
    """Whether an entry acts as the model runs, as the start and the initial values do not."""
    return key[0] == "equations" or (key[0] == "dynamics" and key[1] not in ("start", "initial", "step"))


def _formulas(spec: ProjectFile) -> Iterator[tuple[Key, Node]]:
    """The rates and the jumps, and the equations behind them."""
    entries = [(key, text) for key, text in expressions(spec) if key[0] == "dynamics" and _is_in_course(key)]
    for key, text in entries:
        behind = dict.fromkeys(each.name for each in mentions(text) if each.name in spec.equations)
        entries += [
            new for name in behind if (new := (("equations", name), spec.equations[name])) not in entries
        ]
        if node := expression_in(text):
            yield key, node


def _times(spec: ProjectFile) -> Iterator[tuple[Key, Node]]:
    for key, formula in _formulas(spec):
        is_time = key[:2] == ("dynamics", "jumps") and key[3] in _TIMING_JUMPS
        for node in [formula] if is_time else _moments_in(formula):
            yield from _leading(spec, key, node)


def _moments_in(node: Node) -> Iterator[Node]:
    """What `t` is compared with, and what is taken from it. The phase of a wave is no moment."""
    if isinstance(node, Call) and node.function.name in ("sin", "cos"):
        return
    if isinstance(node, Comparison) and any(each.text == "t" for each in node.operands):
        yield from (each for each in node.operands if each.text != "t")
    elif any(is_added and term.text == "t" for is_added, term in signed_terms(node)):
        yield from [term for is_added, term in signed_terms(node) if not is_added][:1]
    for child in node.children:
        yield from _moments_in(child)


def _leading(spec: ProjectFile, key: Key, node: Node) -> Iterator[tuple[Key, Node]]:
    """The time that a moment such as `control + delay` is counted from."""
    first = signed_terms(node)[0][1]
    if first is not node:
        yield from _leading(spec, key, first)
    elif (
        isinstance(node, Name) and (inner := expression_in(spec.equations.get(node.name, ""))) and inner.text
    ):
        yield from _leading(spec, ("equations", node.name), inner)
    elif isinstance(node, Text | Number) or node.text in {*spec.constants, *spec.parameters}:
        yield key, node
