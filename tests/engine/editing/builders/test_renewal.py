from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from engine.editing.builders.observed import Observed
from engine.editing.builders.renewal import Renewal, StageChain
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit
from tests.building import csv

NEW = Observed("d", "cases", "day", "new", scatter="poisson")
FINE = 0.02


def renewal_process(r_at, days, mean, sd, first=30):
    """Daily infections, by summing the renewal equation with a gamma generation time on a fine grid."""
    shape, scale = (mean / sd) ** 2, sd**2 / mean
    ages = FINE * np.arange(1, round(8 * mean / FINE))
    weights = stats.gamma.pdf(ages, shape, scale=scale)
    past = list(first * np.exp(-(r_at(0) ** (1 / shape) - 1) / scale * ages[::-1]))
    rate = np.r_[past, np.zeros(round(days / FINE))]
    for step in range(len(past), len(rate)):
        rate[step] = (
            r_at((step - len(past)) * FINE) * rate[step - len(past) : step] @ weights[::-1] / weights.sum()
        )
    return FINE * rate[len(past) :].reshape(days, -1).sum(axis=1)


def at_constant_r(model, r, incidence):
    values = {"R_start": r, "first_incidence": incidence, "Rt_step_sd": 0.1}
    return model.predict(np.array([[values.get(name, np.log(r)) for name in model.names]]))[0][0]


@pytest.mark.parametrize("cv", [0.15, 1 / 3, 0.45, 0.6, 0.9, 1, 1.4, 3])
def test_the_stages_have_the_generation_times_mean_and_sd(cv):
    chain = StageChain.with_variation(cv)
    stays = 1 / np.array(chain.rates)
    moments = [np.array([each.sum(), each.sum() ** 2 + each @ each]) for each in (stays[:-1], stays)]
    assert 0 <= chain.early < 1
    assert chain.early * moments[0] + (1 - chain.early) * moments[1] == pytest.approx([1, 1 + cv**2])


@pytest.mark.parametrize(
    ("sd", "gap", "within"), [(2.5, 1, 1e-4), (5, 7, 1e-4), (3, 7, 0.005), (6, 1, 0.005)]
)
@pytest.mark.parametrize("r", [0.8, 1.6])
def test_growth_is_that_of_the_euler_lotka_equation(project_of, sd, gap, within, r):
    """For a gamma, R = (1 + growth * scale)^shape. It is exact if the shape is whole, and else nearly so."""
    project = project_of(d=csv(day=gap * np.arange(1, 13), cases=50))
    model = Model(Renewal(replace(NEW, stamp="end"), "5", str(sd), "day").build(project))
    counts, growth = at_constant_r(model, r, 10), (r ** (sd**2 / 25) - 1) * 5 / sd**2
    assert np.diff(np.log(counts)) / gap == pytest.approx(growth, rel=within)
    assert counts[0] == pytest.approx(10 * np.expm1(growth * gap) / growth, rel=within)


def test_a_delay_thins_steady_growth_by_its_laplace_transform(project_of):
    built = Renewal(NEW, "5", "2.5", "day", "", "4", "2").build(project_of(d=csv(day=range(1, 30), cases=50)))
    growth, lead = (1.6**0.25 - 1) / 1.25, -float(built.spec.dynamics.start)
    infections = 10 * np.exp(growth * (lead + np.arange(29))) * np.expm1(growth) / growth
    assert at_constant_r(Model(built), 1.6, 10) == pytest.approx(infections / (1 + growth) ** 4, rel=0.005)


def test_a_known_rt_is_recovered_from_weekly_counts(project_of):
    def r_at(t):
        return np.exp(np.interp(t, [14, 35, 56], np.log([1.6, 0.7, 1.1])))

    weekly = np.random.default_rng(1).poisson(renewal_process(r_at, 56, 5, 3).reshape(8, 7).sum(axis=1))
    project = project_of(d=csv(day=7 * np.arange(-1, 9), cases=[0, 0, *weekly]))
    model = Model(Renewal(replace(NEW, stamp="end"), "5", "3", "day").build(project))
    result = fit(model, Request("auto", {"ess": 400})).result
    summary = result.summary.set_index("name").loc[[f"log_Rt[{day}]" for day in range(7, 57, 7)]]
    truth = np.log(r_at(np.arange(7, 57, 7)))
    assert result.verdict.grade == "good"
    assert (summary["lower"] < truth).all() and (truth < summary["upper"]).all()
    assert summary["estimate"].to_numpy()[1:-1] == pytest.approx(truth[1:-1], abs=0.12)


@pytest.mark.parametrize(
    ("answers", "cases", "words"),
    [
        (("", "2"), 5, "mean generation time must be"),
        (("14", "1"), 5, "must be at least 2,"),
        (("5", "2", "day", "0.01"), 5, "change less often"),
        (("5", "2"), [0] * 8 + [1, 1], "fewer than 4 rows"),
    ],
)
def test_answers_that_give_no_rt_are_refused(project_of, answers, cases, words):
    with pytest.raises(InputError, match=words):
        replace(Renewal(NEW, *answers), time_unit="day").build(project_of(d=csv(day=range(10), cases=cases)))
