"""A simulator's outputs in the pool, where a solver would put a dynamic model's states."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.compiler.machine import Step
from engine.messages import InputError, Message, Place
from engine.model.dynamics.solver import Solution
from engine.model.lowering.outputs import Outputs
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Dynamics
from engine.simulator import session
from engine.simulator.exchange import Fault, Record
from engine.simulator.messages import Failure

_SAME_TIME = 1e-9
"""A printed time within this share of a wanted one is that time."""
_NO_TIME = np.inf


class OutputReader:
    """Puts a simulator's outputs in the pool, as a `Solver` puts states.

    Its part of the pool is an unused tolerance, and the records.
    """

    fixed_inputs = np.empty(0)
    seed_slots = np.empty(0, np.int64)

    def __init__(self, source: Outputs, reads: Sequence[tuple[Rows, Reading]], first_slot: int) -> None:
        self._source = source
        wanted = np.concatenate([_wanted_by(rows, reading) for rows, reading in reads])
        distinct, which = np.unique(wanted, axis=0, return_inverse=True)
        self._times, self._columns = distinct[:, 0], distinct[:, 1].astype(int) + 1
        self._is_called = distinct[:, 2] > 0
        self.tolerance_slot = first_slot
        self.records = range(first_slot + 1, first_slot + 1 + len(distinct))
        ends = np.cumsum([len(rows) for rows, _ in reads])[:-1]
        self.slots_read = np.split(self.records.start + which.ravel(), ends)
        self.parameter_slots = np.arange(source.parameter_count)
        self._layouts: dict[bytes, Integers | None] = {}

    def bind(self, pool: Floats, totals: Floats, differentiate: bool, single: bool) -> Solution:
        count, records = self._source.parameter_count, slice(self.records.start, self.records.stop)
        derivatives = slice(1 + records.start, 1 + records.stop)
        sensitivities = np.zeros((len(self.records), count * differentiate))
        fault = {"status": 0, "theta": pool[0, :count]}

        def solve(sets: int) -> None:
            if differentiate:
                pool[0, records], sensitivities[:] = self._with_slopes(pool[0, :count])
            else:
                pool[:sets, records] = self._values(pool[:sets, :count])
            failed = np.asarray(np.isnan(pool[:sets, records]).any(axis=1))
            totals[:sets, 0][failed], fault["status"] = np.nan, int(failed[0])

        def pull_back(_: int) -> None:
            if differentiate:
                totals[0, 1 : 1 + count] += totals[0, derivatives] @ sensitivities
                totals[0, derivatives] = 0

        def slopes(parameters: Booleans) -> Floats:
            return np.asarray(sensitivities[:, parameters].sum(axis=1))

        return Solution(_step(solve, totals), _step(pull_back, totals), slopes, fault)

    def explain(self, fault: dict[str, Floats]) -> InputError:
        record = self._source.records(fault["theta"][None])[0]
        reason = record.message if isinstance(record, Fault) else self._lack_in(record)
        return InputError(reason, Place(("simulator",)))

    def _values(self, sets: Floats) -> Floats:
        if self._source.is_pretended:
            return self._source.pretend(sets)[:, None].repeat(len(self.records), axis=1)
        return np.array([self._read(record) for record in self._source.records(sets)])

    def _with_slopes(self, theta: Floats) -> tuple[Floats, Floats]:
        """The values and their central differences, which are one-sided beside a bound or a failure."""
        sets = self._source.stencil(theta)
        values = self._values(sets)
        ran = ~np.isnan(values).any(axis=1)
        below, above = np.where(ran, np.arange(len(sets)), 0)[1:].reshape(2, -1)
        with np.errstate(all="ignore"):
            return values[0], (values[above] - values[below]).T / (sets[above] - sets[below]).diagonal()

    def _read(self, record: Record) -> Floats:
        if isinstance(record, Fault):
            return np.full(len(self.records), np.nan)
        times = record[:, 0].tobytes()
        if times not in self._layouts:
            if len(self._layouts) > 16:
                self._layouts = {}
            matches = self._matches(record)
            self._layouts[times] = matches.argmax(axis=1) if (matches.sum(axis=1) == 1).all() else None
        if (rows := self._layouts.get(times)) is not None:
            return np.asarray(record[rows, self._columns])
        least, most = self._range_in(record)
        return np.where(least == most, least, np.nan)

    def _matches(self, record: Floats) -> Floats:
        """(readings, rows): which rows serve each. One with no time serves all but a call of the output."""
        times, wanted = record[:, 0], self._times[:, None]
        then = np.abs(times - wanted) <= _SAME_TIME * np.maximum(np.abs(times), 1)
        return np.asarray(then | (wanted == _NO_TIME) | (np.isnan(times) & ~self._is_called[:, None]))

    def _range_in(self, record: Floats) -> tuple[Floats, Floats]:
        values = np.where(self._matches(record), record[:, self._columns].T, np.nan)
        return np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1)

    def _lack_in(self, record: Floats) -> Message:
        least, most = self._range_in(record)
        first = int(np.argmin(least == most))
        name, time = self._source.names[self._columns[first] - 1], float(self._times[first])
        if least[first] < most[first]:
            several = Failure.SEVERAL_VALUES if time == _NO_TIME else Failure.SEVERAL_VALUES_THEN
            return several(name=name, time=time)
        if self._is_called[first] and np.isnan(record[:, 0]).all():
            return Failure.NO_TIMES(name=name)
        return (Failure.NO_VALUE if time == _NO_TIME else Failure.NO_VALUE_THEN)(name=name, time=time)


def _wanted_by(rows: Rows, reading: Reading) -> Floats:
    """(rows, 3): the time, the output, and whether the output itself was called with that time."""
    times, output = rows.evaluate(reading.time, reading.state)
    rows.refuse(~np.isfinite(times) & reading.is_timed, Dynamics.TIME_NOT_FINITE, reading.node)
    timed = times if reading.is_timed else np.full(len(rows), _NO_TIME)
    return np.column_stack([timed, output, np.full(len(rows), reading.is_called)])


def _step(work: Callable[[int], None], totals: Floats) -> Step:
    def failed(error: Exception) -> None:
        totals[:, 0] = np.nan
        if now := session.current.get():
            now.error = now.error or error

    return Step.in_python(work, failed)
