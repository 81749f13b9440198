"""The curves, the forecast and the back-test that a project asks to have in its reports and exports."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np
import pandas as pd

from engine.analysis.over_time.curves import TimeCurves, curves
from engine.analysis.over_time.forecast import Forecast, forecast, with_usual_horizon
from engine.analysis.over_time.hidden_states import HiddenStates, hidden_states
from engine.editing.views import with_usual_curves
from engine.messages import InputError
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.schema import ProjectFile
from engine.runs.followups.backtest import Backtest, backtesting
from engine.runs.followups.outlook import drawing_as_far_as_possible
from engine.runs.run import Run

T = TypeVar("T")


@dataclass(frozen=True)
class OverTime:
    curves: TimeCurves | None = None
    forecast: Forecast | None = None
    backtest: Backtest | None = None
    states: HiddenStates | None = None
    errors: list[InputError] = field(default_factory=list)
    """Why any that was asked for could not be made."""

    def tables(self) -> dict[str, pd.DataFrame]:
        tables = {"curves": self.curves.table()} if self.curves else {}
        tables |= self.forecast.tables() if self.forecast else {}
        tables |= self.states.tables() if self.states else {}
        return tables | (self.backtest.tables() if self.backtest else {})


def over_time(run: Run, spec: ProjectFile, model: Model | None) -> OverTime:
    """What `spec` asks for. `model` is its own, if it has one."""
    entry, errors = spec.forecast, list[InputError]()
    has_curves = bool(
        spec.curves.show or (spec.dynamics and spec.dynamics.infected) or "Rt" in spec.equations
    )
    has_states = "particles" in run.outcome.figures
    if (
        not (has_curves or has_states or entry.ahead or entry.backtest)
        or not np.isfinite(run.result.estimate).all()
    ):
        return OverTime()

    def attempt(is_wanted: object, make: Callable[[], T]) -> T | None:
        try:
            return make() if is_wanted else None
        except InputError as error:
            errors.append(error)
            return None

    if (draws := attempt(True, lambda: run_to_end(drawing_as_far_as_possible(run, spec, model)))) is None:
        return OverTime(errors=errors)
    fitted = draws.model
    return OverTime(
        attempt(has_curves, lambda: curves(draws, with_usual_curves(fitted, spec.curves))),
        attempt(entry.ahead, lambda: forecast(draws, entry)),
        attempt(
            entry.backtest, lambda: run_to_end(backtesting(run, fitted, with_usual_horizon(fitted, entry)))
        ),
        attempt(has_states, lambda: hidden_states(draws)),
        errors,
    )
