"""Builds resources/conundrums.tsv from the bundled word lists. docs/conundrums.md gives the recipe.

Run it from a checkout with the package installed: python packaging/build_conundrums.py
"""

import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.packed_words import BUNDLED, bundled_list, unfit_words

LENGTH = 9
SHORTEST_PART = 3
COMMON = 20
LONGEST_RUN = 3
MOST_IN_PLACE = 3
FEWEST_EASY_CLUES = 3
MOST_HARD_CLUES = 2
TELLTALE_ENDINGS = ("ING", "ED", "LY", "IEST", "NESS")

LABELS = tomllib.loads(Path(__file__).with_name("conundrum_labels.toml").read_text(encoding="utf-8"))


def labelled(table: str, label: str) -> frozenset[str]:
    return frozenset(LABELS[table][label].upper().split())


def with_forms(words: frozenset[str]) -> frozenset[str]:
    return frozenset(word + ending for word in words for ending in ("", "S", "ES", "D", "ED", "ING"))


BARRED_ANSWERS = labelled("answers", "unfit") | labelled("answers", "strained")
KNOWN_TO_CHILDREN = labelled("answers", "known_to_children")
BARRED_PARTS = with_forms(labelled("scrambles", "unfit")) | labelled("scrambles", "strained")
BARRED_PARTS |= {word + "S" for word in labelled("scrambles", "strained")}
BARRED_PARTS |= {word + ending for word in labelled("scrambles", "people") for ending in ("", "S")}
# Three letters turn up by chance in too many harmless words, so only our own short strings count.
UNFIT_STRINGS = labelled("scrambles", "unfit_strings") | {word for word in unfit_words() if len(word) > 3}
UNFIT_PAIRS = {frozenset(pair.split("+")) for pair in labelled("scrambles", "unfit_pairs")}


class Scramble(NamedTuple):
    first: str
    second: str

    @property
    def letters(self) -> str:
        return self.first + self.second


class Card(NamedTuple):
    answer: str
    scramble: Scramble
    grade: str


def sorted_letters(word: str) -> str:
    return "".join(sorted(word))


def runs_kept(answer: str, letters: str, length: int) -> int:
    return sum(letters[at : at + length] in answer for at in range(LENGTH - length + 1))


def in_place(answer: str, letters: str) -> int:
    return sum(ours == theirs for ours, theirs in zip(answer, letters, strict=True))


def clues(answer: str, letters: str) -> int:
    """Neighbours kept together and letters left in place. The first letter is worth two."""
    return runs_kept(answer, letters, 2) + in_place(answer, letters) + (answer[0] == letters[0])


def gives_away(answer: str, scramble: Scramble) -> bool:
    return (
        any(part in answer for part in scramble)
        or runs_kept(answer, scramble.letters, LONGEST_RUN + 1) > 0
        or in_place(answer, scramble.letters) > MOST_IN_PLACE
    )


def is_fit(scramble: Scramble) -> bool:
    letters = scramble.letters
    pieces = (letters[start:stop] for start, stop in combinations(range(LENGTH + 1), 2))
    return frozenset(scramble) not in UNFIT_PAIRS and UNFIT_STRINGS.isdisjoint(pieces)


def is_s_form(word: str) -> bool:
    """A plural or a verb's -S form, as far as spelling shows. STATESMEN counts; ASPARAGUS does not."""
    return word.endswith("MEN") or (word.endswith("S") and not word.endswith(("SS", "US", "SIS")))


class Deck:
    def __init__(self) -> None:
        lists = [bundled_list(name) for name in BUNDLED]
        british, american = (dict(words.entries()) for words in lists)
        both = {word: max(level, american[word]) for word, level in british.items() if word in american}
        self.levels = {word: level for word, level in both.items() if level <= EVERYDAY}
        valid = {word for words in lists for word, _ in words.entries(unfit=True) if len(word) == LENGTH}
        self.solutions = Counter(map(sorted_letters, valid))
        self.parts: dict[str, list[str]] = defaultdict(list)
        for word, level in self.levels.items():
            # Everyday six-letter words are full of strained forms, so those must be common.
            short = SHORTEST_PART <= len(word) <= (6 if level <= COMMON else 5)
            if short and word not in BARRED_PARTS:
                self.parts[sorted_letters(word)].append(word)

    def answers(self) -> list[str]:
        return sorted(
            word
            for word in self.levels.keys() - BARRED_ANSWERS
            if len(word) == LENGTH and self.solutions[sorted_letters(word)] == 1 and not is_s_form(word)
        )

    def splits(self, answer: str) -> Iterator[Scramble]:
        for length in range(SHORTEST_PART, LENGTH - SHORTEST_PART + 1):
            for letters in set(combinations(sorted(answer), length)):
                for first in self.parts.get("".join(letters), ()):
                    rest = "".join(sorted((Counter(answer) - Counter(first)).elements()))
                    yield from (Scramble(first, second) for second in self.parts.get(rest, ()))

    def oddness(self, scramble: Scramble) -> int:
        return sum(2 * (self.levels[part] > COMMON) + is_s_form(part) for part in scramble)

    def card(self, answer: str) -> Card | None:
        scrambles = sorted(
            each for each in self.splits(answer) if is_fit(each) and not gives_away(answer, each)
        )
        if not scrambles:
            return None
        given = {each: clues(answer, each.letters) for each in scrambles}
        if answer in KNOWN_TO_CHILDREN:
            kindest = max(scrambles, key=lambda each: (given[each], -self.oddness(each)))
            return Card(answer, kindest, "easy" if given[kindest] >= FEWEST_EASY_CLUES else "medium")
        plainest = min(scrambles, key=lambda each: self.oddness(each) + given[each])
        most_clues = MOST_HARD_CLUES if self.levels[answer] > COMMON else 0
        hard = not answer.endswith(TELLTALE_ENDINGS) and given[plainest] <= most_clues
        return Card(answer, plainest, "hard" if hard else "medium")

    def cards(self) -> list[Card]:
        return [card for card in map(self.card, self.answers()) if card]


def as_table(cards: list[Card]) -> bytes:
    rows = [("answer", "scramble", "grade")]
    rows += [(card.answer, card.scramble.letters, card.grade) for card in cards]
    return "".join("\t".join(row) + "\n" for row in rows).encode()


def main() -> None:
    deck = Deck().cards()
    write_bytes(resource("conundrums.tsv"), as_table(deck))
    print(len(deck), "cards:", dict(Counter(card.grade for card in deck)))
