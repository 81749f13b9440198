import numpy as np
import pytest
from scipy.signal import lfilter

from engine.analysis.diagnostics import autocorrelation, chain_table, gelman_rubin, mixing, rank_histograms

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
