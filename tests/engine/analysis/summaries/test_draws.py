import numpy as np
import pytest
from scipy import stats

from engine.analysis.outcomes import Chains, WeightedDraws
from engine.analysis.summaries.draws import analyse_draws
from engine.analysis.verdict.findings import Grade

NOISE = np.random.default_rng(1).standard_normal((4, 1000, 1))


@pytest.fixture
def model(make_model):
    return make_model("""
        [parameters]
        x = "normal(0, 10)"
        [equations]
        double = "2 * x"
        [[targets]]
        model = "0 ~ normal(x, 1)"
    """)


def chains(draws, divergent=None):
    return Chains(
        method="nuts",
        evaluations=1,
        draws=draws,
        log_density=np.zeros(draws.shape[:2]),
        acceptance=np.ones(len(draws)),
        divergent=divergent,
    )


def weighted(sets, log_weights):
    return WeightedDraws(
        method="sir",
        evaluations=len(sets),
        sets=sets[:, None],
        log_weights=log_weights,
        log_likelihood=log_weights,
        log_evidence=None,
        resample=100,
    )


def objections(result):
    found = [finding for finding in result.verdict.findings if finding.grade is not Grade.GOOD]
    assert all(finding.next_step for finding in found)
    return {finding.message.code for finding in found}


def test_independent_chains_are_good_and_keep_their_order(model):
    result = analyse_draws(model, chains(NOISE))
    assert result.verdict.grade is Grade.GOOD
    assert list(result.posterior) == [".chain", ".iteration", ".draw", "x", "double"]
    assert result.posterior.iloc[1002].tolist() == [2, 3, 1003, NOISE[1, 2, 0], 2 * NOISE[1, 2, 0]]
    assert result.summary.sd.tolist() == pytest.approx([NOISE.std(ddof=1), 2 * NOISE.std(ddof=1)])


@pytest.mark.parametrize(
    ("draws", "code"),
    [
        (0 * NOISE, "chains_stuck"),
        (0 * NOISE + np.arange(1, 5)[:, None, None], "chains_stuck"),
        (NOISE[:1], "one_chain"),
        (NOISE[:, :3], "few_iterations"),
        (NOISE[:, :0], "no_draws"),
        (NOISE[:, :50], "chains_short"),
        (NOISE + np.array([0, 0, 0, 0.5])[:, None, None], "chains_disagree"),
        (NOISE * np.array([1, 1, 1, 2])[:, None, None], "chains_disagree"),
    ],
)
def test_degenerate_chains_are_not_good(model, draws, code):
    assert code in objections(analyse_draws(model, chains(draws)))


def test_divergences_matter_and_thinning_does_not_hide_them(model):
    divergent = np.zeros((4, 1000), dtype=bool)
    divergent[:, 1::100] = True
    assert objections(analyse_draws(model, chains(NOISE, divergent).trimmed(10, 2))) == {"divergences"}


def test_weighted_draws_give_the_target_and_a_table_as_precise_as_they_are(model):
    sets = stats.norm(0, 3).ppf((np.arange(30_000) + 0.5) / 30_000)
    result = analyse_draws(
        model, weighted(sets, stats.norm(1, 1).logpdf(sets) - stats.norm(0, 3).logpdf(sets))
    )
    row = result.summary.iloc[0]
    assert [row.estimate, row.sd, row.lower, row["median"], row.upper] == pytest.approx(
        [1, 1, -0.96, 1, 2.96], abs=2e-3
    )
    assert len(result.posterior) >= 2 * result.ess
    assert result.posterior.x.mean() == pytest.approx(1, abs=2e-3)
    assert result.verdict.grade is Grade.GOOD


def test_weights_with_a_heavy_tail_are_not_good_though_the_ess_is_large(model):
    tail = (np.arange(200_000) + 5) / 200_005
    sets = np.random.default_rng(1).standard_normal(tail.size)
    result = analyse_draws(model, weighted(sets, -0.8 * np.log(tail)))
    assert result.ess > 1000
    assert "heavy_weights" in objections(result)


def test_draws_with_no_weight_fail(model):
    result = analyse_draws(model, weighted(np.zeros(3), np.full(3, -np.inf)))
    assert objections(result) == {"no_weight"}
    assert result.summary.estimate.isna().all()
