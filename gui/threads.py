"""All of the window's threading. Jobs run on workers; whatever they hand back arrives in the GUI thread."""

import ctypes
import gc
import os
import platform
import sys
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal, Slot

from engine.halting import Halt, cancelled_by
from gui.overrides import qt_override

T = TypeVar("T")

STACK_BYTES = 16 * 2**20  # The kernel of a large model can have a stack frame of megabytes.
REPORT_MILLISECONDS = 40
"""Between looks at a job's progress: 25 frames a second."""
WORKER_NICENESS = 5
"""Workers yield to the window's thread when cores are short."""
SWITCH_SECONDS = 0.00003
"""How long a busy worker keeps the GIL. Shorter keeps the window lively, and costs the worker time."""
COLLECTION_MILLISECONDS = 250
"""Between looks at whether garbage is due to be collected."""
_M_ARENA_MAX = -8  # From glibc's malloc.h.


class Control:
    """What a long job and the window share. Only the latest report is kept, so drawing never backs up."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._steps_left: int | None = None
        self.stopping, self.cancelling = Halt(), Halt()
        """A job obeys the first where it can keep what it has. The second ends it wherever it is."""
        self.latest: object = None

    @property
    def stopped(self) -> bool:
        return self.stopping.requested

    @property
    def paused(self) -> bool:
        return self._steps_left is not None

    def report(self, progress: object) -> None:
        self.latest = progress

    def end_step(self, rest: float = 0.0) -> None:
        """For the job: count a step, and unless paused rest for some seconds. Stop cuts that short."""
        with self._changed:
            if self._steps_left:
                self._steps_left -= 1
            if rest:
                self._changed.wait_for(lambda: self.stopped or self.paused, rest)

    def proceed(self) -> bool:
        """For the job: wait here while paused. False once stopped."""
        with self._changed:
            self._changed.wait_for(lambda: self.stopped or self._steps_left != 0)
        return not self.stopped

    def finish(self, work: Generator[None, None, T]) -> T | None:
        """For the job: the value of a generator that yields now and then, or None once stopped."""
        try:
            while not self.stopped:
                next(work)
        except StopIteration as end:
            value: T = end.value
            return value
        return None

    def allow(self, steps: int | None) -> None:
        """Let the job take this many more steps and then pause; None lets it run on."""
        with self._changed:
            self._steps_left = None if steps is None else (self._steps_left or 0) + steps
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self.stopping.request()
            self._changed.notify_all()


@dataclass
class _Order:
    job: Callable[[], Any]
    then: Callable[[Any], object] | None
    """None once cancelled."""
    control: Control


class _Worker(QThread):
    """The thread of one job.

    It makes no call on a QObject from its own thread. Such a call can wait, holding the GIL, for a lock that
    the GUI thread holds while it destroys a widget and waits for the GIL.
    """

    def __init__(self, order: _Order) -> None:
        super().__init__()
        self.order = order
        self.result: object = None
        self.error: Exception | None = None
        self.setStackSize(STACK_BYTES)

    @qt_override
    def run(self) -> None:
        if sys.platform == "linux":
            # Other systems favour a window's thread by themselves. Here, niceness is this thread's own.
            os.nice(WORKER_NICENESS)
        try:
            with cancelled_by(self.order.control.cancelling):
                self.result = self.order.job()
        except Exception as error:
            self.error = error


_workers: set[_Worker] = set()
"""Qt aborts if a running thread is destroyed, so each is held here until it has ended."""
_just_delivered = threading.Event()
"""Results take turns, so that the window answers between drawing one plot and the next."""


class Background(QObject):
    """Runs one job at a time. Of those that are asked for meanwhile, only the latest is run.

    A job touches no widget. Its `then`, and the signals, are called in the GUI thread.
    """

    failed = Signal(Exception)
    reported = Signal(object)
    asked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: _Worker | None = None
        self._waiting: _Order | None = None
        self.latest: tuple[Callable[[], Any], Callable[[Any], object]] | None = None
        """The job that was last asked for and its `then`, until it has succeeded."""
        self._delivered: object = None
        self.report_milliseconds: Callable[[], int] = lambda: REPORT_MILLISECONDS
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._deliver_report)

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come."""
        return self._waiting is not None or (self._worker is not None and self._worker.order.then is not None)

    def start(
        self, job: Callable[[], T], then: Callable[[T], object], control: Control | None = None
    ) -> None:
        """Cancel whatever is under way, and run `job`."""
        self.cancel()
        self.follow(job, then, control)

    def follow(
        self, job: Callable[[], T], then: Callable[[T], object], control: Control | None = None
    ) -> None:
        """Let the job under way deliver, then run this one: for streams of requests, as from a slider."""
        self._waiting, self.latest = _Order(job, then, control or Control()), (job, then)
        self.asked.emit()
        self._launch()

    def cancel(self) -> None:
        """Stops the present job and drops any that waits. Nothing more is heard from them."""
        self._waiting = None
        if self._worker:
            self._worker.order.then = None
            self._worker.order.control.cancelling.request()
            self._worker.order.control.stop()

    def _launch(self) -> None:
        if self._worker or not self._waiting:
            return
        self._worker, self._waiting = _Worker(self._waiting), None
        _workers.add(self._worker)
        self._worker.finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._worker.start()
        self._timer.start(REPORT_MILLISECONDS)

    @Slot()
    def _deliver_report(self) -> None:
        if not self._worker or not self._worker.order.then:
            return
        latest = self._worker.order.control.latest
        if latest is not None and latest is not self._delivered:
            self._delivered = latest
            self.reported.emit(latest)
        self._timer.start(self.report_milliseconds())

    @Slot()
    def _finish(self) -> None:
        if _just_delivered.is_set():
            QTimer.singleShot(1, self, self._finish)
            return
        try:
            self._deliver_result()
        finally:
            _just_delivered.set()
            QTimer.singleShot(2, _just_delivered.clear)

    def _deliver_result(self) -> None:
        worker, self._worker, self._delivered = self._worker, None, None
        assert worker
        worker.wait()
        _workers.discard(worker)
        self._launch()
        if worker.order.then and worker.error:
            self.failed.emit(worker.error)
        elif worker.order.then:
            self.latest = self.latest if self.busy else None
            worker.order.then(worker.result)


def idle() -> bool:
    return not _workers


def end_all_jobs(owner: QObject) -> None:
    """Cancels every job under `owner`, and waits for the workers.

    A file that is being written is finished.
    """
    for background in owner.findChildren(Background):
        background.cancel()
    while _workers:
        _workers.pop().wait()


def share_interpreter(app: QObject) -> None:
    """Keep the window safe and lively while workers run Python."""
    # Painting takes the GIL hundreds of times, and a busy worker keeps it for this long each time. A worker
    # that lets go of it more often than this, as NumPy does, can keep the window waiting without end.
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.stack_size(STACK_BYTES)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each worker has a heap of its own, which keeps the most that any job there has needed.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # A collection that starts in a worker would destroy widgets there, which crashes Qt.
    gc.disable()
    timer = QTimer(app, interval=COLLECTION_MILLISECONDS)
    timer.timeout.connect(_collect_garbage)
    timer.start()


@cache
def exempt_libraries_from_collection() -> None:
    """Freezes all objects so far. Collecting the libraries' would stall the window for 0.15 s at a time."""
    gc.freeze()


def _collect_garbage() -> None:
    young, middle, old = (
        count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)
    )
    if young:
        gc.collect(2 if old and idle() else int(middle))
