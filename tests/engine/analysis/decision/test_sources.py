"""A stored run serves an edited project exactly when its fit still holds."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from engine.analysis.decision.sources import informed, signature_of
from engine.messages import InputError
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.simulator.session import permitted

CALIBRATED = """
    [constants]
    size = 10
    [parameters]
    k = "uniform(0.05, 0.5)"
    [dynamics]
    kind = "ode"
    initial = { N = "size" }
    flows = { "N ->" = "k * N" }
    [[targets]]
    model = "4 ~ normal(N(5), 0.3)"
"""
EDITED = (
    CALIBRATED.replace("size = 10", "size = 10\n    cull = 0")
    .replace('"k * N"', '"(k + cull * efficacy) * N"')
    .replace("[parameters]", '[parameters]\n    efficacy = "beta(8, 2)"')
    + """
    [decision]
    from = 5
    cost = "cull"
    effect = "-N(10)"
    threshold = 1
    strategies = { wait = {}, cull = { cull = 0.1 } }
"""
)


@pytest.fixture
def run(make_model):
    return fit(make_model(CALIBRATED), Request("sir", {"draws": 8000}))


def test_a_flow_may_gain_a_term_that_only_a_strategy_switches_on(run, make_model):
    psa = decide(run, Question(make_model(EDITED))).psa
    assert set(psa["k"]) == set(run.result.posterior["k"])
    assert psa["efficacy"].mean() == pytest.approx(0.8, abs=0.005)
    expected = -10 * np.exp(-10 * psa["k"] - 0.5 * psa["efficacy"])
    np.testing.assert_allclose(psa["effect[cull]"], expected, rtol=1e-4)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("size = 10", "size = 10.1", "other_fit"),
        ("N(5), 0.3", "N(5), 0.4", "other_fit"),
        ("(k + ", "(min(k, 0.3) + ", "other_fit"),
        ("4 ~", "4.1 ~", "other_targets"),
        ("uniform(0.05, 0.5)", "uniform(0.01, 0.5)", "other_prior"),
        ("uniform(0.05, 0.5)", "log_uniform(0.05, 0.5)", "other_prior"),
        ("cull = 0\n", "cull = 0.01\n", "new_parameter"),
        ("[constants]", 'constraints = ["k < efficacy"]\n    [constants]', "new_parameter"),
        ("[constants]", 'constraints = ["k < 0.18"]\n    [constants]', "other_constraints"),
        (
            '[parameters]\n    efficacy = "beta(8, 2)"\n    k = "uniform(0.05, 0.5)"',
            'k = 0.2\n[parameters]\nefficacy = "beta(8, 2)"',
            "lost_parameter",
        ),
        ('"beta(8, 2)"', "{ start = 1 }", "no_prior"),
    ],
)
def test_an_edit_that_changes_the_calibration_is_refused(run, make_model, old, new, code):
    assert old in EDITED
    with pytest.raises(InputError) as caught:
        decide(run, Question(make_model(EDITED.replace(old, new))))
    assert caught.value.message.code == code


def test_a_prior_is_followed_upwards_and_a_new_group_is_drawn_given_it(make_model):
    text = """
        [parameters]
        centre = "normal(0, 10)"
        seen = "normal(centre, 1)"
        unseen = "normal(centre, 2)"
        [[targets]]
        model = "20 ~ normal(seen, 0.5)"
        [constants]
        on = 0
        [decision]
        cost = 0
        effect = "on * unseen"
        threshold = 1
        strategies = { off = {}, on = { on = 1 } }
    """
    run = fit(make_model(text), Request("imis"))
    psa = decide(run).psa
    assert set(psa["centre"]) <= set(run.result.posterior["centre"])
    assert psa["unseen"].nunique() == len(psa)
    assert psa["unseen"].mean() == pytest.approx(20 * 100 / 101.25, abs=0.12)
    assert (psa["unseen"] - psa["centre"]).std() == pytest.approx(2, rel=0.03)


def test_constraints_among_uncalibrated_parameters_are_kept(run, make_model):
    text = EDITED.replace('"beta(8, 2)"', '"uniform(0, 1)"\n    ceiling = "uniform(0, 1)"')
    psa = decide(run, Question(make_model('constraints = ["efficacy < ceiling"]' + text))).psa
    np.testing.assert_allclose(psa[["efficacy", "ceiling"]].mean(), [1 / 3, 2 / 3], atol=0.01)


def test_a_simulator_whose_code_now_gives_other_values_is_refused(make_model, tmp_path):
    text = """
        [constants]
        price = 0
        [parameters]
        a = "uniform(0, 2)"
        [simulator]
        function = "model.py:simulate"
        outputs = ["y"]
        [[targets]]
        model = "1 ~ normal(y, 0.5)"
        [decision]
        cost = "price"
        effect = "y"
        threshold = 1
        strategies = { free = {}, paid = { price = 1 } }
    """
    code = "def simulate(sets):\n    return {'y': 1 * sets['a']}\n"
    (tmp_path / "model.py").write_text(code)
    with permitted(lambda _: True, workers=1):
        run = fit(make_model(text), Request("sir", {"draws": 300}))
        psa = decide(run, Question(draws=50)).psa
        np.testing.assert_allclose(psa["effect[paid]"], psa["a"])
        (tmp_path / "model.py").write_text(code.replace("1 *", "1.5 *"))
        with pytest.raises(InputError, match="no longer gives"):
            decide(run, Question(make_model(text), draws=50))


@pytest.mark.parametrize(
    "rate", ["if(0.18 < k < 0.1802, 0.3, k)", "if(k > 0.49, 0.18, k)"], ids=["among the draws", "a new mode"]
)
def test_an_edit_that_shows_in_few_sets_is_refused(run, make_model, rate):
    with pytest.raises(InputError, match="no longer gives"):
        decide(run, Question(make_model(EDITED.replace("(k + ", f"({rate} + "))))


@pytest.mark.parametrize(
    ("old", "new", "is_proved"),
    [
        ("cull * efficacy", "cull * efficacy + efficacy * (t > 6)", True),
        (
            '"size" }\n    flows = {',
            '"size", V = 0 }\nflows = { "N -> V" = "cull", "V -> N" = "efficacy * V",',
            True,
        ),
        ("[[targets]]", 'jumps = [{ at = 7, add = { N = "efficacy" } }]\n[[targets]]', True),
        ("(k + ", "(exp(log(k)) + ", False),
    ],
)
def test_a_harmless_edit_is_proved_so_or_found_so_in_every_draw(run, make_model, old, new, is_proved):
    assert old in EDITED
    edited = make_model(EDITED.replace(old, new))
    assert (signature_of(edited).digest == signature_of(run.model).digest) == is_proved
    assert set(decide(run, Question(edited)).psa["k"]) == set(run.result.posterior["k"])


@pytest.mark.parametrize(
    ("example", "file"),
    [
        ("age-structured-epidemic", "contacts.csv"),
        ("disease-progression", "life-table.csv"),
        ("theophylline", "samples.csv"),
        ("fishery", "years.csv"),
    ],
)
def test_a_signature_follows_the_data_that_reach_the_targets(example, file, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[4] / "data" / example, tmp_path / example)
    before = signature_of(load_model(folder)).digest
    assert signature_of(load_model(folder)).digest == before
    table = pd.read_csv(folder / file)
    table.iloc[3, -1] += 1 if table.iloc[3, -1] >= 1 else 1e-6
    table.to_csv(folder / file, index=False)
    assert signature_of(load_model(folder)).digest != before


def test_a_model_with_a_fractional_power_is_proved_equal_to_itself(make_model):
    text = EDITED.replace(') * N"', ') * N^0.7"')
    assert signature_of(make_model(text)).digest == signature_of(make_model(text)).digest


def test_a_parameter_that_matters_in_few_sets_counts_as_informed(make_model):
    model = make_model(EDITED.replace("cull * efficacy", "efficacy * (0.18 < k < 0.1802)"))
    assert informed(model) == ["efficacy", "k"]
