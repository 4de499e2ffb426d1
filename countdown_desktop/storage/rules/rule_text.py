"""House rules as flat TOML. Reading also takes what people type in its place, or names the line."""

import csv
import json
import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from countdown_desktop.model.house_rules import Declaration, HouseRules, Kind, declarations
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.rule_checks import check_rules, check_value

VERSION = 1

_SAME = "same"  # TOML has no None.
_LONGEST_KEY = 120
_LONGEST_VALUE = 3000
_MOST_BRACKETS = 100
_MOST_TITLE_LINES = 5
_QUOTES = "\"'“”„‘’«»"
_HEADINGS = {"rule", "rules", "house_rule", "house_rules", "setting", "key", "name", "option"}
# A file may name a rule or a choice by its label, so a label that was reworded must still be read.
_FORMER_LABELS = {
    "may_end_early": "The table may end the clock early",
    "answer_seconds": "Seconds to enter an answer after claiming it",
    "chooser_rotation": "The choice moves left",
    "everyone_scores": "Every valid answer scores, not just the best",
    "full_board_multiplier": "Points for each letter of a word that uses them all",
    "fractions_allowed": "Working may use fractions",
    "false_shout_silences": "Every false CRASH silences for the next roll",
}
_FORMER_CHOICES = {"separately_for_each_kind_of_round": "by_kind"}
_CELL_SEPARATORS = ",;|\t"
_SWITCH = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}

_NOTHING = re.compile(r"""[\s,;|"]*(#.*)?|\s*"?sep=.?"?[\s,;]*""", re.IGNORECASE)
_SEPARATOR = re.compile(r"[=:,;|\t]")
_STRINGS_AND_COMMENTS = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*""")
_COMMENT = re.compile(r"""("[^"\n]*"|“[^”\n]*”)|#.*""")
_GAPS = re.compile(rf"[\s,;|\[\](){_QUOTES}]+")
_ENDS_IN_A_VALUE = re.compile(r"[ _]([0-9]{1,3}|true|false|yes|no|on|off)$")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def to_toml(rules: HouseRules) -> str:
    """Write every rule as TOML, each under its label."""
    lines = [f"version = {VERSION}"]
    group = None
    for rule in declarations():
        if rule.group is not group:
            group = rule.group
            lines += ["", f"## {group.value}"]
        choices = f" ({', '.join(rule.choices)})" if rule.choices else ""
        lines += ["", f"# {rule.label}{choices}", f"{rule.name} = {toml_value(rule.value(rules))}"]
    return "\n".join(lines) + "\n"


def toml_value(value: object) -> str:
    # JSON and TOML spell printable strings, whole numbers, booleans and their lists alike.
    return json.dumps(_SAME if value is None else value, ensure_ascii=False)


def from_text(text: str, path: Path) -> HouseRules:
    """Parse and check the text of a rules file. The path is for messages."""
    rules = {rule.name: rule for rule in declarations()}
    values: dict[str, Any] = {}
    given_on: dict[str, int] = {}
    lines, above = _lines(text), titles(text)
    # Before anything else, since a newer file may hold anything.
    for _, content in lines:
        if "version" in content.casefold() and _is_newer(content):
            raise Refusal("in_file", path=path, cause=because("rules_newer"))
    remaining = iter(lines[len(above) :])
    # Under a header such as rule,ours,box, a second cell is a second value and no part of a list.
    wide = any(
        len(_cells(rest, separator)) > 1 and key in _HEADINGS
        for key, separator, rest in map(_split, above.values())
    )
    for line, content in remaining:
        try:
            key, separator, rest = _split(content)
            if not key or not separator:
                raise Refusal("rule_expected")
            if key in given_on:
                raise Refusal("rule_twice", rule=key, first=given_on[key])
            if key == "version":
                if _number(_loose(rest)) != VERSION:
                    raise Refusal("rules_version", version=VERSION)
            elif key in rules:
                if _has_two_values(rules[key], _cells(rest, separator), wide):
                    raise Refusal("rule_two_values", rule=key)
                values[key] = _value(rules[key], _whole_value(key, rest, remaining))
                check_value(rules[key], values[key])
            else:
                raise Refusal("rule_unknown", key=key, nearest=_nearest(key, 0))
            given_on[key] = line
        except Refusal as refusal:
            raise Refusal("in_file_at_line", path=path, line=line, cause=refusal.reason) from refusal
    house_rules = HouseRules(**values)
    try:
        check_rules(house_rules)
    except Refusal as refusal:
        raise Refusal("in_file", path=path, cause=refusal.reason) from refusal
    return house_rules


def titles(text: str) -> dict[int, str]:
    """Return the titles and headers, by line number, above the first line that may be a rule."""
    lines = _lines(text)[: _MOST_TITLE_LINES + 1]
    first = next((place for place, (_, line) in enumerate(lines) if _may_be_a_rule(*_split(line))), 0)
    return dict(lines[:first])


def _lines(text: str) -> list[tuple[int, str]]:
    return [entry for entry in enumerate(text.split("\n"), 1) if not _NOTHING.fullmatch(entry[1])]


def _may_be_a_rule(key: str, separator: str, rest: str) -> bool:
    has_value = bool(_loose(rest) or _ENDS_IN_A_VALUE.search(key)) and key not in _HEADINGS
    return has_value or separator == "=" or key.startswith(tuple(_names())) or bool(_nearest(key, 0.7))


@cache
def _names() -> dict[str, str]:
    """Map each rule's name, and its label with or without what is in brackets, to its name."""
    names = {"version": "version"} | {_key(label): name for name, label in _FORMER_LABELS.items()}
    for rule in declarations():
        names |= dict.fromkeys((rule.name, _key(rule.label), _key(rule.label.partition("(")[0])), rule.name)
    return names


def _is_newer(line: str) -> bool:
    key, _, rest = _split(line)
    return key == "version" and (_number(_loose(rest)) or 0) > VERSION


def _split(line: str) -> tuple[str, str, str]:
    """Split a line into key, separator and the rest. With no separator the last two are empty."""
    line = line.lstrip(" \t,;|")
    ends = [found.start() for found in _SEPARATOR.finditer(line, 0, _LONGEST_KEY)]
    if not ends:
        return _key(line), "", ""
    # A label can have a comma in it.
    end = next((end for end in ends if _key(line[:end]) in _names()), ends[0])
    key, separator, rest = _key(line[:end]), line[end], line[end + 1 :]
    # Tabs may line up the equals signs.
    if separator != "=" and (aligned := rest.lstrip(" \t,;")).startswith("="):
        separator, rest = "=", aligned[1:]
    return _names().get(key, key), separator, rest


def _key(text: str) -> str:
    return re.sub(r"[\s_\-–]+", "_", text.strip().strip(_QUOTES).strip()[:_LONGEST_KEY].casefold())


def _nearest(key: str, likeness: float) -> str | None:
    return next((_names()[name] for name in get_close_matches(key, _names(), n=1, cutoff=likeness)), None)


def _cells(rest: str, separator: str) -> list[str]:
    """Return the filled cells after a rule's name, if its line is a row of a table."""
    if not separator or separator not in _CELL_SEPARATORS:
        return []
    cells = next(
        csv.reader([_COMMENT.sub(r"\1", rest[:_LONGEST_VALUE])], delimiter=separator, skipinitialspace=True)
    )
    return [cell.strip() for cell in cells if cell.strip()]


def _has_two_values(rule: Declaration, cells: list[str], wide: bool) -> bool:
    """Return whether a row gives the rule more than one value. A list may have a cell for each item."""
    if len(cells) < 2:
        return False
    if rule.kind is Kind.ROUNDS:
        return wide or any(len(cell) > 1 for cell in cells)
    # A choice's label can have a comma in it.
    return wide or rule.kind in (Kind.SWITCH, Kind.NUMBER, Kind.NUMBER_OR_SAME, Kind.NAME)


def _whole_value(key: str, text: str, later: Iterator[tuple[int, str]]) -> str:
    """Return a value's whole text, taking in the later lines that a list or a long string runs on to."""
    text = text.strip()
    while True:
        if text.count("[") + text.count("{") > _MOST_BRACKETS:
            raise Refusal("rule_nested", rule=key)
        if len(text) > _LONGEST_VALUE:
            raise Refusal("rule_too_long", rule=key, longest=_LONGEST_VALUE)
        if text.startswith(('"""', "'''")):
            if text[:3] in text[3:]:
                return text
        elif not text.startswith("[") or "]" in _STRINGS_AND_COMMENTS.sub("", text):
            return text
        if (entry := next(later, None)) is None:
            raise Refusal("rule_unclosed", rule=key)
        text += "\n" + entry[1]


def _loose(text: str) -> str:
    """Strip a value that is not TOML of its comment, its quotes and a spreadsheet's empty cells."""
    return _COMMENT.sub(r"\1", text[:_LONGEST_VALUE]).strip(" \t\xa0,;|").strip(_QUOTES).strip()


def _plain(rule: Declaration, text: str) -> str:
    """Return the value as bare text, however it was written."""
    try:
        (value,) = tomllib.loads(f"value = {text}").values()
    except ValueError:
        return _loose(text)
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | dict) for item in items):
        raise Refusal("rule_nested", rule=rule.name)
    if rule.kind is Kind.NAME and not isinstance(value, str):
        return _loose(text)
    return " ".join(map(str, items))


def _number(text: str) -> int | None:
    return int(text) if _NUMBER.fullmatch(text.strip()) else None


def _value(rule: Declaration, written: str) -> object:
    """Parse a rule's value. What cannot be understood comes back as something that check_value refuses."""
    text = _plain(rule, written)
    match rule.kind:
        case Kind.SWITCH:
            return _SWITCH.get(_key(text))
        case Kind.NUMBER:
            return _number(text)
        case Kind.NUMBER_OR_SAME:
            return None if _key(text) == _SAME else int(text) if _NUMBER.fullmatch(text) else text
        case Kind.CHOICE:
            by_label = _FORMER_CHOICES | {_key(label): choice for choice, label in rule.choices.items()}
            return by_label.get(_key(text), _key(text))
        case Kind.NAME:
            # The bundled names are lower case, and only the box's own counts as no difference.
            return rule.default if text.casefold() == rule.default else text
        case Kind.ROUNDS:
            return _GAPS.sub("", text).replace("-", "").upper()
        case Kind.PILES:
            piles = re.sub(r"(?<=[^\W\d])[ :=]+(?=[0-9])", "", _GAPS.sub(" ", text.upper()))
            return " ".join(re.sub(r"(?<=[0-9])(?=[^\W\d])", " ", piles).split())
        case Kind.DICE:
            return tuple(_GAPS.sub(" ", text).upper().split())
        case Kind.RANGE | Kind.RANGE_OR_NONE:
            text = re.sub(r"(?<=[0-9]) ?(-|–|to|\.\.) ?(?=[0-9])", " ", text.lower())
    return tuple(map(_number, _GAPS.sub(" ", text).split()))
