import pytest
from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.rules import rule_files
from countdown_desktop.storage.rules.languages import (
    check_playable,
    language_to_offer,
    with_dictionary,
    with_language,
    with_words_of,
)
from countdown_desktop.storage.rules.rule_files import find_rules
from tests.support.languages import as_released

BOX = HouseRules()


@pytest.mark.parametrize(
    ("app", "dictionary", "offered"),
    [
        ("fr", "british", "french"),
        ("de", "french", "german"),
        ("en", "spanish", "english"),
        ("en", "american", None),
        ("en", "en_AU", None),
        ("es", "Spanish", None),
        ("fr", "fr_CA", None),
    ],
)
def test_the_language_to_offer(app, dictionary, offered):
    assert language_to_offer(app, HouseRules(dictionary=dictionary)) == offered


def test_a_language_changes_the_words_and_no_other_rule():
    junior = find_rules("junior")
    german = with_language(replace(junior, conundrum_pack="Week 3", letter_piles="A9 B9"), "german")
    assert (
        german.rounds == junior.rounds and "Ä" in german.letter_cards and german.conundrum_pack == "standard"
    )
    assert with_language(german, "english") == junior and with_language(BOX, "german") == find_rules("german")


def test_junior_stays_french_for_a_french_family():
    junior = with_words_of(find_rules("junior"), find_rules("french"))
    assert junior == with_language(find_rules("junior"), "french")
    answers = {card.answer for card in cards_for(junior)}
    assert {"POMME", "CHAPEAU"} <= answers and set(map(len, answers)) == {5, 6, 7}
    own = HouseRules(dictionary="american", conundrum_pack="Week 3")
    assert with_words_of(BOX, own) == own


def test_a_dictionary_brings_its_piles_and_dice_but_spares_the_households_own():
    assert with_dictionary(BOX, "spanish") == find_rules("spanish")
    assert with_dictionary(find_rules("spanish"), "british") == BOX
    ours = with_dictionary(HouseRules(letter_piles="A9 B9"), "german")
    assert ours == replace(find_rules("german"), letter_piles="A9 B9")
    assert with_dictionary(replace(ours, letter_piles="Ä9 B9"), "british") == BOX


def test_a_letter_that_the_dictionary_lacks_is_refused():
    with pytest.raises(Refusal, match="letter_not_in_alphabet"):
        check_playable(replace(find_rules("spanish"), dictionary="french"))


def test_a_set_that_was_called_french_stays_the_households(monkeypatch):
    ours = HouseRules(clock_seconds=45)
    with as_released(rule_files, "_SETS", monkeypatch):
        rule_files.save_rule_set("French", ours)
    assert find_rules("french") == ours and find_rules("french-bundled").dictionary == "french"
    assert rule_files.preset_names()[-3:] == ["french-bundled", "spanish", "german"]
    rule_files.save_rule_set("French", BOX, replace=True)
    with pytest.raises(Refusal, match="kept_name_built_in"):
        rule_files.save_rule_set("German", ours)


def test_so_does_a_file(tmp_path, monkeypatch):
    (tmp_path / "german").write_text("clock_seconds = 45")
    monkeypatch.chdir(tmp_path)
    assert find_rules("german") == HouseRules(clock_seconds=45)
    assert with_language(BOX, "german").dictionary == "german"
