"""What a model's expressions say about the shape of its likelihood, for methods to plan by."""

from dataclasses import replace

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.distributions.splines import SPLINES
from engine.language.parser import parse
from engine.language.tree import Node
from engine.model.error_sds import rows_per_error_sd
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.definitions import Definitions
from engine.model.priors.joint_prior import JointPrior
from engine.model.roughness import comparable_values, has_bumps, has_jump, possible_roughness
from engine.model.stopwatch import built_once
from engine.model.targets.forms import Distributed, Within
from engine.model.targets.lifetime import Lifetime
from engine.model.targets.observations import Observations
from engine.posterior.geometry import NO_CURE, Geometry, RandomWalk, Roughness

GRID = 64
"""How many evenly spaced values of a change point are tried, beside those that the data suggest."""
TESTED_LEVELS = 3
"""A parameter with many levels is taken to jump in all of them if it does in one of the first few."""


class Shape(Geometry):
    """A model's `Geometry`: where its likelihood jumps, has kinks or ends, and its error sds.

    It holds no reference to its model. In a cycle, a dropped model's data would wait for the collector.
    """

    def __init__(
        self,
        definitions: Definitions,
        fitted: list[Observations],
        prior: JointPrior,
        likelihood: Program | None,
        times: Floats,
    ) -> None:
        """`times` are those at which the fitted targets read the dynamics."""
        super().__init__(definitions.parameter_count)
        self._definitions, self._fitted, self._prior = definitions, fitted, prior
        self._likelihood, self._times = likelihood, times
        self._confirmed: Roughness | None = None

    @property
    def roughness(self) -> Roughness:
        """Which parameters the likelihood jumps in, and which it has kinks in.

        A possible jump that the values do not bear out is a kink. A simulator is not run to find out.
        """
        if self._confirmed is None:
            possible, likelihood = self._possible, self._likelihood
            jumps = possible.jumps.copy()
            for block in self._definitions.blocks.values():
                if jumps[block.first] and likelihood and not self._definitions.outputs:
                    tested = block.slots[:TESTED_LEVELS]
                    jumps[block.slots] = any(self._jumps_in(likelihood, slot) for slot in tested)
            self._confirmed = replace(possible, jumps=jumps, kinks=possible.rough & ~jumps)
        return self._confirmed

    @built_once
    def error_rows(self) -> Floats:
        """(k,): for a parameter that is only the sd of normal errors, its weighted number of rows; else 0."""
        if self._likelihood is None:
            return np.zeros(self._definitions.parameter_count)
        return np.where(self._prior.lower >= 0, rows_per_error_sd(self._fitted, self._likelihood), 0.0)

    def places(self, index: int, theta: Floats) -> Floats:
        """Values to try for a change point or knot: one between each two of the data's, and an even grid."""
        prior, breaks = self._prior, self._possible.breaks.get(index, np.empty(0))
        lower, upper = prior.lower[index], prior.upper[index]
        breaks = breaks[(lower <= breaks) & (breaks <= upper)]
        ends = breaks
        if breaks.size < 2 or np.isfinite(upper - lower):
            ends = prior.quantile(np.repeat([[1e-3], [1 - 1e-3]], theta.size, axis=1))[:, index]
        if not np.isfinite(ends).all():
            ends = np.clip(theta[index] + max(abs(theta[index]), 1) * np.array([-3, 3]), lower, upper)
        # The offset keeps the grid off round numbers, where the jumps tend to be.
        grid = ends[0] + (ends[-1] - ends[0]) * (np.arange(GRID) + np.sqrt(0.2)) / GRID
        outside = grid[(grid < breaks[0]) | (grid > breaks[-1])] if breaks.size > GRID / 4 else grid
        beyond = breaks[[0, -1]] + np.ptp(breaks) / breaks.size * np.array([-1, 1]) if breaks.size else breaks
        beyond = beyond[(lower < beyond) & (beyond < upper)]
        return np.unique(np.concatenate([outside, beyond, (breaks[1:] + breaks[:-1]) / 2]))

    @property
    def has_edges(self) -> bool:
        return bool(self._edges.terms)

    def margins(self, sets: Floats) -> Floats:
        return self._edges.side_by_side(sets)

    def gaps_to_limits(self, sets: Floats) -> dict[str, Floats]:
        names, program = self._limits
        gaps: dict[str, Floats] = {}
        for name, (gap,) in zip(names, program.outputs(sets), strict=True):
            gaps[name] = np.hstack([gaps[name], gap]) if name in gaps else gap
        return gaps

    @built_once
    def walks(self) -> tuple[RandomWalk, ...]:
        return tuple(prior.shape for prior in self._prior.walks.values() if prior.parameters)

    @built_once
    def may_hide_modes(self) -> bool:
        return has_bumps(self._definitions, self._read[0])

    @built_once
    def _possible(self) -> Roughness:
        return possible_roughness(self._definitions, *self._read, self._times)

    @built_once
    def comparable(self) -> dict[int, Floats]:
        return comparable_values(self._definitions, *self._read)

    @built_once
    def _read(self) -> tuple[list[Node], list[tuple[str, Floats]]]:
        """The expressions of the fitted targets, and their columns."""
        fitted = self._fitted
        others = [text for each in fitted for text in (each.entry.cured, each.entry.background) if text]
        nodes = [*(each.node for each in fitted), *map(parse, others)]
        columns = [(column.header, column.values) for each in fitted for column in each.rows.columns.values()]
        return nodes, columns

    def _jumps_in(self, likelihood: Program, index: int) -> bool:
        """Whether the values jump along a parameter. A cliff counts if the parameter meets the data alone."""
        is_solved, is_alone = bool(self._definitions.states), index in self._possible.breaks
        return any(
            has_jump(likelihood.total, theta, index, self.places(index, theta), is_solved, is_alone)
            for theta in self._prior.typical_sets()[1:3]
        )

    @built_once
    def _edges(self) -> Program:
        terms = [self._prior.margins, *map(_margins, self._fitted)]
        return Program(self._definitions, [term for term in terms if term.outputs])

    @built_once
    def _limits(self) -> tuple[list[str], Program]:
        found = [(name, Term(each.rows, [gap])) for each in self._fitted for name, gap in _gaps(each)]
        program = Program(self._definitions, [term for _, term in found])
        return [name for name, _ in found], program


def _margins(target: Observations) -> Term:
    form, rows = target.form, target.rows.take(np.arange(len(target.rows)))
    margins: list[SX] = []
    if isinstance(form, Within):
        x, lower, upper = form.arguments
        margins = [x - lower, upper - x]
    elif isinstance(form, Lifetime):
        *arguments, cured = form.arguments
        margins = [cured, *(form.family.margins(SX(1), *arguments) if form.name in SPLINES else ())]
    elif isinstance(form, Distributed):
        margins = form.family.margins(rows.add(target.observed), *form.arguments)
    return Term(rows, [margin for margin in margins if not rows.is_fixed(margin)])


def _gaps(target: Observations) -> list[tuple[str, SX]]:
    form = target.form
    if not isinstance(form, Distributed):
        return []
    arguments = form.arguments[: len(form.family.arguments)]
    gaps = [(form.family.limit, form.family.gap_to_limit(*arguments))]
    gaps += [(NO_CURE, form.arguments[-1])] if isinstance(form, Lifetime) else []
    return [(name, gap) for name, gap in gaps if gap is not None and not target.rows.is_fixed(gap)]
