import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.days import day, monday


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


def test_weeks_may_take_their_year_from_another_column(read):
    table = read("yr,wk\n2020,53\n2021,1\n2021,\n", columns={"wk": {"type": "week", "year": "yr"}})
    assert_array_equal(table.dates("wk"), [monday(2020, 53), monday(2021, 1), np.nan])


def test_a_53rd_week_beside_its_year_may_be_one_from_sunday(read):
    table = read("yr,wk\n2025,52\n2025,53\n2026,1\n", columns={"wk": {"type": "week", "year": "yr"}})
    assert list(table.dates("wk")) == [day(2025, 12, 21), day(2025, 12, 28), day(2026, 1, 4)]


def test_a_spreadsheets_months_are_told_from_days_without_a_year(column):
    months = column("Nov-20", "Dec-20", "Jan-21", "Feb-21").dates("x")
    assert list(months) == [day(2020, 11, 1), day(2020, 12, 1), day(2021, 1, 1), day(2021, 2, 1)]
    assert column("Mar-20", "Mar-21", "Mar-22").kind("x") == "text"
    assert column("Jan-01", "Jan-15", "Feb-01", "Feb-15").kind("x") == "text"
    assert column("Mar-20", "Mar-21", columns={"x": "month"}).dates("x")[1] == day(2021, 3, 1)
