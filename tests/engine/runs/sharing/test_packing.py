import shutil
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from engine import cli
from engine.messages import InputError
from engine.project.examples import examples
from engine.project.project import read_project
from engine.runs.runner import load_model
from engine.runs.sharing import pack_format
from engine.runs.sharing.packing import pack
from engine.runs.sharing.unpacking import unpack
from engine.runs.storage.store import read_run
from engine.simulator import consent

PROJECT = "format = 1\n"


def command(*words):
    return cli.main([str(word) for word in words])


@pytest.fixture
def refusal(tmp_path):
    """The code with which a pack of these members is refused, once it is seen that nothing was written."""

    def refuse(members, spoil=bytes, compression=ZIP_DEFLATED):
        with ZipFile(file := tmp_path / "in.calibrant", "w", compression) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        file.write_bytes(spoil(file.read_bytes()))
        before = set(tmp_path.rglob("*"))
        with pytest.raises(InputError) as caught:
            unpack(file, tmp_path / "out")
        assert set(tmp_path.rglob("*")) == before
        return caught.value.message.code

    return refuse


def test_a_project_and_its_runs_come_back_and_nothing_is_replaced(tmp_path):
    project = shutil.copytree(examples()[0].parent, tmp_path / "mine") / "project.toml"
    (project.parent / "private.txt").write_text("not part of the project")
    file, out = tmp_path / "work.calibrant", tmp_path / "theirs"
    for run in (project.with_suffix(".runs") / "first", tmp_path / "second"):
        assert command("fit", project, "--method", "newton", "--out", run) == 0
    assert command("pack", project, "--out", file, "--run", run) == 0
    assert command("unpack", file, "--out", out) == 0
    assert read_project(out).fingerprint == read_project(project).fingerprint
    for name in ("first", "second"):
        assert read_run(out / "project.runs" / name).result.estimate == pytest.approx((15 + 53809**0.5) / 394)
    assert not list(out.rglob("private.txt"))

    (out / "project.toml").write_text("edited")
    assert command("unpack", file, "--out", out) == command("pack", project, "--out", file) == 2
    assert (out / "project.toml").read_text() == "edited"
    assert command("pack", project, "--out", tmp_path / "bare", "--no-runs") == 0
    assert sorted(ZipFile(tmp_path / "bare.calibrant").namelist()) == ["data/animals.csv", "project.toml"]


def test_an_unfinished_project_with_a_table_elsewhere_is_packed_whole(tmp_path):
    (tmp_path / "far.csv").write_bytes(b"y\n1\n")
    (tmp_path / "mine").mkdir()
    (project := tmp_path / "mine" / "a.toml").write_text(
        PROJECT + '[data]\nd = "../far.csv"\n[[targets]]\ndata = "d"\nmodel = "y ~ poisson(unknown)"\n'
    )
    pack(read_project(project), [], tmp_path / "a.calibrant")
    assert read_project(unpack(tmp_path / "a.calibrant", tmp_path / "out")).tables["d"].content == b"y\n1\n"


def test_a_simulator_travels_without_being_run_or_agreed_to(tmp_path, monkeypatch):
    monkeypatch.setenv("CALIBRANT_USER_FOLDER", str(tmp_path / "user"))
    (mine := tmp_path / "mine").mkdir()
    (mine / "model.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    (mine / "project.toml").write_text(
        PROJECT
        + '[parameters]\na = "uniform(0, 1)"\n[simulator]\nfunction = "model.py:run"\noutputs = ["y"]\n'
    )
    spec = load_model(mine).simulator.spec
    consent.give(spec)
    pack(read_project(mine), [], tmp_path / "a.calibrant")
    theirs = load_model(unpack(tmp_path / "a.calibrant", tmp_path / "theirs")).simulator.spec
    assert theirs.files["model.py"] == spec.files["model.py"]
    assert consent.is_given(spec) and not consent.is_given(theirs)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "name",
    [
        "../x",
        "a/../../x",
        "{here}/x",
        "C:x",
        "..\\x",
        "a//b",
        "./x",
        "PROJECT.toml",
        "project.toml/x",
        "nul.csv",
        "x.",
        ".calibrant-written/x",
    ],
)
def test_a_name_that_is_not_plainly_inside_is_refused(refusal, name, tmp_path):
    assert refusal({"project.toml": PROJECT, name.format(here=tmp_path): "x"}) == "bad_name"


def test_a_link_is_refused(refusal):
    link = ZipInfo("data")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert refusal({"project.toml": PROJECT, link: ".."}) == "not_a_file"


@pytest.mark.parametrize(
    "entry", ['[data]\nd = "../d.csv"', '[data]\nd.file = "/d.csv"', '[simulator]\nfolder = ".."']
)
@pytest.mark.parametrize("name", ["project.toml", "project.runs/1/project.toml"])
def test_a_project_that_reads_outside_its_folder_is_refused(refusal, entry, name):
    assert refusal({"project.toml": PROJECT, name: PROJECT + entry}) == "outside"


def test_limits_are_checked_before_writing(refusal, monkeypatch):
    assert refusal({"project.toml": PROJECT} | dict.fromkeys(map(str, range(10_000)), "")) == "too_many"
    monkeypatch.setattr(pack_format, "MOST_BYTES", 10**6)
    assert refusal({"project.toml": PROJECT, "zeros": bytes(10**6)}) == "too_large"


def test_damage_is_refused(refusal):
    members = {"project.toml": PROJECT, "zeros": bytes(70_000)}
    size = (70_000).to_bytes(4, "little")
    assert refusal(members, lambda whole: whole[:-30]) == "not_a_pack"
    assert refusal(members, lambda whole: whole.replace(size, b"\1\0\0\0")) == "not_a_pack"
    assert refusal(members, compression=ZIP_BZIP2) == refusal({"other.txt": ""}) == "not_a_pack"
