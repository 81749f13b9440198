"""Adapting the step size to a target acceptance rate, by Robbins and Monro's rule on its log."""

import math

from engine.compiler.loops import loop_part

GAIN = 1.5
"""Of a window's first update. More finds the step size sooner, and leaves it noisier."""
FLOOR = 0.25
"""Times the target rate of rejection: the shortest step, where steps can be halved."""


@loop_part
def adapted_log_step(log_step: float, acceptance: float, target: float, updates: int, halving: bool) -> float:
    """The log step size after one more iteration, when its window has had so many `updates`."""
    log_step += GAIN * (acceptance - target) / math.sqrt(updates + 1)
    # With jumps in the density, no step is short enough to reach the target.
    return max(log_step, math.log(FLOOR * (1 - target))) if halving else log_step
