from dataclasses import replace

import numpy as np
import pytest

from benchmarks import hard_targets
from benchmarks.verdicts import judge
from engine.analysis.verdict.findings import Grade
from engine.methods.auto import plan
from engine.runs.run import Request
from engine.runs.runner import fit


@pytest.mark.parametrize(
    ("parameters", "target", "method", "reason"),
    [
        ("x = {}", "1 ~ normal(x, 1)", "newton", "chose_optimiser"),
        ('x = "normal(0, 1)"', "1 ~ normal(x, 1)", "imis", "chose_imis"),
        ('x = {}\ny = "normal(0, 1)"', "1 ~ normal(x + y, 1)", "nuts", "chose_nuts_for_flat"),
        ('x = "normal(0, 1)"', "1 ~ exact(x)", "abc-smc", "chose_abc"),
    ],
)
def test_it_chooses_a_method_and_says_why(make_model, parameters, target, method, reason):
    model = make_model(f'[parameters]\n{parameters}\n[[targets]]\nmodel = "{target}"')
    finished = fit(model, Request("auto", {"budget": 20_000} if method == "abc-smc" else {}))
    assert finished.outcome.method == method
    assert reason in [finding.message.code for finding in finished.result.verdict.findings]
    assert method not in ("imis", "nuts") or finished.result.ess >= 4000


@pytest.mark.parametrize(("size", "first"), [(8, "imis"), (9, "nuts")])
def test_dynamics_make_imis_the_first_choice_for_more_parameters(make_model, size, first):
    names = [f"k{place}" for place in range(size)]
    priors = "\n".join(f'{name} = "uniform(0, 1)"' for name in names)
    dynamics = f'kind = "ode"\ninitial = {{ N = 1 }}\nflows = {{ "N ->" = "({" + ".join(names)}) * N" }}'
    target = 'model = "0.1 ~ normal(N(1), 1)"'
    methods, _ = plan(make_model(f"[parameters]\n{priors}\n[dynamics]\n{dynamics}\n[[targets]]\n{target}"))
    assert (methods[0].name, methods[-1].name) == (first, "nuts")


def test_it_changes_method_when_the_first_falls_short():
    target = hard_targets.funnel(3)
    finished = fit(target.model(), Request("auto", {"ess": 1000}))
    assert finished.outcome.method == "nuts"
    assert "changed_method" in [finding.message.code for finding in finished.result.verdict.findings]
    assert finished.result.verdict.grade is Grade.GOOD


def test_it_weighs_two_modes_when_a_parameter_has_no_prior():
    target = replace(hard_targets.two_modes(), priors={"x": None, "y": "uniform(-20, 20)"})
    assert judge(target, target.model(), "auto", seed=1) == "right"


def test_a_centred_hierarchy_of_fifty_parameters_matches_quadrature(make_model):
    y = np.random.default_rng(1).normal(2, np.hypot(1, 0.6), 48)
    model = make_model(
        """
        [parameters]
        mu = {}
        tau = "exponential(rate = 1)"
        theta = { prior = "normal(mu, tau)", by = "site" }
        [[targets]]
        data = "sites"
        model = "y ~ normal(theta[site], 1)"
        """,
        sites={"site": [f"s{i}" for i in range(48)], "y": y},
    )
    tau = np.linspace(0, 4, 4001)
    density = np.exp(-tau - 47 / 2 * np.log(1 + tau**2) - 48 * y.var() / (2 * (1 + tau**2)))
    mean = np.average(tau, weights=density)
    sd = np.sqrt(np.average((tau - mean) ** 2, weights=density))
    result = fit(model, Request("auto", {"ess": 800})).result
    row = result.summary.set_index("name").loc["tau"]
    assert result.verdict.grade is Grade.GOOD
    assert row.estimate == pytest.approx(mean, abs=0.15 * sd)
    assert row.sd == pytest.approx(sd, rel=0.1)
