"""What a report is made of. These are plain values, which a worker can make."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.project.schema import ProjectFile
from gui.plots.chart import Chart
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
