import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PROGRAM = """
import sys
from engine.cli import main
assert main(sys.argv[1:]) == 0
print(*{"numba", "scipy.linalg", "scipy.stats"} & set(sys.modules), file=sys.stderr)
"""


def heavy_libraries(*words):
    command = [sys.executable, "-c", PROGRAM, *map(str, words)]
    return set(subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr.split())


@pytest.mark.parametrize(("method", "needed"), [("newton", set()), ("nuts", {"numba"})])
def test_a_command_loads_only_the_libraries_that_it_needs(method, needed, tmp_path):
    fitting = "fit", ROOT / "data" / "genetic-linkage", "--method", method, "--out"
    heavy_libraries(*fitting, tmp_path / "first")  # This one may compile loops, which does need scipy.linalg.
    assert heavy_libraries(*fitting, tmp_path / "second") == needed
    assert heavy_libraries("show", tmp_path / "second") == set()
