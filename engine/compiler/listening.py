"""How compiled loops hear of a halt. Until one is requested, listening costs them one comparison."""

import ctypes

import numpy as np

from engine.arrays import Integers
from engine.compiler.jit import call, doubles_at, entry_point, integers_at
from engine.compiler.loops import loop
from engine.compiler.machine import Signature, Step, address_of
from engine.halting import REQUESTS, check_cancellation, is_halted

_REQUESTS, _HEARD, _ASK, _VALUE = range(4)


def _answer(ear: int) -> None:
    """A request that is meant for other work is marked as heard, and so is asked about only once."""
    requests = REQUESTS.value
    ctypes.c_int64.from_address(ear + 8 * _HEARD).value = -1 if is_halted() else requests


_ask = Signature(_answer)


def new_ear(value: int = 0) -> Integers:
    ear = np.array([ctypes.addressof(REQUESTS), REQUESTS.value, address_of(_ask), value], np.int64)
    check_cancellation()
    return ear


@loop
def hears_halt(address: int) -> bool:
    ear = integers_at(address)
    if integers_at(ear[_REQUESTS])[0] == ear[_HEARD]:
        return False
    call(ear[_ASK], address)
    return bool(ear[_HEARD] < 0)


@entry_point
def _fail_if_halted(address: int) -> None:
    if hears_halt(address):
        doubles_at(integers_at(address)[_VALUE])[0] = np.nan


def listening_step(value: int) -> Step:
    """After a halt it writes NaN at this address, which ends a sampler's trajectory."""
    return Step(_fail_if_halted, new_ear(value))
