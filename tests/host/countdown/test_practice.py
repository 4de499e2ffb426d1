from unittest.mock import Mock

import pytest

from countdown_desktop.host.countdown import practice
from countdown_desktop.host.countdown.practice import Scorer, Tally, practice_setup
from countdown_desktop.host.countdown.progress import Progress
from countdown_desktop.model.actions import EndClock, Next, Ruling, StartClock
from countdown_desktop.model.countdown.actions import CorrectAnswer, EnterLetters, SayWords
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.games.hosting import begin_game
from tests.support.fake_time import FakeTime
from tests.support.seating import seats


@pytest.fixture
def host():
    """After three rounds of the longest word."""
    host = begin_game(practice_setup("L", seats(1)[0], HouseRules(), timed=False), FakeTime())
    for _ in range(3):
        for action in (
            EnterLetters("EDUCATION"),
            StartClock(),
            EndClock(),
            SayWords({0: "AUCTIONED"}),
            Next(),
        ):
            host.do(action)
    return host


def test_the_tally_follows_a_struck_word_and_each_undo(host):
    scorer = Scorer(host.officials.referee)
    assert scorer.tally(host.game) == Tally(54, 54, 3, 3)
    host.do(Ruling("AUCTIONED", False, 1))
    assert scorer.tally(host.game) == Tally(36, 54, 1, 1)
    tallies = []
    while host.can_undo:
        host.undo()
        tallies.append(scorer.tally(host.game))
    assert list(dict.fromkeys(tallies)) == [Tally(18 * n, 18 * n, n, n) for n in (3, 2, 1, 0)]


def test_only_the_round_that_was_amended_is_solved_again(host, monkeypatch):
    scorer = Scorer(host.officials.referee)
    scorer.tally(host.game)
    monkeypatch.setattr(practice, "possible", solved := Mock(wraps=practice.possible))
    host.do(CorrectAnswer(0, 0, "CAT"))
    assert scorer.tally(host.game) == Tally(39, 54, 2, 2) and solved.call_count == 1


def test_one_miss_does_not_drop_a_new_child_to_the_bottom():
    level = Progress().level("L", child=True)
    assert Progress().level_after("L", level, False, child=True) == level / 2
