"""Copied into the Python under Wine as sitecustomize.py, so that it runs at every start.

Qt asks Windows for the desktop's accent colour, and aborts because Wine 8 has no such service.
This turns desktop settings off as soon as QtGui is loaded, and loads no Qt itself.
"""

from importlib.machinery import ExtensionFileLoader
from types import ModuleType

_load = ExtensionFileLoader.exec_module


def _load_without_desktop_settings(self: ExtensionFileLoader, module: ModuleType) -> None:
    _load(self, module)
    if module.__name__ == "PySide6.QtGui":
        module.QGuiApplication.setDesktopSettingsAware(False)


ExtensionFileLoader.exec_module = _load_without_desktop_settings  # type: ignore[method-assign]
