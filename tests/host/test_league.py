from datetime import datetime

import pytest

from countdown_desktop.host.league import Period, league
from countdown_desktop.host.record import replay
from countdown_desktop.host.statistics import summarise
from countdown_desktop.model.crashword.actions import Spell
from countdown_desktop.model.seats import Help
from tests.support import crashword_play
from tests.support.past_games import letters_game
from tests.support.seating import seats


def game(*words, **options):
    return summarise(replay(letters_game(words, **options)), 0)


def table_of(*games, people=4):
    return league(games, seats(people), lambda result: (result.id, result.name))


def test_wins_decide_and_then_who_needed_fewer_games():
    standings = table_of(
        game("CAT", "CAT", "CRATE"), game("CRATE", "CAT"), game("CAT", "CRATE"), game("", "CAT")
    )
    assert [(each.place, each.person.name, each.wins, each.games) for each in standings] == [
        *[(1, "Ben", 2, 4), (2, "Cleo", 1, 1), (3, "Ann", 1, 4)]
    ]
    assert standings[0].form == [True, True, False, False]


def test_a_shared_win_is_a_win_for_each_and_they_share_the_place():
    assert [(each.place, each.wins) for each in table_of(game("CAT", "ACT", ""))] == [(1, 1), (1, 1), (3, 0)]


def test_head_to_head_counts_every_game_that_both_played_whoever_won_it():
    everyone = {"everyone_scores": True}
    standings = table_of(game("CRATE", "CAT", "REACTION", **everyone), game("CAT", "ACT"), game("", "CAT"))
    ann = next(each for each in standings if each.person.name == "Ann")
    assert [(each.other.name, *each[1:]) for each in ann.against(standings)] == [
        ("Ben", 1, 1, 1),
        ("Cleo", 0, 0, 1),
    ]


def test_spelling_crashword_finishes_ahead_of_a_higher_score():
    table = crashword_play.Table(helps=[Help(), Help(head_start=50)]).roll().do(Spell("CRASHWORD"))
    standings = table_of(summarise(table.game, 0))
    assert standings[0].against(standings)[0][1:] == (1, 0, 0) and standings[0].person.name == "Ann"


def test_unfinished_games_lone_games_and_guests_stay_out():
    games = game("CAT", "", unplayed=1), game("CAT", "", levels=(0, 1)), game("", "", "CAT")
    assert [(each.person.name, each.games, each.wins) for each in table_of(*games, people=2)] == [
        *[("Ann", 1, 0), ("Ben", 1, 0)]
    ]


@pytest.mark.parametrize(
    ("then", "periods"),
    [("2027-03-01 00:00", 3), ("2027-02-28 23:59", 2), ("2027-01-01 00:00", 2), ("2026-03-15 12:00", 1)],
)
def test_months_and_years_are_the_calendars(then, periods):
    started, now = (int(datetime.fromisoformat(day).timestamp()) for day in (then, "2027-03-15"))
    assert [period for period in Period if started in period.span(now)] == list(Period)[-periods:]


def test_december_ends_with_the_year():
    now = int(datetime(2027, 12, 31, 23).timestamp())
    assert Period.MONTH.span(now).stop == Period.YEAR.span(now).stop == now + 3600
