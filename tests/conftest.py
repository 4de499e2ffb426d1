import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real household's files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("COUNTDOWN_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs the command line in this process, and returns (exit code, stdout, stderr)."""
    import io

    from countdown_desktop.cli import main

    def run(*words, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
