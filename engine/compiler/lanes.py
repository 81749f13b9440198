"""Kernels that update an array of slots in place, each lane on its own: one step of many trajectories."""

from collections.abc import Mapping

import casadi as ca
from casadi import SX

from engine.compiler.emitter import emit
from engine.compiler.graphs import function_of
from engine.compiler.machine import ATTRIBUTES, Kernel, remembered
from engine.compiler.vectors import Code


def lane_kernel(slots: SX, updates: Mapping[int, SX], width: int, by_reciprocal: bool = False) -> Kernel:
    """A kernel whose argument is a (slots, width) array. All slots are read before any is written."""
    function = function_of([slots], [ca.vertcat(*updates.values())])
    written = tuple(updates)
    key = (function.serialize(), written, width, by_reciprocal)
    return remembered(key, lambda: _source(Code(width, by_reciprocal), function, written))


def _source(code: Code, function: ca.Function, written: tuple[int, ...]) -> str:
    results = list(emit(code, function, lambda _, slot: code.load("%slots", slot)))
    for _, position, value in results:
        code.store(value, "%slots", written[position])
    header = f"define void @kernel(ptr noalias %slots) {ATTRIBUTES} {{"
    return "\n".join([*code.declarations, header, *code.head, *code.body, "ret void", "}"])
