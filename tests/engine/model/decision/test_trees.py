"""Decision trees, against hand calculations."""

import numpy as np
import pytest

from engine.messages import InputError
from engine.project.parsing import parse_entries
from engine.project.rewriting import rewrite
from engine.project.schema import ProjectFile

TREE = """
    [constants]
    price = 100
    [parameters]
    p = "uniform(0, 1)"
    [decision]
    threshold = 1000
    strategies = { wait = {}, operate = { price = 500 } }
    [decision.tree.wait]
    cost = "price"
    effect = 6
    [decision.tree.operate]
    cost = "price"
    [[decision.tree.operate.branches]]
    name = "dies"
    probability = 0.1
    [[decision.tree.operate.branches]]
    name = "lives"
    cost = 200
    branches = [
        { name = "cured", probability = "p", effect = 10 },
        { name = "worse", probability = 0.25, cost = 4000, effect = 2 },
        { name = "same", effect = 6 },
    ]
"""
COHORT = """
    [dynamics]
    kind = "markov"
    initial = { Well = 1000, Ill = 0, Dead = 0 }
    transitions = { "Well -> Dead" = 0.1, "Ill -> Dead" = "if(time_in('Ill') < 1, 0.5, 0.2)" }
"""


def outcomes(model, *p):
    return np.array([each.outcomes(np.array(p)[:, None]) for each in model.decision().strategies])


def test_a_tree_is_rolled_back(make_model):
    found = outcomes(make_model(TREE.replace("threshold", "population = 10\nthreshold")), 0.5, 0.8)
    np.testing.assert_allclose(found[0], [[1000, 60]] * 2)
    # 500 + 0.9 (200 + 0.25 x 4000), and 0.9 (0.5 x 10 + 0.25 x 2 + 0.25 x 6).
    np.testing.assert_allclose(found[1, 0], [15_800, 63])
    assert np.isnan(found[1, 1]).all()


@pytest.mark.parametrize("strata", ["", 'strata = "sex"'])
def test_leaves_go_on_in_the_cohort(make_model, strata):
    text = TREE.replace("effect = 6\n", 'state = "Ill"\n').replace("effect = 10", 'state = "Well"')
    text = text.replace("effect = 6", 'state = "Ill"')
    text = text.replace("threshold", "until = 3\nutilities = { Well = 1, Ill = 0.5 }\nthreshold")
    found = outcomes(make_model(text + COHORT + strata, people={"sex": ["f", "m"]}), 0.5)[:, 0]
    well, ill = 1 + 0.9 + 0.81, 0.5 * (1 + 0.5 + 0.4)
    np.testing.assert_allclose(found, [[100, ill], [1580, 0.9 * (0.5 * well + 0.25 * 2 + 0.25 * ill)]])


@pytest.mark.parametrize(
    ("old", "new", "code", "key"),
    [
        ("0.1", "1.5", "not_a_probability", ("operate", "branches", 0, "probability")),
        ("0.25", "0.75", "not_one", ("operate", "branches", 1, "branches", 1, "probability")),
        ("cost = 200", "probability = 0.8", "not_one", ("operate", "branches", 1, "probability")),
        ("probability = 0.1", "", "two_rests", ("operate", "branches", 1, "probability")),
        ("cost = 200", 'state = "Ill"', "not_a_leaf", ("operate", "branches", 1, "state")),
        ("effect = 6\n", 'state = "Ill"\n', "needs_cohort", ("wait", "state")),
        ("cost = 200", 'cost = "fee"', "unknown_name", ("operate", "branches", 1, "cost")),
        ("tree.wait", "tree.wiat", "no_such_strategy", ("wiat",)),
        ("wait = {}", "wait = {}, other = {}", "no_tree", ()),
    ],
)
def test_a_mistake_names_its_place(make_model, old, new, code, key):
    with pytest.raises(InputError) as caught:
        for strategy in make_model(TREE.replace(old, new)).decision().strategies:
            if mistake := strategy.explain(np.array([0.5])):
                raise mistake
    assert (caught.value.message.code, caught.value.place.key) == (code, ("decision", "tree", *key))


def test_a_tree_is_stored_as_it_is_read():
    spec = parse_entries(TREE)
    assert parse_entries(rewrite("", ProjectFile(), spec)) == spec
    with pytest.raises(InputError, match="probability"):
        parse_entries(TREE.replace('probability = "p"', 'probabilty = "p"'))
