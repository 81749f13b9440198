import numpy as np
import pytest

from engine.messages import InputError

COHORT = """
    [constants]
    cut = 1
    [parameters]
    p = "uniform(0, 1)"
    [dynamics]
    kind = "markov"
    initial = { Well = 1, Dead = 0 }
    transitions = { "Well -> Dead" = "p * cut" }
    [decision]
    until = 10
    discount = 0.05
    effect_discount = 0.02
    population = 100
    cost = 7
    threshold = 1
    strategies = { usual = {}, half = { cut = 0.5 } }
    costs = { Well = 3, "Well -> Dead" = 50 }
    utilities = { Well = 0.9 }
"""
SETS = np.array([[0.2]])


@pytest.mark.parametrize("half_cycle", [False, True])
def test_states_and_flows_are_valued_discounted_and_scaled(make_model, half_cycle):
    decision = make_model(COHORT + f"half_cycle = {str(half_cycle).lower()}").decision()
    t = np.arange(11)
    counted = np.r_[0.5, np.ones(9), 0.5] if half_cycle else t < 10
    for strategy, p in zip(decision.strategies, (0.2, 0.1), strict=True):
        well = (1 - p) ** t
        cost = 7 + 100 * ((3 * counted + 50 * p * (t < 10)) * well / 1.05**t).sum()
        np.testing.assert_allclose(strategy.outcomes(SETS), [[cost, 90 * (counted * well / 1.02**t).sum()]])
    np.testing.assert_array_equal(decision.times, t)


@pytest.mark.parametrize("counting", ["start", "end", "trapezoid"])
def test_amounts_and_discounting_take_their_time_from_the_count(make_model, counting):
    text = COHORT.replace("Well = 3", 'Well = "3 + t"').replace("= 50", '= "50 * t"')
    usual = make_model(text + f'counting = "{counting}"').decision().strategies[0]
    t = np.arange(11)
    counted = {"start": t < 10, "end": t > 0, "trapezoid": np.r_[0.5, np.ones(9), 0.5]}[counting] * 0.8**t
    paid = t[:-1] + (counting == "end")
    cost = ((3 + t) * counted / 1.05**t).sum() + (50 * paid * 0.2 * 0.8 ** t[:-1] / 1.05**paid).sum()
    np.testing.assert_allclose(usual.outcomes(SETS), [[7 + 100 * cost, 90 * (counted / 1.02**t).sum()]])


@pytest.mark.parametrize(
    ("start", "horizon", "units"),
    [("0", "until = 24\nunits_per_year = 12", 12), ("2020-01-01", 'until = "2020-01-01 + 730.5"', 365.25)],
)
def test_amounts_and_discounting_are_yearly_whatever_the_unit_of_time(make_model, start, horizon, units):
    text = f"""
        [parameters]
        k = "uniform(0, 1)"
        [dynamics]
        kind = "ode"
        start = {start}
        initial = {{ N = 1 }}
        flows = {{ "N ->" = "k * N / {units}" }}
        [decision]
        discount = 0.1
        threshold = 1
        strategies = {{ a = {{}}, b = {{}} }}
        costs = {{ "N ->" = 10 }}
        utilities = {{ N = 1 }}
    """
    fading = 0.2 + np.log(1.1)
    years = (1 - np.exp(-2 * fading)) / fading
    outcomes = make_model(text + horizon).decision().strategies[0].outcomes(SETS)
    np.testing.assert_allclose(outcomes, [[2 * years, years]], rtol=1e-5)


def test_every_stratum_is_counted(make_model):
    text = """
        [constants]
        price = 0
        [parameters]
        k = "uniform(0, 1)"
        [dynamics]
        kind = "ode"
        strata = "age"
        initial = { N = "people" }
        flows = { "N ->" = "k * N" }
        [decision]
        until = 5
        threshold = 1
        strategies = { free = {}, paid = { price = 2 } }
        costs = { "N ->" = "price" }
        utilities = { N = "quality" }
    """
    groups = {"age": ["young", "old"], "people": [10, 30], "quality": [1, 0.5]}
    gone = 1 - np.exp(-1)
    paid = make_model(text, groups=groups).decision().strategies[1]
    np.testing.assert_allclose(paid.outcomes(SETS), [[80 * gone, 25 * gone / 0.2]], rtol=1e-5)


@pytest.mark.parametrize(
    ("old", "new", "code", "key"),
    [
        ("discount = 0.05", "discount = 3", "bad_discount", ("discount",)),
        ("cost = 7", 'half_cycle = true\ncounting = "end"', "two_countings", ("counting",)),
        ("until = 10", "", "no_horizon", ("until",)),
        ("until = 10", "until = 0", "empty_horizon", ("until",)),
        ("{ Well = 3,", "{ Wel = 3,", "unknown_name", ("costs", "Wel")),
        ("Well = 0.9", 'Well = "u"', "unknown_name", ("utilities", "Well")),
        ('"Well -> Dead" = 50', '"Dead -> Well" = 50', "unknown_arrow", ("costs", "Dead -> Well")),
        ("utilities = { Well = 0.9 }", "", "no_effect", ("effect",)),
    ],
)
def test_a_mistake_names_its_own_entry(make_model, old, new, code, key):
    with pytest.raises(InputError) as caught:
        make_model(COHORT.replace(old, new)).decision()
    assert (caught.value.message.code, caught.value.place.key) == (code, ("decision", *key))


def test_a_discount_rate_that_would_do_nothing_is_refused(make_model):
    with pytest.raises(InputError, match="acts only on"):
        make_model(COHORT[: COHORT.index("costs =")] + 'effect = "Well(3)"').decision()
