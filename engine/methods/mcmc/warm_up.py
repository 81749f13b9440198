"""Where chains start, and how their warm-up is divided into windows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.importance.weights import unconstrain
from engine.methods.mcmc.chain import LOG_STEP
from engine.methods.mcmc.chains import Advance, Ensemble
from engine.methods.mcmc.funnel_moves import fitted_slides
from engine.methods.mcmc.mass_matrix import (
    diagonal_frame,
    holding,
    is_dense,
    refitted,
    stranded,
    without_correlations,
)
from engine.methods.mcmc.state import Stretch, Walk
from engine.methods.messages import SamplerText
from engine.methods.method import Job
from engine.methods.modes.laplace import Mode
from engine.methods.modes.search import Survey

MOST_WINDOWS = 6
MOST_FRAMES = 32
OVERDISPERSION = 2.5
STARTING_SHARE = 1e-3
"""No chain starts in a mode with less of the mass than this."""


@dataclass(frozen=True)
class Kernel:
    """What sets one MCMC method apart from another."""

    name: str
    advance: Advance
    gradients: bool
    step: float
    """The step size to begin with, in whitened coordinates."""
    acceptance: float
    """The rate that the step size adapts to; 0 for a fixed step, in the free scale's own units."""
    window: int
    """The length of the first window of warm-up."""
    draws: int
    """How many iterations to take before the first look at the diagnostics."""
    growth: int
    """How many times longer than that the chains may become."""
    depth: int = 0
    halvings: int = 0
    varied: float = 0.0


def first_frames(job: Job[Any], survey: Survey, kernel: Kernel) -> tuple[Mode, ...]:
    return _holding_jumps(job, kernel, _frames_at_modes(job, survey, kernel))


def _holding_jumps(job: Job[Any], kernel: Kernel, frames: tuple[Mode, ...]) -> tuple[Mode, ...]:
    return tuple(holding(frame, job.posterior.shape.roughness.jumps & kernel.gradients) for frame in frames)


def _frames_at_modes(job: Job[Any], survey: Survey, kernel: Kernel) -> tuple[Mode, ...]:
    size = survey.starts.shape[1]
    if not kernel.acceptance:
        return (diagonal_frame(np.zeros(size), np.ones(size)),)
    if survey.modes:
        modes = survey.heavy[: MOST_FRAMES if job.settings.jumps else 1]
        return modes if is_dense(job.posterior) else tuple(map(without_correlations, modes))
    lower, centre, upper = np.quantile(survey.starts, [0.25, 0.5, 0.75], axis=0)
    return (diagonal_frame(centre, np.where(upper > lower, (upper - lower) / 4, 0.1)),)


def place_chains(job: Job[Any], ensemble: Ensemble, survey: Survey, rngs: list[np.random.Generator]) -> None:
    """At the user's starts; else well outside the bulk of each mode that has mass, in turn."""
    chosen = np.empty((0, len(job.posterior.names))) if job.starts is None else job.starts
    modes = survey.modes[: np.count_nonzero(survey.shares > STARTING_SHARE)]
    for chain, rng in enumerate(rngs):
        if chain < len(chosen):
            if ensemble.place(chain, _inside(job, chosen[chain])) == -np.inf:
                raise impossible_start(job, chosen[chain])
        elif modes:
            mode = modes[chain % len(modes)]
            offset = OVERDISPERSION * (mode.factor @ rng.standard_normal(mode.centre.size))
            floor = mode.height - 10 * (mode.centre.size + 2)
            for share in (1.0, -1.0, 0.5, -0.5, 0.1, -0.1, 0.0):
                if ensemble.place(chain, mode.centre + share * offset) > floor:
                    break
        else:
            ensemble.place(chain, survey.starts[chain % len(survey.starts)])


def _inside(job: Job[Any], theta: Floats) -> Floats:
    """A start on a bound is infinitely far away on the free scale."""
    posterior = job.posterior
    free = unconstrain(posterior, theta)
    return np.where((theta <= posterior.lower) | (theta >= posterior.upper), np.clip(free, -10, 10), free)


def impossible_start(job: Job[Any], theta: Floats) -> InputError:
    return job.posterior.explain(theta) or InputError(SamplerText.NOWHERE_TO_START())


def window_after(kernel: Kernel, warmup: int | None, first: int, number: int, learning: bool) -> Stretch:
    """Windows double while the frames are being learnt, and a last one settles the step size."""
    length = kernel.window * 2**number
    if warmup is None and not kernel.acceptance:
        warmup = 2 * kernel.window
    if warmup is None:
        learning = learning and number < MOST_WINDOWS
        return Stretch(first, first + (length if learning else kernel.window), number, learning)
    if first >= warmup:
        return Stretch(first, first, None)
    room = int(0.8 * warmup) - first
    if learning and kernel.acceptance and room >= min(length, 20) and number < MOST_WINDOWS:
        return Stretch(first, first + (length if 3 * length <= room else room), number, learning=True)
    return Stretch(first, warmup, number)


def end_window(job: Job[Any], kernel: Kernel, ensemble: Ensemble, state: Walk) -> Stretch:
    """Tune the chains with what the window showed, and say what comes next."""
    stretch, standing, warmup = state.stretch, state.standing, job.settings.warmup
    assert stretch.window is not None
    sampling = Stretch(stretch.last, stretch.last, None)
    if not kernel.acceptance:
        return sampling
    trace, free = state.trace[:, state.trace.shape[1] // 3 :], standing.free.copy()
    log_step = float(np.median(trace[:, :, LOG_STEP].mean(axis=1)))
    if not stretch.learning:
        ensemble.reframe(standing.frames, standing.slides, free, log_step)
        return sampling

    lost, best = stranded(trace, free.shape[1]) if job.starts is None else ([], 0)
    free[lost] = free[best]
    trace = np.delete(trace, lost, axis=0)
    frames, change = refitted(standing.frames, trace, ensemble.dense)
    frames = _holding_jumps(job, kernel, frames)
    settled = not lost and change < 1.3 + 0.1 * stretch.window
    if settled and stretch.window == 0:  # The curvature at the mode was a good metric already.
        ensemble.reframe(standing.frames, standing.slides, free, log_step)
        return sampling if warmup is None else window_after(kernel, warmup, stretch.last, 1, learning=False)
    shared = [i for i, parameter in enumerate(job.posterior.parameters) if parameter.name == parameter.entry]
    slides = (
        fitted_slides(standing.frames[0], trace, shared)
        if len(frames) == 1 and kernel.halvings
        else standing.slides
    )
    # A slide takes chains to places that the window did not see.
    settled = settled and slides is not None and (len(standing.slides) > 0 or not len(slides))
    step = log_step if settled else float(np.log(kernel.step))
    ensemble.reframe(frames, standing.slides if slides is None else slides, free, step)
    return window_after(kernel, warmup, stretch.last, stretch.window + 1, learning=not settled)
