"""Times 3 strategies over 600 monthly cycles: 10,000 draws, and the base case after a typed price.

Run `python -m benchmarks.time_in_state`.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.psa import seconds
from engine.arrays import Floats
from engine.model.model import Model
from engine.project.project import parse_project
from gui.pages.decide.page import DecidePage
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until

DRAWS, REPEATS = 10_000, 3
PROJECT = """
format = 1
time_unit = "year"
[constants]
treated = 0
prevented = 0
price = 12000
[parameters]
onset = "uniform(0.1, 0.2)"
recovery = "uniform(0.4, 0.6)"
worsening = "uniform(0.08, 0.12)"
excess = "uniform(0.1, 0.3)"
care = "uniform(14000, 16000)"
[equations]
ill = "{ill}"
[dynamics]
kind = "markov"
step = "1 / 12"
initial = {{ Healthy = 1, Sick = 0, Sicker = 0, Dead = 0 }}
[dynamics.transitions]
"Healthy -> Sick" = "onset / 12 * (1 - 0.2 * prevented)"
"Healthy -> Dead" = "1 - exp(-{death} / 12)"
"Sick -> Healthy" = "recovery / 12"
"Sick -> Sicker" = "worsening / 12"
"Sick -> Dead" = "1 - exp(-{death} * 3 * (1 + excess * ill) / 12)"
"Sicker -> Dead" = "1 - exp(-{death} * 10 * (1 + excess * ill) / 12)"
[decision]
until = 50
discount = 0.03
threshold = 100000
strategies = {{ none = {{}}, treat = {{ treated = 1 }}, both = {{ treated = 1, prevented = 1 }} }}
costs = {{ Healthy = 2000, Sick = "4000 + price * treated", Sicker = "care + price * treated" }}
utilities = {{ Healthy = 1, Sick = "if(treated, 0.95 - 0.01 * ill, 0.75)", Sicker = 0.5 }}
"""
STAY = "time_in('Sick', 'Sicker')"
MODELS = {
    "no memory": {"ill": "1", "death": "0.005"},
    "time in state": {"ill": STAY, "death": "0.005"},
    "and age in the same exp": {"ill": STAY, "death": "0.005 * exp(0.03 * t)"},
}


def run_all(model: Model, sets: Floats) -> None:
    for strategy in model.decision().strategies:
        assert np.isfinite(strategy.outcomes(sets)).all()


def following(driver: Driver, price: int) -> tuple[float, float]:
    """The processor's and the clock's seconds from Enter in the field of the price to the new ICER."""
    page = driver.page("decide/inputs")
    assert isinstance(page, DecidePage)
    driver.settle()
    field = next(each for each in page.findChildren(QWidget) if each.accessibleName() == "Value of price")
    before = page.base_case.text()
    driver.window.activateWindow()
    field.setFocus()
    driver.settle()  # As while the price is typed.
    QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
    QTest.keyClicks(field, str(price))
    QApplication.processEvents()
    spent, began = process_time(), perf_counter()
    QTest.keyClick(field, Qt.Key.Key_Return)
    wait_until(lambda: page.base_case.text() not in ("", before))
    return process_time() - spent, perf_counter() - began


def time_typing(folder: Path) -> None:
    keep_settings_in(folder)
    prepare(QApplication([]))
    (path := folder / "project.toml").write_text(PROJECT.format(**MODELS["time in state"]), encoding="utf-8")
    (driver := Driver()).open(path)
    spent, waited = np.median([following(driver, price) for price in range(9000, 9700, 100)], axis=0)
    print(f"the base case follows a price in {spent:.3f} s of processor time, {waited:.3f} s by the clock")
    driver.window.shut_down()


def main() -> None:
    low, high = [0.1, 0.4, 0.08, 0.1, 14_000], [0.2, 0.6, 0.12, 0.3, 16_000]
    sets = np.random.default_rng(1).uniform(low, high, (DRAWS, len(low)))
    print(f"{'processor seconds':26}{'first, compiling':>18}{'again':>8}")
    for name, parts in MODELS.items():
        work = partial(run_all, Model(parse_project(PROJECT.format(**parts), Path("project.toml"))), sets)
        print(f"{name:26}{seconds(work):18.2f}{min(seconds(work) for _ in range(REPEATS)):8.2f}")
    with TemporaryDirectory() as folder:
        time_typing(Path(folder))


if __name__ == "__main__":
    main()
