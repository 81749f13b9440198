"""Words and numbers as users see them. All of the window's text passes through here."""

import html
import math
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale

from engine.messages import Message

RESOURCES = Path(__file__).parents[1] / "resources"
CONTEXT = "Calibrant"
"""The one context of the translation files."""


def tr(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)


def say(message: Message, of_file: bool = False) -> str:
    """An engine message in the user's language.

    It names controls; or keys, if it is `of_file` that cannot be opened and must be mended in an editor.
    """
    return (message if of_file else message.for_window()).render(tr, grouper())


def grouper() -> str:
    """The mark between thousands: a space, for those who would take a comma for a decimal mark."""
    return "\N{NO-BREAK SPACE}" if QLocale().decimalPoint() == "," else ","


def literal(text: str) -> str:
    """The text escaped for tooltips and axis titles, which always read their text as HTML."""
    return f"<span style='white-space: pre-wrap'>{html.escape(text)}</span>"


def without_mnemonic(text: str) -> str:
    """The text escaped for menus and buttons, which take an ampersand for a keyboard mark."""
    return text.replace("&", "&&")


def number(value: float, digits: int = 4) -> str:
    """A number to some significant digits, but with no whole digit rounded away. Empty for NaN."""
    if math.isnan(value):
        return ""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 10 ** (digits - 1) <= abs(value) < 1e15 or (value == int(value) and abs(value) < 1e15):
        return f"{value:,.0f}".replace("-", "−").replace(",", grouper())
    return f"{value:#.{digits}g}".replace("-", "−")
