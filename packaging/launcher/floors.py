"""The computers that PySide6 is not made for. pip only says that it found no such package."""

import platform
import re
import sys
from typing import NamedTuple

_GLIBC = {"x86_64": (2, 28), "aarch64": (2, 39)}
_NEWEST_PYTHON = (3, 15)


class Computer(NamedTuple):
    system: str
    machine: str
    version: tuple[int, ...]  # Of macOS, or of glibc on Linux.
    python: tuple[int, ...]
    is_64_bit: bool


def this_computer() -> Computer:
    library, glibc = platform.libc_ver()
    version = platform.mac_ver()[0] or (glibc if library == "glibc" else "")
    numbers = tuple(map(int, re.findall(r"\d+", version)[:2]))
    return Computer(sys.platform, platform.machine(), numbers, sys.version_info[:2], sys.maxsize > 2**32)


def why_no_qt(computer: Computer) -> str:
    """Say why PySide6 cannot be installed here, and what would help. Return nothing if it can be."""
    system, machine, version, python, is_64_bit = computer
    if not is_64_bit:
        return "PySide6 needs a 64-bit system and a 64-bit Python, and this Python is 32-bit."
    if system == "darwin" and version < (12,):
        return "PySide6 needs macOS 12 or later, and this Mac's is older."
    if system == "darwin" and version < (13,) and python > (3, 13):
        return f"PySide6 for Python {_dotted(python)} needs macOS 13. On macOS 12, use Python 3.11 to 3.13."
    if system == "linux" and machine not in _GLIBC:
        return f"PySide6 is made for x86-64 and ARM64 processors, and this one is {machine}."
    if system == "linux" and version < _GLIBC[machine]:
        has = f"glibc {_dotted(version)}" if version else "another C library"
        return (
            f"PySide6 needs glibc {_dotted(_GLIBC[machine])} or later on {machine}, and this Linux has {has}."
        )
    if python > _NEWEST_PYTHON:
        return (
            f"PySide6 may not be made for Python {_dotted(python)} yet. Try Python {_dotted(_NEWEST_PYTHON)}."
        )
    return ""


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
