from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from countdown_desktop.storage.classes.class_lists import (
    class_names,
    keep_class,
    load_class,
    load_pupils,
    remove_class,
)
from countdown_desktop.ui.pages.classes.lists import ListsDialog
from countdown_desktop.ui.pages.classes.picker import ClassPicker
from countdown_desktop.ui.pages.classes.sources import pasted_names


def typing(name, lines, then=lambda form: None):
    def fill(form):
        form.findChild(QLineEdit).setText(name)
        form.findChild(QPlainTextEdit).setPlainText(lines)
        form.accept()
        then(form)

    return fill


def test_a_pasted_column_is_previewed_named_and_kept(shown, reply):
    QApplication.clipboard().setText("Name\r\nAnn Smith\r\n<b id=1>Ben\r\n")
    dialog = shown(ListsDialog(None))
    assert not dialog.use.isEnabled()
    reply("4B")
    dialog.paste.click()
    assert (dialog.chosen, load_class("4B")) == ("4B", ("Ann Smith", "<b id=1>Ben"))
    assert dialog.people.item(1, 0).text() == "<b id=1>Ben" and dialog.use.isEnabled()


def test_a_file_is_imported_under_its_own_name(shown, reply, tmp_path):
    (tmp_path / "Year 4.csv").write_text("Surname,First name\nSmith,Ann\nLi,Ben\n")
    reply(tmp_path / "Year 4.csv", lambda preview: preview.accept())
    shown(ListsDialog(None)).import_.click()
    assert load_class("Year 4") == ("Ann Smith", "Ben Li")


def test_a_list_is_typed_edited_renamed_and_removed(shown, reply):
    dialog = shown(ListsDialog(None))
    reply(typing("4B", " Ann \n\nBen\tLi"), typing("4b", "Ann\nCleo"), typing("5B", "Ann\nCleo"), "Remove")
    dialog.new.click()
    assert load_class("4B") == ("Ann", "Ben Li")
    dialog.edit.click()
    assert (class_names(), load_class("4B")) == (["4b"], ("Ann", "Cleo"))
    dialog.edit.click()
    assert class_names() == [dialog.chosen] == ["5B"]
    dialog.remove.click()
    assert not class_names() and not dialog.edit.isEnabled()


def test_a_grade_is_ticked_changed_and_cleared(shown):
    keep_class("4B", ["Ann", "Ben"])
    table = shown(ListsDialog(None)).people

    def click(row, column):
        place = table.visualItemRect(table.item(row, column)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
        return [pupil.grade for pupil in load_pupils("4B")]

    assert [click(1, 1), click(1, 3), click(0, 0)] == [["any", "easy"], ["any", "hard"], ["any", "hard"]]
    assert [table.item(1, column).checkState().value for column in (1, 2, 3)] == [0, 0, 2]
    table.setCurrentCell(1, 3)
    QTest.keyClick(table, Qt.Key.Key_Space)
    assert load_pupils("4B")[1].grade == "any"


def test_a_rename_never_overwrites_another_list(shown, reply):
    keep_class("4A", ["Ann"])
    keep_class("4B", ["Ben"])
    told = []
    reply(typing("4a", "Ben", lambda form: (told.append(form.trouble.text()), form.reject())))
    shown(ListsDialog(None, "4B")).edit.click()
    assert "already in use" in told[0] and (load_class("4A"), load_class("4B")) == (("Ann",), ("Ben",))


def test_a_damaged_list_says_so_and_can_be_removed(shown, home):
    keep_class("4B", ["Ann"])
    [path] = (home / "classes").glob("*.jsonl")
    path.write_text(path.read_text()[:-4])
    dialog = shown(ListsDialog(None))
    assert "damaged" in dialog.trouble.text() and dialog.remove.isEnabled() and not dialog.use.isEnabled()


def test_the_picker_takes_the_list_that_is_used_and_drops_one_that_is_removed(shown, reply):
    picker = shown(ClassPicker("Names", {"No names": (), "The players": ("Zoë",)}))
    keep_class("The players", ["Ann"])
    reply(lambda lists: lists.use.click())
    picker.lists_button.click()
    assert picker.people() == ("Ann",)
    reply(lambda lists: (remove_class("The players"), lists.reject()))
    picker.lists_button.click()
    assert picker.people() == ()


def test_pasted_names_are_previewed_only_if_something_is_left_out(shown, reply):
    parent = shown(ListsDialog(None))
    assert pasted_names(parent, "Ann\r\nBen\r\n") == ["Ann", "Ben"]
    reply(lambda preview: preview.accept(), lambda preview: preview.reject())
    assert pasted_names(parent, "Name\nAnn\nBen") == ["Ann", "Ben"]
    assert pasted_names(parent, "1\n2") is None
