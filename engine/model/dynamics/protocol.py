"""What a step kernel and the driver agree on.

A lane is an array of slots that holds one trajectory. Each call of the kernel moves it toward `STOP`, unless
`ACTION` asks for something that takes no time. If derivatives are wanted, the slots are followed by their tangents.
"""

TIME, STOP, MIDDLE, ACTION, STATUS, PAYLOAD = range(6)
"""The first slots. `MIDDLE` is a time inside the present stretch between breaks; a jump's columns begin at `PAYLOAD`."""

RESUME, ADVANCE, RESTART, FIRST_JUMP = range(-1, 3)
"""Actions: refresh the rates after an event; take a step; refresh switches and rates; make jump 0, 1 and so on."""

RUNNING, ARRIVED, HAND_OVER, UNSOLVABLE, TOO_MANY_STEPS, NO_EQUILIBRIUM, BAD_RATE, BAD_EXITS = range(8)
"""Statuses. `HAND_OVER` asks for the kind's second kernel. `BAD_EXITS` has the state's position added to it."""
