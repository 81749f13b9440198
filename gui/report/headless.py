"""Writing a report from the command line, where there may be no display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from engine.analysis.decision.appraisal import Appraisal
from engine.methods.pausing import run_to_end
from engine.runs.followups.over_time import OverTime
from engine.runs.run import Run
from gui.report.content import compose
from gui.report.writing import rendering, write


def write_report(
    run: Run | None,
    appraisal: Appraisal | None,
    over_time: OverTime | None,
    path: Path,
    log_axes: bool = False,
) -> None:
    if not QApplication.instance():
        # Windows and macOS always have their own platform, and only that one finds their fonts.
        QApplication(["calibrant", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    write(run_to_end(rendering(compose(run, appraisal, over_time, log_axes), path.suffix)), path)
