import numpy as np
import pytest
from arviz_stats.base import array_stats
from scipy.signal import lfilter

from engine.analysis.diagnostics.mixing import (
    autocorrelation,
    chain_table,
    gelman_rubin,
    mixing,
    rank_histograms,
)

RHO = 0.8
TIME = (1 + RHO) / (1 - RHO)


@pytest.fixture(scope="module")
def autoregression():
    noise = np.random.default_rng(1).standard_normal((4, 20_000, 1))
    return lfilter([np.sqrt(1 - RHO**2)], [1, -RHO], noise, axis=1)


def test_sizes_and_errors_match_the_theory_of_an_autoregression(autoregression):
    row = chain_table(autoregression, ["x"]).iloc[0]
    assert row.integrated_time == pytest.approx(TIME, rel=0.1)
    assert [row.ess_bulk, row.ess_first_negative] == pytest.approx([80_000 / TIME] * 2, rel=0.1)
    assert row.mcse == pytest.approx(np.sqrt(TIME / 80_000), rel=0.1)
    assert row.rhat < 1.01


def test_autocorrelation_falls_geometrically(autoregression):
    assert autocorrelation(autoregression, 5)[0] == pytest.approx(RHO ** np.arange(6), abs=0.02)


def test_diagnostics_do_not_depend_on_units(autoregression):
    assert np.array(mixing(1e-20 * autoregression)) == pytest.approx(
        np.array(mixing(autoregression)), rel=1e-3
    )


def test_gelman_rubin_follows_its_formula():
    draws = np.array([np.arange(10.0), np.arange(10.0) + 4])
    within, between = 55 / 6, 10 * 8
    assert gelman_rubin(draws[:, :, None])[0] == pytest.approx(
        np.sqrt((0.9 * within + between / 10) / within)
    )


def test_split_rhat_sees_a_drift_that_the_classic_ratio_misses():
    draws = np.random.default_rng(1).standard_normal((4, 1000, 1)) + np.linspace(0, 3, 1000)[:, None]
    assert gelman_rubin(draws)[0] < 1.01 < 1.1 < mixing(draws).rhat[0]


def test_rank_histograms_of_chains_that_never_meet_do_not_overlap():
    draws = np.arange(40.0).reshape(2, 20, 1)
    assert rank_histograms(draws, 4)[0].tolist() == [[10, 10, 0, 0], [0, 0, 10, 10]]


@pytest.mark.parametrize("shape", [(4, 100, 1), (4, 3, 1), (4, 0, 1)])
def test_constant_or_very_short_chains_have_no_diagnostics(shape):
    table = chain_table(np.ones(shape), ["x"])
    assert table.drop(columns="name").isna().all(axis=None)
    assert np.isnan(autocorrelation(np.ones(shape), 5)).all()


KINDS = {
    "independent": lambda noise: noise,
    "slow": lambda noise: lfilter([1], [1, -0.98], noise),
    "antithetic": lambda noise: lfilter([1], [1, 0.9], noise),
    "heavy tails": lambda noise: np.exp(5 * noise),
    "rejections": lambda noise: np.repeat(noise, 3, axis=1)[:, : noise.shape[1]],
    "few values": np.round,
    "two values": lambda noise: 1.0 * (noise > 0),
    "apart": lambda noise: noise + 5 * np.arange(len(noise))[:, None],
}


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("shape", [(4, 8), (2, 9), (3, 11), (1, 200), (4, 1001), (2, 40_000)])
@pytest.mark.parametrize("kind", KINDS)
def test_diagnostics_are_those_of_arviz(kind, shape):
    chains = KINDS[kind](np.random.default_rng(1).standard_normal(shape))
    expected = {
        "rhat": array_stats.rhat(chains),
        "ess_bulk": array_stats.ess(chains),
        "ess_tail": array_stats.ess(chains, method="tail", prob=0.05),
        "mcse": array_stats.mcse(chains),
        "gelman_rubin": array_stats.rhat(chains, method="identity"),
    }
    row = chain_table(chains[:, :, None], ["x"]).iloc[0]
    assert {name: row[name] for name in expected} == pytest.approx(
        {name: float(value) for name, value in expected.items()}, rel=1e-10, nan_ok=True
    )
    covariances = array_stats.autocov(chains).mean(axis=0)
    assert autocorrelation(chains[:, :, None], 7)[0] == pytest.approx(
        covariances[:8] / covariances[0], abs=1e-12
    )
