import pytest

from engine.editing.builders.evident import evident_event, starts_periods
from tests.building import csv


@pytest.mark.parametrize(
    ("header", "cells", "wanted"),
    [
        ("status", "1,1,0", "status == 1"),
        ("censored", "0,0,1", "censored == 0"),
        ("censored", "no,no,yes", "censored == 'no'"),
        ("outcome", "dead,dead,alive", "outcome == 'dead'"),
        ("status", "2,2,1", None),
        ("cens", "1,1,0", None),
    ],
)
def test_events_are_guessed_only_beyond_doubt(project_of, header, cells, wanted):
    found = evident_event(project_of(d=csv(time=[1, 2, 3], **{header: cells.split(",")})).tables["d"], "time")
    assert (found and found.text) == wanted


@pytest.mark.parametrize(
    ("times", "starts"),
    [(["2021-W01", "2021-W02"], True), (["2021-Q1", "2021-Q2"], True), (["2021-01-10", "2021-01-17"], False)],
)
def test_only_a_named_period_is_taken_to_be_read_at_its_start(project_of, times, starts):
    assert starts_periods(project_of(d=csv(time=times, cases=[1, 2])).tables["d"], "time") == starts
