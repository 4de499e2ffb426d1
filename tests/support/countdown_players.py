"""The moves of Countdown, through the window's keys and by its mouse."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from countdown_desktop.model.countdown.actions import DealByHand, EnterLetters, EnterNumbers
from tests.support.players import BEAT, Players


class CountdownPlayers(Players):
    def deal(self, cards, target=None):
        """Known cards, as if they had been entered by hand."""
        if self.game.round.begun:
            self.host.do(DealByHand())
        self.host.do(EnterNumbers(tuple(cards), target) if target else EnterLetters(cards))
        self.settle()

    def think(self):
        self.press("Return")
        self.wait(self.game.rules.clock_seconds)

    def to_the_claims(self, cards, target=None):
        self.deal(cards, target)
        self.think()

    def answer(self, *answers):
        self.type("".join(f"{answer}\n" for answer in answers))

    def press_key_of(self, *names, gap_ms=None):
        keys = {seat.name: seat.key for seat in self.game.seats}
        self.press(*(keys[name] for name in names), gap_ms=gap_ms)

    def claim(self, name, answer=None):
        """Tap the seat's plaque first, so that even an answer that falls is its own. The round stays open."""
        seat = [each.name for each in self.game.seats].index(name)
        if self.game.round.speaker != seat:
            self.click(("plaque", seat))
        if answer:
            self.answer(answer)
            if self.game.round.checked:
                self.press("Up" if "another" in self.page.items else "Return")

    def buzz(self, name, answer=None):
        self.press_key_of(name)
        if answer:
            self.answer(answer)

    def play_letters(self, cards, *words):
        """Each seat that has a word enters it, in the order of sitting down, and the round is scored."""
        self.to_the_claims(cards)
        for seat, word in zip(self.game.seats, words, strict=False):
            if word:
                self.claim(seat.name, word)
        self.score()

    def score(self):
        """End the answers, with any that is in hand."""
        if not self.game.round.done:
            self.press("Down" if "no answer" in self.page.items else "Return")

    def start_conundrum(self, scramble):
        self.deal(scramble)
        self.press("Return")

    def hold(self, name):
        self.wait(BEAT / 1000)
        QTest.keyPress(self._focused(), QKeySequence(name)[0].key())

    def let_go(self, name):
        QTest.keyRelease(self._focused(), QKeySequence(name)[0].key())

    def tap(self, *taps):
        """Cards by their place on the board, and signs."""
        for tap in taps:
            self.click(("card", tap) if isinstance(tap, int) else ("sign", tap))

    def tap_word(self, word):
        for letter in word:
            laid = self.game.round.laid
            self.tap(
                next(
                    at for at, card in enumerate(self.game.round.letters) if card == letter and at not in laid
                )
            )

    def tap_keys(self, text):
        """On the keyboard or the number pad that is on the screen."""
        self.click(*(("key", key) for key in str(text)))

    def _faces(self, *kinds):
        cards = [item for name, item in self.page.items.items() if name[0] in kinds]
        return [card.face for card in sorted(cards, key=lambda card: card.x())]

    @property
    def board(self):
        """The letters that lie face up, on their cards or on the conundrum's."""
        card = self.page.items.get("conundrum")
        return card.letters if card else "".join(self._faces("card"))

    @property
    def rack(self):
        return "".join(self._faces("laid", "lacking"))

    @property
    def paper(self):
        """The lines of working."""
        lines = (item.text() for name, item in self.page.items.items() if name[0] == "step")
        return list(filter(None, lines))

    @property
    def may_buzz(self):
        return [self.game.seats[seat].name for seat in self.game.round.may_buzz]

    @property
    def hint(self):
        return self.page.items["status line"].text()

    @property
    def cost(self):
        """What the table says was lost, with Undo beside it."""
        assert self.page.items["undo the cost"].live
        return self.page.items["cost"].text()
