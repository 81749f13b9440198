"""Runs one peer on one problem, in the peers' own environment.

    measure.py PEER PROBLEM FOLDER

The folder holds the problem's `data.csv`. For each of the peer's settings, `<peer> (<setting>).npz` is
written there, with `seconds`, `compile_seconds` and `answer`.
"""

import importlib
import sys
from pathlib import Path

import numpy as np
import pandas as pd

if __name__ == "__main__":
    peer, problem, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    module = importlib.import_module(f"with_{peer.lower()}")
    for setting, seconds, compile_seconds, answer in module.measure(
        problem, pd.read_csv(folder / "data.csv"), folder
    ):
        name = f"{peer} ({setting})" if setting else peer
        np.savez(folder / f"{name}.npz", seconds=seconds, compile_seconds=compile_seconds, answer=answer)
