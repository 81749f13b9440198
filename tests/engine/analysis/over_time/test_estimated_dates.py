import pytest

from tests.simulators import fitted

PROJECT = """
    origin = 2020-03-01
    [parameters]
    began = {began}
    wait = "uniform(0, 2020-03-09 - 2020-03-01)"
    [[targets]]
    model = "22.5 ~ normal(began, 2)"
    [[targets]]
    model = "4 ~ normal(wait, 1)"
"""


@pytest.mark.parametrize(
    ("began", "method"),
    [('"uniform(2020-03-01, 2020-05-01)"', "auto"), ('{ start = "2020-03-10" }', "newton")],
)
def test_an_estimated_date_is_also_given_as_one_and_a_duration_is_not(make_model, began, method):
    findings = fitted(make_model(PROJECT.format(began=began)), method).result.verdict.findings
    # 22.5 ± 3.92 days after 1 March.
    assert [str(each.message) for each in findings if each.message.code == "as_a_date"] == [
        "As a date, began is 2020-03-23 (95% interval 2020-03-19 to 2020-03-27). Day 0 is 2020-03-01."
    ]
