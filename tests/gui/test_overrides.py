"""An exception in a method that Qt calls is reported, and does not end the process."""

import inspect
import pkgutil
from importlib import import_module

import gui
from engine.project.examples import examples
from gui.forms.form import ProjectForm


def overrides():
    for found in pkgutil.walk_packages(gui.__path__, "gui."):
        for _, kind in inspect.getmembers(import_module(found.name), inspect.isclass):
            bases = [base for base in kind.__mro__ if base.__module__.startswith("PySide6")]
            for name, method in vars(kind).items() if kind.__module__ == found.name else ():
                is_qts = not name.startswith("_") and any(hasattr(base, name) for base in bases)
                if is_qts and inspect.isfunction(method):
                    yield method


def test_every_override_reports_its_exceptions():
    methods = list(overrides())
    assert ProjectForm.showEvent in methods
    assert not [each.__qualname__ for each in methods if not hasattr(each, "__wrapped__")]


def test_a_fault_while_a_page_is_shown_is_reported(driver, monkeypatch):
    driver.open(examples()[0])
    faults = []
    monkeypatch.setattr("sys.excepthook", lambda _kind, error, _trace: faults.append(error))
    monkeypatch.setattr(ProjectForm, "catch_up", lambda _: {}["gone"])
    for page in ("model", "priors", "targets", "decide"):
        faults.clear()
        assert driver.page(page).isVisible()
        assert {repr(each) for each in faults} == {"KeyError('gone')"}
