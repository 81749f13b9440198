import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.days import day


@pytest.mark.parametrize("serials", [(43921, 43922, 44286), (44286, 43922, 43921)])
def test_day_numbers_across_the_top_are_asked_about(serials, read, refusal, answered):
    table = read("region,{},{},{}\nNorth,1,4,9\nSouth,0,2,3\n".format(*serials))
    question = refusal(table.numbers, "value")
    assert question.setting == refusal(table.dates, "date").setting == "across"
    dated = answered(table, question, True)
    assert list(dated.dates("date")) == [day(2020, 3, 31) + each - 43921 for each in serials] * 2
    assert list(dated.numbers("value")) == [1, 4, 9, 0, 2, 3]
    assert list(answered(table, question, False).numbers("43922")) == [4, 2]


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
