"""The switch for Read aloud, which set-up shows until a game has been started from it."""

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.tick import Tick
from countdown_desktop.ui.i18n import translate

_TOPIC = "read aloud"
_WIDTH, _GAP = 280, 12


class VoiceOffer:
    """Set-up's offer to read the game aloud. Its item is "read aloud"."""

    def __init__(self, page: Page) -> None:
        self._page, self._settings, self._voice = page, page.navigator.settings, page.navigator.sounds.voice
        self._voice.state_changed.connect(page.refresh)

    @property
    def trouble(self) -> str:
        """Why the voice that was asked for here cannot speak."""
        return self._voice.trouble if self._is_open else ""

    def compose(self, line: Box) -> Box:
        """Put the switch at the line's right end, and return what is left of the line."""
        if not self._is_open:
            return line
        rest, place = line.across(line.width - _WIDTH - _GAP, _WIDTH, gap=_GAP)
        self._page.note("read aloud note", place.inset(0, 3))
        tick = self._page.put("read aloud", Tick, place.inset(6, 3))
        tick.on_press(self._toggle)
        tick.show_tick(translate("settings", "Read aloud"), self._settings.now.read_aloud)
        self._page.bind("R", tick)
        return rest

    def close(self) -> None:
        if self._is_open:
            self._settings.set(hints_seen=(*self._settings.now.hints_seen, _TOPIC))

    @property
    def _is_open(self) -> bool:
        return _TOPIC not in self._settings.now.hints_seen

    def _toggle(self) -> None:
        self._settings.set(read_aloud=not self._settings.now.read_aloud)
        self._voice.introduce()
