import pytest

from tests.days import day, monday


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
