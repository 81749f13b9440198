"""Edits of the questions about further research."""

from engine.editing.entries import get, put
from engine.editing.writing import quoted
from engine.messages import Key
from engine.project.research import NEEDED, Kind, MeasureEntry
from engine.project.schema import ProjectFile


def learnable(spec: ProjectFile) -> list[str]:
    """The parameters, as expressions, with the members of any vector after it."""
    return [quoted(each) for name, entry in spec.parameters.items() for each in entry.names or [name]]


def measure_of(spec: ProjectFile, text: str) -> MeasureEntry:
    """A measure of a parameter. Only a beta prior shows what kind it is; any other kind asks for more."""
    entry = spec.parameters.get(text)
    is_share = bool(entry and (entry.prior or "").startswith("beta("))
    return MeasureEntry(of=text, kind="proportion" if is_share else "mean")


def with_kind(spec: ProjectFile, key: Key, kind: Kind) -> ProjectFile:
    """The measure at `key` as another kind, without what only its old kind needed."""
    old, needed = get(spec, key), NEEDED[kind]
    kept = {needed: getattr(old, needed)} if needed else {}
    return put(spec, key, MeasureEntry(of=old.of, kind=kind, **kept))
