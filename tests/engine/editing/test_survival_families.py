"""Another survival family leaves nothing with another meaning."""

import numpy as np
import pytest
from scipy import stats

from engine.distributions.splines import SPLINES
from engine.editing import survival_families
from engine.editing.builders.predictor import Predictor
from engine.editing.builders.survival import Survival
from engine.editing.builders.terms import CovariateChoice
from engine.editing.entries import put, revised
from engine.editing.targets import Answers
from engine.messages import InputError
from engine.model.model import Model

FAMILIES = [
    *(each for each in survival_families.FAMILIES if each not in SPLINES),
    "spline_hazard_2",
    "spline_odds_1",
]
TRIAL = "months,arm,age,site\n3,placebo,50,a\n9,drug,61,a\n5,placebo,70,b\n20,drug,44,b\n12,drug,58,b\n"
TIMES, DRUG = np.array([3, 9, 5, 20, 12]), np.array([0, 1, 0, 1, 1])


def built(project, family):
    predictor = Predictor(
        [CovariateChoice("arm", "placebo"), CovariateChoice("age")], [("arm", "age")], ["site"]
    )
    return Survival("d", "months", None, family, predictor, time_unit="month").build(project)


def changed(project, *kinds):
    for kind in kinds:
        project, answers = Answers.of(project.spec, project.spec.targets[0]).choosing(project, 0, kind)
        project = revised(project, answers.write(project.spec, 0))
    return project


def score(project, **values):
    model = Model(project)
    return model.log_likelihood(np.array([[values[each.entry] for each in model.parameters]]))[0]


@pytest.mark.parametrize("old", FAMILIES)
def test_a_new_family_is_what_the_builder_would_have_written(old, project_of):
    project = project_of(d=TRIAL)
    for new in FAMILIES:
        found, fresh = changed(built(project, old), new).spec, built(project, new).spec
        assert found.equations == fresh.equations
        assert found.parameters.keys() == fresh.parameters.keys()
        for name, entry in fresh.parameters.items():
            assert found.parameters[name].start == entry.start
            assert name == "intercept" or found.parameters[name].prior == entry.prior
        assert ("(-" in found.parameters["intercept"].prior) == ("(-" in fresh.parameters["intercept"].prior)
        assert new == "gamma" or found.targets == fresh.targets


def test_a_gamma_keeps_its_time_ratio(project_of):
    project = changed(built(project_of(d=TRIAL), "weibull_ph"), "gamma", "log_logistic", "gamma")
    values = {"intercept": 1, "b_arm_drug": 0.5, "b_age": 0, "b_arm_drug_by_age": 0, "shape": 2}
    values |= {"sd_site": 1, "z_site": 0}
    expected = stats.gamma(2, scale=np.exp(1 + 0.5 * DRUG)).logpdf(TIMES).sum()
    assert score(project, **values) == pytest.approx(expected)


@pytest.mark.parametrize("prior", ["normal(-0.5, 5)", "normal(0, 0.2)", "uniform(-9, 0)"])
def test_a_prior_that_says_something_of_a_hazard_ratio_is_asked_again(prior, project_of):
    project = built(project_of(d=TRIAL), "weibull_ph")
    project = revised(project, put(project.spec, ("parameters", "b_arm_drug", "prior"), prior))
    assert changed(project, "gompertz").spec.parameters["b_arm_drug"].prior == prior
    assert changed(project, "lognormal").spec.parameters["b_arm_drug"].prior == "?"


def test_a_rate_that_is_no_linear_predictor_is_inverted(project_of):
    text = """
        [parameters]
        dying = { lower = 0 }
        hr = { lower = 0 }
        [[targets]]
        data = "d"
        model = "months ~ exponential(rate = dying * hr^(arm == 'drug'))"
    """
    project = changed(project_of(text, d=TRIAL), "weibull")
    expected = stats.weibull_min(2, scale=10 * 2.0**DRUG).logpdf(TIMES).sum()
    assert score(project, dying=0.1, inverse_time_ratio=0.5, shape=2) == pytest.approx(expected)
    assert list(changed(project, "exponential").spec.parameters) == ["dying", "hazard_ratio"]


@pytest.mark.parametrize("text", ["1 - hazard_ratio_arm_drug", "1 / shape", "exp(intercept)"])
def test_what_was_worked_out_for_the_old_family_stops_the_change(text, project_of):
    project = built(project_of(d=TRIAL), "weibull_ph")
    with pytest.raises(InputError, match="“mine” uses"):
        changed(revised(project, put(project.spec, ("equations", "mine"), text)), "lognormal")


def test_a_detour_through_another_kind_of_data_leaves_no_hazard_ratio(project_of):
    spec = changed(built(project_of(d=TRIAL), "weibull_ph"), "normal", "lognormal").spec
    assert "exp_b_arm_drug" in spec.equations and "hazard_ratio_arm_drug" not in spec.equations
    assert "shape" not in spec.parameters and spec.parameters["intercept"].prior == "?"
