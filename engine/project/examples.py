"""The projects that come with Calibrant. Nothing heavy is imported, so that the Start page opens at once."""

from pathlib import Path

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


def is_example(project: Path) -> bool:
    return project.resolve().is_relative_to(_FOLDER.resolve())
