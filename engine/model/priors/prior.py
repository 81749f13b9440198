"""The prior of one entry of `[parameters]`."""

import math

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import symbols_in
from engine.distributions.distribution import Distribution
from engine.language.parser import parse
from engine.language.tree import Index, Name
from engine.messages import InputError, Key, Place, Remediable, Remedy
from engine.model.evaluation.program import Program
from engine.model.levels import labelled
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Priors
from engine.model.stopwatch import built_once
from engine.posterior.protocol import Parameter

_STRATA = 20_000
"""The mean of a prior that has been cut is that of so many quantiles."""


class Prior:
    def __init__(self, definitions: Definitions, name: str) -> None:
        entry, key = definitions.spec.parameters[name], definitions.key_of("parameters", name)
        self.block = block = definitions.blocks[name]
        self.rows = rows = Rows(definitions, levels=block.levels)
        """One for each of the parameters."""
        scope = Lowerer(rows, literal=True)
        lower = _bound(scope, entry.lower, (*key, "lower"), -math.inf)
        upper = _bound(scope, entry.upper, (*key, "upper"), math.inf)
        self.family: Distribution | None = None
        self.arguments: tuple[SX, ...] = ()
        if entry.prior is not None:
            node = parse(entry.prior, (*key, "prior"))
            family, arguments = self.family, self.arguments = scope.distribution(node)
            if family.discrete:
                raise node.error(Priors.DISCRETE_PRIOR(name=family.name))
            rows.check_labels()
            least, most = _support(family, arguments, rows, node.place)
            lower, upper = max(lower, least), min(upper, most)
            self._is_truncated = (lower, upper) != (least, most)
            own = Name(node.place, name)
            x = scope.lower(
                Index(node.place, own, Name(node.place, block.levels.column)) if block.levels else own
            )
            cuts = SX(lower) if lower > least else None, SX(upper) if upper < most else None
            self.log_density: SX = family.log_density(x, *arguments) - family.log_between(*cuts, *arguments)
        if not lower < upper:
            raise InputError(Priors.EMPTY_RANGE(lower=lower, upper=upper), Place(key))
        start, truth = (_values(scope, getattr(entry, field), (*key, field)) for field in ("start", "truth"))
        for value in start:
            if value is not None and not lower <= value <= upper:
                message = Priors.OUTSIDE_BOUNDS(value=value, name=name, lower=lower, upper=upper)
                remedy = Remedy(Priors.DROP_START(), {(*key, "start"): None})
                raise Remediable(message, Place((*key, "start")), remedy)
        natural_ends = tuple(filter(math.isfinite, self.family.widest_support if self.family else ()))
        self.parameters = tuple(
            Parameter(label, str(key[1]), lower, upper, first, true, self.family is not None, natural_ends)
            for label, first, true in zip(labelled(name, block.levels), start, truth, strict=True)
        )

    @property
    def parents(self) -> set[str]:
        """The entries that its arguments name."""
        definitions, used = self.rows.definitions, symbols_in(*self.arguments)
        if not used:
            return set()
        slots = {*definitions.slots_in(*self.arguments)}
        slots |= {first for (first, _), pick in self.rows.picks.items() if pick.symbol.element_hash() in used}
        return {name for name, own in definitions.slots_by_entry.items() if not slots.isdisjoint(own)}

    def quantile(self, unit: Floats, sets: Floats) -> Floats:
        """(n, parameters): quantiles given the parents in `sets`. With no prior: uniform, or else NaN."""
        lower, upper = self.parameters[0].lower, self.parameters[0].upper
        if self.family is None:
            width = upper - lower if math.isfinite(upper - lower) else math.nan
            return lower + unit * width
        known = self._known
        arguments = self._program.outputs(sets)[0] if known is None else known
        if not self._is_truncated:
            return self.family.quantile(unit, *arguments)
        return self.family.truncated_quantile(unit, lower, upper, *arguments)

    def mean(self, sets: Floats) -> Floats:
        """(parameters,): the means given the parents in one set, or the medians of a family with no mean."""
        if self.family and not self._is_truncated:
            known = self._known
            return self.family.centre(*(self._program.outputs(sets)[0][:, 0] if known is None else known))
        middles = (np.arange(_STRATA)[:, None] + 0.5).repeat(len(self.parameters), axis=1) / _STRATA
        return np.asarray(self.quantile(middles, sets).mean(axis=0))

    @built_once
    def _known(self) -> Floats | None:
        return None if self.parents else self.rows.evaluate(*self.arguments)

    @built_once
    def _program(self) -> Program:
        return Program.of(self.rows, self.arguments)


def _bound(scope: Scope, text: str | None, key: Key, unbounded: float) -> float:
    return unbounded if text is None or text.lstrip("+-") == "inf" else scope.number_in(text, key)


def _support(
    family: Distribution, arguments: tuple[SX, ...], rows: Rows, place: Place
) -> tuple[float, float]:
    """The prior's support, at its widest over the levels."""
    known = [
        rows.evaluate(value)[0] if rows.is_fixed(value) else np.full(len(rows), np.nan) for value in arguments
    ]
    if all(map(rows.is_fixed, arguments)) and not np.isfinite(family.quantile(np.array(0.5), *known)).all():
        raise InputError(Priors.INVALID_PRIOR(name=family.name), place)
    ends = np.array([family.support(*values) for values in np.transpose(known)])
    return float(ends[:, 0].min()), float(ends[:, 1].max())


def _values(scope: Scope, text: str | None, key: Key) -> list[float | None]:
    """A start or a truth for each level: one number, or an expression of the levels' columns."""
    if text is None:
        return [None] * len(scope.rows)
    node = parse(text, key)
    value = scope.fixed(node)
    if value.is_constant():
        return [scope.number(node)] * len(scope.rows)
    return list(scope.rows.evaluate(value)[0].tolist())
