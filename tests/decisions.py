"""Decisions whose answers are known in closed form, or by hand."""

from types import SimpleNamespace

import numpy as np

GAIN_AT_A_PRICE = """
[[targets]]
model = "1 ~ normal(gain, 1)"
[decision]
cost = "on * price"
effect = "on * gain"
threshold = 100
"""
"""A project adds `on`, `price` and `gain` before it, and its strategies after it."""
COHORT = """
time_unit = "year"
[constants]
rr = 1
price = 0
care = 5000
horizon = 10
worth = 20000
idle = 3
[parameters]
p = "beta(10, 90)"
[dynamics]
kind = "markov"
initial = { Well = 1, Sick = 0, Dead = 0 }
transitions = { "Well -> Sick" = "p * rr", "Sick -> Dead" = "0.2 + 0.01 * t" }
[decision]
until = "horizon"
discount = 0.03
threshold = "worth"
strategies = { Old = {}, New = { rr = 0.6, price = 900 } }
costs = { Well = "100 + price", Sick = "care", "Sick -> Dead" = 2000 }
utilities = { Well = 1, Sick = 0.6 }
"""


def by_hand(is_new, p=0.1, rr=0.6, price=900, care=5000, horizon=10, discount=0.03):
    """One strategy of `COHORT`: its trace, its years in each state, its deaths, its cost and its effect."""
    rows, falling = [np.array([1.0, 0, 0])], p * (rr if is_new else 1)
    for t in range(horizon):
        dying = 0.2 + 0.01 * t
        rows.append(rows[-1] @ np.array([[1 - falling, falling, 0], [0, 1 - dying, dying], [0, 0, 1]]))
    trace, weights = np.array(rows), (1 + discount) ** -np.arange(float(horizon))
    (well, sick, _), deaths = weights @ trace[:-1], weights @ np.diff(trace[:, 2])
    cost = (100 + price * is_new) * well + care * sick + 2000 * deaths
    return SimpleNamespace(
        trace=trace, well=well, sick=sick, deaths=deaths, cost=cost, effect=well + 0.6 * sick
    )


def gain(worth=20000, **inputs):
    """What the new strategy of `COHORT` adds."""
    old, new = by_hand(False, **inputs), by_hand(True, **inputs)
    cost, effect = new.cost - old.cost, new.effect - old.effect
    return SimpleNamespace(cost=cost, effect=effect, benefit=worth * effect - cost)
