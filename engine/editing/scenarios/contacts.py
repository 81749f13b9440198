"""A change in contacts, which scales every arrow of infection from a date on."""

from collections.abc import Sequence

from engine.editing.builders.draft import Draft
from engine.editing.dynamics import arrows_key
from engine.editing.entries import get, put
from engine.editing.in_time.days import day_start, lead_of
from engine.editing.scenarios import typed
from engine.editing.scenarios.adding import Counted, Say, for_switch, switch_in, with_scenario
from engine.editing.scenarios.messages import Scenarios, Titles
from engine.editing.scenarios.reading import infections, with_flows
from engine.language.spans import bracketed
from engine.messages import InputError
from engine.model.model import Model
from engine.project.schema import ProjectFile

CONTACTS = "1 + {percent} / 100 * ({begin} <= t < {end})"
_NEVER = "1e9"


def with_contacts_changed(
    model: Model,
    date: str,
    percent: str,
    fewer: bool = True,
    end: str = "",
    arrows: Sequence[str] = (),
    counted: Counted | None = None,
    say: Say = str,
) -> ProjectFile:
    """A strategy with so many percent fewer or more contacts. `arrows` are found unless they are given."""
    draft, origin = Draft(model.project, with_flows(model.project.spec)), model.origin
    time = typed.time_in(date, origin)
    size = typed.percentage(percent, Scenarios.CUT) if fewer else typed.amount(percent, Scenarios.RISE)
    values = {"percent": f"-{size}" if fewer else size, "begin": for_switch(model, CONTACTS, time)}
    title = (Titles.FEWER_CONTACTS if fewer else Titles.MORE_CONTACTS)(
        percent=size, date=typed.written_time(time, origin)
    )
    if end.strip():
        if (last := typed.time_in(end, origin)) <= time:
            raise InputError(Scenarios.ENDS_TOO_SOON())
        values["end"] = for_switch(model, CONTACTS, last)
        title = Titles.WITH_END(title=title, date=typed.written_time(last, origin))
    counted = counted or Counted.found_in(draft.spec)
    names = switch_in(draft.spec, CONTACTS) or _add_switch(draft, values["begin"], arrows)
    changes = {names[blank]: value for blank, value in values.items()}
    return with_scenario(model, draft, title, changes, time, counted, say)


def _add_switch(draft: Draft, date: str, arrows: Sequence[str]) -> dict[str, str]:
    if not (arrows := arrows or infections(draft.spec)):
        raise InputError(Scenarios.CHOOSE_INFECTION())
    names = {
        "percent": draft.constant("contacts_change_percent", "0"),
        "begin": draft.constant("contacts_from", date),
        "end": draft.constant("contacts_until", _NEVER),
    }
    times = {blank: day_start(names[blank], lead_of(draft.project)) for blank in ("begin", "end")}
    factor = draft.equation("contacts_factor", CONTACTS.format(**names | times))
    for arrow in arrows:
        key = (*arrows_key(draft.spec), arrow)
        draft.spec = put(draft.spec, key, f"{factor} * {bracketed(get(draft.spec, key))}")
    return names
