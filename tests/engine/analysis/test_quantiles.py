import numpy as np
import pytest

from engine.analysis.quantiles import interpolated_quantiles, stepped_quantiles

SHARES = np.array([0, 0.025, 0.5, 0.975, 1])


@pytest.mark.parametrize("shape", [(1,), (2, 3), (39, 0), (40, 6000), (1000, 4, 70), (4001,)])
@pytest.mark.parametrize(
    ("ours", "method"), [(stepped_quantiles, "inverted_cdf"), (interpolated_quantiles, "linear")]
)
def test_quantiles_are_those_of_numpy(ours, method, shape):
    values = np.random.default_rng(1).random(shape)
    values.flat[5:6] = np.nan
    given = values.copy()
    np.testing.assert_allclose(ours(values, SHARES), np.quantile(given, SHARES, 0, method=method), rtol=1e-14)
    assert np.array_equal(values, given, equal_nan=True)
