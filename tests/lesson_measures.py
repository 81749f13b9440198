"""What the entries `equals`, `above`, `below` and `shows` of a lesson's steps can measure."""

import io
import math
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.stats import norm

from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.analysis.diagnostics.mixing import chain_table
from engine.analysis.over_time.particles import USUAL_PARTICLES, particles
from engine.analysis.predictive.checks import posterior_predictive
from engine.methods.optimise.profile import profile
from engine.methods.registry import METHODS
from engine.runs.followups.decide import Question, decide
from engine.runs.followups.derived_runs import thin
from engine.runs.followups.over_time import over_time
from engine.runs.followups.survival_families import Comparing, family_table, fit_families
from engine.runs.run import Request
from engine.runs.runner import fit


def linkage_mean(prior=np.ones_like):
    """The posterior mean in the genetic linkage example, by the midpoint rule."""
    theta = (np.arange(10_000) + 0.5) / 10_000
    return np.average(theta, weights=prior(theta) * (2 + theta) ** 125 * (1 - theta) ** 38 * theta**34)


def default(method, setting):
    return METHODS[method].settings.model_fields[setting].default


MATHEMATICS = {**vars(math), "norm": norm, "linkage_mean": linkage_mean, "default": default}


class Measures:
    """Of one step, once it has run. `model` is the step's own, whose decision may differ from the run's."""

    def __init__(self, step, run, model, earlier):
        self.run = thin(run, step.trim.get("burn_in", 0), step.trim.get("every", 1)) if step.trim else run
        self.step, self.model, self.earlier = step, model, earlier.__getitem__
        self.spec = model.project.spec
        if not run:
            return
        self.result, self.outcome = self.run.result, self.run.outcome
        self.good = self.result.verdict.grade == "good"
        self.findings = [finding.message.code for finding in self.result.verdict.findings]

    def __getitem__(self, name):
        if hasattr(type(self), name) or name in vars(self):
            return getattr(self, name)
        raise KeyError(name)

    def measure(self, text):
        return eval(text, dict(MATHEMATICS), self)

    def check(self):
        """The claims of the step that do not hold."""
        faults = [claim for claim in self.step.shows if not self.measure(claim)]
        for name, number in self.step.numbers.items():
            digits = number.says.removesuffix("%")
            scale = 0.01 if digits != number.says else 1
            # The zeros that end a whole number, as in "about 9000", claim no precision.
            places = len(digits.partition(".")[2]) or len(digits.rstrip("0")) - len(digits)
            says, half = float(digits) * scale, 0.5 * scale * 10.0**-places
            for kind in ("equals", "source", "above", "below"):
                if text := getattr(number, kind):
                    value = self.measure(text)
                    holds = {"above": value > says, "below": value < says}.get(
                        kind, abs(value - says) <= half
                    )
                    if not holds:
                        faults.append(f"{name}: says {number.says}, but {kind} {text} is {value}")
        return faults

    def _cell(self, name, column):
        return self.result.summary.set_index("name").loc[name, column]

    def estimate(self, name):
        return self._cell(name, "estimate")

    def sd(self, name):
        return self._cell(name, "sd")

    def lower(self, name):
        return self._cell(name, "lower")

    def upper(self, name):
        return self._cell(name, "upper")

    def profile(self, name):
        return profile(self.run.model, self.result.estimate, self.run.model.names.index(name))

    def instead(self, method):
        return fit(self.model, Request(method, starts=self.run.request.starts))

    @property
    def figures(self):
        return dict(self.result.figures)

    @cached_property
    def particles(self):
        return particles(self.run.model, self.result.estimate, USUAL_PARTICLES, self.run.request.seed)

    def table(self, name):
        return pd.read_csv(io.BytesIO(self.model.project.tables[name].content))

    def families(self, group, horizon):
        fits = fit_families(self.run.model, self.run.model.targets[0], Comparing(horizon, groups=[group]))
        return family_table(fits).set_index("family")

    @property
    def path(self):
        return np.array([point.theta for point in self.outcome.path])

    @property
    def accepted(self):
        return self.outcome.acceptance.mean()

    @property
    def chains(self):
        """The diagnostics of the first parameter."""
        return chain_table(self.outcome.draws, self.run.model.names).iloc[0]

    @property
    def band(self):
        return posterior_predictive(self.run.model, self.result)[0]

    @property
    def averted(self):
        """The cases that screening a quarter averts in twenty years."""
        return self.outcome_of("cases averted, 2026 to 2045", 1)

    def outcome_of(self, name, strategy):
        return self.appraisal.outcomes.set_index("outcome").loc[name].iloc[strategy]

    @cached_property
    def outlook(self):
        return over_time(self.run, self.spec, self.model)

    def curve(self, name):
        table = self.outlook.curves.table()
        return table[table.quantity == name].set_index("t")

    @property
    def to_come(self):
        """The total of the forecast."""
        return self.outlook.forecast.tables()["forecast-summary"].set_index("quantity").loc["total"]

    @cached_property
    def appraisal(self):
        return decide(self.run, Question(self.model))

    @property
    def base(self):
        return self.appraisal.base_case.strategies

    @property
    def cases(self):
        """The second strategy in each scenario and subgroup."""
        table = scenarios(self.appraisal.base_case)
        return table[table.strategy == self.appraisal.names[1]].set_index("case")

    @property
    def strategies(self):
        return self.appraisal.strategies
