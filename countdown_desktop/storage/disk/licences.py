"""The licences that the About box shows."""

from countdown_desktop.storage.disk.folders import bundled, resource


def licence_texts() -> str:
    """Return the app's own licence, and then those of the bundled fonts and words."""
    paths = (bundled("LICENSE"), *sorted(resource().glob("*/*LICEN[CS]E*")))
    return "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
