import threading
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.importing.reading import Importer
from countdown_desktop.storage.importing.tables import Text, Workbook
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.importing.dialog import ImportDialog


@pytest.fixture
def settle(qtbot):
    def settle(dialog):
        qtbot.waitUntil(dialog.bar.isHidden)
        return list(dialog.imported.taken) if dialog.imported else None

    return settle


@pytest.fixture
def preview(shown, settle):
    def preview(table, importer=None, options=()):
        table = Text("list.txt", table) if isinstance(table, str) else table
        importer = importer or (lambda: word_importer(table))
        dialog = shown(ImportDialog(None, "Import", table, importer, "Ours", options))
        settle(dialog)
        return dialog

    return preview


def cell(dialog, row, column, role=Qt.ItemDataRole.DisplayRole):
    return dialog.preview.model().index(row, column + 1).data(role)


def crossed_out(dialog):
    places = product(range(dialog.preview.model().rowCount()), range(len(dialog.preview.boxes)))
    struck = (place for place in places if cell(dialog, *place, Qt.ItemDataRole.FontRole))
    return list(filter(None, (cell(dialog, *place) for place in struck)))


def click_row(dialog, row):
    tick = dialog.preview.visualRect(dialog.preview.model().index(row, 0))
    QTest.mouseClick(dialog.preview.viewport(), Qt.MouseButton.LeftButton, pos=tick.center())


def choose(dialog, title):
    dialog.view.setCurrentText(title)
    dialog.view.activated.emit(dialog.view.currentIndex())


def test_the_person_unticks_a_column(preview, settle):
    dialog = preview("1,because,school\n2,friend,can't")
    assert settle(dialog) == ["BECAUSE", "SCHOOL", "FRIEND"]
    assert crossed_out(dialog) == ["1", "2", "can't"]
    assert "Not one word" in cell(dialog, 1, 2, Qt.ItemDataRole.ToolTipRole)
    QTest.keyClick(dialog.preview.boxes[2], Qt.Key.Key_Space)
    assert not dialog.import_.isEnabled()
    assert settle(dialog) == ["BECAUSE", "FRIEND"]
    assert dialog.totals.text() == "Words: 2; skipped: 0; other cells left out: 4"


def test_a_doubt_is_put_to_the_person(preview, settle):
    dialog = preview("Animals: cat dog")
    assert "column 2 (“cat dog”) could hold more words" in dialog.advice.text()
    dialog.preview.boxes[0].click()
    assert settle(dialog) == ["CAT", "DOG"]


def test_one_class_is_kept_of_a_whole_school(preview, settle):
    rows = (f"Ann {'abcdefghij'[at % 10]},{1 + at // 30}B" for at in range(420))
    dialog = preview("Name,Class\n" + "\n".join(rows), name_importer)
    assert settle(dialog) is None and "at most 200" in dialog.notes.toPlainText()
    dialog.one_class.setCurrentText("14B")
    dialog.one_class.activated.emit(dialog.one_class.currentIndex())
    assert len(settle(dialog)) == 30 and "another class (780" in dialog.notes.toPlainText()
    assert dialog.preview.isRowHidden(1) and not dialog.preview.isRowHidden(420)
    assert dialog.name.text() == "14B"


def test_with_nothing_to_take_import_waits_and_says_why(preview, settle):
    dialog = preview("cat\ndog")
    dialog.preview.boxes[0].click()
    assert settle(dialog) is None and dialog.notes.toPlainText() == "No column is ticked"
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    assert dialog.isVisible()
    dialog.preview.boxes[0].click()
    settle(dialog)
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    assert dialog.result() == dialog.DialogCode.Accepted and dialog.imported[:2] == ("Ours", ["CAT", "DOG"])


def test_the_person_says_how_to_split_and_which_rows_to_take(preview, settle):
    dialog = preview("animals\ncat\ndog\nemu fox")
    assert settle(dialog) == ["ANIMALS", "CAT", "DOG"]
    choose(dialog, "At spaces")
    settle(dialog)
    click_row(dialog, 0)
    assert settle(dialog) == ["CAT", "DOG", "EMU", "FOX"] and crossed_out(dialog) == ["animals"]
    QTest.keyClick(dialog.preview, Qt.Key.Key_Space)
    assert settle(dialog)[0] == "ANIMALS"


def test_another_sheet_can_be_chosen(preview, settle):
    dialog = preview(Workbook("weeks.xlsx", {"Week 1": [(1, ["cat"])], "Week 2": [(4, ["1", "dog"])]}))
    choose(dialog, "Week 2")
    assert settle(dialog) == ["DOG"] and "“Week 1” (1)" in dialog.notes.toPlainText()


def test_an_option_reads_the_table_again(preview, settle):
    table, capitals = Text("list.txt", "cat\ndog\nemu\nLondon"), QCheckBox()
    dialog = preview(table, lambda: word_importer(table, keep_capitalised=capitals.isChecked()), [capitals])
    assert crossed_out(dialog) == ["London"]
    capitals.click()
    assert "LONDON" in settle(dialog) and not crossed_out(dialog)


def test_a_pack_names_its_columns_and_scrambles_can_be_left(preview, settle):
    dialog = preview("SCULPTURE,TRUCEPLUS,hard", lambda: pack_importer(open_dictionary("british")))
    assert [box.text().partition(": ")[2] for box in dialog.preview.boxes] == [
        "answers",
        "scrambles",
        "grades",
    ]
    dialog.preview.boxes[1].click()
    assert [(card.scramble, card.grade) for card in settle(dialog)] == [("", "hard")]


def test_a_cell_stays_text_in_its_tooltip(preview):
    dialog = preview("SCULPTURE\n<i id=1>CAT", lambda: pack_importer(open_dictionary("british")))
    assert "&lt;I ID=1&gt;CAT" in cell(dialog, 1, 0, Qt.ItemDataRole.ToolTipRole)


def test_escape_stops_a_reading_that_is_under_way(qtbot):
    table, started, go_on, seen = Text("list.txt", "cat\ndog"), threading.Event(), threading.Event(), []

    def take(reading):
        for row in reading.rows():
            seen.append(row[0].text.upper())
            started.set()
            go_on.wait(5)

    importer = Importer(word_importer(table).contents, "list_count", take)
    qtbot.addWidget(dialog := ImportDialog(None, "Import", table, lambda: importer))
    dialog.show()
    qtbot.waitUntil(started.is_set)
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    go_on.set()
    assert Job(lambda progress: None).wait(5000) and (dialog.isVisible(), seen) == (False, ["CAT"])
