import os
import sys

import psutil

from engine.simulator.child import Child
from engine.simulator.programs import find_program

SUFFIX = ".bat" if os.name == "nt" else ""


def program(folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}{SUFFIX}").touch(0o755)
    return str(path)


def test_the_program_of_the_project_in_the_current_folder_is_never_taken(tmp_path, monkeypatch):
    own = program(tmp_path / "own", "sim")
    program(tmp_path / "other", "sim")
    monkeypatch.chdir(tmp_path / "other")
    monkeypatch.setenv("PATH", ".")
    for name in ("sim", "./sim", f"./sim{SUFFIX}"):
        assert find_program(name, tmp_path / "own") == own
        assert find_program(name, tmp_path) is None


def test_the_newest_r_is_found_where_its_installer_put_it(tmp_path, monkeypatch):
    found = {name: program(tmp_path / "R" / name / "bin", "Rscript") for name in ("R-4.9.1", "R-4.10.0")}
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("ProgramFiles", str(tmp_path))
    assert find_program("Rscript", tmp_path) == found["R-4.10.0"]


def test_what_a_crashed_program_started_ends_with_it(tmp_path):
    crashing = """if True:
        import os, pathlib, subprocess, sys
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        pathlib.Path("pid").write_text(str(child.pid))
        os._exit(3)
    """
    assert "3" in str(Child([sys.executable, "-c", crashing], str(tmp_path)).wait(30, tmp_path / "outputs"))
    pid = int((tmp_path / "pid").read_text())
    left = [each for each in psutil.process_iter() if each.pid == pid]
    alive = psutil.wait_procs(left, timeout=1)[1]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)
