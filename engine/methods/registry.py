"""Every method, by the name that users give it, in the order that menus list them."""

from typing import Any

from engine.methods.abc_rejection import ABC
from engine.methods.abc_smc import ABC_SMC
from engine.methods.auto import AUTO
from engine.methods.imis import IMIS
from engine.methods.imis_moment import IMIS_MOMENT
from engine.methods.method import Method
from engine.methods.metropolis import METROPOLIS
from engine.methods.nelder_mead import NELDER_MEAD
from engine.methods.newton import BFGS, NEWTON, SCORING
from engine.methods.nuts import NUTS
from engine.methods.root import ROOT
from engine.methods.search import SEARCH
from engine.methods.sir import SIR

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
    ABC,
    ABC_SMC,
)

METHODS = {method.name: method for method in _ALL}
