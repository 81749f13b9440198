"""Ways to get a model for a test."""

from pathlib import Path
from textwrap import dedent
from uuid import uuid4

import pandas as pd
import pytest

from engine.model.model import Model
from engine.project.project import read_project
from tests.simulators import Line

CASES = Path(__file__).parents[2] / "shared" / "cases"


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """Where consent and a simulator's runs are kept, in place of the user's own folders."""
    folder = tmp_path_factory.getbasetemp() / "users" / uuid4().hex
    monkeypatch.setenv("CALIBRANT_USER_FOLDER", str(folder))
    return folder


@pytest.fixture(scope="session")
def case():
    """The folder of a published case, by name."""

    def folder(name):
        if not CASES.is_dir():
            pytest.skip("../shared/cases is absent")
        return CASES / name

    return folder


@pytest.fixture(scope="session")
def case_model(case):
    return lambda name, file="project.toml": Model(read_project(case(name) / file))


@pytest.fixture
def make_model(tmp_path):
    """A model from a project's text. Each keyword is a table, as a dict of columns or as CSV text."""

    def make(text, **tables):
        for name, table in tables.items():
            content = table if isinstance(table, str) else pd.DataFrame(table).to_csv(index=False)
            (tmp_path / f"{name}.csv").write_text(content, encoding="utf-8")
        entries = "".join(f'{name} = "{name}.csv"\n' for name in tables)
        path = tmp_path / "project.toml"
        path.write_text(f"format = 1\n{dedent(text)}\n[data]\n{entries}", encoding="utf-8")
        return Model(read_project(path))

    return make


@pytest.fixture
def line(tmp_path, monkeypatch):
    """A project whose model is a simulator."""
    return Line(tmp_path, monkeypatch)
