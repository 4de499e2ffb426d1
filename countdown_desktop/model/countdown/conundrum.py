"""The conundrum."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from countdown_desktop.model.countdown.rounds import Phase, WordRound, hand_letters
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import Verdict, fold, judge
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal, because

CARD_LETTERS = 9


def cards_in_play(pack: Sequence[ConundrumCard], rules: HouseRules) -> Sequence[ConundrumCard]:
    """Those of the grade in force; the whole pack if it has none, or any grade will do."""
    return [card for card in pack if card.grade == rules.conundrum_grade] or pack


@dataclass(frozen=True, kw_only=True)
class ConundrumRound(WordRound):
    KIND = "conundrum"

    phase: Phase = Phase.READY
    card: ConundrumCard | None = None
    buzzer: int | None = None  # The seat that is answering now.
    buzzed_at: Mapping[int, int] = field(default_factory=dict)
    leaders: tuple[int, ...] = ()  # In sudden death, the only seats that play.

    @property
    def written(self) -> bool:
        return self.rules.conundrum_mode == "written"

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(seat for seat in super().players if seat in self.leaders or not self.leaders)

    @property
    def may_buzz(self) -> tuple[int, ...]:
        open_to_buzz = self.phase is Phase.THINKING and not self.written
        return self.waiting_for if open_to_buzz else ()

    def with_card(self, card: ConundrumCard | None) -> Self:
        if card is None or hand_letters(card.scramble, CARD_LETTERS) != card.scramble:
            raise Refusal("no_such_card")
        if card.answer and sorted(card.answer) != sorted(card.scramble):
            raise Refusal("no_such_card")
        return replace(self, card=card)

    def entered(self, letters: str, answer: str) -> Self:
        card = ConundrumCard(hand_letters(letters, CARD_LETTERS), answer)
        return replace(self.with_card(card), by_hand=True)

    def buzz(self, seat: int, at: int) -> Self:
        if seat not in self.may_buzz:
            raise Refusal("not_now")
        return replace(self, phase=Phase.ANSWERING, buzzer=seat, buzzed_at={**self.buzzed_at, seat: at})

    def answer_buzz(self, words: Mapping[int, str], found: tuple[str, ...]) -> Self:
        """The buzzing seat's answer. A wrong one puts the card back for the others."""
        if self.buzzer is None or set(words) != {self.buzzer}:
            raise Refusal("not_now")
        word = fold(words[self.buzzer])
        if word and sorted(word) != sorted(self._scramble):
            raise Refusal("not_the_nine_letters")
        tried = replace(self._with_words(words, found), buzzer=None)
        over = tried.verdicts[self.buzzer].valid or not tried.waiting_for
        return replace(tried, phase=Phase.DONE if over else Phase.THINKING)

    def view(self, seat: int | None) -> Self:
        if self.done or self.card is None:
            return self
        card = None if self.phase is Phase.READY else ConundrumCard(self.card.scramble, "", self.card.grade)
        seen = replace(self, card=card)
        return seen._without_words_of_others(seat) if self.written else seen

    def recap(self) -> RoundRecap:
        seen = self.view(None)
        return RoundRecap(
            kind=self.KIND,
            cards=tuple(seen._scramble),
            scores=self.scores,
            answers=self._answers(),
            done=self.done,
            chooser=self.chooser,
            solution=seen.card.answer if seen.card else "",
        )

    @property
    def _scramble(self) -> str:
        return self.card.scramble if self.card else ""

    def _judge(self, word: str) -> Verdict:
        if word and self.card and word == self.card.answer:
            return Verdict(word, True, because("card_answer"))
        found, ruling = word in self.found, self.rulings.get(word)
        return judge(word, self._scramble, found=found, shortest=CARD_LETTERS, ruling=ruling)

    def _points(self) -> Mapping[int, int]:
        right = [seat for seat, verdict in self.verdicts.items() if verdict.valid]
        return dict.fromkeys(right if self.written else right[:1], self.rules.conundrum_points)
