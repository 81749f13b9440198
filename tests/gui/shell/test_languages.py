import re

import pytest
from PySide6.QtCore import QLocale, QSettings, Qt, QTranslator
from PySide6.QtWidgets import QLabel, QMenu, QMessageBox, QTabWidget

from engine.analysis.decision.answer import amount
from engine.analysis.decision.messages import Answer
from engine.editing.names import fresh_name
from engine.editing.tables.changes import with_cells
from engine.editing.writing import is_name
from engine.language.messages import Syntax
from engine.messages import InputError
from engine.project.project import read_project
from gui.forms.formula import Formula
from gui.pages.fit.settings_form import SettingsForm
from gui.shell import languages
from gui.text import CONTEXT, number, say, tr
from gui.widgets.numbers import NumberBox
from scripts.translations import blanks, sources, translations

COUNTS = """
[constants]
scale = 2
[parameters]
rate = "gamma(shape = 2, rate = 1)"
[[targets]]
data = "counts"
model = "y ~ poisson(scale * rate * x)"
"""


@pytest.fixture
def project(write_project):
    return write_project(COUNTS, counts="x,y\n1.5,3\n2.5,4\n3.5,9\n")


@pytest.fixture(params=languages.TRANSLATED)
def language(request, app):
    before = QLocale()
    languages.speak(app, request.param)
    yield request.param
    languages.speak(app, "en")
    QLocale.setDefault(before)


def test_every_text_is_translated_and_none_is_stale(language):
    done = {text for text, translation in translations(language).items() if translation}
    assert done == set(sources()), "Run: python -m scripts.translations"


def test_translations_keep_their_placeholders_and_accelerators(language):
    for text, translation in translations(language).items():
        assert blanks(translation) == blanks(text), text
        assert translation.count("&") == text.count("&"), text


def test_the_compiled_file_says_what_its_source_does(language):
    compiled = QTranslator()
    assert compiled.load(f"calibrant_{language}", str(languages.FOLDER))
    written = translations(language)
    assert {text: compiled.translate(CONTEXT, text) for text in written} == written


def test_the_window_fits_a_laptop_and_has_distinct_accelerators(language, driver, project):
    driver.open(project)
    driver.run("newton")
    window = driver.window
    for page in ("start", "data", "model", "priors", "targets", "fit", "results", "decide"):
        driver.page(page)
        driver.settle()
        assert window.grab().deviceIndependentSize().toSize().toTuple() == (1366, 768), page
        assert not window.notice.isVisible(), window.notice.details
    assert window.page_list.item(1).text() == {"pl": "Dane", "vi": "Dữ liệu"}[language]
    menus = [
        [entry.text() for entry in menu.actions()] for menu in (window.menuBar(), *window.findChildren(QMenu))
    ]
    for titles in menus:
        keys = re.findall("&([^&])", " ".join(titles).lower())
        assert len(keys) == len(set(keys)), titles


def test_thousands_are_not_parted_by_what_would_be_a_decimal_comma(language):
    assert number(4000) == "4\xa0000"
    assert "50\xa0000" in say(Syntax.EXPRESSION_TOO_LONG(limit=50_000))
    assert "25\xa0000" in say(Answer.EVPI(amount=amount(25_000)))
    assert "50,000 characters" in str(Syntax.EXPRESSION_TOO_LONG(limit=50_000))


@pytest.mark.parametrize(("system", "spoken"), [("pl_PL", "pl"), ("vi_VN", "vi"), ("de_DE", "en")])
def test_the_language_follows_the_system(system, spoken):
    assert languages.preferred(QLocale(system)) == spoken


def test_a_language_chosen_in_the_menu_is_kept_and_confirmed_in_that_language(driver):
    next(entry for entry in driver.window.menus.language.actions() if "Polski" in entry.text()).trigger()
    assert QSettings().value(languages.SETTING) == languages.chosen() == "pl"
    assert driver.window.notice.message.text().startswith("Język")


def test_translated_words_for_new_entries_are_valid_names(language, project):
    for words in ("State", "parameter", "equation", "constant", "series"):
        assert is_name(fresh_name(read_project(project), tr(words)))


def test_standard_buttons_are_translated(language):
    box = QMessageBox(standardButtons=QMessageBox.StandardButton.Cancel)
    assert box.buttons()[0].text().replace("&", "") == {"pl": "Anuluj", "vi": "Hủy"}[language]


def test_a_formula_takes_a_decimal_comma_and_asks_about_an_unclear_one(driver, project):
    driver.open(project)
    page = driver.page("model")
    tabs = page.findChild(QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(place) for place in range(tabs.count())].index(tr("Equations")))
    driver.settle()
    field = next(each for each in page.findChildren(Formula) if each.accessibleName() == "scale")
    for text, written in (("0,25", "0.25"), ("1,286", "?{1,286}")):
        field.setPlainText(text)
        field.finished.emit()
        driver.settle()
        assert driver.window.document.project.spec.constants["scale"] == written
    assert any("1286 or 1.286" in each.text() for each in page.findChildren(QLabel))


def test_a_setting_takes_a_decimal_comma_and_refuses_an_unclear_one(driver, project):
    driver.open(project)
    driver.choose("metropolis", step=1)
    form = driver.fit.findChild(SettingsForm)
    form.fields["step"].textEdited.emit("0,25")
    assert float(driver.session.calibration.settings["metropolis"]["step"]) == 0.25
    form.fields["step"].textEdited.emit("1,286")
    assert "1286 or 1.286" in form.notice.message.text()


@pytest.mark.parametrize(("text", "value"), [("2,5", 2.5), ("2.5", 2.5), ("1,286", 7)])
def test_a_number_box_takes_either_mark(language, qtbot, text, value):
    box = NumberBox(maximum=1e6, value=7, keyboardTracking=False)
    box.selectAll()
    qtbot.keyClicks(box, text)
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert box.value() == value


def test_an_unclear_cell_is_refused_unless_those_pasted_with_it_settle_it(project):
    opened = read_project(project)
    with pytest.raises(InputError, match="1,286"):
        with_cells(opened, "counts", 0, 0, [["1,286"]])
    edited = with_cells(opened, "counts", 0, 0, [["1,286"], ["2,25"]])(opened)
    assert list(edited.tables["counts"].numbers("x")) == [1.286, 2.25, 3.5]
