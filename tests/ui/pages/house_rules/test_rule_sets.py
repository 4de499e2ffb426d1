from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.rules import rule_files
from countdown_desktop.storage.rules.languages import with_language

BOX, OURS = HouseRules(), HouseRules(clock_seconds=45)


def press(dialog, key):
    QTest.keyClick(dialog.sets.names, key)


def test_a_preset_fills_the_editors_and_unnamed_rules_are_kept_under_a_name(open_rules):
    dialog = open_rules(OURS)
    assert choose(dialog, "junior") == rule_files.find_rules("junior") and not dialog.sets.remove.isEnabled()
    assert HouseRules(**{name: row.editor.value() for name, row in dialog.rows.items()}) == dialog.rules
    assert "“Our rules 1”" in dialog.note.text()
    dialog.main.rows["clock"].buttons["20"].click()
    changed = dialog.rules
    dialog.reset.click()
    assert rule_files.rule_set_names() == ["Our rules 1", "Our rules 2"]
    assert (choose(dialog, "Our rules 1"), choose(dialog, "Our rules 2")) == (OURS, changed)


def test_rules_that_cannot_be_kept_are_dropped_only_when_asked(open_rules, reply):
    dialog = open_rules(impossible := HouseRules(fewest_vowels=6))
    reply("Cancel", "Throw them away")
    assert choose(dialog, "box") == impossible and dialog.sets.names.currentText() == "Our own rules"
    assert choose(dialog, "box") == BOX


def test_the_households_sets_head_a_list_that_shows_them_all(open_rules):
    for number in range(6):
        rule_files.save_rule_set(f"Year {number}", HouseRules(penalty=10 + number))
    names = open_rules(BOX).sets.names
    assert names.itemText(0) == "Year 0" and names.count() <= names.maxVisibleItems()


def test_a_pack_or_a_dictionary_leaves_a_set_its_name_and_outlasts_a_change_of_set(open_rules):
    parts = {"conundrum_pack": "Week 3", "dictionary": "american"}
    dialog = open_rules(replace(rule_files.find_rules("junior"), **parts, conundrum_letters=()))
    assert dialog.sets.names.currentText() == "Junior"
    press(dialog, Qt.Key.Key_Down)
    assert dialog.rules == replace(rule_files.find_rules("classroom"), **parts)


def test_a_set_with_a_pack_of_its_own_is_named_first_and_brings_that_pack(open_rules):
    rule_files.save_rule_set("Year 4", ours := HouseRules(conundrum_pack="Week 1"))
    assert open_rules(ours).sets.names.currentText() == "Year 4"
    press(dialog := open_rules(HouseRules(conundrum_pack="Week 2")), Qt.Key.Key_Home)
    assert dialog.rules == ours


def test_a_title_that_an_import_passed_over_is_told(open_rules, reply, tmp_path):
    (path := tmp_path / "club.txt").write_text("Friday club\nclock_seconds = 45")
    reply(path, "OK")
    (dialog := open_rules(BOX)).sets.import_.click()
    assert dialog.rules == OURS and "“Friday club”" in reply.asked[0]


def test_a_set_is_saved_found_again_and_removed(open_rules, reply):
    name = "<b>R&D</b> ../{0} %1"
    reply(name)
    open_rules(OURS).sets.save.click()
    assert rule_files.load_rule_set(name) == OURS

    dialog = open_rules(OURS)
    assert dialog.sets.names.currentText() == name
    reply("Cancel", "Remove")
    dialog.sets.remove.click()
    assert rule_files.rule_set_names() == [name]
    dialog.sets.remove.click()
    assert rule_files.rule_set_names() == [] and dialog.rules == BOX
    assert name in reply.asked[0]


def test_a_name_that_will_not_do_is_asked_again_and_replacing_needs_a_yes(open_rules, reply):
    rule_files.save_rule_set("Club", BOX)
    dialog = open_rules(OURS)
    reply("", "junior", "club", "Choose another name", "Class")
    dialog.sets.save.click()
    assert (rule_files.load_rule_set("Club"), rule_files.load_rule_set("Class")) == (BOX, OURS)
    reply("Club", "Replace")
    dialog.sets.save.click()
    assert rule_files.load_rule_set("Club") == OURS


def test_exported_rules_import_as_a_named_set(open_rules, reply, tmp_path):
    reply(tmp_path / "Year 4")
    open_rules(OURS).sets.export.click()
    assert rule_files.read_rules(tmp_path / "Year 4.toml") == OURS

    dialog = open_rules(BOX)
    reply(tmp_path / "Year 4.toml")
    dialog.sets.import_.click()
    assert dialog.rules == rule_files.load_rule_set("Year 4") == OURS
    assert dialog.sets.names.currentText() == "Year 4"


def test_a_bad_file_is_refused_with_its_line_and_changes_nothing(open_rules, reply, tmp_path):
    (path := tmp_path / "bad.toml").write_text("penalty = 1\nclock_secs = 45\n")
    dialog = open_rules(OURS)
    reply(path, "OK")
    dialog.sets.import_.click()
    assert "line 2" in reply.asked[0] and "clock_seconds" in reply.asked[0]
    assert dialog.rules == OURS and rule_files.rule_set_names() == []


def test_impossible_rules_are_neither_saved_nor_exported(open_rules, reply):
    dialog = open_rules(HouseRules(fewest_vowels=6))
    reply("OK", "OK")
    dialog.sets.save.click()
    dialog.sets.export.click()
    assert [text.split(":")[0] for text in reply.asked] == ["Letters on the board"] * 2


def test_a_damaged_set_says_so_and_can_be_removed(open_rules, reply, home):
    rule_files.save_rule_set("Club", OURS)
    (path,) = (home / "house-rules").iterdir()
    path.write_bytes(path.read_bytes()[:-9])
    dialog = open_rules(BOX)
    reply("Remove")
    press(dialog, Qt.Key.Key_Home)
    assert "damaged" in reply.asked[0] and not path.exists()
    assert dialog.rules == BOX and dialog.sets.names.currentText() == "As in the box"


def choose(dialog, name):
    dialog.sets.names.setCurrentIndex(place := dialog.sets.names.findData(name))
    dialog.sets.names.activated.emit(place)
    return dialog.rules


def test_a_preset_keeps_the_language_and_a_saved_set_brings_its_own(open_rules):
    rule_files.save_rule_set("Ours", OURS)
    dialog = open_rules(french := rule_files.find_rules("french"))
    assert choose(dialog, "quick") == with_language(rule_files.find_rules("quick"), "french")
    assert dialog.sets.names.currentText() == "Quick game"
    assert choose(dialog, "box") == french
    assert choose(dialog, "Ours") == OURS
