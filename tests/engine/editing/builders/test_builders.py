from contextlib import nullcontext

import numpy as np
import pandas as pd
import pytest
from scipy.integrate import solve_ivp

from engine.editing.builders.categories import Categories
from engine.editing.builders.cohort import Cohort, LifeTable
from engine.editing.builders.compartments import DRUGS, TUBERCULOSIS, Compartments, Observed
from engine.editing.builders.curve import Curve
from engine.editing.builders.evident import evident_event, guess_time, starts_periods
from engine.editing.builders.predictor import CovariateChoice, Predictor
from engine.editing.builders.regression import Regression
from engine.editing.builders.survival import Survival
from engine.editing.entries import remedied
from engine.editing.preview import course_times, fault_at_start
from engine.editing.priors import beliefs
from engine.editing.survival_families import FAMILIES
from engine.editing.tables import changes
from engine.messages import InputError
from engine.model.model import Model
from engine.model.remedies import Remediable
from engine.project.examples import examples
from engine.runs.run import Request
from engine.runs.runner import fit

DATA = examples()[0].parents[1]


def estimates(project):
    model = Model(project)
    assert fault_at_start(model) is None
    return fit(model, Request("newton")).result.summary.set_index("name")["estimate"]


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


@pytest.fixture
def births(project_of):
    table = pd.read_csv(DATA / "birth-weight" / "births.csv")
    table["mother"] = np.select([table["age"] < 20, table["age"] < 30], ["teens", "twenties"], "older")
    return project_of(d=table.to_csv(index=False))


AGE, WEIGHT, SMOKER = CovariateChoice("age"), CovariateChoice("weight"), CovariateChoice("smoker", "no")
FROM_R = {
    "lm": (
        Regression("d", "weight", predictor=Predictor([AGE, CovariateChoice("hypertension")])),
        [103.25689930, 1.06109517, 29.92633634],
    ),
    "probit": (
        Regression("d", "low", "bernoulli", "probit", Predictor([WEIGHT, SMOKER], [("weight", "smoker")])),
        [0.98238379604, -0.01294644902, -0.71709120280, 0.00898584717],
    ),
    "cloglog": (
        Regression("d", "low", "bernoulli", "cloglog", Predictor([AGE])),
        [-0.0259524660, -0.0418531285],
    ),
    "gamma": (Regression("d", "weight", "gamma", "log", Predictor([AGE])), [4.68177327713, 0.00789468489]),
    "offset": (
        Regression(
            "d",
            "age",
            "poisson",
            "log",
            Predictor([CovariateChoice("mother", "older"), SMOKER], [("mother", "smoker")]),
            offset="weight",
        ),
        [-1.45468968254, -0.55630053256, -0.24709316673, 0.00464080660, 0.06009003647, 0.00693210889],
    ),
}


@pytest.mark.parametrize("name", FROM_R)
def test_regressions_give_the_coefficients_of_r(births, name):
    builder, wanted = FROM_R[name]
    assert estimates(builder.build(births)).iloc[: len(wanted)].tolist() == pytest.approx(wanted, abs=2e-6)


def test_priors_follow_the_units_of_the_data(project_of):
    x, y = np.random.default_rng(1).normal(5, 1, (2, 50))
    builder = Regression("d", "y", predictor=Predictor([CovariateChoice("x")]))
    plain = beliefs(builder.build(project_of(d=csv(x=x, y=y))))
    scaled = beliefs(builder.build(project_of(d=csv(x=x / 100, y=y * 1000))))
    for name, factor in (("intercept", 1e3), ("b_x", 1e5), ("sigma", 1e3)):
        assert scaled[name].shapes[0].interval == pytest.approx(
            factor * np.array(plain[name].shapes[0].interval)
        )


def test_awkward_names_and_labels_and_groups_make_a_sound_model(project_of):
    table = csv(**{"my y": [1, 2, 4, 3, 5, 7], "sigma": [*"aabb", "it's", "it's"], "intercept": [1, 2] * 3})
    predictor = Predictor([CovariateChoice("sigma", "a")], groups=["intercept"])
    model = Model(Regression("d", "my y", predictor=predictor).build(project_of(d=table)))
    assert len(model.names) == 7 and fault_at_start(model) is None


@pytest.mark.parametrize("family", FAMILIES)
def test_every_survival_family_starts_soundly(project_of, family):
    project = project_of(d=(DATA / "leukaemia" / "trial.csv").read_text())
    built = Survival(
        "d",
        "weeks",
        evident_event(project.tables["d"], "weeks"),
        family,
        Predictor([CovariateChoice("group", "control")]),
        None,
        "week",
    )
    model = Model(built.build(project))
    assert model.targets[0].event.sum() == 30 and fault_at_start(model) is None
    if family == "exponential":
        # Relapses over weeks at risk, in each arm.
        assert estimates(model.project)["hazard_ratio_group_6_MP"] == pytest.approx((9 / 359) / (21 / 182))


@pytest.mark.parametrize(
    ("header", "cells", "wanted"),
    [
        ("status", "1,1,0", "status == 1"),
        ("censored", "0,0,1", "censored == 0"),
        ("censored", "no,no,yes", "censored == 'no'"),
        ("outcome", "dead,dead,alive", "outcome == 'dead'"),
        ("status", "2,2,1", None),
        ("cens", "1,1,0", None),
    ],
)
def test_events_are_guessed_only_beyond_doubt(project_of, header, cells, wanted):
    found = evident_event(project_of(d=csv(time=[1, 2, 3], **{header: cells.split(",")})).tables["d"], "time")
    assert (found and found.text) == wanted


X = np.linspace(1, 40, 60)
CURVES = {
    "line": (3 + 2 * X, "slope", 2),
    "exponential": (500 * np.exp(-0.1 * X), "rate", -0.1),
    "plateau": (80 - 60 * np.exp(-0.2 * X), "rate", 0.2),
    "logistic": (900 / (1 + np.exp(-0.4 * (X - 22))), "middle", 22),
    "saturation": (70 * X / (6 + X), "half", 6),
    "power": (4 * X**1.5, "power", 1.5),
    "peak": (50 * np.exp(-(((X - 12) / 3) ** 2) / 2), "width", 3),
}


@pytest.mark.parametrize("shape", CURVES)
def test_each_curve_finds_the_shape_that_made_its_data(project_of, shape):
    y, name, truth = CURVES[shape]
    y = y + np.random.default_rng(2).normal(0, 0.002 * np.ptp(y), len(y))
    assert estimates(Curve("d", "y", "x", shape).build(project_of(d=csv(x=X, y=y))))[name] == pytest.approx(
        truth, rel=0.02
    )


def test_an_own_formula_makes_its_new_names_parameters(project_of):
    project = Curve("d", "y", None, None, "a * x").build(project_of(d="x,y\n1,2\n2,5\n3,6\n"))
    assert estimates(project)["a"] == pytest.approx(30 / 14)


def test_categories_are_free_or_follow_formulas(project_of):
    project = project_of(d="kind,n\nAB,125\nA,18\nB,20\nO,34\n")
    assert estimates(Categories("d", "kind", "n").build(project))["p_O"] == pytest.approx(34 / 197)
    linked = {"AB": "1/2 + theta/4", "A": "(1 - theta)/4", "B": "(1 - theta)/4", "O": "theta/4"}
    assert estimates(Categories("d", "kind", "n", linked).build(project))["theta"] == pytest.approx(0.6268215)


def test_a_category_in_several_rows_is_explained(project_of):
    with pytest.raises(InputError, match="Each category needs one row"):
        Categories("d", "kind", "n").build(project_of(d="kind,n\na,1\nb,2\na,3\n"))


def infected_by(days):
    """So far, in an SIR epidemic with R0 = 2.5 and 4 infectious days, from 10 of 100,000."""

    def slope(_, y):
        infections = 2.5 / 4 * y[0] * y[1] / 1e5
        return -infections, infections - y[1] / 4

    return 99_990 - solve_ivp(slope, (0, 70), (99_990, 10), t_eval=days, rtol=1e-10, atol=1e-8).y[0]


WEEKS = np.arange(0, 71, 7)
UNEVEN = np.array([3, 6, 9, 14, 20, 23, 26, 33, 45, 60])


@pytest.mark.parametrize(
    ("days", "counts", "meaning", "starts"),
    [
        (WEEKS[1:], np.diff(infected_by(WEEKS)), "new", False),
        (WEEKS[:-1], np.diff(infected_by(WEEKS)), "new", True),
        (WEEKS[1:], infected_by(WEEKS[1:]), "cumulative", False),
        (UNEVEN, infected_by(UNEVEN), "cumulative", False),
    ],
)
def test_new_and_cumulative_counts_by_date_give_back_r0(project_of, days, counts, meaning, starts):
    project = project_of(d=csv(date=np.datetime64("2021-03-01") + days, cases=counts.round().astype(int)))
    observed = Observed("d", "cases", "date", meaning, starts, "poisson")
    found = estimates(Compartments("SIR", "100 000", "10", observed).build(project))
    assert found[["R0", "infectious_period"]].tolist() == pytest.approx([2.5, 4], rel=0.005)


@pytest.mark.parametrize(
    ("dates", "starts", "days"),
    [
        (["2020-12", "2021-01", "2021-02", "2021-04"], True, [31, 31, 28, 30]),
        (["2020-02-29", "2020-03-31", "2020-04-30"], False, [29, 31, 30]),
        (["2021-04-15", "2021-05-15", "2021-06-15"], False, [31, 30, 31]),
        (["2021-Q1", "2021-Q2", "2021-Q3"], True, [90, 91, 92]),
        (["2019-01-01", "2020-01-01", "2021-01-01"], True, [365, 366, 365]),
    ],
)
def test_new_counts_are_fitted_over_each_rows_own_calendar_period(project_of, dates, starts, days):
    """At its equilibrium, I = N (1 - 1 / R0), an SIS epidemic infects I / period people each day."""
    builder = Compartments("SIS", "1000", "500", Observed("d", "cases", "date", "new", starts, "poisson"))
    built = builder.build(project_of(d=csv(date=dates, cases=9)))
    model = Model(built)
    assert model.names == ("R0", "infectious_period")
    assert model.predict(np.array([[2.0, 50.0]]))[0][0] == pytest.approx(10 * np.array(days))
    assert builder.build(built).tables["d"].columns == ("date", "cases", "period_days")


@pytest.mark.parametrize(
    ("dose", "sample", "refusal"),
    [(1, 2, None), (2, 2, r"doses in several compartments \(1, 2\)"), (1, 3, r"samples .* \(2, 3\)")],
)
def test_several_compartments_of_a_nonmem_file_are_not_pooled(project_of, dose, sample, refusal):
    rows = f"0,100,1,1,0\n1,.,0,2,4\n2,100,1,{dose},0\n3,.,0,{sample},6\n4,.,2,5,0\n"
    project = project_of(d="TIME,AMT,EVID,CMT,DV\n" + rows)
    with pytest.raises(InputError, match=refusal) if refusal else nullcontext():
        Compartments("oral", "", "", Observed("d", "DV", "TIME", scatter="normal"), "hour").build(project)


@pytest.mark.parametrize("template", ["SIR", "SEIR", "SIS", TUBERCULOSIS, *DRUGS])
def test_every_template_runs_and_keeps_or_loses_only_what_it_should(project_of, template):
    project = project_of(d="count\n5\n9\n7\n3\n")
    model = Model(
        Compartments(template, "1000", "", Observed("d", "count", None, scatter="normal"), "month").build(
            project
        )
    )
    assert fault_at_start(model) is None
    total = model.trajectory(" + ".join(model.states), course_times(model), model.start()[None])[0]
    assert total[0] == pytest.approx(1000)
    assert (np.diff(total) < 1e-3).all() if template in DRUGS else total == pytest.approx(1000, rel=1e-4)


def test_counts_above_the_population_are_refused(project_of):
    with pytest.raises(InputError, match="more than the population"):
        Compartments("SIR", "8", "1", Observed("d", "n", None), "day").build(project_of(d="n\n5\n9\n"))


def test_a_cohort_dies_by_its_life_table_and_no_draw_breaks_it(project_of):
    project = project_of(d="age,q\n60,0.1\n61,0.5\n")
    built = Cohort("Well, Very ill, Dead", "1 / 12", True, LifeTable("d", "age", "q", "60", True)).build(
        project
    )
    model = Model(built)
    assert model.evaluate("survival(2)", np.array([[5.0, 0, 0]]))[0] == pytest.approx(0.9 * 0.5)
    assert np.isfinite(model.evaluate("survival(30)", model.draw_prior(np.random.default_rng(0), 500))).all()


def test_a_builder_takes_suppressed_counts_as_censored(project_of):
    project = Regression("d", "cases", "poisson", "log").build(project_of(d="cases\n<5\n<5\n7\n9\n14\n"))
    assert Model(project).targets[0].limits[:, 0].tolist() == [0, 4]


def test_a_level_that_appears_after_building_is_not_taken_for_the_reference(project_of):
    predictor = Predictor([CovariateChoice("arm", "placebo")])
    project = project_of(d="arm,y\nplacebo,1\ndrug,2\nplacebo,3\ndrug,5\n")
    project = Regression("d", "y", predictor=predictor).build(project)
    project = changes.with_header(project, "d", "arm", "group")(project)
    project = changes.with_cells(project, "d", 3, 0, [["drgu"]])(project)
    with pytest.raises(Remediable, match="“drgu” in the column “group”") as raised:
        Model(project)
    assert raised.value.place.line == 5
    assert len(Model(remedied(project, *raised.value.remedies)).targets[0].observed) == 4


def test_a_drug_is_given_as_its_table_lists_for_each_subject(project_of):
    rows = ["ID,TIME,AMT,ADDL,II,EVID,DV"]
    for subject, dose in ((1, 100), (2, 40)):
        rows.append(f"{subject},0,{dose},4,12,1,0")
        for time in (49, 52, 56, 60, 72):
            level = sum(dose / 20 * np.exp(-0.1 * (time - given)) for given in range(0, 60, 12))
            rows += [f"{subject},{time},.,.,.,0,{level + error}" for error in (-0.1, 0.1)]
    observed = Observed("d", "DV", "TIME", scatter="normal")
    built = Compartments("intravenous", "", "", observed, "hour").build(project_of(d="\n".join(rows)))
    assert estimates(built)[["volume", "ke"]].tolist() == pytest.approx([20, 0.1], rel=1e-3)


def test_weeks_beside_their_years_are_dates_that_start_their_periods(project_of):
    project = project_of(d="year,week,cases\n2019,51,4\n2019,52,9\n2020,1,20\n2020,2,31\n")
    assert guess_time(project.tables["d"]) == "week" and starts_periods(project.tables["d"], "week")
    built = Compartments("SIR", "1000", "1", Observed("d", "cases", "week", "new", True)).build(project)
    assert built.spec.dynamics.start == "2019-12-16"
    assert np.diff(built.tables["d"].dates("week")).tolist() == [7, 7, 7]


@pytest.mark.parametrize(
    ("times", "starts"),
    [(["2021-W01", "2021-W02"], True), (["2021-Q1", "2021-Q2"], True), (["2021-01-10", "2021-01-17"], False)],
)
def test_only_a_named_period_is_taken_to_be_read_at_its_start(project_of, times, starts):
    assert starts_periods(project_of(d=csv(time=times, cases=[1, 2])).tables["d"], "time") == starts
