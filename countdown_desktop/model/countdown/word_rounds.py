"""What the letters round and the conundrum have in common: they are answered with words."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from countdown_desktop.model.countdown.rounds import Draft, Phase, Round
from countdown_desktop.model.game import COVERED
from countdown_desktop.model.lexicon import Verdict, check_entry, spelt_by, typos_of
from countdown_desktop.model.recap import Answer
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class WordRound(Round):
    words: Mapping[int, str] = field(default_factory=dict)
    found: frozenset[str] = frozenset()
    rulings: Mapping[str, bool] = field(default_factory=dict)
    mended: frozenset[int] = frozenset()
    final: frozenset[int] = frozenset()  # Their words were in before the Corner was seen.

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        return {seat: self.verdict_on(word) for seat, word in self.words.items()}

    @property
    def said(self) -> dict[int, Verdict]:
        """The words that the room has heard, in that order."""
        return {seat: self.verdicts[seat] for seat in self.heard if self.words[seat] and not self.passing}

    @property
    def best_said(self) -> str:
        """The word to match or beat."""
        return max((verdict.word for verdict in self.said.values() if verdict.valid), key=len, default="")

    @property
    def word_on_show(self) -> str:
        """The longest word that scored, and of those the first that was given."""
        return max((word for seat, word in self.words.items() if self.scores[seat]), key=len, default="")

    @property
    def perfect(self) -> bool:
        return any(self.scores) and len(self.word_on_show) == self.spaces

    @property
    def has_cards(self) -> bool:
        return bool(self.letters)

    @property
    def fallen(self) -> Verdict | None:
        """The last word that fell before anyone owned it, while the table may still allow it."""
        last = self.unowned[-1] if self.unowned and self.open_question and not self.checked else None
        return self.verdict_on(last.text) if last and not last.valid else None

    @property
    def may_correct_typo(self) -> tuple[int, ...]:
        rejected = (seat for seat, verdict in self.said.items() if not verdict.valid and self.takes_answers)
        return tuple(seat for seat in rejected if seat not in self.mended | self.final)

    @property
    def laid(self) -> tuple[int | None, ...]:
        """The place on the board of each letter of the draft; None if no such card is left."""
        return self._cards_for(self.text, self.draft.picks if self.draft else ())

    def check(self, word: str, *, found: bool) -> Self:
        """Judge a word before its owner is named. If it falls, it stays with any seat that claimed it."""
        self._check_draft(word)
        if not word:
            raise Refusal("no_word")
        round = replace(self, found=self.found | {word}) if found else self
        verdict = round.verdict_on(word)
        if self.owners and not verdict.valid:
            return round.give(dict.fromkeys(self.owners, word), (), aloud=True)
        answer = Answer(word, verdict.valid, verdict.reason, ruled=verdict.ruled)
        return round._with_verdict(answer, Draft(None, word, self.laid if word == self.text else ()))

    def give(
        self, words: Mapping[int, str], found: Iterable[str], *, aloud: bool = False, last: bool = False
    ) -> Self:
        round = self._answering(words, aloud=aloud, last=last)
        return round._with_words(words, found).moved_on()

    def typo_corrections(self, seat: int) -> list[str]:
        return self.typos_for(self.words[seat]) if seat in self.may_correct_typo else []

    def typos_for(self, word: str) -> list[str]:
        """List the strings that the board can spell and that the word may be a typo for."""
        letters = self.letters or self.alphabet.letters
        meant = (each for each in typos_of(word, letters) if len(each) >= self.shortest)
        return [each for each in meant if spelt_by(each, letters) or not self.has_cards]

    def correct_typo(self, seat: int, word: str, found: bool) -> Self:
        if word in self.typo_corrections(seat):
            mended = self._with_words({seat: word}, [word] if found else [])
            if mended.verdicts[seat].valid:
                return replace(mended, mended=self.mended | {seat}).moved_on()
        raise Refusal("not_a_slip")

    def amend(self, seat: int, text: str, found: bool) -> Self:
        changed = self._with_words({seat: text}, [self.alphabet.fold(text)] if found else [])
        return replace(changed, amended=self.amended | {seat})

    def rule(self, word: str, stands: bool, *, in_play: bool) -> Self:
        verdicts = self.verdicts if self.done else self.said
        fallen = self.fallen
        if stands and fallen and fallen.word == word and fallen.open_to_ruling:
            allowed = replace(self, rulings={**self.rulings, word: True}, unowned=self.unowned[:-1])
            return allowed.check(word, found=False)
        seats = [
            seat for seat, verdict in verdicts.items() if verdict.word == word and verdict.open_to_ruling
        ]
        if not seats:
            raise Refusal("no_ruling")
        ruled = replace(self, rulings={**self.rulings, word: stands})
        if in_play and not stands and any(self.scores[seat] for seat in seats):
            return replace(ruled._reopened(), final=frozenset(self.words))
        return ruled.moved_on()

    def moved_on(self) -> Self:
        """Score the round once all are in. A word that fell keeps it open, so that it can be mended."""
        if not self.takes_answers or self.awaits_answers:
            return self
        all_stand = all(verdict.valid for verdict in self.said.values())
        return replace(self, phase=Phase.DONE) if self.closed or all_stand else self

    def answer(self, seat: int) -> Answer | None:
        verdict = self.verdicts.get(seat)
        if verdict and (verdict.word or seat in self.amended):
            return Answer(
                verdict.word, verdict.valid, verdict.reason, ruled=verdict.ruled, mended=seat in self.mended
            )
        return None

    def view(self, seat: int | None) -> Self:
        if self.done:
            return self
        words = {other: word if self._shows(other, seat) else "" for other, word in self.words.items()}
        said = {verdict.word for verdict in self.said.values()}
        return replace(self, words=words, found=self.found & (said | self._words_without_owner))

    def with_puzzle_covered(self) -> Self:
        draft = self.draft and self.draft._replace(text=COVERED * len(self.text))
        return replace(self, draft=draft, hints=dict.fromkeys(self.hints, COVERED))

    def _cards_for(self, word: str, picks: Sequence[int | None]) -> tuple[int | None, ...]:
        free = dict(enumerate(self.letters))
        places: dict[int, int | None] = {}
        for at, pick in enumerate(picks):
            if pick is not None and free.get(pick) == word[at]:
                places[at] = pick
                del free[pick]
        for at, letter in enumerate(word):
            if at not in places:
                places[at] = place = next((place for place, card in free.items() if card == letter), None)
                if place is not None:
                    del free[place]
        return tuple(places[at] for at in range(len(word)))

    def _by_hand(self, text: str, fewest: int, most: int) -> str:
        """Return letters entered by hand as the cards would show them, or refuse them."""
        letters = self.alphabet.cards_in(text)
        if fewest <= len(letters) <= most and self.alphabet.spells(letters):
            return letters
        if fewest == most:
            raise Refusal("letter_count", count=most)
        raise Refusal("letter_range", fewest=fewest, most=most)

    def _with_words(self, words: Mapping[int, str], found: Iterable[str]) -> Self:
        for word in words.values():
            check_entry(word)
        given = {**self.words, **{seat: self.alphabet.fold(word) for seat, word in words.items()}}
        in_use = {*given.values(), *self._words_without_owner}
        rulings = {word: stands for word, stands in self.rulings.items() if word in in_use}
        known = self.found.union(found) & in_use
        return replace(self, words=given, found=known, rulings=rulings)

    def _check_draft(self, text: str) -> None:
        """Refuse what is no letter. One that the board lacks is let in, so that what was typed is judged."""
        if text and not self.alphabet.spells(text):
            raise Refusal("not_letters")
        if len(text) > self.spaces + self.has_cards:
            raise Refusal("longer_than_board", count=self.spaces)

    @property
    def _words_without_owner(self) -> set[str]:
        return {answer.text for answer in (*self.unowned, self.checked) if answer}

    @property
    def _answered(self) -> Collection[int]:
        return self.words

    @property
    @abstractmethod
    def letters(self) -> str:
        """The letters that the round's words are made of."""

    @property
    @abstractmethod
    def spaces(self) -> int:
        """How many letters the board has, whether or not they were entered."""

    @property
    @abstractmethod
    def shortest(self) -> int: ...

    @abstractmethod
    def verdict_on(self, word: str) -> Verdict: ...
