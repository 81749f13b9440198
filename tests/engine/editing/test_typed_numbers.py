import pytest

from engine.editing.typed_numbers import with_points
from engine.messages import InputError


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("0,5", "0.5"),
        ("-0,125", "-0.125"),
        ("1,5e-3", "1.5e-3"),
        ("1,2860", "1.2860"),
        ("1.286", "1.286"),
        ("1,286,000", "1286000"),
        ("1.286,5", "1286.5"),
        ("1 286,5", "1286.5"),
        ("0,5 * beta + (1 - 0,25)", "0.5 * beta + (1 - 0.25)"),
        ("a and (b > 0,5)", "a and (b > 0.5)"),
    ],
)
def test_either_decimal_mark_is_read(typed, written):
    assert with_points(typed) == written


@pytest.mark.parametrize(
    "text",
    ["normal(0,5)", "uniform(1,286)", "dirichlet(1,2,3)", "max(x1,2, y)", "dose == '0,5'", "2020-03-25"],
)
def test_a_comma_in_a_call_or_a_label_is_left_alone(text):
    assert with_points(text) == text


@pytest.mark.parametrize(
    ("typed", "options", "advice"),
    [
        ("1,286", {}, "Type 1286 or 1.286."),
        ("2 * 1,286", {}, "Type 1286 or 1.286."),
        ("10.000", {"points_group": True}, "Type 10000 or 10."),
        ("1.286", {"points_group": True}, "Type 1286 or 1.2860."),
        ("max(0,5, x)", {}, "Type 0.5 for one, or 0, 5 for two."),
        ("1,000", {"is_list": True}, "Type 1000, 1.000 or “1, 000”."),
        ("7,14", {"is_list": True}, "Type 7.14 for one, or 7, 14 for two."),
    ],
)
def test_what_could_be_misread_is_refused_with_both_readings(typed, options, advice):
    with pytest.raises(InputError) as refusal:
        with_points(typed, **options)
    assert str(refusal.value.message).endswith(advice)


def test_a_list_takes_percentages():
    assert with_points("10%, 25 %,2.5%, 0.4", is_list=True) == "0.1, 0.25,0.025, 0.4"
