"""Times a PSA of 10,000 draws and 3 strategies: `python -m benchmarks.psa`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request, Run
from engine.runs.runner import fit, load_model

ROOT = Path(__file__).parents[1]
SICK_SICKER = ROOT.parent / "shared" / "cases" / "darth-sick-sicker" / "project.toml"
TREATMENTS = """
[decision]
until = 76
discount = 0.03
threshold = 150000
new_cohort = true
strategies = { none = {}, treat = { treated = 1 }, both = { treated = 1, p_HS1 = 0.12 } }
costs = { H = 2000, S1 = "4000 + 12000 * treated", S2 = "15000 + 12000 * treated" }
utilities = { H = 1, S1 = "if(treated, 0.95, 0.75)", S2 = 0.5 }
"""
REPEATS = 5


def models() -> dict[str, Model]:
    found = {name: load_model(ROOT / "data" / name) for name in ("tuberculosis", "disease-progression")}
    if SICK_SICKER.exists():
        text = SICK_SICKER.read_text(encoding="utf-8").replace("[constants]", "[constants]\ntreated = 0")
        found["sick-sicker"] = Model(parse_project(text + TREATMENTS, SICK_SICKER))
    return found


def psa(run: Run, tables: tuple[str, ...] = ()) -> None:
    appraisal = decide(run, Question(draws=10_000))
    for name in tables:
        getattr(appraisal, name)


def seconds(work: Callable[[], None]) -> float:
    began = process_time()
    work()
    return process_time() - began


def main() -> None:
    print(f"{'processor seconds':22}{'first, compiling':>18}{'PSA':>8}{'with all tables':>18}")
    for name, model in models().items():
        run = fit(model, Request("imis", workers=1))
        first = seconds(partial(psa, run))
        alone, whole = (
            min(seconds(partial(psa, run, tables)) for _ in range(REPEATS))
            for tables in ((), ("strategies", "outcomes", "psa", "ceac", "evpi", "evppi", "tornado"))
        )
        print(f"{name:22}{first:18.2f}{alone:8.2f}{whole:18.2f}")


if __name__ == "__main__":
    main()
