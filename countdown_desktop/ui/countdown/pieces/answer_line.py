"""A strip of paper with one seat's answer on one line."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    first_that_fits,
    legible_size,
    shortened,
    text_width,
    write,
)
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.theme import theme

_GAP = 10
_WIDEST_NAME = 220


class AnswerFace(NamedTuple):
    colour: str
    name: str
    answer: str
    valid: bool
    notes: tuple[str, ...]  # Why it stands or falls, from the fullest wording to the shortest.
    points: int


class AnswerLine(Pressable):
    """One answer. As space runs out it shortens its note, then drops the name: the token says whose it is."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face = AnswerFace("", "", "", False, (), 0)
        self._others: tuple[AnswerFace, ...] = ()

    def show_answer(self, face: AnswerFace, others: tuple[AnswerFace, ...]) -> None:
        """Show it with its columns in line with those of the other answers."""
        self.face, self._others = face, others
        if self.repaint_for(face, others):
            points = f"+{face.points}" if face.points else ""
            self.setAccessibleName(
                ", ".join(filter(None, (f"{face.name}: {face.answer}", face.notes[0], points)))
            )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face, colours, side = self.face, theme(), min(rect.height() - 8, 44)
        size = min(32, max(LEGIBLE, rect.height() * 0.62))
        small = max(LEGIBLE, size * 0.75)
        paint_note(painter, rect, colours.highlight if face.points else "")
        paint_token(painter, QRectF(7, (rect.height() - side) / 2, side, side), face.colour)
        room = rect.adjusted(side + 7 + _GAP, 1, -_GAP, -1)
        if face.points:
            points = f"+{face.points}"
            write(painter, room, points, size, colours.ink, bold=True, align=RIGHT)
        everyone = (face, *self._others)
        name_width = min(_WIDEST_NAME, max(text_width(each.name, small, True) for each in everyone) + 2)
        # An answer that fell needs no room for points, and may break the columns to give its reason.
        in_line = [each for each in everyone if each.valid] if face.valid else [face]
        answer_width = max(text_width(each.answer, size, handwritten=True) for each in in_line) + 2
        scored = max(each.points for each in in_line)
        points_width = text_width(f"+{scored}", size, True) + _GAP if scored else 0
        left = room.width() - answer_width - points_width - _GAP
        reason_width = 0 if face.valid else text_width(face.notes[-2], LEGIBLE) + 2
        if name_width + _GAP + (reason_width if reason_width <= left else 0) <= left:
            name = shortened(face.name, name_width, round(small * theme().text_scale))
            write(painter, _take(room, name_width), name, small, colours.ink, bold=True, align=LEFT)
        room.setRight(room.right() - (points_width if face.points else 0))
        place = _take(room, min(answer_width, room.width()))
        answer = face.answer if face.valid else shortened(face.answer, place.width() * 1.1, legible_size())
        ink = colours.pen if face.valid else colours.wrong
        write(painter, place, answer, size, ink, handwritten=True, align=LEFT, struck=not face.valid)
        room.setHeight(min(room.height(), 2 * legible_size()))
        room.moveTop((rect.height() - room.height()) / 2)
        write(painter, room, first_that_fits(room, *face.notes), small, colours.soft_ink, align=LEFT)


def _take(room: QRectF, width: float) -> QRectF:
    """Take so much from the left of the room, and return it."""
    taken = QRectF(room.left(), room.top(), width, room.height())
    room.setLeft(min(room.right(), taken.right() + _GAP))
    return taken
