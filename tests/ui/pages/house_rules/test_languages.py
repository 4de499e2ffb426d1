import threading

from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words.word_lists import keep_word_list, packed_list


def choose_dictionary(dialog, name):
    names = dialog.rows["dictionary"].editor.names
    names.setCurrentIndex(place := names.findData(name))
    names.activated.emit(place)


def test_a_language_changes_only_the_language(open_rules):
    ours = HouseRules(clock_seconds=45, rounds="LNC", everyone_scores=True)
    dialog = open_rules(ours)
    dialog.main.rows["language"].buttons["French"].click()
    assert dialog.rules == with_language(ours, "french") and dialog.more.text() == "More rules"
    assert dialog.sets.names.findData("french") == -1
    dialog.main.rows["language"].buttons["English"].click()
    assert dialog.rules == ours


def shown_letters(dialog):
    counts = dialog.rows["letter_piles"].editor.counts
    return {letter for letter, count in counts.items() if not count.isHidden()}


def test_a_dictionary_brings_its_language_says_so_and_is_indexed_at_ok(open_rules, unindexed):
    dialog = open_rules(HouseRules())
    choose_dictionary(dialog, "spanish")
    assert dialog.rules == find_rules("spanish") and dialog.sets.names.currentText() == "As in the box"
    assert dialog.note.text().endswith("Cards of each letter, Pack of conundrums, Faces of the letter dice.")
    assert "Ñ" in shown_letters(dialog) and "Ä" not in shown_letters(dialog) and unindexed == []
    dialog.ok.click()
    assert dialog.result() and len(unindexed) == 1 and unindexed != [threading.main_thread()]


def test_english_comes_back_with_its_own_letters(open_rules):
    dialog = open_rules(find_rules("german"))
    assert dialog.rows["letter_piles"].editor.vowels.text() == "Vowel pile: 68 cards"
    choose_dictionary(dialog, "american")
    assert dialog.rules == HouseRules(dictionary="american") and len(shown_letters(dialog)) == 26
    choose_dictionary(dialog, "british")
    assert dialog.note.isHidden()


def test_a_list_in_no_language_of_ours_is_told_of_the_english_conundrums(open_rules):
    keep_word_list("Italiano", packed_list(["GATTO", "TOPOLINO"]))
    choose_dictionary(dialog := open_rules(HouseRules()), "Italiano")
    assert dialog.note.text() == "The standard conundrums are in English."


def test_a_letter_of_another_alphabet_is_named_and_can_be_taken_away(open_rules):
    dialog = open_rules(replace(HouseRules(), letter_piles="A9 B9 Ñ1"))
    assert "has no letter Ñ" in dialog.trouble.text() and "Ñ" in shown_letters(dialog)
    dialog.rows["letter_piles"].editor.counts["Ñ"].setValue(0)
    assert dialog.rules.letter_piles == "A9 B9" and dialog.trouble.isHidden()


def test_a_die_takes_a_letter_of_the_alphabet(open_rules):
    die = (dialog := open_rules(find_rules("german"))).rows["letter_dice"].editor.dice[0]
    die.clear()
    die.insert("äöüaei")
    assert dialog.rules.letter_dice[0] == "ÄÖÜAEI" and dialog.trouble.isHidden()
