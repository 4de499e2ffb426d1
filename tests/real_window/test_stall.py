"""The app's clock against ours. Each moment is known only to lie between two readings of ours."""

import time

import pytest

from tests.real_window.watched_app import STALL, order

# Seconds that a busy machine may take over a key or a timer. A fault would cost two or three.
SLACK = 0.8


def between(do):
    before = time.monotonic()
    do()
    return before, time.monotonic()


@pytest.mark.parametrize("seconds", [30, STALL], ids=["in mid-round", "across the bell"])
def test_a_buzz_during_a_stall_keeps_the_time_at_which_the_key_went_down(watched_laptop, seconds):
    with watched_laptop.play("countdown", rounds="C", clock_seconds=seconds) as app:
        # The app learns the X server's clock from keys that it handles promptly.
        app.press("Shift_L")
        order(app, "notice")
        app.press("Shift_L")
        started = between(lambda: app.act("Return", "TurnCard"))
        assert order(app, "stall") == "stalled"
        time.sleep(1)
        pressed = between(lambda: app.press("0"))
        assert watched_laptop.log()[-1]["do"] == "TurnCard", "the stall was over before the key went down"
        buzz = app.saved("PushSwitch")
    assert buzz["seat"] == 1
    assert pressed[0] - started[1] - SLACK / 2 <= buzz["at"] / 1000 <= pressed[1] - started[0] + SLACK / 2
    assert "EndClock" not in [action["do"] for action in watched_laptop.log()]


def test_the_clock_ends_at_its_full_length_and_no_later(watched_laptop):
    seconds = STALL + 3
    with watched_laptop.play("countdown", rounds="C", clock_seconds=seconds) as app:
        started = between(lambda: app.act("Return", "TurnCard"))
        assert order(app, "stall") == "stalled"
        bell = app.saved("EndClock")
        rang = time.monotonic()
    assert bell["at"] == seconds * 1000
    assert started[0] + seconds <= rang <= started[1] + seconds + 2 * SLACK
