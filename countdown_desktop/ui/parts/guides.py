"""A round in pictures: a few steps, each a row of the real pieces with one sentence beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.theme import theme

_BOARD = Box(6, 6, 1268, 708)


class Step(NamedTuple):
    sentence: str
    lay: Callable[[Canvas, Box], None]


# Each round's name, and its steps.
Guides = dict[str, list[Step]]


class Pictures(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self._steps: Sequence[Step] = ()

    def show_steps(self, steps: Sequence[Step]) -> None:
        self._steps = ()
        self.refresh()  # Or pieces would glide from one round's picture to the next.
        self._steps = steps
        self.refresh()
        self.setAccessibleName(" ".join(step.sentence for step in steps))

    def compose(self) -> None:
        if not self._steps:
            return
        self.printed_board(_BOARD)
        rows = _BOARD.inset(26, 26).down(*[1] * len(self._steps), gap=22)
        for number, (step, row) in enumerate(zip(self._steps, rows, strict=True), 1):
            figure, words, picture = row.across(1, 8, 12, gap=14)
            self.text(("step", number), figure, str(number), 64, theme().gold, bold=True)
            self.text(("sentence", number), words, step.sentence, 32, theme().text, align=LEFT)
            step.lay(self, picture.centred(picture.width, min(picture.height, 190)))
