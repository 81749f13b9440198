"""Running chains: the search for modes, the warm-up, and sampling until the result is dependable."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np

from engine.analysis.diagnostics import mixing
from engine.analysis.verdict.draw_checks import RHAT_LIMIT, needed_size
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.batches import Pace, Pool, reporting
from engine.methods.mcmc.chain import ACCEPTANCE, DIVERGED, LOG_DENSITY, POSITION, Leg
from engine.methods.mcmc.chains import Ensemble, Standing
from engine.methods.mcmc.state import ChainSettings, Stretch, Walk
from engine.methods.mcmc.warm_up import (
    Kernel,
    end_window,
    first_frames,
    impossible_start,
    place_chains,
    window_after,
)
from engine.methods.messages import SamplerStage, SamplerText
from engine.methods.method import Job
from engine.methods.modes.search import surveying
from engine.methods.pausing import SLICE_SECONDS
from engine.methods.progress import ChainsView, Progress
from engine.methods.streams import Stream

MOST_RECORDS = 10_000
"""Of each chain, when the length is ours to choose. A longer run is thinned as it goes."""
AWKWARD_WINDOW = 3
MOST_NUMBERS = 500_000_000
SECONDS_BEFORE_A_LOOK = 0.5
WORK_PER_SHOW = 80
"""The chains wait while traces and diagnostics are made for show, so they then run so many times as long."""


def running_chains(job: Job[Any], kernel: Kernel, earlier: Walk | None) -> Iterator[Progress[Walk]]:
    settings: ChainSettings = job.settings
    if settings.chains * (settings.draws or 0) * (POSITION + len(job.posterior.names)) > MOST_NUMBERS:
        raise InputError(SamplerText.TOO_MANY_DRAWS(most=MOST_NUMBERS))
    if earlier is None:
        earlier = yield from _starting(job, kernel)
    elif not (
        isinstance(earlier, Walk)
        and (earlier.method, earlier.names, len(earlier.trace))
        == (kernel.name, job.posterior.names, settings.chains)
    ):
        raise InputError(SamplerText.OTHER_CHAINS())
    if earlier.survey.unlimited:  # The verdict is certain, and every trajectory would run to its limit.
        kernel = replace(kernel, depth=min(kernel.depth, 3))
    with Pool(job.workers) as pool:
        run = _Run(job, kernel, pool, earlier)
        if earlier.iteration and not run.ensemble.fits_model():
            raise InputError(SamplerText.OTHER_CHAINS())
        yield from run.steps()


def _allowance(job: Job[Any], kernel: Kernel, spent: int) -> int:
    settings: ChainSettings = job.settings
    return (
        (settings.budget - spent)
        // settings.chains
        // (job.posterior.traits.runs_per_gradient if kernel.gradients else 1)
    )


def _given_starts(job: Job[Any]) -> Floats | None:
    """The search climbs from them too, so that the verdict knows any low peak that holds the chains."""
    if job.starts is None:
        return None
    with np.errstate(all="ignore"):
        free = job.posterior.transform.unconstrain(job.starts)
    return np.asarray(free[np.isfinite(free).all(axis=1)])


def _starting(job: Job[Any], kernel: Kernel) -> Generator[Progress[Walk], None, Walk]:
    posterior, settings = job.posterior, job.settings
    report = Progress[Walk](
        state=None, stage=SamplerStage.SEARCHING_FOR_MODES(), fraction=None, evaluations=0
    )
    search = surveying(posterior, job.stream(Stream.SURVEY), settings.budget, _given_starts(job))
    survey = yield from reporting(search, report)
    if not len(survey.starts):
        raise impossible_start(job, posterior.start())
    rngs = [job.stream(Stream.CHAIN, chain) for chain in range(settings.chains)]
    fresh = Standing.fresh(first_frames(job, survey, kernel), rngs, float(np.log(kernel.step)))
    ensemble = Ensemble(posterior, kernel.gradients, fresh, _allowance(job, kernel, survey.evaluations))
    place_chains(job, ensemble, survey, rngs)
    standing, stretch = ensemble.standing(), window_after(kernel, settings.warmup, 0, 0, learning=True)
    trace = np.empty((settings.chains, 0, POSITION + len(posterior.names)))
    return Walk(
        kernel.name, posterior.names, survey, standing, stretch, trace, np.arange(1), standing.free[:, None]
    )


class _Run:
    """Only the choice of when to report depends on the clock. No draw does."""

    def __init__(self, job: Job[Any], kernel: Kernel, pool: Pool, state: Walk) -> None:
        self.job, self.kernel, self.pool = job, kernel, pool
        self.settings: ChainSettings = job.settings
        self.state = state = replace(
            state, standing=state.standing.from_iteration(state.iteration), out_of_budget=False, gave_up=False
        )
        allowance = _allowance(job, kernel, state.survey.evaluations)
        self.ensemble = Ensemble(job.posterior, kernel.gradients, state.standing, allowance)
        self.pace = Pace(2)
        self.rhat = self.ess = np.nan
        self.next_look, self.next_view = perf_counter() + SECONDS_BEFORE_A_LOOK, 0.0

    def steps(self) -> Iterator[Progress[Walk]]:
        yield self._report(view=True)
        while True:
            yield from self._finishing_stretch()
            state = self.state
            if state.trace.shape[1] < state.stretch.records:
                self.state = replace(state, out_of_budget=True)
                break
            if state.stretch.window is not None:
                stretch = end_window(self.job, self.kernel, self.ensemble, state)
                iterations, past = state.history()
                self.state = replace(
                    state,
                    standing=self.ensemble.standing(),
                    stretch=stretch,
                    trace=state.trace[:, :0],
                    past_iterations=iterations,
                    past=past,
                )
            elif (length := (yield from self._length_needed())) > state.stretch.last - state.stretch.first:
                self.state = self._lengthened(length)
            else:
                break
        yield self._report(view=not self.job.stepping())

    def _finishing_stretch(self) -> Iterator[Progress[Walk]]:
        kernel, stretch, so_far = self.kernel, self.state.stretch, self.state.trace
        chains, done, size = len(so_far), so_far.shape[1], len(self.state.names)
        # Beside a cliff or a jump, gradients say nothing of how wide the posterior is.
        is_smooth = self.job.posterior.traits.is_smooth and not self.job.posterior.shape.roughness.jumps.any()
        with_gradients = stretch.learning and kernel.gradients and is_smooth
        # Records are only ever added, so states can share this array.
        trace = np.empty((chains, stretch.records, POSITION + size * (1 + with_gradients)))
        trace[:, :done, : so_far.shape[2]] = so_far[:, :, : trace.shape[2]]
        goal = 0.0 if stretch.window is None else kernel.acceptance
        if kernel.gradients and goal and (stretch.window or 0) >= AWKWARD_WINDOW:
            goal = (1 + goal) / 2  # A posterior far from normal is crossed sooner in smaller steps.
        while done < stretch.records and not self.ensemble.spent:
            more = (
                1
                if self.job.stepping()
                else min(max(self.pace.size // stretch.thin, 1), stretch.records - done)
            )
            last = stretch.first + (done + more) * stretch.thin
            leg = Leg(
                stretch.first, last, 0, stretch.thin, goal, kernel.depth, kernel.halvings, kernel.varied
            )
            began = perf_counter()
            for _ in self.ensemble.advancing(self.pool, kernel.advance, leg, trace):
                yield self._report(view=False)
            self.pace.record(more * stretch.thin, perf_counter() - began)
            standing = self.ensemble.standing()
            done = (standing.iteration - stretch.first) // stretch.thin
            self.state = replace(self.state, standing=standing, trace=trace[:, :done])
            if stretch.window is None and (began := perf_counter()) > self.next_look:
                yield from self._looking()
                self.next_look = began + max(SECONDS_BEFORE_A_LOOK, WORK_PER_SHOW * (perf_counter() - began))
            began = perf_counter()
            progress = self._report(view=self.job.stepping() or began > self.next_view)
            if progress.view:
                self.next_view = began + WORK_PER_SHOW * (perf_counter() - began)
            yield progress

    def _looking(self) -> Generator[Progress[Walk], None, float]:
        """Update R-hat and the ESS, a parameter at a time for the sake of Stop. Returns the tail ESS."""
        stride = self.state.trace.shape[1] // (2 * _most_records(self.settings)) + 1
        draws = self.job.posterior.transform.constrain(self.state.free[:, ::stride])
        draws = np.dstack([draws, self.state.trace[:, ::stride, LOG_DENSITY]])
        columns, paused = [], perf_counter()
        for i in range(draws.shape[2]):
            columns.append(mixing.mixing(draws[:, :, i : i + 1]))
            if perf_counter() - paused > SLICE_SECONDS:
                yield self._report(view=False)
                paused = perf_counter()
        rhat, bulk, tail = np.array(columns)[:, :, 0].T
        self.rhat, self.ess = float(rhat[:-1].max()), float(bulk[:-1].min())
        # The log density is slowest to mix where the scale of the posterior changes from place to place.
        return float(np.fmin(tail[:-1].min(), 2 * tail[-1]))

    def _length_needed(self) -> Generator[Progress[Walk], None, int]:
        """How many iterations each chain should have after warm-up, judging by those that it has."""
        settings, stretch, least = self.settings, self.state.stretch, self.kernel.draws
        length = stretch.last - stretch.first
        if settings.draws is not None:
            return settings.draws // stretch.thin * stretch.thin
        if length < least // 2 or self.state.survey.unlimited:
            return least
        tail = yield from self._looking()
        goal = max(settings.ess, 2 * needed_size(settings.chains))
        reached = float(np.nan_to_num(min(self.ess, 2 * tail))) / goal
        longest = self.kernel.growth * least * max(1, settings.ess // 2000)
        hopeless = length >= longest / 8 and reached * longest < length / 2
        if reached >= 1 and not self.rhat >= RHAT_LIMIT:
            return length
        if hopeless or length >= longest:
            self.state = replace(self.state, gave_up=True)
            return length
        return int(length * np.clip(1.1 / max(reached, 0.01), 1.25, 4))

    def _lengthened(self, length: int) -> Walk:
        stretch, trace = self.state.stretch, self.state.trace
        first, thin = stretch.first, stretch.thin
        while self.settings.draws is None and length > _most_records(self.settings) * thin:
            first += trace.shape[1] % 2 * thin
            trace, thin = _halved(trace[:, trace.shape[1] % 2 :]), 2 * thin
        stretch = Stretch(
            first, stretch.first + length + (first - stretch.first - length) % thin, None, thin=thin
        )
        return replace(self.state, stretch=stretch, trace=trace)

    def _report(self, view: bool) -> Progress[Walk]:
        state, stretch = self.state, self.state.stretch
        warming = stretch.window is not None
        warmup = max(stretch.last, self.settings.warmup or 0) if warming else stretch.first
        length = max(stretch.last, warmup + (self.settings.draws or self.kernel.draws))
        chains = None
        if view:
            iterations, free = state.history()
            recent = state.trace[:, -1000:, ACCEPTANCE]
            acceptance = float(recent.mean()) if recent.size else np.nan
            traces = self.job.posterior.transform.constrain(free)
            chains = ChainsView(iterations, traces, warmup, length, acceptance, self.rhat, self.ess)
        return Progress(
            state=state,
            stage=SamplerStage.WARMING_UP() if warming else SamplerStage.SAMPLING_CHAINS(),
            fraction=min(state.standing.iteration / length, 1.0),
            evaluations=state.survey.evaluations + self.ensemble.evaluations,
            view=chains,
        )


def _most_records(settings: ChainSettings) -> int:
    return max(MOST_RECORDS, 8 * settings.ess // settings.chains)


def _halved(trace: Floats) -> Floats:
    """Every second record, keeping the divergences of both."""
    kept = trace[:, 1::2].copy()
    kept[:, :, DIVERGED] = np.maximum(kept[:, :, DIVERGED], trace[:, ::2, DIVERGED])
    return kept
