"""The words that Dictionary Corner shows for some letters, which depend on who is at the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from countdown_desktop.model.seats import Seat
from countdown_desktop.solvers.dictionary import EVERYDAY, RARE, UNVETTED, Dictionary

MOST_WORDS = 4


class Company(Enum):
    """Who the Corner is speaking to."""

    ADULTS = auto()
    FAMILY = auto()  # A child is there, or may be: no rare word, and none that is only for adults.
    CHILDREN = auto()  # Only words that a child knows.

    @classmethod
    def of(cls, seats: Iterable[Seat]) -> "Company":
        """Return the company that these seats make. A board with no people at it counts as a family."""
        are_children = {seat.child for seat in seats if not seat.computer}
        return (
            cls.ADULTS if are_children == {False} else cls.CHILDREN if are_children == {True} else cls.FAMILY
        )


@dataclass(frozen=True)
class CornerWords:
    words: tuple[str, ...] = ()  # The longest familiar words: those with a meaning first, then the commonest.
    everyday: str = ""  # The best everyday word, which may be shorter.
    rare: str = ""  # For adults, the longest word of all, if it is longer than these. Shown only on request.
    complete: bool = True  # False under a spell checker, which may accept longer words than any of these.

    @property
    def shown(self) -> tuple[str, ...]:
        """The words, and last the everyday word if it is not among them."""
        return tuple(dict.fromkeys(filter(None, (*self.words, self.everyday))))

    @property
    def longest(self) -> int:
        """The length of the longest word that the Corner can name."""
        return max(map(len, (self.rare, *self.words)))


def words_for(
    company: Company, letters: str, wilds: int, dictionary: Dictionary, level: int | None = None
) -> Iterator[list[str]]:
    """Yield the familiar words that suit the company, a length at a time from the longest."""
    glossary = dictionary.glossary
    suits = {
        Company.ADULTS: None,
        Company.FAMILY: glossary.suits_child,
        Company.CHILDREN: glossary.child_knows,
    }
    for words in dictionary.by_length(letters, wilds, level or dictionary.familiar):
        if kept := list(filter(suits[company], words)):
            yield kept


def child_words(letters: str, wilds: int, dictionary: Dictionary) -> list[str]:
    """List the playable words that a child knows: longest first, then commonest."""
    return [word for words in words_for(Company.CHILDREN, letters, wilds, dictionary) for word in words]


def everyday_word(letters: str, wilds: int, dictionary: Dictionary) -> str:
    """Return the longest common word that a child knows, or an empty string."""
    return next(words_for(Company.CHILDREN, letters, wilds, dictionary, EVERYDAY), [""])[0]


def word_to_reach_for(length: int, letters: str, wilds: int, dictionary: Dictionary) -> str:
    """Return the shortest word that a child knows and that is longer than this, or an empty string."""
    found = ""
    for words in words_for(Company.CHILDREN, letters, wilds, dictionary):
        if len(words[0]) <= length:
            break
        found = words[0]
    return found


def longest_word(letters: str, wilds: int, dictionary: Dictionary, company: Company = Company.ADULTS) -> str:
    """Return a word that is as long as any that the Corner can name to this company, or an empty string."""
    level = UNVETTED if company is Company.ADULTS else None
    return next(words_for(company, letters, wilds, dictionary, level), [""])[0]


def corner_words(
    letters: str, wilds: int, dictionary: Dictionary, shortest: int = 1, company: Company = Company.ADULTS
) -> CornerWords:
    def counting(*words: str) -> list[str]:
        return [word for word in words if len(word) >= shortest]

    words = counting(*next(words_for(company, letters, wilds, dictionary), ()))
    if not words and company is Company.ADULTS:
        words = counting(*dictionary.longest(letters, wilds, level=RARE))
    # Only the first few are sorted, since wilds can give hundreds.
    words = sorted(words[: 2 * MOST_WORDS], key=lambda word: not dictionary.glossary.meaning(word))[
        :MOST_WORDS
    ]
    everyday = "".join(counting(everyday_word(letters, wilds, dictionary)))
    best = "".join(counting(longest_word(letters, wilds, dictionary, company)))
    rare = best if len(best) > max(map(len, words), default=0) else ""
    return CornerWords(tuple(words), everyday, rare, dictionary.listed)
