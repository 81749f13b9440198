import pytest


@pytest.mark.parametrize("kind", ["date", "week", "epi_week", "month", "spreadsheet_date", "number"])
@pytest.mark.parametrize("cell", ["", "NA"])
def test_an_empty_column_of_any_type_has_no_example_in_its_notes(read, kind, cell):
    notes = read(f"x,y\n{cell},1\n{cell},2\n", columns={"x": kind}).notes(["x"])
    assert not [each for each in notes if "value" in each.message.arguments]
