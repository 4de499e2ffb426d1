"""A sum with the steps that work it out as it is read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from countdown_desktop.model.countdown.jottings import STEP_END, as_written
from countdown_desktop.model.countdown.steps import Number, Step, take_step
from countdown_desktop.model.countdown.working_marks import SO_FAR, readings
from countdown_desktop.model.countdown.working_sums import Run, Sum, numbers_in, read_lines
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Explanation:
    working: str
    value: Number
    steps: tuple[Step, ...]


def explain_working(working: str) -> Explanation:
    """Explain a solver's working, which is one sum that is legal from left to right."""
    [[sum_]] = read_lines(next(readings(working, fractions=False)))
    return explain_sum(sum_)


def steps_as_read(working: str, value: int, *, fractions: bool) -> list[str]:
    """Return a player's working a step to a line.

    Unless it is one sum that makes the value when worked from left to right, the lines are as typed.
    """
    with suppress(Refusal, ValueError, ZeroDivisionError):
        [[sum_, *_]] = read_lines(next(readings(working, fractions=fractions)))
        steps = () if SO_FAR in numbers_in(sum_) else explain_sum(sum_).steps
        legal = fractions or all(isinstance(step.result, int) for step in steps)
        if steps and legal and steps[-1].result == value:
            return [str(step) for step in steps]
    return [as_written(line, fractions=fractions) for line in working.split(STEP_END) if line.strip()]


def explain_chain(steps: Sequence[Step]) -> Explanation:
    """Write steps as one sum that takes them in that order. Each step uses the result of the one before."""
    so_far: Sum = steps[0].first
    value = steps[0].first
    for step in steps:
        forward = "+" if step.sign in "+−" else "×"
        if step.first != value and step.sign != forward:
            so_far = Run(((forward, step.first), (step.sign, so_far)))
        else:
            terms: tuple[tuple[str, Sum], ...] = ((forward, so_far),)
            if isinstance(so_far, Run) and so_far.terms[0][0] == forward:
                terms = so_far.terms
            so_far = Run((*terms, (step.sign, step.second if step.first == value else step.first)))
        value = step.result
    return explain_sum(so_far)


def explain_sum(whole: Sum) -> Explanation:
    """Work a sum out as it is read: brackets and products first, then each run from the left."""
    steps: list[Step] = []

    def value_of(sum_: Sum) -> Number:
        if not isinstance(sum_, Run):
            assert not isinstance(sum_, str), "one sum has no line before it"
            return sum_
        (_, value), *rest = [(sign, value_of(term)) for sign, term in sum_.terms]
        for sign, number in rest:
            steps.append(take_step(value, sign, number, fractions=True))
            value = steps[-1].result
        return value

    return Explanation(str(whole), value_of(whole), tuple(steps))
