import casadi as ca
import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.distributions.registry import DISTRIBUTIONS, bind, forms
from engine.messages import InputError


def bound(name, *positional, **named):
    arguments = bind(name, [*map(ca.SX, positional)], {key: ca.SX(value) for key, value in named.items()})
    return [float(argument) for argument in arguments]


def test_rate_is_not_taken_for_scale():
    assert bound("gamma", shape=2, rate=4) == bound("gamma", scale=0.25, shape=2) == [2, 4]
    assert DISTRIBUTIONS["gamma"].centre(2, 4) == 0.5


def test_arguments_may_be_given_by_place_and_then_by_name():
    assert bound("student_t", 3, scale=2, location=1) == [3, 1, 2]


@pytest.mark.parametrize("name", ["normal", "lognormal", "gamma", "beta"])
def test_mean_and_sd_are_met(name):
    family, arguments = DISTRIBUTIONS[name], bound(name, mean=0.3, sd=0.1)
    assert_allclose([family.centre(*arguments), family.sd(*arguments)], [0.3, 0.1])


@pytest.mark.parametrize("name", ["normal", "lognormal", "gamma", "beta"])
@pytest.mark.parametrize("ends", [(0.2, 0.9), (1e-6, 0.999), (1e-7, 3e-7), (0.5, 0.5001), (0.98, 0.9999)])
def test_quantiles_are_met(name, ends):
    arguments = bound(name, q025=ends[0], q975=ends[1])
    assert_allclose(DISTRIBUTIONS[name].quantile(np.array([0.025, 0.975]), *arguments), ends, 1e-8)


@pytest.mark.parametrize(
    ("name", "positional", "named", "expected"),
    [
        ("gamma", (2, 4), {}, "gamma(shape = 2, rate = 4) or gamma(shape = 2, scale = 4)"),
        ("exponential", (5,), {}, "exponential(rate = 5) or exponential(mean = 5)"),
        ("gama", (), {}, "Did you mean “gamma”?"),
        ("normal", (0,), {}, "also needs “sd”"),
        ("normal", (0,), {"variance": 1}, "no argument called “variance”"),
        ("normal", (0,), {"mean": 1}, "given twice"),
        ("normal", (0, 1, 2), {}, "normal(mean = …, sd = …)"),
        ("gamma", (), {"shape": 1, "rate": 2, "scale": 3}, "do not describe"),
        ("normal", (), {"q025": 2, "q975": 1}, "must be less than"),
        ("beta", (), {"q025": 0.2, "q975": 1}, "no quantile at 1"),
        ("gamma", (), {"q025": ca.SX.sym("a"), "q975": 1}, "numbers or constants"),
    ],
)
def test_wrong_arguments_are_explained(name, positional, named, expected):
    with pytest.raises(InputError) as error:
        bound(name, *positional, **named)
    assert expected in str(error.value.message)


def test_forms_list_the_usual_one_first():
    assert forms("beta") == [("a", "b"), ("mean", "sd"), ("q025", "q975")]
    assert forms("multinomial") == [("p",)]
