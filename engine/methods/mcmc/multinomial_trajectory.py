"""Doubling a trajectory of NUTS, and drawing a point from it by multinomial sampling (Betancourt 2017)."""

import math

import numpy as np

from engine.compiler.loops import loop_part
from engine.methods.mcmc.chain import BACKWARD, CANDIDATE, CURRENT, FORWARD, ChainState, copy_point
from engine.methods.mcmc.leapfrog import DIVERGENT_ERROR, energy
from engine.methods.mcmc.metric import log_add
from engine.methods.mcmc.moves import EARLIER, LATER, note
from engine.methods.mcmc.step_halving import BLOCKED, INACCURATE, WHOLE, step_with_halving
from engine.methods.mcmc.u_turn import Subtrees, merge_makes_u_turn, push_leaf, swap_ends


@loop_part
def sample_trajectory(
    chain: ChainState, rng: np.random.Generator, subtrees: Subtrees, most_doublings: int, most_halvings: int
) -> tuple[float, bool]:
    """Move the chain to a point of its trajectory. Returns the mean acceptance, and whether it diverged."""
    points, step = chain.points, math.exp(chain.status.log_step)
    copy_point(points, CURRENT, BACKWARD)
    copy_point(points, CURRENT, FORWARD)
    initial_energy, log_old_weight = energy(points, CURRENT), points.log_responsibility[CURRENT]
    accepted, steps, end, top = 0.0, 0, FORWARD, 0
    push_leaf(subtrees, top, points.momentum[CURRENT])

    for depth in range(most_doublings):
        if rng.random() < 0.5:
            end = BACKWARD if end == FORWARD else FORWARD
            swap_ends(subtrees)
        top, log_new_weight = 0, -math.inf
        for leaf in range(1 << depth):
            ending = step_with_halving(chain, end, step if end == FORWARD else -step, most_halvings)
            error = energy(points, end) - initial_energy
            steps += 1
            diverged = ending == INACCURATE or error > DIVERGENT_ERROR
            if diverged or ending == BLOCKED:
                return accepted / steps, diverged
            note(
                chain.notes,
                chain.status.iteration,
                LATER if end == FORWARD else EARLIER,
                points.position[end],
                0.0,
            )
            if ending == WHOLE:  # A split step counts as rejected, so that adaptation keeps them rare.
                accepted += math.exp(-error) if error > 0 else 1.0

            # Uniform progressive sampling: the candidate is a draw from the new half, by weight.
            log_weight = points.log_responsibility[end] - error
            log_new_weight = log_add(log_new_weight, log_weight)
            if leaf == 0 or rng.random() < math.exp(log_weight - log_new_weight):
                copy_point(points, end, CANDIDATE)

            top += 1
            push_leaf(subtrees, top, points.momentum[end])
            pairs = leaf
            while pairs & 1:  # Each trailing 1 of the leaf's number completes a subtree.
                if merge_makes_u_turn(subtrees, top):
                    return accepted / steps, False
                top, pairs = top - 1, pairs >> 1

        # Biased progressive sampling: favouring the new half carries the chain further.
        if log_new_weight > log_old_weight or rng.random() < math.exp(log_new_weight - log_old_weight):
            copy_point(points, CANDIDATE, CURRENT)
        log_old_weight = log_add(log_old_weight, log_new_weight)
        if merge_makes_u_turn(subtrees, top):
            break
    return accepted / steps, False
