import shutil
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown.boards import words_to_find
from countdown_desktop.host.countdown.daily import ranked
from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.actions import EndClock, Finish, Next, Resume, Ruling, StartClock, Void
from countdown_desktop.model.countdown.actions import CorrectAnswer, EnterLetters, SayNumber, SayWords
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.numbers import best_sum, reachable
from countdown_desktop.storage.countdown.daily import DailyTries, gather_past_tries
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.hosting import reopen_game
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.packed_words import bundled_list
from tests.support.daily_tries import play_today, today
from tests.support.fake_time import FakeTime
from tests.support.mutation import SAMPLES
from tests.support.seating import seats

ANN, BEN, CLEO = seats(3)
DAY = date(2027, 1, 15)
PUZZLE = Daily("2027-01-15", "ISYMSEATR", (100, 75, 50, 4, 7, 5), 948, "STINGINCH", "SNITCHING")


@pytest.fixture
def settings():
    People(file := SettingsFile()).keep(ANN, BEN, CLEO)
    return file


@pytest.fixture
def time():
    return FakeTime()


def refusal_of(attempt):
    with pytest.raises(Refusal) as refused:
        attempt()
    return refused.value.reason.code


@pytest.mark.parametrize("dictionary", ["british", "american", "a list that has gone"])
def test_the_cards_depend_on_the_date_and_on_nothing_of_the_households(settings, dictionary):
    settings.set(rules=replace(preset_rules("junior"), board_letters=7, large_cards=(12, 37, 62, 87)))
    household_words.ban("EMISSARY")
    household_words.ban("SNITCHING")
    assert DailyTries(settings, DAY, dictionary).puzzle() == PUZZLE


def test_every_day_has_a_new_puzzle_that_can_be_solved(settings):
    puzzles = [DailyTries(settings, DAY + timedelta(days), "british").puzzle() for days in range(40)]
    assert len({each.letters for each in puzzles}) == len({each.answer for each in puzzles}) == 40
    assert all(best_sum(each.numbers, each.target).away == 0 for each in puzzles)


def test_any_date_on_the_clock_has_a_puzzle(settings):
    for seconds in (-5, 10**12):
        assert len(DailyTries(settings, day_of(seconds), "british").puzzle().letters) == 9


def test_no_card_can_be_seen_before_its_clock_starts(settings, time):
    host = today(settings, time).host_for(ANN, time)
    puzzle = host.game.setup.daily
    assert puzzle.letters not in repr(host.view())
    host.do(StartClock())
    seen = repr(host.view())
    assert puzzle.letters in seen and puzzle.scramble not in seen and str(puzzle.numbers) not in seen


def test_nothing_is_dealt_anew_overruled_or_taken_back(settings, time):
    host = today(settings, time).host_for(ANN, time)
    for step in (StartClock(), EndClock(), SayWords({0: host.game.round.cards}), None):
        word = host.game.round.cards
        for action in (
            Void(),
            Finish(),
            EnterLetters("EDUCATION"),
            Ruling(word, True),
            CorrectAnswer(0, 0, word),
        ):
            assert host.objection(action).code == "not_now"
        if step:
            host.do(step)
    assert refusal_of(host.undo) == "not_now"


def test_a_number_needs_its_working(settings, time):
    host = today(settings, time).host_for(ANN, time)
    for action in (StartClock(), EndClock(), SayWords({0: ""}), Next(), StartClock(), EndClock()):
        host.do(action)
    assert host.objection(SayNumber(0, str(host.game.round.target))).code == "working_needed"


def test_a_try_that_was_killed_carries_on_from_its_clock(settings, time):
    host = today(settings, time).host_for(ANN, time)
    host.do(StartClock())
    time.run(20, host.tick)
    assert refusal_of(lambda: today(settings, time).host_for(ANN, time)) == "file_in_use"
    host.store.close()
    again = today(settings, time).host_for(ANN, time)
    assert again.view().covered and again.timer.seconds_left == 10
    again.do(Resume())
    assert again.view().round.cards == host.game.round.cards


def test_tries_are_ranked_with_no_head_start_and_are_no_games(settings, time, home):
    play_today(settings, time, replace(BEN, help=Help(head_start=50)), late=True)
    play_today(settings, time, CLEO)
    today(settings, time).host_for(ANN, time).close()
    places = ranked(today(settings, time).tries.values())
    assert [(place, each.who, each.seconds) for place, each in places] == [
        *[(1, CLEO, [9, 9, 9]), (2, BEN, [None] * 3)]
    ]
    assert saved_games() == [] and not (home / "conundrums-seen.json").exists()
    path = next(home.glob("daily/*/[!.]*.json"))
    assert refusal_of(lambda: load(path)) == refusal_of(lambda: reopen_game(path, time)) == "daily_try"


def test_a_try_follows_its_person_through_a_rename_and_a_joining(settings, time):
    play_today(settings, time, ANN)
    Names(settings).rename("ann", "Ann", "Annie")
    assert today(settings, time).tries["ann"].who.name == "Annie"
    Names(settings).join("ann", "Annie", "ben", "Ben", ())
    assert today(settings, time).host_for(BEN, time).game.finished


def test_a_damaged_try_is_named_and_left_as_it_is(settings, time, home):
    play_today(settings, time, ANN)
    path = next(home.glob("daily/*/[!.]*.json"))
    for text, code in (
        (path.read_text().replace('"day":"', '"day":"x'), "not_todays_try"),
        ("{", "file_damaged"),
    ):
        path.write_text(text)
        tries = today(settings, time)
        assert tries.trouble.code == refusal_of(lambda tries=tries: tries.host_for(ANN, time)) == code
        assert path.read_text() == text


@pytest.mark.parametrize("dictionary", ["british", "french", "spanish", "german"])
def test_a_childs_puzzle_has_words_that_a_child_knows_and_a_short_sum(settings, dictionary):
    words = bundled_list(dictionary)
    puzzles = [
        DailyTries(settings, DAY + timedelta(days), dictionary).puzzle(child=True) for days in range(20)
    ]
    assert len({each.answer for each in puzzles}) == len({each.letters for each in puzzles}) == 20
    for each in puzzles:
        assert words.glossary.child_knows(each.answer) and len(each.answer) <= 6
        assert len(words_to_find(each.letters, 5, words, child=True)) >= 1
        assert each.target in reachable(each.numbers, 1, 999, most_cards=3)


def test_a_child_gets_the_childs_puzzle_and_the_same_stars_for_it(settings, time):
    People(settings).keep(child := replace(BEN, child=True))
    games = [play_today(settings, time, who) for who in (ANN, child)]
    assert [game.setup.daily.child for game in games] == [False, True]
    assert games[0].setup.daily.letters != games[1].setup.daily.letters
    assert [(place, each.stars) for place, each in ranked(today(settings, time).tries.values())] == [
        (1, [3, 3, 3])
    ] * 2


def test_tries_from_before_progress_was_kept_get_their_stars(settings, home):
    shutil.copytree(SAMPLES / "daily-2", home / "daily")
    (home / "daily" / "9999-99-99-english").mkdir()
    gather_past_tries(settings, open_progress(settings), lambda share: None)
    progress = open_progress(settings)
    assert progress.gathered and progress.of("ann").daily == {DAY: 9}


def test_the_frozen_sample(settings, home):
    shutil.copytree(SAMPLES / "daily-2", home / "daily")
    ann = DailyTries(settings, DAY, "british").tries["ann"]
    assert (ann.played, ann.game.totals, ann.seconds, ann.record.setup.daily) == (
        True,
        (28,),
        [9] * 3,
        replace(PUZZLE, scramble="FEETPRIOR", answer="PROFITEER"),
    )
