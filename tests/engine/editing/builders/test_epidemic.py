from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.integrate import solve_ivp

from engine.editing.builders.compartments import Compartments
from engine.editing.builders.epidemic import Control, Deaths, Outbreak, Sharing, Stay
from engine.editing.builders.observed import LeftOut, Observed
from engine.editing.builders.parts import APART
from engine.editing.tables.columns import condition
from engine.messages import InputError
from engine.model.model import Model
from tests.building import csv, estimates

DAYS = np.arange(1, 61)
DATES = np.datetime64("2021-03-01") + DAYS
NEW = Observed("d", "cases", "date", "new", scatter="poisson")


def outbreak(r_at, size=1e5, seed=20):
    """Daily onsets and deaths: 4 latent days in three stages, 3 infectious in two, and 30% die 5 days on."""

    def slope(t, y):
        s, _, _, e3, i1, i2, dying, _, _ = y
        moves = np.array([r_at(t) / 3 * s * (i1 + i2) / size, *(0.75 * y[1:4]), *(y[4:6] / 1.5)])
        return [*(np.r_[0, moves[:-1]] - moves), 0.3 * moves[-1] - dying / 5, 0.75 * e3, dying / 5]

    first = [size - seed, 0, 0, 0, seed, 0, 0, 0, 0]
    path = solve_ivp(slope, (0, 60), first, t_eval=np.arange(61), rtol=1e-10, atol=1e-8, max_step=0.5)
    return np.diff(path.y[-2:])


def seir(observed=NEW, size="100000", **more):
    return Compartments("SEIR", size, "20", observed, outbreak=Outbreak(Stay("4", 3), Stay("3", 2), **more))


def predicted(project, **values):
    model = Model(project)
    return [each[0] for each in model.predict(np.array([[values[name] for name in model.names]]))]


@pytest.mark.parametrize(
    ("control", "r_at", "values"),
    [
        (Control("step", "2021-03-27"), lambda t: 3 if t < 25 else 0.6, {"R0_after": 0.6}),
        (Control("step"), lambda t: 3 if t < 25 else 0.6, {"R0_after": 0.6, "R0_change_time": 26}),
        (
            Control("decline", "2021-03-27"),
            lambda t: 0.6 + 2.4 * 0.5 ** (max(t - 25, 0) / 4),
            {"R0_reduction": 0.8, "R0_half_life": 4},
        ),
    ],
)
def test_stages_control_and_deaths_follow_their_equations(project_of, control, r_at, values):
    cases, deaths = outbreak(r_at)
    project = project_of(d=csv(date=DATES, cases=cases.round(), dead=deaths.cumsum().round()))
    built = seir(control=control, deaths=Deaths("dead", "cumulative")).build(project)
    found = predicted(built, R0=3, fatality=0.3, time_to_death=5, **values)
    assert found[0] == pytest.approx(cases, rel=1e-4) and found[1] == pytest.approx(deaths[1:], rel=1e-4)
    assert built.spec.dynamics.infected == ["E1", "E2", "E3", "I1", "I2"]
    assert all(entry.meaning for entry in built.spec.parameters.values())
    assert len(set(map(tuple, built.spec.diagram.values()))) == 9


def test_regions_have_their_own_populations_and_share_only_what_is_asked(project_of):
    parts = {"north": (2.0, 1e5), "south": (3.0, 4e4)}
    table = pd.concat(
        pd.DataFrame(
            {
                "date": DATES,
                "people": size,
                "region": name,
                "cases": outbreak(lambda _, r=r: r, size)[0].round(),
            }
        )
        for name, (r, size) in parts.items()
    )
    project = project_of(d=table.to_csv(index=False))
    observed = replace(NEW, levels={"region": APART}, other_columns=("people",))
    with pytest.raises(InputError, match="what the regions share"):
        seir(observed, "people").build(project)
    found = estimates(seir(observed, "people", sharing=Sharing(r0=False)).build(project))
    assert found[["R0[north]", "R0[south]"]].tolist() == pytest.approx([2, 3], rel=1e-3)
    assert Model(seir(observed, "people", sharing=Sharing(r0=True)).build(project)).names == ("R0",)
    south = seir(replace(observed, levels={"region": "south"}), "people").build(project)
    assert south.spec.constants["N"] == "40000"


def test_rows_are_left_out_by_a_condition_and_by_time(project_of):
    cases, reported = outbreak(lambda _: 2)[0], (DAYS % 10 > 2).astype(int)
    project = project_of(d=csv(date=DATES, cases=cases.round() * reported, reported=reported))
    left_out = LeftOut(condition(project.tables["d"], "reported", "0"), after="2021-04-20")
    observed = replace(NEW, left_out=left_out)
    assert Model(seir(observed).build(project)).targets[0].rows.tolist() == [
        day - 1 for day in range(1, 51) if day % 10 > 2
    ]
    counted = project_of(d=csv(date=DATES, cases=5, reported=reported))
    with pytest.raises(InputError, match="cannot be left out"):
        seir(replace(observed, stamp="since")).build(counted)


def test_a_late_outbreak_is_not_forced_to_begin_with_its_table(project_of):
    """It grows from 20 cases for 40 days, after 100 days of zeros."""
    cases = np.r_[np.zeros(100), outbreak(lambda _: 3)[0].round()]
    project = project_of(d=csv(date=DATES[0] + np.arange(160), cases=cases))
    model = Model(replace(seir(), first_cases="").build(project))
    rate = np.log(cases[125] / cases[115]) / 10
    assert model.lower[model.names.index("I0")] < 20 * np.exp(-100 * rate) / 10


@pytest.mark.parametrize(("r0", "least"), [(0.9, 0), (2, 1)])
def test_only_plain_growth_rules_out_an_r0_below_1(project_of, r0, least):
    project = project_of(d=csv(date=DATES, cases=outbreak(lambda _: r0, seed=200)[0].round()))
    assert Model(Compartments("SEIR", "100000", "200", NEW).build(project)).lower[0] == least


def test_a_range_is_a_periods_95_percent_interval(project_of):
    model = Model(
        Compartments("SIR", "1000", "1", None, "week", Outbreak(infectious=Stay("1,5 to 4"))).build(
            project_of()
        )
    )
    ends = model.prior_quantile(np.array([[0.5, 0.025], [0.5, 0.975]]))[:, 1]
    assert ends == pytest.approx([1.5, 4])
    assert model.project.spec.parameters["infectious_period"].unit == "weeks"


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"control": Control("step", "03/04/2021")}, "must be a date"),
        ({"control": Control("step", "2022-01-01")}, "within the data"),
        ({"latent": Stay("12-6")}, "latent period must be"),
        ({"infectious": Stay("0")}, "infectious period must be"),
    ],
)
def test_answers_that_make_no_sense_are_refused(project_of, more, words):
    with pytest.raises(InputError, match=words):
        replace(seir(), outbreak=Outbreak(**more)).build(project_of(d=csv(date=DATES, cases=3)))
