import pytest

from countdown_desktop.host.record import replay
from countdown_desktop.host.statistics import places, players_of, steps_of, summarise, thinned
from countdown_desktop.model.actions import Finish, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters
from countdown_desktop.model.crashword.actions import Guess, Mime, Spell
from countdown_desktop.model.seats import Help
from tests.support import countdown_play, crashword_play
from tests.support.past_games import letters_game, random_game


def summary_of(*rounds, shares=None, **options):
    return summarise(replay(letters_game(*rounds, **options)), 0, shares)


def test_a_record_counts_finished_games_only():
    newest_first = [
        summary_of(("CREATIONS", "CAT"), unplayed=1),
        summarise(countdown_play.Table().do(Finish()).game, 0),
        summary_of(("CAT", "CRATE")),
        summary_of(("CRATE", "TRACE"), shares=(0.25, 0.25)),
        summary_of(("REACTION", "STONIER"), shares=(0.75, 0)),
    ]
    ann, ben = players_of(newest_first, lambda result: (result.id, result.name))
    tally = ann.tally("countdown")
    assert (tally.games, tally.wins, tally.best_total, tally.best_word) == (3, 2, 8, "REACTION")
    assert (tally.average, tally.share) == (pytest.approx(13 / 3), 0.5)
    assert [result.total for _, result in ann.played] == [8, 5, 0]
    assert ben.tally().best_word == "TRACE"
    assert (ann.tally("crashword").games, ann.tally("crashword").average) == (0, None)


@pytest.mark.parametrize("name", ["countdown", "crashword"])
@pytest.mark.parametrize("seed", range(3))
def test_the_running_totals_end_at_the_final_score(name, seed):
    game = replay(random_game(name, count=3, seed=seed))
    assert list(steps_of(game))[-1].totals == game.totals


def test_steps_count_a_head_start_and_leave_out_the_round_in_play():
    table = countdown_play.Table(helps=[Help(head_start=4)]).letters("CAT", "")
    assert [step.totals for step in steps_of(table.game)] == [(7, 0)]
    assert not list(steps_of(countdown_play.Table().do(EnterLetters("CREATIONS"), StartClock()).game))


def test_a_mime_is_no_best_word():
    table = crashword_play.Table().roll(crashword_play.HAND).do(Mime("ELEPHANT"), StartClock(), Guess(1))
    result = summarise(table.game, 0).results[0]
    assert (result.total, result.best_word) == (5, "")


def test_crashword_takes_first_place_from_behind():
    table = crashword_play.Table(helps=[Help(), Help(head_start=50)]).roll().do(Spell("CRASHWORD"))
    assert places(summarise(table.game, 0).results) == [(1, 0), (2, 1), (3, 2)]


def test_a_long_run_is_thinned_to_means():
    assert thinned([(0, 0), (1, 10), (2, 20), (3, 40), (4, 7)], 3) == [(0.5, 5), (2.5, 30), (4, 7)]
