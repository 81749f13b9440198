"""Time in state, against a cohort that is followed as a dictionary of states and times."""

from collections import defaultdict

import numpy as np
import pytest

from engine.messages import InputError

MODEL = """
    [constants]
    cut = 1
    [parameters]
    p = "uniform(0, 1)"
    k = "uniform(0, 1)"
    [equations]
    ill = "time_in('B', 'C')"
    hazard = "k * (1 + ill)^1.5 / 20"
    long = "(B + C) * (ill >= 1)"
    mean_stay = "C * time_in('C') / C"
    [dynamics]
    kind = "markov"
    step = 0.5
    initial = { A = 0.7, B = 0.2, C = 0.1, D = 0 }
    [dynamics.transitions]
    "A -> B" = "p * cut / (1 + time_in('A', 'B'))"
    "A -> C" = "0.1 * B"
    "B -> A" = "0.3 * exp(-time_in('B'))"
    "B -> C" = "0.2"
    "B -> D" = "0.4 * (1 - exp(-hazard))"
    "C -> B" = "0.2 * (time_in('C') < 1)"
    "C -> A" = "0.05"
    "C -> D" = "0.5 * (1 - exp(-hazard * (1 + t / 10)))"
"""
SETS = np.random.default_rng(1).uniform(0.1, 0.6, (11, 2))
CLOCKS = ("AB", "BC", "B", "C")


def followed(p, k, cycles=12):
    """For each count, the people by state and by their time in each set."""
    counts = [{(state, (0, 0, 0, 0)): share for state, share in zip("ABC", (0.7, 0.2, 0.1), strict=True)}]
    for t in np.arange(cycles) / 2:
        later, sick = defaultdict(float), total(counts[-1], "B")
        for (state, times), people in counts[-1].items():
            early, ill, b, c = times
            hazard = k * (1 + ill) ** 1.5 / 20
            exits = {
                "A": {"B": p / (1 + early), "C": 0.1 * sick},
                "B": {"A": 0.3 * np.exp(-b), "C": 0.2, "D": 0.4 * (1 - np.exp(-hazard))},
                "C": {"B": 0.2 * (c < 1), "A": 0.05, "D": 0.5 * (1 - np.exp(-hazard * (1 + t / 10)))},
                "D": {},
            }[state]
            for to, chance in {**exits, state: 1 - sum(exits.values())}.items():
                kept = ((d + 0.5) * (state in s and to in s) for s, d in zip(CLOCKS, times, strict=True))
                later[to, tuple(kept)] += people * chance
        counts.append(later)
    return counts


def total(count, states, each=lambda *_: 1):
    return sum(people * each(*times) for (state, times), people in count.items() if state in states)


def test_states_and_sums_over_people_follow_several_clocks(make_model):
    model, times = make_model(MODEL), np.arange(13) / 2
    cohorts = [followed(*theta) for theta in SETS]
    for text, expected in {
        "D": lambda count: total(count, "D"),
        "long": lambda count: total(count, "BC", lambda _, ill, *__: ill >= 1),
        "mean_stay": lambda count: total(count, "C", lambda *times: times[3]) / total(count, "C"),
    }.items():
        found = model.trajectory(text, times, SETS)
        np.testing.assert_allclose(found, [list(map(expected, each)) for each in cohorts], rtol=1e-12)


def test_a_target_has_the_likelihood_and_gradient_of_the_cohort(make_model):
    text = MODEL + '[[targets]]\ndata = "seen"\nmodel = "y ~ normal(long(year) + D(year), 0.1)"'
    years, y = [0, 2, 3.5], np.array([0.1, 0.3, 0.5])
    model = make_model(text, seen={"year": years, "y": y})

    def exact(theta):
        counts = [followed(*theta)[int(2 * year)] for year in years]
        mean = [total(each, "BC", lambda _, ill, *__: ill >= 1) + total(each, "D") for each in counts]
        return -0.5 * (((y - mean) / 0.1) ** 2).sum() - 3 * np.log(0.1 * np.sqrt(2 * np.pi))

    np.testing.assert_allclose(model.log_likelihood(SETS[:3]), list(map(exact, SETS[:3])), rtol=1e-11)
    theta = SETS[0]
    slopes = [(exact(theta + step) - exact(theta - step)) / 2e-6 for step in 1e-6 * np.eye(2)]
    np.testing.assert_allclose(model.objective().gradient(theta)[1], slopes, rtol=1e-6)


@pytest.mark.parametrize("counting", ["start", "end", "trapezoid"])
def test_costs_and_utilities_take_each_persons_time(make_model, counting):
    decision = f"""
        [decision]
        until = 6
        discount = 0.1
        threshold = 1
        counting = "{counting}"
        strategies = {{ usual = {{}}, half = {{ cut = 0.5 }} }}
        costs = {{ A = 1, C = "100 * (time_in('C') == 0) * (1 + B)", "B -> C" = "10 * ill" }}
        utilities = {{ B = "0.9 - 0.05 * ill" }}
    """
    t = np.arange(13) / 2
    counted = {"start": t < 6, "end": t > 0, "trapezoid": np.r_[0.5, np.ones(11), 0.5]}[counting] / 2 / 1.1**t
    for strategy, cut in zip(make_model(MODEL + decision).decision().strategies, (1, 0.5), strict=True):
        counts = followed(SETS[0, 0] * cut, SETS[0, 1])
        new = np.array([total(each, "C", lambda *d: d[3] == 0) * (1 + total(each, "B")) for each in counts])
        ill, sick = (np.array([total(c, "B", f) for c in counts]) for f in (lambda *d: d[1], lambda *_: 1))
        cost = counted @ (100 * new + [total(each, "A") for each in counts])
        cost += (2 * ill[:-1] / 1.1 ** (t[:-1] + 0.5 * (counting == "end"))).sum()
        expected = [cost, counted @ (0.9 * sick - 0.05 * ill)]
        np.testing.assert_allclose(strategy.outcomes(SETS)[0], expected, rtol=1e-12)


TUNNEL = """
    [parameters]
    p = "uniform(0, 1)"
    [dynamics]
    kind = "markov"
    initial = { Well = 1, Sick = 0, Dead = 0 }
    transitions = { "Well -> Sick" = "1", "Sick -> Dead" = "p * time_in('Sick')" }
"""


def test_a_clock_runs_on_into_the_next_stratum_and_each_trajectory_has_its_own(make_model):
    groups = {"age": [1, 2], "frailty": [1, 2], "first": [1, 0]}
    text = TUNNEL.replace("p * time", "p * frailty * time")
    ageing = text.replace("Well = 1", 'Well = "first"').replace('"1",', '"1", "Sick -> Sick[next]" = "0.5",')
    model = make_model(ageing + 'strata = "age"', groups=groups)
    # At time 2 half are in each stratum, all with a time of 1.
    np.testing.assert_allclose(model.trajectory("Dead", np.array([3.0]), np.array([[0.1]])), [[0.15]])
    target = '\nby = "age"\n[[targets]]\ndata = "seen"\nmodel = "y ~ normal(Sick(year), 1)"'
    seen = {"age": [1, 2, 2], "year": [5, 2, 4], "y": [0, 0, 0]}
    model = make_model(text + 'data = "groups"' + target, groups=groups, seen=seen)
    p = np.linspace(0.01, 0.2, 19)
    sick = [(1 - p) * (1 - 2 * p) * (1 - 3 * p), 1 + 0 * p, (1 - 2 * p) * (1 - 4 * p)]
    expected = -0.5 * np.square(sick).sum(axis=0) - 1.5 * np.log(2 * np.pi)
    np.testing.assert_allclose(model.log_likelihood(p[:, None]), expected)


def test_probabilities_are_impossible_only_where_someone_meets_them(make_model):
    sets = np.array([[0.5], [0.6], [0.25]] * 7)
    dead = make_model(TUNNEL).trajectory("Dead", np.array([20.0]), sets)
    np.testing.assert_allclose(dead[:, 0], [1, np.nan, 1] * 7)


@pytest.mark.parametrize(
    ("old", "new", "code", "key"),
    [
        ('"1"', "\"time_in('Sick')\"", "outside", ("transitions", "Well -> Sick")),
        ("in('Sick')", "in('Sik')", "unknown_state", ("transitions", "Sick -> Dead")),
        ("in('Sick')", "in()", "wrong_call", ("transitions", "Sick -> Dead")),
        ("Sick = 0", "Sick = \"time_in('Sick')\"", "no_person", ("initial", "Sick")),
        ("initial", "jumps = [{ at = 1, add = { Sick = 1 } }]\ninitial", "jump", ("jumps", 0)),
    ],
)
def test_a_mistake_names_its_place(make_model, old, new, code, key):
    with pytest.raises(InputError) as caught:
        make_model(TUNNEL.replace(old, new)).trajectory("Dead", np.array([3.0]), np.array([[0.1]]))
    assert (caught.value.message.code, caught.value.place.key) == (code, ("dynamics", *key))
