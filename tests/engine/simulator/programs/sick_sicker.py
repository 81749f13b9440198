"""The Sick-Sicker cohort model (Alarid-Escudero and others 2019), for all the sets at once."""

import numpy as np
import pandas as pd

RATES = pd.read_csv("mortality.csv")["rate"]


def simulate(sets):
    healthy, sick, sicker, tables = 1.0, 0.0, 0.0, []
    for t, rate in enumerate(RATES[:30], 1):
        a, b, c = np.exp(-rate), np.exp(-rate * sets.hr_S1), np.exp(-rate * sets.hr_S2)
        healthy, sick, sicker = (
            a * 0.85 * healthy + b * 0.5 * sick,
            a * 0.15 * healthy + b * (0.5 - sets.p_S1S2) * sick,
            b * sets.p_S1S2 * sick + c * sicker,
        )
        if t % 10 == 0:
            tables.append(sets[[".set"]].assign(t=t, H=healthy, S1=sick, S2=sicker))
    return pd.concat(tables)
