"""What the particle filter makes of a stochastic model's states, and how well it follows each observation."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from engine.analysis.over_time.curves import TimeCurves, curves, curves_at, with_dates, written
from engine.analysis.over_time.fit_draws import FitDraws
from engine.analysis.over_time.messages import Outlook
from engine.analysis.verdict.findings import Finding, Grade, Verdict
from engine.arrays import evenly_spaced
from engine.model.model import Model
from engine.project.schema import CurvesEntry

FILTERED_SETS = 100
"""The filter's effective sizes are averaged over so many of the draws."""
COLLAPSED_SIZE = 5
"""With an effective size below this, the states that follow descend from a handful of particles."""


@dataclass(frozen=True)
class HiddenStates:
    smoothed: TimeCurves
    """Given all the data."""
    filtered: TimeCurves
    """At each time of observation, given the data up to then. The parameters are fitted to all of them."""
    observations: pd.DataFrame
    """For each `target` and time `t`: the `effective_size` after weighing, and the `log_density` of all that
    was observed then, given the past."""
    verdict: Verdict

    @property
    def particles(self) -> int:
        return self.smoothed.model.project.particles

    def tables(self) -> dict[str, pd.DataFrame]:
        observations = with_dates(self.observations, self.smoothed.model.origin)
        return {"smoothed": self.smoothed.table(), "filtered": self.filtered.table(), "filter": observations}


def state_expressions(model: Model) -> list[str]:
    return [name if name.isidentifier() else f"`{name}`" for name in model.states]


def hidden_states(draws: FitDraws) -> HiddenStates:
    model = draws.model
    if model.filter_refusal:
        raise model.filter_refusal
    entry = CurvesEntry(show=state_expressions(model))
    smoothed, observations = curves(draws, entry), _observations(draws)
    so_far = replace(draws, model=model.given_data(model.project.particles, so_far=True))
    filtered = curves_at(so_far, entry, np.unique(observations["t"]), smoothed.period)
    weakest = observations.sort_values("effective_size", kind="stable").iloc[0]
    size, has_collapsed = float(weakest["effective_size"]), weakest["effective_size"] < COLLAPSED_SIZE
    said = (Outlook.FILTER_COLLAPSES if has_collapsed else Outlook.FILTER_HOLDS)(
        target=weakest["target"],
        time=written(weakest["t"], model.origin),
        size=size,
        particles=model.project.particles,
    )
    finding = Finding(said, Grade.DOUBTFUL if has_collapsed else Grade.GOOD)
    return HiddenStates(smoothed, filtered, observations, Verdict((finding, *smoothed.verdict.findings)))


def _observations(draws: FitDraws) -> pd.DataFrame:
    likelihood, particles = draws.model.filtered, draws.model.project.particles
    sets = evenly_spaced(draws.sets, FILTERED_SETS)
    runs = [likelihood.run(theta, draws.seed + number, particles) for number, theta in enumerate(sets)]
    frames = []
    for target in (each for each in draws.model.targets if each.name in likelihood.filter.observed):
        # A run that was lost at an earlier time has no number here.
        sizes = pd.DataFrame([run.sizes[target.name] for run in runs]).mean()
        terms = pd.DataFrame([run.terms[target.name] for run in runs])
        with np.errstate(all="ignore"):
            densities = terms.max() + np.log(np.exp(terms - terms.max()).mean())
        columns = {"target": target.name, "group": np.array(target.group_labels)[target.groups]}
        columns |= {"t": likelihood.filter.times_of(target.name)}
        frames.append(pd.DataFrame(columns).assign(effective_size=sizes, log_density=densities))
    return pd.concat(frames, ignore_index=True)
