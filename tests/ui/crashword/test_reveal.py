import pytest

from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.ui.crashword.revealing import beats_for
from tests.support.crashword_play import HAND, STAR


@pytest.fixture(autouse=True)
def with_motion(players):
    players.settings.set(reduced_motion=False)


@pytest.mark.parametrize("colours", [["red"] * 3 + ["pink"], ["yellow"] + ["red"] * 3, ["blue"] * 4])
def test_no_news_comes_before_the_jokers_land(players, table, colours):
    table.sit().load_jokers(*colours)
    players.press("Return")
    assert players.prompt == "The jokers for Ann…" and "wild" not in players.shown.casefold()
    assert table.notes() == ["", ""] and players.page.items["plaque", 0].face.in_turn
    table.beats()
    assert "wild" in players.page.items["caption"].text()


def test_a_skull_can_be_called_while_a_star_is_still_landing(players, table):
    table.sit().jokers()
    table.load_letters("*R!SHWODEPLT")
    players.press("Return")
    assert players.prompt == "The letters for Ann…"
    players.press("0")
    assert players.prompt == "Ben, roll the letter dice"


def test_a_word_is_spelled_out_and_praised_and_only_then_do_the_pegs_move(players, table):
    table.sit().roll()
    players.type("hat\n")
    assert table.word == "AT" and players.page.items["plaque", 0].total == 0
    assert "corner" not in players.page.items
    assert table.beats() == [
        *[("Ann spelled …", (0, 0))] * 3,
        *[("Ann spelled HAT", (0, 0)), ("3 points for Ann", (0, 3))],
    ]
    assert players.prompt == "Ben, roll the jokers" and "corner" in players.page.items


def test_praise_is_given_only_when_it_is_true(players, table):
    def praise_for(word):
        table.sit().roll()
        players.type(word + "\n")
        for _ in word:
            players.page.reveal.advance()
        return players.page.items["praise"].text() if "praise" in players.page.items else ""

    assert praise_for("hat") == ""
    longest = players.host.officials.referee.longest(players.game.turn.letters, 1)[0]
    assert "longe" in (praise := praise_for(longest.lower())).casefold()
    table.beats()
    assert praise in players.page.items["status line"].text()


@pytest.mark.parametrize("press", ["Return", "Space", "X", "click"])
def test_any_press_ends_it_and_does_no_more(players, table, press):
    table.sit().roll()
    players.type("hat\n")
    players.click("undo") if press == "click" else players.press(press, gap_ms=400)
    assert (players.prompt, table.pegs(0), len(players.game.turns)) == ("Ben, roll the jokers", (0, 3), 1)


def test_a_guessed_mime_scores_for_both(players, table):
    table.sit().roll(HAND)
    players.type("sheep\n")
    players.press("Return", "0")
    assert table.beats()[-1] == ("3 for Ann, and 2 for Ben", (0, 3))


def test_a_penalty_or_reduced_motion_shows_the_result_at_once(players, table):
    table.sit(points=10).roll()
    players.click("give up")
    assert not players.page.revealing and table.pegs(0) == (0, 7)
    players.settings.set(reduced_motion=True)
    table.roll()
    players.type("hat\n")
    assert not players.page.revealing and table.pegs(1) == (10, 3)


def test_no_word_takes_over_five_seconds():
    assert all(sum(beats_for(letters)) <= 5000 for letters in range(1, 61))


def test_a_child_is_told_of_the_free_wild_and_the_extra_points_apart_from_the_word(players, table):
    table.sit(first={"child": True, "handicap": 2}, fair_game=True).jokers(0)
    assert "No yellow circle, but 1 free wild for Ann" in players.shown
    assert "2 extra points for Ann’s word" in players.shown
    table.letters()
    players.type("hat")
    assert players.page.items["main"].label == "Done, 3 + 2"
    players.press("Return")
    assert table.beats()[-1] == ("3 + 2 extra = 5 points for Ann", (0, 5))
    assert (table.word, players.page.items["scored"].text()) == ("HAT+2", "+5")


def test_each_plaque_says_what_its_key_would_call(players, table):
    table.sit(first={"handicap": 2}, fair_game=True).roll(STAR)
    players.press("Return", "0", "Up", "Up", "Up")
    assert table.notes() == ["Call 5", "Call 7"] and players.game.phase is Phase.CALLING
    players.press("1")
    assert players.prompt == "Ann called 5+2. Who can beat it?"
