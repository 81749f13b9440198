import pytest

from engine.project.project import parse_project, read_project
from engine.project.schema import ProjectFile
from engine.tables.schema import DataEntry

TEXT = """\
# Flu in a school
format = 1
title = 'Flu'   # shown in the window
constraints = [
    "beta > gamma",
]

[data]
school = "school.csv"

[constants]
N = 763.0  # boys

[parameters]
# Transmission
beta = { prior = "normal(2, 1)",   lower = 0 }  # per day
# Recovery
gamma = "uniform(0, 1)"  # also per day

[dynamics]
kind = "ode"
initial = { S = "N - 1", I = 1 }

[dynamics.flows]
"S -> I" = "beta * S * I / N"  # mass action

[[targets]]
data = "school"  # the first
model = "in_bed ~ poisson(I(day))"

[[targets]]
data = "school"  # the second
model = "day ~ normal(0, 9)"
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "school.csv").write_text("day,in_bed\n1,3\n2,8\n")
    return lambda text=TEXT: parse_project(text, tmp_path / "project.toml")


def edited(project, change):
    entries = project.spec.model_dump()
    change(entries)
    changed = project.with_spec(ProjectFile.model_validate(entries))
    assert repr(parse_project(changed.text, project.path).spec) == repr(changed.spec)
    return changed


@pytest.mark.parametrize(
    ("written", "mistake", "line", "expected"),
    [
        ("format = 1", "format = 2\nnovelty = 1", 2, "format 2"),
        ("title =", "titel =", 3, "Did you mean “title”?"),
        ("'Flu'", "“Flu”", 3, "plain quotation marks"),
        ("'Flu'", "3", 3, 'text in "quotes"'),
        ('"beta > gamma"', "4", 4, 'text in "quotes"'),
        ('"school.csv"', '"School.csv"', 9, "Did you mean “school.csv”?"),
        ('"school.csv"', '"C:\\Users\\school.csv"', 9, "with / in place of \\"),
        ('"school.csv"', '"data\\new.csv"', 9, "with / in place of \\"),
        ('"school.csv"', '{ fil = "school.csv" }', 9, "Did you mean “file”?"),
        ("N = ", "N\xa0= ", 12, "special space"),
        ("763.0", "763,5", 12, "decimal point"),
        ("763.0", "2 * pi", 12, 'expressions in "quotes"'),
        ("763.0", "[1, 2]", 12, "a number, or an expression"),
        ("763.0", "1\nN = 2", 13, "used already"),
        ("lower =", "lowr =", 16, "Did you mean “lower”?"),
        ('"uniform(0, 1)"', "0.5", 18, "goes under [constants]"),
        ('kind = "ode"', 'kind = "ODEs"', 21, "Did you mean “ode”?"),
        ('kind = "ode"\n', "", 20, "“kind” is needed"),
        ('kind = "ode"', 'kind = "ode"\norigin = 2020-01-01', 22, "belongs at the top"),
        ("[dynamics.flows]", "[constants]", 24, "used already"),
        ('"S -> I" =', "S -> I =", 25, "arrows"),
        ('model = "day', 'modle = "day', 33, "Did you mean “model”?"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, mistake, line, expected, load, refusal):
    error = refusal(load, TEXT.replace(written, mistake))
    assert expected in str(error.message)
    assert (error.place.file, error.place.line) == ("project.toml", line)


def test_a_single_bracket_around_targets_is_explained(load, refusal):
    assert "[[targets]]" in str(refusal(load, '[targets]\nmodel = "1 ~ poisson(2)"').message)


def test_a_missing_project_is_named(tmp_path, refusal):
    assert "“flu.toml”" in str(refusal(read_project, tmp_path / "flu.toml").message)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_project_saved_on_windows_is_read(encoding, tmp_path):
    folder = tmp_path / "Nguyễn Łódź 中"
    (folder / "data").mkdir(parents=True)
    (folder / "data" / "a.csv").write_text("x\n1\n")
    text = "title = 'Zachorowania w Łodzi, płeć żeńska'\r\n[data]\r\na = 'data\\a.csv'\r\n"
    (folder / "project.toml").write_bytes(text.encode(encoding))
    project = read_project(folder)
    assert project.spec.title == "Zachorowania w Łodzi, płeć żeńska"
    assert len(project.tables["a"]) == 1


@pytest.mark.parametrize(
    ("key", "line"),
    [
        (("parameters", "gamma", "prior"), 18),
        (("dynamics", "flows", "S -> I"), 25),
        (("dynamics", "start"), 20),
        (("targets", 1, "model"), 33),
        (("equations", "R0"), None),
        ((), None),
    ],
)
def test_an_entry_is_found_on_its_line(key, line, load):
    assert load().line_of(key) == line


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_one_changed_value_changes_nothing_else(line_end, load):
    text = TEXT.replace("'Flu'", '"""Two\nlines"""').replace("\n", line_end)
    project = load(text)
    changed = edited(project, lambda entries: entries["parameters"]["beta"].update(lower="0.5"))
    assert changed.text == text.replace("lower = 0", "lower = 0.5")
    assert changed.tables["school"] is project.tables["school"]


def rename(entries):
    entries["parameters"] = {"β": entries["parameters"]["beta"], "gamma": entries["parameters"]["gamma"]}


def reorder(entries):
    entries["parameters"] = {"new": "beta(1, 1)", **dict(reversed(entries["parameters"].items()))}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (rename, '# Transmission\n"β" = { prior = "normal(2, 1)",   lower = 0 }  # per day'),
        (reorder, "# also per day\n# Transmission\nbeta"),
        (
            lambda e: e["parameters"]["gamma"].update(start=0.2),
            '{ prior = "uniform(0, 1)", start = 0.2 }  # also',
        ),
        (
            lambda e: e["data"]["school"].update(decimal=","),
            'school = { file = "school.csv", decimal = "," }',
        ),
        (lambda e: e.update(description="Two\nlines", equations={"R0": "beta / gamma"}), "[equations]\nR0"),
        (
            lambda e: e["dynamics"].update(start="1e-05", jumps=[{"at": [1, 2], "add": {"I": 1}}]),
            "start = 1e-05",
        ),
        (lambda e: e["dynamics"]["initial"].update(R=0), '{ S = "N - 1", I = 1, R = 0 }'),
        (lambda e: e["dynamics"]["flows"].update({"I ->": "gamma * I"}), '# mass action\n"I ->"'),
        (lambda e: e["targets"].insert(1, {"name": "12"}), 'name = "12"'),
        (lambda e: e["targets"][1].update(use="validation"), 'normal(0, 9)"\nuse = "validation"'),
    ],
)
def test_an_edit_keeps_every_comment(change, expected, load):
    text = edited(load(), change).text
    assert expected in text
    assert all(line[line.index("#") :] in text for line in TEXT.splitlines() if "#" in line)


def test_a_removed_target_takes_only_its_own_comments(load):
    text = edited(load(), lambda entries: entries["targets"].pop(0)).text
    assert "# the second" in text
    assert "# the first" not in text


def test_an_empty_project_can_be_filled_and_emptied(load):
    spec = load().spec
    filled = load("").with_spec(spec)
    assert load(filled.text).spec == spec
    assert filled.text.startswith("format = 1\n")
    assert filled.with_spec(ProjectFile()).text.strip() == "format = 1"


def test_the_fingerprint_follows_the_model_and_the_data_alone(load, tmp_path):
    original = load()
    (tmp_path / "copy.csv").write_bytes(original.tables["school"].content)
    moved = original.spec.model_copy(
        update={"title": "Other", "data": {"school": DataEntry(file="copy.csv")}}
    )
    assert original.with_spec(moved).fingerprint == original.fingerprint
    assert load(TEXT.replace("763", "764")).fingerprint != original.fingerprint
    (tmp_path / "school.csv").write_text("day,in_bed\n1,3\n2,9\n")
    assert load().fingerprint != original.fingerprint
