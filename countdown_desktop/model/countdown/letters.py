"""The letters round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.game import COVERED
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import Verdict, judge
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.refusal import Refusal, because

# The shares of the board that a sensible chooser gives to vowels: three or four of nine.
_VOWEL_SHARES = (3 / 9, 4 / 9)


def sensible_calls(rules: HouseRules, rng: Random, vowels: int = 0, consonants: int = 0) -> list[bool]:
    """Return the calls that fill a board which has so many cards already. True is a vowel."""
    size, left = rules.board_letters, rules.board_letters - vowels - consonants
    wanted = round(size * rng.choice(_VOWEL_SHARES))
    wanted = min(max(wanted, rules.fewest_vowels), size - rules.fewest_consonants)
    more = min(max(wanted - vowels, 0), left)
    return rng.sample([True, False], left, counts=[more, left - more])


def word_points(length: int, rules: HouseRules) -> int:
    return length * (rules.full_board_multiplier if length == rules.board_letters else 1)


@dataclass(frozen=True, kw_only=True)
class LettersRound(WordRound):
    KIND = "letters"

    phase: Phase = Phase.DEALING
    cards: str = ""
    keeps_looking: bool = False  # In practice a word does not stop the clock, and the longest found counts.

    @property
    def best_found(self) -> str:
        """The first of the longest words that have been checked and stand."""
        return max((answer.text for answer in self.unowned if answer.valid), key=len, default="")

    @property
    def checks_as_it_goes(self) -> bool:
        return self.keeps_looking and self.phase is Phase.THINKING

    @property
    def begun(self) -> bool:
        return bool(self.cards) or self.phase not in (Phase.DEALING, Phase.ENTERING)

    @property
    def letters(self) -> str:
        return self.cards

    @property
    def spaces(self) -> int:
        return self.rules.board_letters

    @property
    def shortest(self) -> int:
        return self.rules.shortest_word

    def count(self, vowel: bool) -> int:
        """Return how many vowels, or consonants, the board has."""
        vowels = self.alphabet.count_vowels(self.cards)
        return vowels if vowel else len(self.cards) - vowels

    def still_needs(self, vowel: bool) -> int:
        """Return how many more vowels, or consonants, the board must get."""
        fewest = self.rules.fewest_vowels if vowel else self.rules.fewest_consonants
        return max(0, fewest - self.count(vowel))

    def check_call(self, vowel: bool) -> None:
        if self.still_needs(not vowel) >= self.rules.board_letters - len(self.cards):
            if vowel:
                raise Refusal("needs_consonants", fewest=self.rules.fewest_consonants)
            raise Refusal("needs_vowels", fewest=self.rules.fewest_vowels)

    def place(self, card: str) -> Self:
        self.check_call(card in self.alphabet.vowels)
        cards = self.cards + card
        full = len(cards) == self.rules.board_letters
        return replace(self, cards=cards, phase=Phase.READY if full else Phase.DEALING)

    def entered(self, letters: str) -> Self:
        if not letters:
            self._check_cards_may_be_left_out()
        cards = letters and self._by_hand(letters, self.spaces, self.spaces)
        return replace(self, cards=cards, by_hand=True, phase=Phase.READY, draft=None)

    def to_be_entered(self) -> Self:
        return replace(super().to_be_entered(), cards="")

    def at_the_bell(self) -> Self:
        """Give the best word found, unless a longer one may be half typed."""
        round = super().at_the_bell()
        return round.give({0: ""}, (), aloud=True) if self.best_found and not self.text else round

    def give(
        self, words: Mapping[int, str], found: Iterable[str], *, aloud: bool = False, last: bool = False
    ) -> Self:
        """Take the words. In practice, one that does not beat the best already found gives way to it."""
        if self.keeps_looking and (best := self.best_found):
            verdict = self._with_words(words, found).verdicts[0]
            if not (verdict.valid and len(verdict.word) > len(best)):
                words = {0: best}
        return super().give(words, found, aloud=aloud, last=last)

    def points_for(self, length: int) -> int:
        return word_points(length, self.rules)

    def extra_for(self, seat: int, length: int = 0) -> int:
        """Return the seat's extra letters for a word of that length. One of the whole board gets none."""
        return 0 if length == self.rules.board_letters else self.allowance.extra_letters.get(seat, 0)

    def rank(self, seat: int, length: int) -> tuple[bool, int]:
        """Return what words are compared by: using the whole board, then length with extra letters."""
        return length == self.rules.board_letters, length + self.extra_for(seat, length)

    def length_to_beat(self, seat: int) -> int | None:
        """Return the fewest real letters that would beat every word said so far, if any number would."""
        said = [self.rank(other, len(verdict.word)) for other, verdict in self.said.items() if verdict.valid]
        lengths = range(self.shortest, self.rules.board_letters + 1)
        return next((each for each in lengths if all(self.rank(seat, each) > rank for rank in said)), None)

    def length_to_tie(self, seat: int) -> int | None:
        """Return how many real letters would share the points with the best word so far, if any would."""
        said = [self.rank(other, len(verdict.word)) for other, verdict in self.said.items() if verdict.valid]
        lengths = range(self.shortest, self.rules.board_letters + 1)
        return next((each for each in lengths if said and self.rank(seat, each) == max(said)), None)

    def answer(self, seat: int) -> Answer | None:
        answer = super().answer(seat)
        if answer and answer.valid:
            return replace(answer, extra=self.extra_for(seat, len(answer.text)))
        return answer

    def with_puzzle_covered(self) -> Self:
        return replace(super().with_puzzle_covered(), cards=COVERED * len(self.cards))

    def _build_recap(self) -> RoundRecap:
        return replace(super()._build_recap(), cards=tuple(self.cards))

    def verdict_on(self, word: str) -> Verdict:
        if not self.cards and len(word) > self.spaces:
            return Verdict(word, False, because("longer_than_board", count=self.spaces))
        found, ruling = word in self.found, self.rulings.get(word)
        return judge(
            word,
            self.cards or None,
            found=found,
            alphabet=self.alphabet,
            shortest=self.shortest,
            ruling=ruling,
        )

    def _points(self) -> Mapping[int, int]:
        """Give points to every seat whose valid word counts longest, with its extra letters."""
        lengths = {seat: len(verdict.word) for seat, verdict in self.verdicts.items() if verdict.valid}
        best = max((self.rank(seat, length) for seat, length in lengths.items()), default=None)
        return {
            seat: self.points_for(length) + self.extra_for(seat, length)
            for seat, length in lengths.items()
            if self.rank(seat, length) == best or self.always_scores(seat)
        }
