"""The Crashword table in the real window, with dice that fall as the test says."""

from countdown_desktop.model.crashword import dice
from countdown_desktop.model.seats import COLOURS
from tests.support.crashword_play import DICE, PLAIN


class LoadedTable:
    def __init__(self, players, monkeypatch):
        self.players, self._patch = players, monkeypatch

    def sit(self, count=2, levels=(), **rules):
        """Ann starts."""
        self.players.sit("crashword", count, levels=levels, **{"letter_dice": DICE} | rules)
        return self.start()

    def start(self):
        self._patch.setattr(dice, "roll_for_start", lambda *_: COLOURS[:1])
        self.players.press("Space")
        return self

    def load_jokers(self, *colours):
        self._patch.setattr(dice, "roll_jokers", lambda _: colours)

    def load_letters(self, faces):
        self._patch.setattr(dice, "roll_letters", lambda *_: faces)

    def jokers(self, wilds=1):
        game = self.players.game
        own = game.seats[game.seat_up].colour
        others = [colour for colour in COLOURS[:6] if colour != own]
        self.load_jokers(*[own] * wilds, *others[: 4 - wilds])
        self.players.press("Space")

    def letters(self, faces=PLAIN):
        self.load_letters(faces)
        self.players.press("Space")

    def roll(self, faces=PLAIN, wilds=1):
        self.jokers(wilds)
        self.letters(faces)

    def names(self, kind, page=None):
        """What a screen reader calls each "die", "wild", "tile" or "joker" on the table."""
        items = (page or self.players.page).items
        places = sorted(name for name in items if isinstance(name, tuple) and name[0] == kind)
        return [items[name].accessibleName() for name in places]

    @property
    def word(self):
        return "".join(name[-1] for name in self.names("tile"))

    def pegs(self, seat):
        return tuple(self.players.page.items[column, seat].value for column in ("tens", "ones"))

    def second_window(self):
        window = self.players.window
        window.toggle_second_window()
        self.players.settle()
        return window.second_window.page
