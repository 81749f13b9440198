import numpy as np
import pytest

from engine.messages import InputError

DECAY = """
    [constants]
    cut = 0
    kept = "1 - cut"
    [parameters]
    k = "uniform(0.1, 0.3)"
    gain = "uniform(0, 1)"
    [dynamics]
    kind = "ode"
    initial = {{ N = 1 }}
    flows = {{ "N ->" = "k * kept * N" }}
    [[targets]]
    model = "0.4 ~ normal(N(5), 0.1)"
    [decision]
    cost = "1000 * cut + total(cut, 0, 20, discount = exp(0.1) - 1)"
    effect = "N(20)"
    threshold = 100
    strategies = {{ usual = {{}}, half = {{ {} }} }}
    {}
"""
SETS = np.array([[0.2, 0.5]])


@pytest.mark.parametrize("change", ["cut = 0.5", 'cut = "gain"'])
def test_a_strategy_acts_from_its_time_and_discounting_counts_from_there(make_model, change):
    usual, half = make_model(DECAY.format(change, "from = 10")).decision().strategies
    np.testing.assert_allclose(usual.outcomes(SETS), [[0, np.exp(-4)]], rtol=1e-5)
    np.testing.assert_allclose(half.outcomes(SETS), [[500 + 5 * (1 - np.exp(-1)), np.exp(-3)]], rtol=1e-5)
    np.testing.assert_allclose(
        half.trajectory("N", np.array([10.0, 15]), SETS), np.exp([[-2, -2.5]]), rtol=1e-5
    )


def test_a_new_cohort_may_differ_from_the_targets(make_model):
    half = make_model(DECAY.format("cut = 0.5", "new_cohort = true")).decision().strategies[1]
    assert half.outcomes(SETS)[0, 1] == pytest.approx(np.exp(-2), rel=1e-5)


@pytest.mark.parametrize(
    ("change", "extra", "code"),
    [
        ("cut = 0.5", "", "changes_target"),
        ("cut = 0.5", "from = 4", "overtaken"),
        ("k = 0.5", "", "cannot_override"),
        ("cutt = 0.5", "", "unknown_name"),
    ],
)
def test_a_strategy_cannot_rewrite_what_was_calibrated(make_model, change, extra, code):
    with pytest.raises(InputError) as caught:
        make_model(DECAY.format(change, extra)).decision()
    assert caught.value.message.code == code


def test_a_strategy_gives_values_to_columns(make_model):
    text = """
        [parameters]
        b = {}
        [equations]
        hazard = "exp(b * (arm == 'new')) / age"
        [[targets]]
        data = "d"
        model = "time ~ exponential(rate = hazard)"
        [decision]
        cost = "age"
        effect = "total(survival_at(exponential(rate = hazard), t), 0, 2)"
        threshold = 1
        strategies = { old = { arm = "old", age = 2 }, new = { arm = "new", age = 1 } }
    """
    table = {"time": [1, 2], "arm": ["old", "new"], "age": [5, 6]}
    values = [each.outcomes(np.log([[3.0]]))[0] for each in make_model(text, d=table).decision().strategies]
    np.testing.assert_allclose(values, [[2, 2 - 2 / np.e], [1, (1 - np.exp(-6)) / 3]], rtol=1e-5)
    with pytest.raises(InputError, match="“old” must give it a value"):
        make_model(text.replace(", age = 2", ""), d=table).decision()


def test_totals_over_one_period_stay_apart_in_a_model_with_no_dynamics(make_model):
    model = make_model('[parameters]\na = "normal(0, 1)"')
    assert model.evaluate("total(a * t, 0, 2) - total(a, 0, 2) / 4", np.array([[3.0]])) == pytest.approx(4.5)


def test_a_strategy_cannot_change_a_prior_since_strategies_share_their_draws(make_model):
    text = DECAY.format("cut = 0.5", "from = 10").replace("uniform(0, 1)", "uniform(0, kept)")
    with pytest.raises(InputError, match="part of the prior of “gain”"):
        make_model(text).decision()
