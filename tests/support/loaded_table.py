"""The Crashword table in the real window, with dice that fall as the test says."""

import re

from msgspec.structs import replace

from countdown_desktop.model.crashword import dice
from countdown_desktop.model.seats import COLOURS, Help
from countdown_desktop.ui.crashword.die import Die
from tests.support.crashword_play import DICE, PLAIN
from tests.support.seating import setup_for


class LoadedTable:
    def __init__(self, players, monkeypatch):
        self.players, self._patch = players, monkeypatch

    def sit(self, count=2, levels=(), points=0, help=None, first=None, **rules):
        """Everyone has so many points. Ann starts, and has the help and the seat's fields in `first`."""
        setup = setup_for("crashword", count, levels=levels, **{"letter_dice": DICE} | rules)
        setup = replace(setup, seats=(replace(setup.seats[0], **(first or {})), *setup.seats[1:]))
        helps = (help or Help(), *[Help()] * count)
        seats = zip(setup.seats, (replace(each, head_start=points) for each in helps), strict=False)
        self.players.sit_at(replace(setup, seats=tuple(replace(seat, help=each) for seat, each in seats)))
        return self.start()

    def start(self):
        self._patch.setattr(dice, "roll_for_start", lambda *_: COLOURS[:1])
        self._throw()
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
        self._throw()

    def letters(self, faces=PLAIN):
        self.load_letters(faces)
        self._throw()

    def _throw(self):
        self.players.press("Space")
        self.beats()

    def beats(self):
        """Lets a reveal run to its end, and returns the prompt and Ann's pegs at each beat."""
        seen = []
        while self.players.page.revealing:
            seen.append((self.players.prompt, self.pegs(0)))
            self.players.page.reveal.advance()
        return seen

    def roll(self, faces=PLAIN, wilds=1):
        self.jokers(wilds)
        self.letters(faces)

    def names(self, kind, page=None):
        """What a screen reader calls each "die", "wild" or "joker" on the table."""
        items = (page or self.players.page).items
        places = sorted(name for name in items if isinstance(name, tuple) and name[0] == kind)
        return [items[name].accessibleName() for name in places]

    def racked(self, page=None):
        """The dice that lie in the rack, from the left."""
        items = (page or self.players.page).items
        dice = (item for item in items.values() if isinstance(item, Die))
        return sorted((die for die in dice if items["rack"].geometry().contains(die.geometry())), key=Die.x)

    @property
    def word(self):
        return "".join(die.look.face for die in self.racked())

    @property
    def cost(self):
        """What the table says that the last entry cost, if Undo stands beside it."""
        items = self.players.page.items
        return items["cost"].text() if "cost" in items and items["undo"].live else ""

    def notes(self):
        """What each plaque says."""
        return [self.players.page.items["plaque", seat].face.note for seat in self.players.game.seating.order]

    def pegs(self, seat):
        return tuple(map(int, re.findall(r"\d+", self.players.page.items["lane", seat].accessibleName())))

    def second_window(self):
        window = self.players.window
        window.toggle_second_window()
        self.players.settle()
        return window.second_window.page
