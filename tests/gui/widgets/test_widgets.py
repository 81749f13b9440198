import math

import pytest
from PySide6.QtCore import QTranslator

from engine.messages import Hint, InputError, Place
from gui.text import number, say
from gui.widgets.notice import Notice
from gui.widgets.table import Sheet, SheetView


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0.62682, "0.6268"),
        (-1.5, "−1.500"),
        (123456.7, "123,457"),
        (3, "3"),
        (2e-9, "2.000e−09"),
        (math.nan, ""),
    ],
)
def test_numbers_keep_four_digits_and_all_whole_ones(value, shown):
    assert number(value) == shown


def test_a_table_copies_at_full_precision_with_text_as_text(app):
    table = SheetView("A table")
    table.show_sheet(Sheet(["name", "value"], [["=cmd()", -1 / 3], ["<b>", math.nan]]))
    table.copy()
    assert app.clipboard().text() == f"name\tvalue\n'=cmd()\t{-1 / 3}\n<b>\t\n"
    assert "<td>&lt;b&gt;</td>" in app.clipboard().mimeData().html()
    app.clipboard().clear()


def test_engine_messages_go_through_the_translator(app):
    class Polish(QTranslator):
        def translate(self, context, text, *_):
            return "Czy chodziło o „{name}”?" if text == Hint.DID_YOU_MEAN.value else None

    app.installTranslator(translator := Polish())
    try:
        assert say(Hint.DID_YOU_MEAN(name="beta")) == "Czy chodziło o „beta”?"
    finally:
        app.removeTranslator(translator)


def test_a_mistake_is_shown_with_its_place(app):
    notice = Notice()
    place = Place(("targets", 0, "model"), "y ~ poisson(betta)", (12, 17), "folder/project.toml", 9)
    notice.show_error(InputError(Hint.DID_YOU_MEAN(name="beta"), place))
    assert notice.place.text() == "project.toml, line 9, targets → 1 → model"
    assert notice.excerpt.text() == "y ~ poisson(betta)\n            ^^^^^"


def test_a_fault_keeps_its_traceback_for_the_clipboard(app):
    notice = Notice()
    notice.show_error(ZeroDivisionError("oh"))
    assert "ZeroDivisionError" in notice.details
    assert "ZeroDivisionError" not in notice.message.text()
