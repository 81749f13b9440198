from pathlib import Path

import numpy as np
import pytest
from scipy import optimize, stats

from engine.runs.followups.survival_families import (
    Comparing,
    family_notes,
    family_table,
    fit_families,
    survival_target,
)
from engine.runs.runner import load_model

TEXT = '[parameters]\nr = { lower = 0 }\n[[targets]]\ndata = "d"\nmodel = "time ~ exponential(rate = r)"\n'
LEUKAEMIA = Path(__file__).parents[4] / "data" / "leukaemia" / "project.toml"


def test_the_families_match_scipy_on_censored_times(make_model):
    rng = np.random.default_rng(1)
    event, limit = 10 * rng.weibull(1.5, 150), rng.uniform(0, 30, 150)
    times, seen = np.minimum(event, limit), event < limit
    model = make_model(TEXT + 'event = "seen == 1"', d={"time": times, "seen": 1 * seen})
    fits = {fit.family: fit for fit in fit_families(model, survival_target(model), Comparing(40))}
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
    (exponential,) = fit_families(model, survival_target(model), Comparing(10, ["exponential"]))
    assert exponential.estimates["rate"] == pytest.approx(np.log1p(ended.sum() / np.minimum(whole, 6).sum()))


def test_a_family_whose_maximum_is_at_infinity_is_not_ranked_first():
    # In the treated arm the generalised gamma tends to a Pareto that starts at the first relapse.
    model = load_model(LEUKAEMIA)
    table = family_table(fit_families(model, survival_target(model), Comparing(60)))
    last = table[table["group"] == "6-MP"].iloc[-1]
    assert (last["family"], last["verdict"]) == ("generalised_gamma", "doubtful")


def test_one_group_can_be_fitted_alone(make_model):
    text = TEXT.replace("rate = r", "rate = r * if(arm == 'new', 2, 1)")
    model = make_model(text, d={"time": [1, 2, 3, 5], "arm": ["old", "old", "new", "new"]})
    (fit,) = fit_families(model, survival_target(model), Comparing(10, ["exponential"], groups=["new"]))
    assert (fit.group, fit.estimates["rate"]) == ("new", pytest.approx(2 / 8))


@pytest.mark.parametrize("cured", ["pi0", "0.3", None])
def test_the_families_keep_the_cured_fraction_and_the_background(make_model, cured):
    rng = np.random.default_rng(3)
    age = rng.uniform(50, 80, 400).round()
    level = 1e-4 * np.exp(0.08 * age)
    other = np.log1p(0.08 * rng.exponential(size=400) / level) / 0.08
    event = np.minimum(other, np.where(rng.random(400) < 0.3, np.inf, 2 * rng.weibull(1.4, 400)))
    times, seen = np.minimum(event, 10), event < 10
    text = TEXT.replace("[[targets]]", "pi0 = { lower = 0, upper = 1 }\n[[targets]]").replace(
        "= r)", "= r * age)"
    )
    text += (
        'event = "seen == 1"\nbackground = "1e-4 * exp(0.08 * (age + t))"\n'
        + f'cured = "{cured}"' * bool(cured)
    )
    model = make_model(text, d={"time": times, "seen": 1 * seen, "age": age})
    target = survival_target(model)
    (ours,) = fit_families(model, target, Comparing(40, ["weibull"]))

    def parts(theta, at):
        share, uncured = (
            theta[2] if cured == "pi0" else float(cured or 0),
            stats.weibull_min(theta[0], 0, theta[1]),
        )
        return share + (1 - share) * uncured.sf(at), (1 - share) * uncured.pdf(at)

    def loss(theta):
        relative, density = parts(theta, times)
        return -np.log(np.where(seen, density + relative * level * np.exp(0.08 * times), relative)).sum()

    best = optimize.minimize(loss, [1, 2, 0.3], method="Nelder-Mead", options={"xatol": 1e-7, "fatol": 1e-9})
    grid = np.linspace(0, 40, 8001)
    alive = parts(best.x, grid[1:])[0] * np.exp(-level[:, None] * np.expm1(0.08 * grid[1:]) / 0.08).mean(
        axis=0
    )
    alive = np.append(1, alive)
    assert ours.log_likelihood == pytest.approx(-best.fun, abs=1e-5)
    assert ours.survival == pytest.approx(alive[::40], abs=1e-5)
    assert ours.restricted_mean == pytest.approx(np.trapezoid(alive, grid), rel=1e-4)
    assert ours.hazard[100] == pytest.approx(-np.gradient(np.log(alive), grid)[4000], rel=1e-3)
    assert "they leave out age" in " ".join(map(str, family_notes(target)))
