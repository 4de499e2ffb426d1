"""Shows how practice follows a person, with each computer standing in: python benchmarks/practice_levels.py

Arguments: [ROUNDS [LANGUAGE [KINDS]]]. Each computer starts as a new grown-up, and every round is counted.
"""

import sys
import time
from datetime import date
from statistics import mean

from msgspec.structs import replace

from countdown_desktop.host.countdown.practice import OWN_LEVEL, deal_practice, practice_setup
from countdown_desktop.host.countdown.progress import Progress
from countdown_desktop.model.countdown.actions import LayOut
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.seats import Seat
from countdown_desktop.opponents.countdown_answers import buzz_for, sum_from, word_from
from countdown_desktop.opponents.levels import LEVELS
from countdown_desktop.opponents.mind import Mind
from countdown_desktop.storage.conundrums.packs import STANDARD, load_pack
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.words.packed_words import bundled_list

ROUNDS = 200
LOWEST, HIGHEST = 0.65, 0.85


def reaches_goal(mind: Mind, deal: int, puzzle: LayOut) -> bool:
    if puzzle.card:
        buzz = buzz_for(mind, deal, replace(puzzle.card, answer=""))
        return bool(buzz and buzz.word in mind.dictionary)
    if puzzle.numbers:
        working = sum_from(mind, deal, puzzle.numbers, puzzle.target).working
        return check_working(working, puzzle.numbers).value == puzzle.target
    word = word_from(mind, deal, puzzle.letters)
    return len(word) >= puzzle.goal.letters and spelt_by(word, puzzle.letters)


def practise(kind: str, level: int, rounds: int, plan: str, language: str) -> tuple[float, float, float]:
    """Return the share of goals reached, the mean level of the puzzles, and the longest deal in seconds."""
    rules = with_language(HouseRules(), language)
    words = bundled_list(rules.dictionary)
    setup = replace(practice_setup(kind, Seat("", "Guest"), rules, timed=True, plan=plan), seed=level)
    game, pack = (
        CountdownGame.begin(replace(setup, alphabet=words.alphabet)),
        load_pack(STANDARD, language=language),
    )
    mind, progress, levels, waits = Mind(LEVELS[level], level, words, rules), Progress(), [], []
    for deal in range(rounds):
        began = time.process_time()
        puzzle = deal_practice(game, progress.level(kind, child=False), words, pack)
        waits.append(time.process_time() - began)
        game = game.apply(puzzle)
        reached = reaches_goal(mind, deal, puzzle)
        after = progress.level_after(kind, puzzle.goal.level, reached, child=False)
        progress = progress.with_round(kind, date.min, after, reached)
        levels.append(puzzle.goal.level or 0)
    return progress.skill(kind).goals / rounds, mean(levels), max(waits)


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS
    language = sys.argv[2] if len(sys.argv) > 2 else "english"
    shares = []
    print("kind  computer  my level  settles at  easy  medium  hard  longest deal")
    for kind in sys.argv[3] if len(sys.argv) > 3 else "LNC":
        for level in LEVELS:
            share, settled, wait = practise(kind, level, rounds, OWN_LEVEL, language)
            fixed = [
                practise(kind, level, rounds // 4, plan, language)[0] for plan in ("easy", "medium", "hard")
            ]
            shares.append(share)
            row = f"{share:8.0%}  {settled:10.2f}  {fixed[0]:4.0%}  {fixed[1]:6.0%}  {fixed[2]:4.0%}"
            print(f"{kind:4}  {level:8}  {row}  {wait * 1000:9.0f} ms", flush=True)
    if not LOWEST <= min(shares) <= max(shares) <= HIGHEST:
        raise SystemExit(f"each computer must reach {LOWEST:.0%} to {HIGHEST:.0%} of its goals")


if __name__ == "__main__":
    main()
