"""Files of Stata, SPSS and SAS. Stata's are also written by pandas, which shares no code with the reader."""

from datetime import date
from functools import partial

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from numpy.testing import assert_array_equal

from engine.tables.copies import Copy

DAYS = [date(2020, 3, 4), date(1959, 12, 31), date(2021, 1, 1)]
FRAME = pd.DataFrame(
    {"sex": [2, 1, 2], "dose": [1.286, np.nan, 0.1], "day": DAYS, "name": ["Łucja", "b", ""]}
)


def check(table):
    assert_array_equal(table.numbers("dose"), [1.286, np.nan, 0.1])
    assert list(table.dates("day")) == [(each - date(1970, 1, 1)).days for each in DAYS]
    assert list(table.numbers("sex")) == [2, 1, 2]


WRITERS = {
    "dta": pyreadstat.write_dta,
    "sav": pyreadstat.write_sav,
    "zsav": partial(pyreadstat.write_sav, compress=True),
    "xport": pyreadstat.write_xport,
}


@pytest.mark.parametrize("format", WRITERS)
def test_numbers_dates_and_text_are_read_whatever_the_file_is_called(format, read, tmp_path):
    WRITERS[format](FRAME, str(tmp_path / "file"))
    table = read((tmp_path / "file").read_bytes(), file="data.bin")
    check(table)
    assert table.labels("name")[1] == ("Łucja", "b")


def test_a_portable_file_has_its_numbers_dates_and_text_under_names_in_capitals(read, refusal, tmp_path):
    pyreadstat.write_por(FRAME.assign(name=["Lucy", "b", ""]), str(tmp_path / "file"))
    table = read((tmp_path / "file").read_bytes(), file="data.por")
    assert_array_equal(table.numbers(table.find("dose")), [1.286, np.nan, 0.1])
    assert list(table.dates("DAY")) == [(each - date(1970, 1, 1)).days for each in DAYS]
    assert table.labels("NAME")[1] == ("Lucy", "b")
    assert refusal(read, table.content[:200], file="data.por").message.code == "broken_statistical"


@pytest.mark.parametrize("version", [114, 117, 118])
def test_codes_keep_their_numbers_and_gain_their_labels_in_an_edited_copy_too(version, read, tmp_path):
    frame = FRAME.drop(columns="name").assign(day=pd.to_datetime(FRAME["day"]))
    labels = {"sex": {1: "male", 2: "female"}}
    frame.to_stata(
        tmp_path / "f", write_index=False, version=version, value_labels=labels, convert_dates={"day": "td"}
    )
    original = read((tmp_path / "f").read_bytes(), file="f.dta")
    for table in (original, Copy.of(original).written("f.csv")[1]):
        check(table)
        assert table.labels("sex")[1] == ("male", "female") and table.cell("sex", 0) == "female"
        assert [table.code_of("sex", label) for label in ("female", "2")] == [1, 1]


def test_declared_missing_codes_are_missing_and_other_labelled_codes_are_asked_about(read, refusal, tmp_path):
    frame = pd.DataFrame({"age": [30, 99, 41], "income": [5, 999, 7]})
    labels, declared = {"income": {999: "refused"}}, {"age": [99]}
    pyreadstat.write_sav(frame, str(tmp_path / "f"), missing_ranges=declared, variable_value_labels=labels)
    table = read((tmp_path / "f").read_bytes(), file="f.sav")
    assert_array_equal(table.numbers("age"), [30, np.nan, 41])
    question = refusal(table.numbers, "income")
    table = read(table.content, file="f.sav", **question.answer(table.entry, "missing"))
    assert_array_equal(table.numbers("income"), [5, np.nan, 7])


def test_statas_lettered_missing_values_are_missing(read, tmp_path):
    frame = pd.DataFrame({"y": [1.5, "a", 2.5]})
    pyreadstat.write_dta(frame, str(tmp_path / "f"), missing_user_values={"y": ["a"]})
    assert_array_equal(read((tmp_path / "f").read_bytes(), file="f.dta").numbers("y"), [1.5, np.nan, 2.5])


@pytest.mark.parametrize("format", WRITERS)
def test_a_file_that_was_cut_short_is_refused(format, read, refusal, tmp_path):
    WRITERS[format](FRAME, str(tmp_path / "file"))
    assert (
        refusal(read, (tmp_path / "file").read_bytes()[:200], file="f").message.code == "broken_statistical"
    )


@pytest.mark.parametrize(
    ("code", "days"),
    [
        ("tm", ["1959-12-01", "2020-02-01"]),
        ("tq", ["1959-10-01", "2020-04-01"]),
        ("th", ["1959-07-01", "2020-01-01"]),
        ("tw", ["1959-12-24", "2020-01-15"]),
    ],
)
def test_statas_periods_are_their_first_days(code, days, read, tmp_path):
    frame = pd.DataFrame({"t": pd.to_datetime(days)})
    frame.to_stata(tmp_path / "f", write_index=False, convert_dates={"t": code})
    table = read((tmp_path / "f").read_bytes(), file="f.dta")
    assert_array_equal(table.dates("t"), np.array(days, "datetime64[D]").astype(float))


@pytest.mark.parametrize(
    ("format", "display", "epoch", "per_day"),
    [
        ("dta", "%tdDD/NN/CCYY", date(1960, 1, 1), 1),
        ("dta", "%tcCCYY.NN.DD_HH:MM", date(1960, 1, 1), 86_400_000),
        ("sav", "MOYR8", date(1582, 10, 14), 86_400),
        ("xport", "MONYY7.", date(1960, 1, 1), 1),
    ],
)
def test_a_date_is_one_however_it_is_displayed(format, display, epoch, per_day, read, tmp_path):
    frame = pd.DataFrame({"t": [(date(2020, 3, 1) - epoch).days * per_day, np.nan], "y": [1, 2]})
    getattr(pyreadstat, f"write_{format}")(frame, str(tmp_path / "f"), variable_format={"t": display})
    table = read((tmp_path / "f").read_bytes(), file="f")
    assert_array_equal(table.dates("t"), [(date(2020, 3, 1) - date(1970, 1, 1)).days, np.nan])


def test_single_precision_gives_the_numbers_that_were_typed(read, tmp_path):
    typed = [0.1, 0.2, np.nan, 1234.567, 2.0**30]
    frame = pd.DataFrame({"single": np.float32(typed), "wide": np.float32(typed).astype(float)})
    frame.to_stata(tmp_path / "f", write_index=False)
    table = read((tmp_path / "f").read_bytes(), file="f.dta")
    assert_array_equal(table.numbers("single"), typed)
    assert_array_equal(table.numbers("wide"), frame["wide"])
