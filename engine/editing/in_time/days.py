"""A user's date is the first day on which a change holds, and so stands for the beginning of that day.

Where a row is counted up to its date, as in `moved(…, date - 1, date)`, a date's time is the end of its day.
A change is then written at the time 1 earlier.
"""

from engine.editing.in_time.uses import uses_in
from engine.editing.names import dependents, is_column, mentions
from engine.editing.renaming import expressions
from engine.language.tree import Call, Chain, Name, Node, Number
from engine.project.project import Project
from engine.project.schema import ProjectFile


def lead_of(project: Project) -> int:
    """How long before a date's time its day begins: 1 if rows are counted up to their dates, and else 0."""
    dates = {
        header
        for table in project.tables.values()
        for header in table.columns
        if table.kind(header) == "date"
    }
    for key, text in expressions(project.spec):
        for name, node, _ in uses_in(text) if key[0] in ("targets", "equations") else ():
            match node:
                case Call(positional=(_, begin, Name(name=end))) if name in ("moved", "total"):
                    is_date = any(table.find(end) in dates for table in project.tables.values())
                    if is_date and any(each.name == end for each in mentions(begin.text)):
                        return 1
    return 0


def day_start(when: str, lead: int, is_bracketed: bool = False) -> str:
    """The time at which the day of a named date begins."""
    return when if not lead else f"({when} - {lead})" if is_bracketed else f"{when} - {lead}"


def date_of(node: Node) -> Node:
    """The named date in what `day_start` writes; anything else as it is."""
    match node:
        case Chain(operands=(Name() as name, Number(value=1)), operators=("-",)):
            return name
    return node


def is_read_by_rows(project: Project, spec: ProjectFile, course: str) -> bool:
    """Whether a course is taken at the rows' own times, as a reported share is."""
    readers = dependents(spec.equations, [course])
    return any(
        is_column(project, each.name)
        for _, text in expressions(spec)
        for name, node, _ in uses_in(text)
        if name in readers and isinstance(node, Call)
        for each in mentions(node.text)
        if not each.is_called
    )
