import casadi as ca
import numpy as np
import pytest

from engine.compiler.lookup import count_up_to, take
from engine.compiler.machine import Plan
from engine.compiler.rows import (
    RowGraph,
    evaluate_columns,
    in_blocks,
    out_of_blocks,
    row_function,
    row_kernel,
    row_step,
)

A, X, G = (ca.SX.sym(name) for name in "axg")
UNARY = [ca.exp, ca.expm1, ca.log, ca.log1p, ca.sqrt, ca.sin, ca.cos, ca.atan, ca.tanh, ca.fabs, ca.floor]
BINARY = [ca.plus, ca.minus, ca.times, ca.rdivide, ca.fmin, ca.fmax, ca.lt, ca.logic_and, ca.logic_or]


def run(graph, width, pool, x, index):
    totals = np.zeros((len(pool), pool.shape[1] + 1))
    columns = in_blocks([x], len(x), width)
    stored = np.zeros((len(pool), len(columns), len(graph.stored), width))
    indexes = in_blocks([index], len(x), width, np.int64)
    step = row_step(
        row_kernel(graph, width),
        len(x),
        pool,
        totals,
        columns=columns,
        indexes=indexes,
        stored=stored,
    )
    Plan([step]).run()
    return totals, out_of_blocks(stored, len(x))


def random_expression(rng, depth):
    if depth == 0:
        return [A, X, G, ca.SX(rng.normal())][rng.integers(4)]
    parts = [random_expression(rng, depth - 1) for _ in range(3)]
    match rng.integers(5):
        case 0:
            return UNARY[rng.integers(len(UNARY))](parts[0])
        case 1:
            return ca.if_else(parts[0] < parts[1], parts[1], parts[2])
    return BINARY[rng.integers(len(BINARY))](*parts[:2])


@pytest.mark.parametrize("width", [1, 2, 4, 8, 16])
@pytest.mark.parametrize("rows", [1, 16, 21, 30_011])
def test_sums_scatters_and_stores_count_each_row_once(width, rows):
    rng = np.random.default_rng(rows)
    pool, x, index = rng.normal(size=(3, 5)), rng.normal(size=rows), rng.integers(1, 5, rows)
    graph = RowGraph({0: A}, [X], [G], sums={0: A * ca.exp(X) + G, 1: A}, scattered=[X], stored=[G * X, A])
    totals, stored = run(graph, width, pool, x, index)
    np.testing.assert_allclose(totals[:, 0], (pool[:, :1] * np.exp(x) + pool[:, index]).sum(axis=1))
    np.testing.assert_allclose(totals[:, 1], rows * pool[:, 0])
    np.testing.assert_allclose(totals[0, 2:], np.bincount(index, x, 5)[1:])
    np.testing.assert_allclose(stored[0], pool[:, index] * x)


def test_many_sums_share_what_earlier_stages_computed():
    x = np.random.default_rng(0).normal(size=5000)
    weight = ca.if_else(X > 0, ca.log1p(ca.exp(X)), A)
    graph = RowGraph({0: A}, [X], [G], sums={k: weight * (X + k) * (X > 0) + weight for k in range(50)})
    totals, _ = run(graph, 4, np.full((2, 50), 3.0), x, np.ones(len(x)))
    expected = np.where(x > 0, np.logaddexp(0, x) * (x + np.arange(50)[:, None] + 1), 3).sum(axis=1)
    np.testing.assert_allclose(totals[:, :50], [expected, expected], rtol=1e-13)


@pytest.mark.parametrize("width", [1, 2, 4, 8, 16])
def test_random_expressions_and_gradients_match_the_interpreter(width):
    rng = np.random.default_rng(width)
    values = [random_expression(rng, 4) for _ in range(25)]
    graph = RowGraph({0: A}, [X], [G], stored=values + [ca.gradient(value, G) for value in values])
    pool, x, index = rng.normal(size=(1, 30)), rng.normal(size=29), np.arange(1, 30)
    expected = np.array(row_function(graph)(pool[0, 0], x[None], pool[:, 1:])[2])
    np.testing.assert_allclose(run(graph, width, pool, x, index)[1][:, 0], expected, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("rows", [50, 200_000])
def test_lookups_match_numpy_and_stay_inside_their_table(rows):
    knots = np.array([-1.0, 0.0, 0.5, 2.0, 2.25])
    x = np.append(np.random.default_rng(0).normal(0, 2, rows), [*knots, 1e300, -np.inf, np.inf])
    count, value = evaluate_columns([count_up_to(knots, X), take(knots, ca.floor(X))], [X], [x], len(x))
    np.testing.assert_array_equal(count, np.searchsorted(knots, x, side="right"))
    np.testing.assert_array_equal(value, knots[np.clip(np.floor(x), 0, 4).astype(int)])
