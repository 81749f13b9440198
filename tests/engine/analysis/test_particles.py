"""The particles of one pass of the filter, against what the model and the data allow."""

import numpy as np
import pandas as pd
import pytest

from engine.analysis.over_time.particles import particles
from tests.engine.analysis.test_hidden_states import WELL, filtered, ill, outbreak

THETA = np.array([1.5])


@pytest.mark.parametrize("dynamics", ["", "step = 0.25"])
def test_each_particle_goes_on_from_its_parent_and_those_that_last_meet_the_counts(make_model, dynamics):
    found = particles(outbreak(make_model, dynamics=dynamics), THETA, 200, 1)
    (s, i, r), parents = found.ancestry.values, found.ancestry.parents
    assert s.shape[1] == 208 and (s + i + r == 12).all()
    assert (r[1:] >= np.take_along_axis(r, parents, axis=1)[:-1]).all()
    assert (s[1:] <= np.take_along_axis(s, parents, axis=1)[:-1]).all()
    for day, seen in enumerate(WELL, 1):
        (at,) = np.flatnonzero(found.times == day)
        assert (r[at, found.copies[at] > 0] == seen).all()
    assert {name: values.tolist() for name, (_, values) in found.ancestry.data.items()} == {"R": WELL}


def test_the_copies_are_draws_of_the_filtered_state(make_model):
    target = "well ~ binomial(R(day), 0.8)"
    found = particles(outbreak(make_model, target), THETA, 1024, 1)
    table = found.table().query("quantity == 'I'")
    after = table[table["t"] == found.times[found.times > 2][0]]
    before = table[table["t"] == 2].set_index("particle")["value"]
    assert before[after["parent"]].mean() == pytest.approx(filtered(target, 2).mean(ill), abs=0.3)
    assert not found.ancestry.data, "a share of R is no count of it"


def test_of_several_trajectories_the_first_that_is_observed_is_shown(make_model):
    table = pd.DataFrame({"home": ["b", "a", "a", "b"], "day": [1, 2, 3, 5], "well": [0, 1, 4, 6]})
    found = particles(outbreak(make_model, dynamics='by = "home"', **table), THETA, 64, 1)
    times, seen = found.ancestry.data["R"]
    assert (times.tolist(), seen.tolist()) in (([2, 3], [1, 4]), ([1, 5], [0, 6]))
    assert found.times[-1] == times[-1]
    assert (found.ancestry.values[2, -1, found.lasts[-1]] == seen[-1]).all()


def test_a_pass_that_loses_every_particle_names_the_observation(make_model, refusal):
    model = outbreak(make_model, day=[1, 2], well=[3, 2])
    assert "time 2" in str(refusal(particles, model, THETA, 16, 1).message)
    assert refusal(particles, model, THETA, 0, 1).message.code == "particles_shown"
