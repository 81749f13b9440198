import numpy as np
import pandas as pd
import pytest

from engine.messages import InputError

TARGET = """
[parameters]
b = "normal(0, 1)"
{more}
[[targets]]
data = "table"
model = "{model}"
{keys}
"""


@pytest.fixture
def future(make_model):
    """The future rows' times, and their expected values at b = 2."""

    def make(model, until, table, keys="", more="", given=None):
        made = make_model(TARGET.format(model=model, keys=keys, more=more), table=table)
        line = made.timeline(made.targets[0])
        rows = made.future(made.targets[0], line, line.time_of(until, made.number, ()), given or {})
        (arguments,) = rows.program.outputs(np.full((1, len(made.names)), 2.0))
        return rows.times[rows.is_future].tolist(), rows.form.centre(*arguments)[0, rows.is_future].tolist()

    return make


def test_rows_go_on_at_the_latest_spacing_in_any_order(future):
    days = [*range(20), *range(26, 100, 7)][::-1]
    assert future("n ~ poisson(b * day)", "115", {"day": days, "n": 1}) == ([103, 110], [206, 220])


@pytest.mark.parametrize(
    ("first", "frequency", "lengths"),
    [("2023-09-01", "MS", [31, 29, 31]), ("2023-09-30", "ME", [29, 31, 30])],
)
def test_months_follow_the_calendar(future, first, frequency, lengths):
    table = {"date": pd.date_range(first, periods=4, freq=frequency), "n": 1}
    _, expected = future("n ~ poisson(total(b, date, date + calendar_months(1)))", "2024-03-31", table)
    assert expected == pytest.approx(2 * np.array(lengths))


def test_a_running_total_goes_on_from_its_last_row(future):
    table = {"day": [0, 1, 3, 5, 7], "n": [1, 2, 3, 4, 5]}
    _, expected = future("n ~ poisson(total(b * t, previous(day), day))", "11", table, "cumulative = true")
    assert expected == pytest.approx([81 - 49, 121 - 81])


def test_each_region_keeps_its_own_columns_and_is_forecast_from_the_last_report_of_any(future):
    table = {"region": list("nnnss"), "week": [1, 2, 3, 1, 2], "people": [10, 10, 10, 30, 30], "n": 1}
    found = future("n ~ poisson(people * (b + z[region]) + week)", "4", table, more='z = { by = "region" }')
    assert found == ([4, 4], [44, 124])


def test_a_second_clock_goes_on_and_an_unused_date_is_the_time(future):
    table = {"date": pd.date_range("2020-03-01", periods=4, freq="7D"), "index": [1, 2, 3, 4], "n": 1}
    assert future("n ~ poisson(b)", "2020-03-30", table) == ([28], [2])
    assert future("n ~ poisson(b * index)", "2020-04-05", table) == ([28, 35], [10, 12])


def test_a_column_that_follows_the_calendar_repeats_and_is_not_the_time(future):
    dates = pd.date_range("2020-01-01", periods=35, freq="MS")
    table = {"date": dates, "month": dates.month, "n": 1}
    assert future("n ~ poisson(b * month)", "2023-02-01", table)[1] == [24, 2, 4]


def test_weeks_that_restart_each_year_are_not_a_time(future):
    table = {"year": [2020] * 4 + [2021] * 4, "week": [1, 2, 3, 4] * 2, "n": 1}
    with pytest.raises(InputError, match="“week” repeats for each “year”"):
        future("n ~ poisson(b * week)", "6", table)


def test_regions_that_the_model_does_not_tell_apart_each_go_on(future):
    table = {"region": list("nnnsss"), "day": [1, 2, 3] * 2, "n": 1}
    assert future("n ~ poisson(b * day)", "4", table) == ([4, 4], [8, 8])


def test_missing_rows_do_not_thin_out_the_future(future):
    table = {"day": [1, 2, 3, 5, 7, 9, 10, 12, 14, 16], "n": 1}
    assert future("n ~ poisson(total(b, day - 1, day))", "18", table) == ([17, 18], pytest.approx([2, 2]))


def test_row_numbers_go_on_from_the_rows_that_are_used(future):
    table = {"region": list("nnnsss"), "day": [1, 2, 3] * 2, "n": 1}
    assert future("n ~ poisson(b * row_number())", "4", table, "where = \"region == 'n'\"") == ([4], [8])


def test_reports_on_working_days_skip_the_weekends(future):
    table = {"date": pd.bdate_range("2024-01-01", "2024-02-01"), "n": 1}
    assert future("n ~ poisson(b)", "2024-02-06", table)[0] == [32, 35, 36]


def test_a_changing_column_is_asked_for_unless_the_table_has_its_future(future):
    table = {"day": [1, 2, 3, 4], "tests": [5, 9, 6, 20], "n": [1, 1, 1, None]}
    assert future("n ~ poisson(b * tests)", "4", table) == ([4], [40])
    with pytest.raises(InputError, match="“tests” at 5") as raised:
        future("n ~ poisson(b * tests)", "5", table)
    assert raised.value.remedies[0].edits == {("forecast", "given", "tests"): "6"}
    assert future("n ~ poisson(b * tests)", "5", table, given={"tests": "6"}) == ([4, 5], [40, 12])


def test_future_rows_of_another_region_are_not_borrowed(future):
    table = {"region": list("nnnssss"), "day": [1, 2, 3, 1, 2, 3, 4], "tests": [5, 9, 6, 1, 1, 1, 70], "n": 1}
    with pytest.raises(InputError, match="“tests” at 4"):
        future("n ~ poisson(b * tests)", "4", table, "where = \"region == 'n'\"")


def test_late_reports_are_forecast_as_they_will_stand_in_the_end(future):
    table = {"day": [1, 2, 3, 4], "n": 1}
    late = 'truncation = { delay = "exponential(rate = 0.1)", time = "day" }'
    assert future("n ~ poisson(b * day)", "5", table, late) == ([5], [10])


@pytest.mark.parametrize(
    ("model", "more", "until", "words"),
    [
        ("n ~ poisson(b * previous(n))", "", "9", "earlier values of “n”"),
        ("n ~ poisson(b * z[day])", 'z = { by = "day" }', "9", "a parameter for each “day”"),
        ("n ~ poisson(b * day)", "", "1e9", "rows in a forecast"),
    ],
)
def test_what_cannot_go_on_is_refused(future, model, more, until, words):
    with pytest.raises(InputError, match=words):
        future(model, until, {"day": [1, 2, 3, 4], "n": [1, 4, 2, 8]}, more=more)
