"""Damaged expressions, projects and tables, each of which must give a model or one of our own messages.

Run it as `python -m scripts.fuzz KIND FIRST_SEED SECONDS`. The tests run a few seeds of each kind.
"""

import faulthandler
import io
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count
from time import monotonic

import numpy as np
import xlsxwriter

from engine.halting import Halt, Halted, cancelled_by
from engine.language.parser import parse_model
from engine.messages import InputError
from engine.model.lowering.functions import FUNCTIONS
from engine.model.model import Model
from engine.project.examples import examples
from engine.project.project import Project, parse_project, read_project
from engine.tables.readers.reading import table_from_bytes
from engine.tables.schema import DataEntry

NUMBERS = [
    "0",
    "1",
    "-1",
    "0.5",
    "2",
    "1e-320",
    "1e308",
    "1e18",
    "-1e18",
    "1e9",
    "(0/0)",
    "(1/0)",
    "2020-02-30",
]
SYMBOLS = [
    *"()[],~=+-*/^<>!&|'\"`.{}%\\ \n\t\0é−“β٣²",
    "==",
    "and",
    "not",
    "t",
    "pi",
    "''",
    "2020-03-01",
    "->",
]
TOML = [
    "nan",
    "inf",
    "-1",
    "true",
    "[]",
    "{}",
    '""',
    "[[1]]",
    "1979-05-27",
    "07:32:00",
    "9" * 30,
    '"\\u0000"',
]
CELLS = [
    "",
    "NA",
    "nan",
    "inf",
    "-1",
    "0",
    "1e308",
    "0.5",
    "other",
    '"',
    "2020-01-01",
    "1,5",
    "\0",
    "9" * 400,
]
PATIENCE_SECONDS = 2


@cache
def _examples() -> list[Project]:
    return [read_project(path) for path in examples()]


def _expression(rng: random.Random, names: list[str], depth: int) -> str:
    if depth == 0:
        return rng.choice(rng.choice([names, names, NUMBERS]))
    parts = [_expression(rng, names, rng.randrange(depth)) for _ in range(3)]
    return rng.choice(
        [
            f"({parts[0]} {rng.choice([*'+-*/^<>', '==', 'and'])} {parts[1]})",
            f"{rng.choice([*FUNCTIONS])}({', '.join(parts[: rng.choice([1, 1, 2, 3])])})",
            f"{rng.choice(names)}({parts[0]})",
            f"{rng.choice(names)}[{parts[0]}]",
        ]
    )


def expression(rng: random.Random) -> None:
    pieces = [*NUMBERS, *SYMBOLS, *SYMBOLS, "x", "f(", "x ="]
    text = _expression(rng, ["x", "`a b`", "'a'"], 3)
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(text) + 1)
        text = (
            text[:at] + rng.choice(pieces) * rng.choice([1, 1, 1, 1, 2, 3000]) + text[at + rng.randrange(3) :]
        )
    parse_model(text)


def project(rng: random.Random) -> None:
    example = rng.choice(_examples())
    text = re.sub(r'(?s)description = """.*?"""|(?m:^(#|description|title)[^\n]*)', "", example.text)
    names = [
        *re.findall(r"(?m)^(\w+) =", text),
        *(name for table in example.tables.values() for name in table.columns),
    ]
    for _ in range(rng.choice([1, 1, 2])):
        pattern, choices = rng.choice(
            [
                (r"(?<![\w.])\d+(\.\d+)?", NUMBERS),
                (r"[A-Za-z_]\w*(?=[^\n=]*\")", [_expression(rng, [*names, "t"], 2), rng.choice(names)]),
                (r"(?<=[-+*/] )\w+", [_expression(rng, [*names, "t"], 2), rng.choice(NUMBERS)]),
                (r'"[^"\n]*"', TOML),
                (r".+\n", ["", rng.choice(text.splitlines(keepends=True))]),
                (r".", SYMBOLS),
            ]
        )
        if places := list(re.finditer(pattern, text)):
            at = rng.choice(places)
            text = text[: at.start()] + rng.choice(choices) + text[at.end() :]
    _use(parse_project(text, example.path))


def cells(rng: random.Random) -> None:
    """Missing values, unknown labels and impossible times, on their way to becoming indexes."""
    example = rng.choice([each for each in _examples() if each.tables])
    name = rng.choice([*example.tables])
    rows = [line.split(",") for line in example.tables[name].content.decode().splitlines()]
    column, value = rng.randrange(len(rows[0])), rng.choice(CELLS)
    for row in rng.sample(rows[1:], rng.choice([1, 1, len(rows) // 2, len(rows) - 1])):
        row[column % len(row)] = value
    content = "\n".join(map(",".join, rows[: rng.choice([2, None, None, None])])).encode()
    _use(
        replace(
            example, tables={**example.tables, name: table_from_bytes(name, example.spec.data[name], content)}
        )
    )


def file(rng: random.Random) -> None:
    tables = [table.content[:2000] for example in _examples() for table in example.tables.values()]
    content = bytearray(rng.choice([*tables, *[_workbook()] * 4]))
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(content) + 1)
        piece = rng.choice([rng.randbytes(1), rng.choice([*SYMBOLS, *CELLS, ";", "\r"]).encode()])
        content[at : at + rng.choice([0, len(piece), len(piece), 50, len(content)])] = piece
    table = table_from_bytes("d", DataEntry(file="d.csv"), bytes(content))
    for column in table.columns:
        _ = table.parts[column].texts
        for read in (table.numbers, table.labels):
            with suppress(InputError):
                read(column)


@cache
def _workbook() -> bytes:
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        book.add_worksheet().write_column(0, 0, ["x", 1, 2.5, "a"])
    return stream.getvalue()


def _use(damaged: Project) -> None:
    """An evaluation may be slow, so long as it answers to a halt."""
    halt = Halt()
    timer = threading.Timer(PATIENCE_SECONDS, halt.request)
    timer.start()
    try:
        with cancelled_by(halt), suppress(Halted), np.errstate(all="ignore"):
            model = Model(damaged)
            sets = np.vstack([model.start(), np.full(len(model.names), np.nan)])
            _ = model.targets, model.predict(sets), model.derived(sets), model.explain(sets[0])
            if model.project.spec.decision:
                model.decision()
    finally:
        timer.cancel()
        timer.join()


KINDS: dict[str, Callable[[random.Random], None]] = {
    kind.__name__: kind for kind in (expression, project, cells, file)
}


def accepts(kind: str, seed: int) -> bool:
    """False for one of our messages. Anything else is raised."""
    try:
        KINDS[kind](random.Random(seed))
    except InputError as error:
        assert str(error.message)
        return False
    return True


def main(kind: str, first: int, seconds: float) -> None:
    faulthandler.enable()
    end, faults, accepted = monotonic() + seconds, set(), 0
    for seed in count(first):
        if (began := monotonic()) > end:
            print(f"{kind}: {seed - first} inputs, {accepted} accepted, {len(faults)} kinds of fault")
            return
        faulthandler.dump_traceback_later(30, exit=True)
        try:
            accepted += accepts(kind, seed)
        except Exception as error:
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if "engine" in frame.filename
            ]
            if (place := "".join(traceback.format_list(frames[-2:]))) not in faults:
                faults.add(place)
                print(f"{kind} {seed}: {error!r:.200}\n{place}", flush=True)
        if monotonic() - began > 2 * PATIENCE_SECONDS:
            print(f"{kind} {seed}: took {monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]))
