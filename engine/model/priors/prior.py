"""The prior of one entry of `[parameters]`."""

import math
from dataclasses import dataclass

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import symbols_in
from engine.distributions.distribution import Distribution
from engine.distributions.intervals import log_between
from engine.language.parser import parse
from engine.language.tree import Index, Name
from engine.messages import InputError, Place, at_key
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.definitions import Block, Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Priors
from engine.model.stopwatch import built_once
from engine.posterior.parameters import Parameter


@dataclass(frozen=True)
class Prior:
    block: Block
    parameters: tuple[Parameter, ...]
    rows: Rows
    """One for each of the parameters."""
    family: Distribution | None
    arguments: tuple[SX, ...]
    is_truncated: bool
    log_density: SX

    @property
    def parents(self) -> set[str]:
        """The entries that its arguments name."""
        definitions, used = self.rows.definitions, symbols_in(*self.arguments)
        if not used:
            return set()
        slots = {
            slot for slot, symbol in enumerate(definitions.parameter_symbols) if symbol.element_hash() in used
        }
        slots |= {first for (first, _), pick in self.rows.picks.items() if pick.symbol.element_hash() in used}
        return {name for name, block in definitions.blocks.items() if not slots.isdisjoint(block.slots)}

    def quantile(self, unit: Floats, sets: Floats) -> Floats:
        """(n, parameters): quantiles given the parents in `sets`. With no prior: uniform, or else NaN."""
        lower, upper = self.parameters[0].lower, self.parameters[0].upper
        if self.family is None:
            return (
                lower + unit * (upper - lower)
                if math.isfinite(upper - lower)
                else np.full(unit.shape, np.nan)
            )
        known = self._known
        arguments = self._program.outputs(sets)[0] if known is None else known
        if not self.is_truncated:
            return self.family.quantile(unit, *arguments)
        return self.family.truncated_quantile(unit, lower, upper, *arguments)

    @built_once
    def _known(self) -> Floats | None:
        return None if self.parents else self.rows.evaluate(*self.arguments)

    @built_once
    def _program(self) -> Program:
        with self.rows.definitions.stopwatch:
            return Program(self.rows.definitions, [Term(self.rows, self.arguments)])


def lower_prior(definitions: Definitions, name: str) -> Prior:
    entry, block = definitions.spec.parameters[name], definitions.blocks[name]
    key = definitions.key_of("parameters", name)
    rows = Rows(definitions, levels=block.levels)
    scope = Lowerer(rows, literal=True)
    lower, upper = (
        unbounded if text is None or text.lstrip("+-") == "inf" else scope.number_in(text, (*key, field))
        for field, text, unbounded in (("lower", entry.lower, -math.inf), ("upper", entry.upper, math.inf))
    )
    family, arguments, is_truncated, log_density = None, (), False, SX(0)
    if entry.prior is not None:
        node = parse(entry.prior, (*key, "prior"))
        family, arguments = scope.distribution(node)
        if family.discrete:
            raise node.error(Priors.DISCRETE_PRIOR(name=family.name))
        rows.check_labels()
        least, most = _support(family, arguments, rows, node.place)
        lower, upper = max(lower, least), min(upper, most)
        is_truncated = (lower, upper) != (least, most)
        own = Name(node.place, name)
        x = scope.lower(
            Index(node.place, own, Name(node.place, block.levels.column)) if block.levels else own
        )
        log_density = family.log_density(x, *arguments)
        log_density -= _log_mass(
            family, arguments, lower if lower > least else None, upper if upper < most else None
        )
    if not lower < upper:
        raise InputError(Priors.EMPTY_RANGE(lower=lower, upper=upper), Place(key))
    labels = block.labels(name)
    start, truth = (
        _values(scope, text, (*key, field))
        for field, text in (("start", entry.start), ("truth", entry.truth))
    )
    with at_key(*key, "start"):
        for value in filter(lambda value: value is not None and not lower <= value <= upper, start):
            raise InputError(Priors.OUTSIDE_BOUNDS(value=value or 0, name=name, lower=lower, upper=upper))
    ends = family.widest_support if family else ()
    natural_ends = tuple(filter(math.isfinite, ends))
    parameters = tuple(
        Parameter(label, str(key[1]), lower, upper, first, true, family is not None, natural_ends)
        for label, first, true in zip(labels, start, truth, strict=True)
    )
    return Prior(block, parameters, rows, family, arguments, is_truncated, log_density)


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


def _log_mass(
    family: Distribution, arguments: tuple[SX, ...], lower: float | None, upper: float | None
) -> SX:
    """The log of the probability that truncation leaves."""
    if lower is None:
        return SX(0) if upper is None else family.log_cdf(SX(upper), *arguments)
    if upper is None:
        return family.log_survival(SX(lower), *arguments)
    return log_between(family, SX(lower), SX(upper), *arguments)


def _values(scope: Scope, text: str | None, key: tuple[str | int, ...]) -> list[float | None]:
    """A start or a truth for each level: one number, or an expression of the levels' columns."""
    if text is None:
        return [None] * len(scope.rows)
    node = parse(text, key)
    value = scope.fixed(node)
    return (
        [scope.number(node)] * len(scope.rows)
        if value.is_constant()
        else list(scope.rows.evaluate(value)[0].tolist())
    )
