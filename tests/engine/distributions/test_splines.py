"""Royston and Parmar's splines against SciPy's natural spline, and against flexsurv's fits."""

import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, interpolate, stats

from engine.distributions.splines import SPLINES, knots_among
from engine.editing.builders.predictor import Predictor
from engine.editing.builders.survival import Survival
from engine.editing.builders.terms import CovariateChoice
from engine.editing.tables.columns import condition
from engine.messages import InputError
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.run import Request
from engine.runs.runner import Runner
from tests.engine.distributions.test_distribution import PROBABILITIES, evaluate

STANDARD = {"hazard": stats.gumbel_l, "odds": stats.logistic, "normal": stats.norm}
GAMMAS, KNOTS = (-2.0, 3.4, 0.45, -0.35), (0.2, 1.4, 2.4, 6.7)


def spline(logs, order=0):
    """SciPy's natural spline through the values that the paper's basis has at the knots."""
    k = np.log(KNOTS)

    def cube(at):
        return np.maximum(k - at, 0) ** 3

    shares = (k[-1] - k[1:-1]) / (k[-1] - k[0])
    bases = [cube(at) - share * cube(k[0]) for at, share in zip(k[1:-1], shares, strict=True)]
    curve = interpolate.CubicSpline(k, np.dot(GAMMAS, [k**0, k, *bases]), bc_type="natural")
    inside = np.clip(logs, k[0], k[-1])
    return curve(inside, 1) if order else curve(inside) + curve(inside, 1) * (logs - inside)


@pytest.mark.parametrize("scale", STANDARD)
def test_a_spline_is_its_standard_distribution_on_a_natural_spline(scale):
    family, peer, arguments = SPLINES[f"spline_{scale}_2"], STANDARD[scale], (*GAMMAS, *KNOTS)
    x = np.geomspace(0.01, 20, 25)
    z, slope = spline(np.log(x)), spline(np.log(x), 1)
    assert_allclose(evaluate(family.log_density, x, arguments), peer.logpdf(z) + np.log(slope / x), 1e-9)
    assert_allclose(evaluate(family.log_survival, x, arguments), peer.logsf(z), 1e-9, 1e-14)
    assert_allclose(peer.cdf(spline(np.log(family.quantile(PROBABILITIES, *arguments)))), PROBABILITIES, 1e-8)


def test_the_sd_is_that_of_the_survival_curve():
    def moment(power):
        return integrate.quad(lambda t: power * t ** (power - 1) * np.exp(-np.exp(spline(np.log(t)))), 0, 99)[
            0
        ]

    sd = SPLINES["spline_hazard_2"].sd(*GAMMAS, *KNOTS)
    assert sd == pytest.approx(np.sqrt(moment(2) - moment(1) ** 2), rel=1e-4)


def test_a_spline_that_falls_anywhere_has_no_density():
    assert not np.isfinite(
        evaluate(SPLINES["spline_hazard_1"].log_density, [0.3], (0, 1, 1, 0.2, 1.5, 7))
    ).any()


def test_knots_need_distinct_event_times():
    with pytest.raises(InputError, match="too few distinct times"):
        knots_among(np.array([1.0, 1, 1, 2]), 1)


@pytest.mark.parametrize(
    ("scale", "knots", "shape_by"),
    [*((scale, knots, None) for scale in STANDARD for knots in range(4)), ("odds", 1, "group")],
)
def test_the_builder_gives_flexsurvs_fits_to_the_breast_cancer_data(case, scale, knots, shape_by):
    folder = case("breast-cancer-splines")
    label = f"bc ~ group{' + gamma1(group)' * bool(shape_by)}, {scale}, k={knots}"
    wanted = pd.read_csv(folder / "reference.csv", index_col=[0, 1])["value"][label]
    project = parse_project('format = 1\n[data]\nbc = "data.csv"', folder / "project.toml")
    event, predictor = (
        condition(project.tables["bc"], "censrec", "1"),
        Predictor([CovariateChoice("group", "Good")]),
    )
    builder = Survival(
        "bc", "recyrs", event, f"spline_{scale}_{knots}", predictor, None, "year", shape_by=shape_by
    )
    result = run_to_end(
        Runner(Model(builder.build(project)), Request("newton", workers=1)).completing()
    ).result
    assert result.log_likelihood == pytest.approx(wanted["loglik"], abs=1e-4)
    summary = result.summary.set_index("name")
    theirs = {name: re.sub(r"(gamma1)_group_(.*)", r"\1(group\2)", name) for name in summary.index}
    theirs = {
        ours: name.replace("intercept", "gamma0").replace("b_group_", "group")
        for ours, name in theirs.items()
    }
    names = {ours: name for ours, name in theirs.items() if name in wanted}
    assert len(names) == wanted.index.str.startswith("se_").sum()
    for ours, name in names.items():
        error = wanted[f"se_{name}"]
        assert summary["estimate"][ours] == pytest.approx(wanted[name], abs=0.01 * error)
        assert summary["sd"][ours] == pytest.approx(error, rel=1e-3)
