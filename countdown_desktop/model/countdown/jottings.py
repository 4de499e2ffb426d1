"""Working as it is entered. Tapping and typing write the same text, with a finished step on each line."""

import contextlib
import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from countdown_desktop.model.countdown.steps import SIGNS, Number, simplest, take_step
from countdown_desktop.model.countdown.working import Progress, follow_working
from countdown_desktop.model.refusal import Refusal

STEP_END = "\n"

_TYPED_SIGNS = {"+": "+", "-": "−", "x": "×", "X": "×", "*": "×", "/": "÷", ":": "÷"}
_SIGN_OF = _TYPED_SIGNS | {sign: sign for sign in SIGNS}
_A_SIGN = f"[{re.escape(''.join(_SIGN_OF))}]"
# A line that has a number, and perhaps a sign after it. A fraction is a number only if it was tapped.
_BEGUN = re.compile(rf"\s*(?P<number>\d+(?P<over>/[1-9]\d*)?)\s*(?P<sign>{_A_SIGN})?\s*")
_ENDS_IN_SIGN = re.compile(rf"\s*{_A_SIGN}\s*$")
_ENDS_IN_RESULT = re.compile(r"=\s*[\d.,]+(\s\d{3})?$")
_PLAIN_RUN = re.compile(rf"\s*(?P<run>\d+(\s*{_A_SIGN}\s*\d+)+)\s*(=\s*\d*\s*)?")


@dataclass(frozen=True)
class Jottings:
    cards: tuple[int, ...]
    fractions: bool = False
    text: str = ""
    picks: tuple[int | None, ...] = ()  # For each character, the place of the tile that was tapped for it.

    @property
    def steps(self) -> list[str]:
        return self.text.split(STEP_END)[:-1]

    @property
    def line(self) -> str:
        """The step that is being entered."""
        return self.text.rpartition(STEP_END)[2]

    @property
    def working(self) -> str:
        """All of it, as it would be typed in one line."""
        return ", ".join(filter(None, (*self.steps, self.line.strip())))

    @cached_property
    def tiles(self) -> tuple[Number | None, ...]:
        """The numbers in hand after the finished steps. A result lies where the last of its numbers lay."""
        tiles: list[Number | None] = list(self.cards)
        start = 0
        # Only a log that was edited outside the app can have a finished step that is illegal.
        with contextlib.suppress(Refusal):
            for count, step in enumerate(self.steps, 1):
                left = self._follow(self.steps[:count]).in_hand
                had = Counter(tile for tile in tiles if tile is not None)
                freed = self._places_of(tiles, had - left, start, start + len(step))
                for place in freed:
                    tiles[place] = None
                for place, result in zip(reversed(freed), (left - had).elements(), strict=False):
                    tiles[place] = result
                start += len(step) + len(STEP_END)
        return tuple(tiles)

    @property
    def held(self) -> list[int]:
        """The places of the tiles that the line has taken up."""
        named = Counter(map(_number, re.findall(r"\d+", self.line)))
        if first := self._first:
            named = Counter([first])
        return self._places_of(list(self.tiles), named, self._line_start, len(self.text))

    @property
    def sign(self) -> str:
        """The sign that waits for its second number."""
        found = _ENDS_IN_SIGN.search(self.line)
        return _SIGN_OF[found[0].strip()] if found else ""

    def typed(self, characters: str) -> Self:
        """Add typed characters. A sign that opens a step carries on from the last result."""
        if characters in _SIGN_OF and self.steps and not self.line:
            return self._carried_on()._with(characters)
        return self._with(characters)

    def signed(self, sign: str) -> Self:
        """Add a tapped sign, which takes the place of one that is waiting."""
        if not self.text:
            raise Refusal("card_first")
        begun = self if self.line else self._carried_on()
        return begun._cut(len(_ENDS_IN_SIGN.sub("", begun.text)))._with(f" {sign} ")

    def tapped(self, place: int) -> Self:
        """Take up a step's first tile, which can be changed or put back, or finish it with its second."""
        tile, first = self.tiles[place] if 0 <= place < len(self.tiles) else None, self._first
        if tile is None:
            raise Refusal("no_tile_there")
        if first is None:
            # Two numbers side by side would run together into one.
            if last := re.search(r"(\d+)\s*$", self.line):
                raise Refusal("working_sign_missing", after=last[1])
            return self._with(str(tile), place)
        held, fresh = self.held, self._cut(self._line_start)
        if not self.sign:
            return fresh if place in held else fresh._with(str(tile), place)
        if place in held:
            raise Refusal("same_tile_twice")
        step = take_step(first, self.sign, tile, fractions=self.fractions)
        line = fresh._with(str(first), next(iter(held), None))._with(f" {step.sign} ")._with(str(tile), place)
        line = line._with(f" = {step.result}")
        self._follow([*self.steps, line.line])
        return line._with(STEP_END)

    def entered(self) -> Self:
        """Finish the line as a step, and write its result in. A faulty one is sent back."""
        line = self._cut(len(self.text.rstrip(" =,;")))
        if not line.line or (self._first and not self.sign):
            raise Refusal("step_unfinished")
        result = self._follow([*self.steps, line.line]).so_far
        return line._with(("" if _ENDS_IN_RESULT.search(line.line) else f" = {result}") + STEP_END)

    def left_to_right(self, target: int) -> Self | None:
        """Return the last line bracketed as a calculator would read it, if that is legal and gets nearer.

        So `4-1x100` becomes `(4 − 1) × 100`. A step that has just been finished counts as the last line.
        """
        *steps, line = [*self.steps, self.line] if self.line or not self.steps else self.steps
        if not (plain := _PLAIN_RUN.fullmatch(line)):
            return None
        bracketed = _bracketed(re.findall(r"\d+|\S", plain["run"]))
        if self._away([*steps, bracketed], target) >= self._away([*steps, plain["run"]], target):
            return None
        return self._cut(self.text.rindex(line))._with(bracketed)

    def deleted(self) -> Self:
        """Remove the last character, tapped tile or sign; or, between steps, the whole of the last."""
        if not self.line:
            return self._cut(self.text.rfind(STEP_END, 0, -1) + 1)
        if self.sign:
            return self._cut(len(_ENDS_IN_SIGN.sub("", self.line)) + self._line_start)
        picks, end = self._picks, len(self.text) - 1
        while end and picks[end] is not None and picks[end - 1] == picks[end]:
            end -= 1
        return self._cut(end)

    @property
    def _line_start(self) -> int:
        return len(self.text) - len(self.line)

    @property
    def _picks(self) -> tuple[int | None, ...]:
        return (*self.picks, *[None] * (len(self.text) - len(self.picks)))

    @property
    def _first(self) -> Number | None:
        """The line's number, if it has only that, or that and a sign."""
        begun = _BEGUN.fullmatch(self.line)
        if not begun or (begun["over"] and self._picks[self._line_start] is None):
            return None
        return _number(begun["number"]) or None

    def _follow(self, steps: list[str]) -> Progress:
        return follow_working(", ".join(steps), self.cards, fractions=self.fractions)

    def _away(self, steps: list[str], target: int) -> float:
        try:
            return abs(float(self._follow(steps).so_far) - target)
        except Refusal:
            return math.inf

    def _carried_on(self) -> Self:
        result = self._follow(self.steps).so_far
        places = [place for place, tile in enumerate(self.tiles) if tile == result]
        made = [place for place in places if self.cards[place] != result]
        return self._with(str(result), next(iter(made or places), None))

    def _places_of(
        self, tiles: list[Number | None], numbers: Counter[Number], start: int, end: int
    ) -> list[int]:
        """Return where these numbers lie. Of two alike, the one tapped in that part of the text counts."""
        tapped = [place for place in self._picks[start:end] if place in range(len(tiles))]
        wanted, places = Counter(numbers), []
        for place in dict.fromkeys([*tapped, *range(len(tiles))]):
            if place is not None and (tile := tiles[place]) is not None and wanted[tile] > 0:
                wanted[tile] -= 1
                places.append(place)
        return places

    def _with(self, more: str, place: int | None = None) -> Self:
        return replace(self, text=self.text + more, picks=(*self._picks, *[place] * len(more)))

    def _cut(self, end: int) -> Self:
        return replace(self, text=self.text[:end], picks=self._picks[:end])


def as_written(working: str, *, fractions: bool) -> str:
    """Return typed working with the signs used on paper. Where fractions are allowed, a bare / stays."""

    def spaced(found: re.Match[str]) -> str:
        return found[0] if fractions and found[0] == "/" else f" {_SIGN_OF.get(found[1], found[1])} "

    return re.sub(rf" *(?<![^\W\d])({_A_SIGN}|=)(?![^\W\d]|>) *", spaced, working).strip()


def _bracketed(marks: list[str]) -> str:
    """Write numbers and signs with the brackets that make them go from left to right."""
    text, adding = marks[0], False
    for typed, number in zip(marks[1::2], marks[2::2], strict=True):
        sign = _SIGN_OF[typed]
        text = f"({text}) {sign} {number}" if adding and sign in "×÷" else f"{text} {sign} {number}"
        adding = sign in "+−"
    return text


def _number(text: str) -> Number:
    return simplest(Fraction(text))
