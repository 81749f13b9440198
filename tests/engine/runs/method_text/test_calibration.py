"""The methods paragraph says what was run, also after the run has been stored."""

import re

import pytest

from engine.messages import Catalogue
from engine.methods.registry import METHODS
from engine.runs.followups import derived_runs
from engine.runs.followups.decide import decide
from engine.runs.followups.over_time_text import OverTimeText
from engine.runs.method_text import decision, messages
from engine.runs.method_text.calibration import calibration_text
from engine.runs.method_text.references import REFERENCES, references
from engine.runs.method_text.targets import SplineText
from engine.runs.run import Request
from engine.runs.runner import fit
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_run

COINS = """
[parameters]
p = "uniform(0, 1)"
[[targets]]
name = "first"
model = "30 ~ binomial(100, p)"
[[targets]]
name = "second"
model = "36 ~ binomial(100, p)"
"""


@pytest.fixture
def text_of(tmp_path_factory):
    def text(run):
        write_run(run, folder := tmp_path_factory.mktemp("run") / "run")
        said = " ".join(map(str, calibration_text(read_run(folder))))
        assert said == " ".join(map(str, calibration_text(run)))
        return said

    return text


def test_every_citation_has_its_reference_and_every_reference_is_cited():
    catalogues = [messages.Paper, decision.DecisionText, OverTimeText, SplineText]
    catalogues += [
        kind for kind in Catalogue.__subclasses__() if kind.__module__.startswith("engine.methods")
    ]
    sentences = " ".join(each.value for kind in catalogues for each in kind)
    sentences += " ".join(method.algorithm for method in METHODS.values())
    declared = set(REFERENCES).union(*(dict(method.references) for method in METHODS.values()))
    assert set(re.findall(r"\(([^();]+ \d{4})[);]", sentences)) == declared


def test_auto_gives_the_settings_of_the_method_that_it_chose(make_model, text_of):
    text = text_of(fit(make_model(COINS), Request("auto", {"ess": 1234})))
    for words in (
        "Raftery and Bao",
        "ess = 1234",
        "optimise = true",
        "Dunn and Smyth",
        "No misfit was found",
    ):
        assert words in text


def test_chains_give_their_real_warm_up_and_what_was_done_to_them(make_model, text_of):
    run = fit(make_model(COINS), Request("metropolis", {"draws": 3000}))
    assert f"The first {run.state.iteration - 3000:,} iterations of each chain were warm-up" in text_of(run)
    assert "ess =" not in text_of(run)
    thinned = derived_runs.thin(run, 200, 2)
    assert "We kept 1,400 draws from each of 4 chains" in text_of(thinned)
    twice = derived_runs.reweight(derived_runs.reweight(thinned, {"p": "beta(2, 2)"}), {"p": "beta(3, 3)"})
    steps = (
        "warm-up",
        "dropped the first 200",
        "R-hat",
        "uniform(0, 1) for p",
        "beta(2, 2) for p",
        "to beta(3, 3)",
    )
    places = [text_of(twice).index(words) for words in steps]
    assert places == sorted(places)


def test_an_extended_run_names_the_method_that_it_went_on_from(make_model, text_of):
    first = fit(make_model(COINS), Request("sir", {"draws": 2000}))
    run = derived_runs.extend(first, {}, "imis-moment").complete()
    assert f"{first.outcome.evaluations:,} model evaluations by sampling importance resampling" in text_of(
        run
    )
    assert [cited[:5] for cited in references(calibration_text(run))] == ["Dunn ", "Rafte", "Smith"]


def test_a_target_that_was_left_out_is_named_and_so_is_a_misfit(make_model, text_of):
    model = derived_runs.without_targets(make_model(COINS.replace("36 ~", "90 ~")), ["second"])
    text = text_of(fit(model, Request("imis")))
    assert "did not fit to second" in text and "found not to fit second" in text


def test_abc_gives_the_tolerance_that_it_reached(make_model, text_of):
    text = text_of(fit(make_model(COINS), Request("abc-smc", {"budget": 20_000})))
    for words in ("approximated by", "Beaumont et al. 2009", "Prangle 2017", "within a distance of"):
        assert words in text


def test_an_optimum_gives_the_information_and_the_tolerance_that_were_used(make_model, text_of):
    project = """
        [parameters]
        k = { lower = 0, start = 1 }
        [dynamics]
        kind = "ode"
        initial = { A = 10 }
        flows = { "A ->" = "k * A" }
        [[targets]]
        model = "3.7 ~ normal(A(1), 0.1)"
    """
    text = text_of(fit(make_model(project), Request("scoring")))
    for words in (
        "expected information",
        "log or logit scale",
        "Tsitouras",
        "tolerance was 1e-11",
        "was not checked",
    ):
        assert words in text


def test_a_search_claims_no_maximum_and_no_intervals(make_model, text_of):
    text = text_of(fit(make_model(COINS), Request("search", {"draws": 500})))
    assert "best of 500" in text and "maximised" not in text and "Wald" not in text


def test_each_target_has_its_distribution_and_its_censoring(make_model, text_of):
    project = """
        [parameters]
        m = { lower = 0, start = 3 }
        [[targets]]
        name = "deaths"
        data = "d"
        model = "time ~ weibull(shape = 1.2, scale = m)"
        event = "died"
        entry = "entered"
        [[targets]]
        name = "visits"
        data = "d"
        model = "since ~ exponential(rate = 1 / m)"
        until = "seen"
        [[targets]]
        name = "count"
        model = "3 ~ negative_binomial(mean = m, size = 5)"
        [[targets]]
        name = "own"
        log_likelihood = "-(m - 3)^2"
    """
    table = {
        "time": [1, 2, 3, 4, 5],
        "died": [1, 1, 0, 1, 0],
        "entered": [0, 1, 0, 0, 0],
        "since": [0, 1, 2, 3, 4],
        "seen": [1, 2, 3, 3, float("nan")],
    }
    text = text_of(fit(make_model(project, d=table), Request("newton")))
    for words in (
        "deaths with the Weibull distribution",
        "In deaths, 2 of 5 observations were right-censored",
        "In deaths, 1 of 5 observations were left-truncated",
        "In visits, 1 of 5 observations were right-censored",
        "In visits, 1 of 5 observations were left-censored",
        "In visits, 2 of 5 observations were interval-censored",
        "count with the negative binomial distribution",
        "own log-likelihood for own",
    ):
        assert words in text
    assert text.count("censored") == 4
    plain = text_of(fit(make_model(COINS), Request("newton")))
    assert "first, second with the binomial distribution" in plain and "censored" not in plain


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        (
            "until = 5\ncosts = { A = 1 }\nutilities = { A = 1 }",
            ["Neither costs nor effects were discounted"],
        ),
        ("until = 5\ncosts = { A = 1 }\nutilities = { A = 1 }\ndiscount = 0.03", ["discounted at 3%"]),
        (
            'cost = "spent"\neffect = "total(A, 0, 5)"',
            ["“cost” was discounted as its expression states", "No discount rate was applied to “effect”"],
        ),
    ],
)
def test_a_decision_says_what_it_discounts_and_what_it_does_not(make_model, amounts, expected):
    project = f"""
        [constants]
        slowed = 1
        [parameters]
        k = "uniform(0.5, 1.5)"
        [equations]
        spent = "total(A, 0, 5, discount_per_unit = 0.03)"
        [dynamics]
        kind = "ode"
        initial = {{ A = 10 }}
        flows = {{ "A ->" = "slowed * k * A" }}
        [[targets]]
        model = "1 ~ normal(k, 0.1)"
        [decision]
        threshold = 1
        strategies = {{ usual = {{}}, new = {{ slowed = 0.5 }} }}
        {amounts}
    """
    said = map(str, decision.decision_text(decide(fit(make_model(project), Request("imis")))))
    about = [sentence for sentence in said if "discount" in sentence]
    assert all(words in sentence for words, sentence in zip(expected, about, strict=True))
