import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Qt reads these for the system's language, here and in the programs that tests start.
os.environ |= {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
if sys.platform == "linux" and Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").exists():
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).parent / "support" / "fonts.conf")

pytest_plugins = ["tests.support.dialog_replies", "tests.support.languages"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow, as .ci/run does")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real household's files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("COUNTDOWN_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def index_folder(tmp_path_factory):
    """One for the whole run. With xdist, each worker's folder is inside the run's."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "word-indexes"


@pytest.fixture(autouse=True)
def shared_indexes(index_folder, monkeypatch):
    """French, Spanish and German are each indexed once a run, and not in every test's home."""
    monkeypatch.setattr("countdown_desktop.storage.words.indexes.folder", lambda: index_folder)


@pytest.fixture(scope="session")
def qapp(qapp):
    """pytest-qt's application, with the English catalogue that plurals need."""
    from countdown_desktop.ui.i18n import use_language

    use_language("en")
    return qapp


@pytest.fixture(autouse=True)
def back_to_english():
    """No test leaves its language to the next."""
    yield
    i18n = sys.modules.get("countdown_desktop.ui.i18n")
    if i18n and i18n.QCoreApplication.instance():
        i18n.use_language("en")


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
