import pytest


def test_na_is_a_country_among_countries_and_is_asked_about_among_other_codes(column, refusal, answered):
    assert column("ZA", "NA", "BW").labels("x")[1] == ("ZA", "NA", "BW")
    assert column(*["NA"] * 70, "EU", "AS").labels("x")[1] == ("NA", "EU", "AS")
    assert column("Chad", "NA", "Mali").labels("x")[1] == ("Chad", "Mali")
    assert all(refusal(column(*cells).labels, "x").setting == "na" for cells in (["K", "Na"], ["NA", "EMEA"]))
    states = column("NY", "NA", "TX")
    question = refusal(states.labels, "x")
    assert [len(answered(states, question, each).labels("x")[1]) for each in ("label", "missing")] == [3, 2]


@pytest.mark.parametrize(
    "levels",
    [
        ("<1", "1-4", "5-9", "10-14", "85+"),
        ("0", "1", "2", "10", "110+"),
        ("under 5", "5 to 17", "18–64 years", "65 and over", "unknown"),
        ("0-5 months", "6-11 months", "1-4 years", "5-14 years"),
        ("[0,5)", "[5,10)", "[10,Inf)"),
        ("age_0_4", "age_5_9", "age_10_14"),
        ("Y_LT5", "Y5-9", "Y10-14", "Y_GE85"),
        ("stage 1", "stage 2", "stage 10"),
    ],
)
def test_levels_sorted_as_text_return_to_their_natural_order(levels, column):
    cells = sorted(levels)
    codes, found = column(*cells).labels("x")
    assert found == levels and [found[code] for code in codes] == cells


@pytest.mark.parametrize("codes", [("250", "250.0", "250.00"), ("1E2", "100"), (".5", "0.5"), ("2,0", "2")])
def test_spellings_of_one_number_are_asked_about_as_levels(codes, column, refusal, answered):
    table = column(*codes, "7")
    question = refusal(table.parts["x"].check_levels)
    assert answered(table, question, "ignore").labels("x")[0].max() == 1
    assert set(answered(table, question, "keep").labels("x")[1]) == {*codes, "7"}
    assert len(set(table.numbers("x"))) == 2
