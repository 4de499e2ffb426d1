import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QSpinBox

from countdown_desktop.model.house_rules import Group, HouseRules, Kind, declarations
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.pages.house_rules.dialog import HouseRulesDialog, edit_house_rules
from countdown_desktop.ui.shell.games import GAMES
from tests.support.imports import import_pack

BOX = HouseRules()
Key = Qt.Key


def retype(box, text):
    box.selectAll()
    QTest.keyClicks(box, str(text))


def edit(editor):
    """Change the rule as a user would, and return the value that should result."""
    rule = editor.rule
    match rule.kind:
        case Kind.SWITCH | Kind.CHOICE:
            value = next(value for value in editor.options if value != rule.default)
            QTest.keyClick(editor.options[value], Key.Key_Space)
            return value
        case Kind.NUMBER:
            QTest.keyClick(editor.number, Key.Key_Up)
            return rule.default + 1
        case Kind.NUMBER_OR_SAME:
            QTest.keyClick(editor.number, Key.Key_Up)
            return 0
        case Kind.NUMBERS | Kind.RANGE:
            retype(editor.numbers[0], 12)
            return (12, *rule.default[1:])
        case Kind.RANGE_OR_NONE:
            QTest.keyClick(editor.unlimited, Key.Key_Space)
            retype(editor.numbers[1], 7)
            return (4, 7)
        case Kind.SET:
            QTest.keyClick(editor.ticks[0], Key.Key_Space)
            return rule.default[1:]
        case Kind.NAME:
            QTest.keyClick(editor.names, Key.Key_Down)
            return {"dictionary": "american", "conundrum_pack": "ours"}[rule.name]
        case Kind.ROUNDS:
            QTest.keyClicks(editor.strip, "n")
            return rule.default + "N"
        case Kind.PILES:
            retype(editor.counts["Q"], 0)
            retype(editor.counts["E"], 30)
            return rule.default.replace(" Q1", "").replace("E21", "E30")
        case Kind.DICE:
            retype(editor.dice[0], "a1e i-ou*z")
            return ("AEIOU*", *rule.default[1:])


@pytest.mark.parametrize("rule", declarations(), ids=lambda rule: rule.name)
def test_each_rule_is_edited_marked_shown_again_and_reset(rule, open_rules, tmp_path):
    (pack := tmp_path / "ours.txt").write_text("SCULPTURE,TRUCEPLUS")
    import_pack(pack, referee("british"))
    dialog = open_rules(BOX)
    dialog.go_to(rule.name)
    row = dialog.rows[rule.name]
    assert not row.reset.isVisible()

    value = edit(row.editor)
    assert dialog.rules == replace(BOX, **{rule.name: value})
    assert row.reset.isVisible() and "Changed" in row.note.text()
    assert "1 change" in dialog.groups.item(list(Group).index(rule.group)).text()
    assert not dialog.trouble.isVisible()

    row.reset.click()
    assert dialog.rules == BOX and row.editor.value() == rule.default
    assert row.editor.isAncestorOf(dialog.focusWidget())
    row.show_value(value)
    assert row.editor.value() == value


def test_ok_puts_the_rules_in_force_and_cancel_does_not(reply):
    def change_and(button, seconds):
        def act(dialog):
            dialog.main.rows["clock"].buttons[seconds].click()
            QTest.keyClick(getattr(dialog, button), Key.Key_Return)

        return act

    reply(change_and("ok", "45"), change_and("cancel", "60"))
    for _ in range(2):
        edit_house_rules(None, settings := SettingsFile(), GAMES, in_play=False)
    assert settings.now.rules == HouseRules(clock_seconds=45)


def test_rules_that_set_up_put_aside_are_in_the_list(qapp, reply):
    def choose_ours(dialog):
        dialog.sets.choose(dialog.sets.names.itemData(0))
        dialog.ok.click()

    (settings := SettingsFile()).set(own_rules=(ours := HouseRules(clock_seconds=77)))
    reply(choose_ours)
    edit_house_rules(None, settings, GAMES, in_play=False)
    assert settings.now.rules == ours


def test_one_click_resets_all(open_rules):
    dialog = open_rules(HouseRules(penalty=0, rounds="C"))
    dialog.reset.click()
    assert dialog.rules == BOX and dialog.rows["rounds"].editor.value() == BOX.rounds


def test_an_impossible_set_is_refused_at_the_rule_to_blame(open_rules):
    dialog = open_rules(BOX)
    retype(dialog.rows["fewest_vowels"].editor.number, 6)
    dialog.ok.click()
    assert dialog.isVisible()
    assert dialog.trouble.text() == "Letters on the board: 6 vowels and 4 consonants do not fit on 9 spaces"
    assert dialog.focusWidget() is dialog.rows["board_letters"].editor.number
    QTest.keyClick(dialog.focusWidget(), Key.Key_Up)
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    assert dialog.result() == dialog.DialogCode.Accepted


def test_an_unfinished_die_is_named(open_rules):
    dialog = open_rules(BOX)
    dice = dialog.rows["letter_dice"].editor
    retype(dice.dice[2], "abcd")
    assert dice.captions[2].text() == "Die 3: 2 missing"
    assert dialog.trouble.text().startswith("Faces of the letter dice: ")


@pytest.mark.parametrize("name", ["dictionary", "conundrum_pack"])
def test_what_this_computer_lacks_is_shown_and_refused(open_rules, name):
    dialog = open_rules(HouseRules(**{name: "<b>Gone</b>"}))
    names = dialog.rows[name].editor.names
    assert names.currentText() == "<b>Gone</b> (not on this computer)"
    dialog.ok.click()
    assert dialog.isVisible() and dialog.focusWidget() is names
    assert "<b>Gone</b>" in dialog.trouble.text()
    assert dialog.trouble.textFormat() == Qt.TextFormat.PlainText


@pytest.mark.parametrize("in_play", [True, False])
def test_a_game_in_play_is_said_to_keep_its_rules(open_rules, in_play):
    dialog = open_rules(BOX, in_play)
    assert (
        any("keeps the rules it began with" in each.text() for each in dialog.findChildren(QLabel)) == in_play
    )


def test_the_wheel_changes_no_rule(open_rules):
    dialog = open_rules(BOX)
    for control in (dialog.rows["clock_seconds"].editor.number, dialog.rows["dictionary"].editor.names):
        here, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
        still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(
            control, QWheelEvent(here, here, QPoint(), QPoint(0, -120), *still, phase, False)
        )
    assert dialog.rules == BOX


@pytest.mark.parametrize("group", Group)
def test_tab_visits_every_rule_in_order_and_each_stop_has_a_name(open_rules, group):
    dialog = open_rules(BOX)
    dialog.more.click()
    dialog.groups.setCurrentRow(list(Group).index(group))
    dialog.groups.setFocus()
    visited = []
    for _ in range(100):
        QTest.keyClick(dialog.focusWidget(), Key.Key_Tab)
        if (stop := dialog.focusWidget()) is dialog.groups:
            break
        assert stop.accessibleName() and not stop.visibleRegion().isEmpty()
        visited += [name for name, row in dialog.rows.items() if row.isAncestorOf(stop)]
    assert stop is dialog.groups
    assert list(dict.fromkeys(visited)) == [rule.name for rule in declarations() if rule.group is group]


def test_our_own_rulings_are_not_said_to_be_in_the_box(open_rules):
    notes = {name: row.note.text() for name, row in open_rules(BOX).rows.items()}
    assert (notes["clock_seconds"], notes["answer_seconds"]) == (
        "In the box: 30",
        "The box does not say. Usually: 15",
    )
    assert notes["letter_dice"].startswith("The box does not say")


@pytest.mark.parametrize(
    ("topic", "choice", "changes", "effect"),
    [
        ("length", "Short", {"rounds": "LLNLC", "winning_score": 50}, "5 rounds. Crashword is a race to 50"),
        ("clock", "No clock", {"clock_seconds": 0}, "as long as you like"),
        ("scoring", "Every good answer", {"everyone_scores": True}, "a short word still scores"),
        ("fair", "Always", {"fair_game": True}, "anyone may win"),
    ],
)
def test_it_leads_with_what_families_change_and_says_what_that_does(
    open_rules, topic, choice, changes, effect
):
    dialog = open_rules(BOX)
    assert not any(each.isVisible() for each in dialog.findChildren(QSpinBox))
    row = dialog.main.rows[topic]
    for _ in range(2):
        row.buttons[choice].click()
    assert dialog.rules == HouseRules(**changes) and effect in row.effect.text()
    assert [text for text, each in row.buttons.items() if each.isChecked()] == [choice]


def test_changes_that_lie_a_step_further_in_are_counted(open_rules):
    dialog = open_rules(HouseRules(clock_seconds=45, penalty=0, fractions_allowed=True))
    assert dialog.more.text() == "More rules (2 changed)"
    dialog.more.click()
    assert dialog.groups.isVisible() and not dialog.main.isVisible()


def test_a_tap_on_a_face_of_a_die_picks_that_face(open_rules):
    (dialog := open_rules(BOX)).go_to("letter_dice")
    die = dialog.rows["letter_dice"].editor.dice[0]
    QTest.mouseClick(die, Qt.MouseButton.LeftButton, pos=QPoint(die.width() // 4, 20))
    QTest.keyClicks(die, "z")
    first = BOX.letter_dice[0]
    assert dialog.rules.letter_dice[0] == f"{first[0]}Z{first[2:]}"


def test_choosing_a_pack_clears_the_limit_on_lengths(open_rules, tmp_path):
    (pack := tmp_path / "ours.txt").write_text("SCULPTURE,TRUCEPLUS")
    import_pack(pack, referee("british"))
    dialog = open_rules(HouseRules(conundrum_letters=(5, 7)))
    edit(dialog.rows["conundrum_pack"].editor)
    assert dialog.rules == HouseRules(conundrum_pack="ours")


def test_ok_leads_to_a_rule_to_blame_whose_row_is_not_yet_made(qtbot):
    qtbot.addWidget(dialog := HouseRulesDialog(None, GAMES, HouseRules(conundrum_pack="gone"), in_play=False))
    dialog.accept()
    assert dialog.focusWidget() is dialog.rows["conundrum_pack"].editor.names


def test_a_field_that_is_made_late_still_says_what_it_drops(open_rules, monkeypatch):
    tips = []
    monkeypatch.setattr("PySide6.QtWidgets.QToolTip.showText", lambda _, text, __: tips.append(text))
    retype(open_rules(BOX).rows["letter_dice"].editor.dice[0], "7")
    assert tips


def test_a_rule_that_is_gone_to_at_once_is_scrolled_into_sight(qtbot):
    qtbot.addWidget(dialog := HouseRulesDialog(None, GAMES, BOX, in_play=False))
    dialog.show()
    dialog.go_to("false_shout_silences")
    assert not dialog.focusWidget().visibleRegion().isEmpty()
