"""The moves of Countdown, through the window's keys."""

from countdown_desktop.model.countdown.actions import EnterLetters, EnterNumbers
from tests.support.players import Players


class CountdownPlayers(Players):
    def deal(self, cards, target=None):
        """Known cards, as if they had been entered by hand."""
        self.host.do(EnterNumbers(tuple(cards), target) if target else EnterLetters(cards))
        self.settle()

    def think(self):
        self.press("Return")
        self.wait(self.game.rules.clock_seconds)

    def answer(self, *answers):
        self.type("".join(f"{answer}\n" for answer in answers))

    def play_letters(self, cards, *words):
        self.deal(cards)
        self.think()
        self.answer(*words)

    def declare(self, cards, target, *numbers):
        self.deal(cards, target)
        self.think()
        self.answer(*numbers)

    def start_conundrum(self, scramble):
        self.deal(scramble)
        self.press("Return")

    def buzz(self, name):
        self.press(next(seat.key for seat in self.game.seats if seat.name == name))

    def tap(self, *taps):
        """Cards by their place on the board, and signs."""
        for tap in taps:
            self.click(("card", tap) if isinstance(tap, int) else ("sign", tap))

    @property
    def board(self):
        return "".join(item.face for name, item in self.page.items.items() if name[0] == "card")

    @property
    def may_buzz(self):
        return [self.game.seats[seat].name for seat in self.game.round.may_buzz]

    @property
    def hint(self):
        return self.page.items["hint"].text()
