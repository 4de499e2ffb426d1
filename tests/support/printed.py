"""Reads a printout back from its PDF, as text and as pixels."""

import shutil
import subprocess

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from countdown_desktop.ui.parts.printouts.printout import save_pdf

A4, LETTER = (595, 842), (612, 792)


class Pdf:
    def __init__(self, path):
        self.path, self.pages = path, PdfReader(path).pages

    @classmethod
    def of(cls, printout, folder, paper="a4"):
        save_pdf(printout, paper, folder / "printout.pdf")
        return cls(folder / "printout.pdf")

    @property
    def sizes(self):
        return {(round(page.mediabox.width), round(page.mediabox.height)) for page in self.pages}

    def text(self, number=None):
        pages = self.pages if number is None else [self.pages[number]]
        return " ".join(word for page in pages for word in page.extract_text().split())

    def letters(self, number=None):
        """The text with no spaces, since letters in boxes are set one by one."""
        return self.text(number).replace(" ", "")

    def picture(self, number, scale=1):
        if not shutil.which("pdftoppm"):
            pytest.skip("a picture of a page needs Poppler's pdftoppm")
        page = str(number + 1)
        ppm = subprocess.check_output(["pdftoppm", "-r", str(72 * scale), "-f", page, "-l", page, self.path])
        return QImage.fromData(ppm)

    def blank_margins(self, number, margin=35):
        """Whether the page has ink, and none of it is this near an edge."""
        return inked_only(self.picture(number), margin, margin, margin, margin)


def inked_only(picture, left, top, right, bottom):
    blank = QImage(picture)
    blank.fill(Qt.GlobalColor.white)
    wiped = picture.copy()
    with QPainter(wiped) as painter:
        painter.fillRect(picture.rect().adjusted(left, top, -right, -bottom), Qt.GlobalColor.white)
    return picture != blank and wiped == blank
