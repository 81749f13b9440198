"""Which column is the time, in a model that has no dynamics to say."""

from engine.editing.in_time.courses import courses
from engine.editing.in_time.uses import uses_in
from engine.editing.names import dependents, mentions
from engine.editing.renaming import expressions
from engine.editing.tables.columns import of_kind
from engine.language.tree import Call, Name
from engine.model.over_time.timeline import is_time_word
from engine.project.project import Project


def time_columns(project: Project) -> list[str]:
    """The columns that could be, with the likeliest first: dates, and then those named as times."""
    ranks = _ranks(project)
    return sorted(ranks, key=ranks.__getitem__)


def likely_times(project: Project) -> list[str]:
    """Those of `time_columns` that hold dates or are named as times."""
    ranks = _ranks(project)
    return [header for header in time_columns(project) if ranks[header] < 2]


def _ranks(project: Project) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for target in project.spec.targets:
        if (table := project.tables.get(target.data or "")) is not None:
            observed = {table.find(each.name) for each in mentions((target.model or "").rpartition("~")[0])}
            for header in (each for each in of_kind(table, "date", "number") if each not in observed):
                ranks.setdefault(
                    header, 0 if table.kind(header) == "date" else 1 if is_time_word(header) else 2
                )
    return ranks


def time_column(project: Project, name: str) -> str | None:
    """The column along which a parameter changes, or else the likeliest. None in a model with dynamics."""
    spec = project.spec
    if spec.dynamics:
        return None
    course, columns = courses(spec).get(name), time_columns(project)
    readers = dependents(spec.equations, [course.equation]) if course else set()
    times = (
        time.name
        for _, text in (expressions(spec) if readers else ())
        for used, node, _ in uses_in(text)
        if isinstance(node, Call)
        and (used in readers or (used == "total" and readers & {each.name for each in mentions(node.text)}))
        for time in node.positional
        if isinstance(time, Name) and time.name in columns
    )
    return next(times, columns[0] if columns else None)
