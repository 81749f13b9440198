"""Kernels that update a cloud of particles in place, with a particle in each lane.

The cloud has a row for each number that a particle holds. A call's `places` say which rows the kernel reads
and writes, so one kernel serves any. What depends on the `scalars` alone is computed once for each call.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from casadi import SX

from engine.compiler.branches import in_any_lane
from engine.compiler.emitter import emit
from engine.compiler.graphs import function_of, stack
from engine.compiler.machine import ATTRIBUTES, Kernel, record_type, remembered
from engine.compiler.vectors import Code, Vector

WIDTH = 16
"""Particles in a block. It is the same on every processor, so that a seed gives the same draws on all."""
GENERATOR_WORDS = 4 * WIDTH
"""Each lane has a generator of its own: Blackman and Vigna's (2021) xoshiro256+."""

PARTICLE_ARGUMENTS = record_type(
    "cloud", "stride", "count", "places", "scalars", "generator", "most_repeats", "outcome", "work"
)  # fmt: skip
"""A kernel adds the number of its updates to `work`."""
DONE, UNSOUND, UNFINISHED = range(3)
"""Outcomes. A call ends at the first block that is not done."""


@dataclass(frozen=True)
class ParticleGraph:
    """What is computed for one particle. `places` holds the row of each of `read`, then of each `written`."""

    scalars: Sequence[SX]
    read: Sequence[SX]
    written: Sequence[SX]
    uniforms: Sequence[SX] = ()
    """Symbols for fresh draws between 0 and 1."""
    again: SX = field(default_factory=lambda: SX(0))
    """A block is updated again for as long as this holds for any of its particles."""
    unsound: SX = field(default_factory=lambda: SX(0))


def particle_kernel(graph: ParticleGraph) -> Kernel:
    inputs = [stack(group) for group in (graph.scalars, graph.read, graph.uniforms)]
    function = function_of(inputs, [stack(graph.written), stack([graph.again, graph.unsound])])

    def source() -> str:
        code = Code(WIDTH)
        generator = _Generator(code)

        def read(group: int, position: int) -> Vector:
            if group == 0:
                return code.load_shared("%scalars", position)
            return code.load(_row(code, position), 0) if group == 1 else generator.uniform(position)

        results = {(group, position): value for group, position, value in emit(code, function, read)}
        for position in range(len(graph.written)):
            code.store(results[0, position], _row(code, len(graph.read) + position), 0)
        generator.store()
        again, unsound = (in_any_lane(results[1, which].compare("une", 0)) for which in range(2))
        return _looping(code, again, unsound)

    return remembered(("particles", function.serialize()), source)


def _row(code: Code, position: int) -> str:
    """The address of the present block, in the row at this position of `places`."""
    place = code.emit("i64", f"load i64, ptr {code.address('%places', position, False)}")
    offset = code.emit("i64", f"mul i64 {place.name}, %stride")
    row = code.emit("i64", f"getelementptr double, ptr %cloud, i64 {offset.name}")
    return code.emit("i64", f"getelementptr double, ptr {row.name}, i64 %first", varies=True).name


class _Generator:
    def __init__(self, code: Code) -> None:
        self._code = code
        self._words: list[Vector] = []
        self._drawn: dict[int, Vector] = {}

    def uniform(self, number: int) -> Vector:
        """A draw strictly between 0 and 1, from the upper 52 bits of the generator's next result."""
        if number not in self._drawn:
            a, b, c, d = self._words or [self._code.load("%generator", word, "i64") for word in range(4)]
            from_one = ((a + d) >> 12 | 1023 << 52).reinterpret("double")
            self._drawn[number] = from_one - (1 - 2.0**-53)
            c, d = c ^ a, d ^ b
            self._words = [a ^ d, b ^ c, c ^ b << 17, d << 45 | d >> 19]
        return self._drawn[number]

    def store(self) -> None:
        for position, word in enumerate(self._words):
            self._code.store(word, "%generator", position)


def _looping(code: Code, again: str, unsound: str) -> str:
    """The kernel's source: the code's body within a loop over the blocks."""
    arguments = []
    for position, name in enumerate(PARTICLE_ARGUMENTS.names or ()):
        kind = "ptr" if name in ("cloud", "places", "scalars", "generator") else "i64"
        arguments += [f"%{name}.at = getelementptr i64, ptr %arguments, i64 {position}"]
        arguments += [f"%{name} = load {kind}, ptr %{name}.at"]
    return "\n".join(
        [
            *code.declarations,
            f"define void @kernel(ptr %arguments) {ATTRIBUTES} {{",
            "entry:",
            *arguments,
            *code.head,
            "br label %block",
            "block:",
            "%first = phi i64 [0, %entry], [%first, %repeat], [%following, %onward]",
            "%repeats = phi i64 [0, %entry], [%repeated, %repeat], [0, %onward]",
            "%work.before = load i64, ptr %work.at",
            f"%work.after = add i64 %work.before, {WIDTH}",
            "store i64 %work.after, ptr %work.at",
            *code.body,
            f"br i1 {unsound}, label %end, label %sound",
            "sound:",
            f"br i1 {again}, label %repeat, label %onward",
            "repeat:",
            "%repeated = add i64 %repeats, 1",
            "%may_repeat = icmp slt i64 %repeated, %most_repeats",
            "br i1 %may_repeat, label %block, label %end",
            "onward:",
            f"%following = add i64 %first, {WIDTH}",
            "%has_more = icmp slt i64 %following, %count",
            "br i1 %has_more, label %block, label %ended",
            "ended:",
            f"store i64 {DONE}, ptr %outcome.at",
            "ret void",
            "end:",
            f"%why = select i1 {unsound}, i64 {UNSOUND}, i64 {UNFINISHED}",
            "store i64 %why, ptr %outcome.at",
            "ret void",
            "}",
        ]
    )
