"""Files that each version wrote. They are never regenerated: every later version must open them."""

import shutil

import pytest

from countdown_desktop.host.record import Record
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.conundrums import deck as conundrum_deck
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import load_rule_set
from countdown_desktop.storage.settings import SettingsFile
from tests.support.mutation import SAMPLES
from tests.support.seating import setup_for


def test_a_countdown_save():
    record, game = load(SAMPLES / "countdown-save-1.json")
    assert [round.scores for round in game.recap()] == [
        *[(6, 0, 0), (0, 18, 18), (0, 7, 7), (10, 0, 0)],
        *[(10, 0, 0), (0, 0, 0), (0, 0, 10)],
    ]
    assert (game.totals, game.winners) == ((26, 30, 35), (2,))
    assert len(set(map(type, record.log))) == 22


def test_a_crashword_save():
    record, game = load(SAMPLES / "crashword-save-1.json")
    assert (game.totals, game.winners, len(game.recap())) == ((37, 11, 12), (0,), 33)
    assert game.rules.false_shout_silences
    assert len(set(map(type, record.log))) == 19


def test_saves_of_version_2():
    record, game = load(SAMPLES / "countdown-save-2.json")
    assert (game.totals, game.winners, len(set(map(type, record.log)))) == ((7, 10, 15, 0, 0, 0), (2,), 29)
    assert [sorted(round.absent) for round in game.recap()[2:6]] == [[3, 4, 5], [5], [], [4]]
    record, game = load(SAMPLES / "crashword-save-2.json")
    assert (game.totals, game.winners, len(set(map(type, record.log)))) == ((31, 0, 11, 8), (0,), 22)
    assert not game.rules.false_shout_silences


def test_a_fair_game_replays_with_no_history():
    _, game = load(SAMPLES / "countdown-fair-save-3.json")
    assert [round.scores for round in game.recap()] == [(7, 0), (0, 8), (10, 10), (10, 0)]
    assert (game.recap()[2].own_target, game.round.pressed_early, game.seats[0].handicap) == (120, {1}, 2)


def test_settings_of_version_3(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-3.json", home / "settings.json")
    people = People(file := SettingsFile())
    assert (file.trouble, file.now.children_asked, [each.child for each in people.all]) == (
        None,
        True,
        [True, False, False],
    )
    assert [people.rules_for(people.all[:count]).fair_game for count in (2, 3)] == [False, True]


def test_a_set_of_rules_of_version_2(home):
    shutil.copytree(SAMPLES / "rule-sets-2", home / "house-rules")
    assert load_rule_set("sunday") == HouseRules(
        numbers_grade="easy", conundrum_letters=(5, 7), false_shout_silences=True, filter_look=False
    )


def test_settings(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    file = SettingsFile()
    now = file.now
    assert (file.trouble, now.volume, now.larger_text, now.best_streaks) == (None, 40, True, {"letters": 4})
    people = People(file)
    last = people.again(now.other_table, 12)
    assert [(seat.name, seat.level) for seat in last.seats] == [("Ann", 0), ("Zoë", 0), ("Cleo", 2)]
    assert last.seats[last.youngest].help == Help(head_start=5, no_penalties=True, extra_wild=True)
    assert people.all == people.usual_seats() == list(last.seats[:2])
    assert (now.rules.rounds, people.called("zoë").id) == ("LLNNCCLL", "ben")
    assert not now.rules.false_shout_silences


def test_settings_of_version_2(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-2.json", home / "settings.json")
    people = People(file := SettingsFile())
    assert [(each.name, each.colour, each.key) for each in people.all] == [
        *[("Ann", "yellow", "1"), ("Ben", "blue", "5"), ("Cleo", "red", "/"), ("Gran", "black", "")]
    ]
    family, other = people.again(file.now, 12), people.again(file.now.other_table, 12)
    assert (family.game, family.seats[family.youngest].help) == ("countdown", Help(5, hints=True))
    assert (other.game, [seat.level for seat in other.seats]) == ("crashword", [0, 3])
    assert (file.trouble, file.now.rules.rounds, file.now.own_rules.clock_seconds) == (None, "LLNLC", 45)
    assert (Streaks(people.settings).best("ben", "L"), Streaks(people.settings).best(None, "L")) == (7, 4)
    assert not file.now.children_asked and "robot" not in file.now.players
    assert (file.now.answer_form, file.now.languages_offered) == (True, ("french",))


@pytest.mark.parametrize("seed", range(3))
def test_conundrums_seen(home, monkeypatch, seed):
    home.mkdir()
    shutil.copy(SAMPLES / "conundrums-seen-1.json", home / "conundrums-seen.json")
    pack = [ConundrumCard(word[::-1], word) for word in ("MATTERING", "DISGRACED", "MELODIOUS", "SCULPTURE")]
    monkeypatch.setattr(conundrum_deck, "cards_for", lambda rules, alphabet: pack)
    deck = conundrum_deck.ConundrumDeck(Record("later", 0, setup_for(seed=seed)), HouseRules())
    assert deck.next_card([]).answer == "SCULPTURE"


def test_a_countdown_save_of_version_3():
    _, game = load(SAMPLES / "countdown-save-3.json")
    assert [round.points for round in game.recap()] == [(8, 0, 8), (0, 12, 10), (0, 5, 0), (0, 0, 10)]
    assert [len(round.cards) for round in game.recap()] == [9, 6, 0, 0]
    assert (game.totals, game.everyone_asked, game.rules.numbers_seconds) == ((8, 17, 28), True, 45)
