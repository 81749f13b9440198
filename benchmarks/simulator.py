"""What running a user's simulator costs beyond the simulator itself: `python -m benchmarks.simulator`.

The simulator sleeps, so that the figures are Calibrant's overhead even on a busy machine.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep

import psutil

from engine.disk import OVERRIDE
from engine.runs.run import Request
from engine.runs.runner import Runner, fit, load_model
from engine.simulator.session import permitted

ROOT = Path(__file__).parents[1]
SECONDS = 0.05
SETS = 600
SLEEPER = """
import csv, sys, time

def simulate(sets):
    for _ in sets["a"]:
        time.sleep({seconds})
    return {{"y": sets["a"]}}

if __name__ == "__main__":
    with open(sys.argv[1]) as sets, open(sys.argv[2], "w") as outputs:
        print(".set,y", file=outputs)
        for p in csv.DictReader(sets):
            time.sleep({seconds})
            print(p[".set"], p["a"], sep=",", file=outputs)
"""
R_SLEEPER = """
files <- commandArgs(TRUE)
sets <- read.csv(files[1])
for (a in sets$a) Sys.sleep({seconds})
write.csv(data.frame(.set = sets$.set, y = sets$a), files[2])
"""
WAYS = {
    "Python function": 'function = "sleeper.py:simulate"',
    "Python program": f"command = {json.dumps([sys.executable, 'sleeper.py', '{parameters}', '{outputs}'])}",
    "R script": 'command = ["Rscript", "sleeper.R", "{parameters}", "{outputs}"]',
}


def sleeper(folder, how, seconds):
    """Each has an empty store of runs."""
    os.environ[OVERRIDE] = mkdtemp(dir=folder)
    (folder / "sleeper.py").write_text(SLEEPER.format(seconds=seconds))
    (folder / "sleeper.R").write_text(R_SLEEPER.format(seconds=seconds))
    (folder / "project.toml").write_text(
        f'[parameters]\na = "normal(0, 1)"\n[[targets]]\nmodel = "0.3 ~ normal(y, 0.2)"\n'
        f'[simulator]\n{how}\noutputs = ["y"]\n'
    )
    return load_model(folder)


def overheads(folder, request):
    for way, how in WAYS.items():
        if way == "R script" and not shutil.which("Rscript"):
            continue
        times = []
        for workers in (1, 2):
            run = fit(sleeper(folder, how, SECONDS), Request(*request, workers=workers))
            times.append(run.seconds["run"] + run.seconds["analyse"])
        own = run.outcome.evaluations * SECONDS
        print(
            f"{request[0]}, {way}: {run.outcome.evaluations} runs; {times[0]:.1f} s with 1 worker "
            f"({times[0] / own - 1:.1%} overhead), {times[1]:.1f} s with 2 ({2 * times[1] / own - 1:.1%}); "
            f"{times[0] / times[1]:.2f} times as fast",
            flush=True,
        )


def stopping(folder):
    for way, how in list(WAYS.items())[:2]:
        runner, began = Runner(sleeper(folder, how, 100), Request(workers=2)), perf_counter()
        steps = runner.steps()
        while perf_counter() - began < 3:
            next(steps)
        began = perf_counter()
        next(steps)  # At worst, Stop comes just after a report.
        steps.close()
        while psutil.Process().children(recursive=True):
            sleep(0.001)
        print(f"Stop, {way}: no process is left after {perf_counter() - began:.3f} s", flush=True)


def tuberculosis(folder):
    programs = ROOT / "tests" / "engine" / "simulator" / "programs"
    for path in (*programs.glob("tuberculosis.*"), ROOT / "data" / "tuberculosis" / "targets.csv"):
        shutil.copy(path, folder)
    os.environ[OVERRIDE] = mkdtemp(dir=folder)
    for seed in range(1, 21):
        run = fit(load_model(folder / "tuberculosis.toml"), Request(seed=seed))
        result = run.result
        print(
            f"seed {seed}: ESS {result.ess:.0f} in {run.outcome.evaluations} runs, {result.verdict.grade}",
            flush=True,
        )


PARTS = {
    "search": lambda folder: overheads(folder, ("search", {"draws": SETS})),
    "auto": lambda folder: overheads(folder, ("auto", {})),
    "stop": stopping,
    "tuberculosis": tuberculosis,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as scratch, permitted(lambda _: True):
            PARTS[part](Path(scratch))
