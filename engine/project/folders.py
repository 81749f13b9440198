"""Where a project file keeps its own tables and its runs. No two project files share a place."""

from pathlib import Path

SUFFIX, TABLES, RUNS = ".toml", ".data", ".runs"


def tables_folder(project: Path) -> Path:
    """The folder beside the project file for tables that were pasted, typed, edited or copied."""
    return project.with_name(_stem(project) + TABLES)


def runs_folder(project: Path) -> Path:
    return project.with_name(_stem(project) + RUNS)


def owner_of(folder: Path) -> Path | None:
    """The project file that a folder of tables or runs is named after, if it is still there."""
    files = folder.with_suffix(SUFFIX), folder.with_name(folder.stem.removesuffix("_") or folder.name)
    return next((file for file in files if file.is_file() and _stem(file) == folder.stem), None)


def _stem(project: Path) -> str:
    """The name that its folders share, which differs for `study.v2`, `study.toml` and `study.v2.toml`."""
    return project.stem if project.suffix.lower() == SUFFIX else f"{project.name}_"
