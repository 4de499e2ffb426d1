"""Builds each language's conundrums.tsv from the bundled word lists. docs/conundrums.md gives the recipe.

Run it from a checkout with the package installed: python packaging/build_conundrums.py
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from itertools import combinations, groupby
from pathlib import Path
from typing import NamedTuple

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary
from countdown_desktop.solvers.scrambles import clues, gives_away, may_show, scrambled
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.words.languages import CODES, language_file
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
from data.language_lists import labels_of

LENGTH = 9
SHORTEST_PART = 3
COMMON = 20
FEWEST_EASY_CLUES = 3
MOST_HARD_CLUES = 2
TELLTALE_ENDINGS = ("ING", "ED", "LY", "IEST", "NESS")
_DEGREE = re.compile("(more|most) [A-Z]+: ")

LABELS = tomllib.loads(Path(__file__).with_name("conundrum_labels.toml").read_text(encoding="utf-8"))


def labelled(table: str, label: str) -> frozenset[str]:
    return frozenset(LABELS[table][label].upper().split())


def with_forms(words: frozenset[str]) -> frozenset[str]:
    return frozenset(word + ending for word in words for ending in ("", "S", "ES", "D", "ED", "ING"))


BARRED_ANSWERS = labelled("answers", "unfit") | labelled("answers", "strained")
KNOWN_TO_CHILDREN = labelled("answers", "known_to_children")
SHORT_AND_EASY = labelled("short_answers", "known_to_children")
SHORT_AND_HARDER = labelled("short_answers", "known_to_older_children")
BARRED_PARTS = with_forms(labelled("scrambles", "unfit")) | labelled("scrambles", "strained")
BARRED_PARTS |= {word + "S" for word in labelled("scrambles", "strained")}
BARRED_PARTS |= {word + ending for word in labelled("scrambles", "people") for ending in ("", "S")}
UNFIT_PAIRS = {frozenset(pair.split("+")) for pair in labelled("scrambles", "unfit_pairs")}


class Scramble(NamedTuple):
    first: str
    second: str

    @property
    def letters(self) -> str:
        return self.first + self.second


class Card(NamedTuple):
    answer: str
    scramble: str
    grade: str


def sorted_letters(word: str) -> str:
    return "".join(sorted(word))


def is_s_form(word: str) -> bool:
    """Return whether a word is spelt like a plural or a verb's -S form. STATESMEN is; ASPARAGUS is not."""
    return word.endswith("MEN") or (word.endswith("S") and not word.endswith(("SS", "US", "SIS")))


class Deck:
    def __init__(self) -> None:
        lists = [bundled_list(name) for name in ENGLISH_LISTS]
        self.dictionary = lists[0]
        british, american = (dict(words.entries()) for words in lists)
        both = {word: max(level, american[word]) for word, level in british.items() if word in american}
        self.levels = {word: level for word, level in both.items() if level <= EVERYDAY}
        valid = {word for words in lists for word, _ in words.entries(unfit=True) if len(word) <= LENGTH}
        solutions = Counter(map(sorted_letters, valid))
        self.alone = {word for word in both if solutions[sorted_letters(word)] == 1}
        self.parts: dict[str, list[str]] = defaultdict(list)
        for word, level in self.levels.items():
            # Everyday six-letter words are full of strained forms, so those must be common.
            short = SHORTEST_PART <= len(word) <= (6 if level <= COMMON else 5)
            if short and word not in BARRED_PARTS:
                self.parts[sorted_letters(word)].append(word)

    def answers(self) -> list[str]:
        return sorted(
            word
            for word in (self.levels.keys() & self.alone) - BARRED_ANSWERS
            if len(word) == LENGTH and not is_s_form(word) and not self.is_strained_degree(word)
        )

    def is_strained_degree(self, word: str) -> bool:
        """Return whether this is an -ER or -EST form that children do not use, such as HONESTEST."""
        degree = any(map(_DEGREE.match, self.dictionary.glossary.look_up(word)[:1]))
        return degree and word not in KNOWN_TO_CHILDREN

    def splits(self, answer: str) -> Iterator[Scramble]:
        for length in range(SHORTEST_PART, LENGTH - SHORTEST_PART + 1):
            for letters in set(combinations(sorted(answer), length)):
                for first in self.parts.get("".join(letters), ()):
                    rest = "".join(sorted((Counter(answer) - Counter(first)).elements()))
                    yield from (Scramble(first, second) for second in self.parts.get(rest, ()))

    def will_do(self, answer: str, scramble: Scramble) -> bool:
        return (
            frozenset(scramble) not in UNFIT_PAIRS
            and not any(part in answer for part in scramble)
            and not gives_away(answer, scramble.letters)
            and may_show(scramble.letters, self.dictionary)
        )

    def oddness(self, scramble: Scramble) -> int:
        return sum(2 * (self.levels[part] > COMMON) + is_s_form(part) for part in scramble)

    def card(self, answer: str) -> Card | None:
        scrambles = sorted(each for each in self.splits(answer) if self.will_do(answer, each))
        if not scrambles:
            return None
        given = {each: clues(answer, each.letters) for each in scrambles}
        if answer in KNOWN_TO_CHILDREN:
            kindest = max(scrambles, key=lambda each: (given[each], -self.oddness(each)))
            return Card(answer, kindest.letters, "easy" if given[kindest] >= FEWEST_EASY_CLUES else "medium")
        plainest = min(scrambles, key=lambda each: self.oddness(each) + given[each])
        most_clues = MOST_HARD_CLUES if self.levels[answer] > COMMON else 0
        hard = not answer.endswith(TELLTALE_ENDINGS) and given[plainest] <= most_clues
        return Card(answer, plainest.letters, "hard" if hard else "medium")

    def cards(self) -> list[Card]:
        """List the deck's cards. Few short words split into two others, so theirs are simply shuffled."""
        short = shuffled_cards(SHORT_AND_EASY & self.alone, SHORT_AND_HARDER & self.alone, self.dictionary)
        return [*filter(None, map(self.card, self.answers())), *short]


def shuffled_cards(easy: Set[str], harder: Set[str], dictionary: Dictionary) -> Iterator[Card]:
    for answer in sorted(easy | harder, key=lambda word: (-len(word), word)):
        grade = "easy" if answer in easy else "medium" if dictionary.level(answer) <= COMMON else "hard"
        yield Card(answer, scrambled(answer, grade, dictionary), grade)


def cards_of(language: str) -> list[Card]:
    if language == ENGLISH.name:
        return Deck().cards()
    dictionary, labels = bundled_list(language), labels_of(language)["conundrums"]
    valid = (word for word, _ in dictionary.entries(unfit=True) if len(word) <= LENGTH)
    solutions = Counter(map(sorted_letters, valid))
    easy, harder = (
        {
            word
            for word in labels[kind].upper().split()
            if dictionary.suggests(word) and solutions[sorted_letters(word)] == 1
        }
        for kind in ("known_to_children", "known_to_families")
    )
    return list(shuffled_cards(easy, harder, dictionary))


def as_table(cards: list[Card]) -> bytes:
    return "".join("\t".join(row) + "\n" for row in [Card._fields, *cards]).encode()


def main() -> None:
    for language in CODES:
        deck = cards_of(language)
        write_bytes(language_file(language, "conundrums.tsv"), as_table(deck))
        for length, cards in groupby(deck, lambda card: len(card.answer)):
            print(language, length, "letters:", dict(sorted(Counter(card.grade for card in cards).items())))
