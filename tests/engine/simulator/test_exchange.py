"""The files as programs really write them, and the mistakes that a set-up can have."""

import shutil

import numpy as np
import pytest

from engine.editing.simulators import line_of, starter, with_script, words_of
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.trial import try_one_run
from engine.simulator.exchange import keys_of, read_outputs
from tests.simulators import FUNCTION, allowed


@pytest.mark.parametrize(
    "text",
    [
        ".set,t,y\n1,0,2.5\n1,1,\n",
        '"",".set","t","y"\n"1",1,0,2.5\n"2",1,1,NA\n',
        "\ufeff.set, t, y, note\r\n1.0, 0, 25e-1, fine\r\n\r\n1e+00, 1, NaN, fine",
    ],
)
def test_outputs_are_read_as_any_program_writes_them(tmp_path, text):
    (tmp_path / "out.csv").write_bytes(text.encode())
    np.testing.assert_array_equal(read_outputs(tmp_path / "out.csv", ["y"], True)[0], [[0, 2.5], [1, np.nan]])


def test_semicolons_are_refused_with_the_header_shown(tmp_path):
    (tmp_path / "out.csv").write_text(".set;y\n1;0,5\n")
    with pytest.raises(InputError, match=r"first line is: \.set;y"):
        read_outputs(tmp_path / "out.csv", ["y"], True)


def test_a_seed_belongs_to_the_parameter_set_alone():
    sets = np.array([[0.1, 2], [0.1, 3], [np.nextafter(0.1, 1), 2]])
    seeds = [int(key.split(",")[0]) for key in keys_of(sets, np.array([[0], [0], [1]]))]
    assert seeds[0] == seeds[2] != seeds[1]
    assert all(0 < seed < 2**31 for seed in seeds)


@pytest.mark.parametrize(
    ("how", "more", "words"),
    [
        ("", "", "either “command” or “function”"),
        ('command = ["x", "{parameters}"]', "", "must hold {outputs}"),
        ('function = "line.py"', "", "model.py:simulate"),
        (FUNCTION, "time_limit = 0", "above 0"),
        (FUNCTION, 'inputs = ["c"]', "not a constant or an equation"),
        (FUNCTION, '[equations]\ny = "1"', "both an output of the simulator and an equation"),
        (FUNCTION, '[equations]\narea = "total(y, 0, 1)"', "nor summed over time"),
        (FUNCTION, '[equations]\nlater = "y(a)"', "must not depend on a parameter"),
    ],
)
def test_mistakes_are_named(line, how, more, words):
    with pytest.raises(InputError) as caught:
        line.model(how, more=more)
    assert words in str(caught.value.message)


def test_an_output_with_times_cannot_be_read_without_one(line):
    path = line.write()
    model = Model(parse_project(path.read_text().replace("y(time)", "y"), path))
    with allowed():
        assert "Read it at a time" in str(model.explain(np.array([0.0, 1.0])).message)


def test_arguments_reach_the_program_untouched_by_any_shell(line):
    words = ["a b", "$HOME", "; touch x", "C:\\new", "it's"]
    assert words_of(line_of(words)) == words
    (line.folder / "line.py").write_text("import sys\nprint(sys.argv[3:])")
    path = line.write()
    spec = (project := parse_project(path.read_text(), path)).spec
    entry = spec.simulator.model_copy(update={"command": [*spec.simulator.command, *words]})
    with allowed():
        trial = try_one_run(Model(project.with_spec(spec.model_copy(update={"simulator": entry}))))
    assert trial.words.strip() == str(words)
    assert "wrote no outputs" in str(trial.fault)


@pytest.mark.parametrize("suffix", [".py", ".R"])
def test_a_starter_script_runs_as_it_is(tmp_path, suffix):
    if suffix == ".R" and not shutil.which("Rscript"):
        pytest.skip("Rscript is absent")
    script = tmp_path / "mes modèles" / f"mon modèle{suffix}"
    script.parent.mkdir()
    script.write_text(starter(suffix, ["β", "p[1]"], ["cases", "new deaths"]), encoding="utf-8")
    text = '[parameters]\n"β" = { start = 2 }\n[simulator]\noutputs = ["cases", "new deaths"]'
    with allowed():
        trial = try_one_run(Model(with_script(parse_project(text, tmp_path / "project.toml"), script)))
    assert trial.fault is None, trial.words
    np.testing.assert_array_equal(trial.outputs["new deaths"], 2 * np.arange(11))
