"""Whole games with the real dice, by a table that makes every kind of move."""

from functools import partial
from random import Random

import pytest

from countdown_desktop.model.crashword.track import pegs
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.solvers.dictionary import EVERYDAY
from tests.support.clumsy import Clumsy, Quick
from tests.support.crashword_play import random_action
from tests.support.loaded_table import LoadedTable
from tests.support.players import Players


class ClumsyPlayers(Clumsy, Players):
    pass


class QuickPlayers(Quick, Players):
    pass


class ByKeys:
    def __init__(self, players):
        self.players = players
        self.go_on, self.plus = partial(players.press, "Return"), partial(players.press, "Up")
        self.spell = self.enter_secret = players.type

    def me(self, seat):
        self.players.press(self.players.game.seats[seat].key)


class ByMouse:
    def __init__(self, players):
        self.players = players
        self.go_on, self.plus = partial(players.click, "main"), partial(players.click, ("adjust", 1))

    def me(self, seat):
        self.players.click(("plaque", seat))

    def spell(self, word):
        for letter in word:
            free = {
                item.accessibleName(): name for name, item in self.players.page.items.items() if "die" in name
            }
            wilds = sum(tile.die is None for tile in self.players.game.turn.draft.tiles)
            self.players.click(*([free[letter]] if letter in free else [("wild", wilds), ("key", letter)]))

    def enter_secret(self, word):
        self.players.click(*(("key", letter) for letter in word))


def take_a_step(players, hand):
    game, turn = players.game, players.game.turn
    other = game.seating.left_of(game.seat_up)
    shouted = any(event.reason.code == "false_crash" for event in game.events)
    too_eager = game.phase is Phase.BUILDING and game.totals[other] > 3 and not shouted

    def best_word(seat):
        return players.host.officials.referee.longest(turn.letters, game.wilds_for(seat), level=EVERYDAY)[0]

    if game.phase in (Phase.OPENING, Phase.JOKERS, Phase.LETTERS):
        hand.go_on()
    elif SKULL in turn.faces or game.phase is Phase.MIMING or too_eager:
        hand.me(other)
    elif game.phase is Phase.CALLING:
        hand.me(other)
        for _ in best_word(other)[3:]:
            hand.plus()
        hand.go_on()
    elif game.phase is Phase.CHOOSING:
        hand.enter_secret("SHEEP")
        hand.go_on()
    elif game.phase in (Phase.BUILDING, Phase.SPELLING):
        hand.spell(best_word(game.seat_up))
        hand.go_on()
    else:
        hand.go_on()


def play(players, hand, seed):
    """Returns the game's events, once the podium shows."""
    table, seen = LoadedTable(players, None), []
    players.sit("crashword", 3, seed, winning_score=40)
    while not players.game.finished:
        take_a_step(players, hand(players))
        game = players.game
        if game.turn and game.turn.over and game.turn.faces:
            seen.append(table.word)
            assert [table.pegs(seat) for seat in range(3)] == [pegs(total) for total in game.totals]
    assert seen == [turn.attempts[-1].verdict.word for turn in game.turns if turn.faces]
    assert players.prompt.endswith("reached the finish!")
    hand(players).go_on()
    assert players.prompt.startswith(f"{game.seats[game.winners[0]].name} wins by")
    return game.events


@pytest.mark.slow
@pytest.mark.parametrize(("hand", "seed"), [(ByKeys, 10), (ByMouse, 11)])
def test_a_quick_and_a_clumsy_hand_score_what_a_careful_one_does_and_see_every_result(qtbot, hand, seed):
    games = []
    for make in (Players, partial(QuickPlayers, seed), partial(ClumsyPlayers, seed)):
        players = make()
        try:
            games.append(play(players, hand, seed))
            assert any(turn.calls for turn in players.game.turns)
        finally:
            players.leave()
    careful, quick, clumsy = games
    assert careful == quick == clumsy and players.stray_presses > 40
    assert {"stole", "false_crash", "mimed", "spelled", "no_joker"} <= {
        event.reason.code for event in careful
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_both_windows_can_show_every_beat_of_a_random_game_with_real_dice_and_a_computer(
    players, table, seed
):
    rng = Random(seed)
    players.settings.set(reduced_motion=False)
    players.sit("crashword", 3, seed, (0, 0, 2), dealing="by_hand", fair_game=bool(seed % 2))
    table.second_window()
    for _ in range(120):
        if players.game.finished:
            break
        players.host.do(random_action(players.game, rng, comings_and_goings=True))
        table.beats()
        players.settle()
        if "Next turn" in players.shown:
            players.page.put_the_result_away()
        assert players.prompt and players.window.second_window.page.items["prompt"].text()
    assert len(players.game.turns) > 5
