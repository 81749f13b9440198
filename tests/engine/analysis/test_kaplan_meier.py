import numpy as np
import pytest
from scipy import stats

from engine.analysis.kaplan_meier import Lifetimes, kaplan_meier, step_curve


def at(curve, times):
    return curve.survival[np.searchsorted(curve.times, times, side="right") - 1]


def test_kaplan_meier_matches_scipy_with_ties():
    rng = np.random.default_rng(1)
    times, seen = rng.integers(1, 20, 80).astype(float), rng.random(80) < 0.7
    curve = step_curve("", Lifetimes(np.zeros(80), times, np.where(seen, times, np.inf)))
    reference = stats.ecdf(stats.CensoredData.right_censored(times, ~seen)).sf
    assert at(curve, np.arange(20)) == pytest.approx(reference.evaluate(np.arange(20)))


def test_the_treated_arm_matches_its_published_curve(case_model):
    curves = {curve.group: curve for curve in kaplan_meier(case_model("leukemia-6mp").targets[0])}
    treated = curves["treatment"]
    assert at(treated, [6, 7, 10, 23]) == pytest.approx([0.857, 0.807, 0.753, 0.448], abs=5e-4)
    assert treated.lower[1] == pytest.approx(18 / 21 * np.exp(-1.959964 * np.sqrt(3 / (21 * 18))))


def test_late_entrants_are_at_risk_only_after_entry():
    times = np.array([1.0, 3, 4, 5])
    curve = step_curve("", Lifetimes(np.array([0.0, 0, 2, 3]), times, times))
    assert at(curve, times) == pytest.approx([1 / 2, 1 / 4, 1 / 8, 0])
    assert np.diff(np.minimum(curve.times, 4)) @ curve.survival[:-1] == pytest.approx(1 + 2 / 2 + 1 / 4)


def test_turnbull_gives_the_isotonic_estimate_for_current_status_data():
    # Inspected once each, at times 1 to 4, with the event found at 2 and 4. Pooling 2 and 3 gives a half.
    left, right = np.array([1.0, 0, 3, 0]), np.array([np.inf, 2, np.inf, 4])
    assert at(step_curve("", Lifetimes(np.zeros(4), left, right)), [1, 2, 3, 4]) == pytest.approx(
        [1, 0.5, 0.5, 0]
    )


def test_turnbull_with_narrow_intervals_is_the_product_limit():
    rng = np.random.default_rng(2)
    entry = np.where(np.arange(60) < 30, 0, rng.uniform(0, 1, 60))
    times, seen = entry + rng.exponential(1, 60), rng.random(60) < 0.7
    right = np.where(seen, times, np.inf)
    exact, narrow = (step_curve("", Lifetimes(entry, times - gap * seen, right)) for gap in (0, 1e-9))
    assert at(narrow, times) == pytest.approx(at(exact, times), abs=1e-5)
