"""Vaccination, all or nothing: the protected move to a state of their own, where no infection reaches them.

They go on dying and ageing as they did, and stay in every total of the population.
"""

from collections.abc import Iterator, Mapping, Sequence

from engine.editing.builders.draft import Draft
from engine.editing.decisions import PAYOFF_TABLES
from engine.editing.dynamics import DOWN, arrows, arrows_key, positions, with_state
from engine.editing.entries import append, get, put
from engine.editing.in_time.days import day_start, lead_of
from engine.editing.names import fresh_name, states
from engine.editing.renaming import expressions
from engine.editing.scenarios import typed
from engine.editing.scenarios.adding import Counted, Say, for_switch, switch_in, with_scenario
from engine.editing.scenarios.messages import Scenarios, Titles
from engine.editing.scenarios.reading import among_hosts, infections, signed_terms, with_flows
from engine.editing.writing import quoted
from engine.language.parser import outline
from engine.language.spans import Span, bracketed, expression_in, replaced
from engine.language.tree import Call, Chain, Name, Node
from engine.messages import InputError, Place
from engine.model.dynamics.arrows import Arrow
from engine.model.model import Model
from engine.project.schema import JumpEntry, ProjectFile

_SHARE = "{coverage} * {efficacy} / 10000"
CAMPAIGN = (
    f"if({{date}} <= t < {{date}} + {{period}}, {_SHARE} / ({{period}} - {_SHARE} * (t - {{date}})), 0)"
)
"""The rate at which the unprotected are protected, if as many people are vaccinated on each day."""


def with_vaccination(
    model: Model,
    date: str,
    coverage: str,
    efficacy: str,
    period: str = "",
    caught: Sequence[str] = (),
    counted: Counted | None = None,
    say: Say = str,
) -> ProjectFile:
    """A strategy that vaccinates a percentage of people, at once or evenly over a period.

    `caught` are the arrows of infection, which are found unless they are given.
    """
    draft, time = Draft(model.project, with_flows(model.project.spec)), typed.time_in(date, model.origin)
    values = {
        "coverage": typed.percentage(coverage, Scenarios.COVERAGE),
        "efficacy": typed.percentage(efficacy, Scenarios.EFFICACY),
        "date": for_switch(model, CAMPAIGN, time),
        "period": typed.amount(period.strip() or "0", Scenarios.PERIOD),
    }
    if values["coverage"] == values["efficacy"] == "100" and values["period"] != "0":
        raise InputError(Scenarios.EVERYONE_GRADUALLY())
    counted = counted or Counted.found_in(draft.spec)
    names = switch_in(draft.spec, CAMPAIGN) or _add_campaign(draft, values, caught)
    changes = {names[blank]: value for blank, value in values.items()}
    title = Titles.VACCINATE(coverage=values["coverage"], date=typed.written_time(time, model.origin))
    return with_scenario(model, draft, title, changes, time, counted, say)


def _add_campaign(draft: Draft, values: Mapping[str, str], caught: Sequence[str]) -> dict[str, str]:
    known = arrows(draft.spec)
    if not (caught := caught or among_hosts(draft.spec, infections(draft.spec, again=False))):
        raise InputError(Scenarios.CHOOSE_INFECTION())
    if not (sources := [known[text].source for text in caught if known[text].source]):
        raise InputError(Scenarios.NOBODY_TO_VACCINATE(arrow=caught[0]))
    twins = {state: _add_twin(draft, state, len(set(sources)) == 1) for state in dict.fromkeys(sources)}
    draft.spec = _with_other_exits(_with_totals(draft.spec, twins), twins, caught)
    names = {
        "coverage": draft.constant("vaccine_coverage_percent", "0"),
        "efficacy": draft.constant("vaccine_efficacy_percent", values["efficacy"]),
        "date": draft.constant("vaccination_from", values["date"]),
        # Not 0, so that with no coverage the rate folds to 0 and the fit is proved to be as it was.
        "period": draft.constant("vaccination_period", "1"),
    }
    lead, at_once = lead_of(draft.project), {}
    begins = {"date": day_start(names["date"], lead, is_bracketed=True)}
    rate = draft.equation("vaccination_rate", CAMPAIGN.format(**names | begins))
    key, step = arrows_key(draft.spec), bracketed(get(draft.spec, ("dynamics", "step")) or "1")
    if get(draft.spec, ("dynamics", "kind")) == "stochastic" and get(draft.spec, ("dynamics", "step")):
        rate = f"-log1p(-{rate} * {step}) / {step}"  # The hazard that moves this share in one step.
    for state, twin in twins.items():
        arrow, people = str(Arrow(state, twin)), quoted(state)
        draft.spec = put(draft.spec, (*key, arrow), f"{rate} * {people if 'flows' in key else step}")
        at_once[arrow] = f"({names['period']} == 0) * {_SHARE.format(**names)} * {people}"
    draft.spec = append(
        draft.spec, ("dynamics", "jumps"), JumpEntry(at=[day_start(names["date"], lead)], move=at_once)
    )
    return names


def _add_twin(draft: Draft, state: str, is_only: bool) -> str:
    """Adds the state of the protected, beneath the other in the diagram, and with its cost and utility."""
    twin, placed = fresh_name(draft.project, "V" if is_only else f"V {state}"), positions(draft.spec)
    below = (
        placed[state][0],
        max(down for across, down in placed.values() if across == placed[state][0]) + DOWN,
    )
    draft.spec = with_state(draft.spec, twin, below)
    for table in PAYOFF_TABLES if draft.spec.decision else ():
        draft.spec = put(draft.spec, ("decision", table, twin), get(draft.spec, ("decision", table, state)))
    return twin


def _with_other_exits(spec: ProjectFile, twins: Mapping[str, str], caught: Sequence[str]) -> ProjectFile:
    """With the protected leaving as the unprotected do, in every way but by infection."""
    assert spec.dynamics
    key = arrows_key(spec)
    for state in twins.keys() & spec.dynamics.derivatives.keys():
        place = Place(("dynamics", "derivatives", state))
        raise InputError(Scenarios.UNCLEAR_FOR_VACCINATED(entry=get(spec, place.key), state=state), place)
    for text, arrow in arrows(spec).items():
        if arrow.source not in twins or text in caught:
            continue
        rate = get(spec, (*key, text))
        own = _for_twin(spec, rate, arrow.source, twins[arrow.source]) if "flows" in key else rate
        if own is None:
            message = Scenarios.UNCLEAR_FOR_VACCINATED(entry=text, state=arrow.source)
            raise InputError(message, Place((*key, text)))
        copy = str(Arrow(twins[arrow.source], twins.get(arrow.target, arrow.target), arrow.onward))
        spec = _counted_too(put(spec, (*key, copy), own), text, copy)
    return spec


def _counted_too(spec: ProjectFile, arrow: str, copy: str) -> ProjectFile:
    """With an arrow's copy given its cost and utility, and added wherever a formula counts the arrow."""
    for table in PAYOFF_TABLES if spec.decision else ():
        spec = put(spec, ("decision", table, copy), get(spec, ("decision", table, arrow)))
    for key, text in expressions(spec):
        counts = [
            (call.span, f"({call.text} + {call.text.replace(call.positional[0].text, repr(copy), 1)})")
            for side in outline(text)
            for call in side.walk()
            if isinstance(call, Call) and call.function.name in ("moved", "over_horizon") and call.positional
            if "".join(call.positional[0].text[1:-1].split()) == "".join(arrow.split())
        ]
        spec = put(spec, key, replaced(text, counts)) if counts else spec
    return spec


def _for_twin(spec: ProjectFile, rate: str, state: str, twin: str) -> str | None:
    """A flow that is in proportion to a state, made so to its twin. None if it is not."""

    def changes(node: Node | None) -> list[tuple[Span, str]]:
        match node:
            case Name() if node.name == state:
                return [(node.span, twin)]
            case Name() if node.name in spec.equations:
                inner = _for_twin(spec, spec.equations[node.name], state, twin)
                return [(node.span, f"({inner})")] if inner else []
            case Chain() if node.operators[0] in "+-":
                each = list(map(changes, node.operands))
                return [change for term in each for change in term] if all(each) else []
            case Chain() if node.operators[0] in "*/":
                factors = zip(("*", *node.operators), node.operands, strict=True)
                return next(filter(None, (changes(part) for sign, part in factors if sign == "*")), [])
        return []

    return replaced(rate, found) if (found := changes(expression_in(rate))) else None


def _with_totals(spec: ProjectFile, twins: Mapping[str, str]) -> ProjectFile:
    """With the protected in each total of the population, and in each remainder such as `N - S`."""
    others = set(states(spec)) - twins.keys() - set(twins.values())
    for key, text in expressions(spec):
        # The innermost first, since one total may hold another.
        while changes := [
            change
            for side in outline(text)
            for node in side.walk()
            for change in _in_total(spec, node, twins, others)
        ]:
            text = replaced(text, changes[-1:])
            spec = put(spec, key, text)
    return spec


def _in_total(
    spec: ProjectFile, node: Node, twins: Mapping[str, str], others: set[str]
) -> Iterator[tuple[Span, str]]:
    """The twin of each term that a sum has, and lacks the twin of."""
    terms = [(is_added, term, name) for is_added, term in signed_terms(node) if (name := _state_of(term))]
    names = {name.name for _, _, name in terms}
    has_others = any(_stands_for(spec, name, others) for name in names)
    for is_added, term, name in terms:
        if name.name in twins and twins[name.name] not in names and (has_others or not is_added):
            inside = name.span[0] - term.span[0], name.span[1] - term.span[0]
            twin = replaced(term.text, [(inside, twins[name.name])])
            yield term.span, f"{term.text} {'+' if is_added else '-'} {twin}"


def _state_of(term: Node) -> Name | None:
    """The name in a term that may be a number of people: `S`, `S(day)`, `sum(S)` or `S / N`."""
    match term:
        case (
            Call(function=Name(name="sum"), positional=(inner,))
            | Chain(operands=(inner, _), operators=("/",))
        ):
            return _state_of(inner)
        case Call(function=name) | (Name() as name):
            return name
    return None


def _stands_for(spec: ProjectFile, name: str, states: set[str]) -> bool:
    """Whether it is one of these states, or an equation that adds some of them up."""
    node = expression_in(spec.equations[name]) if name in spec.equations else None
    parts = filter(None, (_state_of(term) for _, term in signed_terms(node))) if node else ()
    return name in states or any(_stands_for(spec, part.name, states) for part in parts)
