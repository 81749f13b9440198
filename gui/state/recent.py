"""The projects that were opened last."""

from pathlib import Path

from PySide6.QtCore import QSettings

from engine.project.examples import is_example

MOST = 8


def projects() -> list[Path]:
    names = QSettings().value("recent/projects", [], list)
    assert isinstance(names, list)
    return [path for path in map(Path, names) if path.is_file()]


def remember(project: Path) -> None:
    if project.is_file() and not is_example(project):
        latest = dict.fromkeys([project, *projects()])
        QSettings().setValue("recent/projects", [str(path) for path in latest][:MOST])


def short_name(project: Path) -> str:
    """The file's name with its folder's, since many projects are called project.toml."""
    return str(Path(project.parent.name, project.name))
