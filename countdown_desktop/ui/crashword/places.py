"""Where things lie on the Crashword table. The track takes as much room as its lanes need."""

from countdown_desktop.ui.canvas.box import Box

GAP = 10
_TRACK_WIDTHS = {2: 250, 3: 300, 4: 350, 5: 380, 6: 410}


class Places:
    def __init__(self, seats: int) -> None:
        track = _TRACK_WIDTHS[seats]
        width = 1200 - track
        self.track = Box(1248 - track, 22, track, 594)
        self.prompt = Box(32, 18, width, 54)
        self.top = Box(32, 76, width, 352)  # The board, with the clock and the log at its right.
        self.rack = Box(32, 438, width, 88)
        self.undo, self.left, self.right, self.main = Box(32, 534, width, 56).across(3, 6, 6, 9, gap=GAP)
        self.middle = self.left._replace(width=self.right.right - self.left.x)
        self.hint = Box(32, 592, width, 33)

    def board_and_side(self, bottom: float) -> list[Box]:
        return self.top._replace(height=bottom - self.top.y).across(13, 7, gap=14)
