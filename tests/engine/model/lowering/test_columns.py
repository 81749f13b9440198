"""What models make of bands, dates and identifiers. Expected values are SciPy's, or sums by hand."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from engine import cli
from engine.messages import InputError
from engine.runs.runner import load_model
from engine.tables.messages import Ambiguous


def target(model, more="", parameter="m = { start = 3 }"):
    return f'[parameters]\n{parameter}\n[[targets]]\ndata = "d"\nmodel = "{model}"\n{more}'


BY_ID = 'm = { start = 3, by = "id", data = "g" }'


def test_dotted_identifiers_stay_apart_across_tables_and_in_formulas(make_model):
    groups = "id,n\n1.1,1\n1.2,1\n1.10,1\n"
    model = make_model(target("y ~ normal(m[id], 1)", parameter=BY_ID), g=groups, d="id,y\n1.10,0\n1.2,0\n")
    assert model.names == ("m[1.1]", "m[1.2]", "m[1.10]")
    sets = np.array([[1.0, 2, 10]])
    assert list(model.predict(sets)[0][0]) == [10, 2] and model.evaluate("m[1.10]", sets)[0] == 10
    chosen = make_model(target("n ~ poisson(m)", 'where = "id == 1.10"'), d=groups)
    assert list(chosen.targets[0].rows) == [2]


@pytest.mark.parametrize(("code", "row"), [("250", 0), ("250.0", 1), ("1E2", 2), ("100", 3)])
def test_codes_that_are_kept_apart_stay_apart_in_a_condition(code, row, tmp_path):
    (tmp_path / "d.csv").write_text("id,n\n250,1\n250.0,1\n1E2,1\n100,1\n")
    (path := tmp_path / "p.toml").write_text(
        'format = 1\n[data]\nd = { file = "d.csv", columns = { id = { trailing_zeros = "keep" } } }\n'
        "[parameters]\nm = { lower = 0, start = 1 }\n"
        f'[[targets]]\ndata = "d"\nmodel = "n ~ poisson(m)"\nwhere = "id == {code}"\n'
    )
    assert list(load_model(path).targets[0].rows) == [row]


def test_two_spellings_of_a_fraction_are_asked_about_only_as_levels(make_model):
    table = "id,y\n0.5,1\n0.50,2\n2,3\n"
    assert list(make_model(target("y ~ normal(m * id, 1)"), d=table).predict(np.array([[2.0]]))[0][0]) == [
        1,
        1,
        4,
    ]
    with pytest.raises(Ambiguous):
        make_model(target("y ~ normal(m[id], 1)", parameter=BY_ID), g=table, d=table)


AGEING = """
[dynamics]
kind = "ode"
strata = "age"
initial = { S = "n" }
flows = { "S -> S[next]" = "S" }
[parameters]
m = { start = 1 }
"""


def test_people_age_into_the_next_band_however_the_rows_are_sorted(make_model):
    model = make_model(AGEING, g="age,n\n0-4,1\n10-14,0\n15+,0\n5-9,0\n")
    shares = [
        model.trajectory("S", np.array([2.0]), np.ones((1, 1)), age)[0, 0] for age in ("0-4", "5-9", "10-14")
    ]
    assert_allclose(shares, stats.poisson(2).pmf([0, 1, 2]), rtol=1e-5)
    with pytest.raises(Ambiguous, match="next level"):
        make_model(AGEING, g="age,n\n>500,1\n200-500,0\n<200,0\n")


def life_table(make_model, rows, where=""):
    series = (
        f'[series]\nq = {{ data = "d", at = "age", value = "q"{where} }}\n[parameters]\nm = {{ start = 1 }}'
    )
    model = make_model(series, d=rows)
    return lambda age: model.evaluate(f"q({age})", np.ones((1, 1)))[0]


def test_a_life_table_is_read_by_its_bands(make_model):
    q = life_table(make_model, "age,q\n<1,0.1\n1-4,0.2\n5-9,0.3\n10+,1\n")
    assert [q(age) for age in (0, 0.9, 1, 4.9, 5, 9.9, 10, 500)] == [0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 1, 1]
    q = life_table(make_model, "age,q\n" + "".join(f"{age},0.1\n" for age in range(110)) + "110+,1\n")
    assert (q(109.5), q(110), q(140)) == (0.1, 1, 1)
    q = life_table(make_model, "age,q\n0-4,0.2\n5-9,0.3\n")
    assert q(9.9) == 0.3
    with pytest.raises(InputError):
        q(10.5)


def test_one_year_and_sex_is_chosen_from_a_life_table(make_model):
    rows = "year,sex,age,q\n" + "".join(
        f"{year},{sex},{age},{year - 2000}{place}{i}\n"
        for year in (2019, 2020)
        for place, sex in enumerate("FM")
        for i, age in enumerate(("0-4", "5+"))
    )
    assert life_table(make_model, rows, ", where = \"year == 2020 and sex == 'M'\"")(70) == 2011
    with pytest.raises(InputError, match="where"):
        life_table(make_model, rows)


def test_dates_written_as_digits_are_times_and_can_be_compared_as_written(make_model):
    rows = "day,y\n20200330,1\n20200331,1\n20200401,1\n20200402,1\n"
    model = make_model(target("y ~ normal(m * day, 1)", 'where = "day >= 20200331"'), d=rows)
    assert list(model.predict(np.ones((1, 1)))[0][0]) == [1, 2, 3]


def test_values_under_dates_take_the_name_that_is_observed(make_model):
    model = make_model(
        target("cases ~ normal(m * date, 1)"), d="place,3/12/20,3/13/20,3/14/20\nA,4,5,6\nB,7,8,9\n"
    )
    assert list(model.targets[0].observed) == [4, 5, 6, 7, 8, 9]
    assert list(model.targets[0].x) == [0, 1, 2, 0, 1, 2]


def test_check_lists_each_row_that_a_target_leaves_out(make_model, tmp_path, capsys):
    make_model(target("y ~ poisson(m * x)", 'where = "x < 9"'), d="Title\n\nx,y\n1,2\n9,3\n,4\n1,NA\n1,<5\n")
    assert cli.main(["check", str(tmp_path)]) == 0
    assert "Left out for a missing value in “y”. Lines: 7." in capsys.readouterr().out
    assert cli.main(["check", str(tmp_path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert_allclose(report["log_likelihood"], stats.poisson(3).logpmf(2) + stats.poisson(3).logcdf(4))
    assert sorted((each["lines"], each["code"]) for each in report["targets"][0]["interpretations"]) == [
        *[([5], "fails_where"), ([6], "lacks_value"), ([7], "lacks_value"), ([8], "censored")]
    ]
    assert report["tables"][0]["interpretations"][0]["lines"] == [1]


def test_check_gives_an_open_question_as_json(make_model, tmp_path, capsys):
    with pytest.raises(Ambiguous):
        make_model(target("y ~ poisson(m * x)"), d="x,y\n2021-01,2\n2021-02,3\n")
    assert cli.main(["check", str(tmp_path), "--json"]) == 2
    assert list(json.loads(capsys.readouterr().out)["error"]["question"]["choices"]) == ["week", "month"]
