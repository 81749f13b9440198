"""The particle filter's estimates against exact likelihoods, most of them by the forward algorithm."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import logsumexp

from tests.forward import Forward

SIR = """
    [parameters]
    beta = {{ start = 1.5 }}
    gamma = {{ start = 0.6 }}
    [dynamics]
    kind = "stochastic"
    initial = {{ S = 8, I = 2, R = 0 }}
    flows = {{ "S -> I" = "{infection}", "I -> R" = "gamma * I" }}
    {more}
"""
TARGET = '[[targets]]\ndata = "d"\nmodel = "{}"\n'
SEEN = {"day": [1, 2, 3, 5], "ill": [3, 4, 3, 1], "well": [1, 2, 5, 8], "new": [2, 2, 2, 1]}


def sir(make_model, *targets, more="", infection="beta * S * I / 10", **tables):
    text = SIR.format(infection=infection, more=more) + "".join(map(TARGET.format, targets))
    return make_model(text, **{"d": SEEN} | tables)


def flows(beta=1.5):
    """The counts are S, I, and the infections since some time."""
    return {(-1, 1, 1): lambda s, i, _: beta * s * i / 10, (0, -1, 0): lambda s, i, _: 0.6 * i}


def advance(exact, length, step, beta=1.5):
    for _ in range(round(length / step) if step else 0):
        exact.step(step, flows(beta))
    if not step:
        exact.events(length, flows(beta))


def assert_unbiased(model, exact, runs=4000, particles=32):
    """With few particles the log of the estimate is far too low, and only the estimate itself is unbiased."""
    logs = model.estimate_likelihood(
        np.tile(model.start(), (runs, 1)), np.arange(runs, dtype=float), particles
    )
    ratios = np.exp(logs - exact)
    error = ratios.std() / runs**0.5
    assert error < 0.03
    assert ratios.mean() == pytest.approx(1, abs=4 * error)


@pytest.mark.parametrize("step", [None, 0.5])
@pytest.mark.parametrize(
    ("targets", "density"),
    [
        (["ill ~ poisson(I(day))"], lambda row, s, i, new: stats.poisson.pmf(row.ill, i)),
        (["ill ~ binomial(I(day), 0.8)"], lambda row, s, i, new: stats.binom.pmf(row.ill, i, 0.8)),
        (["well ~ exact(R(day))"], lambda row, s, i, new: row.well == 10 - s - i),
        (
            ["ill ~ exact(I(day))", "well ~ exact(R(day))", "10 - ill - well ~ exact(S(day))"],
            lambda row, s, i, new: (row.ill, row.well) == (i, 10 - s - i),
        ),
        (
            ["new ~ exact(moved('S -> I', day - 1, day))", "ill ~ poisson(I(day))"],
            lambda row, s, i, new: (row.new == new) * stats.poisson.pmf(row.ill, i),
        ),
        (["ill > 2 ~ exact(I(day) > 2)"], lambda row, s, i, new: (row.ill > 2) == (i > 2)),
    ],
)
def test_the_estimate_is_unbiased(make_model, step, targets, density):
    exact, rows = Forward(8, 2, 0), pd.DataFrame(SEEN).set_index("day")
    for day in range(1, 6):
        exact.change(lambda s, i, _: (s, i, 0))
        advance(exact, 1, step)
        if day in rows.index:
            exact.observe(lambda *counts, row=rows.loc[day]: density(row, *counts))
    assert_unbiased(sir(make_model, *targets, more=f"step = {step}" if step else ""), exact.log_likelihood)


@pytest.mark.parametrize("step", [None, 0.5])
def test_jumps_a_switch_and_missing_rows(make_model, step):
    exact = Forward(8, 2, 0)
    advance(exact, 1, step)
    exact.observe(lambda s, i, _: i == 3)
    advance(exact, 0.5, step)
    exact.change(lambda s, i, _: (s // 2, i, 0))
    advance(exact, 1, step)
    advance(exact, 0.5, step, beta=0.3)
    exact.change(lambda s, i, _: (s, i + 1, 0))
    exact.observe(lambda s, i, _: i == 2)
    more = f"""{f"step = {step}" if step else ""}
        jumps = [
            {{ at = "{1.5 if step else "beta"}", move = {{ "S -> R" = "S / 2" }} }},
            {{ at = 3, add = {{ I = 1 }} }},
        ]
    """
    infection, seen = "if(t < 1 + beta, beta, 0.3) * S * I / 10", "day,ill\n3,2\n2,\n1,3\n"
    model = sir(make_model, "ill ~ exact(I(day))", more=more, infection=infection, d=seen)
    assert_unbiased(model, exact.log_likelihood)


def test_final_sizes_of_separate_households_are_found_although_the_guide_cannot_see_so_far(make_model):
    total = 0.0
    for size in (2, 9, 10):
        exact = Forward(8, 2, 0)
        exact.events(60, flows())
        exact.observe(lambda s, i, _, size=size: 10 - s - i == size)
        total += exact.log_likelihood
    seen = {"house": list("abc"), "size": [2, 9, 10]}
    assert_unbiased(sir(make_model, "size ~ exact(R(60))", more='by = "house"', d=seen), total, 1500, 128)


def test_strata_with_their_own_parameters_and_a_target_that_reads_no_state(make_model):
    text = """
        [parameters]
        k = { by = "age", data = "ages", start = 0.4 }
        [dynamics]
        kind = "stochastic"
        strata = "age"
        data = "ages"
        initial = { A = "n" }
        flows = { "A ->" = "k[age] * frailty * 2 * t * A" }
        [[targets]]
        data = "d"
        model = "left ~ exact(A(day))"
        [[targets]]
        model = "1 ~ normal(k['old'], 2)"
    """
    ages = {"age": ["young", "old"], "n": [20, 12], "frailty": [1, 2]}
    model = make_model(text, ages=ages, d={"age": ["old", "young"], "day": [1, 1.5], "left": [5, 9]})
    exact = stats.binom.logpmf([5, 9], [12, 20], np.exp([-0.8, -0.9])).sum() + stats.norm.logpdf(1, 0.4, 2)
    assert_unbiased(model, exact, runs=200)


def test_totals_an_estimated_start_and_noise(make_model):
    text = """
        [parameters]
        begins = {{ start = 1.5 }}
        [dynamics]
        kind = "stochastic"
        {}
        [[targets]]
        model = "{}"
    """
    lasting = text.format('start = "begins"\ninitial = { A = 1 }\nflows = { "A ->" = "A" }', "{}")
    # The time lived is exponential, so a Poisson count over it is geometric.
    model = make_model(lasting.replace("{}", "2 ~ poisson(A(1) * total(3 * A, 0, 40))"))
    assert_unbiased(model, stats.geom.logpmf(3, 1 / 4))
    noisy = 'step = 0.5\ninitial = { A = 0 }\nflows = { "-> A" = "begins * 4 * white_noise(0.8)" }'
    model = make_model(text.format(noisy, "19 ~ exact(A(2))"))
    assert_unbiased(model, stats.nbinom.logpmf(19, 2 / 0.64, 1 / (1 + 6 * 0.64)))


def test_the_boarding_school_has_its_exact_likelihood(case, make_model):
    case("boarding-school-stochastic")
    text = """
        [parameters]
        beta = { start = 2 }
        [dynamics]
        kind = "stochastic"
        step = 0.25
        initial = { S = 762, I = 1 }
        flows = { "S -> I" = "beta * S * I / 763", "I ->" = "0.5 * I" }
        [[targets]]
        data = "d"
        model = "in_bed ~ negative_binomial(mean = I(day) + 1e-6, size = 10)"
    """
    assert_unbiased(make_model(text, d=(case("boarding-school-flu") / "data.csv").read_text()), -61.023798)


def test_eyam_has_its_exact_likelihood_with_few_particles(case_model):
    sets = np.tile([3.20384, 0.019602], (600, 1))
    logs = case_model("eyam-plague").estimate_likelihood(sets, np.arange(600.0), 128)
    assert logs.std() < 0.6
    assert logsumexp(logs) - np.log(600) == pytest.approx(-40.51799, abs=0.08)


def test_an_estimate_depends_on_its_set_and_seed_alone(make_model):
    model = sir(make_model, "well ~ exact(R(day))")
    sets, seeds = np.random.default_rng(0).uniform(0.5, 2, (100, 2)), np.arange(100.0)
    together = model.estimate_likelihood(sets, seeds, 48)
    assert np.array_equal(model.estimate_likelihood(sets[::-3], seeds[::-3], 48), together[::-3])
    assert not np.array_equal(model.estimate_likelihood(sets, seeds + 1, 48), together)


def test_check_gives_a_precise_log_likelihood(make_model, tmp_path, capsys):
    from argparse import Namespace

    from engine.cli.checking import check

    sir(make_model, "ill ~ poisson(I(day))", d={"day": [2], "ill": [7]})
    exact = Forward(8, 2, 0)
    advance(exact, 2, None)
    exact.observe(lambda s, i, _: stats.poisson.pmf(7, i))
    check(Namespace(source=tmp_path / "project.toml", json=True, allow_code=False))
    report = json.loads(capsys.readouterr().out)
    assert report["log_likelihood"] == pytest.approx(exact.log_likelihood, abs=0.02)
    assert 0 < report["log_likelihood_error"] <= 0.005


@pytest.mark.parametrize(
    "target",
    [
        "ill ~ exact(gamma * I(day))",
        "ill / 10 ~ exact(I(day) / 10)",
        "ill ~ exact(total(I, 0, day))",
        "new ~ exact(moved('S -> I', day - 1, day, delay = exponential(rate = 1)))",
    ],
)
def test_an_exact_target_that_is_no_count_is_refused_by_name(make_model, target):
    model = sir(make_model, target)
    assert not model.traits.has_filter
    assert (model.filter_refusal.message.code, model.filter_refusal.place.key[:2]) == (
        "not_a_count",
        ("targets", 0),
    )


def test_failures_are_explained(make_model):
    model = sir(make_model, "well ~ exact(R(day))", d="day,well\n1,1\n2,3\n4,2\n")
    assert model.estimate_likelihood(model.start()[None], np.zeros(1), 64)[0] == -np.inf
    error = model.explain_estimate(model.start(), 64)
    assert (str(error), error.place.line) == (
        "No particle could have given what was observed at time 4 (well). If that observation has some "
        "error, give its target a distribution.",
        4,
    )
    assert model.explain_estimate(np.array([-1, 0.5]), 64).message.code == "bad_rate"
    text = SIR.format(infection="beta * I", more="").replace("S -> I", "-> I") + TARGET.format(
        "ill ~ poisson(I(40))"
    )
    assert make_model(text, d=SEEN).explain_estimate(model.start(), 16).message.code == "too_many_events"


@pytest.mark.parametrize("step", ["", "step = 0.5"])
def test_a_random_walk_in_a_rate(make_model, step):
    text = f"""
        [series]
        x = {{ walk = 0.5, first = -1, from = 0, until = 2, every = 1 }}
        [dynamics]
        kind = "stochastic"
        {step}
        initial = {{ A = 20 }}
        flows = {{ "A ->" = "exp(x(t)) * A" }}
        [[targets]]
        model = "6 ~ exact(A(1.5))"
    """
    model = make_model(text)
    sets = np.full((400, len(model.names)), 0.3)
    logs = model.estimate_likelihood(sets, np.arange(400.0), 128)
    exact = stats.binom.logpmf(6, 20, np.exp(-np.exp(-1) - 0.5 * np.exp(0.3)))
    assert logsumexp(logs) - np.log(400) == pytest.approx(exact, abs=0.04)
