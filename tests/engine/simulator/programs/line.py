"""y = a + b t, as a program or a function, which misbehaves where a > 1.5 as trouble.txt says."""

import csv
import os
import random
import subprocess
import sys
import time
from pathlib import Path

TROUBLE = Path("trouble.txt").read_text().strip()
NOTES = Path(os.environ["TEST_NOTES"])


def note(name, text):
    # A file for each process, since Windows does not append atomically.
    with (NOTES / f"{name}-{os.getpid()}").open("a") as file:
        file.write(f"{text}\n")


def hang():
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]
    children = [subprocess.Popen(sleeper, start_new_session=apart) for apart in (False, True)]
    note("hanging", " ".join(str(pid) for pid in (os.getpid(), *(child.pid for child in children))))
    time.sleep(120)


def rows_of(number, seed, a, b):
    note("sets", f"{a!r},{b!r}")
    rows = [[number, t, a + b * t] for t in (-1, 0, 1)]
    if TROUBLE == "noise":
        return [[number, t, y + random.Random(seed + t).gauss(0, 0.2)] for _, t, y in rows]
    if TROUBLE == "slow":
        time.sleep(0.002)
    if TROUBLE == "chatter":
        print("x" * 200_000)
    if a <= 1.5 and TROUBLE != "always":
        return rows
    if TROUBLE in ("crash", "always"):
        print("no such population", file=sys.stderr, flush=True)
        os._exit(7)
    if TROUBLE == "raise":
        raise ValueError("negative population")
    if TROUBLE == "hang":
        hang()
    while TROUBLE == "flood":
        print("x" * 2**20)
    spoiled = {"nan": float("nan"), "text": "oops"}
    rows[1][2] = spoiled.get(TROUBLE, rows[1][2])
    return {"skip": [], "short": rows[:2]}.get(TROUBLE, rows)


def simulate(sets):
    rows = [row for each in sets.itertuples(index=False) for row in rows_of(*each[:4])]
    return {name: [row[i] for row in rows] for i, name in enumerate((".set", "t", "y"))}


if __name__ == "__main__":
    note("starts", os.getpid())
    with Path(sys.argv[1]).open() as sets, Path(sys.argv[2]).open("w", buffering=1, newline="") as outputs:
        writer = csv.writer(outputs)
        writer.writerow([".set", "t", "y"])
        for p in csv.DictReader(sets):
            writer.writerows(rows_of(p[".set"], int(p[".seed"]), float(p["a"]), float(p["b"])))
