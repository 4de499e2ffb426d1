# PyInstaller's recipe. build.py runs it.
import os
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

sys.path.insert(0, str(Path(SPECPATH).parent))

from bundle import contents
from bundle.licences import gather
from bundle.smoke import CHECKOUT, carried_files

from countdown_desktop import __version__

found = Analysis(
    [str(CHECKOUT / "countdown_desktop" / "__main__.py")],
    pathex=[str(CHECKOUT)],
    hiddenimports=contents.our_modules(CHECKOUT),
    excludes=contents.UNUSED_MODULES,
    # packaging/windows.py names a file that gets round the faults of Wine.
    runtime_hooks=[hook] if (hook := os.environ.get("BUNDLE_STARTUP")) else [],
    datas=[(str(CHECKOUT / file), str("countdown_desktop" / file.parent)) for file in carried_files()],
)
files = contents.trimmed(
    found.binaries + found.datas, lambda library: [Path(name).name for name, _ in get_imports(library)]
)
licences = Path(workpath, "licences")
# A link's source is its target in the app, and base_library.zip is made of Python's own modules.
sources = [
    Path(source)
    for place, source, kind in [*files, *found.pure, *found.scripts]
    if kind != "SYMLINK" and place != "base_library.zip" and source not in (None, "-")
]
gather(licences, sources)
files += Tree(str(licences), prefix="licences")

modules = PYZ(found.pure)
icon = None if sys.platform == "linux" else str(CHECKOUT / "resources" / "icon.png")
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in (("countdown-desktop-gui", False), ("countdown-desktop", True))
]
folder = COLLECT(*programs, files, name="countdown-desktop", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Countdown Desktop.app",
        icon=icon,
        version=__version__,
        bundle_identifier="local.countdown-desktop.app",
        # Left to itself, PyInstaller makes an app that holds a console program a background one.
        info_plist={
            "CFBundleExecutable": "countdown-desktop-gui",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
