"""What the samplers' random streams are for, so that no two purposes share one."""

from enum import IntEnum


class Stream(IntEnum):
    PRIOR = 100
    ROUND = 101
    MODE_SEARCH = 102
    CHAIN = 103
    SIMULATION = 104
    CHECKS = 105
    COVERAGE = 106
