import pytest

from countdown_desktop.model.actions import EndClock, Finish
from countdown_desktop.ui.sound.music import RATE, RING_MS, THEME_MS, Tune, ending_in, recording
from tests.support.listening import listen_to_speaker


def size(ms):
    return 2 * (ms * RATE // 1000)


@pytest.fixture
def speaker(table):
    return listen_to_speaker(table)


@pytest.mark.parametrize("tune", [Tune.CLOCK, Tune.SAND])
@pytest.mark.parametrize("ms", [0, 1, 5000, 17_333, 30_000, 46_000, 60_000, 600_000])
def test_the_last_chord_falls_at_the_end_of_any_clock(tune, ms):
    samples, whole = ending_in(tune, ms), recording(tune)
    assert len(samples) == size(ms) + size(RING_MS)
    assert samples.endswith(whole) or whole.endswith(samples)


def test_a_long_clock_repeats_the_theme():
    theme = recording(Tune.CLOCK)[: size(THEME_MS)]
    assert ending_in(Tune.CLOCK, 30_000 + THEME_MS + 1000).startswith(theme[-size(1000) :] + theme * 2)


def test_the_music_stops_with_the_switch_carries_on_from_there_and_rings_past_the_bell(table, speaker):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(12)
    table.press("Space")
    table.wait(5)
    assert speaker.music == [30, None]
    table.press("Space")
    table.wait(20)
    assert speaker.music == [30, None, 18] and speaker.played[-1] == "time-up"


def test_a_buzz_stops_the_music_for_the_answer(table, speaker):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(1)
    table.buzz("Ben")
    table.wait(5)
    assert speaker.music == [30, None] and speaker.played[-1] == "buzzer-2"


def test_after_a_stall_the_music_catches_up_with_the_clock(table, speaker):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.time.now += 1000
    table.window.table.ticker.tick()
    assert speaker.music == [30, 29]


def test_a_clock_that_is_ended_early_goes_to_the_last_chord_and_the_winner_has_a_close(table, speaker):
    table.sit(rounds="CC").start_conundrum("TRUCEPLUS")
    table.host.do(EndClock())
    table.host.do(Finish())
    assert speaker.music == [30, 0, 2.5]


@pytest.mark.parametrize(("choice", "ticks"), [("ticks", ["tick-1", "tock-1"]), ("silence", [])])
def test_settings_offer_ticks_or_silence(table, speaker, choice, ticks):
    def choose(dialog):
        dialog.clock_sound.setCurrentIndex(dialog.clock_sound.findData(choice))
        dialog.clock_sound.activated.emit(0)
        dialog.accept()

    table.in_dialog(table.window.edit_settings, choose)
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(1)
    assert [name for name in speaker.played if name != "card"] == ticks and speaker.music == []
