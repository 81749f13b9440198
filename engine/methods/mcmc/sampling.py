"""Running chains: the search for modes, the warm-up, and sampling until the result is dependable."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np

from engine.analysis.diagnostics import mixing
from engine.analysis.draws.precision import RHAT_LIMIT, needed_ess
from engine.messages import InputError
from engine.methods.batches import Pace, Pool
from engine.methods.mcmc import warm_up
from engine.methods.mcmc.chains import RunningChains, unplaced_chains
from engine.methods.mcmc.iteration import Chunk
from engine.methods.mcmc.moves import FIRST_MOVES, taken_moves
from engine.methods.mcmc.state import DEFAULT_ESS, SHOWN, ChainSettings, McmcSampler, McmcState, Window
from engine.methods.mcmc.trace import STATISTICS, blank_trace
from engine.methods.messages import SamplerStage, SamplerText
from engine.methods.method import Job, Stream
from engine.methods.pausing import SLICE_SECONDS, reporting
from engine.methods.progress import ChainsView, Move, Progress
from engine.methods.walks.fitting import search_standardised, standardised

MOST_RECORDS, RECORDS_PER_ESS = 10_000, 8
"""A chain whose length we choose is thinned beyond so many records, unless the ESS asked for needs more."""
MOST_NUMBERS = 500_000_000
"""In a trace: 4 GB."""
IMPROPER_DOUBLINGS = 3
"""On an improper posterior the verdict is certain, and every trajectory would run to its limit."""
TAIL_ALLOWANCE = 2
"""The tail ESS may be so many times below the goal, and the log density's as many times again."""
HOPELESS_AFTER, HOPELESS_SHARE = 1 / 8, 0.5
"""Chains give up after this share of their longest run, if all of it would miss this share of the goal."""
MARGIN, LEAST_EXTENSION, MOST_EXTENSION = 1.1, 1.25, 4
"""Factors by which chains are lengthened. The ESS is noisy, and each look at it takes time."""
SECONDS_BEFORE_A_LOOK, WORK_PER_SHOW = 0.5, 80
"""The chains wait while traces and diagnostics are made for show, so they then run so many times as long."""

McmcProgress = Progress[McmcState]


def running_chains(job: Job[Any], sampler: McmcSampler, earlier: McmcState | None) -> Iterator[McmcProgress]:
    settings: ChainSettings = job.settings
    if settings.chains * (settings.draws or 0) * (STATISTICS + len(job.posterior.names)) > MOST_NUMBERS:
        raise InputError(SamplerText.TOO_MANY_DRAWS(most=MOST_NUMBERS))
    if earlier is None:
        earlier = yield from _starting(job, sampler)
    elif len(earlier.trace.position) != settings.chains:
        raise InputError(SamplerText.OTHER_CHAINS())
    job = replace(job, posterior=standardised(job.posterior, earlier.walk_axes))
    if earlier.mode_search.unlimited:
        doublings = min(sampler.tuning.most_doublings, IMPROPER_DOUBLINGS)
        sampler = replace(sampler, tuning=sampler.tuning._replace(most_doublings=doublings))
    with Pool(job.workers) as pool:
        run = _Run(job, sampler, pool, earlier)
        if earlier.iteration and not run.chains.fits_model():
            raise InputError(SamplerText.OTHER_CHAINS())
        yield from run.steps()


def _chain_budget(job: Job[Any], sampler: McmcSampler, spent: int) -> int:
    settings: ChainSettings = job.settings
    runs_per_evaluation = job.posterior.traits.runs_per_gradient if sampler.gradients else 1
    return (settings.budget - spent) // settings.chains // runs_per_evaluation


def _starting(job: Job[Any], sampler: McmcSampler) -> Generator[McmcProgress, None, McmcState]:
    settings = job.settings
    report = McmcProgress(state=None, stage=SamplerStage.SEARCHING_FOR_MODES(), fraction=None, evaluations=0)
    searching = search_standardised(
        job.posterior, job.stream(Stream.MODE_SEARCH), settings.budget, job.promising
    )
    axes, search = yield from reporting(searching, report)
    job = replace(job, posterior=(posterior := standardised(job.posterior, axes)))
    if not len(search.starts):
        raise warm_up.impossible_start(job, posterior.start())
    rngs = [job.stream(Stream.CHAIN, chain) for chain in range(settings.chains)]
    unplaced = unplaced_chains(warm_up.first_metrics(job, search, sampler), rngs, sampler.first_step)
    budget = _chain_budget(job, sampler, search.evaluations)
    chains = RunningChains(posterior, sampler.gradients, unplaced, budget)
    warm_up.place_chains(job, chains, search, rngs)
    snapshot, window = chains.snapshot(), warm_up.next_window(sampler, settings.warmup, 0, 0, settled=False)
    trace, starts = blank_trace(settings.chains, 0, len(posterior.names)), snapshot.positions[:, None]
    return McmcState(
        sampler.name, posterior.names, search, snapshot, window, trace, np.arange(1), starts, axes
    )


class _Run:
    """Takes chains through their windows. Only the choice of when to report depends on the clock."""

    def __init__(self, job: Job[Any], sampler: McmcSampler, pool: Pool, state: McmcState) -> None:
        self.job, self.sampler, self.pool = job, sampler, pool
        self.settings: ChainSettings = job.settings
        # A spent budget stops chains at different iterations. Those that got further just have a gap.
        snapshot = state.snapshot.with_statuses(iteration=state.iteration)
        self.state = replace(state, snapshot=snapshot, out_of_budget=False, gave_up=False)
        budget = _chain_budget(job, sampler, state.mode_search.evaluations)
        self.chains = RunningChains(job.posterior, sampler.gradients, snapshot, budget)
        self.most_records = max(MOST_RECORDS, RECORDS_PER_ESS * self.settings.ess // self.settings.chains)
        self.pace = Pace(2)
        self.rhat = self.ess = np.nan
        self.moves: list[Move] = []
        self.next_look, self.next_view = perf_counter() + SECONDS_BEFORE_A_LOOK, 0.0

    def steps(self) -> Iterator[McmcProgress]:
        yield self._report(view=True)
        while True:
            yield from self._finishing_window()
            state = self.state
            if state.trace.length < state.window.records:
                self.state = replace(state, out_of_budget=True)
                break
            if state.window.is_warm_up:
                window = warm_up.end_window(self.job, self.sampler, self.chains, state)
                iterations, positions = state.history()
                self.state = replace(
                    state,
                    snapshot=self.chains.snapshot(),
                    window=window,
                    trace=state.trace.records(stop=0),
                    past_iterations=iterations,
                    past_positions=positions,
                )
            elif (length := (yield from self._length_needed())) > state.window.last - state.window.first:
                self.state = self._lengthened(length)
            else:
                break
        yield self._report(view=not self.job.stepping())

    def _finishing_window(self) -> Iterator[McmcProgress]:
        job, sampler, window, done = self.job, self.sampler, self.state.window, self.state.trace.length
        # Beside a cliff or a jump, gradients say nothing of how wide the posterior is.
        is_smooth = job.posterior.traits.is_smooth and not job.posterior.shape.roughness.jumps.any()
        with_gradients = window.adapts_metric and sampler.gradients and is_smooth
        # Records are only ever added, so states can share these arrays.
        trace = self.state.trace.with_room(window.records, with_gradients)
        tuning = sampler.tuning._replace(target_acceptance=warm_up.target_acceptance(sampler, window))
        while done < window.records and not self.chains.spent:
            more = 1 if job.stepping() else min(max(self.pace.size // window.thin, 1), window.records - done)
            chunk = Chunk(window.first, window.first + (done + more) * window.thin, window.thin, tuning)
            for notes in self.chains.notes:
                notes.cursor[1] = chunk.last if job.stepping() else FIRST_MOVES
            began = perf_counter()
            for _ in self.chains.advancing(self.pool, sampler.advance, chunk, trace):
                yield self._report(view=False)
            self.pace.record(more * window.thin, perf_counter() - began)
            self._take_moves()
            snapshot = self.chains.snapshot()
            done = (snapshot.iteration - window.first) // window.thin
            self.state = replace(self.state, snapshot=snapshot, trace=trace.records(stop=done))
            if not window.is_warm_up and (began := perf_counter()) > self.next_look:
                yield from self._diagnosing()
                self.next_look = began + max(SECONDS_BEFORE_A_LOOK, WORK_PER_SHOW * (perf_counter() - began))
            began = perf_counter()
            progress = self._report(view=job.stepping() or began > self.next_view)
            if progress.view:
                self.next_view = began + WORK_PER_SHOW * (perf_counter() - began)
            yield progress

    def _take_moves(self) -> None:
        self.moves = [move for move in self.moves if move.iteration <= FIRST_MOVES]
        for chain, notes in enumerate(self.chains.notes):
            self.moves += taken_moves(notes, chain, self.job.posterior.transform.constrain)

    def _diagnosing(self) -> Generator[McmcProgress, None, float]:
        """Update R-hat and the ESS, a parameter at a time for the sake of Stop. Returns the tail ESS."""
        trace = self.state.trace.records(step=self.state.trace.length // (2 * self.most_records) + 1)
        draws = np.dstack([self.job.posterior.transform.constrain(trace.position), trace.log_density])
        columns, paused = [], perf_counter()
        for i in range(draws.shape[2]):
            columns.append(mixing.mixing(draws[:, :, i : i + 1]))
            if perf_counter() - paused > SLICE_SECONDS:
                yield self._report(view=False)
                paused = perf_counter()
        rhat, bulk, tail = np.array(columns)[:, :, 0].T
        self.rhat, self.ess = float(rhat[:-1].max()), float(bulk[:-1].min())
        # The log density is slowest to mix where the scale of the posterior changes from place to place.
        return float(np.fmin(tail[:-1].min(), TAIL_ALLOWANCE * tail[-1]))

    def _length_needed(self) -> Generator[McmcProgress, None, int]:
        """How many iterations each chain should have after warm-up, judging by those that it has."""
        settings, window, least = self.settings, self.state.window, self.sampler.first_draws
        length = window.last - window.first
        if settings.draws is not None:
            return settings.draws // window.thin * window.thin
        if length < least // 2 or self.state.mode_search.unlimited:
            return least
        tail = yield from self._diagnosing()
        goal = max(settings.ess, TAIL_ALLOWANCE * needed_ess(settings.chains))
        reached = float(np.nan_to_num(min(self.ess, TAIL_ALLOWANCE * tail))) / goal
        longest = self.sampler.most_growth * least * max(1, settings.ess // DEFAULT_ESS)
        hopeless = length >= HOPELESS_AFTER * longest and reached * longest < HOPELESS_SHARE * length
        if reached >= 1 and not self.rhat >= RHAT_LIMIT:
            return length
        if hopeless or length >= longest:
            self.state = replace(self.state, gave_up=True)
            return length
        extension = MARGIN / reached if reached > 0 else MOST_EXTENSION
        return int(length * np.clip(extension, LEAST_EXTENSION, MOST_EXTENSION))

    def _lengthened(self, length: int) -> McmcState:
        """The state with a sampling window of about `length` iterations, thinned if it would be too long."""
        window, trace = self.state.window, self.state.trace
        first, thin = window.first, window.thin
        while self.settings.draws is None and length > self.most_records * thin:
            first += trace.length % 2 * thin
            trace, thin = trace.records(trace.length % 2).halved(), 2 * thin
        last = window.first + length + (first - window.first - length) % thin
        return replace(self.state, window=Window(first, last, None, thin=thin), trace=trace)

    def _report(self, view: bool) -> McmcProgress:
        state, window = self.state, self.state.window
        warmup = max(window.last, self.settings.warmup or 0) if window.is_warm_up else window.first
        length = max(window.last, warmup + (self.settings.draws or self.sampler.first_draws))
        chains = None
        if view:
            iterations, positions = state.history()
            recent = state.trace.acceptance[:, -SHOWN:]
            acceptance = float(recent.mean()) if recent.size else np.nan
            traces = self.job.posterior.transform.constrain(positions)
            chains = ChainsView(
                iterations, traces, warmup, length, acceptance, self.rhat, self.ess, tuple(self.moves)
            )
        return Progress(
            state=state,
            stage=SamplerStage.WARMING_UP() if window.is_warm_up else SamplerStage.SAMPLING_CHAINS(),
            fraction=min(state.snapshot.iteration / length, 1.0),
            evaluations=state.mode_search.evaluations + self.chains.evaluations,
            view=chains,
        )
