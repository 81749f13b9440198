"""A Dask cluster of two worker processes, which the test starts on loopback."""

import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pandas as pd
import psutil
import pytest

from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.simulator.process_pool import Batch, FilesWanted, ProcessPool
from tests.simulators import allowed, eventually, fitted, said

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(line, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as started:
        yield started


def test_the_posterior_is_the_same_on_a_cluster_that_loses_a_worker(line, cluster, monkeypatch, tmp_path):
    model, victim = line.model(trouble="slow"), psutil.Process(cluster.workers[0].pid)

    def kill_it_at_work():
        if eventually(lambda: len(line.noted()) > 200 and victim.children(), 60):
            victim.kill()

    killer = threading.Thread(target=kill_it_at_work)
    killer.start()
    there = fitted(model, settings={"ess": 400}, cluster=cluster.scheduler_address)
    killer.join()
    assert not victim.is_running()
    monkeypatch.setenv("CALIBRANT_USER_FOLDER", str(tmp_path / "afresh"))
    here = fitted(line.model(), settings={"ess": 400}, workers=1)
    pd.testing.assert_frame_equal(there.result.posterior, here.result.posterior, check_exact=True)
    assert there.outcome.failures == 0


def test_built_in_models_go_to_the_cluster_and_stop_reaches_its_workers(make_model, line, cluster):
    model = make_model(
        '[parameters]\nrate = "gamma(shape = 2, rate = 1)"\n'
        '[[targets]]\ndata = "d"\nmodel = "n ~ poisson(rate)"',
        d={"n": [1, 4, 2]},
    )
    for request in (Request("imis"), Request("abc", {"draws": 5000, "share": 0.1})):
        there = fit(model, replace(request, cluster=cluster.scheduler_address))
        pd.testing.assert_frame_equal(there.result.posterior, fit(model, request).result.posterior)
        assert "not on the cluster" not in said(there)
    assert "not on the cluster" in said(fit(model, Request("newton", cluster=cluster.scheduler_address)))

    with allowed():
        runner = Runner(line.model(trouble="hang"), Request("sir", cluster=cluster.scheduler_address))
    for _ in runner.steps():
        if line.noted("hanging"):
            break
    assert eventually(lambda: not line.hanging(), 5)


def test_a_machine_without_the_project_asks_for_the_files_once(line):
    model = line.model()
    spec, pool = model.simulator.spec, ProcessPool()
    contents = {name: (line.folder / name).read_bytes() for name in spec.own_files}
    shutil.rmtree(line.folder)
    batch = Batch("", spec, ("1,2,3",), 20, is_remote=True)
    with pytest.raises(FilesWanted):
        pool.run(batch)
    for each in (replace(batch, contents=contents), batch):
        assert pool.run(each).records[0].tolist() == [[-1, -1], [0, 2], [1, 5]]
    pool.close()


@pytest.mark.parametrize("address", ["", "somewhere", "http://127.0.0.1:1"])
def test_a_bad_address_is_refused_before_dask_sees_it(line, address, monkeypatch):
    monkeypatch.setattr(distributed.Client, "__init__", lambda *_, **__: pytest.fail("Dask was asked"))
    with pytest.raises(InputError, match="not a scheduler's address"):
        fitted(line.model(), cluster=address)


def test_workers_with_another_python_are_named_before_any_code_is_sent(line, cluster, monkeypatch):
    def claim_another_python(dask_worker):
        from distributed.versions import get_versions

        told = get_versions()
        told["host"]["python"] = "3.8.10.final.0"
        dask_worker.handlers["versions"] = lambda packages=None: told

    with distributed.Client(cluster, set_as_default=False) as client:
        client.run(claim_another_python, workers=[worker := cluster.workers[1].worker_address])
    monkeypatch.setattr(distributed.Client, "run", lambda *_, **__: pytest.fail("code was sent"))
    with pytest.raises(InputError, match=rf"{worker} has Python 3\.8, and this machine has Python 3\.\d+"):
        fitted(line.model(), cluster=cluster.scheduler_address)
