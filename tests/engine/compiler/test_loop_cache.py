import ast
import os
import re
import shutil
import subprocess
import sys

import llvmlite.binding as llvm
import numpy as np
import pytest

from engine.compiler import jit, loop_cache, loops, machine

DECORATORS = {"loop", "inner_loop", "inlined_loop", "loop_part", "entry_point", "compiled"}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(loop_cache, "folder", loop_cache.folder.__wrapped__)
    return tmp_path / "cache"


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    (tmp_path / "shipped" / "abc-1").mkdir(parents=True)
    (tmp_path / "shipped" / "abc-1" / "loop.nbc").write_text("code")
    monkeypatch.setattr(loop_cache, "SHIPPED", tmp_path / "shipped")
    monkeypatch.setattr(loop_cache, "shipped", loop_cache.shipped.__wrapped__)


def copy_of_engine(place):
    return shutil.copytree(loop_cache.ENGINE, place / "engine", ignore=shutil.ignore_patterns("__pycache__"))


def origins(file, wanted=None):
    """The files that define what a file's loops read, or what some of its names are made from."""
    tree = ast.parse((loop_cache.ENGINE / file).read_text(encoding="utf-8"))
    defined, imported = {}, {}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("engine."):
            source = node.module.removeprefix("engine.").replace(".", "/") + ".py"
            imported |= {alias.asname or alias.name: (source, alias.name) for alias in node.names}
        elif isinstance(node, ast.FunctionDef):
            defined[node.name] = node.body
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (name for name in names_in([node]) if isinstance(name.ctx, ast.Store))
            defined |= {name.id: [node] for name in stored}
    compiled = [
        node.name
        for node in tree.body
        if any(getattr(mark, "id", "") in DECORATORS for mark in getattr(node, "decorator_list", ()))
    ]
    waiting, seen, found = [wanted] if wanted else compiled, set() if wanted else set(DECORATORS), {file}
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += [read.id for read in names_in(defined.get(name, ()))]
            found |= origins(*imported[name]) if name in imported else set()
    return found


def names_in(nodes):
    return [part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]


def test_every_file_that_a_loop_depends_on_is_in_the_digest():
    mark = re.compile(rf"^@({'|'.join(DECORATORS)})$", re.MULTILINE)
    with_loops = [path for path in loop_cache.ENGINE.rglob("*.py") if mark.search(path.read_text("utf-8"))]
    needed = set().union(*(origins(path.relative_to(loop_cache.ENGINE).as_posix()) for path in with_loops))
    assert needed == set(loop_cache.SOURCES)


def test_loops_are_reused_from_another_path_until_a_constant_in_another_file_changes(tmp_path, cache):
    def cache_hits(place):
        program = """
import numpy as np
from engine.compiler.loops import run_plan
run_plan(np.zeros(0, np.int64))
print(sum(run_plan.stats.cache_hits.values()))"""
        return int(subprocess.check_output([sys.executable, "-c", program], cwd=place))

    copy_of_engine(tmp_path / "first")
    assert cache_hits(tmp_path / "first") == 0
    moved = (tmp_path / "first").rename(tmp_path / "thư mục")
    assert cache_hits(moved) == 1
    with (moved / "engine/model/dynamics/protocol.py").open("a") as file:
        file.write("STATUS = 99\n")
    assert cache_hits(moved) == 0


def test_loops_are_for_the_baseline_and_kernels_for_this_processor():
    loops.run_plan(np.zeros(0, np.int64))
    assert loops.run_plan.targetctx.codegen().magic_tuple()[1:] == (jit.BASELINE, "")
    assert machine._host() == (llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten())


def test_shipped_loops_seed_the_cache_and_fill_its_gaps(cache, shipped):
    seeded = loop_cache.folder() / "loop.nbc"
    assert seeded.is_relative_to(cache)
    seeded.unlink()
    assert (loop_cache.folder() / "loop.nbc").read_text() == "code"
    assert loop_cache.is_complete()


def test_another_build_of_the_same_sources_has_a_cache_of_its_own(cache, shipped):
    loop_cache.folder()
    rebuilt = loop_cache.shipped().rename(loop_cache.SHIPPED / "abc-2")
    (rebuilt / "loop.nbc").write_text("other code")
    assert loop_cache.digest() == "abc"
    assert (loop_cache.folder() / "loop.nbc").read_text() == "other code"


def test_a_cache_that_cannot_be_made_gives_way_to_a_temporary_one(cache, shipped, monkeypatch):
    monkeypatch.setattr(loop_cache.platformdirs, "user_cache_dir", lambda *_: cache)
    cache.write_text("a file is in the way")
    assert (loop_cache.folder() / "loop.nbc").read_text() == "code"


def test_completing_the_cache_clears_away_all_but_the_latest_versions(cache):
    home = loop_cache.folder().parent
    for age in range(12):
        (home / str(age)).mkdir()
        os.utime(home / str(age), (1e9 - age, 1e9 - age))
    assert not loop_cache.is_complete()
    loop_cache.mark_complete()
    assert loop_cache.is_complete()
    assert {path.name for path in home.iterdir()} == {loop_cache.digest(), *"0123456"}
