import pytest

from engine.editing.builders.evident import evident_event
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
