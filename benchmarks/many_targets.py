"""How long the Targets page holds the window with 200 targets, and the memory that it takes.

Run `python -m benchmarks.many_targets`. Times are the processor time of the window's own thread.
"""

import resource
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import thread_time

from PySide6.QtWidgets import QApplication

from engine.editing.entries import put
from gui.pages.targets.page import TargetsPage
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in

TARGETS = 200


def write_project(folder: Path) -> Path:
    target = '[[targets]]\nmodel = "{count} ~ poisson(rate * {count})"\n'
    targets = "".join(target.format(count=count) for count in range(1, TARGETS + 1))
    path = folder / "project.toml"
    path.write_text(f'format = 1\n[parameters]\nrate = "uniform(0, 2)"\n{targets}', encoding="utf-8")
    return path


def measure(driver: Driver, name: str, act: Callable[[], object]) -> None:
    began = thread_time()
    act()
    driver.settle()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{name:24}{thread_time() - began:6.2f} s{megabytes:8.0f} MB at the peak")


def main(driver: Driver, folder: Path) -> None:
    measure(driver, "open the project", lambda: driver.open(write_project(folder)))
    measure(driver, "show the page", lambda: driver.page("targets"))
    page = driver.page("targets")
    assert isinstance(page, TargetsPage)
    form = page.form
    measure(
        driver,
        "turn a target off",
        lambda: form.change("", lambda: put(form.spec, ("targets", 0, "use"), "off")),
    )
    for _ in range(3):
        measure(driver, "remove a target", lambda: form.remove("", "targets", 1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        keep_settings_in(Path(folder))
        prepare(app := QApplication([]))
        main(driver := Driver(), Path(folder))
        driver.window.shut_down()
