"""How model-independent loops are compiled, and how they call a model's kernels."""

import platform
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core.caching import CacheImpl
from numba.extending import intrinsic

from engine.arrays import Integers
from engine.compiler import loop_cache

Function = TypeVar("Function", bound=Callable[..., Any])

BASELINE = "x86-64-v2" if platform.machine() in ("x86_64", "AMD64") else "generic"
"""The oldest processor that NumPy supports, so that the loops can be shipped compiled.

They lose little by it (benchmarks/baseline.py). A model's kernels use the real processor.
"""

_entry_points: list[object] = []


class Locator:
    """Tells numba where to keep a loop. Other packages' functions are left to numba's own locators."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._py_file = function.__code__.co_filename

    @classmethod
    def from_function(cls, function: Callable[..., Any], _file: str) -> "Locator | None":
        return cls(function) if function.__module__.startswith("engine.") else None

    def ensure_cache_path(self) -> None:
        loop_cache.folder().mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(loop_cache.folder())

    def get_source_stamp(self) -> str:
        return _digest_on_importing(self._function.__module__)

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


@cache
def _digest_on_importing(_module: str) -> str:
    """Taken anew for each module, since the sources may have been updated while the window was open."""
    return loop_cache.digest()


# Not by the environment, which a user's simulator would inherit.
numba.config.CACHE_LOCATOR_CLASSES = ",".join(
    f"{locator.__module__}.{locator.__name__}" for locator in (Locator, *CacheImpl._locator_classes)
)
if numba.config.CPU_NAME is None:
    numba.config.CPU_NAME, numba.config.CPU_FEATURES = BASELINE, ""


def loop(function: Function) -> Function:
    """Compile with numba: cached on disk, free of the GIL, and with NaN in place of arithmetic errors."""
    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def _call(_: Any, address: Any, argument: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        pointer = ir.FunctionType(ir.VoidType(), [ir.IntType(64)]).as_pointer()
        builder.call(builder.inttoptr(values[0], pointer), [values[1]])

    return numba.void(numba.int64, numba.int64), emit


call: Callable[[int, int], None] = intrinsic(_call)
"""Call the machine code at an address, with the address of its arguments."""


def _pointer_to(element: Any) -> Any:
    def cast_address(_: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

        return element(numba.int64), emit

    return intrinsic(cast_address)


doubles_at: Callable[[int], Any] = _pointer_to(numba.types.CPointer(numba.float64))
integers_at: Callable[[int], Any] = _pointer_to(numba.types.CPointer(numba.int64))
_anything_at = _pointer_to(numba.types.voidptr)


@loop
def records_at(address: int, count: int, layout: Any) -> Any:
    """The array of records at an address. Like the pointers above, it works only inside a loop."""
    return numba.carray(_anything_at(address), count, layout)


def entry_point(function: Callable[[int], None]) -> int:
    """Compile a loop that a plan can call like a kernel, and give its address."""
    compiled = numba.cfunc("void(int64)", cache=True, error_model="numpy")(function)
    _entry_points.append(compiled)
    return int(compiled.address)


@loop
def run_plan(plan: Integers) -> None:
    """Run a plan: pairs of a kernel's address and its arguments' address."""
    for step in range(0, plan.size, 2):
        call(plan[step], plan[step + 1])
