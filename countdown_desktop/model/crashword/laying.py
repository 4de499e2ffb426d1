"""Lays a word out in dice and wilds."""

from dataclasses import dataclass

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.crashword.actions import WILD, Picks
from countdown_desktop.model.crashword.dice import UNSEEN
from countdown_desktop.model.lexicon import check_entry, shortfall
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Tile:
    letter: str
    die: int | None  # The die's place in the roll; None is a wild standing for the letter.


def lay(
    word: str, faces: str, wilds: int, picks: Picks = (), alphabet: Alphabet = ENGLISH
) -> tuple[Tile, ...]:
    """Choose a tile for each letter of a folded word: the one picked, a letter die, or else a wild."""
    check_entry(word)
    if word and not alphabet.spells(word):
        raise Refusal("not_letters")
    if reason := shortfall(word, faces, wilds + faces.count(UNSEEN)):
        raise Refusal("too_few_dice") if UNSEEN in faces else Refusal.of(reason)
    if len(picks) > len(word):
        raise Refusal("die_not_free")

    free = dict(enumerate(faces))
    for letter, pick in zip(word, picks, strict=False):
        if pick is not None and pick != WILD and free.pop(pick, None) not in (letter, UNSEEN):
            raise Refusal("die_not_free")

    tiles = []
    for place, letter in enumerate(word):
        pick = picks[place] if place < len(picks) else None
        if pick is None:
            fitting = (die for wanted in (letter, UNSEEN) for die, face in free.items() if face == wanted)
            pick = next(fitting, WILD)
            free.pop(pick, None)
        tiles.append(Tile(letter, None if pick == WILD else pick))

    on_wilds = [tile.letter for tile in tiles if tile.die is None]
    if len(on_wilds) > wilds:
        raise Refusal("too_few_wilds", letters=", ".join(on_wilds), wilds=wilds)
    return tuple(tiles)
