"""How many runs of a simulator a method will ask for, and how long that will take."""

from typing import Any

from engine.messages import Catalogue, Message
from engine.methods import frugal
from engine.methods.importance.incremental import IncrementalSettings
from engine.methods.method import Family, Method, Settings
from engine.model.model import Model

_RUNS_PER_EFFECTIVE_DRAW = {"imis": 1.5, "imis-moment": 2.5, "metropolis": 10, "nuts": 3}
"""Beyond the first stage. For MCMC they are for each parameter."""


class Forecast(Catalogue):
    RUNNING = "{stage}: {runs:,} simulator runs"
    TIME_LEFT = "{stage}: {runs:,} simulator runs, about {left} left"
    TIME_AT_MOST = "{stage}: {runs:,} simulator runs, at most {left} left"
    TRYING = "Trying the simulator"
    CHECKING = "Checking the result"
    SECONDS = "{count:.0f} s"
    MINUTES = "{count:.0f} min"
    HOURS = "{count:.1f} h"
    DAYS = "{count:,.0f} days"


def expected_runs(model: Model, method: Method[Any, Any], settings: Settings) -> tuple[int, int | None]:
    """A likely number on a posterior that is near to normal, and the budget."""
    if method.family is Family.AUTO:
        method = frugal.plan(model)[0][0]
        settings = frugal.settings_for(model, method, settings)
    given, size = settings.model_dump(), len(model.names)
    is_random = model.simulator is not None and model.simulator.is_random
    budget, survey = given.get("budget"), (500 if is_random else 100) * model.runs_per_gradient
    per_draw = _RUNS_PER_EFFECTIVE_DRAW.get(method.name, 0)
    if isinstance(settings, IncrementalSettings):
        batch = settings.batch or min(1000, settings.budget // 50)
        likely = survey + (settings.draws or 10 * batch) + 6 * batch + per_draw * settings.ess
    elif method.family is Family.MCMC:
        iterations = given["chains"] * (given["draws"] + (given["warmup"] or 500)) if given["draws"] else 0
        steps = (iterations or given["ess"] * size) * (
            per_draw if not iterations or method.name == "nuts" else 1
        )
        likely = survey + steps * (model.runs_per_gradient if method.name == "nuts" else 1)
    else:
        likely = given.get("draws") or (budget or 0 if method.family is Family.ABC else survey)
    return int(min(likely, budget or likely)), budget


def duration(seconds: float) -> Message:
    if seconds < 90:
        return Forecast.SECONDS(count=max(seconds, 1))
    if seconds < 90 * 60:
        return Forecast.MINUTES(count=seconds / 60)
    return (
        Forecast.HOURS(count=seconds / 3600) if seconds < 48 * 3600 else Forecast.DAYS(count=seconds / 86400)
    )
