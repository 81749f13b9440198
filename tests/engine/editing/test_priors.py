import numpy as np
import pytest
from scipy import stats

from engine.editing.entries import revised
from engine.editing.priors import WAYS, beliefs, way_of, with_prior


@pytest.mark.filterwarnings("error")
def test_a_prior_too_wide_for_a_double_is_quietly_not_drawn(project_of):
    assert not beliefs(project_of('[parameters]\na = "lognormal(meanlog = 0, sdlog = 1000)"'))[
        "a"
    ].can_be_drawn


def test_densities_are_those_of_the_priors(project_of):
    found = beliefs(
        project_of("""
            [parameters]
            a = { prior = "normal(1, 2)", lower = 0 }
            row = { prior = "dirichlet(2, 3, 5)", names = ["x", "y", "z"] }
            [equations]
            broken = "1 +"
        """)
    )
    shapes = (*found["a"].shapes, *found["row"].shapes)
    wanted = (stats.truncnorm(-0.5, np.inf, 1, 2), stats.beta(2, 8), stats.beta(3, 7), stats.beta(5, 5))
    for shape, prior in zip(shapes, wanted, strict=True):
        assert shape.density[5:-5] == pytest.approx(prior.pdf(shape.x[5:-5]), rel=0.01)
        assert shape.interval == pytest.approx(prior.interval(0.95))


@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.write("a", "b"))
def test_another_way_of_giving_a_prior_stays_near_the_old_one(project_of, way):
    project = project_of('[parameters]\np = "beta(q025 = 0.2, q975 = 0.6)"')
    prior = way.like(beliefs(project)["p"].shapes[0])
    assert way_of(prior) == way
    changed = revised(project, with_prior(project.spec, "p", prior))
    assert beliefs(changed)["p"].shapes[0].interval == pytest.approx((0.2, 0.6), abs=0.05)
