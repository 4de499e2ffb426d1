"""Works around two faults of Wine 8. It is Windows Python's sitecustomize.py, and a hook in its bundles."""

import ctypes
import errno
import sys
from importlib.machinery import ExtensionFileLoader
from types import ModuleType

if sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"):
    import msvcrt

    _load, _lock = ExtensionFileLoader.exec_module, msvcrt.locking

    def _load_without_desktop_settings(self: ExtensionFileLoader, module: ModuleType) -> None:
        """Load a module, and keep Qt from asking for the desktop's accent colour, which aborts under Wine."""
        _load(self, module)
        if module.__name__ == "PySide6.QtGui":
            module.QGuiApplication.setDesktopSettingsAware(False)

    def _lock_with_errno(descriptor: int, mode: int, size: int) -> None:
        """Lock a file, and report a taken lock as EACCES, as Windows does. Wine leaves errno as it was."""
        try:
            _lock(descriptor, mode, size)
        except OSError as error:
            raise PermissionError(errno.EACCES, "Permission denied") from error

    ExtensionFileLoader.exec_module = _load_without_desktop_settings  # type: ignore[method-assign]
    msvcrt.locking = _lock_with_errno
