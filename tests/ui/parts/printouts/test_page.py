import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from countdown_desktop.ui.parts.printouts.page import CENTRE, LEFT, RIGHT, PrintedPage, paginate
from tests.support.printed import inked_only

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("align", [LEFT, CENTRE, RIGHT])
@pytest.mark.parametrize(
    "text", ["Ann", "W" * 30, "a long translation " * 12, "王小明" * 10, "محمد بن عبد الله " * 3, "1+" * 250]
)
def test_text_stays_inside_its_place(text, align):
    picture = QImage(300, 130, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        PrintedPage(painter, 130).text(QRectF(100, 50, 100, 30), text, 20, align, bold=True)
    assert inked_only(picture, 99, 49, 99, 49)


def test_pages_are_filled_in_order():
    assert paginate([2, 2, 1, 3, 3], 5, float) == [[2, 2, 1], [3], [3]]
    assert paginate([], 5, float) == [[]]
