"""Conundrum packs: the standard one of each language, and those that the household imports."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, field

from countdown_desktop.model.alphabet import ANY_ALPHABET, ENGLISH, Alphabet
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.conundrum import cards_in_play
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.scrambles import clues, may_show, scrambled
from countdown_desktop.storage.conundrums.cards import GRADES, card_fault
from countdown_desktop.storage.disk.files import read_bytes
from countdown_desktop.storage.disk.named_files import NamedFiles, filed_as
from countdown_desktop.storage.importing.tables import MEGABYTES, Progress, unwatched
from countdown_desktop.storage.words.dictionaries import alphabet_of, language_of
from countdown_desktop.storage.words.languages import language_file
from countdown_desktop.storage.words.packed_words import bundled_list

STANDARD = "standard"
VERSION = 3  # It added clues, and answers of 4 and of 10 to 12 letters.
MOST_TO_EDIT = 2000

_VERSION_1_SHUFFLES = 60


class KeptCard(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    answer: str
    scramble: str = ""  # The person's own, which is dealt at every grade.
    grade: str = ""
    # The app's scramble for each grade. They are made at import, since a large pack takes a while.
    made: dict[str, str] = field(default_factory=dict)
    clue: str = ""

    def dealt(self, grade: str) -> ConundrumCard:
        """Return the card to deal under that grade. With no grade at all, its scramble is a hard one."""
        shape = next(each for each in (grade, self.grade, "hard") if each in GRADES)
        scramble = self.scramble or self.made.get(shape) or _made_now(self.answer, shape)
        return ConundrumCard(scramble, self.answer, self.grade, self.clue)

    def is_sound(self) -> bool:
        scrambles = (self.scramble, *self.made.values())
        return not any(card_fault(self.answer, scramble, ANY_ALPHABET) for scramble in scrambles)


def _mark_made_scrambles(cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Mark the scrambles that version 1 made, which it did not tell from a person's, and check them."""
    for card in cards:
        if _version_1_made(card["answer"], card["scramble"]):
            scramble = card.pop("scramble")
            card["made"] = {"hard": scramble} if may_show(scramble, bundled_list("british")) else {}
    return cards


def _version_1_made(answer: str, scramble: str) -> bool:
    """Return whether version 1 made this scramble: it took the first shuffle with at most one clue."""
    draw = chance(0, "scramble", answer).random
    shuffles = ("".join(sorted(answer, key=lambda _: draw())) for _ in range(_VERSION_1_SHUFFLES))
    return clues(answer, scramble) <= 1 and scramble in shuffles


@lru_cache(maxsize=100_000)
def _made_now(answer: str, grade: str) -> str:
    """Make a scramble that a pack of version 1 lacks. Those were always English."""
    return scrambled(answer, grade, bundled_list("british"))


# A stored card takes under fifteen times the space of the shortest line that gives one.
_KEPT = NamedFiles(
    "packs",
    tuple[KeptCard, ...],
    15 * MEGABYTES,
    "no_such_pack",
    built_in=(STANDARD,),
    version=VERSION,
    migrations={1: _mark_made_scrambles},
)


def pack_names() -> list[str]:
    """List the bundled pack, and then the household's."""
    return [STANDARD, *_KEPT.names()]


def cards_for(rules: HouseRules, alphabet: Alphabet | None = None) -> Sequence[ConundrumCard]:
    """Return the cards to deal under these rules, with the app's own scrambles shaped by the grade in force.

    A saved game gives its alphabet, which may lack letters that its language has today.
    """
    alphabet = alphabet or alphabet_of(rules.dictionary)
    pack = load_pack(rules.conundrum_pack, rules.conundrum_grade, language_of(rules.dictionary))
    foreign = set("".join(card.answer for card in pack)).difference(alphabet.letters)
    if foreign and filed_as(rules.conundrum_pack) != STANDARD:
        raise Refusal("letter_not_in_alphabet", rule="conundrum_pack", letter=min(foreign))
    return cards_in_play(
        [card for card in pack if foreign.isdisjoint(card.answer)] if foreign else pack, rules
    )


def load_pack(name: str, grade: str = "", language: str = ENGLISH.name) -> tuple[ConundrumCard, ...]:
    """Load every card; the grade only shapes the app's scrambles. Each language has a standard pack."""
    if filed_as(name) == STANDARD:
        return _standard_pack(language)
    cards = _KEPT.load(name)
    if not cards or not all(card.is_sound() for card in cards):
        raise _KEPT.damaged(name)
    return tuple(card.dealt(grade) for card in cards)


def cards_to_edit(name: str) -> list[ConundrumCard]:
    """Return a kept pack's cards as their author gave them, without the app's scrambles."""
    cards = _KEPT.load(name)
    if len(cards) > MOST_TO_EDIT:
        raise Refusal("pack_too_large_to_edit", name=name, most=MOST_TO_EDIT)
    return [ConundrumCard(card.scramble, card.answer, card.grade, card.clue) for card in cards]


def with_scrambles(
    cards: Sequence[ConundrumCard], dictionary: Dictionary, progress: Progress = unwatched
) -> tuple[KeptCard, ...]:
    """Make the scrambles that the cards lack, ready to keep. Nothing is written."""
    kept = []
    for place, card in enumerate(cards):
        progress(place / len(cards))
        made = {grade: scrambled(card.answer, grade, dictionary) for grade in GRADES if not card.scramble}
        kept.append(KeptCard(card.answer, card.scramble, card.grade, made, card.clue))
    return tuple(kept)


def keep_pack(name: str, cards: tuple[KeptCard, ...], *, replace: bool = False) -> None:
    _KEPT.save(name, cards, replace=replace)


def remove_pack(name: str) -> None:
    _KEPT.remove(name)


@cache
def _standard_pack(language: str) -> tuple[ConundrumCard, ...]:
    _header, *lines = read_bytes(language_file(language, "conundrums.tsv"), MEGABYTES).decode().splitlines()
    rows = (line.split("\t") for line in lines)
    return tuple(ConundrumCard(scramble, answer, grade) for answer, scramble, grade in rows)
