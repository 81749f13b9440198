import numpy as np
import pytest

from engine.analysis.decision.information import acceptability, evpi
from engine.analysis.decision.research.learning import Learning


def against_nothing(gain):
    return np.column_stack([np.zeros(len(gain)), gain])


def evppi(benefit, *columns):
    sets = np.column_stack(columns)
    return Learning(benefit, sets, np.zeros(len(columns), int)).worth(sets, [0]).value


def test_strategies_that_tie_share_the_draw():
    np.testing.assert_allclose(acceptability(np.array([[1.0, 1, 0], [0, 0, 2]])), [0.25, 0.25, 0.5])


def test_information_is_worthless_when_one_strategy_always_wins():
    x = np.random.default_rng(1).random(1000)
    assert evpi(against_nothing(1 + x)) == 0 == evppi(against_nothing(1 + x), x)


def test_evppi_sees_a_dependence_that_no_line_shows():
    x, noise = np.random.default_rng(1).normal(size=(2, 40_000))
    # E max(x^2 - 1, 0) is twice the normal density at 1.
    assert evppi(against_nothing(x**2 - 1 + 3 * noise), x) == pytest.approx(0.48394, rel=0.05)


def test_noise_is_not_taken_for_value():
    gain, *others = np.random.default_rng(1).normal(size=(11, 5000))
    assert max(evppi(against_nothing(gain), each) for each in others) == 0


def test_a_product_of_inputs_is_seen_though_neither_alone_shows_it():
    x, y, noise = np.random.default_rng(1).normal(size=(3, 40_000))
    # E max(xy, 0) is E|x| E|y| / 2.
    assert evppi(against_nothing(x * y + noise), x, y) == pytest.approx(1 / np.pi, rel=0.03)


def test_noise_is_not_taken_for_value_in_a_large_group():
    gain, *others = np.random.default_rng(1).normal(size=(21, 5000))
    assert evppi(against_nothing(gain), *others) == 0
