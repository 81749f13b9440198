import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject

from gui.shell.driver import wait_until
from gui.threads import Background, Control, idle


@pytest.fixture
def background(app):
    owner = QObject()
    yield Background(owner)
    wait_until(idle)


def test_a_job_runs_in_a_worker_and_answers_in_the_gui_thread(background):
    seen = []
    background.start(threading.get_ident, lambda worker: seen.extend([worker, threading.get_ident()]))
    wait_until(idle)
    assert seen[0] != seen[1] == threading.get_ident()


@pytest.mark.parametrize(("ask", "heard"), [("start", [9]), ("follow", [0, 9])])
def test_of_many_requests_the_latest_wins(background, ask, heard):
    answers = []
    for request in range(10):
        getattr(background, ask)(partial(int, request), answers.append)
    wait_until(idle)
    assert answers == heard


def test_a_cancelled_job_is_not_heard_even_if_it_fails(background, qtbot):
    with qtbot.assertNotEmitted(background.failed):
        background.start(lambda: 1 / 0, pytest.fail)
        background.cancel()
        wait_until(idle)


def test_reports_never_queue_up(background):
    control, reports = Control(), []
    background.reported.connect(reports.append)

    def job():
        for count in range(10_000):
            control.report(count)
        control.allow(0)
        control.proceed()

    background.start(job, lambda _: None, control)
    wait_until(lambda: 9_999 in reports)
    control.stop()
    assert len(reports) < 100
