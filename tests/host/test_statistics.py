import pytest

from countdown_desktop.host.record import replay
from countdown_desktop.host.statistics import (
    KindTotals,
    Tally,
    places,
    players_of,
    points_on_offer,
    shares,
    steps_of,
    summarise,
    thinned,
)
from countdown_desktop.model.actions import Finish, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters
from countdown_desktop.model.crashword.actions import Guess, Mime, Spell
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.words.dictionaries import referee
from tests.support import countdown_play, crashword_play
from tests.support.past_games import comings_and_goings, letters_game, random_game
from tests.support.seating import setup_for


def summary_of(*rounds, chances=None, **options):
    return summarise(replay(letters_game(*rounds, **options)), 0, chances)


def as_played(result):
    return result.id, result.name


def test_a_record_counts_finished_games_only():
    newest_first = [
        summary_of(("CREATIONS", "CAT"), unplayed=1),
        summarise(countdown_play.Table().do(Finish()).game, 0),
        summary_of(("CAT", "CRATE")),
        summary_of(("CRATE", "TRACE"), chances={(0, "letters"): (5, 18)}),
        summary_of(("REACTION", "STONIER"), chances={(0, "letters"): (8, 8)}),
    ]
    ann, ben = players_of(newest_first, as_played)
    assert ann.tally("countdown") == Tally(games=3, wins=2, average=pytest.approx(13 / 3), best_total=8)
    assert ann.totals_at("countdown", "letters") == KindTotals("letters", 3, 2, 13, "REACTION", 13, 26)
    assert [result.total for _, result in ann.played] == [8, 5, 0]
    assert ben.totals_at("countdown", "letters").best_word == "TRACE"
    assert (ann.tally("crashword").games, ann.tally("crashword").average) == (0, None)


def test_a_round_counts_for_every_seat_that_was_present_though_it_entered_nothing():
    game = replay(comings_and_goings(setup_for(count=3, rounds="LNCLL")))
    ann, ben, cleo = summarise(game, 0, points_on_offer(game, referee("british"))).results
    assert (ann.missed, ann.total, ann.by_kind) == (2, 5, (KindTotals("letters", 2, 1, 5, "CRATE", 5, 36),))
    assert [(each.kind, each.count, each.scored_in) for each in ben.by_kind] == [
        *[("letters", 2, 1), ("numbers", 1, 1), ("conundrum", 1, 0)]
    ]
    assert (cleo.missed, [each.kind for each in cleo.by_kind]) == (1, ["numbers", "conundrum", "letters"])
    assert shares(game, referee("british"))[0] == ann.share == 5 / 36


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
    mimer, guesser, onlooker = summarise(table.game, 0).results
    assert (mimer.best_word, mimer.by_kind) == ("", (KindTotals("mime", 1, 1, 5),))
    assert (guesser.by_kind, onlooker.by_kind) == ((KindTotals("mime", 1, 1, 3),), ())


def test_crashword_takes_first_place_from_behind():
    table = crashword_play.Table(helps=[Help(), Help(head_start=50)]).roll().do(Spell("CRASHWORD"))
    assert places(summarise(table.game, 0).results) == [(1, 0), (2, 1), (3, 2)]


def test_a_long_run_is_thinned_to_means():
    assert thinned([(0, 0), (1, 10), (2, 20), (3, 40), (4, 7)], 3) == [(0.5, 5), (2.5, 30), (4, 7)]
