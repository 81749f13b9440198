import numpy as np
import pytest

from engine.analysis.decision.frontier import frontier


def test_dominance_and_icers_follow_the_textbook_steps():
    # By cost: A (0, 0), B (100, 1), C (150, 0.5), D (300, 2), E (400, 4), F (400, 3), G (1000, 5).
    # C costs more than B for less, and F as much as E for less. Then A-B is 100, B-D 200 and D-E 50, so D
    # goes; B-E is 100, which equals A-B, so B stays. E-G is 600.
    points = {
        "G": (1000, 5),
        "D": (300, 2),
        "A": (0, 0),
        "F": (400, 3),
        "C": (150, 0.5),
        "E": (400, 4),
        "B": (100, 1),
    }
    status, icers = frontier(*np.array(list(points.values()), float).T)
    assert dict(zip(points, status, strict=True)) == {
        **dict.fromkeys("ABEG", "frontier"),
        **dict.fromkeys("CF", "dominated"),
        "D": "extendedly dominated",
    }
    np.testing.assert_allclose(icers, [600, np.nan, np.nan, np.nan, np.nan, 100, 100])


def test_removing_one_strategy_can_expose_the_one_before():
    status, icers = frontier(np.array([0.0, 100, 210, 240]), np.array([0.0, 1, 2, 4]))
    assert status == ["frontier", "extendedly dominated", "extendedly dominated", "frontier"]
    assert icers[3] == 60


def test_a_cheaper_and_better_strategy_dominates_the_comparator():
    status, icers = frontier(np.array([10.0, 5]), np.array([1.0, 2]))
    assert status == ["dominated", "frontier"]
    assert np.isnan(icers).all()


def test_a_difference_of_rounding_gives_no_icer():
    status, _ = frontier(np.array([1.0, 2, 1]), np.array([0.3, 0.1 + 0.2, 0.3]))
    assert status == ["frontier", "dominated", "frontier"]


@pytest.mark.parametrize("seed", range(20))
def test_the_frontier_is_what_some_threshold_chooses(seed):
    cost, effect = np.random.default_rng(seed).random((2, 7))
    chosen = {int((at * effect - cost).argmax()) for at in np.geomspace(1e-5, 1e5, 4000)}
    assert {at for at, each in enumerate(frontier(cost, effect)[0]) if each == "frontier"} == chosen
