"""A hand that doubles and hammers its presses and clicks.

    class ClumsyPlayers(Clumsy, CountdownPlayers): ...
    table = ClumsyPlayers(seed=3)

It leaves alone what is typed, and the controls whose every press is meant to count: piles, keypads, Ctrl+Z.
"""

from random import Random

from PySide6.QtCore import QPoint

from countdown_desktop.ui.input.double_press import REACTION, RepeatPolicy
from tests.support.players import key_named


class Clumsy:
    def __init__(self, seed, **settings):
        super().__init__(**settings)
        self.chance = Random(seed)
        self.stray_presses = 0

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
        self.stray_presses += len(gaps)
        return gaps


class Quick:
    """The opposite: an accurate hand that leaves 60 to 340 ms between presses.

    It waits longer only to press the same key or spot again for something else, or after a surprise.
    """

    def __init__(self, seed, **settings):
        super().__init__(**settings)
        self.chance = Random(seed)
        self.quick_presses = 0

    def press_key_of(self, *names):
        """Two seats press together."""
        super().press_key_of(names[0])
        super().press_key_of(*names[1:], gap_ms=5)

    def _pace(self, source, meaning, gap_ms):
        last_source, last_meaning, _ = self._last
        typing = meaning and meaning.repeats is RepeatPolicy.REPEATS and meaning == last_meaning
        surprise = meaning and meaning.appeared and self.time.now - meaning.appeared < REACTION
        if gap_ms is None and not surprise and (source != last_source or typing):
            gap_ms = self.chance.randint(60, 340)
            self.quick_presses += 1
        super()._pace(source, meaning, gap_ms)
