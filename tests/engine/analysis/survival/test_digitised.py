import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

from engine import cli
from engine.analysis.survival.digitised import Digitised, rebuild
from engine.messages import InputError
from engine.tables.readers.reading import table_from_bytes
from engine.tables.schema import DataEntry


def table(content):
    text = content if isinstance(content, str) else content.to_csv(index=False)
    return table_from_bytes("curve", DataEntry(file="curve.csv"), text.encode())


def trial(seed, each=250):
    rng = np.random.default_rng(seed)
    arm = np.repeat(["Old", "New"], each)
    event = 18 * rng.weibull(1.3, 2 * each) * np.where(arm == "New", 0.7 ** (-1 / 1.3), 1)
    followed = np.minimum(rng.uniform(18, 40, 2 * each), rng.exponential(100, 2 * each))
    return pd.DataFrame({"time": np.minimum(event, followed), "event": 1 * (event < followed), "arm": arm})


def published(patients, seed):
    """Points every fifth of a month, by a hand that slips, and the numbers at risk every 6 months."""
    rng, points, counts = np.random.default_rng(seed), [], {"month": np.arange(0, 37, 6)}
    for arm, own in patients.groupby("arm"):
        curve = stats.ecdf(stats.CensoredData.right_censored(own["time"], own["event"] == 0)).sf
        times = np.arange(0, own["time"].max(), 0.2)
        heights = 100 * curve.evaluate(times) + rng.normal(0, 0.15, len(times))
        points.append(pd.DataFrame({"month": times.round(2), "survival": heights.round(2), "arm": arm}))
        counts[arm] = [(own["time"] >= month).sum() for month in counts["month"]]
    return pd.concat(points), pd.DataFrame(counts)


def cox(patients):
    """The hazard ratio, with Breslow's rule for ties."""
    time, new = patients["time"].to_numpy(), (patients["arm"] == "New").to_numpy()
    seen = patients["event"].to_numpy() == 1
    at_risk = time >= time[seen, None]
    treated, others = at_risk[:, new].sum(axis=1), at_risk[:, ~new].sum(axis=1)
    return optimize.brentq(lambda r: new[seen].sum() - (r * treated / (r * treated + others)).sum(), 0.05, 20)


@pytest.mark.parametrize("seed", range(5))
def test_rebuilt_times_give_the_trials_hazard_ratio_and_numbers_at_risk(seed):
    patients = trial(seed)
    points, counts = published(patients, seed)
    found = rebuild(Digitised(table(points), table(counts)))
    assert cox(found.table) == pytest.approx(cox(patients), rel=0.03)
    assert not found.doubts
    for arm, own in found.table.groupby("arm"):
        assert [(own["time"] >= month).sum() for month in counts["month"]] == counts[arm].tolist()


def test_with_no_censoring_each_drop_is_its_events():
    found = rebuild(Digitised(table("t,s\n0,1\n2,0.8\n5,0.4\n7,0.4\n"), patients={"": 5}))
    assert found.table.to_numpy().tolist() == [[2, 1], [5, 1], [5, 1], [7, 0], [7, 0]]


def test_numbers_at_risk_are_read_in_each_layout():
    points, counts = published(trial(1, 40), 1)
    printed = counts.set_index("month").T.reset_index(names="arm")
    long = counts.melt("month", var_name="arm", value_name="at risk")
    first, *others = (
        rebuild(Digitised(table(points), table(each))).table for each in (counts, printed, long)
    )
    assert all(first.equals(each) for each in others)


@pytest.mark.parametrize(
    ("points", "counts", "words"),
    [
        ("t,s\n0,0\n1,0.3\n2,0.6\n3,0.9", "t,n\n0,10", "rises by more"),
        ("t,s\n0,1\n1,0.5", "t,n\n0,10\n1,12", "numbers at risk of “curve” rise"),
        ("t,s\n0,1\n1,0.5", "t,n\n0,10\n12,4", "one unit of time"),
        ("t,s\n0,1\n1,0.5", "t,n\n0,10.5", "must be whole"),
        ("t,s\n0,1\n1,-0.5", "t,n\n0,10", "off the axes"),
        ("t,s\n0,1\n1,0.5", None, "how many patients began"),
    ],
)
def test_tables_that_are_no_survival_curve_are_refused(points, counts, words):
    with pytest.raises(InputError, match=words):
        rebuild(Digitised(table(points), counts and table(counts)))


def test_the_command_writes_the_patients_and_doubts_the_numbers_of_another_trial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    points, counts = published(patients := trial(1), 1)
    points.to_csv("curve.csv", index=False)
    counts.to_csv("risk.csv", index=False)
    counts.assign(Old=np.arange(250, 243, -1)).to_csv("other.csv", index=False)
    events = patients.groupby("arm")["event"].sum()
    given = [f"--events={arm}={count}" for arm, count in events.items()]
    assert cli.main(["rebuild", "curve.csv", "--at-risk", "risk.csv", "--out", "a.csv", *given]) == 0
    assert pd.read_csv("a.csv").groupby("arm")["event"].sum().tolist() == pytest.approx(
        events.tolist(), abs=3
    )
    assert cli.main(["rebuild", "curve.csv", "--at-risk", "other.csv", "--out", "b.csv"]) == 3
