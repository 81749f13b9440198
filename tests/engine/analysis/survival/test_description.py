import numpy as np
import pytest

from engine.analysis.kaplan_meier import Lifetimes, step_curve
from engine.analysis.survival.description import at_risk, observed_at, smoothed_hazard, usual_landmarks

LIVES = Lifetimes(np.array([0.0, 0, 0, 3]), np.array([1.0, 2, 4, 6]), np.array([1, np.inf, 4, np.inf]))


def test_those_at_risk_have_entered_and_not_left():
    assert at_risk(LIVES, np.array([0, 2, 2.5, 3, 5, 7])).tolist() == [3, 2, 1, 2, 1, 0]


def test_the_data_give_no_landmark_after_their_end():
    assert observed_at(step_curve("", LIVES), [1, 5, 7])[0] == pytest.approx(
        [2 / 3, 1 / 3, np.nan], nan_ok=True
    )
    assert usual_landmarks(130, "month") == [12, 24, 36, 60, 120]


def test_the_smoothed_hazard_follows_a_weibulls_under_censoring():
    rng = np.random.default_rng(1)
    event, limit = rng.weibull(2, 100_000), rng.uniform(0, 2, 100_000)
    times, hazard = smoothed_hazard(
        Lifetimes(0 * event, np.minimum(event, limit), np.where(event < limit, event, np.inf))
    )
    assert np.interp([0.4, 0.8, 1.2], times, hazard) == pytest.approx([0.8, 1.6, 2.4], rel=0.05)
