from textwrap import dedent

import pytest

from engine.project.project import read_project


@pytest.fixture
def project_of(tmp_path):
    """A project from its text. Each keyword is a table's CSV text."""

    def make(text="", **tables):
        for name, table in tables.items():
            (tmp_path / f"{name}.csv").write_text(table, encoding="utf-8")
        entries = "".join(f'{name} = "{name}.csv"\n' for name in tables)
        (tmp_path / "project.toml").write_text(
            f"format = 1\n{dedent(text)}\n[data]\n{entries}", encoding="utf-8"
        )
        return read_project(tmp_path)

    return make
