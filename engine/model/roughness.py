"""Where a likelihood is not smooth: the parameters in which it jumps, or has kinks.

The model's expressions say where that is possible. `if(x < k, a, b)` may jump or may join up, so each
possible jump is then looked for in the likelihood's values.
"""

from collections.abc import Callable
from itertools import compress

import numpy as np

from engine.arrays import Floats
from engine.language.parser import parse
from engine.language.tree import Call, Chain, Comparison, Name, Node, Prefix
from engine.model.lowering.definitions import Definitions
from engine.posterior.geometry import Roughness

KINKED_FUNCTIONS = ("min", "max", "abs")
MANY_PEAKED = ("log_sum_exp", "sin", "cos", "tan")
ZOOMS, ZOOM_POINTS = 9, 33
"""Each zoom keeps 2 of 32 gaps, so all of them leave 1e-11 of the range, where only a jump still shows."""
SMALLEST_JUMP = 1e-3
"""A smaller step in the log-likelihood is too small to matter to a search."""
SOLVER_ERROR, SUM_ERROR = 1e-4, 1e-11
"""The share of a log-likelihood that may be numerical error, with dynamics and without."""


def possible_roughness(
    definitions: Definitions, targets: list[Node], columns: list[tuple[str, Floats]], times: Floats
) -> Roughness:
    """The jumps and kinks that the expressions allow. The targets read `columns` and `times`."""
    count, dynamics = definitions.parameter_count, _dynamics_of(definitions)
    jumps, kinks = np.zeros((2, count), bool)
    breaks: dict[int, Floats] = {}
    behind_states = {slot for node in dynamics for slot in definitions.slots_behind(node)}
    entry = definitions.spec.dynamics
    # An ODE integrates a switch on its own states, which leaves the solution smooth in the parameters.
    groups = ((targets, True), (dynamics, entry is not None and entry.kind != "ode"))
    for roots, through_states in groups:
        for node in definitions.parts_behind(*roots):
            is_jump = _may_jump(definitions, node)
            if not (is_jump or _has_kink(definitions, node)):
                continue
            if isinstance(node, Call) and node.function.name in definitions.walks:
                node = node.positional[
                    0
                ]  # A walk is smooth in its knots, and rough only in where it is read.
            slots = definitions.slots_behind(node)
            if through_states and not _names(definitions, node).isdisjoint(definitions.states):
                slots |= behind_states
            (jumps if is_jump else kinks)[list(slots)] = True
            for part in (node, *filter(_is_sum, definitions.parts_behind(node))):
                if len(definitions.names_behind(part) & definitions.blocks.keys()) != 1:
                    continue
                names = _names(definitions, part)
                met = [values for header, values in columns if header in names] + [times] * ("t" in names)
                for slot in definitions.slots_behind(part) if met else ():
                    breaks[slot] = np.concatenate([breaks.get(slot, np.empty(0)), *met])
    for jump in entry.jumps if entry else ():
        for slot in {slot for text in jump.at for slot in definitions.slots_behind(parse(text))}:
            jumps[slot], breaks[slot] = True, times
    distinct = {slot: np.unique(values[np.isfinite(values)]) for slot, values in breaks.items()}
    return Roughness(jumps, kinks & ~jumps, distinct)


def comparable_values(
    definitions: Definitions, targets: list[Node], columns: list[tuple[str, Floats]]
) -> dict[int, Floats]:
    """By position, a column that a parameter must be of a size with, as in `x - m`, `k + x` or `ec / x`."""
    found: dict[int, Floats] = {}
    by_header = dict(columns)
    for node in definitions.parts_behind(*targets):
        if isinstance(node, Chain) and len(node.operands) == 2 and node.operators[0] in "+-/":
            names = [operand.name for operand in node.operands if isinstance(operand, Name)]
            for name, header in (names, names[::-1]) if len(names) == 2 else ():
                if name in definitions.blocks and header in by_header and header not in definitions.kinds:
                    found |= dict.fromkeys(definitions.blocks[name].slots, by_header[header])
    return found


def has_bumps(definitions: Definitions, targets: list[Node]) -> bool:
    """Whether parameters enter a mixture, a wave, or a bump such as `exp(-(x - m)^2)` or `1 / (1 + z^2)`."""
    around: list[Node] = []
    for node in definitions.parts_behind(*targets):
        if isinstance(node, Call) and node.function.name in MANY_PEAKED and definitions.slots_behind(node):
            return True
        if isinstance(node, Call) and node.function.name == "exp":
            around += node.positional
        elif isinstance(node, Chain):
            around += compress(node.operands[1:], (sign == "/" for sign in node.operators))
            around += node.operands[:1] * (node.operators[0] == "^" and isinstance(node.operands[1], Prefix))
    chains = (node for node in definitions.parts_behind(*around) if isinstance(node, Chain))
    powers = (node for node in chains if node.operators[0] == "^")
    return any(node.operands[1].text == "2" and definitions.slots_behind(node) for node in powers)


def has_jump(
    log_likelihood: Callable[[Floats], Floats],
    theta: Floats,
    index: int,
    span: Floats,
    is_solved: bool,
    counts_cliffs: bool,
) -> bool:
    """Whether a step in the value survives zooming in on the greatest curvature along one parameter."""
    sets = np.tile(theta, (ZOOM_POINTS, 1))
    for _ in range(ZOOMS):
        sets[:, index] = np.linspace(span[0], span[-1], ZOOM_POINTS)
        values = log_likelihood(sets)
        if counts_cliffs and 0 < np.isfinite(values).sum() < values.size:
            return True
        with np.errstate(invalid="ignore"):
            curvatures = np.nan_to_num(np.abs(np.diff(values, 2)), posinf=0.0)
        at = int(curvatures.argmax())
        if not curvatures[at] > SMALLEST_JUMP + (SOLVER_ERROR if is_solved else SUM_ERROR) * abs(values[at]):
            return False
        span = sets[[at, at + 2], index]
    return True


def _dynamics_of(definitions: Definitions) -> list[Node]:
    if (entry := definitions.spec.dynamics) is None:
        return []
    tables = [entry.initial, entry.flows, entry.derivatives, entry.transitions]
    tables += [table for jump in entry.jumps for table in (jump.add, jump.set, jump.move)]
    for effect in entry.treatment_effects:
        ending = f"t < {' + '.join(f'({text})' for text in (effect.starts or '0', effect.lasts or '0'))}"
        tables.append({"when": effect.when, "ratio": effect.ratio, "ending": ending})
    return [parse(text) for table in tables for text in table.values()]


def _names(definitions: Definitions, node: Node) -> set[str]:
    return {part.name for part in definitions.parts_behind(node) if isinstance(part, Name)}


def _may_jump(definitions: Definitions, node: Node) -> bool:
    if not isinstance(node, Call):
        return isinstance(node, Comparison)
    series = definitions.spec.series.get(node.function.name)
    return node.function.name == "floor" or (series is not None and series.between == "step")


def _has_kink(definitions: Definitions, node: Node) -> bool:
    return isinstance(node, Call) and node.function.name in (*KINKED_FUNCTIONS, *definitions.spec.series)


def _is_sum(node: Node) -> bool:
    return isinstance(node, Chain) and node.operators[0] in "+-"
