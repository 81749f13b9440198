"""A leapfrog step that is split into halves, quarters and so on wherever it would be inaccurate.

This is the deterministic rule of WALNUTS (Bou-Rabee, Carpenter, Kleppe and Liu 2025). It lets a chain into
the neck of a funnel, and costs nothing where whole steps are accurate.
"""

import math

from engine.compiler.loops import inlined_loop, loop_part
from engine.methods.mcmc.chain import PROPOSAL, RETRACED, ChainState, copy_point
from engine.methods.mcmc.leapfrog import DIVERGENT_ERROR, energy, leapfrog

TOLERANCE = 2.0
"""A step is halved if the energy varies by more within it. Less gives better steps, for more gradients."""
JUMP_HALVINGS, JUMP_REMAINDER = 3, 0.1
"""If, after so many halvings, all substeps but one have less error than this together, the density jumps."""

WHOLE, SPLIT, INACCURATE, BLOCKED = range(4)
"""How a step ended. An inaccurate one is a divergence; one blocked by a cliff or irreversibility is not."""


@loop_part
def step_with_halving(chain: ChainState, point: int, step: float, most_halvings: int) -> int:
    """Move a point on by `step`, in as few substeps as keep its energy steady. Returns how that ended."""
    for halvings in range(most_halvings + 1):
        copy_point(chain.points, point, PROPOSAL)
        ending = _substeps(chain, PROPOSAL, step, halvings, most_halvings)
        if ending != INACCURATE:
            break
    if ending != WHOLE:
        return ending
    # The step is reversible only if the way back would be halved as often.
    for fewer in range(halvings):
        copy_point(chain.points, PROPOSAL, RETRACED)
        if _substeps(chain, RETRACED, -step, fewer, most_halvings) != INACCURATE:
            return BLOCKED
    copy_point(chain.points, PROPOSAL, point)
    return SPLIT if halvings else WHOLE


@inlined_loop
def _substeps(chain: ChainState, point: int, step: float, halvings: int, most_halvings: int) -> int:
    substep, finest = step / (1 << halvings), halvings == most_halvings
    lowest = highest = before = energy(chain.points, point)
    largest = remainder = 0.0
    for taken in range(1 << halvings):
        leapfrog(chain, point, substep)
        now = energy(chain.points, point)
        if not now < math.inf:
            # Reached by accurate substeps, this is a cliff. Reached at once, it may just be an overshoot.
            return BLOCKED if taken or finest else INACCURATE
        lowest, highest = min(lowest, now), max(highest, now)
        largest, remainder = max(largest, abs(now - before)), remainder + min(largest, abs(now - before))
        before = now
        # No finer substeps would smooth a jump in the density.
        excused = finest or (halvings >= JUMP_HALVINGS and remainder < JUMP_REMAINDER)
        if highest - lowest > (DIVERGENT_ERROR if excused else TOLERANCE):
            return INACCURATE
    return WHOLE
