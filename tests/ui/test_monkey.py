import os

import pytest

from countdown_desktop.ui.i18n import use_language
from countdown_desktop.ui.theme import use_theme
from tests.support.loaded_table import LoadedTable
from tests.support.monkey import Monkey

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "4")))


@pytest.fixture
def monkey(qtbot, seed):
    loose = Monkey(seed)
    yield loose
    print(*loose.diary[-40:], sep="\n")
    loose.leave()
    use_language("en")
    use_theme(high_contrast=False, larger_text=False, reduced_motion=True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_no_exception_and_no_dead_end(monkey):
    monkey.sit_somewhere()
    monkey.romp(200)
    if not monkey.window.table:
        monkey.sit_somewhere()
        monkey.romp(30)
    if monkey.window.table:
        assert monkey.play_to_the_end(), monkey.shown


@pytest.mark.parametrize("seed", [0])
def test_a_dead_end_would_be_found(monkey, monkeypatch):
    monkeypatch.setattr("tests.support.monkey._MOST_STEPS_TO_THE_END", 100)
    monkey.sit(rounds="L")
    with monkeypatch.context() as broken:
        broken.setattr("countdown_desktop.ui.countdown.scenes.results.Results.main", lambda *_: None)
        assert not monkey.play_to_the_end()
    assert monkey.game.round.done
    monkey.page.refresh()
    assert monkey.play_to_the_end()


@pytest.mark.parametrize("stray", ["undo", ("plaque", 1)])
def test_enter_sends_a_typed_word_wherever_tab_had_been(players, monkeypatch, stray):
    LoadedTable(players, monkeypatch).sit().roll(wilds=3)
    players.page.items[stray].setFocus()
    players.type("tea\n")
    assert players.game.totals == (3, 0)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_enter_starts_the_clock_once_play_has_gone_on_from_undo(players, by_mouse):
    players.sit().press("V")
    players.page.items["undo"].setFocus()
    for call in "VVCCCCCC":
        players.click(("pile", call)) if by_mouse else players.press(call)
    players.press("Return")
    assert players.game.clock.running
