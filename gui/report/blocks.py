"""What a report is made of. These are plain values, which a worker can make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.project.schema import ProjectFile
from gui.plots.chart import Chart
from gui.plots.log_scale import rescaled
from gui.widgets.table import Sheet


@dataclass(frozen=True)
class Paragraph:
    text: str
    role: str = ""
    """A class of the style sheet: `note`, `point` or `reference`."""
    points: Sequence[str] = ()


@dataclass(frozen=True)
class Box:
    """A heading and sentences, in the colour of a grade."""

    heading: str
    lines: Sequence[str]
    grade: str


@dataclass(frozen=True)
class Tabular:
    caption: str
    sheet: Sheet
    note: str = ""
    code: Sequence[int] = ()
    """The columns that hold expressions."""


@dataclass(frozen=True, eq=False)
class Figure:
    caption: str
    chart: Chart | ProjectFile
    """A project stands for its diagram."""
    note: str = ""
    height: float = 0.42
    """As a share of the width."""
    may_be_log: bool = False
    """Whether it shows the model's amounts, which a reader may want on a log axis."""


Block = Paragraph | Box | Tabular | Figure


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    title: str
    byline: str
    sections: Sequence[Section]

    @property
    def figures(self) -> list[Figure]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Figure)]

    def with_log_axes(self) -> "Report":
        def changed(block: Block) -> Block:
            if isinstance(block, Figure) and block.may_be_log and isinstance(block.chart, Chart):
                return replace(block, chart=rescaled(block.chart, {1: True}))
            return block

        sections = [replace(each, blocks=list(map(changed, each.blocks))) for each in self.sections]
        return replace(self, sections=sections)
