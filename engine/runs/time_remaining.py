"""How many runs of a simulator a method will ask for, and how long that will take."""

from typing import Any

from engine.messages import Catalogue, Message
from engine.methods.auto import first_choice
from engine.methods.method import Job, Method


class TimeText(Catalogue):
    RUNNING = "{stage}: {runs:,} simulator runs"
    TIME_LEFT = "{stage}: {runs:,} simulator runs, about {left} left"
    TIME_AT_MOST = "{stage}: {runs:,} simulator runs, at most {left} left"
    TRYING = "Trying the simulator"
    CHECKING = "Checking the result"
    SECONDS = "{count:.0f} s"
    MINUTES = "{count:.0f} min"
    HOURS = "{count:.1f} h"
    DAYS = "{count:,.0f} days"


def expected_runs(method: Method[Any, Any], job: Job[Any]) -> tuple[int, int | None]:
    """A likely number of runs on a posterior that is near to normal, and the budget."""
    settings = first_choice(job, method)[1]
    likely, budget = settings.expected_runs(job.posterior), getattr(settings, "budget", None)
    return int(min(likely, budget or likely)), budget


def duration(seconds: float) -> Message:
    if seconds < 90:
        return TimeText.SECONDS(count=max(seconds, 1))
    if seconds < 90 * 60:
        return TimeText.MINUTES(count=seconds / 60)
    return (
        TimeText.HOURS(count=seconds / 3600) if seconds < 48 * 3600 else TimeText.DAYS(count=seconds / 86400)
    )
