"""Log-likelihoods against SciPy's densities."""

import numpy as np
import pytest
from scipy import integrate, special, stats

from engine.model.model import Model

WEIBULL = stats.weibull_min(1.5, scale=4)
TIMES = np.array([1.0, 2.0, 3.0, 6.0])


def model_of(make_model, target, **columns):
    return make_model(f'[parameters]\na = {{}}\n[[targets]]\ndata = "d"\n{target}', d=columns)


def rows_at(model, a):
    return model.pointwise(np.array([[float(a)]]))[0][0]


def weibull(make_model, extra, **columns):
    return model_of(
        make_model, f'model = "time ~ weibull(shape = a, scale = 4)"\n{extra}', **{"time": TIMES} | columns
    )


@pytest.mark.parametrize(
    ("event", "flags"),
    [
        ("flag", [1, 1, 0]),
        ("flag == 2", [2, 2, 1]),
        ("flag", ["yes", "yes", "no"]),
        ("flag == 'yes'", ["yes", "Yes", "no"]),
        ("not flag", [0, 0, 1]),
    ],
)
def test_censored_rows_count_however_they_are_coded(make_model, event, flags):
    model = model_of(
        make_model, f'model = "time ~ exponential(rate = a)"\nevent = "{event}"', time=[1, 2, 3], flag=flags
    )
    value, gradient = model.objective().gradient(np.array([1 / 3]))
    assert (value, gradient[0]) == pytest.approx((2 * np.log(1 / 3) - 2, 0))


def test_left_interval_and_right_censoring_come_from_the_two_ends(make_model):
    model = weibull(
        make_model,
        'until = "end"',
        time=[None, 0, 1, 2, 3, 90, None],
        end=[2, 2, 3, 2, None, 91, None],
        id=range(7),
    )
    far = WEIBULL.sf(90) - WEIBULL.sf(91)
    expected = [
        WEIBULL.cdf(2),
        WEIBULL.cdf(2),
        WEIBULL.cdf(3) - WEIBULL.cdf(1),
        WEIBULL.pdf(2),
        WEIBULL.sf(3),
        far,
    ]
    np.testing.assert_allclose(rows_at(model, 1.5), np.log(expected))
    assert model.targets[0].left_out == 1
    assert np.isfinite(model.objective().hessian(np.array([1.5]))).all()


def test_late_entry_cure_and_background_combine(make_model):
    extra = 'event = "seen"\nentry = "came"\ncured = "0.3"\nbackground = "0.01 * t"'
    model = weibull(make_model, extra, seen=[1, 0, 1, 0], came=[0, 1, 2, 0])

    def survival(time):
        return 0.3 + 0.7 * WEIBULL.sf(time)

    density = 0.7 * WEIBULL.pdf(TIMES) + 0.01 * TIMES * survival(TIMES)
    expected = np.where([1, 0, 1, 0], density, survival(TIMES)) / survival([0, 1, 2, 0])
    np.testing.assert_allclose(rows_at(model, 1.5), np.log(expected))
    assert np.isfinite(model.objective().hessian(np.array([1.5]))).all()
    curve, hazard = model.survival(model.targets[0], TIMES, np.array([[1.5]]))
    np.testing.assert_allclose(curve[0, 0], survival(TIMES) * np.exp(-0.005 * TIMES**2))
    np.testing.assert_allclose(hazard[0, 0], density / survival(TIMES))


def test_drawn_times_respect_entry_and_cure(make_model):
    model = weibull(make_model, 'entry = "1"\ncured = "0.3"')
    times = model.simulate(np.full((10_000, 1), 1.5), np.random.default_rng(0))[0]
    beyond = (0.3 + 0.7 * WEIBULL.sf([1, 4, np.inf])) / (0.3 + 0.7 * WEIBULL.sf(1))
    np.testing.assert_allclose([(times > limit).mean() for limit in (1, 4, 1e300)], beyond, atol=0.01)


def test_a_group_has_the_mean_survival_of_its_rows(make_model):
    x = (np.arange(1000) // 2 + 0.5) / 500
    model = model_of(
        make_model,
        'model = "time ~ exponential(rate = a * (x + (g == \'b\')))"\nevent = "1"',
        time=[1] * 1000,
        x=x,
        g=["a", "b"] * 500,
    )
    curves = model.survival(model.targets[0], np.array([2.0]), np.ones((1, 1)))[0][0, :, 0]
    expected = [integrate.quad(lambda x, shift=shift: np.exp(-2 * (x + shift)), 0, 1)[0] for shift in (0, 1)]
    np.testing.assert_allclose(curves, expected, rtol=2e-3)


@pytest.mark.parametrize(
    ("scale", "link"), [("identity", np.asarray), ("log", np.log), ("logit", special.logit)]
)
def test_an_estimate_is_normal_on_its_scale(make_model, scale, link):
    model = model_of(
        make_model,
        f"model = \"v ~ estimate(a, low, high, scale = '{scale}')\"",
        v=[0.2],
        low=[0.1],
        high=[0.4],
    )
    expected = stats.norm(link(0.3), (link(0.4) - link(0.1)) / 3.92)
    assert rows_at(model, 0.3)[0] == pytest.approx(expected.logpdf(link(0.2)))
    drawn = model.simulate(np.full((5000, 1), 0.3), np.random.default_rng(0))[0][:, 0]
    assert stats.kstest(link(drawn), expected.cdf).pvalue > 0.001


def test_a_range_is_passed_or_failed(make_model):
    model = model_of(make_model, 'model = "within(sqrt(a), low, high)"', low=[0, 1, 2], high=[1, 2, 3])
    assert rows_at(model, 1).tolist() == [0, 0, -np.inf]
    assert np.isnan(rows_at(model, -1)).all()


def test_multinomial_draws_are_told_apart_by_a_column(make_model):
    model = model_of(
        make_model,
        'model = "n ~ multinomial(if(k == 1, a, 1 - a))"\nby = "site"',
        n=[3, 0, 7, 5],
        k=[1, 1, 2, 2],
        site=list("uvuv"),
    )
    assert rows_at(model, 0.2).sum() == pytest.approx(stats.binom.logpmf([3, 0], [10, 5], 0.2).sum())
    drawn = model.simulate(np.full((4000, 1), 0.2), np.random.default_rng(0))[0]
    assert (drawn[:, :2] + drawn[:, 2:] == [10, 5]).all()
    np.testing.assert_allclose(drawn.mean(axis=0), [2, 1, 8, 4], atol=0.07)


def test_only_fitted_targets_and_complete_rows_enter_the_likelihood(make_model):
    others = "".join(
        f'[[targets]]\nmodel = "9 ~ normal(a, 1)"\nuse = "{use}"\n' for use in ("off", "validation")
    )
    target = f'model = "Y ~ normal(a * x, 2)"\nwhere = "keep"\n{others}'
    model = model_of(
        make_model,
        target,
        y=[1, None, 3, 4, 5],
        x=[1, 2, None, 4, 5],
        keep=[1, 1, 1, 0, 1],
        unused=[None] * 5,
    )
    assert model.log_likelihood(np.ones((1, 1)))[0] == pytest.approx(2 * stats.norm.logpdf(0, 0, 2))
    assert [(each.rows.tolist(), each.left_out, each.validation) for each in model.targets] == [
        ([0, 4], 2, False),
        ([0], 0, True),
    ]
    assert model.error_sds().tolist() == [2, 2]
    other = Model(model.project, [np.array([3.0, 5.0]), np.array([0.0])])
    assert other.log_likelihood(np.ones((1, 1)))[0] == pytest.approx(stats.norm.logpdf([2, 0], 0, 2).sum())
