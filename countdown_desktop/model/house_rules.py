"""Every house rule, declared once. The defaults are the box."""

import re
from typing import Literal

from msgspec import Struct

from countdown_desktop.model.letter_dice import LETTER_DICE


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    clock_seconds: int = 30
    may_end_early: bool = True
    answer_seconds: int = 15
    dictionary: str = "british"
    shortest_word: int = 1

    rounds: str = "LLLLNLLLLNLLLNC"
    chooser_rotation: Literal["every_round", "by_kind"] = "every_round"
    tie_break: Literal["shared", "sudden_death"] = "shared"
    answer_entry: Literal["paper", "pass_the_laptop"] = "paper"
    everyone_scores: bool = False

    letter_piles: str = "A15 E21 I13 O13 U5 B2 C3 D6 F2 G3 H2 J1 K1 L5 M4 N8 P4 Q1 R9 S9 T9 V1 W1 X1 Y1 Z1"
    board_letters: int = 9
    fewest_vowels: int = 3
    fewest_consonants: int = 4
    full_board_multiplier: int = 2

    large_cards: tuple[int, ...] = (25, 50, 75, 100)
    large_counts: tuple[int, ...] = (0, 1, 2, 3, 4)
    target_range: tuple[int, int] = (100, 999)
    target_source: Literal["placer", "drawn", "reachable"] = "placer"
    fractions_allowed: bool = False
    number_points: tuple[int, int, int] = (10, 7, 5)

    conundrum_pack: str = "standard"
    conundrum_grade: Literal["any", "easy", "medium", "hard"] = "any"
    conundrum_points: int = 10
    conundrum_mode: Literal["buzz", "written"] = "buzz"

    winning_score: int = 100
    always_a_wild: bool = False
    letter_dice: tuple[str, ...] = LETTER_DICE
    mime_from_dice: bool = False
    penalty: int = 3

    @property
    def letter_cards(self) -> str:
        """Every card of both letter piles, one character each."""
        counts = re.findall(r"([A-Z])(\d+)", self.letter_piles)
        return "".join(letter * int(count) for letter, count in counts)
