import pytest
from msgspec.structs import replace

from countdown_desktop.host.awards.feats import Feat, Praise
from countdown_desktop.model.actions import EndClock, Finish, Join, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, SayWords
from countdown_desktop.model.seats import Help
from countdown_desktop.ui.table.finale.podium import Step
from countdown_desktop.ui.table.finale.wording import award_words
from tests.support.players import everything_in
from tests.support.screens import checks
from tests.support.screens.tour import LONG_NAMES
from tests.support.seating import NAMES, newcomer, setup_for


def finish_at(players, *totals, names=NAMES):
    setup = setup_for(count=len(totals))
    seats = zip(setup.seats, totals, names, strict=False)
    seats = tuple(replace(seat, name=name, help=Help(head_start=total)) for seat, total, name in seats)
    players.sit_at(replace(setup, seats=seats))
    players.host.do(Finish())
    players.settle()


def spell(players, *words):
    for action in (EnterLetters("EDUCATION"), StartClock(), EndClock(), SayWords(dict(enumerate(words)))):
        players.host.do(action)


def steps(players):
    """Names and places, from left to right."""
    up = sorted((item for item in players.page.items.values() if isinstance(item, Step)), key=Step.x)
    return [(step.seat.name, step.place) for step in up]


@pytest.mark.parametrize(
    ("totals", "headline", "podium"),
    [
        ((57, 55, 36, 28), "Ann wins by two points!", [("Ben", 2), ("Ann", 1), ("Cleo", 3)]),
        ((3, 4), "Ben wins by one point!", [("Ann", 2), ("Ben", 1)]),
        ((30, 4, 4, 1), "Ann wins by 26 points!", [("Ben", 2), ("Ann", 1), ("Cleo", 2)]),
        ((25, 4, 0, 0), "Ann wins by 21 points!", [("Cleo", 3), ("Ben", 2), ("Ann", 1), ("Dev", 3)]),
        ((9, 9, 4, 1), "Ann and Ben share the win!", [("Ann", 1), ("Ben", 1), ("Cleo", 3)]),
        ((9, *[4] * 11), "Ann wins by five points!", [("Ann", 1)]),
        ((4,) * 12, "12 of you share the win!", [(name, 1) for name in NAMES]),
    ],
)
def test_the_podium_names_the_winner_and_keeps_ties_together(players, totals, headline, podium):
    finish_at(players, *totals)
    assert (players.prompt, steps(players)) == (headline, podium)


@pytest.mark.parametrize("count", range(2, 13))
def test_every_seat_has_its_total_and_an_award_in_a_small_window(players, count):
    players.window.resize(*checks.SMALLEST)
    finish_at(players, 99, *[80 - seat * (count % 2) for seat in range(1, count)], names=LONG_NAMES)
    items = players.page.items
    for seat, total in enumerate(players.game.totals):
        place = items.get(("place", seat))
        assert str(total) == (str(place.total) if place else items["award", seat].accessibleDescription())
        assert items["award", seat].accessibleName().startswith(LONG_NAMES[seat])
    assert not [*checks.cut_text(players.window), *checks.out_of_place(players.window)]


def test_every_kind_of_praise_has_words(qapp):
    assert all(all(award_words(Feat(0, praise, 2, "WORD"))) for praise in Praise)
    assert award_words(Feat(0, Praise.QUICKEST_BUZZ, 4230)) == ("Quickest buzz", "4.2 seconds")


def test_the_share_of_the_maximum_is_on_the_sheets_and_not_on_the_podium(players):
    players.sit(rounds="L")
    spell(players, "EDUCATION", "COAT")
    players.host.do(Next())
    players.settle()
    assert "Ann: Used every letter, EDUCATION" in players.shown and "maximum" not in players.shown
    assert players.said.startswith("Ann wins by 18 points! Ann: Used every letter, EDUCATION. 18 points. Ben")
    players.press("S")
    assert players.page.finale.sheets_shown and ("award", 0) not in players.page.items
    players.press("Esc")
    assert ("award", 0) in players.page.items


@pytest.mark.parametrize("gap_ms", [60, 200, 450, 900])
def test_a_second_enter_does_not_skip_the_winner(players, gap_ms):
    players.sit(rounds="L")
    spell(players, "COAT", "TO")
    players.press("Return")
    players.press("Return", gap_ms=gap_ms)
    assert players.prompt == "Ann wins by four points!"
    players.press("Return")
    assert not players.game.finished and players.game.totals == (0, 0)


def test_a_newcomers_line_starts_late_and_play_again_keeps_the_new_order(players):
    players.sit(rounds="LL")
    spell(players, "COAT", "TO")
    players.host.do(Join(newcomer(players.game), 0))
    players.host.do(Next())
    spell(players, "", "", "CAT")
    players.host.do(Next())
    players.settle()
    lines = {series.name: series.points for series in players.page.items["race"].plot.series}
    assert (lines["Ann"], lines["Cleo"]) == ([(0, 0), (0.5, 4), (1, 4)], [(0.5, 0), (1, 3)])
    players.click("main")
    assert [seat.name for seat in players.game.seats] == ["Ann", "Cleo", "Ben"]


def test_undo_from_the_sheets_goes_back_to_the_game_and_the_podium_comes_first_again(players):
    finish_at(players, 5, 3)
    players.click("sheets", "undo")
    assert not players.game.finished
    players.host.do(Finish())
    assert ("award", 0) in players.page.items


def test_the_second_window_follows_with_nothing_to_press(players):
    finish_at(players, 5, 3)
    players.window.toggle_second_window()
    players.settle()
    second = players.window.second_window
    assert "Place 1: Ann, 5 points" in everything_in(second)
    assert not list(checks.controls_in_the_room(second))
    players.press("S")
    assert "race" not in second.page.items
