"""The real packaging tools, round a stand-in for the bundle."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from bundle.build import add_desktop_files
from countdown_desktop import __version__
from installers import debian, macos, windows
from launcher.console import CannotStart


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@pytest.fixture
def app(tmp_path):
    (tmp_path / "my app" / "_internal").mkdir(parents=True)
    (tmp_path / "my app" / "_internal" / "words.txt").write_text("cat")
    return tmp_path / "my app"


@needs("dpkg-shlibdeps")
def test_the_deb_has_the_menu_entry_and_depends_on_the_libraries_that_it_leaves_out(app, tmp_path):
    for program in ("countdown-desktop", "countdown-desktop-gui"):
        shutil.copy(shutil.which("dpkg-deb"), app / program)  # Any program that is linked to zlib.
    shutil.copy(Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"), "libz.so.1"), app / "_internal")
    add_desktop_files(app)
    package = debian.wrap(app, tmp_path)

    def read(*words):
        return subprocess.check_output(["dpkg-deb", words[0], package, *words[1:]], text=True)

    listing = read("--contents")
    assert "./usr/share/applications/countdown-desktop.desktop" in listing
    assert "./usr/bin/countdown-desktop-gui -> /opt/countdown-desktop/countdown-desktop-gui" in listing
    assert "_internal/words.txt" in listing and "libz.so.1" not in listing
    assert "zlib1g (>=" in read("--field", "Depends")
    assert read("--field", "Version").strip() == __version__


@needs("makensis")
def test_the_installer_compiles_without_a_warning_and_asks_for_no_administrator(app, tmp_path):
    installer = windows.wrap(app, tmp_path).read_bytes()
    assert installer.startswith(b"MZ") and b'requestedExecutionLevel level="asInvoker"' in installer


@needs("hdiutil")
def test_the_disk_image_is_whole(app, tmp_path):
    assert subprocess.call(["hdiutil", "verify", macos.wrap(app, tmp_path)]) == 0


def test_a_missing_tool_is_named_with_where_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotStart, match=r"needs dpkg-deb.*dpkg-dev"):
        debian.require_tools()
