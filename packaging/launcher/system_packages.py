"""Linux's package managers: what each calls the things that we need, and how to install them."""

import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence

from launcher.console import agrees, can_ask, run_visibly, say

FONTS = "a font"
ENCHANT = "Enchant"
BRITISH_DICTIONARY = "a British dictionary"
VOICE = "speech-dispatcher and a voice"

_INSTALL = {
    "apt-get": "install -y --no-install-recommends -o DPkg::Lock::Timeout=120",
    "dnf": "install -y",
    "pacman": "-S --needed --noconfirm",
    "zypper": "--non-interactive install",
}

# In the order of _INSTALL.
_NAMED = {
    FONTS: ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts"),
    ENCHANT: ("libenchant-2-2", "enchant2", "enchant", "libenchant-2-2"),
    BRITISH_DICTIONARY: (
        "hunspell-en-gb",
        "hunspell-en-GB",
        "hunspell hunspell-en_gb",
        "enchant-2-backend-hunspell myspell-en_GB",
    ),
    VOICE: (
        "libspeechd2 speech-dispatcher speech-dispatcher-espeak-ng",
        "speech-dispatcher speech-dispatcher-espeak-ng",
        "speech-dispatcher espeak-ng",
        "speech-dispatcher speech-dispatcher-module-espeak",
    ),
}

# For apt-get and pacman. dnf and zypper find a library by its own name.
_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libXext.so.6": ("libxext6", "libxext"),
    "libXrandr.so.2": ("libxrandr2", "libxrandr"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libbz2.so.1": ("libbz2-1.0", "bzip2"),
    "libcups.so.2": ("libcups2", "libcups"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libdrm.so.2": ("libdrm2", "libdrm"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libpulse.so.0": ("libpulse0", "libpulse"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
    "libva.so.2": ("libva2", "libva"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libwayland-egl.so.1": ("libwayland-egl1", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


class Installer:
    def __init__(self, name: str) -> None:
        self.name = name
        # A new machine has no apt lists, and old lists name files that the mirrors have dropped.
        self._needs_update = name == "apt-get"

    def packages_for(self, missing: Iterable[str]) -> list[str]:
        """List the packages that provide what is missing, leaving out a library whose package is unknown."""
        packages: set[str] = set()
        for thing in missing:
            if thing in _NAMED:
                packages.update(_NAMED[thing][list(_INSTALL).index(self.name)].split())
            elif self.name in ("dnf", "zypper"):
                packages.add(f"{thing}()(64bit)")
            elif thing in _LIBRARIES:
                debian, arch = _LIBRARIES[thing]
                packages.add(debian if self.name == "apt-get" else arch)
        return sorted(packages)

    def offer(self, why: str, packages: Sequence[str]) -> None:
        """Install the packages if root. Otherwise show the commands and, at a terminal, ask."""
        commands = [[self.name, "update"]] if self._needs_update else []
        commands.append([self.name, *_INSTALL[self.name].split(), *packages])
        sudo = not is_root() and shutil.which("sudo")
        if sudo:
            commands = [["sudo", *command] for command in commands]
        lead = "Running" if is_root() else "To install, run" if sudo else "To install, run as root"
        say(f"{why}. {lead}:" + "".join(f"\n    {shlex.join(command)}" for command in commands))
        if is_root() or (sudo and can_ask() and agrees("Run this now?")):
            self._needs_update = False
            # An update fails if any one source does; the install may still work.
            for command in commands:
                run_visibly(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def find_installer() -> Installer | None:
    if sys.platform == "linux":
        for name in _INSTALL:
            if shutil.which(name):
                return Installer(name)
    return None
