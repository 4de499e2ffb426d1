"""The letters round."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from countdown_desktop.model.countdown.rounds import Phase, WordRound, hand_letters
from countdown_desktop.model.lexicon import VOWELS, Verdict, judge
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class LettersRound(WordRound):
    KIND = "letters"

    phase: Phase = Phase.DEALING
    cards: str = ""

    def still_needs(self, vowel: bool) -> int:
        """How many more vowels, or consonants, the board must get."""
        fewest = self.rules.fewest_vowels if vowel else self.rules.fewest_consonants
        return max(0, fewest - sum((card in VOWELS) == vowel for card in self.cards))

    def check_call(self, vowel: bool) -> None:
        if self.still_needs(not vowel) >= self.rules.board_letters - len(self.cards):
            if vowel:
                raise Refusal("needs_consonants", fewest=self.rules.fewest_consonants)
            raise Refusal("needs_vowels", fewest=self.rules.fewest_vowels)

    def place(self, card: str) -> Self:
        self.check_call(card in VOWELS)
        cards = self.cards + card
        full = len(cards) == self.rules.board_letters
        return replace(self, cards=cards, phase=Phase.READY if full else Phase.DEALING)

    def entered(self, letters: str) -> Self:
        cards = hand_letters(letters, self.rules.board_letters)
        return replace(self, cards=cards, by_hand=True, phase=Phase.READY)

    def points_for(self, length: int) -> int:
        return length * (self.rules.full_board_multiplier if length == self.rules.board_letters else 1)

    def view(self, seat: int | None) -> Self:
        return self if self.done else self._without_words_of_others(seat)

    def recap(self) -> RoundRecap:
        return RoundRecap(
            kind=self.KIND,
            cards=tuple(self.cards),
            scores=self.scores,
            answers=self._answers(),
            done=self.done,
            chooser=self.chooser,
        )

    def _judge(self, word: str) -> Verdict:
        found, ruling = word in self.found, self.rulings.get(word)
        return judge(word, self.cards, found=found, shortest=self.rules.shortest_word, ruling=ruling)

    def _points(self) -> Mapping[int, int]:
        """Every seat with a longest valid word scores it."""
        lengths = {seat: len(verdict.word) for seat, verdict in self.verdicts.items() if verdict.valid}
        longest = max(lengths.values(), default=0)
        return {
            seat: self.points_for(length)
            for seat, length in lengths.items()
            if length == longest or self.always_scores(seat)
        }
