"""A kernel with an unresolved symbol loads silently and crashes when called, so each system's are listed."""

import ctypes
import struct
import sys
from collections import OrderedDict
from types import SimpleNamespace

import casadi as ca
import llvmlite.binding as llvm
import numpy as np
import pytest

from engine.compiler import machine
from engine.compiler.lookup import take
from engine.compiler.row_loops import row_source
from engine.compiler.rows import RowGraph, row_function
from engine.project.examples import examples
from engine.runs.runner import load_model

# On Windows llvmlite adds "-elf", since LLVM can load no other format as it runs.
WINDOWS = ("x86_64-pc-windows-msvc-elf", "x86-64")
LINUX = ("x86_64-unknown-linux-gnu", "x86-64")
APPLE = ("arm64-apple-darwin", "apple-m1")


def undefined_symbols(source, triple, processor):
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(triple).create_target_machine(processor, opt=1, jit=True)
    code = target.emit_object(llvm.parse_assembly(source))
    places = undefined_in_elf(code) if code.startswith(b"\x7fELF") else undefined_in_mach_o(code)
    return {code[place : code.index(0, place)].decode() for place in places} - {""}


def undefined_in_elf(code):
    start, count = struct.unpack_from("<Q12xH", code, 40)
    sections = list(struct.iter_unpack("<4xI16xQQI20x", code[start : start + 64 * count]))
    _, offset, size, names = next(section for section in sections if section[0] == 2)
    symbols = struct.iter_unpack("<I2xH16x", code[offset : offset + size])
    return [sections[names][1] + name for name, section in symbols if section == 0]


def undefined_in_mach_o(code):
    place = 32
    while (command := struct.unpack_from("<6I", code, place))[0] != 2:
        place += command[1]
    offset, count, names = command[2:5]
    symbols = struct.iter_unpack("<IB11x", code[offset : offset + 16 * count])
    return [names + name for name, kind in symbols if kind & 0x0E == 0]


@pytest.fixture
def sources(monkeypatch):
    """Of each kernel that is compiled meanwhile, at the width of SSE2 and NEON."""
    seen, build = [], machine.Kernel.__init__
    machine._host()
    monkeypatch.setattr(machine, "_host", lambda: ("generic", ""))
    monkeypatch.setattr(machine, "_recent", OrderedDict())
    monkeypatch.setattr(machine.Kernel, "__init__", lambda self, text: seen.append(text) or build(self, text))
    return seen


def run_once(model):
    theta = model.prior_quantile(np.full((1, len(model.names)), 0.5))
    model.simulate(theta, np.random.default_rng(1))
    if not model.is_stochastic:
        model.density(gradient=True).evaluate()


def assert_resolved(sources):
    for system, resolved in ((WINDOWS, {"__chkstk"}), (LINUX, set()), (APPLE, set())):
        assert {name for source in sources for name in undefined_symbols(source, *system)} <= resolved


@pytest.mark.parametrize(("system", "name"), [(WINDOWS, "sin"), (LINUX, "sin"), (APPLE, "_sin")])
def test_a_call_to_a_library_would_be_seen(system, name):
    source = """declare double @llvm.sin.f64(double)
        define double @kernel(double %x) nounwind {
            %y = call double @llvm.sin.f64(double %x)
            ret double %y
        }"""
    assert undefined_symbols(source, *system) == {name}


@pytest.mark.parametrize("width", [1, 2, 4])
def test_no_operation_calls_a_library(width):
    a, x, g = (ca.SX.sym(name) for name in "axg")
    unary = (ca.exp, ca.expm1, ca.log, ca.log1p, ca.sqrt, ca.sin, ca.cos, ca.tan, ca.atan, ca.tanh)
    binary = (ca.rdivide, ca.fmin, ca.fmax, ca.lt, ca.logic_and, ca.logic_or, ca.power)
    values = [*(f(x) for f in (*unary, ca.fabs, ca.floor)), *(f(x, g) for f in binary), take(np.ones(3), x)]
    function = row_function(RowGraph({0: a}, [x], [g], {0: sum(values) * a}, [x], values))
    assert_resolved([row_source(function, (0,), (0,), width)])


@pytest.mark.parametrize("name", ["disease-progression", "village-outbreak", "leukaemia"])
def test_the_kernels_of_an_example_call_no_library(sources, name):
    run_once(load_model(next(project for project in examples() if project.parent.name == name)))
    assert sources
    assert_resolved(sources)


def test_an_ode_step_with_a_large_frame_calls_only_the_stack_probe_of_windows(sources, make_model):
    flows = "\n".join(f'"x{i} -> x{i + 1}" = "rate * x{i} / (1 + x{i + 1})"' for i in range(24))
    initial = ", ".join(f"x{i} = 1" for i in range(25))
    text = f"""
[parameters]
rate = "uniform(0, 1)"
[dynamics]
kind = "ode"
initial = {{ {initial} }}
[dynamics.flows]
{flows}
[[targets]]
data = "seen"
model = "y ~ normal(x24(day), 1)"
"""
    run_once(make_model(text, seen={"day": [1.0, 2.0], "y": [1.0, 2.0]}))
    step = max(sources, key=len)
    assert undefined_symbols(step, *WINDOWS) == {"__chkstk"}
    assert undefined_symbols(step, *APPLE) == set()


def test_on_windows_the_stack_probe_is_taken_from_ntdll(monkeypatch):
    called = []
    probe = ctypes.CFUNCTYPE(None)(lambda: called.append(True))
    machine._host()
    earlier = llvm.address_of_symbol("__chkstk")
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", SimpleNamespace(ntdll={"__chkstk": probe}), raising=False)
        machine._host.__wrapped__()
    kernel = machine.Kernel(
        "declare void @__chkstk() define void @kernel(ptr %p) { call void @__chkstk() ret void }"
    )
    llvm.add_symbol("__chkstk", earlier or 0)
    machine.Signature(kernel.address)(0)
    assert called
