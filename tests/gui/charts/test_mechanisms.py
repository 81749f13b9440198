"""What the live plots draw of each method's step, against the textbook."""

import numpy as np
import pytest
from scipy import special, stats

from engine.analysis.outcomes import Iterate
from engine.methods.mcmc.moves import FIRST_MOVES
from engine.methods.mixture import component
from engine.runs.run import Request
from engine.runs.runner import Runner
from gui.charts.mechanisms import component_outline, quadratic
from gui.plots.marks import Caption
from gui.shell.driver import wait_until
from gui.state.recording import Frame, replay

COIN = """
    [parameters]
    p = "uniform(0, 1)"
    [[targets]]
    model = "7 ~ binomial(10, p)"
"""
TWO_NORMALS = """
    [parameters]
    a = "normal(0, 1)"
    b = "lognormal(meanlog = 0, sdlog = 1)"
    [[targets]]
    model = "1 ~ normal(a, 1)"
"""


def iterate(theta, value, gradient, curvature):
    return Iterate(
        theta=np.array(theta), value=value, gradient=np.array(gradient), curvature=np.array(curvature)
    )


def views(model, method, **settings):
    return [each.view for each in Runner(model, Request(method, settings, workers=1)).steps() if each.view]


def test_a_parabola_of_a_parabola_is_itself():
    at = iterate([1.0], -12.0, [12.0], [[6.0]])
    x, y, top = quadratic(at, (0, 0), (-1, 5))
    assert y == pytest.approx(-3 * (x - 3) ** 2) and top == pytest.approx([3, 0])


def test_an_ellipse_is_the_profile_contour_through_the_iterate():
    covariance, peak = np.array([[2, 1, 0.5], [1, 3, -1], [0.5, -1, 1]]), np.array([1, 2, 3])
    curvature = np.linalg.inv(covariance)
    x, y, top = quadratic(iterate(np.zeros(3), 0, curvature @ peak, curvature), (2, 0), (0, 1))
    marginal = stats.multivariate_normal([3, 1], [[1, 0.5], [0.5, 2]])
    assert top == pytest.approx([3, 1])
    assert marginal.logpdf(np.c_[x, y]) == pytest.approx(marginal.logpdf([0, 0]))
    assert quadratic(iterate(np.zeros(2), 0, np.ones(2), np.diag([1.0, -1])), (0, 1), (0, 1)) is None


def test_each_proposal_has_its_ratio_on_the_logit_scale_and_its_fate(make_model):
    view = views(make_model(COIN), "metropolis", step=2, draws=500, warmup=0, chains=2)[-1]
    assert len(view.moves) == 2 * FIRST_MOVES and {move.accepted for move in view.moves} == {True, False}
    for move in view.moves:
        before, after = stats.beta(9, 5).logpdf([move.start[0], move.proposed[0]])
        assert move.log_ratio == pytest.approx(after - before)
        assert move.accepted or after < before
        assert move.end == (move.proposed if move.accepted else move.start)
        assert move.end == view.traces[move.chain, move.iteration]


def test_a_trajectory_is_a_leapfrog_orbit_that_holds_the_next_draw(make_model):
    view = views(make_model(TWO_NORMALS), "nuts", draws=30, halvings=0)[-1]
    long = [move for move in view.moves if len(move.points) > 3]
    assert len(long) > 10
    for move in long:
        assert all((move.points == point).all(axis=1).any() for point in (move.start, move.end))
        # For a normal, each second difference is the same multiple of the distance from the mean.
        a = move.points[:, 0] - 0.5
        assert np.diff(a, 2) / a[1:-1] == pytest.approx(np.diff(a, 2)[0] / a[1], rel=1e-3)


def test_a_replay_takes_the_first_iterations_one_by_one(make_model):
    view = views(make_model(COIN), "metropolis", step=2, draws=5000, warmup=0)[-1]
    reached = [frame.view.iterations[-1] for frame in replay([Frame(view, "metropolis")])]
    assert reached[: FIRST_MOVES + 1] == list(range(FIRST_MOVES + 1))
    assert (np.diff(reached) > 0).all() and reached[-1] == 5000


def test_the_weights_of_prior_draws_are_their_likelihoods(make_model):
    weights = views(make_model(COIN), "sir", draws=20_000)[-1].weights
    assert weights.heaviest[0] == pytest.approx(0.7, abs=1e-3) and weights.totals[-1] == pytest.approx(1)
    assert weights.shares[0] == pytest.approx(stats.beta(8, 4).pdf(0.7) / 20_000, rel=0.03)


def test_a_component_is_drawn_on_the_parameters_own_scales(make_model):
    x, density = component_outline(
        make_model(COIN), (0, 0), component(np.array([1.0]), np.array([[0.25]]), 1)
    )
    assert density[1:-1] == pytest.approx(
        (stats.norm(1, 0.5).pdf(special.logit(x)) / x / (1 - x))[1:-1], rel=1e-3
    )
    model = make_model(TWO_NORMALS)
    view = views(model, "imis")[-1]
    inside = (view.added[0].draw(np.random.default_rng(1)) - view.added[0].centre).T
    part = component(np.zeros(2), covariance := np.cov(inside), 1)
    b, a = component_outline(model, (1, 0), part)
    points = np.c_[a, np.log(b)]
    assert (points @ np.linalg.inv(covariance) * points).sum(axis=1) == pytest.approx(stats.chi2(2).ppf(0.95))


def test_step_shows_the_latest_proposals_long_after_the_start(driver, write_project):
    driver.open(write_project(COIN))
    page, calibration = driver.fit, driver.session.calibration
    driver.choose("metropolis", step=2, warmup=0, chains=2)
    while not (
        calibration.report and (frame := calibration.report.frame) and frame.view.iterations[-1] > FIRST_MOVES
    ):
        before = calibration.report and calibration.report.frame
        driver.bar.step.trigger()
        wait_until(
            lambda before=before: calibration.report and calibration.report.frame not in (None, before)
        )
    wait_until(lambda: page.scene.frame is calibration.report.frame)
    captions = [mark.text for mark in page.scene.space_chart().panels[0].marks if isinstance(mark, Caption)]
    assert len(captions) == 2 and all(text.startswith("ratio ") for text in captions)
    driver.bar.stop.trigger()
    driver.finish()


def test_a_finished_runs_traces_have_the_verdicts_figures(driver, write_project):
    driver.open(write_project(COIN))
    result, page = driver.run("metropolis", step=1, draws=500, warmup=0).run.result, driver.fit
    driver.settle()
    assert f"R-hat {result.summary.rhat[0]:.3f}, ESS {result.ess:.0f}," in page.scene.progress_chart().title
