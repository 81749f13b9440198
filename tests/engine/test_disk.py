import threading

import pandas as pd
import pytest

from engine.disk import write_whole
from engine.runs.storage.atomic_files import new_folder, write_csv


def open_for_a_moment(path):
    """As a virus scanner does. On Windows, the file can then be neither replaced nor moved."""
    threading.Timer(0.3, path.open("rb").close).start()


def test_a_save_waits_for_a_program_that_has_the_file_open(tmp_path):
    (path := tmp_path / "project.toml").write_bytes(b"old")
    open_for_a_moment(path)
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [path]


def test_a_run_waits_for_a_program_that_opens_a_file_as_it_is_written(tmp_path):
    with new_folder(tmp_path / "run") as staging:
        (staging / "summary.csv").write_bytes(b"whole")
        open_for_a_moment(staging / "summary.csv")
    assert (tmp_path / "run" / "summary.csv").read_bytes() == b"whole"


@pytest.mark.parametrize(
    ("table", "is_marked"), [({"β": [1.5]}, True), ({"city": ["Łódź"]}, True), ({"city": ["Hue"]}, False)]
)
def test_excel_is_told_of_letters_outside_ascii(tmp_path, table, is_marked):
    for for_excel in (True, False):
        write_csv(pd.DataFrame(table), path := tmp_path / "table.csv", for_excel=for_excel)
        assert path.read_bytes().startswith(b"\xef\xbb\xbf") == (is_marked and for_excel)
        assert pd.read_csv(path).to_dict("list") == table
