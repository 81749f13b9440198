"""How model-independent loops are compiled, and how they call a model's kernels."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from engine.arrays import Integers

Function = TypeVar("Function", bound=Callable[..., Any])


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


@loop
def run_plan(plan: Integers) -> None:
    """Run a plan: pairs of a kernel's address and its arguments' address."""
    for step in range(0, plan.size, 2):
        call(plan[step], plan[step + 1])
