"""What a simulator depends on without naming it, and what must never travel with it.

The simulator gives y = k a, and 6 is seen with little error, so a is 6 / k.
"""

import json
import os
import py_compile
import shutil
import sys
from zipfile import ZipFile

import pytest

from engine import cli
from engine.messages import InputError
from engine.project.project import read_project
from engine.runs.runner import load_model
from engine.runs.sharing.packing import pack
from engine.runs.sharing.unpacking import unpack
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_run
from engine.simulator import consent
from engine.simulator.secrets import is_secret
from tests.simulators import fitted, said

FUNCTION = 'function = "model.py:simulate"'
PYTHON = f"command = {json.dumps([sys.executable, '-S', 'model.py', '{parameters}', '{outputs}'])}"
R = 'command = ["Rscript", "model.R", "{parameters}", "{outputs}"]'
BODY = """
import csv, sys
def simulate(sets):
    return {"y": k * sets["a"]}
if __name__ == "__main__":
    rows = [f"{p['.set']},{k * float(p['a'])}" for p in csv.DictReader(open(sys.argv[1]))]
    open(sys.argv[2], "w").write("\\n".join([".set,y", *rows, ""]))
"""
COMPUTED = 'k = float(open("".join(["ra", "te"]) + "_" + str(2020)).read())'
SECRET = "hunter2-0123456789"


@pytest.fixture
def write(tmp_path):
    """The project file, in `work`, after these files have been written there."""

    def write(head="k = 2", how=FUNCTION, files=None):
        project = (
            'format = 1\n[parameters]\na = { start = 1 }\n[[targets]]\nmodel = "6 ~ normal(y, 0.01)"\n'
            f'[simulator]\noutputs = ["y"]\nstochastic = false\n{how}\n'
        )
        for name, text in {"project.toml": project, "model.py": head + BODY, **(files or {})}.items():
            (tmp_path / "work" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "work" / name).write_text(text)
        return tmp_path / "work" / "project.toml"

    return write


def fit(path):
    return fitted(load_model(path), "newton", workers=1)


def estimate(run):
    return pytest.approx(run.result.estimate[0], rel=1e-6)


def spec(path):
    return load_model(path).simulator.spec


@pytest.mark.parametrize("how", [FUNCTION, PYTHON], ids=["function", "command"])
def test_a_helper_is_read_from_its_source_whatever_was_compiled_before(write, how):
    path = write("from helper import k", how, {"helper.py": "k = 2"})
    before = (helper := path.with_name("helper.py")).stat()
    py_compile.compile(str(helper))
    helper.write_text("k = 3")
    os.utime(helper, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert estimate(fit(path)) == 2


def test_kept_runs_are_dropped_when_a_file_with_a_computed_name_changes(write, tmp_path):
    path = write(COMPUTED, PYTHON, {"rate_2020": "2"})
    write_run(old := fit(path), tmp_path / "old")
    assert "with the same outputs" in said(again := fit(path))
    assert "was run on 0 parameter sets" in said(again)
    path.with_name("rate_2020").write_text("3")
    stored, new = read_run(tmp_path / "old"), fit(path)
    assert (estimate(old), estimate(new)) == (3, 2)
    assert "all were dropped" in said(new)
    assert "was run on 0 parameter sets" in said(fit(path))
    for run in (old, stored, new):  # Each still has the outputs that it was made with.
        assert run.model.simulator.is_superseded == (run is not new)
        best = run.model.log_likelihood(run.result.estimate[None])
        assert best == pytest.approx(run.result.log_likelihood)


def test_a_model_that_has_been_fitted_never_mixes_two_simulators(write):
    path = write(COMPUTED, PYTHON, {"rate_2020": "2"})
    model = fit(path).model
    path.with_name("rate_2020").write_text("3")
    with pytest.raises(InputError, match="has changed"):
        fitted(model, "newton")
    assert estimate(fit(path)) == 2


def test_a_change_outside_any_file_is_found(write, monkeypatch):
    path = write("import os; k = float(os.environ['RATE'])")
    for k in (2, 3):
        monkeypatch.setenv("RATE", str(k))
        assert estimate(fit(path)) == 6 / k


def test_runs_that_do_not_repeat_are_not_reused_and_mark_no_older_run(write):
    path = write(files={"model.py": "import random" + BODY.replace("k *", "(2 + 1e-8 * random.random()) *")})
    old, new = fit(path), fit(path)
    assert "did not repeat them" in said(new)
    assert "and 0 more were known" in said(new)
    assert not old.model.simulator.is_superseded


def test_what_a_function_is_seen_to_read_is_watched_agreed_to_and_packed(write, tmp_path):
    head = f"import sys; sys.path.append('bil/..'[::-1]); from rates import j\n{COMPUTED} * j"
    path = write(head, files={"rate_2020": "2", "../lib/rates.py": "j = 1"})
    consent.give(spec(path))
    first = fit(path)
    assert consent.is_given(spec(path))
    assert first.model.simulator.is_unchanged()
    pack(read_project(path), [], tmp_path / "a.calibrant")
    assert "simulator/rate_2020" in ZipFile(tmp_path / "a.calibrant").namelist()
    (tmp_path / "lib" / "rates.py").write_text("j = 1.5")
    assert not consent.is_given(spec(path))
    assert estimate(fit(path)) == 2


@pytest.mark.parametrize(
    "head",
    [
        "import sys; sys.path.insert(0, '../lib/py')",
        "import sys; sys.path += ['{root}/lib/py']",
        "import os, sys; sys.path.append(os.path.join('..', 'lib', 'py'))",
        "import sys, pathlib; sys.path.append(str(pathlib.Path(__file__).parent.parent / 'lib' / 'py'))",
        "import os, sys; sys.path.append(os.environ['MODELS'])",
        "import os, site; site.addsitedir(os.path.expanduser('~/lib/py'))",
        "import paths",
    ],
)
def test_modules_from_elsewhere_are_covered_before_any_run(write, tmp_path, monkeypatch, head):
    monkeypatch.setenv("MODELS", str(tmp_path / "lib" / "py"))
    monkeypatch.setenv("HOME", str(tmp_path))
    files = {
        "paths.py": "import sys; sys.path.append('../lib/py')",
        "../lib/py/rates.py": "from deeper.inner import k",
        "../lib/py/deeper/inner.py": "k = 2",
    }
    how = f'{PYTHON}\nignore = ["*.py"]'
    path = write(head.format(root=tmp_path.as_posix()) + "\nfrom rates import k", how, files)
    consent.give(before := spec(path))
    (tmp_path / "lib/py/deeper/inner.py").write_text("k = 3")
    assert spec(path).digest != before.digest
    assert not consent.is_given(spec(path))


@pytest.mark.parametrize(
    "script",
    [
        'source(file.path("..", "lib", paste0("ra", "tes", ".R")))',
        'lapply(list.files("../lib", full.names = TRUE), source)',
    ],
)
def test_r_code_with_a_computed_name_is_covered(write, tmp_path, script):
    path = write(how=R, files={"model.R": script, "../lib/rates.R": "k <- 2"})
    consent.give(spec(path))
    (tmp_path / "lib" / "rates.R").write_text("k <- 3")
    assert not consent.is_given(spec(path))


@pytest.mark.parametrize(
    ("script", "files"),
    [
        ('source(file.path(getwd(), "helper.R"))', {"helper.R", "rates.csv"}),
        ('source("helper.R"); source(other)', {"helper.R", "rates.csv", "report.R"}),
    ],
)
def test_the_data_of_an_unrelated_script_stay_behind(write, script, files):
    near = {"helper.R": "read.csv('rates.csv')", "report.R": "read.csv('patients.csv')"}
    path = write(how=R, files={"model.R": script, "rates.csv": "1", "patients.csv": "1", **near})
    assert set(spec(path).files) == {"model.R", *files}


@pytest.mark.parametrize("listed", ['["made/k.txt"]', '["made"]', '["made/k.txt"]\nignore = ["*.txt"]'])
def test_a_listed_file_is_watched_though_the_script_once_wrote_it(write, listed):
    head = (
        "import os\nif not os.path.exists('made/k.txt'):\n"
        "    os.mkdir('made'); open('made/k.txt', 'w').write('2')\n"
        "k = float(open('made/k.txt').read())"
    )
    fit(path := write(head))
    assert "made/k.txt" not in spec(path).files
    assert "made/k.txt" in spec(write(head, f"{FUNCTION}\nfiles = {listed}")).files


def test_secrets_reach_no_run_no_pack_and_no_worker(write, tmp_path):
    secrets = {
        ".Renviron": f"TOKEN={SECRET}",
        ".env": f"A={SECRET}",
        "conf/db.yml": f"password: {SECRET}\n",
        "conf/server.pem": SECRET,
    }
    path = write("k = 2  # '.env', 'conf'", f'{FUNCTION}\nfiles = [".env"]', secrets | {"conf/k.yml": "k: 2"})
    consent.give(spec(path))
    write_run(run := fit(path), tmp_path / "run")
    assert "never copied with the simulator: .Renviron, .env, conf/db.yml" in said(run)
    assert set(run.model.simulator.spec.contents()) == {"model.py", "conf/k.yml"}
    assert not any(
        SECRET.encode() in file.read_bytes() for file in tmp_path.glob("run/**/*") if file.is_file()
    )
    assert read_run(tmp_path / "run").model.simulator.is_unchanged()
    shutil.copy(path.with_name(".Renviron"), tmp_path / "run" / "simulator")  # As the first release did.
    pack(read_project(path), [tmp_path / "run"], tmp_path / "a.calibrant")
    with ZipFile(tmp_path / "a.calibrant") as archive:
        assert not any(SECRET.encode() in archive.read(name) for name in archive.namelist())
    assert estimate(fit(unpack(tmp_path / "a.calibrant", tmp_path / "theirs"))) == 3
    path.with_name(".Renviron").write_text("R_PROFILE_USER=other")
    assert not consent.is_given(spec(path))


@pytest.mark.parametrize(
    ("name", "text", "is_one"),
    [
        *((name, "x", True) for name in (".env.local", "prod.env", "_netrc", "id_rsa", "keys/a.p12")),
        *((name, "x", True) for name in ("secrets.R", "client_secret.json", ".aws/config", "api-key.txt")),
        ("account.json", '{"key": "-----BEGIN PRIVATE KEY-----"}', True),
        (".Rprofile", 'Sys.setenv(GITHUB_PAT = "abcdef123456")', True),
        ("settings.ini", "url = postgres://me:pw@host/db", True),
        (".Rprofile", "options(digits = 12)", False),
        *(
            (name, "x", False)
            for name in ("env.R", "env.csv", "secretion.csv", "keys.csv", "environment.yml")
        ),
    ],
)
def test_which_files_are_secrets(tmp_path, name, text, is_one):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text)
    assert is_secret(tmp_path, name) == is_one


def test_a_program_named_by_its_full_path_packs_with_its_runs(write, tmp_path):
    path = write(how=PYTHON)
    write_run(fit(path), tmp_path / "run")
    pack(read_project(path), [tmp_path / "run"], tmp_path / "a.calibrant")
    shutil.rmtree(path.parent)
    assert estimate(fit(theirs := unpack(tmp_path / "a.calibrant", tmp_path / "theirs"))) == 3
    assert [file.name for file in theirs.with_name("simulator").iterdir()] == ["model.py"]


@pytest.mark.parametrize("how", [FUNCTION, PYTHON])
def test_paths_with_backslashes_run_reopen_and_pack(write, tmp_path, how):
    how = how.replace("model.py", r"code\\model.py") + "\nfolder = 'a\\b'\nfiles = ['code\\k']\n"
    files = {"a/b/code/model.py": "k = 2" + BODY, "a/b/code/k": "2", "tables/d.csv": "x\n1\n"}
    path, out = write(how=how + "[data]\nd = 'tables\\d.csv'", files=files), tmp_path / "run"
    assert cli.main(["fit", str(path), "--method", "newton", "--out", str(out), "--allow-code"]) == 0
    assert estimate(read_run(out)) == 3
    pack(read_project(path), [out], tmp_path / "a.calibrant")
    assert estimate(fit(unpack(tmp_path / "a.calibrant", tmp_path / "theirs"))) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="a name cannot hold a backslash there")
def test_a_run_whose_table_was_stored_under_a_name_with_a_backslash_opens(write, tmp_path, monkeypatch):
    path = write(how=f"{FUNCTION}\n[data]\nd = 'tables\\d.csv'", files={"tables/d.csv": "x\n1\n"})
    with monkeypatch.context() as patch:  # As the first release named it.
        patch.setattr("engine.runs.storage.store.PureWindowsPath", type(path))
        write_run(fit(path), tmp_path / "run")
    assert (tmp_path / "run" / "data" / "tables\\d.csv").is_file()
    assert estimate(read_run(tmp_path / "run")) == 3
    pack(read_project(path), [tmp_path / "run"], tmp_path / "a.calibrant")
    theirs = unpack(tmp_path / "a.calibrant", tmp_path / "theirs")
    assert estimate(read_run(theirs.with_suffix(".runs") / "run")) == 3


def test_a_run_that_counted_a_secret_among_its_files_is_still_current(write, tmp_path, monkeypatch):
    path = write(files={".Renviron": "A=1"})
    with monkeypatch.context() as patch:  # As the first release stored it.
        patch.setattr("engine.simulator.spec.is_secret", lambda *_: False)
        write_run(fit(path), tmp_path / "run")
    assert read_run(tmp_path / "run").model.simulator.identity == spec(path).digest


def test_a_run_whose_copy_lacks_a_secret_says_so_and_costs_the_original_nothing(write, tmp_path):
    path = write("k = float(open('.env').read())", files={".env": "2"})
    write_run(fit(path), tmp_path / "run")
    with pytest.raises(InputError, match=r"now fails.*\.env"):
        fitted(read_run(tmp_path / "run").model, "newton")
    assert "was run on 0 parameter sets" in said(fit(path))
