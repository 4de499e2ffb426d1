"""House rules as flat TOML. Reading also takes what people type in its place, or names the line."""

import json
import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from countdown_desktop.model.house_rules import Declaration, HouseRules, Kind, declarations
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.rule_checks import check_rules, check_value

VERSION = 1

_LONGEST_VALUE = 3000
_MOST_BRACKETS = 100
_MOST_TITLE_LINES = 5
_QUOTES = "\"'“”„‘’«»"
_HEADINGS = {"rule", "rules", "house_rule", "house_rules", "setting", "key", "name", "option"}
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
_SETTING = re.compile(r"([^=:,;|\t]*)([=:,;|\t])(.*)")
_STRINGS_AND_COMMENTS = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*""")
_COMMENT = re.compile(r"""("[^"\n]*"|“[^”\n]*”)|#.*""")
_GAPS = re.compile(rf"[\s,;|\[\](){_QUOTES}]+")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def to_toml(rules: HouseRules) -> str:
    """Every rule, under its label."""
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
    return json.dumps(value, ensure_ascii=False)


def from_text(text: str, path: Path) -> HouseRules:
    """Checked rules. The path is for messages."""
    rules = {rule.name: rule for rule in declarations()}
    values: dict[str, Any] = {}
    given_on: dict[str, int] = {}
    lines = [entry for entry in enumerate(text.split("\n"), 1) if not _NOTHING.fullmatch(entry[1])]
    # Before anything else, since a newer file may hold anything.
    for _, content in lines:
        if "version" in content.casefold() and _is_newer(content):
            raise Refusal("in_file", path=path, cause=because("rules_newer"))
    remaining = iter(_without_titles(lines))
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


def _is_newer(line: str) -> bool:
    key, _, rest = _split(line)
    return key == "version" and (_number(_loose(rest)) or 0) > VERSION


def _split(line: str) -> tuple[str, str, str]:
    """The key, its separator and the rest; the last two are empty if the line has no separator."""
    line = line.lstrip(" \t,;|")
    if not (setting := _SETTING.match(line)):
        return _key(line), "", ""
    key, separator, rest = setting.groups()
    # Tabs may line up the equals signs.
    if separator != "=" and (aligned := rest.lstrip(" \t,;")).startswith("="):
        separator, rest = "=", aligned[1:]
    return _key(key), separator, rest


def _key(text: str) -> str:
    return re.sub(r"[\s_\-–]+", "_", text.strip().strip(_QUOTES).strip()[:60].casefold())


def _nearest(key: str, likeness: float) -> str | None:
    names = [*(rule.name for rule in declarations()), "version"]
    return next(iter(get_close_matches(key, names, n=1, cutoff=likeness)), None)


def _without_titles(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drops a title or a header above the first rule, but nothing that may be a mistyped rule."""
    names = ("version", *(rule.name for rule in declarations()))
    opening = [_split(content) for _, content in lines[: _MOST_TITLE_LINES + 1]]
    first = next(
        (place for place, (key, separator, _) in enumerate(opening) if key in names and separator), 0
    )
    for key, separator, rest in opening[:first]:
        laid_out_as_a_rule = separator == opening[first][1] and _loose(rest) and key not in _HEADINGS
        if laid_out_as_a_rule or separator == "=" or key.startswith(names) or _nearest(key, 0.7):
            return lines
    return lines[first:]


def _whole_value(key: str, text: str, later: Iterator[tuple[int, str]]) -> str:
    """A list or a long string may run on to later lines."""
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
    """A value that is not TOML, without its comment, its quotes and a spreadsheet's empty cells."""
    return _COMMENT.sub(r"\1", text[:_LONGEST_VALUE]).strip(" \t\xa0,;|").strip(_QUOTES).strip()


def _plain(rule: Declaration, text: str) -> str:
    """The value as bare text, however it was written."""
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
    """What cannot be understood comes back as something that check_value refuses."""
    text = _plain(rule, written)
    match rule.kind:
        case Kind.SWITCH:
            return _SWITCH.get(_key(text))
        case Kind.NUMBER:
            return _number(text)
        case Kind.CHOICE:
            return _key(text)
        case Kind.NAME:
            # The bundled names are lower case, and only the box's own counts as no difference.
            return rule.default if text.casefold() == rule.default else text
        case Kind.ROUNDS:
            return _GAPS.sub("", text).replace("-", "").upper()
        case Kind.PILES:
            piles = re.sub(r"(?<=[A-Z])[ :=]+(?=[0-9])", "", _GAPS.sub(" ", text.upper()))
            return " ".join(re.sub(r"(?<=[0-9])(?=[A-Z])", " ", piles).split())
        case Kind.DICE:
            return tuple(_GAPS.sub(" ", text).upper().split())
        case Kind.RANGE:
            text = re.sub(r"(?<=[0-9]) ?(-|–|to|\.\.) ?(?=[0-9])", " ", text.lower())
    return tuple(map(_number, _GAPS.sub(" ", text).split()))
