"""A hand that doubles and hammers its presses and clicks.

    class ClumsyPlayers(Clumsy, CountdownPlayers): ...
    table = ClumsyPlayers(seed=3)

It leaves alone what is typed, and the controls whose every press is meant to count: piles, keypads, Ctrl+Z.
"""

from random import Random

from PySide6.QtCore import QPoint

from countdown_desktop.ui.input.double_press import RepeatPolicy
from tests.support.players import key_named


class Clumsy:
    def __init__(self, seed, **settings):
        super().__init__(**settings)
        self.chance = Random(seed)
        self.slips = 0

    def press(self, *keys, gap_ms=None):
        for name in keys:
            meaning = self._meaning_of(key_named(name))
            super().press(name, gap_ms=gap_ms)
            if not (meaning and meaning.repeats is RepeatPolicy.REPEATS):
                for gap in self._gaps():
                    super().press(name, gap_ms=gap)

    def click_at(self, point, gap_ms=None):
        pace = getattr(self._under(point), "repeats", None)
        super().click_at(point, gap_ms)
        for gap in () if pace is RepeatPolicy.REPEATS else self._gaps():
            wobble = QPoint(self.chance.randint(-3, 3), self.chance.randint(-3, 3))
            super().click_at(point + wobble, gap)

    def _gaps(self):
        gaps = [self.chance.randint(50, 300) for _ in range(self.chance.choice((1, 1, 1, 2, 5)))]
        self.slips += len(gaps)
        return gaps
