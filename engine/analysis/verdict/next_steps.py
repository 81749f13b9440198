"""The next steps that findings offer, and how findings name parameters."""

from collections.abc import Sequence

from engine.analysis.verdict.draw_messages import DrawStep, DrawText
from engine.analysis.verdict.findings import Action, NextStep
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.messages import Message

RUN_AUTO = NextStep(DrawStep.RUN_AUTO(), Action.RUN, "auto")
RUN_NUTS = NextStep(DrawStep.RUN_NUTS(), Action.RUN, "nuts")
SHOW_DIAGNOSTICS = NextStep(DrawStep.SHOW_DIAGNOSTICS(), Action.SHOW_DIAGNOSTICS)
SHOW_PAIRS = NextStep(DrawStep.SHOW_PAIRS(), Action.SHOW_PAIRS)
EDIT_PRIORS = NextStep(DrawStep.EDIT_PRIORS(), Action.EDIT_PRIORS)
EDIT_MODEL = NextStep(DrawStep.EDIT_MODEL(), Action.EDIT_MODEL)
EDIT_BOUNDS = NextStep(OptimumText.EDIT_PRIORS(), Action.EDIT_PRIORS)
SHOW_PROFILES = NextStep(OptimumText.SHOW_PROFILES(), Action.SHOW_PROFILES)
SHOW_CORRELATIONS = NextStep(OptimumText.SHOW_PAIRS(), Action.SHOW_PAIRS)
RUN_METROPOLIS = NextStep(OptimumText.RUN_SAMPLER(), Action.RUN, "metropolis")
RUN_NEWTON = NextStep(OptimumText.RUN_NEWTON(), Action.RUN, "newton")

MOST_NAMED = 5


def run_longer(method: str, **settings: float) -> NextStep:
    return NextStep(DrawStep.RUN_LONGER(), Action.EXTEND, method, settings)


def listed(names: Sequence[str]) -> str | Message:
    first = ", ".join(names[:MOST_NAMED])
    if len(names) <= MOST_NAMED:
        return first
    return DrawText.AND_OTHERS(names=first, others=len(names) - MOST_NAMED)
