"""Targets, priors and dynamics, taken apart for the window's forms and put together again."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from engine.editing import dynamics
from engine.editing.entries import revised
from engine.editing.preview import fault_at_start, moved_to
from engine.editing.priors import WAYS, beliefs, way_of, with_prior
from engine.editing.tables.changes import with_cells
from engine.editing.targets import FORMULA, OWN_TERM, Answers
from engine.messages import InputError
from engine.model.dynamics.arrows import Arrow
from engine.model.model import Model
from engine.project.examples import examples
from engine.project.project import read_project

DECAY = """
    [constants]
    k = 0.5
    [parameters]
    a = "uniform(5, 15)"
    [dynamics]
    kind = "difference"
    initial = { A = "a", B = 0 }
    flows = { "A -> B" = "k * A" }
    [[targets]]
    data = "d"
    where = "n < 50 or n > 60"
    model = "n ~ poisson(B(day))"
"""
DAYS = "day,n\n1,5\n2,7\n3,9\n"


def predictions(project):
    model = Model(project)
    return np.concatenate(model.simulate(model.start()[None], np.random.default_rng(0)), axis=1)


@pytest.mark.parametrize("path", examples(), ids=lambda path: path.parent.name)
def test_an_examples_targets_mean_the_same_when_written_from_their_answers(path):
    project = changed = read_project(path)
    for index, entry in enumerate(project.spec.targets):
        answers = Answers.of(project.spec, entry)
        changed = replace(changed, spec=answers.write(changed.spec, index))
    np.testing.assert_array_equal(predictions(changed), predictions(project))


@pytest.mark.parametrize(
    "model", ["n ~ normal(mean = 1, q025 = 2)", "n ~ student_t(3, 0, 1)", "n ~ poisson(1) + 2"]
)
def test_what_the_form_cannot_say_stays_a_formula(project_of, model):
    spec = project_of(f'[[targets]]\nmodel = "{model}"\n[[targets]]\nlog_likelihood = "1"').spec
    assert [Answers.of(spec, entry).kind for entry in spec.targets] == [FORMULA, OWN_TERM]


def test_a_running_total_is_fitted_by_its_increases_and_can_be_taken_back(project_of):
    project = project_of(DECAY.replace("B(day)", "moved('A -> B', day - 1, day)"), d=DAYS)
    new = Answers.of(project.spec, project.spec.targets[0])
    total = new.counting(project, 0, "cumulative")
    changed = revised(project, total.write(project.spec, 0))
    model = Model(changed)
    assert model.targets[0].observed.tolist() == [2, 2]
    assert model.predict(model.start()[None])[0][0] == pytest.approx([2.5, 1.25])
    longer = with_cells(changed, "d", 3, 0, [["5", "20"], ["6", "24"]])(changed)
    assert Model(longer).targets[0].observed.tolist() == [2, 2, 11, 4]
    emptied = with_cells(changed, "d", 3, 0, [["4", ""], ["5", "20"], ["6", "24"]])(changed)
    assert Model(emptied).targets[0].observed.tolist() == [2, 2, 11, 4], "a row with no total ends no period"
    read_back = Answers.of(changed.spec, changed.spec.targets[0])
    assert read_back.output == total.output
    assert read_back.counting(changed, 0, "new").write(changed.spec, 0).targets == project.spec.targets


def test_no_one_length_is_assumed_for_calendar_months(project_of):
    project = project_of(DECAY, d="day,n\n2021-01-01,1\n2021-02-01,2\n2021-03-01,3\n")
    assert Answers.of(project.spec, project.spec.targets[0]).counting(project, 0, "new").output.period == ""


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


def test_a_slider_moves_a_parameter_or_a_constant(project_of):
    model = Model(project_of(DECAY, d=DAYS))
    for name, value, wanted in (("a", 8, 4), ("k", 0.25, 2.5)):
        moved, theta = moved_to(model, name, value)
        assert moved.predict(theta[None])[0][0, 0] == pytest.approx(wanted)


def test_impossible_probabilities_are_found_before_there_is_a_target(project_of):
    text = '[dynamics]\nkind = "markov"\ninitial = { A = 1, B = 0 }\ntransitions = { "A -> B" = 1.2 }'
    assert "leaving “A”" in str(fault_at_start(Model(project_of(text))))
