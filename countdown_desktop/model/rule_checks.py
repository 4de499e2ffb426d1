"""Refuses house rules that cannot be played, with the cause. Each refusal's `rule` names the rule."""

import math
import re
from typing import Any

from countdown_desktop.model.alphabet import ANY_ALPHABET, EVERY_LETTER, Alphabet
from countdown_desktop.model.house_rules import Declaration, HouseRules, Kind, declarations
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.seats import is_printable

LONGEST_NAME = 100

_PILE = re.compile(f"([{EVERY_LETTER}])([0-9]{{1,9}})")
_FACES = re.compile(f"[{EVERY_LETTER}{re.escape(STAR + HAND + SKULL)}]*")
_FEWEST_PLAIN_ROLLS = 0.1


def check_rules(rules: HouseRules, alphabet: Alphabet = ANY_ALPHABET) -> None:
    for rule in declarations():
        check_value(rule, rule.value(rules))
    for name, faces in (("letter_piles", rules.letter_cards), ("letter_dice", "".join(rules.letter_dice))):
        if foreign := set(filter(str.isalpha, faces)).difference(alphabet.letters):
            raise Refusal("letter_not_in_alphabet", rule=name, letter=min(foreign))
    _check_letters(rules, alphabet)
    _check_dice(rules, alphabet)


def check_value(rule: Declaration, value: object) -> None:
    """Check one value by itself, whatever the other rules are."""
    if not _fits(rule, value):
        raise Refusal.of(allowed(rule))


def allowed(rule: Declaration) -> Reason:
    """Return a reason that says what the rule may be set to."""
    return because(
        f"rule_{rule.kind.value}",
        rule=rule.name,
        low=rule.low,
        high=rule.high,
        fewest=rule.fewest,
        most=rule.most,
        choices=", ".join(rule.choices),
        longest=LONGEST_NAME,
        star=STAR,
        hand=HAND,
        skull=SKULL,
    )


def is_name(text: str) -> bool:
    """Return whether this can name a dictionary, a pack or a set of house rules."""
    return bool(text.strip()) and len(text) <= LONGEST_NAME and is_printable(text)


def _fits(rule: Declaration, value: Any) -> bool:
    def in_range(number: object) -> bool:
        return type(number) is int and rule.low <= number <= rule.high

    if rule.kind is Kind.NUMBER_OR_SAME:
        return value is None or in_range(value)
    if type(value) is not type(rule.default):
        return False
    match rule.kind:
        case Kind.SWITCH:
            return True
        case Kind.NUMBER:
            return in_range(value)
        case Kind.CHOICE:
            return value in rule.choices
        case Kind.NAME:
            return is_name(value)
        case Kind.PILES:
            piles = [_PILE.fullmatch(pile) for pile in value.split()]
            return len({pile[1] for pile in piles if pile and in_range(int(pile[2]))}) == len(piles)
    if not rule.fewest <= len(value) <= rule.most:
        return False
    match rule.kind:
        case Kind.ROUNDS:
            return set(value) <= set("LNC")
        case Kind.DICE:
            return all(isinstance(die, str) and in_range(len(die)) and _FACES.fullmatch(die) for die in value)
        case Kind.SET:
            return all(map(in_range, value)) and len(set(value)) == len(value)
        case Kind.RANGE | Kind.RANGE_OR_NONE:
            return len(value) != 1 and all(map(in_range, value)) and value[:1] <= value[1:]
    return all(map(in_range, value))


def _check_letters(rules: HouseRules, alphabet: Alphabet) -> None:
    spaces = rules.board_letters
    if rules.fewest_vowels + rules.fewest_consonants > spaces:
        raise Refusal(
            "board_too_small",
            rule="board_letters",
            vowels=rules.fewest_vowels,
            consonants=rules.fewest_consonants,
            spaces=spaces,
        )
    if rules.shortest_word > spaces:
        raise Refusal(
            "word_longer_than_board", rule="shortest_word", shortest=rules.shortest_word, spaces=spaces
        )
    # Discards refill a pile, so it need only cover the most that one round can call.
    cards = rules.letter_cards
    vowels = alphabet.count_vowels(cards)
    for code, held, needed in (
        ("vowel_pile_too_small", vowels, spaces - rules.fewest_consonants),
        ("consonant_pile_too_small", len(cards) - vowels, spaces - rules.fewest_vowels),
    ):
        if held < needed:
            raise Refusal(code, rule="letter_piles", cards=held, needed=needed)


def _check_dice(rules: HouseRules, alphabet: Alphabet) -> None:
    dice = rules.letter_dice
    plain_rolls = math.prod(1 - (die.count(SKULL) + die.count(HAND)) / len(die) for die in dice)
    if plain_rolls < _FEWEST_PLAIN_ROLLS:
        raise Refusal("dice_too_special", rule="letter_dice")
    # An average roll must show a vowel, two consonants, and enough letters for the shortest word.
    faces = len(dice[0])
    needed = {"vowels": faces, "consonants": 2 * faces, "letters": max(3, rules.shortest_word) * faces}
    letters = "".join(face for die in dice for face in die if face.isalpha())
    vowels = alphabet.count_vowels(letters)
    if (
        vowels < needed["vowels"]
        or len(letters) - vowels < needed["consonants"]
        or len(letters) < needed["letters"]
    ):
        raise Refusal("dice_cannot_spell", rule="letter_dice", **needed)
