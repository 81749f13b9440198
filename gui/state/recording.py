"""What the live plots showed, kept so that a run that took a moment can be watched afterwards."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.analysis.diagnostics.weights import normalise
from engine.analysis.outcomes import Chains, Optimum, WeightedDraws
from engine.analysis.sets import predicting_sets
from engine.arrays import Floats
from engine.methods.progress import ChainsView, CloudView, PathView, RankedWeights, View
from engine.runs.run import Run

MOST_FRAMES = 64
"""Kept for a replay. More would make it smoother, and take more memory."""
MOST_POINTS = 1000
"""Draws in a frame. More would be slower to draw."""


@dataclass(frozen=True, eq=False)
class Frame:
    view: View
    method: str
    """Whose path it is, if the view is one."""
    rivals: Mapping[str, PathView] = field(default_factory=dict)
    """The paths of optimisers that race beside `method`."""


def record(frames: list[Frame], frame: Frame) -> None:
    """Adds a frame, and drops the earlier ones that it makes needless or that there is no room for.

    A path or a trace holds its own past, so only clouds need every frame.
    """
    if frames and type(frames[-1].view) is type(frame.view) and not isinstance(frame.view, CloudView):
        frames.pop()
    if len(frames) >= MOST_FRAMES:
        del frames[MOST_FRAMES // 2 :: 2]
    frames.append(frame)


def replay(frames: Sequence[Frame]) -> list[Frame]:
    return [step for frame in frames for step in (*_earlier(frame), frame)]


def _earlier(frame: Frame) -> list[Frame]:
    view = frame.view
    if isinstance(view, PathView):
        longest = max(len(each.path) for each in (view, *frame.rivals.values()))
        return [
            Frame(
                PathView(view.path[:length]),
                frame.method,
                {name: PathView(rival.path[:length]) for name, rival in frame.rivals.items()},
            )
            for length in _lengths(longest)
        ]
    if isinstance(view, ChainsView):
        unchecked = replace(view, rhat=math.nan, ess=math.nan, acceptance=math.nan)
        first = _first_moves(unchecked)
        noted = len(first.iterations)
        beginnings = [(first, length) for length in range(1, noted + 1) if length <= view.iterations[-1]]
        beginnings += [
            (unchecked, length)
            for length in _lengths(len(view.iterations))
            if view.iterations[length - 1] >= noted
        ]
        return [
            Frame(
                replace(each, iterations=each.iterations[:length], traces=each.traces[:, :length]),
                frame.method,
            )
            for each, length in beginnings
        ]
    return []


def _first_moves(view: ChainsView) -> ChainsView:
    """The view of the first iterations, unthinned, as far as every chain's moves were noted."""
    ends = {(move.iteration, move.chain): move.end for move in view.moves}
    chains, positions = range(len(view.traces)), [view.traces[:, 0]]
    while all((len(positions), chain) in ends for chain in chains):
        positions.append(np.array([ends[len(positions), chain] for chain in chains]))
    count = len(positions) if len(positions) > 1 else 0
    return replace(view, iterations=np.arange(count), traces=np.stack(positions, axis=1)[:, :count])


def _lengths(whole: int) -> list[int]:
    """The lengths of a path to replay: each one at first, where most happens, and then ever fewer."""
    return sorted({round(length) for length in np.geomspace(1, max(whole, 1), MOST_FRAMES)} - {whole})


def last_frame(run: Run) -> Frame:
    """A frame of the end of a run that was not watched: one reopened, reweighted or thinned."""
    outcome, result = run.outcome, run.result
    if isinstance(outcome, Optimum):
        return Frame(PathView(outcome.path), outcome.method)
    ess = result.ess or math.nan
    if isinstance(outcome, Chains):
        length = outcome.draws.shape[1]
        kept = np.arange(0, length, length // MOST_POINTS + 1)
        acceptance, rhat = float(outcome.acceptance.mean()), float(dict(result.figures).get("rhat", math.nan))
        return Frame(
            ChainsView(kept, outcome.draws[:, kept], 0, length, acceptance, rhat, ess), outcome.method
        )
    draws = run_sets(run, MOST_POINTS)
    weights = None
    if isinstance(outcome, WeightedDraws) and len(draws):
        weights = RankedWeights.of(outcome.sets, normalise(outcome.log_weights))
    return Frame(CloudView((ess,), (), draws[:0], draws, weights), outcome.method)


def run_sets(run: Run, most: int) -> Floats:
    """Posterior draws or the optimum; none if the run found nothing."""
    found = np.isfinite(run.result.estimate).all()
    return predicting_sets(run.model, run.result, most) if found else np.empty((0, len(run.model.names)))
