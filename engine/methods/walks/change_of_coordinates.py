"""The steps of a plan that go from standardised coordinates to a walk's knots, and take a gradient back."""

import math
from typing import Any

from engine.compiler.jit import call, doubles_at, entry_point, integers_at, records_at
from engine.compiler.loops import inlined_loop
from engine.compiler.machine import record_type

ARGUMENTS = record_type(
    # The standardised point, and the plain density's arrays.
    "source", "position", "value", "gradient",
    # See `WalkArguments`. `size` counts the knots.
    "others", "size", "walks", "bounds", "kernel", "parents", "parent_count", "arguments",
    # See `WalkAxes`.
    "shapes", "transposed", "precisions", "pulls", "cross", "shifts", "offsets",
    # See `Bends`. `along` has room for the leaders' values, and then for the derivatives along them.
    "centre", "leaders", "leader_count", "moves", "along", "bent",
    # For each axis: the conditional mean and sd, and the step or else the derivative along it.
    "scratch",
)  # fmt: skip


@inlined_loop
def _add_products(total: Any, weights: Any, matrix: int, rows: Any, columns: Any, width: int) -> None:
    """Adds `weights[rows] @ matrix[rows, columns]` to `total[columns]`, in an order that is vectorised."""
    for row in range(rows[0], rows[1]):
        weight, entries = weights[row], doubles_at(matrix + 8 * row * width)
        for i in range(columns[0], columns[1]):
            total[i] += weight * entries[i]


@inlined_loop
def _dot(vector: Any, row: int, columns: Any) -> float:
    total = 0.0
    for i in range(columns[0], columns[1]):
        total += vector[i] * doubles_at(row)[i]
    return total


@inlined_loop
def _scratch(a: Any) -> tuple[Any, Any, Any]:
    return doubles_at(a.scratch), doubles_at(a.scratch + 8 * a.size), doubles_at(a.scratch + 16 * a.size)


@inlined_loop
def _own(a: Any, walk: int) -> tuple[int, int]:
    return integers_at(a.bounds)[walk], integers_at(a.bounds)[walk + 1]


@inlined_loop
def _work_out_arguments(a: Any) -> None:
    for i in range(a.parent_count):
        doubles_at(a.arguments)[i] = doubles_at(a.position)[integers_at(a.parents)[i]]
    call(a.kernel, a.arguments)


@inlined_loop
def _pull_to_parents(a: Any, argument: int, derivative: float) -> None:
    gradient = doubles_at(a.gradient)
    slopes = doubles_at(a.arguments + 8 * (2 * a.walks + (1 + argument) * a.parent_count))
    for i in range(a.parent_count):
        gradient[integers_at(a.parents)[i]] += derivative * slopes[i]


@inlined_loop
def _bend(a: Any) -> None:
    size, count, bent, along = a.others + a.size, a.leader_count, doubles_at(a.bent), doubles_at(a.along)
    for i in range(size):
        bent[i] = doubles_at(a.source)[i] - doubles_at(a.centre)[i]
    for leader in range(count):
        along[leader] = _dot(bent, a.leaders + 8 * leader * size, (0, size))
    for i in range(size):
        bent[i] = doubles_at(a.source)[i]
    for first in range(count):
        for second in range(first + 1):
            weight = along[first] * along[second] * (2 if second < first else 1)
            moves = doubles_at(a.moves + 8 * (first * count + second) * size)
            for i in range(size):
                bent[i] += weight * moves[i]


@inlined_loop
def _pull_through_bends(a: Any) -> None:
    size, count, gradient = a.others + a.size, a.leader_count, doubles_at(a.gradient)
    along, of_leaders = doubles_at(a.along), doubles_at(a.along + 8 * count)
    for first in range(count):
        of_leaders[first] = 0.0
        for second in range(first + 1):
            pull = _dot(gradient, a.moves + 8 * (first * count + second) * size, (0, size))
            pull *= 2 if second < first else 1
            of_leaders[first] += pull * along[second]
            of_leaders[second] += pull * along[first]
    _add_products(gradient, of_leaders, a.leaders, (0, count), (0, size), size)


@entry_point
def to_knots(address: int) -> None:
    a = records_at(address, 1, ARGUMENTS)[0]
    position, knots = doubles_at(a.position), doubles_at(a.position + 8 * a.others)
    standard, arguments = doubles_at(a.bent + 8 * a.others), doubles_at(a.arguments + 8 * a.parent_count)
    means, sds, steps = _scratch(a)
    _bend(a)
    for i in range(a.others):
        position[i] = doubles_at(a.bent)[i] + doubles_at(a.offsets)[i]
    _work_out_arguments(a)
    for walk in range(a.walks):
        own, prior_precision = _own(a, walk), math.exp(-2 * arguments[2 * walk + 1])
        for i in range(own[0], own[1]):
            means[i] = doubles_at(a.pulls)[i]
        _add_products(means, steps, a.cross, (0, own[0]), own, a.size)
        for i in range(own[0], own[1]):
            variance = 1 / (doubles_at(a.precisions)[i] + prior_precision)
            means[i], sds[i] = variance * means[i], math.sqrt(variance)
            steps[i] = means[i] + sds[i] * standard[i]
    _add_products(position, steps, a.shifts, (0, a.size), (0, a.others), a.others)
    _work_out_arguments(a)
    for walk in range(a.walks):
        own = _own(a, walk)
        for i in range(own[0], own[1]):
            knots[i] = arguments[2 * walk]
        _add_products(knots, steps, a.shapes, own, own, a.size)


@entry_point
def from_knots(address: int) -> None:
    a = records_at(address, 1, ARGUMENTS)[0]
    value, gradient, of_knots = (
        doubles_at(a.value),
        doubles_at(a.gradient),
        doubles_at(a.gradient + 8 * a.others),
    )
    standard, arguments = doubles_at(a.bent + 8 * a.others), doubles_at(a.arguments + 8 * a.parent_count)
    means, sds, of_steps = _scratch(a)
    for i in range(a.size):
        value[0] += math.log(sds[i])
    if not a.gradient:
        return
    for walk in range(a.walks):
        own, of_first = _own(a, walk), 0.0
        for i in range(own[0], own[1]):
            of_first, of_steps[i] = of_first + of_knots[i], 0.0
        _add_products(of_steps, of_knots, a.transposed, own, own, a.size)
        _pull_to_parents(a, 2 * walk, of_first)
    for walk in range(a.walks - 1, -1, -1):
        own, prior_precision, of_log_sd = _own(a, walk), math.exp(-2 * arguments[2 * walk + 1]), 0.0
        for i in range(own[0], own[1]):
            total = of_steps[i] + _dot(gradient, a.shifts + 8 * i * a.others, (0, a.others))
            total += _dot(of_steps, a.cross + 8 * i * a.size, (own[1], a.size))
            of_log_sd += sds[i] ** 2 * prior_precision * (1 + total * (2 * means[i] + sds[i] * standard[i]))
            # What is left for earlier walks is the derivative with respect to the pull.
            of_knots[i], of_steps[i] = sds[i] * total, sds[i] ** 2 * total
        _pull_to_parents(a, 2 * walk + 1, of_log_sd)
    _pull_through_bends(a)
