"""The forward algorithm: exact likelihoods and hidden states of stochastic models with few states."""

from collections import Counter
from itertools import product

import numpy as np
from scipy import stats
from scipy.linalg import expm


class Forward:
    """The chance of each tuple of counts. A flow is its change in the counts, and a function for its rate."""

    def __init__(self, *counts):
        self.chances, self.log_likelihood = {counts: 1.0}, 0.0

    def events(self, length, flows):
        states = list(self.chances)
        numbers, entries = {state: number for number, state in enumerate(states)}, []
        for state in states:
            for change, rate in flows.items():
                if (value := rate(*state)) > 0:
                    if (after := tuple(np.add(state, change).tolist())) not in numbers:
                        numbers[after] = len(states)
                        states.append(after)
                    entries.append((numbers[state], numbers[after], value))
        generator = np.zeros((len(states), len(states)))
        for source, target, value in entries:
            generator[source, target] += value
            generator[source, source] -= value
        after = np.array([self.chances.get(state, 0) for state in states]) @ expm(generator * length)
        self.chances = dict(zip(states, after, strict=True))

    def step(self, length, flows):
        """One chain-binomial step. Every flow leaves a state."""
        after = Counter()
        for state, chance in self.chances.items():
            ways = []
            for source in (place for place, count in enumerate(state) if count):
                own = {change: rate(*state) for change, rate in flows.items() if change[source] < 0}
                if total := sum(own.values()):
                    leaving = -np.expm1(-length * total / state[source])
                    shares = [*(leaving * rate / total for rate in own.values()), 1 - leaving]
                    counts = np.array(list(product(range(state[source] + 1), repeat=len(own))))
                    counts = counts[counts.sum(axis=1) <= state[source]]
                    cells = np.column_stack([counts, state[source] - counts.sum(axis=1)])
                    chances = stats.multinomial.pmf(cells, state[source], shares)
                    ways.append(list(zip(counts @ np.array(list(own)), chances, strict=True)))
            for taken in product(*ways):
                moved = tuple((state + sum((change for change, _ in taken), np.zeros(1, int))).tolist())
                after[moved] += chance * np.prod([each for _, each in taken])
        self.chances = dict(after)

    def change(self, function):
        after = Counter()
        for state, chance in self.chances.items():
            after[function(*state)] += chance
        self.chances = dict(after)

    def observe(self, density):
        weighed = {state: chance * density(*state) for state, chance in self.chances.items()}
        total = sum(weighed.values())
        self.log_likelihood += np.log(total)
        self.chances = {state: chance / total for state, chance in weighed.items() if chance > 0}

    def mean(self, function):
        return sum(chance * function(*state) for state, chance in self.chances.items())


def ward_chances(before, after, level, discharge):
    """The chance of going from one day's count to the next: binomial stayers and Poisson arrivals."""
    staying, stayers = np.exp(-discharge), np.arange(min(before, after) + 1)[:, None, None]
    arriving = stats.poisson.pmf(after - stayers, level * (1 - staying))
    return (stats.binom.pmf(stayers, before, staying) * arriving).sum(axis=0)
