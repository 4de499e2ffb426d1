import json

from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from tests.support.spell_checker import needs_enchant


def test_letters_are_read_in_the_dictionarys_alphabet(command):
    assert command("letters", "oña", "--dictionary", "spanish")[:2] == (0, "AÑO\n")
    assert (
        command("letters", "ONA", "--word", "año", "--dictionary", "spanish")[1]
        == "not valid: there is no Ñ\n"
    )
    assert command("letters", "SSFU", "--word", "Fuß", "--dictionary", "german")[0] == 0
    assert command("letters", "cœur", "--word", "cœur", "--dictionary", "french")[0] == 0


def test_indexing_is_announced_once_on_standard_error(command, unindexed):
    code, out, error = command("letters", "TACH", "--dictionary", "french", "--json")
    assert code == 0 and json.loads(out)["best"] == ["CHAT"] and "French word list" in error
    assert command("letters", "TACH", "--dictionary", "french")[2] == ""


def test_rules_print_a_language_with_no_index(command, unindexed):
    code, out, error = command("rules", "spanish")
    assert (code, error, unindexed) == (0, "", []) and "Ñ1" in out


def test_a_file_is_checked_in_the_language_that_the_household_plays(command, tmp_path):
    (path := tmp_path / "list.txt").write_text("mañana\n", encoding="utf-8")
    assert command("words", path)[1] == command("pack", path)[1] == "MANANA\n"
    SettingsFile().set(rules=find_rules("spanish"))
    assert command("words", path)[1] == command("pack", path)[1] == "MAÑANA\n"


@needs_enchant
def test_a_spell_checkers_best_words_are_not_called_the_longest(command):
    assert "may be longer" in command("letters", "TAC", "--dictionary", "en_GB")[2]
    assert json.loads(command("letters", "TAC", "--dictionary", "en_GB", "--json")[1])["complete"] is False
