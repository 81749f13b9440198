"""Turns LLVM IR into machine code for this processor, and calls it.

Every kernel is `void kernel(void *arguments)`, so a model's evaluation is a list of such calls: a plan.
"""

import ctypes
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Integers
from engine.halting import check_cancellation

Signature = ctypes.CFUNCTYPE(None, ctypes.c_int64)

ATTRIBUTES = "nounwind alignstack(64)"
"""The attributes of every kernel. LLVM would otherwise let its stack's vectors straddle cache lines."""

_KEPT_KERNELS = 96
"""How many kernels are remembered. More would save compiling, at a cost in memory."""
_recent: OrderedDict[Hashable, "Kernel"] = OrderedDict()
_lock = threading.RLock()


@cache
def _host() -> tuple[str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if sys.platform == "win32":
        # Windows code touches each page of a large stack frame through this function.
        llvm.add_symbol("__chkstk", address_of(ctypes.windll.ntdll["__chkstk"]))
    return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()


def native_width() -> int:
    """How many doubles one vector register holds."""
    features = _host()[1].split(",")
    return 8 if "+avx512f" in features else 4 if "+avx" in features else 2


class Kernel:
    """Machine code, which is freed with this object."""

    def __init__(self, source: str) -> None:
        # The engine only loads code. One that compiled it would hold on to a megabyte of LLVM's tables.
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine(*_host()))
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(_object_code(source)))
        self._engine.finalize_object()
        self.address: int = self._engine.get_function_address("kernel")


def _target_machine(processor: str, features: str) -> Any:
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(processor, features, opt=1, jit=True)


_compiling_machine = cache(_target_machine)


def _object_code(source: str) -> bytes:
    machine = _compiling_machine(*_host())
    # A context of its own, since LLVM keeps a context's constants for as long as the context lives.
    with llvm.create_context() as context, llvm.parse_assembly(source, context) as module:
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        return bytes(machine.emit_object(module))


def remembered(key: Hashable, source: Callable[[], str]) -> Kernel:
    """The kernel of this key, so that an edit recompiles only what it changes."""
    with _lock:
        if key not in _recent:
            _recent[key] = Kernel(source())
            if len(_recent) > _KEPT_KERNELS:
                _recent.popitem(last=False)
        _recent.move_to_end(key)
        return _recent[key]


def aligned_zeros(*shape: int) -> Floats:
    """An array that starts on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape))
    spare = np.zeros(size + 8)
    first = -spare.ctypes.data % 64 // 8
    return spare[first : first + size].reshape(shape)


def address_of(function: Any) -> int:
    """Where a ctypes function can be called."""
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def record_type(*fields: str) -> np.dtype[np.void]:
    """The layout of a kernel's arguments: whole numbers and addresses."""
    return np.dtype([(name, np.int64) for name in fields])


@dataclass(frozen=True)
class Step:
    """One call of machine code. It keeps alive all that the call will touch."""

    address: int
    arguments: NDArray[Any]
    keeps: tuple[object, ...] = ()
    direct: Callable[[int], None] | None = None
    """For a step written in Python, the way to call it that lets its errors through."""

    @classmethod
    def in_python(cls, work: Callable[[int], None], failed: Callable[[Exception], None]) -> "Step":
        """A step that calls `work` with the number of sets. Under machine code, errors go to `failed`."""
        arguments = np.ones(1, record_type("sets"))

        def direct(_: int) -> None:
            work(int(arguments["sets"][0]))

        def guarded(address: int) -> None:
            try:
                direct(address)
            except Exception as error:
                failed(error)

        entry = Signature(guarded)
        return cls(address_of(entry), arguments, (entry,), direct)

    @classmethod
    def of(
        cls, address: int, layout: np.dtype[np.void], keep: object, **values: int | NDArray[Any]
    ) -> "Step":
        """Packs the arguments, giving each array as its address."""
        record = np.zeros(1, layout)
        for name, value in values.items():
            record[name] = value.ctypes.data if isinstance(value, np.ndarray) else value
        return cls(address, record, (keep, values))


class Plan:
    """Steps to be run in order, from Python or, as `addresses`, from a numba loop."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps = tuple(steps)
        self._calls = [
            (step.direct or Signature(step.address), step.arguments.ctypes.data) for step in self.steps
        ]

    @property
    def addresses(self) -> Integers:
        return np.array([(step.address, step.arguments.ctypes.data) for step in self.steps], np.int64).ravel()

    def run(self) -> None:
        """ctypes releases the GIL during each call. After a halt, what the steps left is never read."""
        for function, arguments in self._calls:
            function(arguments)
        check_cancellation()
