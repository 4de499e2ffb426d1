"""Where the bundled files and the household's own files are."""

import os
from pathlib import Path

import appdirs

_APP = "countdown-desktop"


def bundled(name: str) -> Path:
    """`resources`, `i18n` or `LICENSE`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).exists() else package.parent / name


def resource(*parts: str) -> Path:
    return bundled("resources").joinpath(*parts)


def home() -> Path:
    """The folder for settings, games, house rules, word lists and packs. It may not exist yet."""
    chosen = os.environ.get("COUNTDOWN_DESKTOP_HOME")
    return Path(chosen).expanduser() if chosen else Path(appdirs.user_data_dir(_APP, appauthor=False))
