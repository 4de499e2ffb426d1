from itertools import combinations

import pytest
from msgspec.structs import replace

from countdown_desktop.model.crashword.track import pegs
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.ui.widgets.button import Button, Pressable, Style
from tests.support.seating import setup_for


def best_word(players):
    game = players.game
    return players.host.officials.referee.longest(game.turn.letters, game.wilds_for(game.seat_up))[0]


def take_a_step(players):
    """What a sharp table would do next, with the real dice."""
    game = players.game
    other = game.left_of(game.seat_up)
    if game.phase in (Phase.OPENING, Phase.JOKERS, Phase.LETTERS):
        players.press("Space")
    elif SKULL in game.turn.faces:
        players.press(game.seats[other].key)
    elif game.phase is Phase.CALLING and not game.turn.calls:
        players.click(("call", other, len(best_word(players))))
    elif game.phase is Phase.CALLING:
        players.press("Esc")
    elif game.phase is Phase.CHOOSING:
        players.click("suggest")
    elif game.phase is Phase.MIMING:
        players.click(("guesser", other))
    elif game.phase is Phase.MIME_READY or game.turn.draft.word:
        players.press("Return")
    else:
        players.type(best_word(players))


def test_a_game_to_100_meets_star_hand_and_skull(players, table):
    players.sit("crashword", seed=3)
    while not players.game.finished:
        take_a_step(players)
        assert [table.pegs(seat) for seat in (0, 1)] == [pegs(total) for total in players.game.totals]
    game = players.game
    assert {"stole", "mimed", "spelled", "no_joker"} <= {event.reason.code for event in game.events}
    assert any(turn.calls for turn in game.turns)
    assert max(game.totals) >= 100
    assert players.prompt == f"{game.seats[game.winners[0]].name} wins with {max(game.totals)} points!"


@pytest.mark.parametrize("count", [2, 6])
def test_every_phase_fits_a_small_window_with_names_and_one_gold_button(players, count):
    players.settings.set(larger_text=True, high_contrast=True)
    players.window.resize(1024, 600)
    setup = setup_for("crashword", count, seed=3, always_a_wild=True)
    players.sit_at(replace(setup, seats=tuple(replace(s, name=s.name.ljust(30, "m")) for s in setup.seats)))
    to_see = set(Phase) - {Phase.OPENING, Phase.FINISHING, Phase.RULING}
    while to_see:
        assert not players.game.finished
        take_a_step(players)
        if players.game.phase not in to_see:
            continue
        to_see.remove(players.game.phase)
        page = players.page
        assert not page.grab().isNull()
        assert all(page.rect().contains(item.geometry()) for item in page.items.values())
        things = [item for item in page.items.values() if isinstance(item, Pressable)]
        assert all(thing.accessibleName() for thing in things)
        assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(things, 2))
        assert sum(isinstance(thing, Button) and thing._style is Style.MAIN for thing in things) == 1
