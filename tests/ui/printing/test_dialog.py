import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.printing import dialog as dialog_module
from countdown_desktop.ui.printing.dialog import PrintDialog
from tests.support.countdown_play import Table
from tests.support.printed import A4, LETTER, Pdf


@pytest.fixture
def opened(qtbot):
    def open_dialog(rules=None, **options):
        dialog = PrintDialog(None, rules=rules or HouseRules(), **options)
        qtbot.addWidget(dialog)
        dialog.paper.setCurrentText("A4")
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def save(monkeypatch, tmp_path):
    def click_save(dialog, path=tmp_path / "saved.pdf"):
        monkeypatch.setattr(dialog_module, "ask_path", lambda parent, title: path)
        dialog.save_button.click()
        return Pdf(path) if path and path.exists() else None

    return click_save


@pytest.fixture
def print_to(monkeypatch, tmp_path):
    """The system's dialog is answered with "print to a file", and no print server is asked."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))

    def click_print(dialog, path):
        def choose(parent, printer):
            printer.setOutputFileName(str(path))
            return True

        monkeypatch.setattr(dialog_module, "ask_printer", choose)
        dialog.print_button.click()

    return click_print


@pytest.mark.parametrize("start", ["pad", "sheets", "conundrums", "puzzles"])
def test_it_opens_on_the_printout_asked_for_and_fits_a_small_screen(opened, start):
    dialog = opened(game=Table().game, names=["Ann", "Ben"], start=start)
    assert dialog.buttons[start].isChecked() and dialog.choices[start].isVisible()
    assert dialog.width() <= 1000 and dialog.height() <= 560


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
    pad.named.click()
    pad.two_a_page.click()
    pad.copies.setValue(6)
    pdf = save(dialog)
    assert pdf.sizes == {LETTER[::-1]} and len(pdf.pages) == 3 and "Ben" not in pdf.text()


def test_the_preview_follows_the_options_and_turns_its_pages(opened, qtbot):
    dialog = opened(names=["Ann", "Ben"])
    preview = dialog.preview
    first = preview.grab().toImage().copy(0, 0, preview.width(), 200)
    assert preview.place.text() == "Page 1 of 2" and not preview.back.isEnabled()
    preview.forward.click()
    assert preview.place.text() == "Page 2 of 2" and not preview.forward.isEnabled()
    assert preview.grab().toImage().copy(0, 0, preview.width(), 200) != first
    dialog.choices["pad"].named.click()
    qtbot.waitUntil(lambda: preview.place.text() == "One page")


@pytest.mark.parametrize("start", ["conundrums", "puzzles"])
def test_a_deal_stays_until_another_is_asked_for(opened, save, start, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.printing.choices.new_seed", iter(range(9)).__next__)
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


def test_printing_paints_on_the_chosen_printer(opened, print_to, tmp_path):
    dialog = opened(names=["Ann", "Ben"])
    dialog.choices["pad"].two_a_page.click()
    print_to(dialog, tmp_path / "printed.pdf")
    pdf = Pdf(tmp_path / "printed.pdf")
    assert pdf.sizes == {A4[::-1]} and "Ben" in pdf.text(0) and pdf.blank_margins(0)
    print_to(dialog, tmp_path / "missing" / "printed.pdf")
    assert dialog.message.text().startswith("The printer did not take the pages")


def test_an_unwritable_path_is_told_in_plain_text(opened, save, tmp_path):
    dialog = opened()
    assert save(dialog, None) is None and not dialog.message.text()
    assert save(dialog, tmp_path / "<b>gone" / "pad.pdf") is None
    assert dialog.message.text().startswith("Cannot write") and "<b>gone" in dialog.message.text()
    assert dialog.message.textFormat() == Qt.TextFormat.PlainText
    assert QGuiApplication.overrideCursor() is None


def test_a_missing_pack_stops_only_what_needs_it(opened):
    dialog = opened(HouseRules(conundrum_pack="gone"), start="conundrums")
    assert "gone" in dialog.message.text() and not dialog.print_button.isEnabled()
    dialog.buttons["pad"].click()
    assert not dialog.message.text() and dialog.print_button.isEnabled()
