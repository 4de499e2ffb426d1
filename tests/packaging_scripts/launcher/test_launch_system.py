"""The launcher's choices, on a pretend Linux system: no package manager is ever run."""

import io
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import PySide6
import pytest

from launcher import console, folders, tasks
from launcher import environment as environments
from launcher import system_needs as needs
from launcher import system_packages as packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")

WINDOW = needs.for_window({"DISPLAY": ":0"})
CURSOR = "libxcb-cursor.so.0"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def system(tmp_path, monkeypatch):
    system = SimpleNamespace(lacks={}, ran=[], probes=0, root=False, installs_work=True)
    system.programs = ["apt-get", "sudo"]
    environment = environments.Environment(tmp_path, tmp_path / ".venv")

    def run(command, env):
        system.ran.append(" ".join(command))
        if system.installs_work and "install" in command:
            system.lacks.clear()

    def missing(_, features):
        system.probes += 1
        return {system.lacks[feature] for feature in features if feature in system.lacks}

    def start(stdin, wanted=WINDOW):
        system.said = Terminal()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(sys, "stderr", system.said)
            needs.provide(environment, wanted)

    system.start = start
    system.changed = (tmp_path / "ld.so.cache").touch
    monkeypatch.setattr(needs, "_WATCHED", [tmp_path / "ld.so.cache"])
    monkeypatch.setattr(needs, "missing", missing)
    monkeypatch.setattr(packages, "run_visibly", run)
    monkeypatch.setattr("os.geteuid", lambda: 0 if system.root else 1000)
    monkeypatch.setattr("shutil.which", lambda name: name in system.programs)
    return system


def test_root_updates_then_installs_without_asking(system):
    system.root, system.lacks = True, {"X11": CURSOR}
    system.start(io.StringIO())
    update, install = system.ran
    assert update == "apt-get update"
    assert install.startswith("apt-get install -y") and install.endswith(" libxcb-cursor0")


def test_a_user_is_shown_exactly_what_will_run(system):
    system.lacks = {"X11": CURSOR}
    system.start(Terminal("y\n"))
    assert len(system.ran) == 2
    assert all(line.startswith("sudo ") and f"    {line}\n" in system.said.getvalue() for line in system.ran)


@pytest.mark.parametrize("answer", ["n\n", "what?\n", ""])
def test_a_declined_library_stops_the_start_and_is_offered_again(system, answer):
    system.lacks = {"X11": CURSOR}
    with pytest.raises(console.CannotStart, match=CURSOR):
        system.start(Terminal(answer))
    assert system.ran == []
    system.start(Terminal("\n"))
    assert system.lacks == {}


def test_piped_input_is_never_taken_for_an_answer(system):
    system.lacks = {"X11": CURSOR}
    pipe = io.StringIO("y\n")
    with pytest.raises(console.CannotStart):
        system.start(pipe)
    assert (pipe.tell(), system.ran) == (0, [])
    assert "libxcb-cursor0" in system.said.getvalue()


@pytest.mark.parametrize(("root", "answer"), [(False, "n\n"), (False, "y\n"), (True, "")])
def test_an_optional_package_that_was_declined_or_failed_is_not_offered_again(system, root, answer):
    system.root, system.installs_work = root, False
    system.lacks = {needs.SPELLING: packages.ENCHANT}
    system.start(Terminal(answer))
    assert "libenchant-2-2" in system.said.getvalue()
    system.changed()
    system.start(Terminal("y\n"))
    assert system.said.getvalue() == ""


def test_an_optional_package_is_still_offered_if_nobody_could_be_asked(system):
    system.lacks = {needs.SPELLING: packages.ENCHANT}
    system.start(io.StringIO())
    system.start(Terminal("y\n"))
    assert system.lacks == {}


def test_the_system_is_probed_again_only_when_it_changes(system):
    system.start(io.StringIO())
    probes = system.probes
    system.start(io.StringIO())
    assert system.probes == probes
    system.lacks = {"drawing": packages.FONTS}
    system.changed()
    with pytest.raises(console.CannotStart, match="a font"):
        system.start(io.StringIO())


def test_without_a_known_package_manager_the_library_is_named(system):
    system.programs, system.lacks = [], {"X11": CURSOR}
    with pytest.raises(console.CannotStart, match=CURSOR):
        system.start(Terminal("y\n"))


@pytest.mark.parametrize(
    ("manager", "expected"),
    [
        ("apt-get", ["fonts-dejavu-core", "libxcb-cursor0"]),
        ("dnf", ["dejavu-sans-fonts", "libxcb-cursor.so.0()(64bit)"]),
        ("pacman", ["ttf-dejavu", "xcb-util-cursor"]),
        ("zypper", ["dejavu-fonts", "libxcb-cursor.so.0()(64bit)"]),
    ],
)
def test_each_package_manager_gets_its_own_names(manager, expected):
    assert packages.Installer(manager).packages_for([CURSOR, packages.FONTS]) == expected


@pytest.mark.parametrize(
    ("line", "variables", "required"),
    [
        ("letters TRUCEPLUS", {"DISPLAY": ":0"}, ()),
        ("play --help", {"DISPLAY": ":0"}, ()),
        ("--version", {"DISPLAY": ":0"}, ()),
        ("print pad", {"DISPLAY": ":0"}, ("drawing",)),
        ("", {"DISPLAY": ":0"}, ("drawing", "X11")),
        ("saved.json", {"DISPLAY": ":0", "WAYLAND_DISPLAY": "w"}, ("drawing", "Wayland")),
        ("play countdown", {"WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "xcb"}, ("drawing", "X11")),
        ("play countdown", {"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, ("drawing",)),
    ],
)
def test_a_command_waits_only_for_what_it_uses(monkeypatch, line, variables, required):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert tasks.needs_of(line.split()).required == required


def test_the_real_loader_names_a_missing_library(tmp_path):
    plugin = Path(PySide6.__file__).parent / "Qt/plugins/platforms/libqoffscreen.so"
    assert needs.missing_libraries([plugin]) == set()
    altered = tmp_path / "a plugin.so"
    altered.write_bytes(plugin.read_bytes().replace(b"libQt6Gui.so.6", b"libAbsent.so.6"))
    assert "libAbsent.so.6" in needs.missing_libraries([altered])


def test_every_probed_file_is_in_pyside():
    patterns = [pattern for group in needs._QT_FILES.values() for pattern in group]
    assert [pattern for pattern in patterns if not any(Path(PySide6.__file__).parent.glob(pattern))] == []


def test_a_checkout_that_cannot_hold_an_environment_uses_the_cache(tmp_path, monkeypatch):
    (tmp_path / ".venv").touch()  # Permissions would not stop root.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert folders.writable(tmp_path).parent == tmp_path / "cache" / "countdown-desktop"
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").touch()
    with pytest.raises(console.CannotStart, match="folder of your own"):
        folders.writable(tmp_path)


def test_a_python_without_ensurepip_says_what_to_install(system, tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("build-system.requires = []\nproject.dependencies = []")
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(console.CannotStart, match=r"apt-get install python3\.\d+-venv"):
        environments.prepare(tmp_path, [])


@pytest.mark.parametrize(
    ("line", "parallel"),
    [
        ("", True),
        ("-q -x", True),
        ("-n0", False),
        ("-k clock", False),
        ("--pdb", False),
        ("./tests/ui", False),
    ],
)
def test_only_the_whole_suite_gets_workers(line, parallel):
    arguments = tasks.pytest_arguments(line.split())
    assert ("auto" in arguments) == parallel
    assert " ".join(arguments).endswith(line)
