"""The app's clock against ours, with nothing assumed about the machine's speed.

Each moment is known only to lie between two readings of ours, so the right answer lies in a range that
widens on a busy machine. The stall is stretched to match, which keeps the wrong answers outside that range.
"""

import time
from time import monotonic

import pytest

from tests.real_window.watched_app import answer, order

ROUNDING = 0.01
# Seconds from either end of the right range to the nearest wrong answer.
MARGIN = 0.3

pytestmark = pytest.mark.slow


def start_the_clock_and_stall(app):
    """Gives the earliest and the latest moment at which the clock can have started."""
    assert order(app, "stall") == "armed"
    app.settle()
    earliest = monotonic()
    app.press("Return")
    assert answer(app) == "stalled"
    return earliest, monotonic()


def wait_until(moment):
    time.sleep(max(0, moment - monotonic()))


def end_the_stall(app):
    """Gives the seconds on the clock at the next tick."""
    return int(order(app, "go")) / 1000


def buzz_during_a_stall(laptop, seconds, *, until_the_bell):
    """False if the machine was too slow to be sure of pressing the key before the bell."""
    with laptop.play("countdown", rounds="C", clock_seconds=seconds) as app:
        earliest, latest = start_the_clock_and_stall(app)
        # The app learnt the X server's clock from that key, so it may be out by as long as the key took.
        doubt = latest - earliest
        wait_until(latest + doubt + MARGIN)
        least = monotonic() - latest
        app.press("0")
        most = monotonic() - earliest + doubt
        if most + MARGIN > seconds:
            return False
        wait_until(latest + (seconds if until_the_bell else most) + MARGIN)
        end_the_stall(app)
        assert "EndClock" not in [action["do"] for action in laptop.log()]
        buzz = app.saved("PushSwitch")
    assert buzz["seat"] == 1
    assert least - ROUNDING <= buzz["at"] / 1000 <= most + ROUNDING
    return True


def test_a_buzz_during_a_stall_keeps_the_time_at_which_the_key_went_down(watched_laptop):
    assert buzz_during_a_stall(watched_laptop, 120, until_the_bell=False)


def test_a_buzz_before_the_bell_counts_though_the_stall_lasts_beyond_it(watched_laptop):
    assert any(buzz_during_a_stall(watched_laptop, seconds, until_the_bell=True) for seconds in (3, 10, 40))


def test_a_stall_neither_loses_nor_gains_time(watched_laptop):
    with watched_laptop.play("countdown", rounds="C", clock_seconds=120) as app:
        earliest, latest = start_the_clock_and_stall(app)
        wait_until(latest + (latest - earliest) + 1)
        least = monotonic() - latest
        reading = end_the_stall(app)
        most = monotonic() - earliest
    assert least - ROUNDING <= reading <= most + ROUNDING


def test_the_bell_rings_by_itself_and_never_early(watched_laptop):
    with watched_laptop.play("countdown", rounds="C", clock_seconds=2) as app:
        app.settle()
        earliest = monotonic()
        app.press("Return")
        bell = app.saved("EndClock")
        assert monotonic() - earliest >= 2 - ROUNDING
    assert bell["at"] == 2000


def test_a_bell_that_falls_in_a_stall_rings_at_the_next_tick(watched_laptop):
    for seconds in (1, 10):
        with watched_laptop.play("countdown", rounds="C", clock_seconds=seconds) as app:
            earliest, latest = start_the_clock_and_stall(app)
            if latest - earliest < seconds:  # Or the bell came before the stall.
                wait_until(latest + seconds + ROUNDING)
                end_the_stall(app)
                bell = watched_laptop.log()[-1]
                assert (bell["do"], bell["at"]) == ("EndClock", seconds * 1000)
                return
    pytest.fail("the app took ten seconds over one key")
