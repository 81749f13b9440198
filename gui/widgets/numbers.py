"""Every number that is typed in the window is read here, with either decimal mark."""

import math
from contextlib import suppress

from PySide6.QtCore import QLocale
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox

from engine.editing.typed_numbers import with_doubts_marked, with_points
from engine.messages import InputError
from gui.overrides import qt_override


def points_group() -> bool:
    """Whether the user may write a thousand as 1.000, as in Vietnamese."""
    return "." in (QLocale().groupSeparator(), QLocale.system().groupSeparator())


def typed(text: str, is_list: bool = False) -> str:
    """A number or an expression as a project file has it. Raises InputError if it could be misread."""
    return with_points(text, points_group(), is_list)


def entered(text: str, is_list: bool = False) -> str:
    """As `typed`, but what could be misread is marked, so that the project holds the open question."""
    return with_doubts_marked(text, points_group(), is_list)


class NumberBox(QDoubleSpinBox):
    """A spin box that takes either decimal mark.

    Qt's own silently drops the one that is not the language's.
    """

    @qt_override
    def textFromValue(self, value: float) -> str:
        return f"{value:.{self.decimals()}f}"

    @qt_override
    def valueFromText(self, text: str) -> float:
        with suppress(InputError, ValueError):
            return float(typed(text))
        return math.nan

    @qt_override
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        fits = self.minimum() <= self.valueFromText(text) <= self.maximum()
        return QValidator.State.Acceptable if fits else QValidator.State.Intermediate, text, position

    @qt_override
    def fixup(self, text: str) -> str:
        return text
