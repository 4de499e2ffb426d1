import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from countdown_desktop.messages import sentence
from countdown_desktop.model.house_rules import Group, HouseRules, Kind, declarations, differences
from countdown_desktop.model.letter_dice import HAND, LETTER_DICE, SKULL, STAR
from countdown_desktop.model.rule_checks import allowed, check_rules, check_value
from countdown_desktop.storage.rules.rule_files import PRESETS, find_rules
from countdown_desktop.storage.rules.rule_text import from_text, toml_value
from tests.support.saved_text import complaint

BOX = HouseRules()
PAGE = Path(__file__).parents[2] / "docs" / "house-rules.md"


def test_every_rule_is_declared_group_by_group():
    assert tuple(rule.name for rule in declarations()) == HouseRules.__struct_fields__
    groups = [rule.group for rule in declarations()]
    assert groups == sorted(groups, key=list(Group).index)


def test_differences_from_the_box():
    assert differences(BOX) == {}
    assert differences(HouseRules(penalty=0, clock_seconds=30)) == {"penalty": 0}


@pytest.mark.parametrize(
    "rule", [rule for rule in declarations() if rule.kind is Kind.NUMBER], ids=lambda rule: rule.name
)
def test_a_number_is_held_to_its_range(rule):
    check_value(rule, rule.low)
    check_value(rule, rule.high)
    for wrong in (rule.low - 1, rule.high + 1, True, "3"):
        said = complaint(check_rules, replace(BOX, **{rule.name: wrong}))
        assert said == f"{rule.name}: give a whole number from {rule.low} to {rule.high}"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("may_end_early", 1, "true or false"),
        ("tie_break", "toss", "shared, sudden_death"),
        ("dictionary", " ", "a name"),
        ("conundrum_pack", "a\nb", "a name"),
        ("rounds", "", "1 to 200"),
        ("rounds", "L" * 201, "1 to 200"),
        ("rounds", "LLX", "1 to 200"),
        ("large_cards", (25, 50, 75), "4 whole numbers"),
        ("large_cards", (25, 50, 75, 1000), "to 999"),
        ("large_counts", (), "one or more"),
        ("large_counts", (1, 1), "different"),
        ("large_counts", (5,), "0 to 4"),
        ("target_range", (200, 100), "lower first"),
        ("target_range", (0, 100), "1 to 9999"),
        ("number_points", (10, 7), "3 whole numbers"),
        ("letter_piles", "A9 B9 A1", "each letter once"),
        ("letter_piles", "A9 B100", "0 to 99"),
        ("letter_piles", "A9 B", "each letter once"),
        ("letter_piles", "A4 Y9", "vowel pile is too small: it has 4, and a chooser may call 5"),
        ("letter_piles", "A5 B5", "consonant pile is too small: it has 5, and a chooser may call 6"),
        ("board_letters", 6, "3 vowels and 4 consonants do not fit on 6 spaces"),
        ("letter_dice", LETTER_DICE[1:], "12 dice of 6 faces"),
        ("letter_dice", ("ABCDE", *LETTER_DICE[1:]), "12 dice of 6 faces"),
        ("letter_dice", ("ABCDE1", *LETTER_DICE[1:]), "12 dice of 6 faces"),
        ("letter_dice", (SKULL * 6, *LETTER_DICE[1:]), "never end"),
        ("letter_dice", ((SKULL + HAND) * 3, *LETTER_DICE[1:]), "never end"),
        ("letter_dice", ("AEST" + SKULL * 2,) * 12, "never end"),
        ("letter_dice", (STAR * 6,) * 12, "at least 18 letters"),
        ("letter_dice", ("BCDFGH",) * 12, "6 vowels"),
    ],
)
def test_an_impossible_rule_is_named_with_the_cause(name, value, cause):
    said = complaint(check_rules, replace(BOX, **{name: value}))
    assert said.startswith(f"{name}: ") and cause in said


def test_the_shortest_word_must_fit_on_the_board():
    check_rules(HouseRules(board_letters=7, shortest_word=7))
    assert "shortest_word: a word of 8" in complaint(
        check_rules, HouseRules(board_letters=7, shortest_word=8)
    )


def test_a_pile_need_only_cover_one_round():
    rules = HouseRules(letter_piles="A5 B6", rounds="L" * 200)
    check_rules(rules)
    assert rules.letter_cards == "AAAAABBBBBB"


def rule_row(rule):
    choices = "; ".join(f"`{value}`: {label}" for value, label in rule.choices.items())
    values = choices or sentence(allowed(rule)).split(" ", 2)[2]
    default = "see below" if rule.kind is Kind.DICE else f"`{toml_value(rule.default)}`"
    return f"| `{rule.name}` | {rule.label} | {values} | {default}{' (ours)' * rule.ours} |"


def preset_row(name):
    changes = ", ".join(
        f"`{key} = {toml_value(value)}`" for key, value in differences(find_rules(name)).items()
    )
    return f"| `{name}` | {PRESETS[name]} | {changes or 'nothing'} |"


def test_the_manual_lists_every_rule_and_preset_as_declared():
    listed = re.findall(r"^\| `.*", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert listed == [*map(preset_row, PRESETS), *map(rule_row, declarations())]


def test_a_clock_of_its_own_is_a_number_or_the_same():
    rules = from_text("numbers_seconds: 0\nconundrum_seconds = Same", Path("ours.txt"))
    assert (rules.numbers_seconds, rules.conundrum_seconds) == (0, None)
    for wrong in ("601", "-1", "long", ""):
        assert 'to 600, or "same"' in complaint(from_text, f"numbers_seconds = {wrong}", Path("ours.txt"))
