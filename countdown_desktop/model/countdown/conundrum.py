"""The conundrum."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from msgspec import structs

from countdown_desktop.model.countdown.fair_game import EARLY_PRESS_SECONDS
from countdown_desktop.model.countdown.rounds import Draft, Phase
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.game import COVERED
from countdown_desktop.model.house_rules import (
    BOX_CONUNDRUM,
    LONGEST_CONUNDRUM,
    SHORTEST_CONUNDRUM,
    HouseRules,
)
from countdown_desktop.model.lexicon import Verdict, judge
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal, because

GRACE_SECONDS = 5


def cards_in_play(pack: Sequence[ConundrumCard], rules: HouseRules) -> Sequence[ConundrumCard]:
    """Return the cards of the lengths and grade in force. A rule that would leave none is passed over."""
    standard = rules.conundrum_pack.strip().casefold() == HouseRules().conundrum_pack
    own = [card for card in pack if len(card.answer) == BOX_CONUNDRUM] if standard else pack
    fewest, most = rules.conundrum_letters or (0, 0)
    cards = [card for card in pack if fewest <= len(card.answer) <= most] or own or pack
    return [card for card in cards if card.grade == rules.conundrum_grade] or cards


@dataclass(frozen=True, kw_only=True)
class ConundrumRound(WordRound):
    KIND = "conundrum"

    phase: Phase = Phase.READY
    card: ConundrumCard | None = None
    has_answer: bool = False  # Letters that were entered by hand may spell nothing.
    buzzer: int | None = None  # The seat that is answering now.
    looking: bool = False  # It has taken the filter, and can no longer spell.
    vouched_for: int | None = None  # The table said that it was right, on a card that was left out.
    had_grace: bool = False
    buzzed_at: Mapping[int, int] = field(default_factory=dict)
    pressed_early: frozenset[int] = frozenset()
    leaders: tuple[int, ...] = ()  # In sudden death, the only seats that play.

    @property
    def written(self) -> bool:
        return self.rules.conundrum_mode == "written"

    @property
    def begun(self) -> bool:
        return self.card is not None

    @property
    def letters(self) -> str:
        return self.card.scramble if self.card else ""

    @property
    def clue(self) -> str:
        return self.card.clue if self.card else ""

    @property
    def spaces(self) -> int:
        return len(self.letters) or LONGEST_CONUNDRUM

    @property
    def shortest(self) -> int:
        return len(self.letters) or SHORTEST_CONUNDRUM

    @property
    def perfect(self) -> bool:
        return any(self.scores)

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        verdicts = {seat: self.verdict_on(word) for seat, word in self.words.items()}
        if self.vouched_for is not None and self.vouched_for not in self.amended:
            verdicts[self.vouched_for] = Verdict("", True, because("accepted_by_table"))
        return verdicts

    @cached_property
    def players(self) -> tuple[int, ...]:
        seats = self.seating.round_from(self.chooser)
        return tuple(seat for seat in seats if seat in self.leaders or not self.leaders)

    @property
    def takes_answers(self) -> bool:
        return self.written and super().takes_answers

    @property
    def speaker(self) -> int | None:
        if self.written:
            return super().speaker
        return None if self.looking else self.buzzer

    @property
    def may_buzz(self) -> tuple[int, ...]:
        open_to_buzz = self.phase is Phase.THINKING and not self.written
        return self.waiting_for if open_to_buzz else ()

    @property
    def may_look(self) -> bool:
        return self.rules.filter_look and self.has_answer and self.buzzer in self.people and not self.looking

    @property
    def word_on_show(self) -> str:
        return super().word_on_show or (self.card.answer if self.card and self.done else "")

    @property
    def spelled_out(self) -> bool:
        return sorted(self.text) == sorted(self.letters)

    @property
    def earns_grace(self) -> bool:
        """Whether the word is far enough along to get a few more seconds at the bell."""
        return not self.had_grace and 2 * len(self.text) >= len(self.letters)

    def always_scores(self, seat: int) -> bool:
        """Return False: only the right answer scores, and it scores for all who have it."""
        return False

    def with_card(self, card: ConundrumCard | None) -> Self:
        if (
            card is None
            or self._by_hand(card.scramble, SHORTEST_CONUNDRUM, LONGEST_CONUNDRUM) != card.scramble
        ):
            raise Refusal("no_such_card")
        if card.answer and sorted(card.answer) != sorted(card.scramble):
            raise Refusal("no_such_card")
        return replace(self, card=card, has_answer=bool(card.answer))

    def entered(self, letters: str, answer: str) -> Self:
        ready = replace(self, by_hand=True, phase=Phase.READY, draft=None)
        if not letters:
            self._check_cards_may_be_left_out()
            return replace(ready, card=ConundrumCard("", ""))
        scramble = self._by_hand(letters, SHORTEST_CONUNDRUM, LONGEST_CONUNDRUM)
        return ready.with_card(ConundrumCard(scramble, answer))

    def to_be_entered(self) -> Self:
        return replace(super().to_be_entered(), card=None, has_answer=False)

    def opens_at(self, seat: int) -> int:
        """Return the reading from which a seat's buzzer works. It waits only for a child who is in."""
        children_are_in = any(self.seats[other].child for other in self.waiting_for)
        if self.seats[seat].child or not children_are_in:
            return 0
        return 1000 * (self.allowance.first_seconds + EARLY_PRESS_SECONDS * (seat in self.pressed_early))

    def buzz(self, seat: int, at: int) -> Self:
        if seat not in self.may_buzz or at < self.opens_at(seat):
            raise Refusal("not_now")
        buzzed_at = {**self.buzzed_at, seat: at}
        return replace(self, phase=Phase.ANSWERING, buzzer=seat, draft=Draft(seat), buzzed_at=buzzed_at)

    def look(self) -> Self:
        return replace(self, looking=True, draft=self.draft and Draft(self.draft.seat))

    def looked(self, right: bool) -> Self:
        round = replace(self, vouched_for=self.buzzer) if right and not self.has_cards else self
        return round._tried(self.card.answer if right and self.card else "", ())

    def answer_buzz(self, words: Mapping[int, str], found: tuple[str, ...]) -> Self:
        """Take the buzzing seat's answer. Other letters than the card's are a typo, and are sent back."""
        if self.buzzer is None or set(words) != {self.buzzer}:
            raise Refusal("not_now")
        word = self.alphabet.fold(words[self.buzzer])
        if word and sorted(word) != sorted(self.letters):
            raise Refusal("not_the_cards_letters")
        return self._tried(word, found)

    def at_the_bell(self) -> Self:
        if self.buzzer is not None:
            return self._tried("", ())
        return super().at_the_bell() if self.written else replace(self, phase=Phase.DONE)

    def moved_on(self) -> Self:
        if self.phase is Phase.THINKING and not (self.written or self.waiting_for):
            return replace(self, phase=Phase.DONE)
        return super().moved_on()

    def view(self, seat: int | None) -> Self:
        if self.done or self.card is None:
            return self
        seen = super().view(seat) if self.written else self
        if self.looking and seat == self.buzzer:
            return seen
        card = None if self.phase is Phase.READY else structs.replace(self.card, answer="")
        return replace(seen, card=card)

    def with_puzzle_covered(self) -> Self:
        card = self.card and ConundrumCard(COVERED * len(self.letters), "", self.card.grade)
        words = {seat: COVERED * len(word) for seat, word in self.words.items()}
        return replace(super().with_puzzle_covered(), card=card, words=words)

    def _build_recap(self) -> RoundRecap:
        seen = self.view(None)
        return replace(
            super()._build_recap(), cards=tuple(seen.letters), solution=seen.card.answer if seen.card else ""
        )

    def _tried(self, word: str, found: tuple[str, ...]) -> Self:
        """Judge the buzzer's word. A wrong one puts the card back for the others."""
        assert self.buzzer is not None
        tried = self._with_words({self.buzzer: word}, found)
        phase = Phase.DONE if tried.verdicts[self.buzzer].valid else Phase.THINKING
        return replace(tried, phase=phase, buzzer=None, draft=None, looking=False, had_grace=False).moved_on()

    def _with_words(self, words: Mapping[int, str], found: Iterable[str]) -> Self:
        # A view lacks the card's answer, and must still judge it right.
        return super()._with_words(words, [*found, self.card.answer if self.card else ""])

    def verdict_on(self, word: str) -> Verdict:
        if word and self.card and word == self.card.answer:
            return Verdict(word, True, because("card_answer"))
        found, ruling = word in self.found, self.rulings.get(word)
        return judge(
            word,
            self.letters or None,
            found=found,
            alphabet=self.alphabet,
            shortest=self.shortest,
            ruling=ruling,
        )

    def _points(self) -> Mapping[int, int]:
        right = [seat for seat, verdict in self.verdicts.items() if verdict.valid]
        return dict.fromkeys(right if self.written else right[:1], self.rules.conundrum_points)
