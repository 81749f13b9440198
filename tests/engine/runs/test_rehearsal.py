import subprocess
import sys

from engine.compiler import loop_cache
from engine.runs import rehearsal

COUNTING = """
from numba.core.event import install_recorder
with install_recorder("numba:run_pass") as passes:
    from engine.project.examples import examples
    from engine.runs.run import Request
    from engine.runs.runner import fit, load_model
    for project in examples():
        if project.parent.name in ("genetic-linkage", "many-peaks", "fishery"):
            for method in ("nuts", "metropolis"):
                fit(load_model(project), Request(method, {"warmup": 200, "draws": 100}))
print(len(passes.buffer))
"""


def test_after_a_rehearsal_other_models_compile_no_loop():
    if process := rehearsal.precompile_in_background():
        assert process.wait() == 0
    assert rehearsal.precompile_in_background() is None
    counted = subprocess.check_output([sys.executable, "-c", COUNTING], cwd=loop_cache.ENGINE.parent)
    assert int(counted) == 0
