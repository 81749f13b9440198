"""Where the strategies of a stochastic model begin: at the states that the data leave it in."""

from dataclasses import replace

import numpy as np

from engine.analysis.decision.draws import PsaDraws
from engine.analysis.decision.messages import Deciding
from engine.analysis.onward import PATHS_PER_FILTER, from_filtered_states
from engine.analysis.outcomes import Outcome
from engine.analysis.verdict.findings import Finding
from engine.model.model import Model


def going_on(model: Model, outcome: Outcome, draws: PsaDraws, shares_runs: bool) -> tuple[Model, PsaDraws]:
    """The model to decide with, and the draws with a finding that says where its dynamics begin.

    A strategy that acts on other people, or that changes the past, has no data to follow. With `shares_runs`
    each set is repeated, so that the filter is run for fewer.
    """
    entry, sets = model.project.spec.decision, draws.sets
    assert entry
    if not model.targets:
        return model, draws
    if not (entry.new_cohort or entry.counterfactual):
        model = from_filtered_states(model, outcome)
    if model.project.particles and shares_runs:
        sets = np.repeat(sets[::PATHS_PER_FILTER], PATHS_PER_FILTER, axis=0)[: len(sets)]
    said = Deciding.FROM_FILTERED_STATES() if model.project.particles else Deciding.SIMULATED_AFRESH()
    return model, replace(draws, sets=sets, findings=(*draws.findings, Finding(said)))
