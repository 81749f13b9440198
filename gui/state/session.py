"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gui.state.calibration import Calibration
from gui.state.document import Document
from gui.state.kept_runs import KeptRun


@dataclass(frozen=True)
class WindowSession:
    document: Document
    calibration: Calibration
    show_page: Callable[[str], None]
    """By name, or as `results/pairs` for one of its tabs."""
    show_error: Callable[[Exception], None]
    show_status: Callable[[str], None]
    open_project: Callable[[Path], None]

    def is_stale(self, kept: KeptRun) -> bool:
        """Whether the model or its data now differ from those of a run."""
        project, model, then = self.document.project, self.document.model, kept.run.model.simulator
        if then and model and model.simulator and then.identity != model.simulator.digest:
            return True
        return project is not None and project.fingerprint not in (
            kept.run.model.project.fingerprint,
            kept.holds_for,
        )
