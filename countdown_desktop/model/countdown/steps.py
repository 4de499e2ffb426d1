"""The arithmetic of the numbers round: what a step may give."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from countdown_desktop.model.refusal import Refusal

# A whole number is always an int, so only the fractions house rule ever shows a Fraction.
Number = int | Fraction

SIGNS = ("+", "−", "×", "÷")


@dataclass(frozen=True)
class Step:
    first: Number
    sign: str
    second: Number
    result: Number

    def __str__(self) -> str:
        return f"{self.first} {self.sign} {self.second} = {self.result}"


def simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def take_step(first: Number, sign: str, second: Number, *, fractions: bool = False) -> Step:
    """Work out one step on two numbers above zero, or refuse it with the reason."""
    terms = [("+" if sign in "+−" else "×", first), (sign, second)]
    return Step(first, sign, second, work_out(terms, fractions=fractions))


def work_out(terms: Sequence[tuple[str, Number]], *, fractions: bool) -> Number:
    """Return the value of a run of + and −, or of × and ÷, on numbers above zero.

    A run is legal if some order of it is. Adding before taking away, or multiplying before dividing, is
    such an order whenever the end is legal, so only the end is judged.
    """
    value = Fraction(0 if terms[0][0] in "+−" else 1)
    for sign, number in terms:
        match sign:
            case "+":
                value += number
            case "−":
                value -= number
            case "×":
                value *= number
            case _:
                value /= number
    if value < 0:
        raise Refusal("step_below_zero", step=written(terms))
    if value == 0:
        raise Refusal("step_is_zero", step=written(terms))
    if value.denominator != 1 and not fractions:
        raise Refusal("step_not_whole", step=written(terms))
    return simplest(value)


def written(terms: Sequence[tuple[str, object]]) -> str:
    (sign, first), *rest = terms
    return " ".join([f"−{first}" if sign == "−" else str(first), *(f"{sign} {term}" for sign, term in rest)])
