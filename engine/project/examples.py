"""The projects that come with Calibrant. Nothing heavy is imported, so that the Start page opens at once."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_FOLDER = Path(__file__).parents[2] / "data"
_TEACHING_ORDER = (
    "genetic-linkage",
    "oil-spills",
    "leukaemia",
    "linear-regression",
    "many-peaks",
    "birth-weight",
    "boarding-school-flu",
    "controlled-outbreak",
    "tuberculosis",
    "disease-progression",
    "scan-or-operate",
    "stroke-prevention",
    "cancer-trial",
    "fishery",
    "village-outbreak",
    "theophylline",
    "age-structured-epidemic",
)


def examples() -> list[Path]:
    """Their project files, in teaching order."""
    return [_FOLDER / name / "project.toml" for name in _TEACHING_ORDER]


def lent_folder() -> Path:
    """Where the projects of a teacher's lesson are put while the program runs. They count as examples."""
    return Path(_lent().name)


def is_example(project: Path) -> bool:
    folders = [_FOLDER, lent_folder()] if _lent.cache_info().currsize else [_FOLDER]
    return any(project.resolve().is_relative_to(folder.resolve()) for folder in folders)


@cache
def _lent() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="calibrant-lesson-", ignore_cleanup_errors=True)
