import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from engine.project.examples import examples
from gui.help.manual import DOCS, pages, read_page, search
from gui.help.places import PLACES, place_for
from gui.shell.workspace import pages as window_pages


def resolves(link, page=""):
    file, _, anchor = link.partition("#")
    path = DOCS / (file or page)
    return path.exists() and (not anchor or anchor in [each.anchor for each in read_page(path).sections])


def top_line(reader):
    return reader.cursorForPosition(reader.viewport().rect().topLeft()).block()


@pytest.mark.parametrize("name", pages())
def test_every_link_anchor_and_image_resolves(name):
    links = [link for link in pages()[name].links if "://" not in link]
    assert [link for link in links if not resolves(link, name)] == []


def test_every_page_of_the_window_has_a_place_that_resolves():
    assert {"start", *(name for name, _, _ in window_pages())} <= set(PLACES)
    assert [place for place in PLACES.values() if not resolves(place)] == []
    assert not resolves("window.md#no-such-heading")


def test_a_link_out_of_the_manual_is_plain_text(tmp_path):
    (tmp_path / "a.md").write_text("# A `b`, c\n[x](https://example.org) <img src=y>\n## A b c\n[z](b.md#c)")
    page = read_page(tmp_path / "a.md")
    assert [each.anchor for each in page.sections] == ["a-b-c", "a-b-c-1"]
    assert page.html.count("href") == 1 and "<img" not in page.html


def test_search_puts_a_heading_first_and_needs_every_word():
    assert search("BURN-IN thinn")[0].address == "after-a-run.md#burn-in-thinning-and-longer-runs"
    assert search("burn-in zebra") == search("(*") == search("") == []


def test_f1_opens_the_section_of_each_page_and_tab(driver):
    window = driver.window
    (f1,) = (entry for entry in window.menus.help.actions() if entry.shortcut().toString() == "F1")
    driver.open(examples()[2])
    driver.run("newton")
    for address in (*(name for name in PLACES if "/" not in name), "results/survival", "results/profiles"):
        window.show_page(address)
        f1.trigger()
        assert window.guidance.help.reader.source().toString() == place_for(address)
    reader = window.guidance.help.reader
    assert "Profile likelihoods" in (top_line(reader).text(), top_line(reader).next().text())
    for address in PLACES:
        tab = address.partition("/")[2]
        assert not tab or driver.page(address).findChild(QWidget, tab), address


def test_searching_and_following_links(driver, qtbot):
    help = driver.window.guidance.help
    help.open_at("window.md")
    picture = help.reader.document().resource(
        QTextDocument.ResourceType.ImageResource, QUrl("images/fit.png")
    )
    assert picture.width() > 0 and not help.reader.horizontalScrollBar().maximum()
    qtbot.keyClicks(help.query, "choosing a likelihood")
    qtbot.keyClick(help.query, Qt.Key.Key_Return)
    assert help.reader.source().fileName() == "choosing.md" and help.reader.extraSelections()
    assert help.reader.document().rootFrame().childFrames(), "its tables"
    help.reader.setSource(QUrl("targets.md#times-to-an-event"))
    assert help.reader.toPlainText().startswith("Targets") and "<h1" not in help.reader.toPlainText()
    help.back.click()
    assert help.reader.toPlainText().startswith("Choosing")
    help.query.setText("zebra")
    assert help.nothing.isVisible()
