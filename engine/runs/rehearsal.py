"""Compiles every model-independent loop ahead of need, by short runs: `python -m engine.runs.rehearsal`.

Otherwise the first run of a sampler would stand for several seconds in numba, where Stop cannot act.
"""

import atexit
import subprocess
import sys

from engine.compiler import loop_cache
from engine.project.examples import examples

EXAMPLE, STOCHASTIC_EXAMPLE = "boarding-school-flu", "village-outbreak"
SHORT = {"chains": 2, "warmup": 100, "draws": 100}
WALK = "[series]\ndrift = { walk = 0.1, first = 0 }\n[dynamics]"


def precompile() -> None:
    """Runs each MCMC method briefly on an ODE, one with a walk, and the filter. They use every loop."""
    from engine.methods.method import Needs
    from engine.methods.progress import ChainsView
    from engine.methods.registry import METHODS
    from engine.model.model import Model
    from engine.project.project import parse_project
    from engine.runs.run import Request
    from engine.runs.runner import fit, load_model

    projects = {project.parent.name: project for project in examples()}
    model, stochastic = load_model(projects[EXAMPLE]), load_model(projects[STOCHASTIC_EXAMPLE])
    for name, method in METHODS.items():
        if method.view is ChainsView and Needs.LIKELIHOOD in method.needs:
            fit(model, Request(name, SHORT))
    stochastic.explain_estimate(stochastic.start(), 1)
    text = model.project.text.replace("[dynamics]", WALK).replace("gamma * I", "gamma * exp(drift(t)) * I")
    fit(Model(parse_project(text, model.project.path)), Request("nuts", SHORT))
    loop_cache.mark_complete()


def precompile_in_background() -> subprocess.Popen[bytes] | None:
    """Starts a process that precompiles, and ends with this one. numba would hold the GIL for too long."""
    if loop_cache.is_complete():
        return None
    process = subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=loop_cache.ENGINE.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    atexit.register(process.terminate)
    return process


if __name__ == "__main__" and not loop_cache.is_complete():
    print("Compiling the samplers' loops, once for this version", file=sys.stderr)
    precompile()
