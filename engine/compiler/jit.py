"""How numba compiles the model-independent loops, and how they call a model's kernels."""

import platform
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core.caching import CacheImpl, FunctionCache
from numba.core.ccallback import CFunc
from numba.core.runtime import rtsys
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
        return loop_cache.digest_on_importing(self._function.__module__)

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """Loads a cached loop. numba's own first imports all that compiling needs: 0.2 s and 40 MB."""
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


# Not by the environment, which a user's simulator would inherit.
numba.config.CACHE_LOCATOR_CLASSES = ",".join(
    f"{locator.__module__}.{locator.__name__}" for locator in (Locator, *CacheImpl._locator_classes)
)
if numba.config.CPU_NAME is None:
    numba.config.CPU_NAME, numba.config.CPU_FEATURES = BASELINE, ""


def compiled(function: Function, **options: object) -> Function:
    dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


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


@compiled
def records_at(address: int, count: int, layout: Any) -> Any:
    """The array of records at an address. Like the pointers above, it works only inside a loop."""
    return numba.carray(_anything_at(address), count, layout)


def entry_point(function: Callable[[int], None]) -> int:
    """Compile a loop that a plan can call like a kernel, and give its address."""
    callback = CFunc(function, ((numba.int64,), numba.void), {}, {"error_model": "numpy"})
    callback._cache = _Cache(function)
    callback.compile()
    _entry_points.append(callback)
    return int(callback.address)


@compiled
def run_plan(plan: Integers) -> None:
    for step in range(0, plan.size, 2):
        call(plan[step], plan[step + 1])
