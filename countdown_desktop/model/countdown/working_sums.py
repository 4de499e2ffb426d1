"""The marks of typed working, read as sums. Nothing here judges them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from countdown_desktop.model.countdown.steps import SIGNS, Number, written
from countdown_desktop.model.countdown.working_marks import BRACKETS, BREAK, SO_FAR, Mark
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Run:
    """Terms joined by + and −, or by × and ÷, each with the sign before it."""

    terms: tuple[tuple[str, "Sum"], ...]

    @property
    def adds(self) -> bool:
        return self.terms[0][0] in "+−"

    def __str__(self) -> str:
        return written([(sign, self._shown(term)) for sign, term in self.terms])

    def _shown(self, term: "Sum") -> str:
        return f"({term})" if isinstance(term, Run) and (term.adds or not self.adds) else str(term)


# The only text in a sum is SO_FAR, the result of the line before.
Sum = Run | Number | str
# One step as it was written: the sums on each side of its equals signs.
Line = list[Sum]


def read_lines(marks: list[Mark]) -> list[Line]:
    if not marks:
        raise Refusal("working_missing")
    lines = _split(marks, BREAK)
    for line, following in pairwise(lines):
        # A number alone is no step, unless the next line carries on from it.
        if len(line) == 1 and not isinstance(line[0], str) and following[0] != SO_FAR:
            raise Refusal("working_sign_missing", after=str(line[0]))
    return [[_read_sum(side) for side in _split(line, "=")] for line in lines]


def numbers_in(sum_: Sum) -> Iterator[Mark]:
    if isinstance(sum_, Run):
        for _, term in sum_.terms:
            yield from numbers_in(term)
    else:
        yield sum_


def _split(marks: list[Mark], divider: str) -> list[list[Mark]]:
    parts: list[list[Mark]] = [[]]
    for mark in marks:
        if mark == divider:
            parts.append([])
        else:
            parts[-1].append(mark)
    return parts


@dataclass
class _OpenSum:
    """A sum being read: a run of + and −, each of whose terms is a run of × and ÷."""

    closer: str = ""
    products: list[tuple[str, list[tuple[str, Sum]]]] = field(default_factory=list)
    sign: str = ""

    def add_sign(self, sign: str) -> None:
        if self.sign:
            raise Refusal("working_two_signs", first=self.sign, second=sign)
        if not self.products and sign in "×÷":
            raise Refusal("working_number_missing_before", sign=sign)
        self.sign = sign

    def add_term(self, term: Sum) -> None:
        # Side by side, as in 5(3+2), is multiplied.
        sign = self.sign or ("×" if self.products else "+")
        if sign in "+−":
            self.products.append((sign, [("×", term)]))
        else:
            self.products[-1][1].append((sign, term))
        self.sign = ""

    def close(self) -> Sum:
        if self.sign:
            raise Refusal("working_number_missing_after", sign=self.sign)
        if not self.products:
            raise Refusal("working_sum_missing")
        return _run([(sign, _run(factors)) for sign, factors in self.products])


def _run(terms: list[tuple[str, Sum]]) -> Sum:
    (sign, first), *rest = terms
    return Run(tuple(terms)) if rest or sign == "−" else first


def _read_sum(marks: list[Mark]) -> Sum:
    # A stack in place of recursion, so that no depth of brackets is too deep.
    stack = [_OpenSum()]
    before: Mark = ""
    for mark in marks:
        if not isinstance(mark, str):
            if not isinstance(before, str):
                raise Refusal("working_sign_missing", after=str(before))
            stack[-1].add_term(mark)
        elif mark == SO_FAR:
            stack[-1].add_term(mark)
        elif mark in SIGNS:
            stack[-1].add_sign(mark)
        elif mark in BRACKETS:
            stack.append(_OpenSum(BRACKETS[mark]))
        elif mark == stack[-1].closer:
            inner = stack.pop().close()
            stack[-1].add_term(inner)
        else:
            raise Refusal("working_bracket_not_opened", bracket=mark)
        before = mark
    if len(stack) > 1:
        raise Refusal("working_bracket_not_closed", bracket=stack[-1].closer)
    return stack[0].close()
