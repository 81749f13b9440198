"""Linear regression by JAGS with its block sampler, from starting the program to its draws in files."""

import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
from common import CHAINS, DRAWS, PROGRAMS, WARMUP, Results, best_of_three

MODEL = """
model {
  for (i in 1:length(y)) { y[i] ~ dnorm(a + b * x[i], 1 / sigma^2) }
  a ~ dnorm(0, 1 / 20^2)
  b ~ dnorm(0, 1 / 5^2)
  sigma ~ dunif(0, 30)
}
"""
COMMANDS = f"""
load glm
model in model.bug
data in data.R
compile, nchains({CHAINS})
initialize
update {WARMUP}
monitor a
monitor b
monitor sigma
update {DRAWS}
coda *
"""


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    (folder / "model.bug").write_text(MODEL)
    (folder / "commands").write_text(COMMANDS)
    (folder / "data.R").write_text(
        "".join(f"{name} <- c({', '.join(map(str, table[name]))})\n" for name in "xy")
    )
    seconds, _ = best_of_three(
        lambda: subprocess.check_output([PROGRAMS / "bin" / "jags", "commands"], cwd=folder)
    )
    chains = [
        np.loadtxt(folder / f"CODAchain{chain + 1}.txt")[:, 1].reshape(3, DRAWS).T for chain in range(CHAINS)
    ]
    yield "", seconds, 0, np.array(chains)
