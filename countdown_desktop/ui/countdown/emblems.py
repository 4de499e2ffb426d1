"""A few cards that stand for a kind of round."""

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas

_FACES = {"L": "ABCD", "N": ("25", "7", "4", "9"), "C": "????"}


def compose_emblem(page: Canvas, kind: str, box: Box) -> None:
    faces = _FACES[kind]
    for place, slot in enumerate(box.row(len(faces), 8, box.height)):
        page.card(("emblem", kind, place), slot, faces[place])
