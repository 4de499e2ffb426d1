import re
import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter

from countdown_desktop.host.countdown import puzzles as dealing
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.classes.class_lists import keep_class, set_grade
from countdown_desktop.ui.pages.printing.dialog import PrintDialog
from countdown_desktop.ui.parts.printouts import dialog as dialog_module
from countdown_desktop.ui.parts.printouts import printer as printer_module
from countdown_desktop.ui.shell.games import GAMES
from tests.support.countdown_play import Table
from tests.support.printed import A4, LETTER, Pdf
from tests.support.saved_text import complaint


@pytest.fixture
def opened(qtbot):
    def open_dialog(rules=None, **options):
        dialog = PrintDialog(None, GAMES, rules=rules or HouseRules(), **options)
        qtbot.addWidget(dialog)
        dialog.paper.setCurrentText("A4")
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def save(monkeypatch, tmp_path):
    def click_save(dialog, path=tmp_path / "saved.pdf"):
        monkeypatch.setattr(
            dialog_module, "choose_file", lambda *asked: click_save.names.append(asked[-1]) or path
        )
        dialog.save_button.click()
        return Pdf(path) if path and path.exists() else None

    click_save.names = []
    return click_save


@pytest.fixture
def file_printer(monkeypatch, tmp_path):
    """A printer that writes a file. No print server is asked."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))

    def make(path, layout):
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setOutputFileName(str(path))
        printer.setPageLayout(layout)
        return printer

    return make


@pytest.mark.parametrize("start", ["pad", "sheets", "conundrums", "puzzles"])
def test_it_opens_on_the_printout_asked_for_and_fits_a_small_screen(opened, start):
    dialog = opened(game=Table().game, names=["Ann", "Ben"], start=start)
    assert dialog.buttons[start].isChecked()
    assert [key for key, choice in dialog.choices.items() if choice.isVisible()] == [start]
    assert dialog.minimumSizeHint().width() <= 1000 and dialog.minimumSizeHint().height() <= 560


def test_sheets_need_a_game(opened):
    dialog = opened(start="sheets")
    assert "sheets" not in dialog.buttons and dialog.buttons["pad"].isChecked()


def test_the_pads_options_reach_the_pdf_at_once(opened, save):
    dialog = opened(names=["Ann", "Ben"], game_name="crashword")
    pdf = save(dialog)
    assert pdf.sizes == {A4} and "CRASHWORD" in pdf.text(0) and "Ben" in pdf.text(1)
    assert dialog.message.text() == f"Saved as {pdf.path}"
    dialog.paper.setCurrentText("US Letter")
    pad = dialog.choices["pad"]
    pad.names.list.setCurrentText("No names")
    pad.two_a_page.click()
    pad.copies.setValue(6)
    pdf = save(dialog)
    assert pdf.sizes == {LETTER[::-1]} and len(pdf.pages) == 3 and "Ben" not in pdf.text()


def test_a_class_list_names_the_sheets_and_the_title_names_the_file(opened, save):
    keep_class("4B", ["Ann Smith", "Ben Li", "Cleo Day"])
    dialog = opened()
    dialog.choice.names.list.setCurrentText("4B")
    dialog.title.setText("../4B: <i>Friday</i>")
    pdf = save(dialog)
    assert len(pdf.pages) == 3 and "Cleo Day" in pdf.text(2) and "../4B: <i>Friday</i>" in pdf.text(2)
    assert save.names == ["4B i Friday i.pdf"]


def test_the_preview_follows_the_options_and_turns_its_pages(opened, qtbot):
    dialog = opened(names=["Ann", "Ben"])
    preview = dialog.preview

    def picture():
        qtbot.waitUntil(lambda: not preview.paper.job and not preview.paper.picture.isNull())
        return preview.paper.grab().toImage()

    first = picture()
    assert preview.place.text() == "Page 1 of 2" and not preview.back.isEnabled()
    preview.forward.click()
    assert preview.place.text() == "Page 2 of 2" and not preview.forward.isEnabled()
    assert picture() != first
    dialog.choice.names.list.setCurrentText("No names")
    qtbot.waitUntil(lambda: preview.place.text() == "One page")


@pytest.mark.parametrize("start", ["conundrums", "puzzles"])
def test_a_deal_stays_until_another_is_asked_for(opened, save, start, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.countdown.handouts.choices.new_seed", iter(range(9)).__next__)
    dialog = opened(start=start)
    dialog.choices[start].count.setValue(1)
    first = save(dialog).text()
    dialog.buttons["pad"].click()
    dialog.buttons[start].click()
    assert save(dialog).text() == first
    dialog.choices[start].again.click()
    assert save(dialog).text() != first


def test_the_last_kind_of_puzzle_cannot_be_unticked(opened, save):
    dialog = opened(start="puzzles")
    puzzles = dialog.choices["puzzles"]
    for box in puzzles.kinds.values():
        box.click()
    puzzles.part.setCurrentText("Puzzles only")
    text = save(dialog).text()
    assert text.count("Conundrum:") == 9 and "Answer key" not in text


def test_grades_start_from_the_rules_and_each_kind_has_its_own(opened, save):
    dialog = opened(HouseRules(numbers_grade="medium"), start="puzzles")
    assert [box.currentText() for box in dialog.choice.grades.values()] == ["Medium", "Medium", "Any grade"]
    dialog.choice.grades["C"].setCurrentText("Hard")
    dialog.choice.grades["L"].setCurrentText("Easy")
    assert re.findall("Easy|Medium|Hard", save(dialog).text(0)) == ["Easy", "Medium", "Hard"] * 3


def test_one_run_gives_each_pupil_a_sheet_at_their_own_grade(opened, save):
    keep_class("4B", ["Ann", "Ben", "Cy", "Di"])
    for place, grade in enumerate(["hard", "easy", "any", "easy"]):
        set_grade("4B", place, grade)
    dialog = opened(HouseRules(numbers_grade="medium", conundrum_grade="medium"), start="puzzles")
    dialog.choice.count.setValue(3)
    dialog.choice.names.list.setCurrentText("4B")
    pdf = save(dialog)
    grades = [re.search("Easy|Medium|Hard", pdf.text(page))[0] for page in range(len(pdf.pages))]
    assert grades == ["Hard", "Easy", "Medium", "Easy", "Easy", "Medium", "Hard"]
    assert "For Ben, Di" in pdf.text(4) and pdf.text(1).replace("Ben", "Di") == pdf.text(3)
    dialog.choice.own_grades.click()
    assert len(save(dialog).pages) == 5


def test_a_code_brings_back_the_sheets_and_a_key_that_was_never_printed(opened, save, qtbot):
    dialog = opened(start="puzzles", names=["Ann"])
    dialog.choice.count.setValue(3)
    dialog.choice.names.list.setCurrentText("The players")
    dialog.choice.part.setCurrentText("Puzzles only")
    dialog.title.setText("Friday")
    sheet = save(dialog).text()
    [code] = re.findall(r"Code (\w+)", sheet)
    later = opened(HouseRules(rounds="N"), start="puzzles")
    assert re.fullmatch(f"{code}, .*, Friday", later.choice.code.itemText(0))
    qtbot.keyClicks(later.choice.code, "z9")
    qtbot.waitUntil(lambda: "Nothing with the code Z9" in later.message.text())
    later.choice.code.setEditText(f" {code.lower()}")
    qtbot.waitUntil(later.save_button.isEnabled)
    pdf = save(later)
    assert pdf.text(0) == sheet and "Answer key" in pdf.text(1) and not later.choice.count.isVisible()


def test_what_is_only_previewed_is_not_kept(opened, save, home):
    save(opened(start="puzzles"), None)
    assert not (home / "printed").exists()


def test_a_set_that_cannot_be_kept_is_still_saved_and_that_is_told(opened, save, home):
    home.mkdir(exist_ok=True)
    (home / "printed").write_text("in the way")
    dialog = opened(start="conundrums")
    assert save(dialog) and "The code will not bring these pages back" in dialog.message.text()


def test_the_rules_are_chosen_in_the_dialog(opened, save):
    dialog = opened(game=Table().game)
    assert "Every real word" not in save(dialog).text()
    dialog.rule_sets.setCurrentText("Junior")
    assert "Every real word" in save(dialog).text()
    dialog.buttons["puzzles"].click()
    assert {box.currentText() for box in dialog.choice.grades.values()} == {"Easy"}
    dialog.buttons["sheets"].click()
    assert not dialog.rule_sets.isVisible()


def test_the_preview_is_about_life_size_until_the_whole_page_is_asked_for(opened, qtbot):
    dialog = opened()
    paper, window = dialog.preview.paper, dialog.preview.scrolling.viewport()
    qtbot.waitUntil(lambda: not paper.job and paper.picture.width() > 500)
    assert paper.height() > window.height()
    dialog.preview.whole.click()
    qtbot.waitUntil(lambda: paper.height() == window.height())


def test_a_slow_deal_shows_progress_can_be_cancelled_and_carries_on(opened, save, qtbot, monkeypatch):
    deal, may_go_on, dealt_on = dealing._numbers, threading.Event(), []

    def slowly(*arguments):
        dealt_on.append(threading.current_thread())
        may_go_on.wait(20)
        return deal(*arguments)

    monkeypatch.setattr(dealing, "_numbers", slowly)
    dialog = opened(start="puzzles")
    try:
        qtbot.waitUntil(lambda: dialog.cancel_button.isVisible() and dialog.bar.value() > 0)
        dialog.cancel_button.click()
    finally:
        may_go_on.set()
    assert dialog.message.text().startswith("Stopped") and not dialog.bar.isVisible()
    assert dialog_module.Job(lambda _: None).wait(5000) and len(dealt_on) == 1
    assert save(dialog).text(0).count("Numbers:") == len(dealt_on) == 3
    assert threading.main_thread() not in dealt_on


def test_printing_to_a_file_is_saving(opened, file_printer, monkeypatch, tmp_path):
    path = tmp_path / "printed.pdf"
    monkeypatch.setattr(dialog_module, "has_printer", lambda: True)
    monkeypatch.setattr(
        dialog_module, "choose_printer", lambda _, printout, paper: file_printer(path, printout.layout(paper))
    )
    dialog = opened(names=["Ann", "Ben"])
    dialog.choice.two_a_page.click()
    dialog.print_button.click()
    pdf = Pdf(path)
    assert pdf.sizes == {A4[::-1]} and "Ben" in pdf.text(0) and pdf.blank_margins(0)
    assert dialog.message.text() == f"Saved as {path}"


def test_without_cups_qt_paints_on_the_printer_and_a_failure_is_told(
    opened, file_printer, monkeypatch, tmp_path
):
    monkeypatch.setattr(printer_module, "_USES_CUPS", False)
    dialog = opened(names=["Ann", "Ben"])
    printout = dialog.choice.work()(float)
    printer = file_printer(tmp_path / "printed.pdf", printout.layout("a4"))
    printer.setCopyCount(2)
    assert printer_module.print_whole(dialog, printout, printer)
    pdf = Pdf(tmp_path / "printed.pdf")
    assert ["Ann" in pdf.text(number) for number in range(4)] == [True, False, True, False]
    broken = file_printer(tmp_path / "missing" / "printed.pdf", printout.layout("a4"))
    assert complaint(printer_module.print_whole, dialog, printout, broken).startswith("the printer did not")


def test_without_cups_a_cancelled_print_never_reaches_the_printer(
    opened, file_printer, monkeypatch, tmp_path
):
    monkeypatch.setattr(printer_module, "_USES_CUPS", False)
    dialog = opened(names=["Ann", "Ben"])
    printout = dialog.choice.work()(float)

    def cancel_at_the_end(parent, doing, work, may_cancel=True):
        work(float)
        return None if may_cancel else True

    monkeypatch.setattr(printer_module, "while_busy", cancel_at_the_end)
    printer = file_printer(tmp_path / "printed.pdf", printout.layout("a4"))
    assert not printer_module.print_whole(dialog, printout, printer)
    assert not (tmp_path / "printed.pdf").exists()


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_each_systems_print_dialog_is_set_up_for_its_habits(opened, monkeypatch, tmp_path, system):
    dialog, offered_a_file = opened(names=["Ann"]), []
    printout = dialog.choice.work()(float)

    def open_in_preview(chooser):
        offered_a_file.append(chooser.testOption(chooser.PrintDialogOption.PrintToFile))
        chooser.printer().setOutputFileName(str(tmp_path / "preview.pdf"))
        return True

    monkeypatch.setattr(printer_module, "run", open_in_preview)
    monkeypatch.setattr(printer_module, "_USES_CUPS", False)
    monkeypatch.setattr(printer_module, "sys", SimpleNamespace(platform=system))
    printer, on_a_mac = printer_module.choose_printer(dialog, printout, "a4"), system == "darwin"
    assert offered_a_file == [on_a_mac] and printer.fontEmbeddingEnabled() == on_a_mac
    assert (tmp_path / "preview.pdf").exists() == on_a_mac


def test_with_no_printer_print_offers_the_pdf(opened, reply, monkeypatch, tmp_path):
    monkeypatch.setattr(dialog_module, "has_printer", lambda: False)
    reply("Save as PDF…", tmp_path / "pad.pdf")
    opened().print_button.click()
    assert reply.asked[0].startswith("No printer") and "Final score" in Pdf(tmp_path / "pad.pdf").text()


def test_enter_prints_unless_something_is_being_typed(opened, qtbot, monkeypatch):
    printed = []
    monkeypatch.setattr(PrintDialog, "_print", lambda dialog: printed.append(dialog.focusWidget()))
    dialog = opened()
    for control in (dialog.title, dialog.choice.copies, dialog.paper):
        control.setFocus()
        qtbot.keyClick(control, Qt.Key.Key_Return)
    dialog.buttons["puzzles"].click()
    dialog.choice.code.setFocus()
    qtbot.keyClick(dialog.choice.code, Qt.Key.Key_Return)
    assert printed == [dialog.paper]


def test_an_unwritable_path_is_told_in_plain_text(opened, save, tmp_path):
    dialog = opened()
    assert save(dialog, None) is None and not dialog.message.text()
    assert save(dialog, tmp_path / "<b>gone" / "pad.pdf") is None
    assert dialog.message.text().startswith("Cannot write") and "<b>gone" in dialog.message.text()
    assert dialog.message.textFormat() == Qt.TextFormat.PlainText


def test_a_missing_pack_stops_only_what_needs_it(opened, qtbot, save):
    dialog = opened(HouseRules(conundrum_pack="gone"), start="puzzles")
    qtbot.waitUntil(lambda: "gone" in dialog.message.text())
    assert not dialog.print_button.isEnabled()
    dialog.choice.kinds["C"].click()
    qtbot.waitUntil(dialog.print_button.isEnabled)
    assert "Numbers:" in save(dialog).text(0)
