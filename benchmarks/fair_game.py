"""Checks that anyone may win a fair game: python benchmarks/fair_game.py [FAMILIES [GAME [PRESET]]]

Computers stand in for each family, and level 1 is the child. It exits 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import cast

from msgspec.structs import replace

from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.statistics import summarise
from countdown_desktop.model.actions import Action, EndClock, Next, PushSwitch, StartClock
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    FillBoard,
    GiveWords,
    PickNumbers,
    SayNumber,
    SayWords,
    SetTarget,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.fair_game import rules_for_easy_card
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.crashword.actions import Build, Spell
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.letter_dice import STAR
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import COLOURS, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.opponents.countdown_answers import buzz_for, sum_from, word_from
from countdown_desktop.opponents.crashword import CrashwordOpponent
from countdown_desktop.opponents.crashword_answers import ideas_for
from countdown_desktop.opponents.levels import LEVELS
from countdown_desktop.opponents.mind import Mind
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.packed_words import bundled_list

TABLES = ((1, 3), (1, 2, 3, 4), (1, 1, 3, 3, 5))
FAMILIES, GAMES_OF_RECORD, GAMES_MEASURED = 40, 5, 10
FEWEST_WINS, MOST_WINS = 0.6, 1.4  # Of an equal share.
ROUNDS_SCORED, ROUNDS_SCORED_BY_FIVE, FIRST_GAME_ROUNDS = 0.35, 0.30, 1 / 3

# How often the chooser asks for 0, 1, 2, 3 and 4 large cards.
LARGE_WEIGHTS = (1, 6, 4, 1, 1)

pack_for = cache(cards_for)


class Table:
    """One game, in which each seat has the mind of a computer."""

    def __init__(self, game: Game, levels: Sequence[int]) -> None:
        seed, rules, words = game.setup.seed, game.rules, bundled_list(game.rules.dictionary)
        self.game = game
        self.minds = [
            Mind(LEVELS[level], 10 * seed + seat, words, rules) for seat, level in enumerate(levels)
        ]

        def pack(rules: HouseRules) -> Callable[[Sequence[str]], ConundrumCard]:
            return lambda dealt: chance(seed, "conundrum", len(dealt)).choice(pack_for(rules))

        self._officials = TableOfficials(words, pack(rules), pack(rules_for_easy_card(rules)))

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.game = self.game.apply(self.game.settle(action, self._officials))


class CountdownTable(Table):
    """The seats are people. They answer when asked by name, and otherwise only to match or beat the best."""

    game: CountdownGame

    def play(self) -> Game:
        kinds = {"letters": self._letters, "numbers": self._numbers, "conundrum": self._conundrum}
        while not self.game.finished:
            kinds[self.game.round.KIND]()
            self.do(Next())
        return self.game

    def _letters(self) -> None:
        self.do(FillBoard(), StartClock(), EndClock())
        round = self.game.round
        assert isinstance(round, LettersRound)
        words = [word_from(mind, self.game.deal, round.cards) for mind in self.minds]
        for seat in self._answering(lambda seat: round.rank(seat, len(words[seat]))):
            self.do(SayWords({seat: words[seat]}))

    def _numbers(self) -> None:
        (large,) = chance(self.game.setup.seed, "large", self.game.deal).choices(range(5), LARGE_WEIGHTS)
        self.do(SetTarget(), PickNumbers(large), StartClock(), EndClock())
        round = self.game.round
        assert isinstance(round, NumbersRound)
        sums = [self._best_sum(round, seat) for seat in range(len(self.minds))]
        for seat in self._answering(lambda seat: (False, -round.away(sums[seat][0]))):
            self.do(SayNumber(seat, sums[seat][1]))

    def _best_sum(self, round: NumbersRound, seat: int) -> tuple[int, str]:
        """Return the number and the working that pay most, on either target. A faulty sum is no answer."""
        targets = filter(None, (round.own_target_of(seat), round.target))
        claims = (sum_from(self.minds[seat], self.game.deal, round.cards, target) for target in targets)
        sound = [
            (each.number, each.working)
            for each in claims
            if each.number and round.number_from(each.working) == each.number
        ]
        return min(sound, key=lambda each: round.away_for(seat, each[0]), default=(0, ""))

    def _answering(self, merit: Callable[[int], tuple[bool, int]]) -> Iterator[int]:
        """Yield those who are asked by name, then the others for as long as they can match what stands."""
        while (seat := self.game.round.speaker) is not None:
            yield seat
        for seat in sorted(self.game.round.people_waiting, key=merit, reverse=True):
            round = self.game.round
            standing = [other for other in round.heard if (answer := round.answer(other)) and answer.valid]
            if all(merit(seat) >= merit(other) for other in standing):
                yield seat
        if not self.game.round.done:
            self.do(CloseClaims())

    def _conundrum(self) -> None:
        self.do(TurnCard())
        round = self.game.view().round
        assert isinstance(round, ConundrumRound) and round.card
        buzzes = {
            seat: buzz
            for seat, mind in enumerate(self.minds)
            if (buzz := buzz_for(mind, self.game.deal, round.card))
        }
        while buzzes and not round.done:
            at, _, seat = min(
                (max(buzz.at, round.opens_at(seat)), buzz.at, seat) for seat, buzz in buzzes.items()
            )
            self.do(PushSwitch(seat, at=at), GiveWords({seat: buzzes.pop(seat).word}))
            round = cast(ConundrumRound, self.game.round)
        if not self.game.round.done:
            self.do(EndClock())


class CrashwordTable(Table):
    """The seats are computers to the game, since they cannot mime. They hand a word in whole."""

    game: CrashwordGame

    def play(self) -> Game:
        players = [CrashwordOpponent(seat, mind) for seat, mind in enumerate(self.minds)]
        while not self.game.finished:
            moves = filter(None, (player.move(self.game) for player in players))
            move, timer = min(moves, key=lambda move: move.delay, default=None), self.game.timer
            if move:
                self.do(replace(self._whole(move.action), at=timer.elapsed + move.delay * timer.running))
            else:
                self.do(EndClock(at=timer.length))
        return self.game

    def _whole(self, action: Action) -> Action:
        """Return the word that a first letter would grow into, which saves most of the run's time."""
        if not isinstance(action, Build):
            return action
        game, turn, seat = self.game, self.game.turn, self.game.seat_up
        assert turn
        star, call = STAR in turn.faces, turn.top_call
        ideas = ideas_for(self.minds[seat], game.letter_rolls, turn.letters, game.wilds_for(seat), star)
        return Spell(next(idea.stages[-1] for idea in ideas if not call or idea.length == call.length))


def play(name: str, seats: Sequence[Seat], levels: Sequence[int], rules: HouseRules, seed: int) -> Game:
    setup = Setup(game=name, seats=tuple(seats), rules=rules, seed=seed)
    if name == "countdown":
        return CountdownTable(CountdownGame.begin(setup), levels).play()
    computers = tuple(replace(seat, level=level) for seat, level in zip(seats, levels, strict=True))
    return CrashwordTable(CrashwordGame.begin(replace(setup, seats=computers)), levels).play()


@dataclass
class Outcome:
    """What the families of one kind of table came to."""

    first: list[Game] = field(default_factory=list)
    measured: list[Game] = field(default_factory=list)
    # With two seats: for each, the games that it played a level above its record.
    inspired: tuple[list[Game], list[Game]] = field(default_factory=lambda: ([], []))


def play_families(name: str, levels: Sequence[int], families: int, preset: str) -> Outcome:
    rules, outcome = replace(preset_rules(preset), fair_game=True), Outcome()
    people = [Seat(str(at), str(at), colour=COLOURS[at], child=level == 1) for at, level in enumerate(levels)]
    for family in range(families):
        strengths = Strengths(name, [], lambda seat: (seat.id, seat.name))
        seed = 1000 * (100 * len(levels) + family)
        for number in range(GAMES_OF_RECORD + GAMES_MEASURED):
            game = play(name, strengths.seated(people), levels, rules, seed + number)
            outcome.first += [game] * (number == 0)
            outcome.measured += [game] * (number >= GAMES_OF_RECORD)
            summary = summarise(game, number)
            as_people = tuple(replace(result, level=0) for result in summary.results)
            strengths.learn(replace(summary, results=as_people))
        for seat, games in enumerate(outcome.inspired if len(levels) == 2 else ()):
            higher = [level + (at == seat) for at, level in enumerate(levels)]
            games += [
                play(name, strengths.seated(people), higher, rules, seed + 100 * (seat + 1) + number)
                for number in range(3)
            ]
    return outcome


def wins(games: Sequence[Game], seat: int) -> float:
    """Return the share of the games that a seat won. A shared win is divided."""
    return fmean((seat in game.winners) / len(game.winners) for game in games)


def rounds_scored(games: Sequence[Game], seat: int) -> float:
    return fmean(round.scores[seat] > 0 for game in games for round in game.recap())


def figures(
    name: str, levels: Sequence[int], outcome: Outcome
) -> Iterator[tuple[str, list[float], float, float]]:
    """Yield each figure's name, its value for each seat that it is about, and the bounds of its target."""
    seats, count = range(len(levels)), len(levels)
    yield "wins", [wins(outcome.measured, seat) for seat in seats], FEWEST_WINS / count, MOST_WINS / count
    if name == "countdown":
        fewest = ROUNDS_SCORED_BY_FIVE if count == 5 else ROUNDS_SCORED
        yield "rounds scored in", [rounds_scored(outcome.measured, seat) for seat in seats], fewest, 1
        children = [seat for seat in seats if levels[seat] == 1]
        first = [rounds_scored(outcome.first, seat) for seat in children]
        yield "child's first game", first, FIRST_GAME_ROUNDS, 1
    if count == 2:
        yield "wins a level up", [wins(games, seat) for seat, games in enumerate(outcome.inspired)], 0.501, 1


def main() -> None:
    families = int(sys.argv[1]) if len(sys.argv) > 1 else FAMILIES
    missed = 0
    for preset in sys.argv[3:4] or ("box", "quick"):
        for name in sys.argv[2:3] or ("countdown", "crashword"):
            for levels in TABLES:
                outcome = play_families(name, levels, families, preset)
                handicaps = [
                    fmean(game.seats[seat].handicap for game in outcome.measured)
                    for seat in range(len(levels))
                ]
                print(f"{name}, {preset}, levels {levels}: handicaps", *(f"{each:.1f}" for each in handicaps))
                for label, values, low, high in figures(name, levels, outcome):
                    miss = preset == "box" and not all(low <= value <= high for value in values)
                    missed += miss
                    target = f"target {low:.0%} to {high:.0%}" if preset == "box" else ""
                    shown = "".join(f"{value:7.1%}" for value in values)
                    print(f"  {label:20}{shown:38}{target}{'  MISSED' * miss}".rstrip(), flush=True)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
