"""Every house rule, declared once. The defaults are the box's, or our rulings where it is silent."""

import re
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec import Struct

from countdown_desktop.model.letter_dice import LETTER_DICE
from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

LARGEST_CARD = 999
LARGEST_TARGET = 9999
SHORTEST_CONUNDRUM, BOX_CONUNDRUM, LONGEST_CONUNDRUM = 4, 9, 12

Grade = Literal["any", "easy", "medium", "hard"]
_GRADES = (
    QT_TRANSLATE_NOOP("house_rules", "Any"),
    QT_TRANSLATE_NOOP("house_rules", "Easy"),
    QT_TRANSLATE_NOOP("house_rules", "Medium"),
    QT_TRANSLATE_NOOP("house_rules", "Hard"),
)


class Group(Enum):
    """A group of house rules. Each value is the group's heading."""

    BOTH = QT_TRANSLATE_NOOP("house_rules", "Both games")
    COUNTDOWN = QT_TRANSLATE_NOOP("house_rules", "Countdown")
    LETTERS = QT_TRANSLATE_NOOP("house_rules", "Countdown: letters")
    NUMBERS = QT_TRANSLATE_NOOP("house_rules", "Countdown: numbers")
    CONUNDRUM = QT_TRANSLATE_NOOP("house_rules", "Countdown: conundrum")
    CRASHWORD = QT_TRANSLATE_NOOP("house_rules", "Crashword")


class Kind(Enum):
    """How a value is edited, read and checked."""

    SWITCH = "switch"
    NUMBER = "number"
    NUMBER_OR_SAME = "number_or_same"  # None follows `clock_seconds`.
    CHOICE = "choice"
    NAME = "name"
    NUMBERS = "numbers"
    SET = "set"
    RANGE = "range"
    RANGE_OR_NONE = "range_or_none"
    ROUNDS = "rounds"
    PILES = "piles"
    DICE = "dice"


class Rule(Struct, frozen=True):
    """A house rule's annotation: what its field's type and default leave unsaid."""

    group: Group
    label: str
    low: int = 0
    high: int = 0
    count: tuple[int, int] = (1, 1)
    choices: tuple[str, ...] = ()  # A label for each value of the Literal, in its order.
    kind: Kind | None = None  # Only where the type does not tell.
    ours: bool = False  # The box does not say, so the default is our ruling.


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    fair_game: Annotated[
        bool,
        Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Always play a fair game")),
    ] = False
    clock_seconds: Annotated[
        int,
        Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Seconds on the clock (0 for no clock)"), 0, 600),
    ] = 30
    may_end_early: Annotated[
        bool,
        Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Players may stop the clock early"), ours=True),
    ] = True
    answer_seconds: Annotated[
        int,
        Rule(
            Group.BOTH,
            QT_TRANSLATE_NOOP("house_rules", "Seconds to type an answer after a buzz or call"),
            1,
            600,
            ours=True,
        ),
    ] = 15
    dictionary: Annotated[
        str, Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Dictionary"), ours=True)
    ] = "british"
    shortest_word: Annotated[
        int, Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Fewest letters in a word"), 1, 9, ours=True)
    ] = 1
    dealing: Annotated[
        Literal["app", "by_hand"],
        Rule(
            Group.BOTH,
            QT_TRANSLATE_NOOP("house_rules", "Cards and dice"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "The app deals and rolls"),
                QT_TRANSLATE_NOOP("house_rules", "We use real ones"),
            ),
        ),
    ] = "app"
    bonus_points: Annotated[
        bool, Rule(Group.BOTH, QT_TRANSLATE_NOOP("house_rules", "Players may give or take points"))
    ] = False

    rounds: Annotated[
        str,
        Rule(
            Group.COUNTDOWN,
            QT_TRANSLATE_NOOP("house_rules", "Order of rounds"),
            count=(1, 200),
            kind=Kind.ROUNDS,
        ),
    ] = "LLLLNLLLLNLLLNC"
    chooser_rotation: Annotated[
        Literal["every_round", "by_kind"],
        Rule(
            Group.COUNTDOWN,
            QT_TRANSLATE_NOOP("house_rules", "The next player chooses"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "Every round"),
                QT_TRANSLATE_NOOP("house_rules", "In turn for each kind of round"),
            ),
        ),
    ] = "every_round"
    tie_break: Annotated[
        Literal["shared", "sudden_death"],
        Rule(
            Group.COUNTDOWN,
            QT_TRANSLATE_NOOP("house_rules", "If the game is tied"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "Share the win"),
                QT_TRANSLATE_NOOP("house_rules", "Play sudden-death conundrums"),
            ),
            ours=True,
        ),
    ] = "shared"
    answer_entry: Annotated[
        Literal["paper", "pass_the_laptop"],
        Rule(
            Group.COUNTDOWN,
            QT_TRANSLATE_NOOP("house_rules", "Giving answers"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "Write on paper, then read out"),
                QT_TRANSLATE_NOOP("house_rules", "Pass the laptop"),
            ),
        ),
    ] = "paper"
    everyone_scores: Annotated[
        bool,
        Rule(
            Group.COUNTDOWN, QT_TRANSLATE_NOOP("house_rules", "Every good answer scores, not just the best")
        ),
    ] = False

    letter_piles: Annotated[
        str,
        Rule(
            Group.LETTERS,
            QT_TRANSLATE_NOOP("house_rules", "Cards of each letter"),
            0,
            99,
            kind=Kind.PILES,
            ours=True,
        ),
    ] = "A15 E21 I13 O13 U5 B2 C3 D6 F2 G3 H2 J1 K1 L5 M4 N8 P4 Q1 R9 S9 T9 V1 W1 X1 Y1 Z1"
    board_letters: Annotated[
        int, Rule(Group.LETTERS, QT_TRANSLATE_NOOP("house_rules", "Letters on the board"), 2, 12)
    ] = 9
    fewest_vowels: Annotated[
        int, Rule(Group.LETTERS, QT_TRANSLATE_NOOP("house_rules", "Fewest vowels"), 0, 12)
    ] = 3
    fewest_consonants: Annotated[
        int, Rule(Group.LETTERS, QT_TRANSLATE_NOOP("house_rules", "Fewest consonants"), 0, 12)
    ] = 4
    full_board_multiplier: Annotated[
        int,
        Rule(
            Group.LETTERS,
            QT_TRANSLATE_NOOP("house_rules", "Points a letter for a word that uses every card"),
            1,
            10,
        ),
    ] = 2

    numbers_seconds: Annotated[
        int | None,
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "Seconds for a numbers round (0 for no clock)"),
            0,
            600,
            kind=Kind.NUMBER_OR_SAME,
        ),
    ] = None
    large_cards: Annotated[
        tuple[int, ...],
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "The four large cards"),
            11,
            LARGEST_CARD,
            count=(4, 4),
            ours=True,
        ),
    ] = (25, 50, 75, 100)
    large_counts: Annotated[
        tuple[int, ...],
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "How many large cards may be picked"),
            0,
            4,
            count=(1, 5),
            kind=Kind.SET,
            ours=True,
        ),
    ] = (0, 1, 2, 3, 4)
    target_range: Annotated[
        tuple[int, int],
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "Lowest and highest target"),
            1,
            LARGEST_TARGET,
            count=(2, 2),
            kind=Kind.RANGE,
        ),
    ] = (100, 999)
    target_source: Annotated[
        Literal["placer", "drawn", "reachable"],
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "Who sets the target"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "The player who places the cards"),
                QT_TRANSLATE_NOOP("house_rules", "The app, at random"),
                QT_TRANSLATE_NOOP("house_rules", "The app, so that it can always be reached"),
            ),
        ),
    ] = "placer"
    numbers_grade: Annotated[
        Grade,
        Rule(Group.NUMBERS, QT_TRANSLATE_NOOP("house_rules", "How hard the targets are"), choices=_GRADES),
    ] = "any"
    fractions_allowed: Annotated[
        bool, Rule(Group.NUMBERS, QT_TRANSLATE_NOOP("house_rules", "Sums may use fractions"), ours=True)
    ] = False
    number_points: Annotated[
        tuple[int, int, int],
        Rule(
            Group.NUMBERS,
            QT_TRANSLATE_NOOP("house_rules", "Points for exact, within 5 and within 10"),
            0,
            100,
            count=(3, 3),
        ),
    ] = (10, 7, 5)

    conundrum_seconds: Annotated[
        int | None,
        Rule(
            Group.CONUNDRUM,
            QT_TRANSLATE_NOOP("house_rules", "Seconds for a conundrum (0 for no clock)"),
            0,
            600,
            kind=Kind.NUMBER_OR_SAME,
        ),
    ] = None
    conundrum_pack: Annotated[
        str, Rule(Group.CONUNDRUM, QT_TRANSLATE_NOOP("house_rules", "Pack of conundrums"), ours=True)
    ] = "standard"
    conundrum_letters: Annotated[
        tuple[int, ...],
        Rule(
            Group.CONUNDRUM,
            QT_TRANSLATE_NOOP("house_rules", "Fewest and most letters in a conundrum"),
            SHORTEST_CONUNDRUM,
            LONGEST_CONUNDRUM,
            count=(0, 2),
            kind=Kind.RANGE_OR_NONE,
        ),
    ] = ()
    conundrum_grade: Annotated[
        Grade,
        Rule(
            Group.CONUNDRUM, QT_TRANSLATE_NOOP("house_rules", "How hard the conundrums are"), choices=_GRADES
        ),
    ] = "any"
    # Never 0, or sudden death could not part the leaders.
    conundrum_points: Annotated[
        int, Rule(Group.CONUNDRUM, QT_TRANSLATE_NOOP("house_rules", "Points for a conundrum"), 1, 100)
    ] = 10
    conundrum_mode: Annotated[
        Literal["buzz", "written"],
        Rule(
            Group.CONUNDRUM,
            QT_TRANSLATE_NOOP("house_rules", "Who answers a conundrum"),
            choices=(
                QT_TRANSLATE_NOOP("house_rules", "The first to buzz"),
                QT_TRANSLATE_NOOP("house_rules", "Everyone, in writing"),
            ),
        ),
    ] = "buzz"
    filter_look: Annotated[
        bool,
        Rule(Group.CONUNDRUM, QT_TRANSLATE_NOOP("house_rules", "Whoever buzzes may look through the filter")),
    ] = True

    winning_score: Annotated[
        int, Rule(Group.CRASHWORD, QT_TRANSLATE_NOOP("house_rules", "Points to win"), 1, 1000)
    ] = 100
    always_a_wild: Annotated[
        bool, Rule(Group.CRASHWORD, QT_TRANSLATE_NOOP("house_rules", "A roll with no wilds still gets one"))
    ] = False
    letter_dice: Annotated[
        tuple[str, ...],
        Rule(
            Group.CRASHWORD,
            QT_TRANSLATE_NOOP("house_rules", "Faces of the letter dice"),
            6,
            6,
            count=(12, 12),
            kind=Kind.DICE,
            ours=True,
        ),
    ] = LETTER_DICE
    mime_from_dice: Annotated[
        bool, Rule(Group.CRASHWORD, QT_TRANSLATE_NOOP("house_rules", "A mimed word must come from the dice"))
    ] = False
    penalty: Annotated[
        int, Rule(Group.CRASHWORD, QT_TRANSLATE_NOOP("house_rules", "Points lost for a penalty"), 0, 100)
    ] = 3
    false_shout_silences: Annotated[
        bool,
        Rule(
            Group.CRASHWORD, QT_TRANSLATE_NOOP("house_rules", "After any false CRASH, keep quiet for a roll")
        ),
    ] = False

    def seconds_for(self, kind: str) -> int:
        """Return the length of the clock in a Countdown round of this kind: L, N or C."""
        own = {"N": self.numbers_seconds, "C": self.conundrum_seconds}.get(kind)
        return self.clock_seconds if own is None else own

    @property
    def letter_cards(self) -> str:
        """Every card of both letter piles, one character each."""
        counts = re.findall(r"(\w)(\d+)", self.letter_piles)
        return "".join(letter * int(count) for letter, count in counts)


class Declaration(Struct, frozen=True, kw_only=True):
    """One house rule. Labels are English, to be translated in the context `house_rules`."""

    name: str
    kind: Kind
    default: Any
    group: Group
    label: str
    # The bounds of each number: a value, a list's items, a letter's cards or a die's faces.
    low: int
    high: int
    # How many items a list has, or rounds a game.
    fewest: int
    most: int
    choices: dict[str, str]
    ours: bool

    def value(self, rules: HouseRules) -> Any:
        return getattr(rules, self.name)


_KINDS = {bool: Kind.SWITCH, int: Kind.NUMBER, str: Kind.NAME, tuple: Kind.NUMBERS, Literal: Kind.CHOICE}


@cache
def declarations() -> tuple[Declaration, ...]:
    """Return every house rule, group by group."""
    return tuple(_declare(name, *get_args(hint)) for name, hint in HouseRules.__annotations__.items())


def _declare(name: str, hint: Any, rule: Rule) -> Declaration:
    kind = rule.kind or _KINDS[get_origin(hint) or hint]
    return Declaration(
        name=name,
        kind=kind,
        default=getattr(HouseRules(), name),
        group=rule.group,
        label=rule.label,
        low=rule.low,
        high=rule.high,
        fewest=rule.count[0],
        most=rule.count[1],
        choices=dict(zip(get_args(hint), rule.choices, strict=True)) if kind is Kind.CHOICE else {},
        ours=rule.ours,
    )


def differences(rules: HouseRules) -> dict[str, Any]:
    """Return the house rules that differ from the box's, by name."""
    return {rule.name: rule.value(rules) for rule in declarations() if rule.value(rules) != rule.default}
