from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.linalg import expm

from engine.editing.builders.serosurvey import Ages, Force, Serosurvey
from engine.messages import InputError
from engine.model.model import Model
from tests.building import csv, estimates

EDGES = [0, 1, 5, 10, 20, 40, 80]
BANDS = ["<1", "1-4", "5-9", "10-19", "20-39", "40+"]


def predicted(project, values):
    model = Model(project)
    return model.predict(np.array([[values[name] for name in model.names]]))[0][0]


def lived_through(pieces, waning):
    """The chance of being seropositive after each (force, length of time), by the matrix exponential."""
    state = np.array([1.0, 0.0])
    for force, length in pieces:
        state = state @ expm(np.array([[-force, force], [waning, -waning]]) * length)
    return state[1]


def test_a_constant_force_is_the_glm_with_a_cloglog_link_and_an_offset_of_log_age(project_of):
    rng = np.random.default_rng(0)
    age = rng.uniform(0.5, 50, 400).round(2)
    y = rng.random(400) < -np.expm1(-0.06 * age)
    intercept = -2.0
    for _ in range(25):  # Iteratively reweighted least squares.
        hazard = np.exp(intercept) * age
        mu, slope = -np.expm1(-hazard), hazard * np.exp(-hazard)
        intercept += np.average((y - mu) / slope, weights=slope**2 / (mu * (1 - mu)))
    project = project_of(d=csv(age=age, result=np.where(y, "pos", "neg")))
    found = estimates(Serosurvey("d", "result", Ages("age", "exact"), positive="pos").build(project))
    assert found["force"] == pytest.approx(np.exp(intercept), rel=1e-6)


@pytest.mark.parametrize(
    ("columns", "ages"),
    [
        ({"age": BANDS}, Ages("age", oldest="80")),
        ({"age": EDGES[:-1]}, Ages("age", "start", oldest="80")),
        ({"age": EDGES[:-1], "to": EDGES[1:]}, Ages("age", "start", "to")),
        ({"age": EDGES[:-1], "to": np.array(EDGES[1:]) - 1}, Ages("age", "start", "to")),
    ],
)
def test_prevalence_is_averaged_over_each_band(project_of, columns, ages):
    def positive(age):
        share = lived_through(
            zip([0.2, 0.1, 0.02], np.diff(np.minimum([0, 3, 15, 99], age)), strict=True), 0.03
        )
        return 0.9 * share + 0.02 * (1 - share)

    survey = Serosurvey("d", "k", ages, "n", None, Force("age", "15, 3"), True, "85%-95%", "0.98")
    built = survey.build(project_of(d=csv(**columns, k=40, n=100)))
    values = {
        "force_under_3": 0.2,
        "force_3_to_15": 0.1,
        "force_from_15": 0.02,
        "waning": 0.03,
        "sensitivity": 0.9,
    }
    means = [
        100 * quad(positive, low, high, points=[3, 15])[0] / (high - low) for low, high in pairwise(EDGES)
    ]
    assert predicted(built, values) == pytest.approx(means, rel=1e-5)
    if not ages.until:
        assert Model(built).targets[0].x.tolist() == [0.5, 3, 7.5, 15, 30, 60]


@pytest.mark.parametrize("waning", [0, 0.05])
def test_each_survey_sees_the_years_that_its_people_lived_through(project_of, waning):
    def positive(age, year):
        spent = np.diff(np.clip([0, 1990, 2005, 3000], year - age, year))
        return lived_through(zip([0.1, 0.01, 0.04], spent, strict=True), waning)

    ages, years = [2, 12, 30, 2, 12, 30, 30], [2000] * 3 + [2015] * 4
    survey = Serosurvey(
        "d", "k", Ages("age", "whole"), "n", None, Force("period", "1990, 2005", "year"), waning > 0
    )
    built = survey.build(project_of(d=csv(age=ages, year=years, k=0, n=1)))
    values = {"force_before_1990": 0.1, "force_1990_to_2005": 0.01, "force_from_2005": 0.04, "waning": waning}
    means = [quad(positive, age, age + 1, (year,))[0] for age, year in zip(ages, years, strict=True)]
    assert predicted(built, values) == pytest.approx(means, rel=1e-5)


def test_the_youngest_can_be_left_out(project_of):
    survey = Serosurvey("d", "k", Ages("age", oldest="80", youngest="1"), "n")
    assert Model(survey.build(project_of(d=csv(age=BANDS, k=40, n=100)))).targets[0].rows.tolist() == [
        1,
        2,
        3,
        4,
        5,
    ]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ages": Ages("age")}, "whether each age is exact"),
        ({"ages": Ages("age", "exact")}, "positive at age 0"),
        ({"ages": Ages("age", "start")}, "end of the oldest band must be"),
        ({"ages": Ages("age", "start", oldest="9")}, "must end later"),
        ({"force": Force("age", "")}, "List where"),
        ({"force": Force("age", "3, 50")}, "nothing of a change at 50"),
        ({"sensitivity": "95"}, "at most 1"),
        ({"sensitivity": "0.4", "specificity": "0.5"}, "add up to more than 1"),
        ({"tested": None}, "how many were tested"),
    ],
)
def test_what_is_unclear_or_impossible_is_refused(project_of, change, words):
    project = project_of(d=csv(age=[0, 5, 10], k=[1, 4, 7], n=10))
    with pytest.raises(InputError, match=words):
        replace(Serosurvey("d", "k", Ages("age", "whole"), "n"), **change).build(project)
