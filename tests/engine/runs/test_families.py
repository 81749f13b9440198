import numpy as np
import pytest
from scipy import stats

from engine.methods.quietly import finish
from engine.runs.families import family_table, fit_families, fitting_families, survival_target

TEXT = '[parameters]\nr = { lower = 0 }\n[[targets]]\ndata = "d"\nmodel = "time ~ exponential(rate = r)"\n'


def test_the_families_match_scipy_on_censored_times(make_model):
    rng = np.random.default_rng(1)
    event, limit = 10 * rng.weibull(1.5, 150), rng.uniform(0, 30, 150)
    times, seen = np.minimum(event, limit), event < limit
    model = make_model(TEXT + 'event = "seen == 1"', d={"time": times, "seen": 1 * seen})
    fits = {fit.family: fit for fit in fit_families(survival_target(model), 40)}
    peers = {
        "weibull": stats.weibull_min,
        "lognormal": stats.lognorm,
        "log_logistic": stats.fisk,
        "gamma": stats.gamma,
    }
    for name, peer in (peers | {"gompertz": stats.gompertz}).items():
        fitted = peer(*peer.fit(stats.CensoredData.right_censored(times, ~seen), 1, floc=0, scale=10))
        height = fitted.logpdf(times[seen]).sum() + fitted.logsf(times[~seen]).sum()
        ours = fits[name]
        assert ours.aic == pytest.approx(4 - 2 * height, abs=1e-4)
        assert ours.survival == pytest.approx(fitted.sf(ours.times), abs=1e-4)
        assert ours.hazard[50] == pytest.approx(fitted.pdf(10) / fitted.sf(10), rel=1e-3)
    rate = seen.sum() / times.sum()
    assert fits["exponential"].restricted_mean == pytest.approx(-np.expm1(-40 * rate) / rate)
    nested = (fits[name].log_likelihood for name in ("weibull", "gamma", "lognormal"))
    assert fits["generalised_gamma"].log_likelihood >= max(nested)


def test_intervals_and_late_entry_reach_the_fits(make_model):
    rng = np.random.default_rng(2)
    entry = rng.integers(0, 3, 80)
    whole = np.floor(rng.exponential(3, 80))
    ended = whole < 6
    data = {
        "time": entry + np.minimum(whole, 6),
        "end": np.where(ended, entry + whole + 1, np.nan),
        "began": entry,
    }
    model = make_model(TEXT + 'until = "end"\nentry = "began"', d=data)
    (exponential,) = fit_families(survival_target(model), 10, only=["exponential"])
    assert exponential.estimates["rate"] == pytest.approx(np.log1p(ended.sum() / np.minimum(whole, 6).sum()))


def test_a_family_whose_maximum_is_at_infinity_is_not_ranked_first(case_model):
    # In the treated arm the generalised gamma tends to a Pareto that starts at the first relapse.
    table = family_table(fit_families(survival_target(case_model("leukemia-6mp")), 60))
    last = table[table["group"] == "treatment"].iloc[-1]
    assert (last["family"], last["verdict"]) == ("generalised_gamma", "doubtful")


def test_one_group_can_be_fitted_alone(make_model):
    text = TEXT.replace("rate = r", "rate = r * if(arm == 'new', 2, 1)")
    target = survival_target(make_model(text, d={"time": [1, 2, 3, 5], "arm": ["old", "old", "new", "new"]}))
    (fit,) = finish(fitting_families(target, 10, ["exponential"], groups=["new"]))
    assert (fit.group, fit.estimates["rate"]) == ("new", pytest.approx(2 / 8))
