import configparser
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bundle import build, contents, smoke

CHECKOUT = Path(__file__).parents[3]


@pytest.fixture
def share(tmp_path):
    build.add_desktop_files(tmp_path)
    return tmp_path / "share"


@pytest.mark.parametrize(
    ("validator", "folder"),
    [(["desktop-file-validate"], "applications"), (["appstreamcli", "validate", "--no-net"], "metainfo")],
)
def test_the_desktop_files_pass_their_validators(share, validator, folder):
    if not shutil.which(validator[0]):
        pytest.skip(f"{validator[0]} is not installed")
    (file,) = (share / folder).iterdir()
    done = subprocess.run([*validator, file], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_desktop_files_name_each_other(share):
    (metainfo,) = (share / "metainfo").iterdir()
    component = ElementTree.parse(metainfo)
    assert metainfo.name == f"{component.findtext('id')}.metainfo.xml"
    entry = configparser.ConfigParser(interpolation=None)
    assert entry.read(share / "applications" / component.findtext("launchable"))
    assert entry["Desktop Entry"]["Exec"].split()[0] == "countdown-desktop-gui"
    assert [icon.stem for icon in share.glob("icons/*/*/apps/*")] == [entry["Desktop Entry"]["Icon"]] * 2


def test_the_commands_that_load_by_name_are_taken():
    modules = contents.our_modules(CHECKOUT)
    assert {"countdown_desktop.commands.print", "countdown_desktop.commands.window"} <= set(modules)
    assert "countdown_desktop.__main__" not in modules


def test_an_unused_plugin_takes_with_it_only_what_nothing_else_needs():
    kept = {
        "PySide6/QtGui.so": ["libGui.so"],
        "PySide6/Qt/lib/libGui.so": ["libz.so"],
        "PySide6/Qt/plugins/platforms/libqxcb.so": ["libGui.so", "libc.so"],
        "libz.so": [],
        "enchant/opened-by-name.so": [],
    }
    dropped = {
        "PySide6/Qt/plugins/platforminputcontexts/libkeyboard.so": ["libQuick.so"],
        "PySide6/Qt/lib/libQuick.so": ["libGui.so", "libQml.so"],
        "PySide6/Qt/lib/libQml.so": ["libz.so"],
    }
    needs = kept | dropped
    files = [(place, place, "BINARY") for place in needs]
    files += [("libQml.so", "PySide6/Qt/lib/libQml.so", "SYMLINK")]
    files += [(f"PySide6/Qt/translations/qtbase_{language}.qm", "", "DATA") for language in ("fr", "ja")]
    left = [place for place, _, _ in contents.trimmed(files, needs.__getitem__)]
    assert left == [*kept, "PySide6/Qt/translations/qtbase_fr.qm"]


def test_of_enchants_windows_folder_only_the_checker_its_needs_and_its_dictionaries_are_taken():
    kept = {
        "_ctypes.pyd": ["libffi-8.dll"],
        "libffi-8.dll": [],
        "enchant/data/mingw64/bin/libenchant-2.dll": ["libglib-2.0-0.dll", "KERNEL32.dll"],
        "enchant/data/mingw64/bin/libglib-2.0-0.dll": ["libintl-8.dll"],
        "enchant/data/mingw64/bin/libintl-8.dll": [],
        "enchant/data/mingw64/lib/enchant-2/enchant_hunspell.dll": ["libenchant-2.dll"],
        "enchant/data/mingw64/share/enchant/hunspell/en_GB.dic": [],
    }
    dropped = {
        "enchant/data/mingw64/bin/libreadline8.dll": ["libintl-8.dll"],
        "enchant/data/mingw64/bin/libffi-8.dll": [],
        "enchant/data/mingw64/lib/enchant-2/enchant_nuspell.dll": ["libglib-2.0-0.dll"],
        "enchant/data/mingw64/lib/enchant-2/enchant_hunspell.dll.a": [],
    }
    needs = kept | dropped
    files = [(place, place, "BINARY") for place in needs]
    assert [place for place, _, _ in contents.trimmed(files, needs.__getitem__)] == list(kept)


def test_the_app_and_its_libraries_load_without_the_modules_that_are_left_out():
    libraries = ["filelock", "charset_normalizer", "python_calamine", "wakepy"]
    script = (
        "import importlib, sys\n"
        f"sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))\n"
        "for name in sys.stdin.read().split(): importlib.import_module(name)"
    )
    modules = " ".join([*libraries, *contents.our_modules(CHECKOUT)])
    done = subprocess.run(
        [sys.executable, "-c", script], input=modules, cwd=CHECKOUT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_an_install_that_lacks_a_file_fails_its_check(tmp_path, spoil):
    checkout, package = tmp_path / "checkout", tmp_path / "package"
    for name in ("LICENSE", "resources/sounds/card.wav", "i18n/countdown_fr.qm"):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(name)
    shutil.copytree(checkout, package)
    smoke.check_files(package, checkout)
    spoil(package / "i18n" / "countdown_fr.qm")
    with pytest.raises(SystemExit, match=r"countdown_fr\.qm"):
        smoke.check_files(package, checkout)


@pytest.mark.parametrize(
    ("plugin", "unused"),
    [
        ("libqtexttospeech_speechd.so", False),
        ("qtexttospeech_winrt.dll", False),
        ("qtexttospeech_sapi.dll", False),
        ("libqtexttospeech_speechdarwin.dylib", False),
        ("libqtexttospeech_mock.so", True),
    ],
)
def test_each_systems_speech_is_taken(plugin, unused):
    assert contents.is_unused(Path("PySide6/Qt/plugins/texttospeech", plugin)) == unused
