import numpy as np
import pytest

from engine.editing import dynamics
from engine.editing.builders.first_cases import with_a_first_case
from engine.editing.builders.knowledge import Meanings
from engine.editing.entries import put, revised
from engine.messages import InputError
from engine.model.dynamics.arrows import Arrow
from engine.project.schema import ParameterEntry
from tests.building import DAYS, DECAY, predictions


def test_a_markov_model_and_its_difference_equations_are_the_same_model(project_of):
    project = project_of(DECAY, d=DAYS)
    markov = dynamics.with_kind(project.spec, "markov")
    assert markov.dynamics.transitions == {"A -> B": "k"}
    np.testing.assert_array_equal(predictions(revised(project, markov)), predictions(project))
    assert dynamics.with_kind(markov, "difference") == project.spec
    assert dynamics.balance(markov, "A") == "− k * A"


def test_states_keep_their_places_as_others_come_and_go(project_of):
    spec = project_of(DECAY, d=DAYS).spec
    before = dynamics.positions(spec)
    grown = dynamics.with_state(dynamics.with_state(spec, "C"), "D")
    assert len(set(dynamics.positions(grown).values())) == 4
    smaller = dynamics.without_state(grown, "A")
    assert dynamics.positions(smaller)["B"] == before["B"] and not smaller.dynamics.flows
    with pytest.raises(InputError, match="already"):
        dynamics.with_arrow(spec, Arrow("A", "B"))


@pytest.mark.parametrize(("meaning", "least"), [(Meanings.FIRST_CASES.value, 0.5), ("My own.", 0.009)])
def test_a_builders_first_cases_never_round_to_nobody(project_of, meaning, least):
    entry = ParameterEntry(prior="log_uniform(0.009, 10)", meaning=meaning)
    spec = put(project_of(DECAY, d=DAYS).spec, ("parameters", "I0"), entry)
    assert (
        with_a_first_case(dynamics.with_kind(spec, "stochastic")).parameters["I0"].prior
        == f"log_uniform({least}, 10)"
    )
