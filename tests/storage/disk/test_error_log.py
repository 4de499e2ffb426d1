from countdown_desktop.messages import sentence
from countdown_desktop.storage.disk.error_log import log_error


def test_the_log_keeps_the_latest_errors_and_stays_small(home):
    for number in range(30):
        log_error(ValueError(f"fault {number} " + "x" * 30_000))
    assert sorted(path.name for path in home.iterdir()) == ["errors.log", "errors.log.1"]
    assert "fault 29 " in (home / "errors.log").read_text()
    assert all(path.stat().st_size <= 200_000 for path in home.iterdir())


def test_a_log_that_cannot_be_written_says_so_without_a_traceback(home, capsys):
    (home / "errors.log").mkdir(parents=True)
    assert "(KeyError), and the log could not be kept" in sentence(log_error(KeyError()))
    assert capsys.readouterr().err == ""
