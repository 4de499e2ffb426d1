"""Plays each computer level against the one below: python benchmarks/ladder.py [GAMES [PRESET]]"""

import sys
from collections.abc import Sequence
from statistics import mean

from countdown_desktop.host.host import Host
from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.record import Record
from countdown_desktop.host.seating import Computers
from countdown_desktop.host.statistics import shares
from countdown_desktop.model.actions import Next
from countdown_desktop.model.chance import chance
from countdown_desktop.model.game import Game
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import COLOURS, COMPUTER_LEVELS, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.packed_words import bundled_list

GAMES = 200
FEWEST_WINS = 0.7


class SkippedTime:
    """Jumps straight to the host's next waking."""

    now = 0

    def monotonic(self) -> int:
        return self.now

    def wall(self) -> int:
        return self.now


def play(game: str, levels: Sequence[int], seed: int, preset: str = "box") -> Game:
    """Play one game by a preset's rules, through the real host. The seats take turns to be youngest."""
    seats = tuple(Seat(str(at), str(at), colour=COLOURS[at], level=level) for at, level in enumerate(levels))
    rules = preset_rules(preset)
    words, pack = bundled_list(rules.dictionary), cards_for(rules)
    setup = Setup(
        game=game, seats=seats, youngest=seed % len(seats), rules=rules, alphabet=words.alphabet, seed=seed
    )

    def deal(dealt: Sequence[str]) -> ConundrumCard:
        return chance(seed, "conundrum", len(dealt)).choice(pack)

    time = SkippedTime()
    host = Host(
        Record("ladder", 0, setup),
        officials=TableOfficials(words, deal),
        store=None,
        time=time,
        opponents=Computers(words),
    )
    while not host.game.finished:
        wait = host.wake_in()
        if wait is None:
            host.do(Next())
        else:
            time.now += wait
            host.tick()
    return host.game


def rung(game: str, level: int, games: int, preset: str = "box") -> list[Game]:
    """Play games between a level, in seat 0, and the level below it."""
    return [play(game, (level, level - 1), 1000 * level + number, preset) for number in range(games)]


def wins(games: Sequence[Game]) -> float:
    """Return the share of the games that seat 0 won outright."""
    return mean(game.winners == (0,) for game in games)


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES
    preset = sys.argv[2] if len(sys.argv) > 2 else "box"
    lowest = 1.0
    print("game       levels   wins  mean scores  shares of the maximum")
    for game in ("countdown", "crashword"):
        for level in range(2, COMPUTER_LEVELS + 1):
            games = rung(game, level, count, preset)
            lowest = min(lowest, wins(games))
            scores = [mean(each.totals[seat] for each in games) for seat in (0, 1)]
            taken = [shares(each, bundled_list(each.rules.dictionary)) for each in games]
            share = [mean(part for each in taken if (part := each[seat]) is not None) for seat in (0, 1)]
            print(
                f"{game}  {level} v {level - 1}  {wins(games):6.1%}  {scores[0]:4.0f} v {scores[1]:<4.0f}"
                f"  {share[0]:.0%} v {share[1]:.0%}",
                flush=True,
            )
    if lowest < FEWEST_WINS:
        raise SystemExit(f"each level must win at least {FEWEST_WINS:.0%}")


if __name__ == "__main__":
    main()
