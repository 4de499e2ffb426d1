import sys

import pytest
from pypdf import PdfReader

from tests.real_window.driver import Laptop
from tests.real_window.rounds import play_crashword_turn, play_letters_round, print_sheets


def test_it_plays_a_letters_round_and_prints_the_sheets(laptop):
    play_letters_round(laptop)
    print_sheets(laptop)
    word = laptop.answer("recap")["rounds"][0]["answers"][0]
    assert word in "".join(page.extract_text() for page in PdfReader(laptop.home / "sheets.pdf").pages)


@pytest.mark.slow
def test_it_plays_a_crashword_turn(laptop):
    play_crashword_turn(laptop)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
@pytest.mark.parametrize("words", [(), ("play", "countdown", "--players", "Ann,Ben")])
@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "display"),
        ({"LC_ALL": "C"}, "display"),
        ({"DISPLAY": "nonsense"}, "display nonsense"),
        ({"QT_QPA_PLATFORM": "nonsense"}, '"nonsense"'),
    ],
)
def test_with_no_usable_screen_it_says_so_in_one_line(program, home, words, variables, cause):
    laptop = Laptop(program, home)
    # With no runtime folder Qt finds no Wayland screen either.
    laptop.variables |= {"XDG_RUNTIME_DIR": str(home), **variables}
    home.chmod(0o700)
    done = laptop.run(*words)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith("countdown-desktop: the window cannot open: ")
    # Where X11's libraries are missing, that is the cause.
    assert cause in line or "xcb" in line
