"""Changing a value of a strategy, with its name following."""

from engine.editing.decisions import relabelled
from engine.editing.entries import get, put
from engine.editing.scenarios import typed
from engine.editing.scenarios.adding import switch_in
from engine.editing.scenarios.contacts import CONTACTS
from engine.editing.scenarios.messages import Scenarios
from engine.editing.scenarios.vaccination import CAMPAIGN
from engine.editing.writing import unused
from engine.language.parser import tokens
from engine.language.spans import Span, replaced
from engine.project.schema import ProjectFile

_STRATEGIES = ("decision", "strategies")


def is_from_menu(spec: ProjectFile, strategy: str, constant: str) -> bool:
    """Whether a strategy's value is one that a scenario's questions gave, and `with_value` should change."""
    switches = {name for each in (CONTACTS, CAMPAIGN) for name in (switch_in(spec, each) or {}).values()}
    first = tokens(get(spec, (*_STRATEGIES, strategy, constant)))[:1]
    return constant in switches or any(each.text == constant for each in first)


def with_value(spec: ProjectFile, strategy: str, constant: str, text: str) -> ProjectFile:
    """With a new value, which is checked. “14 days earlier” becomes “7 days earlier” with its number."""
    _check(spec, constant, text)
    key = (*_STRATEGIES, strategy)
    changes = get(spec, key)
    spec, old = put(spec, (*key, constant), text), changes[constant]
    (before, after), shown = map(_figure, (old, text)), _figures(strategy)
    if not (before and after) or replaced(old, [(before[0], after[1])]).split() != text.split():
        return spec
    # The name gives its figures in the order of the changes.
    rank = [
        (_figure(value) or before)[1] for value in list(changes.values())[: list(changes).index(constant)]
    ]
    places = [span for span, figure in shown if figure == before[1]][rank.count(before[1]) :]
    name = replaced(strategy, [(span, after[1]) for span in places[:1]])
    return relabelled(spec, key, unused(name, get(spec, _STRATEGIES).keys() - {strategy}))


def _check(spec: ProjectFile, constant: str, text: str) -> None:
    """Refuses a number that would leave fewer than nobody in a state. A formula is the user's own affair."""
    campaign, contacts = (switch_in(spec, each) or {} for each in (CAMPAIGN, CONTACTS))
    if (value := typed.number_in(text)) != value:
        return
    for blank, what in (("coverage", Scenarios.COVERAGE), ("efficacy", Scenarios.EFFICACY)):
        if campaign.get(blank) == constant:
            typed.percentage(text, what)
    if campaign.get("period") == constant:
        typed.amount(text, Scenarios.PERIOD)
    if contacts.get("percent") == constant and value < 0:
        typed.percentage(repr(-value), Scenarios.CUT)


def _figures(text: str) -> list[tuple[Span, str]]:
    return [(each.span, each.text) for each in tokens(text) if each.kind in ("NUMBER", "DATE")]


def _figure(text: str) -> tuple[Span, str] | None:
    """The last number or date."""
    return next(reversed(_figures(text)), None)
