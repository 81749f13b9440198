"""The tuberculosis example as a black box: classical Runge-Kutta on all the sets at once."""

import numpy as np
import pandas as pd

MU, MU_TB, STEP = 1 / 70, 0.15, 0.25


def rates(t, y, beta, delta, k_beta):
    s, e, latent, i, r, _ = y
    n = s + e + latent + i + r
    force = beta * np.exp(-k_beta * max(t - 2000, 0)) * i / n
    return np.array(
        [
            MU * n + MU_TB * i - (force + MU) * s,
            force * (s + 0.21 * (latent + r)) - (0.6 + MU) * e,
            0.5 * e - (0.21 * force + 0.001 + MU) * latent,
            0.1 * e + 0.001 * latent + 0.01 * r - (delta + 0.15 + MU + MU_TB) * i,
            (delta + 0.15) * i - (0.21 * force + 0.01 + MU) * r,
            1e5 * delta * i / n,
        ]
    )


def simulate(sets):
    theta = sets[["beta", "delta", "k_beta"]].to_numpy().T
    y = np.outer([0.7, 0.02, 0.27, 0.005, 0.005, 0], np.ones(len(sets)))
    tables = []
    for year in range(1900, 2024):
        y[5], prevalence = 0, 1e5 * y[3] / y[:5].sum(axis=0)
        for t in year + np.arange(0, 1, STEP):
            a = rates(t, y, *theta)
            b = rates(t + STEP / 2, y + STEP / 2 * a, *theta)
            c = rates(t + STEP / 2, y + STEP / 2 * b, *theta)
            y = y + STEP / 6 * (a + 2 * b + 2 * c + rates(t + STEP, y + STEP * c, *theta))
        if year >= 2010:
            tables.append(sets[[".set"]].assign(t=year, notified=y[5].copy(), prevalence=prevalence))
    return pd.concat(tables)
