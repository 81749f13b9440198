"""A run that waits on other processes: those of a simulator, or of a cluster.

The method works in a thread of its own, so that progress is still reported, and Stop still heard, while it
waits. Stop ends the processes, and the step that was under way is thrown away.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np

from engine.analysis.analyse import analyse
from engine.analysis.outcomes import Chains, Outcome
from engine.analysis.result import Result
from engine.analysis.verdict.findings import Finding
from engine.analysis.verdict.next_steps import EDIT_MODEL
from engine.messages import Catalogue, InputError, Message
from engine.methods.auto import first_choice
from engine.methods.messages import SamplerText
from engine.methods.method import Job, Method, Needs
from engine.methods.progress import Progress
from engine.model.model import Model
from engine.runs.messages import Simulating
from engine.runs.run import Request
from engine.runs.trial import FIRST_RUNS, examine
from engine.simulator.cache_check import Agreement
from engine.simulator.dispatch import Dispatcher
from engine.simulator.executor import check_address
from engine.simulator.messages import Failure
from engine.simulator.session import Session, current, records_of

REPORT_SECONDS = 0.04
"""Just inside the 50 ms within which a run must report its progress."""
CHECKS_SHARE = 0.05
"""Of the budget, kept for the verdict's checks."""
KINDS_OF_FAILURE_SHOWN = 3
PROOF_NOTES = {
    Agreement.SAME: Simulating.PROVED,
    Agreement.CHANGED: Simulating.DROPPED,
    Agreement.UNPROVED: Simulating.UNPROVED,
}
TIMED_BY_CLOCK = 100
"""After so many fresh runs, the time left is told from the clock, and not from the batches' timing."""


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


class Supervisor:
    def __init__(self, model: Model, method: Method[Any, Any], job: Job[Any], request: Request) -> None:
        """Consent comes from the session in which it is made, and so never from a stored request."""
        outer = current.get()
        self._cluster = outer.cluster if outer and request.cluster is None else request.cluster
        if self._cluster is not None:
            check_address(self._cluster)
        self._session = Session(outer.allows if outer else lambda _: False, job.workers, self._cluster)
        self._method, self._model, self._asked = method, model, job
        self.job = job
        if model.simulator:
            self._session.require_consent(model.simulator.spec)
            if budget := getattr(job.settings, "budget", None):
                spendable = max(int((1 - CHECKS_SHARE) * budget) - FIRST_RUNS, 2)
                self.job = replace(job, settings=job.settings.model_copy(update={"budget": spendable}))
        self._began = perf_counter()
        self._is_checked = self._is_extension = False

    def steps(self, state: object) -> Generator[Progress[Any], None, None]:
        work, context = self._work(state), copy_context()
        context.run(current.set, self._session)
        latest = Progress[Any](state=None, stage=TimeText.TRYING(), fraction=None, evaluations=0)
        with ThreadPoolExecutor(1, "method") as thread:
            try:
                while True:
                    step = thread.submit(context.run, _advance, work)
                    while not wait([step], REPORT_SECONDS).done:
                        yield self._with_time_left(replace(latest, view=None))
                    if self._session.error:
                        raise self._session.error
                    if (progress := step.result()) is None:
                        return
                    latest = progress
                    yield self._with_time_left(latest)
            finally:
                self._session.close()
                thread.submit(context.run, work.close)

    @contextmanager
    def concluding(self) -> Iterator[None]:
        """A session that runs nothing. A whole run's last step has asked for all that its verdict needs."""
        self._session.close()
        token = current.set(self._session.in_retrospect())
        try:
            yield
        finally:
            current.reset(token)

    def counted(self, outcome: Outcome) -> Outcome:
        """The outcome with the true count of the simulator's runs."""
        if (runs := self._dispatcher) is None:
            return outcome
        unchecked = () if self._is_checked else (SamplerText.FAILURES_WITH_MASS.code,)
        return replace(
            outcome,
            evaluations=max(runs.used, outcome.evaluations) if self._is_extension else runs.used,
            failures=max(outcome.failures, len(runs.faults)),
            findings=tuple(finding for finding in outcome.findings if finding.message.code not in unchecked),
        )

    def annotated(self, result: Result) -> Result:
        """The result with findings on what became of the simulator's runs, or of the cluster."""
        if runs := self._dispatcher:
            notes = [*_failures(self._model, runs), *_notes(self._model, runs, self._session)]
        else:
            notes = [] if self._session.was_shared else [Finding(Simulating.CLUSTER_IDLE())]
        return result.with_findings(*notes)

    @property
    def _dispatcher(self) -> Dispatcher | None:
        return self._session.dispatchers.get(self._model.simulator) if self._model.simulator else None

    def _work(self, state: object) -> Generator[Progress[Any], None, None]:
        model, method, self._is_extension = self._model, self._method, state is not None
        if model.simulator is None:
            _ = self._session.executor  # A cluster that cannot be reached is reported before any work.
            yield from method.steps(self.job, state)
            return
        model.simulator.kept.has_served |= self._is_extension  # The state rests on the kept runs.
        self._session.dispatcher(model.simulator)
        self._began = perf_counter()
        examine(model)
        if model.simulator.is_random and Needs.GRADIENT in method.needs:
            raise InputError(Simulating.NO_DERIVATIVES(method=method.name))
        for progress in method.steps(self.job, state):
            state = state if progress.state is None else progress.state
            yield progress
        yield Progress(state=state, stage=TimeText.CHECKING(), fraction=1.0, evaluations=0)
        outcome = method.conclude(self.job, state)
        if isinstance(outcome, Chains):
            # A draw, as stored, can differ in its last digit from the one that was run.
            records_of(model.simulator, model.simulator_keys(outcome.weighted_sets()[0]))
        analyse(model, outcome)
        self._is_checked = True

    def _with_time_left(self, progress: Progress[Any]) -> Progress[Any]:
        if (runs := self._dispatcher) is None:
            return progress
        done = runs.used
        likely, budget = expected_runs(self._method, self._asked)
        total = max(likely, len(runs.asked)) if done < likely else budget or 0
        stage = TimeText.RUNNING(stage=progress.stage, runs=done)
        if runs.fresh and done < total:
            by_batches = runs.timing.seconds_for(total - done, self._session.workers)
            by_clock = (perf_counter() - self._began) / runs.fresh * (total - done)
            sentence = TimeText.TIME_LEFT if done < likely else TimeText.TIME_AT_MOST
            left = duration(by_clock if runs.fresh > TIMED_BY_CLOCK else by_batches)
            stage = sentence(stage=progress.stage, runs=done, left=left)
        fraction = min(done / total, 1.0) if total else None
        return replace(progress, stage=stage, evaluations=done, fraction=fraction)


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
    hours = seconds / 3600
    return TimeText.HOURS(count=hours) if hours < 48 else TimeText.DAYS(count=hours / 24)


def _advance(work: Iterator[Progress[Any]]) -> Progress[Any] | None:
    with np.errstate(all="ignore"):
        return next(work, None)


def _failures(model: Model, runs: Dispatcher) -> list[Finding]:
    """One finding for each of the commonest kinds, with an example that does not depend on the workers."""
    faults = sorted(runs.faults.items())
    findings = []
    for code, count in Counter(fault.reason.code for _, fault in faults).most_common(KINDS_OF_FAILURE_SHOWN):
        key, fault = next(item for item in faults if item[1].reason.code == code)
        cells = zip(model.names, key.split(",")[1:9], strict=False)
        values = ", ".join(f"{name} = {float(text):.6g}" for name, text in cells)
        example = Failure.AT_SET(values=values, reason=fault.message)
        message = Simulating.FAILED(count=count, runs=runs.used, example=example)
        findings.append(Finding(message, next_step=EDIT_MODEL))
    return findings


def _notes(model: Model, runs: Dispatcher, session: Session) -> list[Finding]:
    assert model.simulator
    notes: list[Message] = [Simulating.RUNS(fresh=runs.fresh, reused=runs.used - runs.fresh)]
    proof = session.proofs[model.simulator]
    if proof.sets:
        notes.append(PROOF_NOTES[proof.agreement](count=proof.sets))
    if secrets := model.simulator.spec.secrets:
        notes.append(Simulating.SECRETS(names=", ".join(secrets)))
    if model.simulator.is_random and model.has_likelihood:
        notes.append(Simulating.RANDOM())
    if not runs.is_stored and proof.agreement is not Agreement.UNPROVED:
        notes.append(Simulating.CHANGED(name=runs.changed) if runs.changed else Simulating.NOT_KEPT())
    return list(map(Finding, notes))
