"""All priors together, restricted by the constraints."""

import math
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats
from engine.language.parser import parse
from engine.language.tree import Chain, Comparison
from engine.messages import InputError, Place
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.messages import Naming, Priors, Targets
from engine.model.priors.prior import Prior
from engine.model.priors.walk_prior import WalkPrior
from engine.model.stopwatch import built_once
from engine.posterior.transform import Transform

_TRIAL_NUMBERS = 2**19
"""How many random numbers go into estimating the share of the priors that meets the constraints."""
_LEAST_SHARE = 1e-4
"""Constraints that less of the prior meets are refused, as drawing by rejection would be too slow."""
_TYPICAL_SD = 0.3
"""The scatter of `typical_sets`: enough to leave round numbers, and little enough to stay plausible."""


class JointPrior:
    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self._priors = {name: Prior(definitions, name) for name in definitions.blocks}
        self.walks = {name: WalkPrior(definitions, walk) for name, walk in definitions.walks.items()}
        self._entries: dict[str, Prior | WalkPrior] = {**self._priors, **self.walks}
        self.parameters = tuple(
            parameter for prior in self._entries.values() for parameter in prior.parameters
        )
        self.lower = np.array([parameter.lower for parameter in self.parameters], dtype=float)
        self.upper = np.array([parameter.upper for parameter in self.parameters], dtype=float)
        for walk in self.walks.values():
            walk.check_sd(self.lower)
        self.transform = Transform(self.lower, self.upper)
        self._parents_first = self._ordered()
        self._rows = Rows(definitions)
        self._constraints = [self._constraint(*item) for item in enumerate(definitions.spec.constraints)]
        self.satisfied: SX = reduce(ca.logic_and, self._constraints, SX(1))

    @built_once
    def program(self) -> Program:
        """The log density, without the constraints."""
        proper = [prior for prior in self._priors.values() if prior.family]
        single = [prior.log_density for prior in proper if prior.block.levels is None]
        terms = [Term(prior.rows, [prior.log_density]) for prior in proper if prior.block.levels]
        terms += [walk.term for walk in self.walks.values() if walk.parameters]
        with self._definitions.stopwatch:
            return Program(self._definitions, terms + ([Term(self._rows, [sum(single)])] if single else []))

    @built_once
    def log_share(self) -> float:
        """The log of the share of the priors that meets the constraints; 0 if some prior is improper."""
        if not (self._constraints and all(parameter.has_prior for parameter in self.parameters)):
            return 0.0
        count = len(self.parameters)
        unit = np.random.default_rng(0).random((max(_TRIAL_NUMBERS // count, 2**14), count))
        share = self.allows(self.quantile(unit)).mean()
        if share < _LEAST_SHARE:
            raise InputError(Priors.UNMET_CONSTRAINTS(), Place(("constraints",)))
        return math.log(share)

    @property
    def margins(self) -> Term:
        """For each comparison in a constraint that is a plain inequality, the room that is left in it."""
        scope, gaps = Lowerer(self._rows, literal=True), []
        for node in map(parse, self._definitions.spec.constraints):
            for part in node.operands if isinstance(node, Chain) and "and" in node.operators else (node,):
                if isinstance(part, Comparison):
                    sides = pairwise(map(scope.lower, part.operands))
                    pairs = zip(part.operators, sides, strict=True)
                    gaps += [b - a if "<" in sign else a - b for sign, (a, b) in pairs if sign[0] in "<>"]
        return Term(self._rows, gaps)

    def allows(self, sets: Floats) -> Booleans:
        """Whether each set is within the bounds and the constraints."""
        inside = np.asarray(((self.lower <= sets) & (sets <= self.upper)).all(axis=1))
        return inside & self._met(sets).all(axis=0) if self._constraints else inside

    def broken_constraint(self, theta: Floats) -> InputError | None:
        for index in np.flatnonzero(~self._met(theta[None])[:, 0]) if self._constraints else ():
            text = self._definitions.spec.constraints[index]
            return InputError(Targets.BROKEN_CONSTRAINT(constraint=text), Place(("constraints", int(index))))
        return None

    def log_density(self, sets: Floats) -> Floats:
        """(n,): normalised; minus infinity outside the bounds or constraints. A missing prior adds 0."""
        values = self.program.total(sets) - self.log_share
        return np.where(self.allows(sets) & ~np.isnan(values), values, -np.inf)

    def quantile(self, unit: Floats, given: Floats | None = None, otherwise: Floats | None = None) -> Floats:
        """Maps points of the unit cube to the prior, parents first, ignoring constraints.

        The values of `given` that are not NaN are kept, and the other priors are conditional on them. A
        parameter with no prior is uniform if it has both bounds, and else takes `otherwise`, or NaN.
        """
        sets = np.zeros(unit.shape)
        for prior in self._parents_first:
            if isinstance(prior, WalkPrior):
                own = slice(prior.walk.slots.start, prior.walk.slots.stop)
                known = np.array(np.nan) if given is None else given[..., own]
                sets[:, own] = prior.quantile(unit[:, own], sets, known)
                continue
            own = slice(prior.block.slots.start, prior.block.slots.stop)
            values = prior.quantile(unit[:, own], sets)
            values = values if otherwise is None else np.where(np.isnan(values), otherwise[:, own], values)
            if given is not None:
                values = np.where(np.isnan(given[..., own]), values, given[..., own])
            sets[:, own] = values
        return sets

    def means(self, given: Floats) -> Floats:
        """The set `given`, with each NaN replaced by the mean of its prior, given its parents."""
        sets = np.zeros((1, len(given)))
        for prior in self._parents_first:
            slots = prior.walk.slots if isinstance(prior, WalkPrior) else prior.block.slots
            sets[0, slots] = known = given[slots]
            if isinstance(prior, WalkPrior):
                sets[:, slots] = prior.quantile(np.full((1, len(slots)), 0.5), sets, known)
            elif np.isnan(known).any():
                sets[0, slots] = np.where(np.isnan(known), prior.mean(sets), known)
        return np.asarray(sets[0])

    def draw(self, rng: np.random.Generator, n: int) -> Floats:
        """(n, k): draws that meet the constraints. Raises `InputError` if a parameter has no prior."""
        if flat := list(dict.fromkeys(each.entry for each in self.parameters if not each.has_prior)):
            raise InputError(Priors.NO_PRIOR(names=", ".join(flat)), Place(("parameters", flat[0])))
        count = len(self.parameters)
        if not self._constraints:
            return self.quantile(rng.random((n, count)))
        kept = [np.empty((0, count))]
        while (missing := n - sum(map(len, kept))) > 0:
            tries = min(math.ceil(1.1 * missing / math.exp(self.log_share)), _TRIAL_NUMBERS)
            sets = self.quantile(rng.random((tries, count)))
            kept.append(sets[self.allows(sets)][:missing])
        return np.concatenate(kept)

    @built_once
    def start(self) -> Floats:
        """The given starts and the priors' medians; or, if those break a constraint, values that do not."""
        count = len(self.parameters)
        given = np.array([np.nan if each.start is None else each.start for each in self.parameters])
        tries = _TRIAL_NUMBERS // 64 // count if self._constraints else 1
        unit = np.random.default_rng(0).random((tries, count))
        unit[0] = 0.5
        odds = unit / (1 - unit)
        plain = np.where(np.isfinite(self.upper), self.upper - odds, np.log(odds))
        sets = self.quantile(unit, given, np.where(np.isfinite(self.lower), self.lower + odds, plain))
        allowed, chosen = np.flatnonzero(self.allows(sets)), 0
        if allowed.size and 0 not in allowed:
            # The middle of those allowed is well clear of a constraint's edge.
            chosen = allowed[np.argmin(((unit[allowed] - unit[allowed].mean(axis=0)) ** 2).sum(axis=1))]
        return np.asarray(sets[chosen])

    def typical_sets(self) -> Floats:
        """The start and four points around it, so that no check passes by the chance of one."""
        around = np.random.default_rng(0).normal(0, _TYPICAL_SD, (4, len(self.parameters)))
        moved = self.transform.constrain(self.transform.unconstrain(self.start) + around)
        return np.vstack([self.start, moved])

    def _met(self, sets: Floats) -> Booleans:
        met: Booleans = self._constraint_program.outputs(sets)[0][:, :, 0] != 0
        return met

    @built_once
    def _constraint_program(self) -> Program:
        return Program.of(self._rows, self._constraints)

    def _constraint(self, index: int, text: str) -> SX:
        node = parse(text, ("constraints", index))
        value = Lowerer(self._rows, literal=True).lower(node)
        if self._rows.is_fixed(value) or not any(isinstance(part, Comparison) for part in node.walk()):
            raise node.error(Priors.NOT_A_CONSTRAINT())
        return value

    def _ordered(self) -> list[Prior | WalkPrior]:
        sorter = TopologicalSorter({name: prior.parents for name, prior in self._entries.items()})
        try:
            return [self._entries[name] for name in sorter.static_order()]
        except CycleError as error:
            names = error.args[1]
            key = ("series", names[0]) if names[0] in self.walks else ("parameters", names[0], "prior")
            raise InputError(Naming.CYCLE(names=" → ".join(names)), Place(key)) from None
