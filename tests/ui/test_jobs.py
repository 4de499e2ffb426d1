import threading
from itertools import count

from PySide6.QtCore import QCoreApplication

from countdown_desktop.ui.jobs import Job, end_jobs


def test_a_job_that_nobody_keeps_signals_on_the_windows_thread(qtbot):
    heard = []
    Job(lambda _: None).finished.connect(lambda: heard.append(threading.current_thread()))
    qtbot.waitUntil(lambda: heard == [threading.main_thread()])


def test_a_job_that_is_cancelled_never_signals_though_its_work_was_over(qtbot):
    heard, job = [], Job(lambda _: 7)
    job.finished.connect(lambda: heard.append(job))
    assert job.result() == 7
    job.cancel()
    Job(lambda _: None).result()
    QCoreApplication.processEvents()
    assert not heard


def test_quitting_stops_work_that_would_never_end(qtbot):
    endless = Job(lambda progress: any(progress(step % 2) for step in count()))
    end_jobs()
    assert endless.wait(0)
