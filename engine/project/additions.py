"""What a decision has brought into a project, and has no bearing on a fit that was made before."""

import json
import re
from dataclasses import replace

from engine.project.project import Project

_SECTIONS = ("constants", "parameters", "equations", "series", "data")


def only_adds_decision(old: Project, new: Project) -> bool:
    """Whether `new` is `old` but for its decision, and for new entries that the decision leads to."""
    if not new.spec.decision:
        return False
    added = {
        (section, name): entry
        for section in _SECTIONS
        for name, entry in new.spec.model_dump(include={section}, mode="json")[section].items()
        # One with a column's name could change what an old expression means.
        if name not in getattr(old.spec, section) and not any(each.find(name) for each in old.tables.values())
    }
    text, used = new.spec.decision.model_dump_json(), set[tuple[str, str]]()
    while more := {key for key in added.keys() - used if _is_named(key[1], added[key], text)}:
        used |= more
        text = json.dumps([added[key] for key in more], ensure_ascii=False)
    rest = {
        section: {
            name: each for name, each in getattr(new.spec, section).items() if (section, name) not in used
        }
        for section in _SECTIONS
    }
    tables = {name: new.tables[name] for name in rest["data"]}
    return replace(new, spec=new.spec.model_copy(update=rest), tables=tables).fingerprint == old.fingerprint


def _is_named(name: str, entry: object, text: str) -> bool:
    names = [name, *(entry.get("names", ()) if isinstance(entry, dict) else ())]
    return any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", text) for each in names)
