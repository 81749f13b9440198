"""Cells that could mean two things: each is read as its column proves, or asked about."""

import math
from datetime import date

import numpy as np
import pytest
from numpy.testing import assert_array_equal


def day(*parts):
    return (date(*parts) - date(1970, 1, 1)).days


def monday(year, week):
    return (date.fromisocalendar(year, week, 1) - date(1970, 1, 1)).days


@pytest.fixture
def answered(read):
    """The table once a question has this answer."""

    def table(unclear, question, choice):
        return read(unclear.content, **question.answer(unclear.entry, choice))

    return table


def test_a_header_never_makes_numbers_into_dates(read, refusal, answered):
    table = read("cost_to_date,income,onset_date\n31000,43894,43894\n53000,43895,43895\n")
    assert (list(table.numbers("cost_to_date")), table.numbers("income")[0]) == ([31000, 53000], 43894)
    question = refusal(table.dates, "onset_date")
    assert answered(table, question, "spreadsheet_date").dates("onset_date")[0] == day(2020, 3, 4)
    assert answered(table, question, "number").numbers("onset_date")[0] == 43894


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2020-W53", "2021-W01", "2021W2", "W03 2021"], [monday(2020, 53) + 7 * i for i in range(4)]),
        (["2021-11", "2021-12", "2021-13"], [monday(2021, week) for week in (11, 12, 13)]),
        (["2020-52", "2020-53", "2021-01"], [monday(2020, 52) + 7 * i for i in range(3)]),
        (["2014-52", "2014-53", "2015-01"], [day(2014, 12, 21), day(2014, 12, 28), day(2015, 1, 4)]),
        (["2020-11", "2020-12", "2021-01"], [day(2020, 11, 1), day(2020, 12, 1), day(2021, 1, 1)]),
        (["2021-Q1", "2021Q3", "2021M11"], [day(2021, 1, 1), day(2021, 7, 1), day(2021, 11, 1)]),
        (["20200330", "20200331", "20200401", "20200402"], [day(2020, 3, 30) + i for i in range(4)]),
        (["20/06/62", "21/11/57", "22/02/76"], [day(1962, 6, 20), day(1957, 11, 21), day(1976, 2, 22)]),
        (["25MAR2020", "1apr2020"], [day(2020, 3, 25), day(2020, 4, 1)]),
        (["20/06/98", "21/11/19"], [day(1998, 6, 20), day(2019, 11, 21)]),
    ],
)
def test_dates_that_their_column_proves(cells, expected, column):
    assert_array_equal(column(*cells, "NA").dates("x"), [*expected, np.nan])
    assert_array_equal(column(*cells, missing=["-9"]).dates("x"), expected)


@pytest.mark.parametrize(
    ("cells", "answers"),
    [
        (["2021-02", "2021-03"], {"week": monday(2021, 2), "month": day(2021, 2, 1)}),
        (["202102", "202103"], {"week": monday(2021, 2), "month": day(2021, 2, 1)}),
        (["43894", "43895", "43897", "43901"], {"spreadsheet_date": day(2020, 3, 4)}),
        (["35000", "40604", "43921"], {"spreadsheet_date": day(1995, 10, 28)}),
        (["20200331", "20200401"], {"date": day(2020, 3, 31)}),
        (["20/06/45", "20/06/52"], {"2029": day(1945, 6, 20), "2099": day(2045, 6, 20)}),
        (["20/06/21", "20/06/45", "20/06/70"], {"1999": day(1921, 6, 20), "2029": day(2021, 6, 20)}),
    ],
)
def test_dates_that_are_asked_about(cells, answers, column, refusal, answered):
    table = column(*cells)
    question = refusal(table.dates, "x")
    assert answers.keys() <= question.choices.keys()
    assert {choice: answered(table, question, choice).dates("x")[0] for choice in answers} == answers


def test_what_only_looks_like_dates_is_left_alone(column):
    assert column("2019-20", "2020-21", "2021-22").kind("x") == "text"
    assert column("19871234", "20116543", "20457788", "20200331").kind("x") == "number"
    assert column("200010", "200020", "200030").kind("x") == "number"


@pytest.mark.parametrize("onsets", [("2020-03-31", "2020-04-02", "2021-01-05"), (43921, 43923, 44201)])
def test_day_numbers_of_births_are_asked_about_beside_other_dates(onsets, read, column, refusal, answered):
    births = (18799, 30989, 24481)
    assert list(column(*births).numbers("x")) == list(births)
    table = read("born,onset\n" + "".join(f"{a},{b}\n" for a, b in zip(births, onsets, strict=True)))
    question = refusal(table.numbers, "born")
    assert answered(table, question, "spreadsheet_date").dates("born")[0] == day(1951, 6, 20)


@pytest.mark.parametrize("serials", [(43921, 43922, 44286), (44286, 43922, 43921)])
def test_day_numbers_across_the_top_are_asked_about(serials, read, refusal, answered):
    table = read("region,{},{},{}\nNorth,1,4,9\nSouth,0,2,3\n".format(*serials))
    question = refusal(table.numbers, "value")
    assert question.setting == refusal(table.dates, "date").setting == "across"
    dated = answered(table, question, True)
    assert list(dated.dates("date")) == [day(2020, 3, 31) + each - 43921 for each in serials] * 2
    assert list(dated.numbers("value")) == [1, 4, 9, 0, 2, 3]
    assert list(answered(table, question, False).numbers("43922")) == [4, 2]


def test_weeks_may_take_their_year_from_another_column(read):
    table = read("yr,wk\n2020,53\n2021,1\n2021,\n", columns={"wk": {"type": "week", "year": "yr"}})
    assert_array_equal(table.dates("wk"), [monday(2020, 53), monday(2021, 1), np.nan])


def test_a_setting_for_no_column_is_pointed_out(read):
    assert "Did you mean “week”" in str(read("week,y\n1,2\n", columns={"weeks": "week"}).notes()[0].message)


def test_na_is_a_country_among_countries_and_is_asked_about_among_other_codes(column, refusal, answered):
    assert column("ZA", "NA", "BW").labels("x")[1] == ("ZA", "NA", "BW")
    assert column(*["NA"] * 70, "EU", "AS").labels("x")[1] == ("NA", "EU", "AS")
    assert column("Chad", "NA", "Mali").labels("x")[1] == ("Chad", "Mali")
    assert all(refusal(column(*cells).labels, "x").setting == "na" for cells in (["K", "Na"], ["NA", "EMEA"]))
    states = column("NY", "NA", "TX")
    question = refusal(states.labels, "x")
    assert [len(answered(states, question, each).labels("x")[1]) for each in ("label", "missing")] == [3, 2]


@pytest.mark.parametrize(
    "levels",
    [
        ("<1", "1-4", "5-9", "10-14", "85+"),
        ("0", "1", "2", "10", "110+"),
        ("under 5", "5 to 17", "18–64 years", "65 and over", "unknown"),
        ("0-5 months", "6-11 months", "1-4 years", "5-14 years"),
        ("[0,5)", "[5,10)", "[10,Inf)"),
        ("age_0_4", "age_5_9", "age_10_14"),
        ("Y_LT5", "Y5-9", "Y10-14", "Y_GE85"),
        ("stage 1", "stage 2", "stage 10"),
    ],
)
def test_levels_sorted_as_text_return_to_their_natural_order(levels, column):
    cells = sorted(levels)
    codes, found = column(*cells).labels("x")
    assert found == levels and [found[code] for code in codes] == cells


def test_a_range_is_not_taken_for_a_number_unless_the_user_says_so(column, refusal, answered):
    table = column("7", "<5", "≥100", "1-4", "9", "8")
    question = refusal(table.numbers, "x")
    assert question.place.line == 3
    assert list(answered(table, question, "value").numbers("x")) == [7, 5, 100, 1, 9, 8]
    assert list(answered(table, question, "missing").missing("x")) == [False, True, True, True, False, False]
    assert list(table.ranges("x").lower[:4]) == [7, -math.inf, 100, 1]


@pytest.mark.parametrize("headers", ["3/12/20,3/13/20,3/14/20", "2020-03-12,2020-03-13,2020-03-14"])
def test_dates_across_the_top_are_read_as_rows(headers, read):
    table = read(f"Cases by day\n\nplace,lat,{headers}\nA,1.5,1,2,<5\nB,2.5,10,,30\n")
    assert table.columns == ("place", "lat", "date", "value")
    assert list(table.dates("date")) == [day(2020, 3, 12), day(2020, 3, 13), day(2020, 3, 14)] * 2
    assert_array_equal(table.rough_numbers("value"), [1, 2, 5, 10, np.nan, 30])
    assert list(table.parts["place"].texts) == [*"AAABBB"] and table.line(3) == 5


def test_years_across_the_top_are_read_as_rows_on_request(read):
    text = "place,2019,2020,2021\nA,5,2,7\nB,4,9,6\n"
    assert read(text).columns == ("place", "2019", "2020", "2021")
    table = read(text, across=True, values="deaths")
    assert (list(table.numbers("year")[:3]), list(table.numbers("deaths")[:3])) == (
        [2019, 2020, 2021],
        [5, 2, 7],
    )


def test_every_line_that_is_left_out_is_listed(read):
    table = read(
        "Trial 7\n\narm;dose;n\n;mg;\nLow;0,5;1\n\nlow;1,5;2\nLow;NA;3\nTotal;2;6\nSource: a lab book\n"
    )
    notes = {note.message.code: list(note.lines) for note in table.notes()}
    assert notes == {
        **{"separator": [], "above_table": [1], "units": [4], "empty_rows": [6], "totals": [9]},
        **{"below_table": [10], "one_label": [7], "number": [], "empty_cells": [8]},
    }


@pytest.mark.parametrize(
    "last", ["16/03/2020*", "16/03/2020 †", "16/03/2020 [1]", "16/03/2020²", "16/03/2020 (p)"]
)
def test_a_heading_with_a_footnote_keeps_its_day(last, read):
    table = read(f"place,13/03/2020,14/03/2020,15/03/2020,{last},Total\nA,1,2,3,4,10\nB,5,6,7,8,26\n")
    assert list(table.numbers("value")) == [*range(1, 9)] and table.dates("date")[3] == day(2020, 3, 16)
    assert {"marked_heading", "not_across"} <= {note.message.code for note in table.notes()}


@pytest.mark.parametrize(
    "last", ["16/03/2020 provisional", "32/03/2020", "16 Mar 2020 so far", "16/03/202O", "15/03/2020 (F)"]
)
def test_a_heading_that_is_nearly_a_date_is_named(last, read, refusal):
    table = read(f"place,13/03/2020,14/03/2020,15/03/2020,{last}\nA,1,2,3,4\nB,5,6,7,8\n")
    assert last in str(refusal(table.numbers, "value").message)


@pytest.mark.parametrize("codes", [("250", "250.0", "250.00"), ("1E2", "100"), (".5", "0.5"), ("2,0", "2")])
def test_spellings_of_one_number_are_asked_about_as_levels(codes, column, refusal, answered):
    table = column(*codes, "7")
    question = refusal(table.parts["x"].check_levels)
    assert answered(table, question, "ignore").labels("x")[0].max() == 1
    assert set(answered(table, question, "keep").labels("x")[1]) == {*codes, "7"}
    assert len(set(table.numbers("x"))) == 2


@pytest.mark.parametrize("parts", ["08 09 10 11", "8 9 10 11", "08 09 1 11"])
@pytest.mark.parametrize("mark", ".,")
def test_weeks_written_like_decimals_are_asked_about(parts, mark, column, refusal, answered):
    table = column(*(f"2021{mark}{part}" for part in parts.split()))
    question = refusal(table.dates, "x")
    assert list(answered(table, question, "week").dates("x")) == [monday(2021, n) for n in range(8, 12)]
    assert list(answered(table, question, "month").dates("x")) == [day(2021, n, 1) for n in range(8, 12)]
    assert answered(table, question, "number").numbers("x")[-1] == 2021.11


def test_decimal_years_and_amounts_stay_numbers(column):
    for cells in (["2020.25", "2020.5", "2020.75", "2021.0"], ["1950.3", "2010.7", "2001.12", "1999.41"]):
        assert list(column(*cells).numbers("x")) == [*map(float, cells)]


def test_a_53rd_week_beside_its_year_may_be_one_from_sunday(read):
    table = read("yr,wk\n2025,52\n2025,53\n2026,1\n", columns={"wk": {"type": "week", "year": "yr"}})
    assert list(table.dates("wk")) == [day(2025, 12, 21), day(2025, 12, 28), day(2026, 1, 4)]


def test_a_spreadsheets_months_are_told_from_days_without_a_year(column):
    months = column("Nov-20", "Dec-20", "Jan-21", "Feb-21").dates("x")
    assert list(months) == [day(2020, 11, 1), day(2020, 12, 1), day(2021, 1, 1), day(2021, 2, 1)]
    assert column("Mar-20", "Mar-21", "Mar-22").kind("x") == "text"
    assert column("Jan-01", "Jan-15", "Feb-01", "Feb-15").kind("x") == "text"
    assert column("Mar-20", "Mar-21", columns={"x": "month"}).dates("x")[1] == day(2021, 3, 1)


def test_a_row_of_totals_is_found_while_the_decimal_mark_is_in_doubt(read, refusal):
    table = read('claims,policies\n0,"12,040"\n1,"3,310"\n2,842\nTotal,"16,192"\n')
    assert list(table.numbers("claims")) == [0, 1, 2]
    assert refusal(table.numbers, "policies").setting == "decimal"


@pytest.mark.parametrize("kind", ["date", "week", "epi_week", "month", "spreadsheet_date", "number"])
@pytest.mark.parametrize("cell", ["", "NA"])
def test_an_empty_column_of_any_type_has_no_example_in_its_notes(read, kind, cell):
    notes = read(f"x,y\n{cell},1\n{cell},2\n", columns={"x": kind}).notes(["x"])
    assert not [each for each in notes if "value" in each.message.arguments]
