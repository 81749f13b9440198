import numpy as np
import pytest

from engine.editing.names import defined
from engine.editing.renaming import rename, rename_table
from engine.editing.tables.changes import with_header
from engine.messages import InputError
from engine.model.model import Model
from engine.project.examples import examples
from engine.project.project import parse_project, read_project

SIR = """
    [parameters]
    beta = "beta(2, 8)"      # contacts a day
    gamma = "gamma(shape = 2, rate = 10)"
    shape = "gamma(shape = 2, rate = beta)"

    [dynamics]
    kind = "ode"
    initial = { S = 99, I = 1 }
    flows = { "S -> I" = "beta * S * I / 100", "I ->" = "gamma * I" }

    [[targets]]
    data = "counts"
    where = "I > 0 and kind != 'S -> I'"
    model = "I ~ poisson(I(day) + moved('S -> I', 0, day, delay = gamma(shape = shape, rate = 1)))"
"""
COUNTS = "day,I,kind\n1,2,a\n2,3,S -> I\n"


def score(project):
    model = Model(project)
    theta = model.start()[None]
    if not model.has_likelihood:
        return model.simulate(theta, np.random.default_rng(1))[0].sum()
    return model.log_likelihood(theta)[0] + model.log_prior(theta)[0]


@pytest.mark.parametrize("path", examples(), ids=lambda path: path.parent.name)
def test_renaming_everything_in_an_example_leaves_the_same_model(path):
    project = changed = read_project(path)
    for number, name in enumerate(defined(project.spec)):
        if name in defined(changed.spec) and not name.endswith("_of_rest"):
            changed = rename(changed, name, f"n{number}")
    for number, name in enumerate(project.tables):
        changed = rename_table(changed, name, f"table{number}")
    assert score(parse_project(changed.text, path)) == pytest.approx(score(project), rel=1e-9)
    assert changed.text.count("#") == project.text.count("#")
    if project.spec.model_dump().get("decision"):
        Model(changed).decision()


def test_distributions_and_their_arguments_keep_their_names(project_of):
    project = project_of(SIR, counts=COUNTS)
    for old, new in (("beta", "b"), ("gamma", "g"), ("shape", "k")):
        project = rename(project, old, new)
    assert [entry.prior for entry in project.spec.parameters.values()] == [
        "beta(2, 8)", "gamma(shape = 2, rate = 10)", "gamma(shape = 2, rate = b)"
    ]  # fmt: skip
    assert "delay = gamma(shape = k, rate = 1)" in project.spec.targets[0].model
    assert 'b = "beta(2, 8)"      # contacts a day' in project.text


def test_a_column_and_a_label_do_not_follow_the_state_of_their_name(project_of):
    target = rename(project_of(SIR, counts=COUNTS), "I", "Ill").spec.targets[0]
    assert target.model.startswith("I ~ poisson(Ill(day) + moved('S -> Ill'")
    assert target.where == "I > 0 and kind != 'S -> I'"


def test_a_state_does_not_follow_the_column_of_its_name(project_of):
    project = project_of(SIR, counts=COUNTS)
    changed = with_header(project, "counts", "I", "in bed")(project)
    assert changed.spec.targets[0].model.startswith("`in bed` ~ poisson(I(day)")
    assert changed.spec.dynamics == project.spec.dynamics
    assert score(changed) == score(project)


@pytest.mark.parametrize("name", ["gamma", "day", "exp", "t", "2x", "a b", "", "and"])
def test_a_name_that_would_change_the_meaning_is_refused(project_of, name):
    with pytest.raises(InputError):
        rename(project_of(SIR, counts=COUNTS), "beta", name)


def test_costs_by_arrow_and_strategies_follow(project_of):
    decision = """
    [decision]
    threshold = 1
    until = 5
    costs = { "S -> I" = "beta", I = 2 }
    strategies = { I = {}, other = { kind = 1 } }
    """
    project = rename(project_of(SIR + decision, counts=COUNTS), "I", "Ill")
    project = with_header(project, "counts", "kind", "sort")(project)
    assert project.spec.decision.costs == {"S -> Ill": "beta", "Ill": "2"}
    assert project.spec.decision.strategies == {"I": {}, "other": {"sort": "1"}}


def test_a_state_is_followed_into_time_in(project_of):
    project = project_of("""
        [dynamics]
        kind = "markov"
        initial = { A = 1, B = 0, C = 0 }
        transitions = { "B -> C" = "0.1 / (1 + time_in('A', 'B') + time_in('B'))" }
    """)
    renamed = rename(project, "B", "Ill").spec.dynamics.transitions
    assert renamed == {"Ill -> C": "0.1 / (1 + time_in('A', 'Ill') + time_in('Ill'))"}
