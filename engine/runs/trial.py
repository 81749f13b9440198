"""The first runs of a simulator: one to look at, or a few to see that a method can work on it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from engine.messages import InputError, Message, Place
from engine.methods.multistart.scatter import across_priors
from engine.model.model import Model
from engine.runs.messages import Simulating
from engine.simulator.exchange import Fault, Record
from engine.simulator.messages import Failure
from engine.simulator.process_pool import Batch, run_batch
from engine.simulator.session import current, records_of
from engine.simulator.spec import TIME

PAIRS = 3
FIRST_RUNS = 1 + 2 * PAIRS
FURTHER_TRIES = 24
"""Sets from across the priors on which a simulator must also fail before it is refused."""
NUDGE, NOISE = 1e-9, 1e-4
"""A simulator is random if moving a set by the first share moves an output by more than the second."""


@dataclass(frozen=True)
class TrialRun:
    outputs: pd.DataFrame
    seconds: float
    words: str
    fault: Message | None


def try_one_run(model: Model) -> TrialRun:
    """Runs the simulator at the start, afresh each time, since its time and its messages are wanted."""
    simulator, session, theta = model.simulator, current.get(), model.start()
    assert simulator and session
    read = session.admit(simulator)
    keys = model.simulator_keys(theta[None])
    is_remote = session.executor.is_remote
    contents = simulator.spec.contents() if is_remote else None
    batch = Batch(session.name, simulator.spec, tuple(keys), simulator.entry.time_limit, is_remote, contents)
    result = session.share_out(run_batch, [batch])[0]
    read.update(result.read)
    record = result.fault or result.records.get(0, Fault(Failure.NO_ROW()))
    columns = [TIME, *simulator.spec.outputs]
    if isinstance(record, Fault):
        return TrialRun(pd.DataFrame(columns=columns), result.seconds, result.words, record.reason)
    # It is judged on a model of its own, so that no kept run stands in for it.
    judge = Model(model.project)
    assert judge.simulator
    judge.simulator.know_only({keys[0]: record})
    table, fault = pd.DataFrame(record, columns=columns), judge.explain(theta)
    table = table.drop(columns=TIME) if table[TIME].isna().all() else table
    return TrialRun(table, result.seconds, result.words, fault.message if fault else None)


def examine(model: Model) -> None:
    """Refuses a simulator that never works, and finds out whether its outputs depend on the seed."""
    simulator = model.simulator
    assert simulator
    typical = model.typical_sets()[: 1 + PAIRS]
    # A set that differs by next to nothing has another seed.
    twins = np.clip(typical[1:] * (1 + NUDGE), model.lower, model.upper)
    sets = np.vstack([typical, twins if simulator.entry.stochastic is None else twins[:0]])
    sets = sets[np.isfinite(model.log_prior(sets))]
    records = dict(zip(map(bytes, sets), records_of(simulator, model.simulator_keys(sets)), strict=True))
    if simulator.entry.stochastic is None:
        pairs = zip(map(bytes, typical[1:]), map(bytes, twins), strict=True)
        simulator.is_random = any(_differ(records.get(one), records.get(other)) for one, other in pairs)
    if all(map(model.failure, sets)):
        further = model.transform.constrain(across_priors(model, np.random.default_rng(0), FURTHER_TRIES))
        further = further[np.isfinite(model.log_prior(further))]
        records_of(simulator, model.simulator_keys(further))
        sets = np.vstack([sets, further])
        if len(sets) and all(faults := list(map(model.failure, sets))) and faults[0]:
            message = Simulating.NEVER_WORKS(count=len(sets), reason=faults[0].message)
            raise InputError(message, Place(("simulator",)))
    model.check_cells(sets)


def _differ(one: Record | None, other: Record | None) -> bool:
    if not (isinstance(one, np.ndarray) and isinstance(other, np.ndarray)) or one.shape != other.shape:
        return False
    size = np.nanmax(np.abs(np.nan_to_num(one)), axis=0)
    return bool((np.abs(one - other) > NOISE * size)[:, 1:].any())
