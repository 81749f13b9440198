"""What a step kernel and the driver agree on.

A lane is an array of slots that holds one trajectory. Each call of the kernel moves it toward `STOP`, unless
`ACTION` asks for something that takes no time. If derivatives are wanted, the slots are followed by their
tangents.
"""

TIME, STOP, MIDDLE, ACTION, STATUS, PAYLOAD = range(6)
"""The first slots. `MIDDLE` is a time between the breaks on either side. `PAYLOAD` is a jump's columns."""

RESUME, ADVANCE, RESTART, FIRST_JUMP = range(-1, 3)
"""Actions: refresh the rates after an event; step; refresh switches and rates; make jump 0, 1 and so on."""

RUNNING, ARRIVED, HAND_OVER = range(3)
UNSOLVABLE, TOO_MANY_STEPS, NO_EQUILIBRIUM, BAD_RATE, EARLY_JUMP, BAD_EXITS = range(3, 9)
"""Statuses. `HAND_OVER` asks for the second kernel. `BAD_EXITS` has the state's position added to it."""
