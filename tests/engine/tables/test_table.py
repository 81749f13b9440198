"""Cells as people type them."""

import math
from datetime import date

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal


def day(*parts):
    return (date(*parts) - date(1970, 1, 1)).days


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,286.5", "1,286", "12,345,678"], [1286.5, 1286, 12345678]),
        (["1.286,5", "1.286", "12.345.678"], [1286.5, 1286, 12345678]),
        (["1 286", "1\xa0286,5", "1’286", "12,34,567".replace(",", " ")], [1286, 1286.5, 1286, 1234567]),
        (["1.286", "2.345"], [1.286, 2.345]),
        (["12.5%", "7 %", "0", "0.07%"], [0.125, 0.07, 0, 0.0007]),
        (["$1,200.50", "-€3", "4 zł"], [1200.5, -3, 4]),
        (
            ["−2", "+.5", "5.", "1E-3", "1.5D+02", "\uff11\uff12", "-Inf"],
            [-2, 0.5, 5, 0.001, 150, 12, -math.inf],
        ),
        (["yes", "No", "NA", "Y"], [1, 0, math.nan, 1]),
        (["TRUE", "FALSE"], [1, 0]),
        (["T", "F"], [1, 0]),
        (["1", "", "NA", "n/a", "#N/A", "NaN", "null", ".", "-", "?", "None"], [1] + [math.nan] * 10),
    ],
)
def test_numbers_are_read_in_their_usual_spellings(cells, expected, column):
    table = column(*cells)
    assert table.kind("x") == "number"
    assert_array_equal(table.numbers("x"), expected)
    assert_array_equal(table.missing("x"), np.isnan(expected))


@pytest.mark.parametrize(
    ("good", "bad", "code"),
    [
        *(("1.5", bad, "not_a_number") for bad in ("1O", "#DIV/0!", "1.2.3", "5 mg", "1_000", "0x1F", "4-3")),
        ("1.5", "2,5", "other_decimal_mark"),
        ("15%", "12", "not_a_percentage"),
        ("yes", "yse", "not_yes_or_no"),
    ],
)
def test_one_bad_cell_is_named(good, bad, code, column, refusal):
    table = column(good, good, bad, good)
    error = refusal(table.numbers, "x")
    assert (error.message.code, error.place.file, error.place.line) == (code, "cases.csv", 4)
    assert f"“{bad}” in the column “x”, on line 4" in str(error.message)
    assert not table.missing("x").any()


def test_a_bad_cell_in_the_first_or_last_row_is_not_taken_for_a_title_or_a_note(read, refusal):
    assert refusal(read("g,x\nA,oops\nB,1\nC,2\nD,3\n").numbers, "x").place.line == 2
    assert refusal(read("g,x\nA,1\nB,1\nC,2\nD,not done yet\n").numbers, "x").place.line == 5
    assert refusal(read("x\n1\n1\n2\nnot done yet\n").numbers, "x").place.line == 5


def test_a_messy_column_does_no_harm_unused(read):
    assert list(read('x,mess\n1,"1,286"\n2,oops\n3,03/04/2020\n').numbers("x")) == [1, 2, 3]


def test_text_is_refused_as_numbers(column, refusal):
    assert "x == 'male'" in str(refusal(column("male", "female").numbers, "x").message)
    assert column("F", "F", "M").kind("x") == "text"


@pytest.mark.parametrize(
    "text", ['x,y\n"1,286",1\n950,2\n', "x;y\n1,286;1\n950;2\n", "x;y\n1.286;1\n950;2\n"]
)
def test_an_ambiguous_number_is_asked_about_and_the_answer_obeyed(text, read, refusal):
    question = refusal(read(text).numbers, "x")
    assert (question.table, question.setting, question.place.line) == ("cases", "decimal", 2)
    assert {read(text, decimal=mark).numbers("x")[0] for mark in question.choices} == {1286, 1.286}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('x,y\n"1,286",0.5\n', 1286),
        ("x;y\n1,286;0,5\n", 1.286),
        ("x\ty\n1.286\t0,5\n", 1286),
        ("x;y\n1.286;0.5\n", 1.286),
    ],
)
def test_other_columns_settle_the_decimal_mark(text, expected, read):
    assert read(text).numbers("x")[0] == expected


def test_the_entry_may_say_what_is_missing(read):
    table = read("region,x\nNA,-999\nEU,-999.0\nAS,4\n", missing=[-999])
    assert table.labels("region")[1] == ("NA", "EU", "AS")
    assert_array_equal(table.numbers("x"), [np.nan, np.nan, 4])


@pytest.mark.parametrize(
    "cells",
    [
        ("2020-03-04", "2020-03-25"),
        ("2020/3/4", "2020-03-25T00:00:00Z"),
        ("04/03/2020", "25/03/2020"),
        ("3/4/20", "3/25/20"),
        ("04.03.2020", "25.03.2020"),
        ("4-Mar-20", "25th March 2020"),
        ("Wednesday, March 4, 2020", "Mar 25, 2020 12:00 AM"),
    ],
)
def test_dates_are_read_in_their_usual_spellings(cells, column):
    table = column(*cells, "NA")
    assert table.kind("x") == "date"
    assert_array_equal(table.dates("x"), [day(2020, 3, 4), day(2020, 3, 25), np.nan])
    assert table.code_of("x", "2020-03-25") == 1


def test_months_and_times_of_day_are_dates(column):
    assert list(column("2020-03", "Apr 2020").dates("x")) == [day(2020, 3, 1), day(2020, 4, 1)]
    assert_allclose(column("1970-01-02 06:00", "1970-01-02 6:00:36 pm").dates("x"), [1.25, 1.75 + 1 / 2400])


def test_an_ambiguous_date_is_asked_about_and_the_answer_obeyed(column, refusal):
    question = refusal(column("01/01/2020", "03/04/2020").dates, "x")
    assert (question.setting, question.place.line) == ("date_order", 3)
    assert "2020-04-03 or 2020-03-04" in str(question.message)
    assert column("03/04/2020", date_order="dmy").dates("x")[0] == day(2020, 4, 3)
    assert column("03/04/2020", date_order="mdy").dates("x")[0] == day(2020, 3, 4)
    assert column("20/04/03", date_order="ymd").dates("x")[0] == day(2020, 4, 3)


@pytest.mark.parametrize(("bad", "code"), [("31/02/2020", "not_a_date"), ("03/25/2020", "other_date_order")])
def test_one_bad_date_is_named(bad, code, column, refusal):
    error = refusal(column("25/03/2020", "26/03/2020", bad).dates, "x")
    assert (error.message.code, error.place.line) == (code, 4)


@pytest.mark.parametrize(
    ("cells", "codes", "levels"),
    [
        (["10", "2", "", "2.0"], [1, 0, -1, 0], ("2", "10")),
        (
            ["treatment ", "Control", "Treatment", "Treatment", "control.", "NA"],
            [0, 1, 0, 0, 1, -1],
            ("Treatment", "Control"),
        ),
        (["AA", "Aa", "aa", "Aa"], [0, 1, 2, 1], ("AA", "Aa", "aa")),
        (["AABB", "AaBb"], [0, 1], ("AABB", "AaBb")),
        (["No", "no", "Yes"], [0, 0, 1], ("No", "Yes")),
        (["None", "Low", "-"], [0, 1, -1], ("None", "Low")),
        (["+", "-"], [0, 1], ("+", "-")),
        (["007", "07", "12"], [0, 1, 2], ("007", "07", "12")),
        (["12345678901234567", "12345678901234568"], [0, 1], ("12345678901234567", "12345678901234568")),
        (["1", "2", "3+"], [0, 1, 2], ("1", "2", "3+")),
        (["0", "1-4", "5-9", "10-14"], [0, 1, 2, 3], ("0", "1-4", "5-9", "10-14")),
    ],
)
def test_labels(cells, codes, levels, column):
    found, named = column(*cells).labels("x")
    assert (list(found), named) == (codes, levels)


def test_short_labels_in_two_cases_are_asked_about(column, refusal):
    assert refusal(column("M", "F", "m").labels, "x").setting == "letter_case"
    assert column("M", "F", "m", letter_case="ignore").labels("x")[1] == ("M", "F")
    assert column("M", "F", "m", letter_case="keep").labels("x")[1] == ("M", "F", "m")


def test_a_label_is_found_in_any_spelling_that_leaves_no_doubt(column):
    assert [column("Control", "Treatment").code_of("x", label) for label in ("treatment", "Treatmnt")] == [
        1,
        None,
    ]
    assert [column("AA", "Aa").code_of("x", label) for label in ("Aa", "aa")] == [1, None]
    assert [column("no", "yes").code_of("x", label) for label in ("YES", "true", "0")] == [1, 1, 0]
    assert column("1", "2").code_of("x", "2.0") == 1


def test_a_header_is_found_in_any_case_that_leaves_no_doubt(read):
    table = read(" In Bed ,n,N\n1,2,3\n")
    assert [table.find(name) for name in ("in_bed", "N", "n", "m")] == ["In Bed", "N", "n", None]


def test_any_cell_can_be_shown(read):
    table = read("x,y,z\n1.50,7, oops \n,8,2\n")
    shown = [[table.cell(header, row) for row in range(2)] for header in table.columns]
    assert (
        shown
        == [list(table.parts[header].texts) for header in table.columns]
        == [["1.5", ""], ["7", "8"], ["oops", "2"]]
    )
