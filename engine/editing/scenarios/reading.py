"""What a compartment model's formulas show: where people are infected, fall ill and die."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.editing.decisions import is_death
from engine.editing.dynamics import arrows, arrows_key
from engine.editing.entries import get, put
from engine.editing.in_time.courses import courses
from engine.editing.in_time.sums import as_rows_take_it
from engine.editing.names import dependents, mentions, states
from engine.editing.writing import literal
from engine.language.parser import outline
from engine.language.spans import bracketed, expression_in, says_the_same
from engine.language.tree import Call, Chain, Index, Name, Node, Number, Prefix, Text
from engine.model.dynamics.arrows import Arrow
from engine.project.schema import ProjectFile

_LINKS = ("exp", "inv_logit")
_OF_DEATHS = re.compile(r"dea[dt]|died|deceas|fatal|zgon|zmarl|chết|tử.vong", re.IGNORECASE)


@dataclass(frozen=True)
class Count:
    """Those who move along some arrows, or a share of them."""

    arrows: tuple[str, ...]
    share: str = ""
    each: str = ""
    """A further share, which changes in time."""
    timing: str = ""
    """The argument that says when in a cycle that is taken."""

    @property
    def text(self) -> str:
        """As an outcome."""
        each = f", each = {self.each}{self.timing}" * bool(self.each)
        total = " + ".join(f"over_horizon({literal(arrow)}{each})" for arrow in self.arrows)
        return f"{self.share} * {bracketed(total)}" if self.share else total


def signed_terms(node: Node) -> list[tuple[bool, Node]]:
    """The terms of a sum, each with whether it is added. Anything else is its own only term."""
    if not (isinstance(node, Chain) and node.operators[0] in "+-"):
        return [(True, node)]
    return [(sign == "+", term) for sign, term in zip(("+", *node.operators), node.operands, strict=True)]


def with_flows(spec: ProjectFile) -> ProjectFile:
    """The same dynamics with arrows, if they are written as derivatives alone.

    A term that one state loses and another gains is a flow between them.
    """
    if not spec.dynamics or spec.dynamics.flows or not spec.dynamics.derivatives:
        return spec
    gains: list[tuple[str, str]] = []
    losses: list[tuple[str, str]] = []
    for state, text in spec.dynamics.derivatives.items():
        for is_added, term in signed_terms(node) if (node := expression_in(text)) else ():
            words = term.text.lstrip("-−– ")
            (gains if is_added == (words == term.text) else losses).append((state, words))
    flows: dict[str, list[str]] = {}
    for source, rate in losses:
        gain = next((each for each in gains if each[0] != source and says_the_same(each[1], rate)), None)
        gains = [each for each in gains if each is not gain]
        flows.setdefault(str(Arrow(source, gain[0] if gain else "")), []).append(rate)
    for target, rate in gains:
        flows.setdefault(str(Arrow("", target)), []).append(rate)
    rates = {arrow: " + ".join(parts) for arrow, parts in flows.items()}
    return put(put(spec, ("dynamics", "flows"), rates), ("dynamics", "derivatives"), None)


def infections(spec: ProjectFile, again: bool = True) -> list[str]:
    """The arrows of infection: those whose rate for each person depends on how many others there are.

    If the model names its infected states, they must lead into those. `again` includes the reinfection of
    someone who is infected already.
    """
    infected, caught = set(get(spec, ("dynamics", "infected")) or ()), {}
    for text, arrow in arrows(spec).items():
        others = dependents(spec.equations, (infected or set(states(spec))) - {arrow.source})
        if any(each.name in others for each in mentions(get(spec, (*arrows_key(spec), text)))):
            caught[text] = arrow
    if not infected:
        between = [text for text, arrow in caught.items() if arrow.source and arrow.target]
        # A renewal model has no susceptibles, and its infections come from outside.
        return between or [text for text, arrow in caught.items() if not arrow.source]
    entered = {arrow.target for arrow in caught.values() if arrow.source not in infected} & infected
    return [
        text
        for text, arrow in caught.items()
        if arrow.target in entered and (again or arrow.source not in infected)
    ]


def among_hosts(spec: ProjectFile, texts: Iterable[str]) -> list[str]:
    """Those of the arrows that belong to the population which the targets observe, and not to a vector."""
    known, read = arrows(spec), list(_observed_formulas(spec))
    hosts = {each.name for _, node in read for each in mentions(node.text)} & set(states(spec))
    counted = [known[text] for _, node in read for count in _counts_in(spec, node) for text in count.arrows]
    hosts = {end for arrow in counted for end in (arrow.source, arrow.target) if end} or hosts
    links = [{arrow.source, arrow.target} - {""} for arrow in known.values()]
    while more := {state for link in links if link & hosts for state in link} - hosts:
        hosts |= more
    return [text for text in texts if not hosts or {known[text].source, known[text].target} & hosts]


def observed_cases(spec: ProjectFile) -> Count | None:
    """What the targets count as new cases, with the share that is reported if all have the same."""
    counts = _observed_counts(spec, of_deaths=False)
    known = arrows(spec)
    # Later stages of the same people, such as admissions, are not further cases.
    kept = [each for each in counts if not _follow(known, each.arrows, counts[0].arrows)]
    kept = [each for each in kept if not _follow(known, counts[0].arrows, each.arrows)]
    shares = {(each.share, each.each) for each in kept}
    texts = tuple(dict.fromkeys(text for each in kept for text in each.arrows))
    share, each = shares.pop() if len(shares) == 1 else ("", "")
    return Count(texts, share, each, as_rows_take_it(spec) * bool(each)) if texts else None


def deaths(spec: ProjectFile) -> Count | None:
    """The arrows into a state of the dead; or else what a target of deaths counts."""
    known = arrows(spec)
    observed = next(iter(_observed_counts(spec, of_deaths=True)), None)
    is_left = {arrow.source for arrow in known.values()}
    dead = {
        state for state in states(spec) if is_death(spec, state) or (state == "D" and state not in is_left)
    }
    entering = tuple(text for text, arrow in known.items() if arrow.target in dead)
    return Count(entering) if entering else observed


def _observed_counts(spec: ProjectFile, of_deaths: bool) -> list[Count]:
    known, found = arrows(spec), []
    for label, node in _observed_formulas(spec):
        for count in _counts_in(spec, node):
            is_fatal = _OF_DEATHS.search(" ".join([label, *(known[text].target for text in count.arrows)]))
            found += [count] if bool(is_fatal) == of_deaths else []
    return found


def _observed_formulas(spec: ProjectFile) -> Iterator[tuple[str, Node]]:
    """What each target observes, with its distribution and then each equation behind that."""
    for target in (each for each in spec.targets if each.use != "off"):
        *left, right = outline(target.model or target.log_likelihood or "0") or outline("0")
        label, nodes, seen = " ".join(each.text for each in left), [right], set[str]()
        for node in nodes:
            yield label, node
            names = [each.name for each in mentions(node.text) if each.name in spec.equations.keys() - seen]
            nodes += filter(None, (expression_in(spec.equations[name]) for name in dict.fromkeys(names)))
            seen.update(names)


def _counts_in(
    spec: ProjectFile, node: Node, share: tuple[str, ...] = (), timed: tuple[str, ...] = ()
) -> Iterator[Count]:
    """Each `moved`, with those of its factors that are steady, and those that are a parameter's course."""
    match node:
        case Call(function=Name(name="moved"), positional=(Text(value=text), *_)):
            same = [key for key, arrow in arrows(spec).items() if arrow == Arrow.parse(text)]
            timing = as_rows_take_it(spec) * bool(timed)
            yield from (Count((key,), " * ".join(share), " * ".join(timed), timing) for key in same)
            return
        case Call(function=Name(name="total"), positional=(rate, *_)):
            rates = (get(spec, arrows_key(spec)) or {}).items()
            same = [key for key, text in rates if says_the_same(text, rate.text)]
            yield from (Count((key,), " * ".join(share), " * ".join(timed)) for key in same[:1])
            return
        case Chain() if set(node.operators) == {"*"}:
            share += tuple(bracketed(each.text) for each in node.operands if _is_steady(spec, each))
            changing = dependents(spec.equations, [each.equation for each in courses(spec).values()])
            changing -= dependents(spec.equations, states(spec))
            read = (each.function for each in node.operands if isinstance(each, Call))
            timed += tuple(each.text for each in read if each.name in changing)
    for child in node.children:
        yield from _counts_in(spec, child, share, timed)


def _is_steady(spec: ProjectFile, node: Node | None) -> bool:
    """Whether a factor is the same at every time and for every row of a trajectory."""
    match node:
        case Name() if node.name in spec.equations:
            return _is_steady(spec, expression_in(spec.equations[node.name]))
        case Name():
            return node.name in spec.constants or node.name in spec.parameters
        case Index():
            return bool(node.level.text.strip("`") == get(spec, ("dynamics", "by")))
        case Call():
            return node.function.name in _LINKS and all(_is_steady(spec, each) for each in node.positional)
    return isinstance(node, Number | Chain | Prefix) and all(_is_steady(spec, each) for each in node.children)


def _follow(known: dict[str, Arrow], later: Iterable[str], earlier: Iterable[str]) -> bool:
    """Whether someone who has taken one of the earlier arrows can go on to take one of the others."""
    reached = {known[text].target for text in earlier} - {""}
    while more := {arrow.target for arrow in known.values() if arrow.source in reached} - reached - {""}:
        reached |= more
    return any(known[text].source in reached for text in set(later) - set(earlier))
