"""Divides the body of a row loop into stages, each of which becomes a loop of its own over a few rows.

A row's instructions form a long chain in which each waits for the last: a linear predictor, `exp`, `log`, the
gradient. A processor can overlap the chains of successive rows only if they are short. Stages also keep
their own constants and sums in registers, where the whole body would not fit.
"""

import re
from itertools import pairwise

from engine.compiler.vectors import Code

_MOST_STAGES = 32
"""A body with more stages is left whole: it has enough independent work, and would compile slowly."""
_NAME = re.compile(r"%v\d+")


def in_stages(code: Code) -> tuple[list[list[str]], int]:
    """The instructions of each stage, and how many vectors a block of rows keeps at `%row_kept`."""
    cuts = sorted({0, *code.cuts, len(code.body)})
    parts = [code.body[first:end] for first, end in pairwise(cuts)]
    parts = parts if 0 < len(parts) <= _MOST_STAGES else [code.body]
    division = _Division(code, parts)
    return division.stages, len(division.slots)


class _Division:
    def __init__(self, code: Code, parts: list[list[str]]) -> None:
        self.stages: list[list[str]] = []
        self.slots: dict[str, int] = {}
        self._type = code.type("double")
        self._computed = code.computed()
        self._origins: dict[str, tuple[list[str], str]] = {}
        for lines in parts:
            self.stages.append([])
            self._present: set[str] = set()
            for line in lines:
                self._write(line)

    def _write(self, line: str) -> None:
        result, _, instruction = line.rpartition(" = ")
        for name in _NAME.findall(instruction):
            if name in self._origins and name not in self._present:
                self._bring(name)
        self.stages[-1].append(line)
        self._origins.setdefault(result, (self.stages[-1], line))
        self._present.add(result)

    def _bring(self, name: str) -> None:
        """Makes an earlier stage's value present: through memory if computed, else by repeating its line."""
        origin, line = self._origins[name]
        if name not in self._computed:
            self._write(line)
            return
        is_new = name not in self.slots
        slot = self.slots.setdefault(name, len(self.slots))
        address = f"{name}.at = getelementptr {self._type}, ptr %row_kept, i64 {slot}"
        if is_new:
            origin += [address, f"store {self._type} {name}, ptr {name}.at"]
        self.stages[-1] += [address, f"{name} = load {self._type}, ptr {name}.at"]
        self._present.add(name)
