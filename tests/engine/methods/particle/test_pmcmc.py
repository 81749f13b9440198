"""Particle MCMC against posteriors that are known exactly."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.runs.followups import derived_runs
from engine.runs.method_text.calibration import calibration_text
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.run_files import write_run
from engine.runs.storage.state import load_value, save_value
from engine.runs.storage.store import read_run
from tests.forward import ward_chances

WARD = """
    [parameters]
    level = "uniform(4, 16)"
    discharge = "log_uniform(0.05, 2)"
    [dynamics]
    kind = "stochastic"
    initial = { N = 10 }
    flows = { "-> N" = "level * discharge", "N ->" = "discharge * N" }
    [[targets]]
    data = "d"
    model = "count ~ exact(N(day))"
"""
BEDS = [11, 10, 13, 8, 7, 9, 8, 10, 7, 10, 13, 10, 8, 9, 9]
BEDS += [11, 11, 14, 10, 15, 14, 14, 14, 8, 8, 11, 10, 13, 12, 13]
DEATHS = """
    [parameters]
    k = {prior}
    [dynamics]
    kind = "stochastic"
    step = 1
    initial = {{ A = 30 }}
    flows = {{ "A ->" = "{rate} * A" }}
    [[targets]]
    data = "d"
    model = "left ~ exact(A(day))"
"""


def deaths(make_model, prior='"exponential(rate = 1)"', rate="k", left=(21, 16, 11)):
    """By default 19 die in 67 chances, so that exp(-k) has a beta(49, 19) posterior."""
    return make_model(DEATHS.format(prior=prior, rate=rate), d={"day": [1, 2, 3], "left": left})


def codes(run):
    return [finding.message.code for finding in run.result.verdict.findings]


def test_the_ward_has_its_exact_posterior_evidence_and_best_log_likelihood(make_model):
    middles = (np.arange(80) + 0.5) / 80
    level, discharge = np.meshgrid(4 + 12 * middles, 0.05 * 40**middles)
    pairs = zip([10, *BEDS], BEDS, strict=False)
    likelihood = np.prod([ward_chances(*pair, level, discharge) for pair in pairs], axis=0)
    run = fit(
        make_model(WARD, d={"day": range(1, 31), "count": BEDS}), Request("pmcmc", {"ess": 1000}, workers=1)
    )
    assert (run.result.verdict.grade, run.result.verdict.fit) == ("good", "consistent")
    for values, (_, row) in zip((level, discharge), run.result.summary.iterrows(), strict=True):
        mean = np.average(values, weights=likelihood)
        sd = np.average((values - mean) ** 2, weights=likelihood) ** 0.5
        assert row["estimate"] == pytest.approx(mean, abs=0.1 * sd)
        assert row["sd"] == pytest.approx(sd, rel=0.1)
    figures = dict(run.result.figures)
    assert run.result.log_evidence == pytest.approx(
        np.log(likelihood.mean()), abs=4 * figures["log_evidence_error"]
    )
    assert run.result.log_likelihood == pytest.approx(np.log(likelihood.max()), abs=0.25)


def test_eyam_has_its_exact_posterior_by_default(case, case_model):
    run = fit(case_model("eyam-plague"), Request("auto", workers=1))
    exact, found = pd.read_csv(case("eyam-plague") / "reference.csv"), run.result.summary
    assert (run.outcome.method, run.result.verdict.grade) == ("pmcmc", "good")
    assert (abs(found["estimate"] - exact["mean"]) < 0.1 * exact["sd"]).all()
    assert found["sd"].to_numpy() == pytest.approx(exact["sd"], rel=0.1)


@pytest.mark.parametrize(
    ("prior", "survivals", "has_evidence"),
    [('"exponential(rate = 1)"', 49, True), ("{ lower = 0 }", 48, False)],
)
def test_the_fewest_particles_give_the_exact_posterior_too(make_model, prior, survivals, has_evidence):
    run = fit(deaths(make_model, prior), Request("pmcmc", {"particles": 16, "ess": 4000}))
    surviving, exact = np.exp(-run.outcome.draws), stats.beta(survivals, 20)
    assert surviving.mean() == pytest.approx(exact.mean(), abs=0.06 * exact.std())
    assert surviving.std() == pytest.approx(exact.std(), rel=0.05)
    assert (run.result.log_evidence is not None) == has_evidence


def test_two_modes_have_their_shares(make_model):
    run = fit(deaths(make_model, '"normal(0.2, 1)"', "k^2"), Request("pmcmc"))
    k = np.linspace(-2, 2, 2000)
    density = stats.norm.pdf(k, 0.2) * np.exp(-48 * k**2) * np.expm1(-(k**2)) ** 19
    assert run.result.verdict.grade == "good"
    assert (run.outcome.draws > 0).mean() == pytest.approx(density[k > 0].sum() / density.sum(), abs=0.04)


def test_workers_stops_and_extensions_change_no_draw(make_model, tmp_path):
    model, request = deaths(make_model), Request("pmcmc", {"draws": 600}, seed=3, workers=1)
    runner = Runner(model, request)
    states = [progress.state for progress in runner.steps() if progress.view]
    unbroken = runner.finish()
    shorter = fit(model, Request("pmcmc", {"draws": 300}, seed=3, workers=3))
    runs = [derived_runs.extend(shorter, {"draws": 600}).complete()]
    for state in (states[0], states[-2]):
        save_value(state, tmp_path / "state.npz")
        runs.append(Runner(model, request, load_value(tmp_path / "state.npz")).complete())
    for run in runs:
        assert np.array_equal(run.outcome.draws, unbroken.outcome.draws)
        assert run.result.log_evidence == unbroken.result.log_evidence
    for state in states:
        assert Runner(model, request, state).finish().partial


def test_a_run_is_stored_thinned_reweighted_and_described(make_model, tmp_path):
    write_run(run := fit(deaths(make_model), Request("auto", {"ess": 1000})), tmp_path / "run")
    again = read_run(tmp_path / "run")
    assert (again.outcome.figures, again.outcome.log_evidence) == (
        run.outcome.figures,
        run.result.log_evidence,
    )
    assert derived_runs.thin(again, 10, 2).result.log_evidence == run.result.log_evidence
    reweighted = derived_runs.reweight(again, {"k": "exponential(rate = 5)"})
    surviving = np.exp(-reweighted.result.posterior["k"])
    assert surviving.mean() == pytest.approx(53 / 73, abs=0.008)
    for each in (again, reweighted):
        text = " ".join(map(str, calibration_text(each)))
        assert "chain-binomial steps of length 1" in text
        assert f"a particle filter with {run.outcome.figures['particles']:.0f} particles" in text


def test_data_that_no_particle_can_follow_are_named(make_model):
    run = fit(deaths(make_model, left=(21, 23, 11)), Request("auto"))
    assert run.result.verdict.grade == "failed"
    assert "observed at time 2 (left)" in str(run.result.verdict.findings[0].message)


def test_too_few_particles_are_not_good(make_model):
    model = make_model(
        WARD.replace("exact(N(day))", "normal(N(day), 0.2)"), d={"day": range(1, 31), "count": BEDS}
    )
    run = fit(model, Request("pmcmc", {"particles": 16, "draws": 100}, workers=1))
    assert "too_noisy" in codes(run)
    assert run.result.verdict.grade != "good"


def test_methods_are_refused_where_they_cannot_serve(make_model, refusal):
    assert refusal(fit, deaths(make_model), Request("imis")).message.code == "only_estimated"
    plain = make_model('[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "7 ~ binomial(30, p)"')
    assert refusal(fit, plain, Request("pmcmc")).message.code == "not_stochastic"
