"""The decorators of model-independent loops. numba is imported only when a loop is first used."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from engine.arrays import Integers
from engine.compiler import loop_cache

Function = TypeVar("Function", bound=Callable[..., Any])


class _Deferred:
    """Stands for a numba dispatcher, in Python and in other loops, which ask it for `_numba_type_`."""

    def __init__(self, make: Callable[[Any], Any]) -> None:
        self._make = make
        self._made: list[Any] = []

    def __call__(self, *arguments: Any) -> Any:
        return self._dispatcher()(*arguments)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self._dispatcher(), name)

    def _dispatcher(self) -> Any:
        if not self._made:
            from engine.compiler import jit

            self._made.append(self._make(jit))  # Threads that race here all take the first.
        return self._made[0]


def loop(function: Function, **options: object) -> Function:
    """Compile with numba: cached on disk, free of the GIL, and with NaN in place of arithmetic errors."""
    loop_cache.digest_on_importing(function.__module__)
    return cast(Function, _Deferred(lambda jit: jit.compiled(function, **options)))


def inner_loop(function: Function, **options: object) -> Function:
    """As `loop`, for code that allocates nothing. Counting references would take most of a step's time."""
    return loop(function, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, **options)


def inlined_loop(function: Function) -> Function:
    """As `inner_loop`, but compiled into each caller. A call would copy the header of every array passed."""
    return inner_loop(function, forceinline=True)


def loop_part(function: Function) -> Function:
    """As `inlined_loop`, for a function with one call in a loop. It saves compiling the function alone."""
    return inner_loop(function, inline="always")


run_plan: Callable[["Integers"], None] = _Deferred(lambda jit: jit.run_plan)
"""Run a plan: pairs of a kernel's address and its arguments' address."""
