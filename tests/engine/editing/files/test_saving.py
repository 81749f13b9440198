import numpy as np
import pytest

from engine.editing.entries import put, revised
from engine.editing.files.drafts import read_draft, write_draft
from engine.editing.files.outside_changes import survey
from engine.editing.files.saving import save
from engine.editing.tables import changes
from engine.messages import InputError
from engine.project.examples import examples
from engine.project.project import read_project
from engine.tables.schema import DataEntry

FOREIGN = "dose;group;day;id\n1,286;a;25.03.2020;007\n0,5;b;26.03.2020;008\n;a;27.03.2020;009\n"


def typed(project, row, column, *cells):
    return changes.with_cells(project, "d", row, column, [cells])(project)


def test_an_edit_changes_one_cell_and_never_the_users_file(project_of, tmp_path):
    project = project_of(d=FOREIGN)
    save(typed(project, 1, 0, "2,75"), project.path, project)
    table = read_project(project.path).tables["d"]
    np.testing.assert_array_equal(table.numbers("dose"), [1.286, 2.75, np.nan])
    assert list(table.parts["id"].texts) == ["007", "008", "009"]
    np.testing.assert_array_equal(table.dates("day"), project.tables["d"].dates("day"))
    assert (tmp_path / "d.csv").read_text() == FOREIGN


def test_a_table_grows_to_hold_what_is_typed_and_keeps_its_empty_rows(project_of):
    table = typed(project_of(d="x\n1\n"), 2, 1, "text, with a comma").tables["d"]
    assert table.missing("x").tolist() == [False, True, True]
    assert table.cell("column_2", 2) == "text, with a comma"


def test_the_users_own_marks_for_missing_values_survive_an_edit(project_of):
    project = project_of(d="country,x\nNA,-99\nZA,1\n")
    entry = DataEntry(file="d.csv", missing=["-99"])
    project = changes.with_table(project, changes.read("d", entry, project.tables["d"].content), entry)
    table = typed(project, 1, 1, "2").tables["d"]
    assert table.labels("country")[1] == ("NA", "ZA")
    assert table.missing("x").tolist() == [True, False]


def test_saving_keeps_comments_and_order(project_of):
    project = project_of("# Mine.\n[constants]\nz = 1  # last letter\na = 2\n")
    save(revised(project, put(project.spec, ("constants", "a"), "3")), project.path, project)
    assert project.path.read_bytes().decode() == project.text.replace("a = 2", "a = 3")


def test_saving_elsewhere_takes_the_tables_along(tmp_path):
    example = read_project(next(path for path in examples() if path.parent.name == "disease-progression"))
    save(example, tmp_path / "mine.toml", example)
    assert read_project(tmp_path / "mine.toml").fingerprint == example.fingerprint
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.data", "mine.toml"]
    with pytest.raises(InputError, match="cannot be changed"):
        save(example, example.path.with_name("other.toml"), example)


def test_a_table_that_was_not_edited_is_not_written_over_newer_data(project_of):
    project = project_of(d="x\n1\n")
    saved = save(typed(project, 0, 0, "2"), project.path, project)
    file = saved.path.parent / saved.spec.data["d"].file
    file.write_text("x\n3\n")
    save(revised(saved, put(saved.spec, ("title",), "New")), saved.path, saved)
    assert file.read_text() == "x\n3\n"


def test_saving_as_never_replaces_a_table_that_is_not_its_own(project_of, tmp_path):
    (tmp_path / "other.data").mkdir()
    (tmp_path / "other.data" / "d.csv").write_text("precious\n1\n")
    project = project_of(d="x\n1\n")
    save(typed(project, 0, 0, "2"), tmp_path / "other.toml", project)
    assert (tmp_path / "other.data" / "d.csv").read_text() == "precious\n1\n"
    assert read_project(tmp_path / "other.toml").tables["d"].numbers("x").tolist() == [2]


def test_a_failed_save_leaves_the_file_whole(project_of, monkeypatch, tmp_path):
    project = project_of("title = 'Old'")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError):
        save(revised(project, put(project.spec, ("title",), "New")), project.path, project)
    assert project.path.read_bytes().decode() == project.text
    assert [path.name for path in tmp_path.iterdir()] == ["project.toml"]


def test_values_under_dates_keep_their_name_when_the_file_is_read_again_or_recovered(project_of, tmp_path):
    text = '[[targets]]\ndata = "d"\nmodel = "cases ~ poisson(3)"'
    project = project_of(text, d="region,3/12/20,3/13/20,3/14/20\nNorth,1,2,3\n")
    write_draft(project, project, tmp_path / "draft" / "work.json")
    assert "cases" in read_draft(tmp_path / "draft" / "work.json")[0].tables["d"].columns
    (tmp_path / "d.csv").write_text("region,3/12/20,3/13/20,3/14/20,3/15/20\nNorth,1,2,3,4\n")
    assert list(survey(project, project, {}).project.tables["d"].numbers("cases")) == [1, 2, 3, 4]
