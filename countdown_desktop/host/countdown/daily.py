"""The daily puzzle: dealing it from the date, and ranking those who have played it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from msgspec.structs import replace

from countdown_desktop.host.countdown.challenges import letters_at, numbers_at
from countdown_desktop.host.countdown.puzzles import Dealer, LettersPuzzle, NumbersPuzzle
from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import EndClock
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.actions import SayNumber, SayWords
from countdown_desktop.model.countdown.conundrum import cards_in_play
from countdown_desktop.model.countdown.daily import CHILDS_GOALS
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.goals import stars
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.game import placings
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.solvers.dictionary import Dictionary

ROUNDS = "LNC"
_CHILDS_CONUNDRUM = 6


@dataclass(frozen=True)
class Try:
    who: Seat  # As they are today.
    record: Record
    game: CountdownGame

    @property
    def played(self) -> bool:
        """Whether every round is scored."""
        return sum(round.done for round in self.game.recap()) == len(ROUNDS)

    @property
    def stars(self) -> list[int]:
        """The stars of each round so far."""
        return [stars(round) for round in self.game.rounds]

    @property
    def seconds(self) -> list[int | None]:
        """The seconds that each answer took, or None for one that came after the clock had ended."""
        return [
            max(1, round(stop.at / 1000))
            if not stop.auto and isinstance(then, SayWords | SayNumber)
            else None
            for stop, then in pairwise(self.record.log)
            if isinstance(stop, EndClock)
        ]


def deal(day: date, rules: HouseRules, dictionary: Dictionary, pack: Sequence[ConundrumCard]) -> Daily:
    """Deal a grown-up's puzzle. No conundrum comes twice until all that are not hard have come once."""
    # By language too, or one language's puzzle would give away another's numbers.
    seed = chance(day.toordinal(), "daily", dictionary.alphabet.name).getrandbits(48)
    dealer = Dealer(rules, dictionary, lambda _: pack, seed)
    puzzles = dealer.puzzles({"L": "easy", "N": "medium"})
    letters, numbers = next(puzzles), next(puzzles)
    assert isinstance(letters, LettersPuzzle) and isinstance(numbers, NumbersPuzzle)
    cards = [card for card in cards_in_play(pack, rules) if card.grade != "hard"]
    card = _card_of(day, cards)
    return Daily(day.isoformat(), letters.cards, numbers.cards, numbers.target, card.scramble, card.answer)


def deal_for_child(
    day: date, rules: HouseRules, dictionary: Dictionary, pack: Sequence[ConundrumCard]
) -> Daily:
    """Deal a child's puzzle: short words that a child knows, and an easy sum of three cards."""
    rng = chance(day.toordinal(), "daily for a child", dictionary.alphabet.name)
    levels = {kind: goal.level or 0 for kind, goal in CHILDS_GOALS.items()}
    letters = letters_at(levels["letters"], rules, dictionary, rng, child=True)
    numbers = numbers_at(levels["numbers"], rules, rng)
    short = (card for card in pack if len(card.answer) <= _CHILDS_CONUNDRUM and card.grade == "easy")
    card = _card_of(day, [card for card in short if dictionary.glossary.child_knows(card.answer)])
    cards = (letters.letters, numbers.numbers, numbers.target, card.scramble, card.answer)
    return Daily(day.isoformat(), *cards, child=True)


def _card_of(day: date, cards: Sequence[ConundrumCard]) -> ConundrumCard:
    return chance(0, "daily").sample(cards, len(cards))[day.toordinal() % len(cards)]


def daily_setup(daily: Daily, who: Seat, rules: HouseRules) -> Setup:
    """Set up one person's try. Of their help only hints apply: a head start is meant for a whole game."""
    seat = replace(who, help=Help(hints=who.help.hints))
    rules = replace(rules, rounds=ROUNDS, conundrum_mode="written")
    return Setup(game="countdown", seats=(seat,), rules=rules, practice=True, daily=daily)


def ranked(tries: Iterable[Try]) -> list[tuple[int, Try]]:
    """Place the finished tries by their stars, which mean the same on a child's puzzle and a grown-up's."""
    played = sorted((each for each in tries if each.played), key=lambda each: -each.game.totals[0])
    return [(place, played[at]) for place, at in placings([sum(each.stars) for each in played], ())]
