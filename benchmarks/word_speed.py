"""How many times faster the word solver is than the plain baselines.

python benchmarks/word_speed.py [french|spanish|german]
"""

import gc
import random
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial

from baselines import words_on_board, words_with_wilds

from countdown_desktop.solvers.dictionary import UNVETTED
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.packed_words import bundled_list

Solver = Callable[[str], list[str]]
WILDS = 4
TURNS, BOARDS = 20, 1000


def dealt(cards: str, vowels: str, chance: random.Random, size: int) -> str:
    count = chance.randint(3, 5)
    drawn = chance.sample([card for card in cards if card in vowels], count)
    return "".join(drawn + chance.sample([card for card in cards if card not in vowels], size - count))


def timed(solve: Solver, boards: Sequence[str]) -> tuple[float, list[list[str]]]:
    """Return the processor time for all the boards, and the answers."""
    start = time.process_time()
    answers = [solve(board) for board in boards]
    return time.process_time() - start, answers


def only_longest(words: list[str]) -> list[str]:
    length = max(map(len, words), default=0)
    return [word for word in words if len(word) == length]


def compare(title: str, solve: Solver, baseline: Solver, next_board: Callable[[], str], checked: int) -> None:
    """Time the solver against the baseline, and print the ratio.

    The two take turns, so that a machine that speeds up or slows down is fair to both.

    No board is solved twice, so nothing can be remembered. The baseline has time for only the first few.
    """
    fast = slow = 0.0
    for _ in range(TURNS):
        boards = [next_board() for _ in range(BOARDS)]
        spent, found = timed(solve, boards)
        fast += spent / BOARDS / TURNS
        spent, expected = timed(baseline, boards[:checked])
        slow += spent / checked / TURNS
        if list(map(sorted, found[:checked])) != list(map(sorted, expected)):
            raise SystemExit(f"{title}: the solver and the baseline disagree")
    print(f"{title}: {slow / fast:.0f} times ({fast * 1e3:.3f} ms against {slow * 1e3:.1f} ms)")


def time_meanings(words: WordList, chance: random.Random) -> None:
    def define(word: str) -> list[str]:
        return list(words.glossary.look_up(word))

    print(f"first meaning: {timed(define, ['EXAMPLES'])[0] * 1e3:.2f} ms")
    sample = chance.sample([word for word, _ in words.entries()], BOARDS)
    print(f"later meanings: {timed(define, sample)[0] / BOARDS * 1e3:.3f} ms each")


def main() -> None:
    # As in timeit: the collector would charge the solvers for the answers that are kept here to be checked.
    gc.disable()
    chance = random.Random(1)
    rules = preset_rules(sys.argv[1] if len(sys.argv) > 1 else "box")
    start = time.process_time()
    word_list = bundled_list(rules.dictionary)
    deal = partial(dealt, rules.letter_cards, word_list.alphabet.vowels)
    print(f"opening the list: {(time.process_time() - start) * 1e3:.1f} ms")
    # The baselines search the whole list, so the solver is asked for the whole list too.
    playable = partial(word_list.playable, level=UNVETTED)
    print(f"first board: {timed(playable, [deal(chance, 9)])[0] * 1e3:.1f} ms")
    if word_list.language == "english":
        time_meanings(word_list, chance)

    # Sorted, then made anew, so that they lie in memory as those of a file read from top to bottom do.
    words = " ".join(sorted(word for word, _ in word_list.entries())).split()
    compare(
        "nine letters",
        playable,
        lambda board: words_on_board(words, board),
        lambda: deal(chance, 9),
        checked=50,
    )
    compare(
        "twelve dice and four wilds",
        lambda dice: word_list.longest(dice, WILDS, level=UNVETTED),
        lambda dice: only_longest(words_with_wilds(words, dice, WILDS)),
        lambda: deal(chance, 12),
        checked=1,
    )


if __name__ == "__main__":
    main()
