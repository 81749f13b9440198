"""How compiled loops check for cancellation. Until one is requested, that costs them one comparison."""

import ctypes

import numpy as np

from engine.arrays import Integers
from engine.compiler.jit import call, doubles_at, entry_point, integers_at
from engine.compiler.loops import loop
from engine.compiler.machine import Signature, Step, address_of
from engine.halting import REQUESTS, check_cancellation, is_halted

_REQUESTS, _SEEN, _ASK, _VALUE = range(4)


def _answer(token: int) -> None:
    """Writes -1 into the token if this work is cancelled; else marks the request as seen, to ask once."""
    requests = REQUESTS.value
    ctypes.c_int64.from_address(token + 8 * _SEEN).value = -1 if is_halted() else requests


_ask = Signature(_answer)


def cancellation_token(value: int = 0) -> Integers:
    """The array through which a loop checks for cancellation. `value` is for `cancellation_step`."""
    token = np.array([ctypes.addressof(REQUESTS), REQUESTS.value, address_of(_ask), value], np.int64)
    check_cancellation()
    return token


@loop
def is_cancelled(address: int) -> bool:
    token = integers_at(address)
    if integers_at(token[_REQUESTS])[0] == token[_SEEN]:
        return False
    call(token[_ASK], address)
    return bool(token[_SEEN] < 0)


@entry_point
def _fail_if_halted(address: int) -> None:
    if is_cancelled(address):
        doubles_at(integers_at(address)[_VALUE])[0] = np.nan


def cancellation_step(value: int) -> Step:
    """A step that writes NaN at this address once cancelled, which ends a sampler's trajectory."""
    return Step(_fail_if_halted, cancellation_token(value))
