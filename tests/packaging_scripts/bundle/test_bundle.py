import configparser
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import appdirs
import pytest
from PySide6 import QtCore

from bundle import build, contents, licences, smoke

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


def test_the_licences_are_those_of_what_is_carried(tmp_path, capsys):
    folder, stranger = tmp_path / "licences", tmp_path / "libstranger.so"
    licences.gather(folder, [Path(appdirs.__file__), Path(QtCore.__file__), stranger])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in (folder / "Qt" / "LGPL-3.0.txt").read_text()
    assert (folder / "Qt" / "GPL-3.0.txt").exists()
    assert (folder / "countdown-desktop" / "SCOWL-LICENSE.txt").exists()
    assert "MIT" in next(folder.glob("appdirs-*/LICENSE*")).read_text()
    assert list(folder.glob("pytest*")) == []
    assert capsys.readouterr().err.endswith("add the licences of: libstranger.so\n")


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
