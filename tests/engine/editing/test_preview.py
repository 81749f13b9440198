import pytest

from engine.editing.preview import fault_at_start, moved_to
from engine.model.model import Model
from tests.building import DAYS, DECAY


def test_a_slider_moves_a_parameter_or_a_constant(project_of):
    model = Model(project_of(DECAY, d=DAYS))
    for name, value, wanted in (("a", 8, 4), ("k", 0.25, 2.5)):
        moved, theta = moved_to(model, name, value)
        assert moved.predict(theta[None])[0][0, 0] == pytest.approx(wanted)


def test_impossible_probabilities_are_found_before_there_is_a_target(project_of):
    text = '[dynamics]\nkind = "markov"\ninitial = { A = 1, B = 0 }\ntransitions = { "A -> B" = 1.2 }'
    assert "leaving “A”" in str(fault_at_start(Model(project_of(text))))
