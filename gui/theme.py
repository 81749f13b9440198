"""Light and dark colours, text size and icons."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from enum import IntEnum
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QDir, QObject, QSettings, Qt
from PySide6.QtGui import QAction, QColor, QFontDatabase, QFontMetrics, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from gui.text import RESOURCES


class Ink(IntEnum):
    """Colours for plots. The hues are Okabe and Ito's, which stay apart in colour blindness."""

    BLUE = 0
    ORANGE = 1
    GREEN = 2
    PINK = 3
    SKY = 4
    RED = 5
    YELLOW = 6
    TEXT = 7
    MUTED = 8

    @staticmethod
    def series(index: int) -> "Ink":
        return Ink(index % Ink.MUTED)


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    stripe: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    selected: str
    good: str
    doubtful: str
    failed: str
    hues: tuple[str, ...]


LIGHT = Colours(
    window="#f3f4f6", card="#ffffff", stripe="#f8f9fb", line="#d9dde3", text="#1d232b", muted="#5f6975",
    disabled="#a5acb5", accent="#0068a5", on_accent="#ffffff", selected="#dcebf6",
    good="#00785a", doubtful="#9c6200", failed="#bb3a16",
    hues=("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b5a800"),
)  # fmt: skip
DARK = Colours(
    window="#1c1f24", card="#262a31", stripe="#2b3038", line="#3c434d", text="#e6e9ed", muted="#a0a9b5",
    disabled="#656d78", accent="#5cb3ea", on_accent="#10202b", selected="#27445a",
    good="#45c9a0", doubtful="#f0b540", failed="#ff8d6b",
    hues=("#4aa8e8", "#f0b030", "#2cc59a", "#e093be", "#a5dcfa", "#f07a30", "#f0e442"),
)  # fmt: skip


_ON_PAPER = ContextVar("on_paper", default=False)


@contextmanager
def on_paper() -> Iterator[None]:
    """Gives whatever is drawn inside it the light colours, as for a report."""
    token = _ON_PAPER.set(True)
    try:
        yield
    finally:
        _ON_PAPER.reset(token)


def colours() -> Colours:
    if _ON_PAPER.get():
        return LIGHT
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def ink(which: Ink, opacity: float = 1.0) -> QColor:
    now = colours()
    colour = QColor((*now.hues, now.text, now.muted)[which])
    colour.setAlphaF(opacity)
    return colour


def font_metrics() -> QFontMetrics:
    return QFontMetrics(QApplication.font())


def apply_theme() -> None:
    """Follow the View menu's choices and, unless they say otherwise, the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    settings = QSettings()
    system = DARK if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    chosen = {"light": LIGHT, "dark": DARK}.get(str(settings.value("view/appearance")), system)
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    size = font.pointSizeF() * (1.3 if settings.value("view/large_text", False, bool) else 1)
    font.setPointSizeF(size)
    app.setFont(font)
    app.setPalette(_palette(chosen))
    QDir.setSearchPaths("icons", [str(RESOURCES / "icons")])
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen), heading=f"{size * 1.3:.1f}", title=f"{size * 2:.1f}"))
    for window in app.topLevelWidgets():
        for child in window.findChildren(QObject):
            if isinstance(child, QAction | QAbstractButton) and child.property("glyph"):
                set_icon(child, *child.property("glyph").split())


def set_icon(target: QAction | QAbstractButton, name: str, colour: str = "text") -> None:
    """Give a button or an action an icon that follows the theme."""
    target.setProperty("glyph", f"{name} {colour}")
    target.setIcon(icon(name, colour))


def icon(name: str, colour: str = "text") -> QIcon:
    """A drawing from resources/icons, in one of the `Colours`."""
    return _icon(name, getattr(colours(), colour), colours().disabled)


@cache
def _icon(name: str, colour: str, disabled: str) -> QIcon:
    """A tinted icon. It is cached, since the pixmaps of an icon that has been in a list are never freed."""
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    result = QIcon()
    for mode, shade in (
        (QIcon.Mode.Normal, colour),
        (QIcon.Mode.Selected, colour),
        (QIcon.Mode.Disabled, disabled),
    ):
        pixmap = QPixmap(64, 64)
        pixmap.fill(Qt.GlobalColor.transparent)
        tinted = drawing.replace("currentColor", shade)
        with QPainter(pixmap) as painter:
            QSvgRenderer(QByteArray(tinted.encode())).render(painter)
        result.addPixmap(pixmap, mode)
    return result


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*texts, role.ToolTipText), chosen.text),
        ((role.Base, role.ToolTipBase), chosen.card),
        ((role.AlternateBase,), chosen.stripe),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Link, role.Accent), chosen.accent),
        ((role.HighlightedText,), chosen.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
