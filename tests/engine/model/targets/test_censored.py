"""Cells that give only a range. Expected values are SciPy's."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from engine import cli
from engine.messages import InputError
from engine.tables.messages import Ambiguous


def target(model, more="", parameter="m = { start = 3 }"):
    return f'[parameters]\n{parameter}\n[[targets]]\ndata = "d"\nmodel = "{model}"\n{more}'


def at_start(model):
    return model.pointwise(model.start()[None])[0][0]


COUNTS, NORMAL = stats.poisson(3), stats.norm(3, 2)


@pytest.mark.parametrize(
    ("model", "cells", "chances"),
    [
        ("y ~ poisson(m)", "7 <5 <=5 >9 9+", [COUNTS.pmf(7), *COUNTS.cdf([4, 5]), *COUNTS.sf([9, 8])]),
        ("y ~ poisson(m)", "0 <5 6", [COUNTS.pmf(0), COUNTS.cdf(4) - COUNTS.pmf(0), COUNTS.pmf(6)]),
        ("y ~ poisson(m)", "0 <5 2", [COUNTS.pmf(0), COUNTS.cdf(4), COUNTS.pmf(2)]),
        ("y ~ poisson(m)", "1-4 1-4 0-9", [*[COUNTS.cdf(4) - COUNTS.pmf(0)] * 2, COUNTS.cdf(9)]),
        ("y ~ poisson(m)", "<5 <5", [COUNTS.cdf(4)] * 2),
        ("y ~ normal(m, 2)", "0 <0.5 >8", [NORMAL.pdf(0), NORMAL.cdf(0.5), NORMAL.sf(8)]),
        (
            "log(y) ~ normal(m, 2)",
            "4 <0.5 >80",
            [NORMAL.pdf(np.log(4)), NORMAL.cdf(np.log(0.5)), NORMAL.sf(np.log(80))],
        ),
        ("10 - y ~ normal(m, 2)", "4 <5", [NORMAL.pdf(6), NORMAL.sf(5)]),
        (
            "y ~ lognormal(meanlog = m, sdlog = 2)",
            "0-2 3-4",
            np.diff(NORMAL.cdf([-np.inf, *np.log([2, 3, 4])]))[::2],
        ),
    ],
)
def test_a_range_is_a_censored_observation(model, cells, chances, make_model):
    model = make_model(target(model), d="i,y\n" + "".join(f"1,{cell}\n" for cell in cells.split()))
    assert_allclose(at_start(model), np.log(chances), rtol=1e-9)
    placed = model.place(model.start()[None])[0]
    hidden = np.less(*model.targets[0].limits)
    assert_allclose((placed.end[0, 0] - placed.start[0, 0])[hidden], np.array(chances)[hidden], rtol=1e-6)
    assert np.isfinite(model.objective().hessian(model.start())).all()


def test_censored_rows_may_be_weighted_and_chosen(make_model):
    model = make_model(target("y ~ poisson(m)", 'weights = "n"\nwhere = "n < 9"'), d="y,n\n<5,3\n6,2\n<5,9\n")
    assert_allclose(model.log_likelihood(model.start()[None]), 3 * COUNTS.logcdf(4) + 2 * COUNTS.logpmf(6))


@pytest.mark.parametrize(
    ("model", "more"),
    [
        ("x ~ normal(m * y, 1)", ""),
        ("y ~ poisson(m)", "cumulative = true"),
        ("y ~ poisson(m)", 'where = "y > 3"'),
        ("(y > 3) ~ bernoulli(0.5)", ""),
    ],
)
def test_a_range_that_cannot_be_censored_is_asked_about(model, more, make_model):
    with pytest.raises(Ambiguous) as raised:
        make_model(target(model, more), d="x,y\n1,7\n2,<5\n3,9\n")
    assert (raised.value.setting, raised.value.place.line) == ("limits", 3)


def test_blq_needs_its_limit(make_model, tmp_path, capsys):
    with pytest.raises(InputError, match="what the limit is"):
        make_model(target("y ~ normal(m, 2)"), d="x,y\n1,7\n2,BLQ\n3,9\n")
    path = tmp_path / "project.toml"
    path.write_text(
        path.read_text().replace('"d.csv"', '{ file = "d.csv", columns = { y = { limit = 0.1 } } }')
    )
    assert cli.main(["check", str(path), "--json"]) == 0
    assert_allclose(
        json.loads(capsys.readouterr().out)["log_likelihood"],
        NORMAL.logpdf([7, 9]).sum() + NORMAL.logcdf(0.1),
    )
