"""Typed working as marks: its numbers, signs, brackets and the breaks between its steps."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice

from countdown_desktop.model.countdown.steps import SIGNS, Number, simplest
from countdown_desktop.model.refusal import Refusal

Mark = Number | str

BREAK = ","
# The result of the step before, as in `25+1=26, ×10`.
SO_FAR = "…"
BRACKETS = {"(": ")", "[": "]", "{": "}"}

# Each doubtful mark doubles the readings. Working that a person would write is among the first.
MOST_READINGS = 128

_SPELLINGS = {
    "=": r"[-=]+>|=+|[→⇒]|equals|makes|gives|is",
    "+": r"[+➕]|plus|add",
    "−": r"[-‐‒–—―−➖]|minus|take\s*away|subtract",
    "×": r"[*x×✕✖⨯·⋅∙•∗хχ]|times|multipl(?:y|ied)\s*by",
    "÷": r"[/÷:∕⁄➗]|divided?\s*by|over",
    BREAK: r"[,;&\n\r\u2028\u2029、،]|\.(?!\d)|then|and|so",
}
_MARK = re.compile(
    r"(?P<number>\d* ?[¼-¾⅐-⅞]|\d*\.\d+|\d+)|(?P<bracket>[][(){}])|"
    + "|".join(f"(?P<sign{place}>{spelling})" for place, spelling in enumerate(_SPELLINGS.values()))
    + r"|(?P<space>\s)|(?P<other>[^\W\d]+|.)"
)
_SIGN_OF = {f"sign{place}": sign for place, sign in enumerate(_SPELLINGS)}
_THOUSANDS = re.compile(r"(?<=\d),\d{3}(?![\d¼-¾⅐-⅞]|\.\d)")
# Thousands as they are written elsewhere: 7.500 and 7 500.
_DOTTED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SPACED = re.compile(r"(?<=\d) \d{3}(?![\d¼-¾⅐-⅞]|\.\d)")
_FRACTION = re.compile(r"(?<=\d)[/⁄]0*[1-9]")

# What a doubtful mark means when it is read the other way.
_GROUPS_DIGITS = "thousands"
_SPACE = " "
_FRACTION_BAR = "fraction"
_STARTS_AFRESH = "minus"


def readings(text: str, *, fractions: bool) -> Iterator[list[Mark]]:
    """Yield each way to read the text, the plainest first.

    Some marks are doubtful: a comma, point or space that may group thousands (`25x4=100,100+8` or `1,250`);
    the stroke in `9/2`, which may name an earlier result; and a minus that opens a step, which may carry on
    from the step before.
    """
    marks, doubts = _scan(_plain(text), fractions)
    for other_way in islice(_choices(list(doubts)), MOST_READINGS):
        chosen = [doubts[place] if place in other_way else mark for place, mark in enumerate(marks)]
        yield _mark_steps(_join_numbers([mark for mark in chosen if mark != _SPACE]))


def _plain(text: str) -> str:
    """Strip invisible marks and wide forms. Raised digits stay as they are: 5² is not 52."""
    return "".join(
        letter if unicodedata.category(letter) == "No" else unicodedata.normalize("NFKC", letter)
        for letter in text
        if unicodedata.category(letter) not in ("Cf", "Mn")
    ).lower()


def _scan(text: str, fractions: bool) -> tuple[list[Mark], dict[int, Mark]]:
    marks: list[Mark] = []
    doubts: dict[int, Mark] = {}
    for found in _MARK.finditer(text):
        if found["other"]:
            shown = found[0] if found[0].isprintable() else ascii(found[0]).strip("'")
            raise Refusal("working_strange_text", text=shown)
        if _DOTTED.fullmatch(found[0]):
            doubts[len(marks)] = _number(found[0])
            marks.append(int(found[0].replace(".", "")))
        elif found["number"]:
            marks.append(_number(found[0]))
        elif found["bracket"]:
            marks.append(found[0])
        elif _SPACED.match(text, found.start()):
            if text[found.end()] == "0":
                marks.append(_GROUPS_DIGITS)
            else:
                doubts[len(marks)] = _GROUPS_DIGITS
                marks.append(_SPACE)
        elif not found["space"]:
            sign = _SIGN_OF[str(found.lastgroup)]
            if _THOUSANDS.match(text, found.start()):
                if text[found.end()] == "0":
                    sign = _GROUPS_DIGITS
                else:
                    doubts[len(marks)] = _GROUPS_DIGITS
            elif fractions and _FRACTION.match(text, found.start()):
                doubts[len(marks)] = _FRACTION_BAR
            elif sign == "−" and marks[-1:] == [BREAK]:
                doubts[len(marks)] = _STARTS_AFRESH
            marks.append(sign)
    return marks, doubts


def _number(text: str) -> Number:
    if text[-1].isdecimal():
        return simplest(Fraction(text))
    part = Fraction(unicodedata.numeric(text[-1])).limit_denominator(10)
    return int(text[:-1].strip() or 0) + part


def _choices(places: list[int]) -> Iterator[set[int]]:
    """Yield sets of places to read the other way. People are consistent, so none and all come first."""
    for count in range(len(places) // 2 + 1):
        for few in combinations(places, count):
            yield set(few)
            if 2 * count < len(places):
                yield set(places).difference(few)


def _join_numbers(marks: list[Mark]) -> list[Mark]:
    joined: list[Mark] = []
    for mark in marks:
        if isinstance(mark, str) or joined[-1:] not in ([_GROUPS_DIGITS], [_FRACTION_BAR]):
            joined.append(mark)
            continue
        joint, before = joined.pop(), simplest(Fraction(joined.pop()))
        if joint == _GROUPS_DIGITS:
            joined.append(before * 1000 + mark)
        elif isinstance(before, int) and before % mark:
            joined.append(Fraction(before, mark))
        else:
            # 50/2 is a step on two cards, never another name for the 25.
            joined += [before, "÷", mark]
    return joined


def _mark_steps(marks: list[Mark]) -> list[Mark]:
    """Leave one break between each step and the next, and none inside a step."""
    tidy: list[Mark] = []
    for place, mark in enumerate(marks):
        last = tidy[-1] if tidy else None
        if mark == BREAK and last in (None, BREAK, "=", *SIGNS):
            continue
        if mark == "=" and last in (None, BREAK):
            tidy[-1:] = [mark] if tidy else []
            continue
        if mark in SIGNS and last == BREAK:
            tidy.append(SO_FAR)
        elif _starts_step(tidy, marks[place:]):
            tidy.append(BREAK)
        tidy.append("−" if mark == _STARTS_AFRESH else mark)
    while tidy and tidy[-1] in (BREAK, "="):
        tidy.pop()
    return tidy


def _starts_step(before: list[Mark], rest: list[Mark]) -> bool:
    """Return whether only a space parts two steps, as in lines pasted into one: `25+1=26 26x10=260`."""
    if len(before) < 2 or len(rest) < 2:
        return False
    numbers_meet = not isinstance(before[-1], str) and not isinstance(rest[0], str)
    return numbers_meet and before[-2] == "=" and rest[0] != 0 and rest[1] in SIGNS
