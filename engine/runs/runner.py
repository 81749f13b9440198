"""Running a method on a model. The window and the command line both come through here."""

import os
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from time import perf_counter
from typing import Any
from weakref import WeakKeyDictionary, proxy

import numpy as np
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from threadpoolctl import threadpool_limits

from engine.analysis.analyse import analyse
from engine.analysis.outcomes import Outcome
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.halting import Halt, cancelled_by, check_cancellation, is_halted
from engine.messages import InputError, Message, suggest
from engine.methods.auto import first_choice, plan_of
from engine.methods.method import Job, Method, Needs, Settings
from engine.methods.pausing import run_to_end
from engine.methods.progress import Progress
from engine.methods.registry import METHODS
from engine.model.limits import LIMITS
from engine.model.messages import Usage
from engine.model.model import Model
from engine.project.project import read_project
from engine.runs import audit
from engine.runs.messages import Asking, Expected
from engine.runs.run import Request, Run
from engine.runs.splines import spline_findings
from engine.runs.supervisor import Supervisor
from engine.simulator.session import current

MOST_WORKERS = 1024

_load_seconds: WeakKeyDictionary[Model, float] = WeakKeyDictionary()


def load_model(path: Path) -> Model:
    began = perf_counter()
    model = Model(read_project(path))
    _load_seconds[model] = perf_counter() - began - model.compile_seconds
    return model


def edited(model: Model, **entries: object) -> Model:
    """The model of the same project with these sections replaced."""
    return Model(model.project.with_spec(model.project.spec.model_copy(update=entries)))


def fit(model: Model, request: Request) -> Run:
    return Runner(model, request).complete()


def method_named(name: str) -> Method[Any, Any]:
    if name not in METHODS:
        raise InputError(Asking.NO_SUCH_METHOD(name=name, hint=suggest(name, METHODS)))
    return METHODS[name]


def settings_of(method: Method[Any, Any], given: Mapping[str, object]) -> Settings:
    """The method's defaults, with `given` checked and put in their place."""
    declared: type[Settings] = method.settings
    for name in given.keys() - declared.model_fields.keys():
        hint = suggest(name, declared.model_fields)
        raise InputError(Asking.NO_SUCH_SETTING(method=method.name, name=name, hint=hint))
    try:
        return declared.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        message = Asking.BAD_SETTING(name=name, value=str(given[name]), reason=_reason(first))
        raise InputError(message) from None


def _reason(error: ErrorDetails) -> Message | str:
    known = Expected.__members__.get(error["type"].upper())
    limits = [f"{limit:.12g}" for limit in error.get("ctx", {}).values() if isinstance(limit, int | float)]
    return known(limit="".join(limits)) if known else error["msg"]


class Runner:
    """One run. Take its `steps` for as long as is wanted, then `finish` it."""

    def __init__(self, model: Model, request: Request, state: object = None) -> None:
        self.model = model
        self.request = request
        self.method = method_named(request.method)
        self.stepping = False
        """Set while the user watches step by step."""
        self.state = state
        """The latest, from which another runner can go on."""
        self.halt = Halt()
        """Requested from any thread, it ends `steps` at once. The step that was under way is thrown away."""
        self.seconds = 0.0
        self._check()
        self._concluded: Outcome | None = None
        self._ended, self._compiled_before = False, 0.0
        self._take_up(model)
        _hold_blas_to_one_thread()

    def _take_up(self, model: Model) -> None:
        self.model, request = model, self.request
        runner = proxy(self)  # With no cycle, a large state is freed as soon as its run is.
        self._job = Job(
            posterior=model,
            settings=settings_of(self.method, request.settings),
            seed=request.seed,
            workers=request.workers or os.cpu_count() or 1,
            starts=request.starts,
            earlier=request.earlier.sets if request.earlier and len(request.earlier.sets) else None,
            stepping=lambda: runner.stepping,
        )
        _check_size(model, self._job.settings)
        outer = current.get()
        waits = model.simulator or request.cluster is not None or (outer and outer.cluster is not None)
        self._supervisor = Supervisor(model, self.method, self._job, request) if waits else None
        self._job = self._supervisor.job if self._supervisor else self._job

    @property
    def first_method(self) -> Method[Any, Any]:
        """The method that begins the work: its own, or the one that `auto` chooses."""
        return first_choice(self._job, self.method)[0]

    @property
    def planned(self) -> list[str]:
        """The names of the methods that `auto` would try, in order."""
        return [method.name for method in plan_of(self._job)[0]]

    def steps(self) -> Iterator[Progress[Any]]:
        # Its threads and processes end now, however this ends, and not when the generator is collected.
        with closing(self._method_steps()) as steps:
            while True:
                began = self._clock()
                progress = self._step(steps)
                self.seconds += self._clock() - began
                check_cancellation()
                if self.halt.requested:
                    return
                if progress is None:
                    self._ended = True
                    return
                if progress.state is not None:
                    self.state = progress.state
                yield progress

    def _method_steps(self) -> Generator[Progress[Any], None, None]:
        """The method's steps; and all of them again on a stricter model, for as long as the audit fails."""
        is_audited = self.model.is_approximate and not self.model.simulator
        while True:
            is_inexact = is_audited and self.state is None and not audit.is_worth_starting(self.model)
            if is_inexact and self._tighten():
                continue
            steps = self._supervisor.steps if self._supervisor else partial(self.method.steps, self._job)
            yield from steps(self.state)
            if not is_audited or self.state is None:
                return
            outcome = self.method.conclude(self._job, self.state)
            passes = audit.passes(self.model, outcome)
            if passes or not self._tighten():
                check_cancellation()
                self._concluded = audit.noted(self.model, outcome, passes)
                return
            yield Progress(state=None, stage=audit.Auditing.TIGHTENING(), fraction=0.0, evaluations=0)

    def _tighten(self) -> bool:
        """Starts afresh on a stricter model, if there is one."""
        check_cancellation()  # An audit that was halted has failed for that reason alone.
        if (stricter := self.model.stricter()) is not None:
            self._compiled_before += self.model.compile_seconds
            self.state = None
            self._take_up(stricter)
        return stricter is not None

    def _step(self, steps: Iterator[Progress[Any]]) -> Progress[Any] | None:
        # Methods try points where the model overflows, and deal with what comes back.
        with np.errstate(all="ignore"), cancelled_by(self.halt):
            try:
                return None if is_halted() else next(steps, None)
            except Exception:
                # Halted, or whatever a method makes of the NaN that halted loops give it.
                if is_halted():
                    return None
                raise

    def finish(self) -> Run:
        """Analyses what there is. Raises `InputError` if the run was stopped before there was anything."""
        with self._supervisor.concluding() if self._supervisor else nullcontext():
            return self._finish()

    def _finish(self) -> Run:
        if self.state is None:
            raise InputError(Asking.NOTHING_YET())
        began = self._clock()
        with np.errstate(all="ignore"):
            outcome = self._concluded or self.method.conclude(self._job, self.state)
        if self._supervisor:
            outcome = self._supervisor.counted(outcome)
        if not self._ended:
            go_on = NextStep(Asking.GO_ON(), Action.RESUME)
            stopped = Finding(Asking.STOPPED(), Grade.DOUBTFUL, next_step=go_on)
            outcome = replace(outcome, findings=(stopped, *outcome.findings))
        concluded = self._clock()
        result = analyse(self.model, outcome).with_findings(*spline_findings(self.model))
        result = self._supervisor.annotated(result) if self._supervisor else result
        seconds = {
            "load": _load_seconds.get(self.model, 0.0),
            "compile": self._compiled_before + self.model.compile_seconds,
            # Another thread may have been compiling for this model too, and its time was taken off.
            "run": self.seconds + concluded - began,
            "analyse": self._clock() - concluded,
        }
        return Run(self.model, self.request, self.state, outcome, result, seconds, partial=not self._ended)

    def completing(self) -> Generator[None, None, Run]:
        """Takes every step, with a pause after each, and finishes."""
        for _ in self.steps():
            yield
        return self.finish()

    def complete(self) -> Run:
        return run_to_end(self.completing())

    def _clock(self) -> float:
        """A time in seconds that stands still while kernels compile, which is counted apart."""
        return perf_counter() - self._compiled_before - self.model.compile_seconds

    def _check(self) -> None:
        if self.request.seed < 0:
            raise InputError(Asking.BAD_SEED())
        if self.request.workers is not None and not 1 <= self.request.workers <= MOST_WORKERS:
            raise InputError(Asking.BAD_WORKERS(most=MOST_WORKERS))
        if not self.model.parameters:
            raise InputError(Asking.NO_PARAMETERS())
        if not self.model.has_likelihood and Needs.LIKELIHOOD in self.method.needs:
            lack = Asking.NO_LIKELIHOOD if self.model.filter_refusal else Asking.ONLY_ESTIMATED
            raise InputError(lack(method=self.method.name))
        if self.model.filter_refusal and Needs.FILTER in self.method.needs:
            raise self.model.filter_refusal


def _check_size(model: Model, settings: Settings) -> None:
    size, limit = len(model.names) + len(model.derived_names), LIMITS[Usage.VALUES]
    for name in ("draws", "resample", "batch", "particles"):
        if (count := getattr(settings, name, None) or 0) * size > limit:
            raise InputError(
                Asking.TOO_LARGE(name=name, count=count, size=size, numbers=count * size, limit=limit)
            )


@cache
def _hold_blas_to_one_thread() -> None:
    """Limits BLAS, so that sums are the same on any number of cores, and small matrices wait for none."""
    threadpool_limits(1, user_api="blas")
