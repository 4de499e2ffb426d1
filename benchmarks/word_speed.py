"""How many times faster the word solver is than the plain baselines: python benchmarks/word_speed.py"""

import gc
import random
import time
from collections.abc import Callable, Sequence

from baselines import words_on_board, words_with_wilds

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import VOWELS
from countdown_desktop.storage.packed_words import bundled_list

Solver = Callable[[str], list[str]]
CARDS = "".join(pile[0] * int(pile[1:]) for pile in HouseRules().letter_piles.split())
WILDS = 4


def deal(chance: random.Random, size: int) -> str:
    vowels = chance.randint(3, 5)
    cards = chance.sample([card for card in CARDS if card in VOWELS], vowels)
    return "".join(cards + chance.sample([card for card in CARDS if card not in VOWELS], size - vowels))


def timed(solve: Solver, boards: Sequence[str]) -> tuple[float, list[list[str]]]:
    """The processor time for all the boards, and the answers."""
    start = time.process_time()
    answers = [solve(board) for board in boards]
    return time.process_time() - start, answers


def only_longest(words: list[str]) -> list[str]:
    length = max(map(len, words), default=0)
    return [word for word in words if len(word) == length]


def compare(title: str, solve: Solver, baseline: Solver, boards: Sequence[str]) -> None:
    """Each board is solved once by each, so nothing can be remembered."""
    fast, found = timed(solve, boards)
    slow, expected = timed(baseline, boards)
    if list(map(sorted, found)) != list(map(sorted, expected)):
        raise SystemExit(f"{title}: the solver and the baseline disagree")
    means = f"{fast / len(boards) * 1e3:.3f} ms against {slow / len(boards) * 1e3:.1f} ms"
    print(f"{title}: {slow / fast:.0f} times ({means}, {len(boards)} boards)")


def main() -> None:
    # As in timeit: the collector would charge the solvers for the answers that are kept here to be checked.
    gc.disable()
    chance = random.Random(1)
    start = time.process_time()
    british = bundled_list("british")
    print(f"opening the list: {(time.process_time() - start) * 1e3:.1f} ms")
    print(f"first board: {timed(british.playable, [deal(chance, 9)])[0] * 1e3:.1f} ms")

    # Sorted, then made anew, so that they lie in memory as those of a file read from top to bottom do.
    words = " ".join(sorted(word for word, _ in british.entries())).split()
    compare(
        "nine letters",
        british.playable,
        lambda board: words_on_board(words, board),
        [deal(chance, 9) for _ in range(1000)],
    )
    compare(
        "twelve dice and four wilds",
        lambda dice: british.longest(dice, WILDS),
        lambda dice: only_longest(words_with_wilds(words, dice, WILDS)),
        [deal(chance, 12) for _ in range(8)],
    )


if __name__ == "__main__":
    main()
