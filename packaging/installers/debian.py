"""A .deb that puts the app in /opt and in the menu, and uses the system's own libraries."""

import filecmp
import shutil
import sysconfig
import tempfile
from pathlib import Path

from bundle.build import NAME
from bundle.smoke import CHECKOUT
from countdown_desktop import __version__
from installers.tools import require, run

# The libraries that the app opens by name, and so dpkg-shlibdeps cannot see, are all optional.
_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Countdown Desktop project
Installed-Size: {kilobytes}
Depends: {libraries}, fonts-dejavu-core | fonts-liberation | fonts-noto-core
Recommends: speech-dispatcher, speech-dispatcher-espeak-ng, libenchant-2-2, hunspell-en-gb
Section: games
Priority: optional
Description: Countdown and Crashword board games around one laptop
 It deals the cards, rolls the dice, runs the clock, checks words and sums,
 and keeps the score for a family or a class.
"""


def require_tools() -> None:
    for tool in ("dpkg-deb", "dpkg-shlibdeps"):
        require(tool, "On Debian or Ubuntu, install dpkg-dev. On another Linux, use `launch.py bundle`.")


def wrap(app: Path, out: Path) -> Path:
    architecture = run("dpkg", "--print-architecture").strip()
    package = out / f"{NAME}_{__version__}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as work:
        root = Path(work, "debian", NAME)
        installed = _lay_out(app, root)
        files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
        (root / "DEBIAN").mkdir()
        control = _CONTROL.format(
            name=NAME,
            version=__version__,
            architecture=architecture,
            kilobytes=sum(file.stat().st_size for file in files) // 1024,
            libraries=_needed_packages(files, installed / "_internal", Path(work)),
        )
        (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
        run("chmod", "-R", "u=rwX,go=rX", root)  # Whatever the builder's umask.
        run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _lay_out(app: Path, root: Path) -> Path:
    installed = Path(shutil.copytree(app, root / "opt" / NAME, symlinks=True))
    # Old copies would get no security updates, and would clash with the system's speech and spelling.
    system = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
    for library in (installed / "_internal").glob("lib*.so*"):
        originals = [*system.glob(library.name), *system.glob(f"pulseaudio/{library.name}")]
        is_copy = any(filecmp.cmp(library, original, shallow=False) for original in originals)
        if is_copy and not library.name.startswith("libpython"):
            library.unlink()
    (programs := root / "usr" / "bin").mkdir(parents=True)
    for program in (NAME, f"{NAME}-gui"):
        (programs / program).symlink_to(Path("/opt", NAME, program))
    share = (installed / "share").rename(root / "usr" / "share")
    (notes := share / "doc" / NAME).mkdir(parents=True)
    others = f"\nThe licences of the parts that it carries are in /opt/{NAME}/_internal/licences.\n"
    (notes / "copyright").write_text((CHECKOUT / "LICENSE").read_text("utf-8") + others, "utf-8")
    return installed


def _needed_packages(files: list[Path], own_libraries: Path, work: Path) -> str:
    """Ask dpkg which packages, in which versions, hold the libraries that these files are linked to."""
    (work / "debian" / "control").write_text(f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    binaries = [file for file in files if _is_binary(file)]
    answer = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", f"-l{own_libraries}", *binaries, cwd=work)
    return answer.strip().removeprefix("shlibs:Depends=")


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
