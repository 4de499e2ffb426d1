"""The real launcher and pip on a tiny project. The tests share one environment, and leave it working."""

import ast
import json
import runpy
import sys
from pathlib import Path

import pytest

from tests.support.tiny_project import GAME, PACKAGING, TinyProject, write_wheel

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Its first start is two launches at once, over the remains of an environment that was never finished."""
    project = TinyProject(tmp_path_factory.mktemp("launch"))
    (project.checkout / ".venv" / "bin").mkdir(parents=True)
    (project.checkout / ".venv" / "bin" / "python").touch()
    launches = [project.start("letters") for _ in range(2)]
    project.first_starts = [(*launch.communicate(), launch.returncode) for launch in launches]
    return project


def test_two_first_launches_install_once_with_progress_on_standard_error_only(project):
    for out, err, code in project.first_starts:
        assert code == 0, err
        assert json.loads(out)["words"] == ["letters"]
    progress = "".join(err for _, err, _ in project.first_starts)
    assert progress.count("making a Python environment") == 1
    assert progress.count("Successfully installed cards") == 1


def test_a_later_start_is_silent_and_passes_everything_through(project):
    words = ["numbers", "-", "two words", "", "$HOME", "*", "é"]
    (project.root / "cards.py").write_text("raise SystemExit('the working folder was imported')")
    code, out, err = project.launch(*words, stdin="1 2 3\n", offline=True, GAME_EXIT="7")
    assert (code, err) == (7, "")
    seen = json.loads(out)
    assert (seen["words"], seen["stdin"], Path(seen["cwd"])) == (words, "1 2 3\n", project.root)


def test_an_edit_takes_effect_without_an_install(project):
    main = project.checkout / "countdown_desktop" / "__main__.py"
    main.write_text("print('edited')")
    result = project.launch("letters", offline=True)
    main.write_text(GAME)
    assert result == (0, "edited\n", "")


def test_a_moved_folder_starts_without_the_network(project):
    project.checkout = project.checkout.rename(project.root / "moved games")
    code, out, err = project.launch("letters", offline=True)
    assert code == 0, err
    assert Path(json.loads(out)["file"]).is_relative_to(project.checkout)


def test_a_new_dependency_is_installed(project):
    assert not project.installed("dice.py")
    project.depend_on("cards", "dice")
    code, _, err = project.launch("letters")
    assert code == 0, err
    assert project.installed("dice.py")


def test_a_package_that_pip_left_half_unpacked_is_installed_again(project):
    (project.checkout / ".venv" / "launcher-installed.json").unlink()
    project.installed("cards.py")[0].write_text("def cut_sho")
    project.installed("cards-1.dist-info/INSTALLER")[0].unlink()
    code, _, err = project.launch("letters")
    assert code == 0, err
    assert "Successfully installed cards" in err


def test_the_parts_of_qt_that_are_not_used_are_removed_and_the_rest_stays_whole(project):
    shared = ["__init__.py", "QtWebEngineCore.pyi"]
    parts = {
        "PySide6": [],
        "PySide6_Essentials": ["QtCore.py"],
        "PySide6_Addons": ["QtMultimedia.py", "Qt/resources/qtwebengine_resources.pak"],
        "PySide6_WebEngine": ["Qt/libexec/QtWebEngineProcess", "Qt/resources/icudtl.dat"],
        "PySide6_Pdf": ["QtPdf.py"],
    }
    for name, files in parts.items():
        write_wheel(project.wheels, name, {f"PySide6/{file}": "" for file in [*shared, *files]})
    project.pip("install", *parts)
    project.depend_on("cards", "PySide6-Essentials", "PySide6-Addons")

    # Offline, so nothing that was removed by mistake can be put back.
    code, _, err = project.launch("letters", offline=True)
    assert code == 0, err
    left = {path.name for path in project.installed("PySide6/**/*") if "__pycache__" not in path.parts}
    assert left == {*shared, "QtCore.py", "QtMultimedia.py"}
    listed = [line for line in project.pip("list", "--format=freeze").split() if "PySide6" in line]
    assert listed == ["PySide6_Addons==1", "PySide6_Essentials==1"]

    project.depend_on("cards", "PySide6-Addons")
    code, _, err = project.launch("letters", offline=True)
    assert code == 0, err


def test_a_failed_download_says_so_and_leaves_the_game_playable_offline(project):
    code, out, err = project.launch("check")
    assert (code, out) == (2, "")
    assert "Check the network" in err and "Traceback" not in err
    assert project.launch("letters", offline=True)[0] == 0


def test_a_damaged_project_file_is_named(tmp_path):
    project = TinyProject(tmp_path)
    (project.checkout / "pyproject.toml").write_text("[project")
    code, out, err = project.launch("letters")
    assert (code, out) == (2, "")
    assert "pyproject.toml is damaged" in err


def test_an_old_python_can_read_the_launcher_and_is_told_what_to_do(monkeypatch, capsys):
    script = PACKAGING / "launch.py"
    tree = ast.parse(script.read_text(), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    main = runpy.run_path(str(script))["main"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        code = main()
    out, err = capsys.readouterr()
    assert (code, out) == (2, "")
    assert "Python 3.11 or later is needed, and this is Python 3.9" in err
