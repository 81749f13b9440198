"""What `auto` does where every model run is a run of the user's simulator."""

from typing import Any

from engine.analysis.verdict.next_steps import listed
from engine.messages import Catalogue, Message
from engine.methods.abc.smc import ABC_SMC
from engine.methods.importance.imis import IMIS
from engine.methods.mcmc.metropolis import METROPOLIS
from engine.methods.messages import AutoText
from engine.methods.method import Method, Settings
from engine.methods.optimise.nelder_mead import NELDER_MEAD
from engine.methods.optimise.newton import SCORING
from engine.model.model import Model

ESS = 1000
RUNS_PER_PARAMETER = 4000
LEAST_BUDGET = 12_000
WITH_NOISE = 3
WITHOUT_IMPORTANCE = 5
"""How many times the runs that MCMC or ABC is allowed."""


class FrugalText(Catalogue):
    CHOSE_IMIS = "Each model run is a run of the simulator, so IMIS was used, with small rounds."
    CHOSE_METROPOLIS = "Some parameters have no prior to draw from ({names}), so Metropolis was used."


def _is_random(model: Model) -> bool:
    return model.simulator is not None and model.simulator.is_random


def plan(model: Model) -> tuple[list[Method[Any, Any]], Message]:
    """One method only: a second would cost as much again."""
    flat = [parameter.name for parameter in model.parameters if not parameter.has_prior]
    if not model.has_likelihood:
        return [ABC_SMC], AutoText.CHOSE_ABC()
    if len(flat) == len(model.names):
        optimiser = SCORING if model.is_smooth and not _is_random(model) else NELDER_MEAD
        return [optimiser], AutoText.CHOSE_OPTIMISER(method=optimiser.named)
    if flat:
        return [METROPOLIS], FrugalText.CHOSE_METROPOLIS(names=listed(flat))
    return [IMIS], FrugalText.CHOSE_IMIS()


def settings_for(model: Model, method: Method[Any, Any], asked: Settings) -> Settings:
    """`asked` holds the settings of `auto`."""
    size, given = len(model.names), asked.model_dump(exclude_unset=True, exclude_none=True)
    usual = max(LEAST_BUDGET, RUNS_PER_PARAMETER * size) * (WITH_NOISE if _is_random(model) else 1)
    budget = given.get("budget", usual * (WITHOUT_IMPORTANCE if method in (METROPOLIS, ABC_SMC) else 1))
    # As in Raftery and Bao (2010), but a tenth of the size.
    batch = max(min(max(100, 30 * size), budget // 40), 10)
    chosen = {"budget": budget, "ess": given.get("ess", ESS), "batch": batch}
    if method is IMIS:
        chosen["draws"] = 5 * batch  # The climbs find the modes, so fewer draws from the prior will do.
    known = {name: value for name, value in chosen.items() if name in method.settings.model_fields}
    settings: Settings = method.settings().model_copy(update=known)
    return settings
