import pytest

from engine.editing.periods import Spacing
from tests.building import csv


@pytest.mark.parametrize(
    ("times", "period", "stamp", "is_even"),
    [
        (["2021-W01", "2021-W02"], "7", "start", True),
        (["2021-Q1", "2021-Q2"], "calendar_months(3)", "start", True),
        (["2021-01-31", "2021-02-28", "2021-04-30"], "calendar_months(1)", "end", False),
        (["2021-01-15", "2021-02-15"], "calendar_months(1)", None, True),
        (["2021-01-10", "2021-01-17"], "7", None, True),
        (["2021-01-07", "2021-01-08", "2021-01-11"], "1", "end", False),
        ([2010, 2011, 2012], "1", "start", True),
        ([0, 7, 14], "7", None, True),
    ],
)
def test_only_what_the_cells_settle_is_assumed_of_a_period(project_of, times, period, stamp, is_even):
    found = Spacing.of(project_of(d=csv(time=times, cases=1)).tables["d"], "time")
    assert (found.period, found.stamp, found.is_even) == (period, stamp, is_even)
