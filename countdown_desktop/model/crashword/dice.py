"""Rolling the jokers and the letter dice, and telling a possible roll from an impossible one."""

from collections.abc import Collection, Sequence
from random import Random

from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS

JOKERS = 4
JOKER_FACES = COLOURS[:6]
SPECIALS = {STAR: "star", HAND: "hand", SKULL: "skull"}
# The face of a real die that the table has not entered. A letter die with it can be any letter.
UNSEEN = "_"


def roll_for_start(held: Collection[str], rng: Random) -> tuple[str, ...]:
    faces = [rng.choice(JOKER_FACES)]
    while faces[-1] not in held:
        faces.append(rng.choice(JOKER_FACES))
    return tuple(faces)


def roll_jokers(rng: Random) -> tuple[str, ...]:
    return tuple(rng.choice(JOKER_FACES) for _ in range(JOKERS))


def roll_letters(dice: Sequence[str], rng: Random) -> str:
    return "".join(rng.choice(die) for die in dice)


def reroll_hands(faces: str, dice: Sequence[str], rng: Random) -> str:
    return "".join(
        rng.choice(die) if face == HAND else face for face, die in zip(faces, handless(dice), strict=True)
    )


def handless(dice: Sequence[str]) -> list[str]:
    """Return the faces that can stay up when nobody can mime. A die of nothing but hands is a blank."""
    return [die.replace(HAND, "") or die for die in dice]


def real_jokers(colour: str, count: int) -> tuple[str, ...]:
    """Return a roll of real jokers, of which the table has said only how many show this colour."""
    return (colour,) * count + (UNSEEN,) * (JOKERS - count)


def letters_of(faces: str) -> str:
    return "".join(face for face in faces if face not in SPECIALS and face != UNSEEN)


def check_start(faces: Sequence[str], held: Collection[str]) -> None:
    unheld = set(JOKER_FACES) - set(held)
    if not faces or faces[-1] not in held or not unheld.issuperset(faces[:-1]):
        raise Refusal("impossible_roll")


def check_faces(faces: Sequence[str], dice: Sequence[Collection[str]]) -> None:
    if len(faces) != len(dice) or any(face not in die for face, die in zip(faces, dice, strict=True)):
        raise Refusal("impossible_roll")
