"""Every method, by the name that users give it, in the order that menus list them."""

from typing import Any

from engine.methods.abc.rejection import ABC
from engine.methods.abc.smc import ABC_SMC
from engine.methods.auto import AUTO
from engine.methods.importance.imis import IMIS
from engine.methods.importance.imis_moment import IMIS_MOMENT
from engine.methods.importance.sir import SIR
from engine.methods.mcmc.metropolis import METROPOLIS
from engine.methods.mcmc.nuts import NUTS
from engine.methods.method import Method
from engine.methods.optimise.nelder_mead import NELDER_MEAD
from engine.methods.optimise.newton import BFGS, NEWTON, SCORING
from engine.methods.optimise.root import ROOT
from engine.methods.particle.maximum import PARTICLE_ML
from engine.methods.particle.pmcmc import PMCMC
from engine.methods.random_search import SEARCH
from engine.methods.variational.method import VARIATIONAL

_ALL: tuple[Method[Any, Any], ...] = (
    AUTO,
    NEWTON,
    SCORING,
    BFGS,
    NELDER_MEAD,
    ROOT,
    SEARCH,
    SIR,
    IMIS,
    IMIS_MOMENT,
    METROPOLIS,
    NUTS,
    VARIATIONAL,
    PMCMC,
    PARTICLE_ML,
    ABC,
    ABC_SMC,
)

METHODS = {method.name: method for method in _ALL}
