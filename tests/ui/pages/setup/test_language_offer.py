import pytest

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.ui.i18n import use_language
from tests.support.seating import seats


@pytest.fixture
def family(players, unindexed):
    People(players.settings).keep_table("countdown", seats(2))
    return players


def offered(players):
    players.window.set_up("countdown")
    players.settle()
    return "keep" in players.page.items


def test_french_menus_offer_french_words_and_junior_keeps_them(family):
    use_language("fr")
    assert offered(family)
    family.press("Return")
    assert family.settings.now.rules == preset_rules("french") and not offered(family)
    family.press("J")
    rules, french = family.settings.now.rules, preset_rules("french")
    assert rules.rounds == preset_rules("junior").rounds != french.rounds
    assert (rules.dictionary, rules.letter_piles) == ("french", french.letter_piles)


def test_it_is_offered_once_for_each_language(family):
    use_language("de")
    assert offered(family)
    family.press("Esc")
    assert ("length", "box") in family.page.items
    assert family.settings.now.rules == HouseRules() and not offered(family)
    use_language("es")
    assert offered(family)


def test_english_menus_and_american_words_match(family):
    family.settings.set(rules=HouseRules(dictionary="american"))
    assert not offered(family)
