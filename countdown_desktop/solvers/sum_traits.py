"""Names what a person has to do to find a sum. Each name has a cost in `sum_costs.py`.

The main line of a sum runs from the answer down through the largest term of each run. Any other term that is
not a card is a side sum: in 6 × 50 + (9 − 4) × 3, the main line is 315, 300, 50.
After any change here, fit the costs again with packaging/fit_sum_costs.py.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod

from countdown_desktop.solvers.sum_ways import ADDS, Way

_LARGEST_SMALL_CARD = 10
_GAPS = (0, 3, 6, 10, 15, 25, 50, 100, 200)


def traits(way: Way, cards: Sequence[int]) -> list[str]:
    """List the traits of one way to a number, each as often as it occurs."""
    used, spare = way.cards, list(cards)
    for card in used:
        spare.remove(card)
    large_dealt, large_used = (sum(card > _LARGEST_SMALL_CARD for card in some) for some in (cards, used))
    return [
        f"answer is {_kind(way.value)}",
        f"cards: {len(used)} used",
        f"cards: {large_dealt} large dealt",
        f"cards: {large_used} large used of {large_dealt}",
        *["cards: a twin is spare"] * len(set(used) & set(spare)),
        *["cards: twins are both used"] * (len(used) - len(set(used))),
        *_main_line(way, max(cards)),
        *_detours(way, used, spare),
    ]


def _main_line(way: Way, largest_card: int) -> Iterator[str]:
    answer, products = way.value, 0
    while way.signs:
        if way.signs == ADDS:
            yield from _adding(way, "adjusting" if products else "at the end")
            if products:
                yield f"adjusting: {_term(way.main)} to {_kind(way.value)}"
                if way.main.signs:
                    yield f"adjusting: on the way, {_kind(way.main.value)}"
            elif way.main.signs:
                yield from _getting_near(way)
        else:
            products += 1
            yield f"product {products} from the end: {len(way.forward) - 1} ×, {len(way.back)} ÷"
            yield from _multiplying(way, answer)
            if way.main.signs and products == 1:
                yield from _use_of_adjusting(way, answer)
        for term in way.forward[1:] + way.back:
            yield from _side_sum(term)
        way = way.main
    yield f"start from {_kind(way.value)}, {'' if way.value == largest_card else 'not '}the largest card"


def _adding(run: Way, where: str) -> Iterator[str]:
    gap, moves = run.value - run.main.value, _moves(run)[1:]
    yield f"{where}: {'add' if gap > 0 else 'take'} {_size(gap)}"
    yield f"{where}: {len(run.forward) - 1} added, {len(run.back)} taken"
    yield f"{where}: {len(run.cards) - len(run.main.cards)} cards"
    yield from (f"{where}: + {_term(term)}" for term in run.forward[1:])
    yield from (f"{where}: − {_term(term)}" for term in run.back)
    if len(moves) < 2:
        return
    first_stop = run.main.value + max(moves, key=abs)
    if not first_stop % 25 or not first_stop % 10:
        yield f"a run passes through {'10s' if first_stop % 25 else '25s'}"
    if wasted := (sum(map(abs, moves)) - abs(gap)) // 2:
        yield f"a run goes there and back by {_size(wasted)}"
    if any(abs(one + other) == 1 for one, other in combinations(moves, 2)):
        yield "a run has two numbers 1 apart"
    if not gap % 10:
        yield "a run comes to 10s"


def _getting_near(run: Way) -> Iterator[str]:
    """Describe the product that comes near the answer, and what is left to make."""
    product, gap = run.main, abs(run.value - run.main.value)
    stride, how = product.main.value, "adjusted" if product.main.signs else "plain"
    multiple = "nearest" if 2 * gap <= stride else "next nearest" if gap < stride else "a further"
    yield f"get near: at {_kind(product.value)}"
    yield f"get near: {how}, {multiple} multiple"
    yield f"get near: {how}, off by {_size(gap)}"
    yield f"the rest: {len(run.cards) - len(product.cards)} cards make {_size(gap)}"
    if not gap % 5:
        yield f"the rest: {'5s' if gap % 25 else '25s'}"


def _multiplying(run: Way, answer: int) -> Iterator[str]:
    factors = run.forward[1:]
    times = prod(factor.value for factor in factors)
    for factor in factors:
        yield f"times {_term(factor, exactly=True)}"
        yield f"times a number from {len(factor.cards)} cards"
    yield from (f"divide by {_term(term)}" for term in run.back)
    if factors:
        yield f"multiply {_term(run.main, exactly=True)} by {_kind(times)}"
    if run.value == answer:
        yield f"end by multiplying {_rough_kind(run.main.value)} by {_kind(times)}"
    if len(factors) > 1 and any(not a.value * b.value % 50 for a, b in combinations(run.forward, 2)):
        yield "two of the factors make 50s"
    if run.main.value * times > answer * 1.5:
        yield "go far past the answer"


def _use_of_adjusting(product: Way, answer: int) -> Iterator[str]:
    """Compare (75 + 4) × 7 with 75 × 7, which a person sees first."""
    without = product.value * product.main.main.value // product.main.value
    yield f"adjusting: without it, off by {_size(answer - without)}"
    yield f"adjusting: with it, off by {_size(answer - product.value)}"
    if (without - answer) * (product.value - answer) < 0:
        yield "adjusting: goes past the answer"
    if abs(answer - without) < abs(answer - product.value):
        yield "adjusting: leads away from the answer"


def _side_sum(way: Way) -> Iterator[str]:
    if not way.signs:
        return
    if len(way.forward + way.back) > 2:
        yield f"side sum: a long run of {way.signs}"
    for sign, terms in zip(way.signs, (way.forward[1:], way.back), strict=True):
        for term in terms:
            yield f"side sum: {_rough_kind(way.main.value)} {sign} {_rough_kind(term.value)}"
    for term in way.forward + way.back:
        if term.signs:
            yield f"side sum: {term.signs} inside {way.signs}"
            yield from _side_sum(term)


def _detours(way: Way, used: Sequence[int], spare: Sequence[int]) -> Iterator[str]:
    for term in way.forward + way.back:
        if term.signs:
            if term.value in spare or term.value in used:
                yield f"makes a number that is on a {'spare' if term.value in spare else 'used'} card"
            yield from _detours(term, used, spare)
    moves = _moves(way) if way.signs == ADDS else []
    if len(moves) > 2 and any(abs(one + other) in spare for one, other in combinations(moves, 2)):
        yield "a spare card would do for two"


def _moves(run: Way) -> list[int]:
    return [term.value for term in run.forward] + [-term.value for term in run.back]


def _term(way: Way, *, exactly: bool = False) -> str:
    if not way.signs:
        return f"card {_kind(way.value)}"
    return f"{(_kind if exactly else _rough_kind)(way.value)} made by {way.signs}"


def _kind(number: int) -> str:
    if number in (1, 2, 5, 9, 10, 25, 50, 75, 100):
        return str(number)
    if number < 10:
        return "3 or 4" if number < 5 else "6 to 8"
    if not number % 25:
        return "25s" if number % 50 else "50s" if number % 100 else "100s"
    if not number % 10:
        return "10s"
    if number < 20:
        return "11 or 12" if number <= 12 else "teens"
    return "2 digits" if number < 100 else "3 digits" if number < 1000 else "4 digits"


def _rough_kind(number: int) -> str:
    if number <= _LARGEST_SMALL_CARD:
        return "1" if number == 1 else "small"
    if not number % 25:
        return "25s"
    return "10s" if not number % 10 else "teens" if number < 20 else "awkward"


def _size(gap: int) -> str:
    place = bisect_left(_GAPS, abs(gap))
    return f"up to {_GAPS[place]}" if place < len(_GAPS) else f"over {_GAPS[-1]}"
