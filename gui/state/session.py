"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.project.additions import only_adds_decision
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
        fitted = kept.run.model.project
        if project is None or project.fingerprint in (fitted.fingerprint, kept.holds_for):
            return False
        return not only_adds_decision(fitted, project)

    def current_fit(self) -> KeptRun | None:
        """The selected run, if it found estimates and still serves the project."""
        kept = self.document.runs.current
        return (
            kept if kept and np.isfinite(kept.run.result.estimate).all() and not self.is_stale(kept) else None
        )
