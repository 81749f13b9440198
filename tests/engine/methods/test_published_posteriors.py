import pandas as pd
import pytest

from engine.analysis.verdict.findings import Grade
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.run import Request
from engine.runs.runner import fit

WITH_PRIORS = ["eight-schools", "gaussian-mixture", "kidiq-momiq", "kilpisjarvi", "lynx-hare"]
EVIDENCE = {"tuberculosis": -68.10, "darth-crs": 151.081, "darth-sick-sicker": 16.987}


def assert_matches(result, reference, within):
    expected = pd.read_csv(reference, index_col="parameter")
    found = result.summary.set_index("name")
    shared = expected.index.intersection(found.index)
    assert len(shared) >= 2
    assert result.verdict.grade is Grade.GOOD
    assert ((found.estimate - expected["mean"]) / expected.sd)[shared].abs().max() < within
    assert (found.sd / expected.sd)[shared].to_numpy() == pytest.approx(1, abs=0.1)


def findings(result):
    return {finding.message.code: finding.parameters for finding in result.verdict.findings}


@pytest.mark.parametrize(
    ("name", "method", "within"),
    [
        *((f"posteriordb-{name}", "auto", 0.1) for name in WITH_PRIORS),
        ("posteriordb-earnings-height", "nuts", 0.15),
        ("posteriordb-kidiq-momiq", "metropolis", 0.15),
        ("boarding-school-flu", "metropolis", 0.15),
        ("boarding-school-flu", "auto", 0.1),
        ("tuberculosis", "imis-moment", 0.1),
    ],
)
def test_the_reference_is_matched(case, case_model, name, method, within):
    assert_matches(fit(case_model(name), Request(method)).result, case(name) / "reference.csv", within)


@pytest.mark.parametrize("name", EVIDENCE)
def test_imis_matches_the_reference_and_its_evidence(case, case_model, name):
    result = fit(case_model(name), Request("imis")).result
    assert_matches(result, case(name) / "reference.csv", 0.1)
    assert result.ess >= 5000
    assert result.log_evidence == pytest.approx(EVIDENCE[name], abs=0.1)
    assert not {"ridge", "piled_at_lower", "piled_at_upper"} & findings(result).keys()


def test_sir_on_tuberculosis_is_not_good(case_model):
    result = fit(case_model("tuberculosis"), Request("sir", {"draws": 50_000})).result
    assert result.ess < 30
    assert result.verdict.grade is not Grade.GOOD


def test_notifications_alone_leave_a_ridge(case, case_model):
    result = fit(case_model("tuberculosis", "notifications-only.toml"), Request("imis")).result
    assert_matches(result, case("tuberculosis") / "reference_notifications_only.csv", 0.1)
    assert result.log_evidence == pytest.approx(-54.97, abs=0.1)
    assert findings(result)["ridge"] == ("beta", "delta")


def test_a_prior_that_conflicts_with_the_data_is_piled_against(case):
    path = case("tuberculosis") / "project.toml"
    text = path.read_text(encoding="utf-8").replace("uniform(0.1, 2)", "uniform(0.6, 1)")
    result = fit(Model(parse_project(text, path)), Request()).result
    assert findings(result)["piled_at_lower"] == ("delta",)
    assert result.posterior.delta.median() == pytest.approx(0.617, abs=0.003)


@pytest.mark.parametrize("method", ["imis", "metropolis", "nuts"])
def test_mirror_modes_get_half_the_mass_each(case_model, method):
    result = fit(case_model("darth-crs"), Request(method)).result
    assert result.verdict.grade is Grade.GOOD
    assert (result.posterior.p_mets > result.posterior.p_die_mets).mean() == pytest.approx(0.5, abs=0.04)


def test_abc_smc_comes_near_the_exact_posterior_of_the_plague(case, case_model):
    expected = pd.read_csv(case("eyam-plague") / "reference.csv")
    found = fit(case_model("eyam-plague"), Request("abc-smc", {"budget": 500_000})).result.summary
    assert ((found.estimate - expected["mean"]) / expected.sd).abs().max() < 0.2
    assert (found.sd / expected.sd).between(0.9, 1.15).all()
