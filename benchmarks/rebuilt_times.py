"""How near the hazard ratio of rebuilt times comes to that of the simulated trial behind their curve."""

import numpy as np

from engine.analysis.survival.digitised import Digitised, rebuild
from tests.engine.analysis.survival.test_digitised import cox, published, table, trial

TRIALS = 200


def main() -> None:
    print("patients in an arm, median error, largest error, share within 3%, share doubted")
    for each in (50, 250, 1000):
        errors, doubted = [], 0
        for seed in range(TRIALS):
            patients = trial(seed, each)
            found = rebuild(Digitised(*map(table, published(patients, seed))))
            errors.append(abs(cox(found.table) / cox(patients) - 1))
            doubted += bool(found.doubts)
        figures = np.median(errors), max(errors), np.mean(np.less(errors, 0.03)), doubted / TRIALS
        print(each, *(f"{figure:.2%}" for figure in figures), sep=", ")


if __name__ == "__main__":
    main()
