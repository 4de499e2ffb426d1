import json
import sys
from pathlib import Path

import appdirs
import pytest
from PySide6 import QtCore

from bundle import licences, smoke


def make(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "licences"


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """Installs a package that has these files, and gives their paths."""
    site = tmp_path / "site"

    def install(*files):
        make(site / "cards-1.dist-info" / "METADATA", "Name: cards\nVersion: 1\n")
        make(site / "cards-1.dist-info" / "RECORD", "".join(f"{file},,\n" for file in files))
        monkeypatch.syspath_prepend(site)
        return [make(site / file) for file in files]

    return install


def uncovered(folder, *files):
    with pytest.raises(SystemExit) as stop:
        licences.gather(folder, files)
    return [Path(line.strip()).name for line in stop.value.code.splitlines()[1:]]


def test_the_licences_are_those_of_what_is_carried(folder):
    ours = [smoke.CHECKOUT / file for file in smoke.carried_files()]
    licences.gather(folder, [*ours, *(Path(module.__file__) for module in (appdirs, QtCore, json))])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in (folder / "Qt" / "LGPL-3.0.txt").read_text()
    assert "download.qt.io" in (folder / "Qt" / "NOTICE.txt").read_text()
    assert (folder / "countdown-desktop" / "LICENSE").exists()
    assert (folder / "words" / "SCOWL-LICENSE.txt").exists()
    assert "MIT" in next(folder.glob("appdirs-*/LICENSE*")).read_text()
    assert list(folder.glob("[Pp]ython-3*/LICENSE*"))
    assert not [*folder.glob("pytest*"), *folder.glob("GLib")]


def test_a_library_from_nowhere_stops_the_build_even_beside_python_or_the_checkout(folder):
    strangers = [Path(sys.base_prefix, "lib", "libstranger.so"), smoke.CHECKOUT / ".venv" / "libother.so"]
    assert sorted(uncovered(folder, Path(appdirs.__file__), *strangers)) == ["libother.so", "libstranger.so"]


def test_a_package_with_no_licence_stops_the_build(folder, wheel):
    assert uncovered(folder, *wheel("cards.py", "cards-1.dist-info/sboms/cards.spdx")[:1]) == ["cards.py"]


def test_a_wheels_licence_does_not_cover_the_libraries_of_others_that_it_carries(folder, wheel):
    files = wheel(
        "cards.py",
        "cards-1.dist-info/licenses/LICENSE",
        "cards.libs/libdeck.so",
        "enchant/data/mingw64/bin/libreadline8.dll",
        "enchant/data/mingw64/bin/libstdc++-6.dll",
    )
    assert sorted(uncovered(folder, *files)) == ["libdeck.so", "libreadline8.dll"]
    assert (folder / "GCC-runtime" / "GCC-runtime-exception-3.1.txt").exists()


def test_a_font_needs_its_own_licence(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "CHECKOUT", tmp_path)
    make(tmp_path / "LICENSE")
    font = make(tmp_path / "resources" / "fonts" / "Cards.ttf")
    assert uncovered(folder, font) == ["Cards.ttf"]
    make(font.with_name("OFL.txt"))
    licences.gather(folder, [font])
    assert (folder / "fonts" / "OFL.txt").exists()


def test_a_library_from_homebrew_brings_its_licence(folder, tmp_path):
    keg = tmp_path / "Cellar" / "glib" / "2.80"
    library = make(keg / "lib" / "libglib.dylib")
    assert uncovered(folder, library) == ["libglib.dylib"]
    make(keg / "COPYING")
    licences.gather(folder, [library])
    assert (folder / "glib-2.80" / "COPYING").exists()


def test_a_macs_framework_build_of_python_is_covered(folder, tmp_path, monkeypatch):
    prefix = tmp_path / "Python.framework" / "Versions" / "3.12"
    monkeypatch.setattr(sys, "base_prefix", str(prefix))
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda _: prefix / "lib" / "python3.12")
    make(prefix / "lib" / "python3.12" / "LICENSE.txt")
    files = [make(prefix / name) for name in ("Python", "Resources/Info.plist", "lib/libstranger.dylib")]
    assert uncovered(folder, *files) == ["libstranger.dylib"]
