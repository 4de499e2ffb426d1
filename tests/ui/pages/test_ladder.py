import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import EndClock, Finish, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, SayWords
from countdown_desktop.storage.people import People
from tests.support.seating import seats

ANN, BEN = seats(2)


@pytest.fixture
def family(players):
    People(players.settings).keep(ANN, BEN)
    return players


def open_ladder(players, who):
    players.window.show_practice()
    players.click(("person", who.id), "ladder")
    players.wait_for(players.page.reader)


def play_a_round(players, word):
    players.press("Return")
    for action in (EnterLetters("EDUCATION"), StartClock(), EndClock(), SayWords({0: word})):
        players.host.do(action)
    players.wait(10)
    assert players.game.round.done
    players.host.do(Finish())


def test_only_a_win_climbs_a_step_and_only_for_the_winner(family):
    for word, next_up in (("", "Bleep"), ("EDUCATION", "Rivet")):
        open_ladder(family, ANN)
        play_a_round(family, word)
        assert [(seat.name, seat.level) for seat in family.game.seats] == [("Ann", 0), ("Bleep", 1)]
        open_ladder(family, ANN)
        assert family.prompt == f"Ann, can you beat {next_up}?"
    assert "✓ Beaten" in family.shown and ("play", 3) not in family.page.items
    open_ladder(family, BEN)
    assert family.prompt == "Ben, can you beat Bleep?"


def test_the_podium_leads_to_the_next_step(family):
    open_ladder(family, ANN)
    play_a_round(family, "EDUCATION")
    family.wait(2)
    assert family.page.items["ladder"].label == "Climb the ladder"
    family.press("L")
    family.wait_for(family.page.reader)
    assert family.prompt == "Ann, can you beat Rivet?"


@pytest.mark.parametrize(
    ("child", "targets", "letters"), [(True, (20, 200), (5, 7)), (False, (100, 999), ())]
)
def test_a_child_climbs_with_a_childs_puzzles(family, child, targets, letters):
    People(family.settings).keep(replace(ANN, child=child))
    open_ladder(family, ANN)
    family.press("Return")
    rules = family.game.rules
    assert (rules.rounds, rules.target_range, rules.conundrum_letters) == ("LLNLC", targets, letters)


def test_the_ladder_plays_either_game(family):
    open_ladder(family, ANN)
    family.click(("choice", "crashword"), ("play", 1))
    assert family.game.setup.game == "crashword" and family.game.seats[1].level == 1


def test_a_guest_is_told_why_there_is_no_ladder(family):
    family.click("practice", "ladder")
    assert "A guest has no ladder" in family.shown
