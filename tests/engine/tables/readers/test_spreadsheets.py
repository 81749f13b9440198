"""The three workbooks hold the same cells, as written by openpyxl, xlwt and odfpy."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal


@pytest.fixture(params=["xlsx", "xls", "ods"])
def workbook(request, read):
    path = Path(__file__).parent / "workbooks" / f"cases.{request.param}"
    return lambda **settings: read(path.read_bytes(), path.name, **settings)


def test_the_first_sheet_with_cells_is_read_between_its_title_and_notes(workbook):
    table = workbook()
    assert table.grid.sheets == ("Empty", "Cases", "2019")
    assert table.columns == ("date", "group", "rate", "died", "typed")
    assert [table.line(row) for row in range(len(table))] == [4, 6, 7]
    assert list(table.dates("date")) == [18325, 18355, 18357]
    assert table.labels("group")[1] == ("Łódź", "Huế")
    assert_array_equal(table.numbers("rate"), [1.286, np.nan, 1 / 3])
    assert list(table.numbers("died")) == [1, 0, 1]
    assert list(table.numbers("typed")) == [0.5, 2, 1.25]


def test_a_formula_error_is_not_a_missing_value(workbook, refusal):
    error = refusal(workbook(sheet="2019").numbers, "x")
    assert "“#DIV/0!”" in str(error.message)
    assert error.place.line == 3


def test_a_mistyped_sheet_gets_a_suggestion(workbook, refusal):
    assert "Did you mean “Cases”?" in str(refusal(workbook, sheet="Case").message)
