import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QRawFont

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.ui.canvas.pieces.lettering import Face, first_that_fits, fit, trimmed, write
from countdown_desktop.ui.fonts import font, print_font

PLACE = QRectF(60, 60, 180, 40)
TEXTS = ["Ann", "ÄÖÑ gjpqy", "李明の長い名前です" * 2, "محمد عبد الوهاب", "😀👩‍👩‍👧", "कृष्णमूर्ति", "W" * 60]


@pytest.mark.parametrize(
    ("made", "file"),
    [
        (lambda: font(18), "Inter-Regular"),
        (lambda: font(18, bold=True), "Inter-Bold"),
        (lambda: font(40, bold=True), "Inter-ExtraBold"),
        (lambda: font(18, handwritten=True), "ComicNeue-Bold"),
        (lambda: print_font(48, bold=True), "Inter-Bold"),
    ],
)
def test_the_type_is_the_bundled_file(qapp, made, file):
    bundled = QRawFont(str(resource("fonts", f"{file}.otf")), 18)
    assert QRawFont.fromFont(made()).fontTable("head") == bundled.fontTable("head")


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("style", [{}, {"bold": True, "wrap": True}, {"handwritten": True}])
def test_text_in_any_script_stays_in_its_place(qapp, text, style):
    picture = QImage(300, 160, QImage.Format.Format_ARGB32)
    picture.fill(0)
    blank = picture.copy()
    with QPainter(picture) as painter:
        write(painter, PLACE, text, 60, "black", **style)
        assert picture != blank
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(PLACE.adjusted(-3, -3, 3, 3), "black")
    assert picture == blank


def test_a_name_with_no_spaces_is_broken_sooner_than_cut_short(qapp):
    setting = fit("W" * 30, 130, 44, 20, Face(bold=True), True)
    assert "".join(setting.lines) == "W" * 30 and not setting.cut_short


def test_a_word_shrinks_sooner_than_break(qapp):
    assert fit("GREYHOUNDS", 100, 44, 26, Face(handwritten=True), True).lines == ("GREYHOUNDS",)


def test_less_is_shown_to_stay_legible(qapp):
    line = QRectF(0, 0, 150, 26)
    assert first_that_fits(line, "not in the dictionary that we use", "not a word", "✗") == "not a word"
    assert trimmed("a tall, slender dog of an ancient breed", line) == "a tall, slender …"


def test_text_is_cut_short_sooner_than_shrink_past_its_smallest(qapp):
    setting = fit("Bartholomew Featherstonehaugh", 120, 40, 25, Face(), False, 19)
    assert setting.size == 19 and setting.cut_short and setting.lines[0].endswith("…")
