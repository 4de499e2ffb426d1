from datetime import datetime

import pytest
from msgspec.structs import replace

from countdown_desktop.host.league import Period, evening, league, most_improved
from countdown_desktop.host.record import replay
from countdown_desktop.host.statistics import summarise
from countdown_desktop.model.crashword.actions import Spell
from countdown_desktop.model.seats import Help
from tests.support import crashword_play
from tests.support.past_games import letters_game
from tests.support.seating import seats

ALL_SCORE = {"everyone_scores": True}
WEAK, BETTER = ("CREATION", "CAT"), ("CREATIONS", "CRATE")


def game(*words, **options):
    return summarise(replay(letters_game(words, **options)), 0)


def as_played(result):
    return result.id, result.name


def table_of(*games, people=4):
    return league(games, seats(people), as_played)


def test_places_decide_so_a_steady_second_beats_a_win_and_three_lasts():
    games = [game("CRATE", "CART", "CAT", **ALL_SCORE)] * 2 + [game("CAT", "CART", "CRATE", **ALL_SCORE)]
    standings = table_of(*games, game("CRATE", "CART", "CAT", **ALL_SCORE))
    assert [(each.place, each.person.name, each.points, each.wins) for each in standings] == [
        *[(1, "Ann", 10, 3), (2, "Ben", 8, 0), (3, "Cleo", 6, 1)]
    ]
    assert standings[2].form == [3, 1, 3, 3]


def test_level_points_go_to_whoever_won_more():
    standings = table_of(game("CRATE", "CART", "CAT", **ALL_SCORE), game("CAT", "CART", "CRATE", **ALL_SCORE))
    assert [(each.place, each.person.name, each.points) for each in standings] == [
        *[(1, "Ann", 4), (1, "Cleo", 4), (3, "Ben", 4)]
    ]


def test_a_computer_at_the_table_takes_no_place():
    standings = table_of(game("CAT", "CART", "CRATE", levels=(0, 0, 1), **ALL_SCORE))
    assert [(each.person.name, each.points, each.wins) for each in standings] == [
        ("Ben", 2, 0),
        ("Ann", 1, 0),
    ]


def test_the_most_improved_is_whose_words_grew_most_whoever_wins():
    early, late = (summarise(replay(letters_game(*[words] * 5)), 0) for words in (WEAK, BETTER))
    assert most_improved(table_of(late, early))[1:] == ("countdown", 3, 5)
    assert most_improved(table_of(late, early)).person.name == "Ben"
    assert most_improved(table_of(early, late)) is None
    assert most_improved(table_of(game(*BETTER), game(*WEAK))) is None


def test_an_evening_begins_with_the_second_game_and_runs_past_midnight():
    def at(time, *words):
        return replace(game(*words), started=int(datetime.fromisoformat(time).timestamp()))

    last, before = at("2027-03-02 00:30", "CAT", ""), at("2027-03-01 20:00", "CAT", "", "CRATE")
    yesterday = at("2027-03-01 03:59", "", "CAT")
    assert evening(last, [yesterday], as_played) == []
    standings = evening(last, [before, yesterday], as_played)
    assert [(each.person.name, each.points, each.form) for each in standings] == [
        *[("Ann", 3, [2, 1]), ("Ben", 2, [2, 2])]
    ]


def test_a_shared_win_is_a_win_for_each_and_they_share_the_place():
    assert [(each.place, each.wins) for each in table_of(game("CAT", "ACT", ""))] == [(1, 1), (1, 1), (3, 0)]


def test_those_who_tie_for_last_have_only_the_point_for_playing():
    assert [each.points for each in table_of(game("CAT", "", "", ""))] == [4, 1, 1, 1]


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
