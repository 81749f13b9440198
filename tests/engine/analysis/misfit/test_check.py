"""Whether a model fits. benchmarks/misfits.py is the long form of the first three tests."""

import json

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import solve_ivp

from benchmarks import misfits
from engine.analysis.misfit.residuals import quantile_residuals
from engine.analysis.summaries.target_fit import fit_by_row, fit_by_target
from engine.cli import main
from engine.runs.followups import derived_runs
from engine.runs.run import Request
from engine.runs.runner import fit
from engine.runs.storage.store import read_run
from engine.simulator.session import permitted
from tests.simulators import FUNCTION

LINE = misfits.regression(f"y ~ {misfits.NORMAL}", positive="s").replace(
    'data = "d"', 'data = "d"\nname = "y"'
)
TWO_FIGURES = """
[parameters]
p = "uniform(0, 1)"
[[targets]]
name = "first"
model = "20 ~ binomial(100, p)"
[[targets]]
name = "second"
model = "70 ~ binomial(100, p)"
"""


def verdict_of(model, method="newton", **settings):
    return fit(model, Request(method, settings)).result.verdict


def said(verdict):
    return str(verdict.findings[0].message)


def test_true_models_of_every_likelihood_are_seldom_called_misfits():
    found = [study.run(seed).result.verdict.fit for study in misfits.TRUE for seed in range(1, 5)]
    assert found.count("misfit") <= 0.02 * len(found)
    assert found.count("unchecked") <= 0.02 * len(found)


@pytest.mark.parametrize(
    "study", [each for each in misfits.WRONG if each.method == "newton"], ids=lambda each: each.name
)
def test_a_wrong_model_is_caught(study):
    assert study.tally(5)["misfit"] >= 4


@pytest.mark.parametrize("study", misfits.TRIVIAL, ids=lambda each: each.name)
def test_a_trivial_departure_in_many_rows_is_no_misfit(study):
    assert study.run(1, rows=100_000).result.verdict.fit == "consistent"


@pytest.mark.parametrize(
    "name", ["a wrong trend: a line", "Poisson, on counts with 3", "exponential, on Weibull"]
)
def test_a_miss_is_found_in_many_rows(name):
    study = next(each for each in misfits.WRONG if each.name.startswith(name))
    assert study.run(1, rows=50_000).result.verdict.fit == "misfit"


def test_a_missed_peak_is_placed_and_the_computation_is_still_good(make_model):
    x = np.arange(60)
    y = np.random.default_rng(1).normal(10 + 8 * ((x >= 25) & (x <= 34)))
    verdict = verdict_of(make_model(LINE, d={"x": x, "y": y}))
    assert (verdict.grade, verdict.fit, verdict.tone) == ("good", "misfit", "doubtful")
    assert f"“y”: it is too low where x is 25 to 34 (the data average {y[25:35].mean():.3g}" in said(verdict)


def test_a_table_sorted_by_its_outcome_shows_no_pattern(make_model):
    rng = np.random.default_rng(2)
    x = rng.integers(0, 4, 300)
    y = rng.normal(x / 5)
    order = np.argsort(y)
    assert verdict_of(make_model(LINE, d={"x": x[order], "y": y[order]})).fit == "consistent"


def test_a_trend_in_a_time_that_the_model_ignores_is_found(make_model):
    text = misfits.regression("y ~ normal(a, s)", positive="s", free="a")
    days = np.datetime64("2020-01-01") + np.arange(50)
    verdict = verdict_of(
        make_model(text, d={"date": days, "y": np.random.default_rng(3).normal(np.arange(50) / 8)})
    )
    assert "where date is 2020-0" in said(verdict)


def test_one_mistyped_row_is_named(make_model):
    x = np.arange(50)
    y = np.random.default_rng(4).normal(x)
    y[17] = 170
    assert "too low where x is 17 (the data have 170" in said(
        verdict_of(make_model(LINE, d={"x": x, "y": y}))
    )


def test_overdispersion_is_measured_as_pearson_does(make_model):
    y = np.random.default_rng(5).negative_binomial(5, 0.2, 200)
    verdict = verdict_of(make_model(misfits.regression("y ~ poisson(exp(a))", free="a"), d={"y": y}))
    assert f"scatters {np.sqrt(y.var() / y.mean()):.1f} times" in said(verdict)
    assert "negative binomial" in said(verdict)


def test_data_tighter_than_their_stated_error_are_no_misfit(make_model):
    x = np.linspace(0, 6, 80)
    text = misfits.regression("y ~ normal(a + b * x, 1)")
    assert verdict_of(make_model(text, d={"x": x, "y": x + 0.15 * np.sin(2 * x)})).fit == "consistent"


def test_a_wrong_hazard_is_set_against_kaplan_meier(make_model):
    y = np.random.default_rng(6).weibull(2.5, 120)
    text = misfits.regression("y ~ exponential(rate = exp(a))", 'event = "seen"', free="a")
    where = (
        verdict_of(make_model(text, d={"y": y, "seen": 1})).misfits[0].message.arguments["where"].arguments
    )
    time = float(where["place"].arguments["value"])
    assert (where["observed"], where["fitted"]) == pytest.approx(
        (np.mean(y > time), np.exp(-time / y.mean())), abs=0.01
    )


def test_residuals_are_the_normal_scores_of_the_fitted_distribution(make_model):
    rng = np.random.default_rng(7)
    table = {"y": rng.exponential(2, 30), "n": rng.poisson(4, 30)}
    text = misfits.regression("y ~ exponential(rate = a)", positive="a b", free="") + misfits.target(
        "n ~ poisson(b)"
    )
    model = make_model(text, d=table)
    times, counts = np.split(
        fit_by_row(model, fit(model, Request("newton")).result)["quantile_residual"].to_numpy(), 2
    )
    assert times == pytest.approx(
        stats.norm.ppf(stats.expon.cdf(table["y"], scale=table["y"].mean())), abs=1e-5
    )
    steps = stats.poisson.cdf([table["n"] - 1, table["n"]], table["n"].mean())
    assert ((steps[0] < stats.norm.cdf(counts)) & (stats.norm.cdf(counts) < steps[1])).all()


def test_multinomial_cells_that_no_parameter_can_match_are_a_misfit(make_model):
    text = '[parameters]\np = "uniform(0, 0.5)"\n' + misfits.target(
        "y ~ multinomial(p * (x < 3) + (1 - 2 * p) * (x == 3))"
    )
    assert verdict_of(make_model(text, d={"x": [1, 2, 3], "y": [20, 70, 40]})).fit == "misfit"
    assert verdict_of(make_model(text, d={"x": [1, 2, 3], "y": [42, 48, 40]})).fit == "consistent"


def test_figures_that_are_each_near_enough_may_all_be_too_far(make_model):
    figures = "".join(f'[[targets]]\nmodel = "{2.2 * (-1) ** at} ~ normal(m, 1)"\n' for at in range(8))
    assert "cannot meet" in said(verdict_of(make_model(f"[parameters]\nm = {{}}\n{figures}")))


@pytest.mark.parametrize("method", ["newton", "imis"])
@pytest.mark.parametrize(("value", "expected"), [(1.5, "consistent"), (6, "misfit")])
def test_a_validation_target_is_allowed_the_parameters_uncertainty(make_model, method, value, expected):
    text = '[parameters]\nm = "normal(0, 10)"\n[[targets]]\nmodel = "0 ~ normal(m, 1)"\n'
    text += f'[[targets]]\nuse = "validation"\nmodel = "{value} ~ normal(m, 0.05)"'
    assert verdict_of(make_model(text), method).fit == expected


@pytest.mark.parametrize("target", ['log_likelihood = "-m^2"', 'model = "2 ~ normal(m, 1)"'])
def test_a_fit_with_nothing_to_judge_it_by_is_unchecked(make_model, target):
    assert verdict_of(make_model(f"[parameters]\nm = {{}}\n[[targets]]\n{target}")).fit == "unchecked"


@pytest.mark.parametrize(("left", "expected"), [([61, 36, 22], "consistent"), ([30, 29, 28], "misfit")])
def test_a_stochastic_model_is_judged_by_its_simulations(make_model, left, expected):
    text = """
        [parameters]
        k = "uniform(0.1, 2)"
        [dynamics]
        kind = "stochastic"
        initial = { A = 100, B = 0 }
        flows = { "A -> B" = "k * A" }
        [[targets]]
        data = "d"
        model = "y ~ exact(A(day))"
    """
    assert verdict_of(make_model(text, d={"day": [1, 2, 3], "y": left}), "abc").fit == expected


def test_runs_made_from_a_run_are_judged_afresh(make_model):
    model = make_model(TWO_FIGURES)
    run = fit(model, Request("metropolis"))
    made = [
        derived_runs.reweight(run, {"p": "beta(2, 2)"}),
        derived_runs.thin(run, 10, 2),
        derived_runs.extend(run, {"draws": 5000}).complete(),
    ]
    assert [each.result.verdict.findings[0].fit for each in (run, *made)] == ["misfit"] * 4
    refitted = fit(derived_runs.without_targets(model, ["second"]), run.request)
    assert fit_by_target(refitted.model, refitted.result)["fit"].tolist() == ["consistent", "misfit"]


def test_the_command_line_leads_with_a_misfit_and_keeps_its_exit_status(make_model, tmp_path, capsys):
    decision = '[decision]\nthreshold = 100\ncost = "10 * c"\neffect = "p * c"\n'
    decision += "strategies = { old = {}, new = { c = 2 } }"
    project = make_model(f"[constants]\nc = 1\n{TWO_FIGURES}{decision}").project.path
    run, decided = tmp_path / "run", tmp_path / "decided"
    for words, record in (
        (["fit", project, "--out", run], run / "run.json"),
        (["decide", run, "--out", decided], decided / "decision.json"),
    ):
        assert main(list(map(str, words))) == 0
        printed, stored = capsys.readouterr().out, json.loads(record.read_text(encoding="utf-8"))
        assert "Verdict: MISFIT" in printed and "Verdict: good" not in printed
        assert (stored["verdict"], stored["fit"]) == ("good", "misfit")
    assert read_run(run).result.verdict.missed_targets == {"first", "second"}
    main(["predict", str(run)])
    assert "lie in the 95% band" not in capsys.readouterr().out


OUTBREAK = """
[parameters]
R0 = {{ prior = "lognormal(q025 = 0.8, q975 = 15)", start = 2 }}
I0 = {{ prior = "log_uniform(0.01, 15)", start = 1 }}
k = {{ prior = "lognormal(q025 = 0.02, q975 = 1)", start = 0.1 }}
size = {{ prior = "lognormal(q025 = 0.3, q975 = 300)", start = 5 }}
[dynamics]
kind = "ode"
initial = {{ S = 200000, E = 0, I = "I0" }}
[dynamics.flows]
"S -> E" = "R0 / 6 * {} * S * I / 200000"
"E -> I" = "E / 9"
"I ->" = "I / 6"
[[targets]]
data = "d"
model = "onset ~ negative_binomial(mean = moved('E -> I', day - 1, day), size = size)"
"""


@pytest.mark.parametrize(
    ("control", "expected"), [("1", "misfit"), ("exp(-k * max(t - 80, 0))", "consistent")]
)
def test_an_outbreak_that_was_controlled_needs_its_control_measures(make_model, control, expected):
    def rates(t, state):
        s, e, i, _ = state
        infected = 2 / 6 * np.exp(-0.1 * max(t - 80, 0)) * s * i / 200_000
        return -infected, infected - e / 9, e / 9 - i / 6, e / 9

    days = np.arange(141)
    means = np.diff(solve_ivp(rates, (0, 140), (200_000, 0, 1, 0), t_eval=days, rtol=1e-8).y[3])
    onsets = np.random.default_rng(1).negative_binomial(10, 10 / (10 + means))
    model = make_model(OUTBREAK.format(control), d={"day": days[1:], "onset": onsets})
    assert fit(model, Request("newton", {"objective": "posterior"})).result.verdict.fit == expected


@pytest.mark.parametrize("method", ["scoring", "imis"])
def test_a_simulator_is_judged_by_the_runs_that_were_made(line, method):
    (line.folder / "points.csv").write_text("time,seen\n-1,-2\n0,4\n1,-2\n")
    with permitted(lambda _: True):
        run = fit(line.model(FUNCTION), Request(method, workers=1))
    assert run.result.verdict.fit == "misfit"
    # Outside a session, any new run would raise NeedsRuns.
    assert quantile_residuals(run.model, run.result)[0].z[1] > 5


def test_a_fitted_value_that_cannot_be_computed_does_not_end_the_run(make_model):
    """The mean of this Weibull is 0 times infinity."""
    text = misfits.regression("y ~ weibull_ph(shape = 0.001, rate = exp(a))", free="a")
    assert verdict_of(make_model(text, d={"y": np.linspace(0.5, 2, 40)})).fit == "misfit"
