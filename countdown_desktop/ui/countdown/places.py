"""Where things lie on Countdown's printed board, from when the cards are dealt until the bell."""

from typing import NamedTuple

from countdown_desktop.ui.box import Box


class Layout(NamedTuple):
    dial: Box
    board: Box
    left: Box  # Beside the dial: the target, or a pile.
    right: Box  # Beyond the switch: a pile, or a note.

    @property
    def for_conundrum(self) -> "Layout":
        """The layout for a conundrum, whose card is taller than a rack."""
        rise = self.board.height * 0.28
        dial, left, right = (box.cut_foot(rise)[0] for box in (self.dial, self.left, self.right))
        return Layout(
            dial, self.board._replace(y=self.board.y - rise, height=self.board.height + rise), left, right
        )

    @property
    def without_board(self) -> "Layout":
        """The layout for real cards that were not entered: the dial and the target move to the middle."""
        dial, left = (box._replace(y=box.y + self.board.height / 2) for box in (self.dial, self.left))
        return self._replace(dial=dial, left=left)


AT_THE_TABLE = Layout(
    dial=Box(342, 128, 272, 272),
    board=Box(44, 410, 868, 124),
    left=Box(44, 138, 280, 252),
    right=Box(708, 138, 204, 252),
)
FOR_THE_AUDIENCE = Layout(
    dial=Box(476, 104, 328, 328),
    board=Box(44, 440, 1192, 156),
    left=Box(48, 118, 404, 300),
    right=Box(920, 118, 312, 300),
)

# The line of advice, on a screen whose foot is taken by buttons.
ADVICE = Box(44, 497, 868, 38)
