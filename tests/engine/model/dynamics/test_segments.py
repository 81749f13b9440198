"""Dynamics that follow a walk segment by segment, against the same model with a parameter for each knot."""

import numpy as np
import pytest

DAYS, EVERY, KNOTS = np.array([2, 3, 5, 6, 9, 11, 12, 16, 17]), 2, 10
PROJECT = """
    [series]
    {series}
    [parameters]
    x0 = "normal(0, 1)"
    a = "lognormal(meanlog = 0, sdlog = 0.3)"
    {parameters}
    [equations]
    rate = "{rate}"
    [dynamics]
    initial = {{ S = 90, I = "5 * a", R = 0 }}
    flows = {{ "S -> I" = "rate * S * I / 400", "I -> R" = "0.1 * a * I" }}
    {dynamics}
    [[targets]]
    data = "d"
    model = "y ~ normal(moved('S -> I', day - 1, day) + R(day) / 9 + total(rate, 1, day), 1)"
"""


def written_out(at, between):
    """The walk at a place, with no series."""
    value = f"k{KNOTS}"
    for knot in reversed(range(KNOTS)):
        own = f"k{knot}" if knot else "x0"
        line = f" + (k{knot + 1} - {own}) * max(({at}) / {EVERY} - {knot}, 0)" * (between == "linear")
        value = f"if({at} < {EVERY * (knot + 1)}, {own}{line}, {value})"
    return value


@pytest.mark.parametrize(
    ("between", "places", "dynamics"),
    [
        ("step", ["t"], "kind = 'ode'\njumps = [{ at = [4, '7.3 * a'], move = { 'S -> R' = 'S / 9' } }]"),
        ("linear", ["t", "t - 0.7"], "kind = 'ode'\nstart = '-a'"),
        ("step", ["t + lead"], "kind = 'ode'\nby = 'town'\nstart = 'a / 2'"),
        ("linear", ["t"], "kind = 'difference'\nstep = 0.5"),
        ("step", ["t / 1.3", "floor(t / 3)"], "kind = 'difference'"),
    ],
)
def test_values_gradients_and_information_agree(make_model, between, places, dynamics):
    table = {"day": DAYS, "y": DAYS % 5, "town": DAYS % 2, "lead": 2.5 * (DAYS % 2)}
    entry = f"x = {{ walk = 1, first = 'x0', from = 0, until = 20, every = {EVERY}, between = '{between}' }}"
    declared = "\n".join(f"k{knot} = {{}}" for knot in range(1, KNOTS + 1))
    walking, plain = (
        make_model(PROJECT.format(series=series, parameters=own, rate=rate, dynamics=dynamics), d=table)
        for series, own, rate in (
            (entry, "", f"exp({' - '.join(f'x({at})' for at in places)})"),
            ("", declared, f"exp({' - '.join(written_out(at, between) for at in places)})"),
        )
    )
    theta = np.append([0.2, 1.1], np.random.default_rng(1).normal(0, 0.5, KNOTS))
    sets = theta * np.linspace(0.5, 1.5, 20)[:, None]
    assert walking.log_likelihood(sets) == pytest.approx(plain.log_likelihood(sets), rel=1e-5)
    ours, theirs = walking.objective(), plain.objective()
    assert ours.gradient(theta)[1] == pytest.approx(theirs.gradient(theta)[1], rel=1e-6, abs=1e-6)
    assert ours.information(theta) == pytest.approx(theirs.information(theta), rel=1e-6, abs=1e-6)


def test_a_threshold_on_a_walk_is_found_with_no_other_parameter(make_model):
    model = make_model(
        """
        [series]
        x = { walk = 1, first = -1, between = "linear" }
        [dynamics]
        kind = "ode"
        initial = { A = 0 }
        derivatives = { A = "if(x(t) > 0, 1, 0)" }
        [[targets]]
        log_likelihood = "A(3)"
        """
    )
    # Above 0 for b / (1 + b) of the first day, all the second, and c / (c - d) of the third.
    value, gradient = model.objective().gradient(np.array([3.0, 1, -1]))
    assert value == pytest.approx(3 / 4 + 1 + 1 / 2)
    assert gradient == pytest.approx([1 / 16, 1 / 4, 1 / 4])
