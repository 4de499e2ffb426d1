import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.real_window.driver import Laptop, virtual_screen, why_no_screen


@pytest.fixture
def display():
    if reason := why_no_screen():
        pytest.skip(reason)
    with virtual_screen() as name:
        yield name


@pytest.fixture
def program():
    """The command as it was installed."""
    found = shutil.which("countdown-desktop", path=sysconfig.get_path("scripts"))
    assert found, "countdown-desktop is not installed beside this Python"
    # Through Python, since a script stops working when its environment is moved.
    return [sys.executable, found]


@pytest.fixture
def laptop(program, home, display):
    return Laptop(program, home, display)


@pytest.fixture
def watched_laptop(home, display):
    """Its app also takes the orders of watched_app.py."""
    return Laptop([sys.executable, Path(__file__).with_name("watched_app.py")], home, display)
