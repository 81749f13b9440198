"""States and the arrows between them."""

from contextlib import suppress
from itertools import combinations, count
from typing import Literal

from engine.editing.entries import get, put, with_key
from engine.editing.messages import Edits
from engine.editing.names import states
from engine.editing.transitions import Transition
from engine.editing.writing import as_name, quoted
from engine.language.parser import UNSAID
from engine.language.spans import bracketed, expression_in, without_operand
from engine.language.tree import Chain
from engine.messages import InputError, Key
from engine.model.dynamics.arrows import Arrow
from engine.model.messages import Dynamics
from engine.project.schema import DynamicsEntry, ProjectFile

DynamicsKind = Literal["ode", "difference", "stochastic", "markov"]
Point = tuple[int, int]
ACROSS, DOWN = 200, 140
_IN_A_ROW = 3
_TRIANGLE = (0, 0), (320, 0), (160, DOWN)


def arrows_key(spec: ProjectFile) -> Key:
    return "dynamics", "transitions" if spec.dynamics and spec.dynamics.kind == "markov" else "flows"


def arrows(spec: ProjectFile) -> dict[str, Arrow]:
    """The arrows, by their keys in the file. A key that is no arrow is left out."""
    found = {}
    for text in get(spec, arrows_key(spec)) or ():
        with suppress(InputError):
            found[text] = Arrow.parse(text)
    return found


def positions(spec: ProjectFile) -> dict[str, Point]:
    """Where each state is drawn. One with no place yet takes the next free one, along winding rows."""
    placed = {name: (at[0], at[1]) for name in states(spec) if (at := spec.diagram.get(name))}
    pairs = {frozenset((arrow.source, arrow.target)) for arrow in arrows(spec).values()}
    if not placed and len(states(spec)) == 3 and pairs >= set(map(frozenset, combinations(states(spec), 2))):
        return dict(zip(states(spec), _TRIANGLE, strict=True))
    width = 2 if len(states(spec)) == 4 and not placed else max(_IN_A_ROW, int(len(states(spec)) ** 0.5))
    rows = (divmod(place, width) for place in count())
    spots = ((ACROSS * (width - 1 - along if down % 2 else along), DOWN * down) for down, along in rows)
    for name in states(spec):
        while name not in placed:
            x, y = next(spots)
            if all(abs(x - u) >= ACROSS / 2 or abs(y - v) >= DOWN / 2 for u, v in placed.values()):
                placed[name] = x, y
    return {name: placed[name] for name in states(spec)}


def with_position(spec: ProjectFile, name: str, point: Point) -> ProjectFile:
    """Moves a state in the diagram, and pins the others where they are drawn, so that nothing else moves."""
    return put(spec, ("diagram",), {each: list(at) for each, at in {**positions(spec), name: point}.items()})


def with_state(spec: ProjectFile, name: str, point: Point | None = None) -> ProjectFile:
    """Adds a state, which holds everyone if it is the first. A decision asks for its cost and utility."""
    for table in ("costs", "utilities"):
        if get(spec, ("decision", table)):
            spec = put(spec, ("decision", table, name), UNSAID)
    pinned = put(spec, ("diagram",), {each: list(at) for each, at in positions(spec).items()})
    spec = put(pinned, ("dynamics", "initial", name), "0" if states(spec) else "1")
    return with_position(spec, name, point or positions(spec)[name])


def without_state(spec: ProjectFile, name: str) -> ProjectFile:
    """Removes a state with its arrows and jumps. An expression that names it is left to show as a mistake."""
    assert spec.dynamics
    spec = put(spec, ("dynamics", "infected"), [each for each in spec.dynamics.infected if each != name])
    spec = with_position(spec, name, (0, 0))
    jumps = [("dynamics", "jumps", index) for index in range(len(get(spec, ("dynamics", "jumps"))))]
    for section in (arrows_key(spec), *((*jump, "move") for jump in jumps)):
        for text in get(spec, section):
            with suppress(InputError):
                if name in ((arrow := Arrow.parse(text)).source, arrow.target):
                    spec = put(spec, (*section, text), None)
    named = [(*jump, field) for jump in jumps for field in ("add", "set")]
    for section in (("dynamics", "initial"), ("dynamics", "derivatives"), ("diagram",), *named):
        spec = put(spec, (*section, name), None)
    for table in ("costs", "utilities"):
        if get(spec, ("decision", table, name)) == UNSAID:
            spec = put(spec, ("decision", table, name), None)
    return spec


def with_arrow(spec: ProjectFile, arrow: Arrow) -> ProjectFile:
    """Adds an arrow. Its rate is a new name, to be replaced or made a parameter."""
    _check_arrow(spec, arrow)
    ends = as_name(f"{arrow.source or 'into'} {arrow.target or 'out'}")
    rate = f"rate_{ends} * {quoted(arrow.source)}" if arrow.source else f"rate_{ends}"
    return put(spec, (*arrows_key(spec), str(arrow)), rate if "flows" in arrows_key(spec) else f"p_{ends}")


def with_ends(spec: ProjectFile, text: str, arrow: Arrow) -> ProjectFile:
    if arrows(spec).get(text) == arrow:
        return spec
    _check_arrow(spec, arrow)
    key = arrows_key(spec)
    for index, effect in enumerate(get(spec, ("dynamics", "treatment_effects"))):
        treated = [str(arrow) if each == text else each for each in effect.arrows]
        spec = put(spec, ("dynamics", "treatment_effects", index, "arrows"), treated)
    return put(spec, key, with_key(get(spec, key), lambda each: str(arrow) if each == text else each))


def with_kind(spec: ProjectFile, kind: DynamicsKind) -> ProjectFile:
    """Changes the kind. Between flows and probabilities, a rate loses or gains its source as a factor."""
    old = spec.dynamics
    if old is None:
        return put(spec, ("dynamics",), DynamicsEntry(kind=kind, initial={}))
    if old.derivatives and kind in ("markov", "stochastic"):
        raise InputError(Edits.NOT_FOR_STOCHASTIC(state=next(iter(old.derivatives))))
    rates, known = dict(get(spec, arrows_key(spec))), arrows(spec)
    if (kind == "markov") != (old.kind == "markov"):
        for text, arrow in known.items():
            if not (arrow.source and arrow.target):
                raise InputError(Edits.NOT_FOR_MARKOV(entry=text))
            convert = _per_head if kind == "markov" else _in_all
            given = Transition.read(rates[text])
            rate = given.amount if given.given == "from_rate" else rates[text]
            rates[text] = convert(rate, quoted(arrow.source))
    update = {
        "kind": kind,
        "flows": {} if kind == "markov" else rates,
        "transitions": rates if kind == "markov" else {},
        "step": old.step if kind != "ode" else None,
        "equilibrium": old.equilibrium and kind == "ode",
    }
    return put(spec, ("dynamics",), old.model_copy(update=update))


def balance(spec: ProjectFile, state: str) -> str:
    """All that changes a state, as one sum: per unit of time or, in a Markov model, per cycle."""
    key, terms = arrows_key(spec), []
    for text, arrow in arrows(spec).items():
        rate = get(spec, (*key, text))
        amount = bracketed(rate) if "flows" in key else _in_all(rate, quoted(arrow.source))
        terms += [f"− {amount}"] * (arrow.source == state)
        terms += [f"+ {amount}{'[previous]' * arrow.onward}"] * (arrow.target == state)
    if extra := get(spec, ("dynamics", "derivatives", state)):
        terms.append(f"+ {bracketed(extra)}")
    return " ".join(terms).removeprefix("+ ") or "0"


def _check_arrow(spec: ProjectFile, arrow: Arrow) -> None:
    if arrow.source == arrow.target and not arrow.onward:
        raise InputError(Edits.ARROW_NEEDS_ENDS())
    if "transitions" in arrows_key(spec) and not (arrow.source and arrow.target):
        raise InputError(Dynamics.OPEN_TRANSITION())
    if arrow in arrows(spec).values():
        raise InputError(Edits.ARROW_EXISTS(arrow=str(arrow).replace("->", "→")))


def _in_all(rate: str, source: str) -> str:
    return f"{bracketed(rate)} * {source}"


def _per_head(amount: str, source: str) -> str:
    product = expression_in(amount)
    if isinstance(product, Chain):
        for place, operator in reversed(list(enumerate(product.operators, 1))):
            if operator == "*" and product.operands[place] == expression_in(source):
                return without_operand(product, place)
    return f"{bracketed(amount)} / {source}"
