"""CmdStan, built for this processor, with its chains in turn. Its own clock leaves out the files."""

import logging
import os
import re
import shutil
from pathlib import Path
from typing import Any

import cmdstanpy
import pandas as pd
from common import CHAINS, DRAWS, SEEDS, WARMUP, Results, covariates, timed

OPTIONS = {
    "stanc_options": {"O1": True},
    "cpp_options": {
        "PRECOMPILED_HEADERS": "true",
        "STAN_NO_RANGE_CHECKS": "true",
        "CXXFLAGS_OPTIM": "-march=native -mtune=native",
    },
}
WALK_START = {"log_r0": 0.5, "tau": 0.2, "seed": 55, "dispersion": 0.14, "later": [0.5] * 28}
"""The priors' medians. Stan's own starts would put R anywhere from 0.14 to 7 in each week."""


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    logging.disable(logging.WARNING)
    os.environ["CPPFLAGS"] = os.environ["CPPFLAGS"].replace("-O2", "")  # It would override Stan's -O3.
    # The first build makes the precompiled headers, and is not timed.
    source = Path(__file__).parent / "stan" / f"{problem}.stan"
    if not list(Path(cmdstanpy.cmdstan_path()).glob("stan/src/stan/model/model_header.hpp.gch/*")):
        cmdstanpy.CmdStanModel(stan_file=shutil.copy(source, folder / "first.stan"), **OPTIONS)
    program = shutil.copy(source, folder)
    compiling, model = timed(lambda: cmdstanpy.CmdStanModel(stan_file=program, **OPTIONS))
    data = {"n": len(table), **table.select_dtypes("number").to_dict("list")}
    if problem == "logistic":
        data = {"n": len(table), "x": covariates(table), "y": table.y}
    if problem == "weekly-walk":
        # Each chain is slow, so there is one. Its time is the processor's.
        before = os.times().children_user
        fit = model.sample(data, chains=1, metric="dense_e", seed=1, inits=WALK_START, show_progress=False)
        yield "dense_e", os.times().children_user - before, compiling, _draws(fit)
        return
    for metric in ("diag_e", "dense_e"):
        for seed in SEEDS:
            fit = model.sample(
                data,
                chains=CHAINS,
                parallel_chains=1,
                iter_warmup=WARMUP,
                iter_sampling=DRAWS,
                metric=metric,
                seed=seed,
                show_progress=False,
            )
            texts = (Path(file).read_text() for file in fit.csv_files)
            seconds = sum(float(re.findall(r"([\d.]+) seconds \(Total\)", text)[0]) for text in texts)
            yield f"{metric}, seed {seed}", seconds, compiling, _draws(fit)


def _draws(fit: cmdstanpy.CmdStanMCMC) -> Any:
    wanted = [not name.endswith("__") for name in fit.column_names]
    return fit.draws()[:, :, wanted].swapaxes(0, 1)
