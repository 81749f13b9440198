"""Every page and tab of every example, one project after another in one window, on a small laptop.

With CALIBRANT_SCREENSHOTS set to a folder, a picture of each is written there.
"""

import os
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QSettings, QSize
from PySide6.QtWidgets import QPushButton, QTabWidget

from engine.project.examples import examples
from gui.pages.decide import analysis_views
from gui.shell import languages
from gui.shell.driver import Driver, keep_settings_in
from gui.shell.workspace import pages
from gui.theme import apply_theme
from gui.threads import Control
from tests.gui.layout_faults import layout_faults

WINDOW = QSize(1366, 697)
"""What a screen of 1366 x 768 leaves beside Windows' task bar and a title bar."""
READERS = (("en", False), ("pl", True), ("vi", True))
"""Each language, and whether its text is larger. Polish has the longest words."""
TOURS = 4
"""Each takes examples of several kinds, and they share the cores."""
DECISION_DRAWS = 400
FITS = {
    "linear-regression": ("metropolis", {"draws": 200}),
    "tuberculosis": ("imis", {"ess": 200, "resample": 200}),
    "village-outbreak": ("pmcmc", {"draws": 20, "chains": 2, "particles": 64}),
}
"""One of each kind of result. The other examples are climbed."""


def settle(driver):
    driver.settle()
    for _ in range(12):  # A new size passes up through one layout at each turn.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def views(driver, holder, name):
    """Shows each tab within `holder` in turn, and yields its name."""
    settle(driver)
    found = [tabs for tabs in holder.findChildren(QTabWidget) if tabs.isVisible()]
    if not found:
        yield name
    for tabs in (each for each in found if not any(o is not each and o.isAncestorOf(each) for o in found)):
        first = tabs.currentIndex()
        for place in filter(tabs.isTabVisible, range(tabs.count()) if tabs.tabBar().isVisible() else [first]):
            tabs.setCurrentIndex(place)
            yield from views(driver, tabs.widget(place), f"{name}-{tabs.widget(place).objectName() or place}")
        tabs.setCurrentIndex(first)


def missing_results(driver, seen):
    kept = driver.session.document.runs.current
    due = [name for name, tab in driver.results.tabs.items() if kept and tab.suits(kept.run)]
    return [f"missing tab: {name}" for name in due if not any(f"results-{name}" in each for each in seen)]


@pytest.fixture
def answers(monkeypatch):
    """The costly answers about the open example, which are worked out once for all the languages."""
    known, finish = {}, Control.finish

    def once(control, work):
        if work.__name__ not in ("deciding", "fitting_families"):
            return finish(control, work)
        key = known["example"], work.__name__
        known[key] = known.get(key) or finish(control, work)
        return known[key]

    def remembering(analysis, *arguments):
        if (key := (known["example"], analysis)) not in known:
            known[key] = analysis(*arguments)
        return known[key]

    monkeypatch.setattr(Control, "finish", once)
    monkeypatch.setattr("engine.compiler.machine._KEPT_KERNELS", 1000)
    for name in ("budget", "trace", "scenarios", "thresholds", "two_way"):
        monkeypatch.setattr(analysis_views, name, partial(remembering, getattr(analysis_views, name)))
    for module in ("analysis.decision.draws", "runs.followups.draws_at_optimum"):
        monkeypatch.setattr(f"engine.{module}.USUAL_DRAWS", DECISION_DRAWS)
    return known


def tour(driver, projects, runs, answers, reader):
    folder, faults = os.environ.get("CALIBRANT_SCREENSHOTS"), []
    for project in projects:
        name, seen = project.parent.name, []
        answers["example"] = name
        driver.open(project)
        if name in runs:
            driver.session.document.runs.add(runs[name].name.rpartition(" ")[0], runs[name].run)
        elif driver.session.document.project.spec.targets:
            method, settings = FITS.get(name, ("bfgs", {"starts": 1}))
            driver.session.calibration.racing = name == "oil-spills"
            runs[name] = driver.run(method, **settings)
        for page in ("start", *(each for each, _, _ in pages())):
            for view in views(driver, driver.page(page), page):
                seen.append(view)
                faults += [f"{reader} {name} {view}: {each}" for each in layout_faults(driver.window, WINDOW)]
                if folder:
                    driver.window.grab().save(str(Path(folder, f"{reader}-{name}-{view}.png")), quality=80)
        faults += [f"{reader} {name}: {each}" for each in missing_results(driver, seen)]
    return faults


@pytest.mark.parametrize("first", range(TOURS))
def test_nothing_is_clipped_covered_missing_or_off_the_screen(app, tmp_path, answers, first):
    keep_settings_in(tmp_path)
    runs, faults, locale = {}, [], QLocale()
    try:
        for language, is_large in READERS:
            QSettings().setValue("view/large_text", is_large)
            apply_theme()
            languages.speak(app, language)
            driver = Driver()
            try:
                driver.window.resize(WINDOW)
                faults += tour(
                    driver, examples()[first::TOURS], runs, answers, language + "-large" * is_large
                )
            finally:
                driver.window.shut_down()
                driver.window.deleteLater()
                QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    finally:
        QSettings().clear()
        apply_theme()
        languages.speak(app, "en")
        QLocale.setDefault(locale)
    assert not faults, "\n".join(faults)


def narrow_a_column(page):
    page.tabs["summary"].table.setColumnWidth(1, 30)


def cover_a_button(page):
    page.export_run.move(page.verdict.grade.pos())


def lose_a_tab(page):
    """As Qt does if the last of some calls changes nothing."""
    tabs = page.findChild(QTabWidget)
    place = tabs.indexOf(page.tabs["survival"])
    tabs.hide()
    tabs.setTabVisible(place, True)
    tabs.setTabVisible(0, True)
    tabs.show()


def widen_the_page(page):
    page.layout().addWidget(QPushButton("wide " * 100))


def widen_the_window(page):
    page.window().centralWidget().setMinimumWidth(1400)


@pytest.mark.parametrize(
    ("spoil", "kind"),
    [
        (narrow_a_column, "clipped: 0."),
        (cover_a_button, "overlap"),
        (lose_a_tab, "missing tab"),
        (widen_the_page, "off the screen"),
        (widen_the_window, "off the screen: the window"),
    ],
)
def test_each_kind_of_fault_is_found(driver, examples, spoil, kind):
    driver.window.resize(WINDOW)
    driver.open(examples / "genetic-linkage" / "project.toml")
    driver.run("newton")
    page = driver.results
    settle(driver)
    assert not layout_faults(driver.window, WINDOW)
    spoil(page)
    if kind.startswith("off"):
        settle(driver)
    assert any(fault.startswith(kind) for fault in layout_faults(driver.window, WINDOW))
