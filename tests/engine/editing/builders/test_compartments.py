import numpy as np
import pytest
from scipy.integrate import solve_ivp

from engine.editing.builders.compartments import DRUGS, TUBERCULOSIS, Compartments, Observed
from engine.editing.builders.evident import guess_time
from engine.editing.entries import remedied
from engine.editing.periods import Spacing
from engine.editing.preview import course_times, fault_at_start
from engine.editing.tables.changes import without_rows
from engine.messages import InputError, Remediable
from engine.model.model import Model
from tests.building import csv, estimates


def infected_by(days):
    """So far, in an SIR epidemic with R0 = 2.5 and 4 infectious days, from 10 of 100,000."""

    def slope(_, y):
        infections = 2.5 / 4 * y[0] * y[1] / 1e5
        return -infections, infections - y[1] / 4

    return 99_990 - solve_ivp(slope, (0, 70), (99_990, 10), t_eval=days, rtol=1e-10, atol=1e-8).y[0]


WEEKS = np.arange(0, 71, 7)
UNEVEN = np.array([3, 6, 9, 14, 20, 23, 26, 33, 45, 60])


@pytest.mark.parametrize(
    ("days", "counts", "meaning", "stamp"),
    [
        (WEEKS[1:], np.diff(infected_by(WEEKS)), "new", "end"),
        (WEEKS[:-1], np.diff(infected_by(WEEKS)), "new", "start"),
        (WEEKS[1:], infected_by(WEEKS[1:]), "cumulative", "end"),
        (UNEVEN, infected_by(UNEVEN), "cumulative", "end"),
    ],
)
def test_new_and_cumulative_counts_by_date_give_back_r0(project_of, days, counts, meaning, stamp):
    project = project_of(d=csv(date=np.datetime64("2021-03-01") + days, cases=counts.round().astype(int)))
    observed = Observed("d", "cases", "date", meaning, stamp, "poisson")
    found = estimates(Compartments("SIR", "100 000", "10", observed).build(project))
    assert found[["R0", "infectious_period"]].tolist() == pytest.approx([2.5, 4], rel=0.005)


@pytest.mark.parametrize(
    ("dates", "stamp", "days"),
    [
        (["2020-12", "2021-01", "2021-02", "2021-04"], None, [31, 31, 28, 30]),
        (["2020-02-29", "2020-03-31", "2020-04-30"], None, [29, 31, 30]),
        (["2021-04-15", "2021-05-15", "2021-06-15"], "end", [31, 30, 31]),
        (["2021-Q1", "2021-Q2", "2021-Q3"], None, [90, 91, 92]),
        (["2019-01-01", "2020-01-01", "2021-01-01"], None, [365, 366, 365]),
    ],
)
def test_new_counts_are_fitted_over_each_rows_own_calendar_period(project_of, dates, stamp, days):
    """At its equilibrium, I = N (1 - 1 / R0), an SIS epidemic infects I / period people each day."""
    project = project_of(d=csv(date=dates, cases=9))
    period = Spacing.of(project.tables["d"], "date").period
    observed = Observed("d", "cases", "date", "new", stamp, "poisson", period=period)
    built = Compartments("SIS", "1000", "500", observed).build(project)
    model = Model(built)
    assert model.names == ("R0", "infectious_period")
    assert model.predict(np.array([[2.0, 50.0]]))[0][0] == pytest.approx(10 * np.array(days))
    assert built.spec.data["d"].file == "d.csv"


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


def test_weeks_beside_their_years_are_dates_that_start_their_periods(project_of):
    project = project_of(d="year,week,cases\n2019,51,4\n2019,52,9\n2020,1,20\n2020,2,31\n")
    assert guess_time(project.tables["d"]) == "week"
    built = Compartments("SIR", "1000", "1", Observed("d", "cases", "week", "new")).build(project)
    assert built.spec.dynamics.start == "2019-12-16"
    assert np.diff(built.tables["d"].dates("week")).tolist() == [7, 7, 7]


def test_a_month_that_goes_missing_is_asked_about(project_of):
    project = project_of(d=csv(date=["2021-01-01", "2021-02-01", "2021-03-01", "2021-04-01"], cases=9))
    built = Compartments("SIS", "1000", "500", Observed("d", "cases", "date", "new", None, "poisson")).build(
        project
    )
    assert Model(built).targets[0].x.tolist() == [0, 31, 59, 90]
    shorter = without_rows(built, "d", [2])(built)
    with pytest.raises(Remediable) as asked:
        Model(shorter)
    for remedy, days in zip(asked.value.remedies, ([31, 28, 30], [28, 61]), strict=True):
        predicted = Model(remedied(shorter, remedy)).predict(np.array([[2.0, 50.0]]))[0][0]
        assert predicted == pytest.approx(10 * np.array(days))
