"""The two CSV files: parameter sets out, and the simulator's outputs back."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError, Message
from engine.simulator.messages import Failure
from engine.simulator.spec import SEED, SET, TIME, SimulatorSpec

DIGITS = 12
"""So that sets which differ only by rounding error are one set, and every language reads the same number."""
LARGEST_SEED = 2**31 - 1
"""R's integers go no higher."""
_MISSING = ("", "NA", "missing")


@dataclass(frozen=True)
class Fault:
    """Why a set has no outputs."""

    reason: Message
    words: str = ""
    """The end of what the program printed."""

    @property
    def message(self) -> Message:
        lines = [line.strip() for line in self.words.splitlines() if line.strip()]
        words = " ⏎ ".join(lines[-4:])[-400:]
        return Failure.LAST_WORDS(reason=self.reason, words=words) if words else self.reason


Record = Floats | Fault
"""A set's rows of output: the time, which is NaN if there is none, and then each output."""


def keys_of(sets: Floats, inputs: Floats) -> list[str]:
    """Each set's line of the parameters' file, after `.set`. The seed comes from the parameters alone."""
    keys = []
    for theta, others in zip((sets + 0.0).tolist(), inputs.tolist(), strict=True):
        cells = [f"{value:.{DIGITS}g}" for value in (*theta, *others)]
        digest = blake2b(",".join(cells[: len(theta)]).encode(), digest_size=8).digest()
        keys.append(",".join([str(1 + int.from_bytes(digest) % LARGEST_SEED), *cells]))
    return keys


def write_parameters(path: Path, spec: SimulatorSpec, keys: Sequence[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow([SET, SEED, *spec.columns])
        file.writelines(f"{number},{key}\n" for number, key in enumerate(keys, 1))


def read_outputs(path: Path, outputs: Sequence[str], is_whole: bool) -> dict[int, Record]:
    """Each set's record, by its position from 0. Unless `is_whole`, an unfinished last line is skipped."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = (line for line in file if line.strip() and (is_whole or line.endswith("\n")))
            return _records(csv.reader(lines, skipinitialspace=True), outputs)
    except OSError:
        raise InputError(Failure.NO_FILE()) from None
    except csv.Error:
        raise InputError(Failure.MALFORMED()) from None


def _records(lines: Iterable[list[str]], outputs: Sequence[str]) -> dict[int, Record]:
    lines = iter(lines)
    header = [name.strip() for name in next(lines, [])]
    if not header:
        raise InputError(Failure.NO_FILE())
    for name in (SET, *outputs):
        if name not in header:
            raise InputError(Failure.NO_COLUMN(name=name, header=",".join(header)[:200]))
    which, places = header.index(SET), [header.index(name) for name in (TIME, *outputs) if name in header]
    no_time = [] if TIME in header else [np.nan]
    rows: dict[int, list[list[float]]] = defaultdict(list)
    faults: dict[int, Record] = {}
    for cells in lines:
        try:
            number = int(float(cells[which])) - 1
        except (ValueError, IndexError, OverflowError):
            continue  # Whichever set it was meant for will be found wanting.
        try:
            if len(cells) != len(header):
                raise InputError(Failure.MALFORMED())
            rows[number].append(no_time + [_number(cells[place], header[place]) for place in places])
        except InputError as error:
            faults[number] = Fault(error.message)
    return {number: np.array(values) for number, values in rows.items()} | faults


def _number(text: str, name: str) -> float:
    try:
        return float(text)
    except ValueError:
        word = text.strip()
        if word.upper() in ("TRUE", "FALSE"):
            return float(word.upper() == "TRUE")
        if word in _MISSING:
            return np.nan
        raise InputError(Failure.NOT_A_NUMBER(text=word[:40], name=name)) from None
