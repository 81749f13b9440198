"""Warm-up: where chains start, their first metrics, and the adaptation windows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.mcmc.chains import RunningChains
from engine.methods.mcmc.discontinuities import isolating
from engine.methods.mcmc.funnel_moves import TINY, fit_funnel_moves
from engine.methods.mcmc.mass_matrix_adaptation import FEWEST_RECORDS, adapt_metrics, is_dense
from engine.methods.mcmc.metric import Metric, diagonal_metric
from engine.methods.mcmc.state import McmcSampler, McmcState, Window
from engine.methods.mcmc.trace import Trace
from engine.methods.messages import SamplerText
from engine.methods.method import Job
from engine.methods.modes.search import ModeSearch
from engine.posterior.unconstrained import unconstrain

MOST_METRICS = 32
"""Only so many modes get one, since each adds a product with a matrix to every evaluation."""
WIDTH_PER_IQR, DEFAULT_WIDTH = 0.25, 0.1
"""With no mode, widths are guessed from the search's starts. They err small, so that the chains can move."""
STARTING_SHARE = 1e-3
"""No chain starts in a mode with less of the mass than this."""
OVERDISPERSION = 2.5
"""Starts are spread so many times as widely as the mode, so that R-hat can show a failure to mix."""
DEEPEST_START, RETREATS = 10, (1.0, -1.0, 0.5, -0.5, 0.1, -0.1, 0.0)
"""A start lower than this, in log density per parameter below its mode, tries these shares of its offset."""
FURTHEST_START = 10
"""On the unconstrained scale, where a start on a bound would be infinitely far away."""
MOST_WINDOWS = 6
"""The most that adapt the metric. Each doubles the cost of warm-up, and some metrics never settle."""
METRIC_SHARE = 0.8
"""Of a warm-up of given length. The rest settles the step size under the final metric."""
SETTLED_CHANGE, SETTLED_CHANGE_PER_WINDOW = 1.3, 0.1
"""The metric has settled once no width changes by this factor, which eases as windows become dearer."""
AWKWARD_WINDOW = 3
"""A posterior that needs this window is far from normal, and is crossed sooner in smaller steps."""
STRANDED_LOG_MASS = 15
"""A chain is moved if its log mass is below the best by this, and by 1 more per parameter for noise."""


def first_metrics(job: Job[Any], search: ModeSearch, sampler: McmcSampler) -> tuple[Metric, ...]:
    """A metric for each mode, from the curvature there."""
    size = search.starts.shape[1]
    modes = search.heavy[: MOST_METRICS if job.settings.jumps else 1] if search.modes else ()
    if not sampler.adapts:
        metrics = [diagonal_metric(np.zeros(size), np.ones(size))]
    elif not modes:
        lower, centre, upper = np.quantile(search.starts, [0.25, 0.5, 0.75], axis=0)
        widths = np.where(upper > lower, WIDTH_PER_IQR * (upper - lower), DEFAULT_WIDTH)
        metrics = [diagonal_metric(centre, widths)]
    elif is_dense(job.posterior):
        metrics = [Metric(mode.centre, mode.factor, mode.inverse, mode.log_density) for mode in modes]
    else:
        metrics = [
            diagonal_metric(m.centre, 1 / np.linalg.norm(m.inverse, axis=0), m.log_density) for m in modes
        ]
    return _isolating(job, sampler, metrics)


def _isolating(job: Job[Any], sampler: McmcSampler, metrics: Iterable[Metric]) -> tuple[Metric, ...]:
    discontinuous = job.posterior.shape.roughness.jumps & sampler.gradients
    return tuple(isolating(metric, discontinuous) for metric in metrics)


def place_chains(
    job: Job[Any], chains: RunningChains, search: ModeSearch, rngs: list[np.random.Generator]
) -> None:
    """Put the chains at the user's starts; else well outside the bulk of each mode that has mass, in turn."""
    chosen = np.empty((0, len(job.posterior.names))) if job.starts is None else job.starts
    modes = search.modes[: np.count_nonzero(search.shares > STARTING_SHARE)]
    for chain, rng in enumerate(rngs):
        if chain < len(chosen):
            if chains.place(chain, _unconstrained_start(job, chosen[chain])) == -np.inf:
                raise impossible_start(job, chosen[chain])
        elif modes:
            mode = modes[chain % len(modes)]
            offset = OVERDISPERSION * (mode.factor @ rng.standard_normal(mode.centre.size))
            floor = mode.log_density - DEEPEST_START * (mode.centre.size + 2)
            for share in RETREATS:
                if chains.place(chain, mode.centre + share * offset) > floor:
                    break
        else:
            chains.place(chain, search.starts[chain % len(search.starts)])


def _unconstrained_start(job: Job[Any], theta: Floats) -> Floats:
    position = unconstrain(job.posterior, theta)
    on_bound = (theta <= job.posterior.lower) | (theta >= job.posterior.upper)
    return np.where(on_bound, np.clip(position, -FURTHEST_START, FURTHEST_START), position)


def impossible_start(job: Job[Any], theta: Floats) -> InputError:
    return job.posterior.explain(theta) or InputError(SamplerText.NOWHERE_TO_START())


def next_window(sampler: McmcSampler, warmup: int | None, first: int, number: int, settled: bool) -> Window:
    """The window from iteration `first`. They double until the metric settles; a last one sets the step."""
    length = sampler.first_window * 2**number
    adapts_metric = sampler.adapts and not settled and number < MOST_WINDOWS
    if warmup is None and not sampler.adapts:
        warmup = 2 * sampler.first_window
    if warmup is None:
        last = first + (length if adapts_metric else sampler.first_window)
        return Window(first, last, number, adapts_metric)
    if first >= warmup:
        return Window(first, first, None)
    room = int(METRIC_SHARE * warmup) - first
    if adapts_metric and room >= min(length, FEWEST_RECORDS):
        # It takes all the room unless the next window, twice as long, would fit too.
        return Window(first, first + (length if 3 * length <= room else room), number, adapts_metric)
    return Window(first, warmup, number)


def target_acceptance(sampler: McmcSampler, window: Window) -> float:
    """The rate that the step size adapts to in this window; 0 holds it."""
    if window.number is None:
        return 0.0
    target = sampler.tuning.target_acceptance
    return (1 + target) / 2 if sampler.gradients and window.number >= AWKWARD_WINDOW else target


def end_window(job: Job[Any], sampler: McmcSampler, chains: RunningChains, state: McmcState) -> Window:
    """Tune the chains with what the window showed. Returns the next window."""
    window, snapshot, warmup = state.window, state.snapshot, job.settings.warmup
    assert window.number is not None
    sampling = Window(window.last, window.last, None)
    if not sampler.adapts:
        return sampling
    # In the first third, the chains and the step size are still on their way.
    trace, positions = state.trace.records(state.trace.length // 3), snapshot.positions
    log_step = float(np.median(trace.log_step.mean(axis=1)))
    if not window.adapts_metric:
        chains.retune(snapshot, log_step, positions)
        return sampling

    stranded, best = _stranded(trace) if job.starts is None else ([], 0)
    positions[stranded] = positions[best]
    trace = trace.at(np.delete(np.arange(len(positions)), stranded))
    metrics, change = adapt_metrics(snapshot.metrics, trace, chains.dense)
    settled = not stranded and change < SETTLED_CHANGE + SETTLED_CHANGE_PER_WINDOW * window.number
    if settled and window.number == 0:  # The curvature at the mode was a good metric already.
        chains.retune(snapshot, log_step, positions)
        return sampling if warmup is None else next_window(sampler, warmup, window.last, 1, settled)

    moves = snapshot.funnel_moves
    if len(metrics) == 1 and sampler.tuning.most_halvings:
        shared = [i for i, each in enumerate(job.posterior.parameters) if each.name == each.entry]
        fitted = fit_funnel_moves(snapshot.metrics[0], trace, shared)
        # The first funnel moves take chains to places that the window did not see.
        settled = settled and fitted is not None and (moves.leader.size > 0 or not fitted.leader.size)
        moves = moves if fitted is None else fitted
    tuned = replace(snapshot, metrics=_isolating(job, sampler, metrics), funnel_moves=moves)
    chains.retune(tuned, log_step if settled else float(np.log(sampler.first_step)), positions)
    return next_window(sampler, warmup, window.last, window.number + 1, settled)


def _stranded(trace: Trace) -> tuple[list[int], int]:
    """The chains that sit where there is next to no mass, and the chain that sits where there is most."""
    widths = trace.position.std(axis=1)
    log_mass = np.nan_to_num(trace.log_density.mean(axis=1) + np.log(widths + TINY).sum(axis=1), nan=-np.inf)
    floor = log_mass.max() - STRANDED_LOG_MASS - widths.shape[1]
    return np.flatnonzero(log_mass < floor).tolist(), int(log_mass.argmax())
