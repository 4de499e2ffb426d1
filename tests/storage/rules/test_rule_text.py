import tomllib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.house_rules import HouseRules, declarations, differences
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import is_name
from countdown_desktop.storage.rules.rule_text import from_text, to_toml, toml_value
from tests.support.saved_text import complaint


def read(text):
    return from_text(text, Path("ours.toml"))


@pytest.mark.parametrize(
    "text",
    [
        'clock_seconds = 45\nrounds = "LLN"\ntie_break = "sudden_death"',
        "Clock Seconds=45 # longer\n\nROUNDS = l l n\nTie-Break = Sudden Death",
        "Our house rules\nclock_seconds: 45\nrounds: “LLN”\ntie_break: ‘sudden-death’",
        'sep=;\nFriday club;;\nRule;Value\n;;\nclock_seconds;45;\n"rounds";"LLN"\ntie_break;sudden_death',
        'rule,value\nclock_seconds,45\nrounds,"L, L, N"\ntie_break,sudden_death,,',
        "clock_seconds\t45\nrounds\t\t= LLN\n\ttie_break\tsudden_death",
        "Seconds on the clock (0 for no clock): 45\nOrder of rounds,L,L,N\ntie_break = sudden_death",
        "Year 4 rules\nclock seconds\t45\nrounds: LLN\nIf the game is tied: Play sudden-death conundrums",
        "[rules]\n'clock_seconds' = 0x2D\nrounds = '''\nLL\nN'''\ntie_break = \"sudden\\u005fdeath\"",
    ],
)
def test_a_file_as_people_type_it(text):
    assert read(text) == HouseRules(clock_seconds=45, rounds="LLN", tie_break="sudden_death")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("large_cards = [\n 12, # [odd]\n 37, 62,\n 87,\n]", (12, 37, 62, 87)),
        ("large_cards;12;37;62;87", (12, 37, 62, 87)),
        ("large_counts = 2", (2,)),
        ("target_range = 20-200", (20, 200)),
        ("target_range: 20 to 200", (20, 200)),
        ("conundrum_letters: 5 to 7", (5, 7)),
        ('"Points for exact, within 5 and within 10",9,6,3', (9, 6, 3)),
        ("Every good answer scores, not just the best: yes", True),
        ("Every valid answer scores, not just the best: yes", True),
        ("The choice moves left: Separately for each kind of round", "by_kind"),
        ("Who sets the target,The app, at random", "drawn"),
        ('conundrum_pack,"cats, dogs"', "cats, dogs"),
        ("always_a_wild = Yes", True),
        ("may_end_early = FALSE", False),
        ("letter_piles = a 9, b:8 c7d6", "A9 B8 C7 D6"),
        ("letter_dice = " + "aeistr " * 12, ("AEISTR",) * 12),
        ("conundrum_pack = “Week #1” # ours", "Week #1"),
        ("conundrum_pack = Ann's words", "Ann's words"),
        ("conundrum_pack = 1.50", "1.50"),
    ],
)
def test_values_as_people_type_them(text, value):
    assert list(differences(read(text)).values()) == [value]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\nclock_secs = 45", "line 2: there is no house rule clock_secs; the nearest is clock_seconds"),
        ("clok seconds: 45\npenalty = 1", "line 1: there is no house rule clok_seconds"),
        ("timer: 45\npenalty: 1", "line 1: there is no house rule timer"),
        ("Timer: 60\npenalty = 1", "line 1: there is no house rule timer"),
        ("Timer 60\npenalty = 1", "line 1: write one rule a line"),
        ("Hints off\npenalty = 1", "line 1: write one rule a line"),
        ("Order of rounds LLN\npenalty = 1", "line 1: write one rule a line"),
        ("Our rules\nrule,value\nclok,45\npenalty,1", "line 3: there is no house rule clok"),
        ("Points to wn: 50", "the nearest is winning_score"),
        ("Points to win: 50\nwinning_score = 60", "line 2: winning_score was already given on line 1"),
        ("rounds;LLN;LLLNC", "line 1: rounds has more than one value"),
        ("dictionary,american,british", "line 1: dictionary has more than one value"),
        ("rule,ours,box\nlarge_counts,2,4", "line 2: large_counts has more than one value"),
        ("clock_seconds 45\npenalty = 1", "line 1: write one rule a line"),
        ("Dear diary", "line 1: write one rule a line"),
        ("penalty = 1\n[crashword]", "line 2: write one rule a line"),
        ("penalty = 1\n\nPenalty = 2", "line 3: penalty was already given on line 1"),
        ("penalty =", "line 1: penalty: give a whole number"),
        ("penalty = -3", "line 1: penalty: give a whole number"),
        ("winning_score = 1.000", "line 1: winning_score: give a whole number"),
        ("winning_score = 1,000", "line 1: winning_score: give a whole number"),
        ("large_counts = 0-4", "line 1: large_counts: give one or more"),
        ("large_cards = [25, 50\npenalty = 1", "line 1: large_cards: a bracket"),
        ("large_cards = [[25], [50]]", "nested"),
        pytest.param("large_cards = " + "[" * 500_000, "nested", id="deep lists"),
        pytest.param("large_cards = " + "{a=" * 100_000, "nested", id="deep tables"),
        pytest.param("penalty = " + "9" * 5000, "at most 3000 characters", id="long number"),
        ("fewest_vowels = 6", "ours.toml: board_letters: 6 vowels and 4 consonants do not fit on 9 spaces"),
        ("new_rule = 1\nversion = 2", "newer version"),
        ("version = one", "line 1: the version should be 1"),
    ],
)
def test_what_is_wrong_is_named(text, said):
    assert said in complaint(read, text)


@pytest.mark.parametrize("separator", [": ", " = ", ",", "\t"])
def test_every_label_of_the_app_names_its_rule_and_its_choice(separator):
    for rule in declarations():
        choices = rule.choices or {rule.default: toml_value(rule.default)}
        for value, written in choices.items():
            text = f"{rule.label}{separator}{written}"
            assert read(text) == HouseRules(**{rule.name: value})
            assert f"{rule.name} was already given" in complaint(read, f"{text}\n{rule.name} = 1")


def test_an_empty_file_is_the_box():
    assert read("# nothing yet\n") == HouseRules()


@given(st.text(min_size=1, max_size=30).filter(is_name), st.text("LNC", min_size=1, max_size=200))
def test_written_rules_are_true_toml_and_read_back(pack, rounds):
    rules = HouseRules(conundrum_pack=pack, rounds=rounds)
    assert read(to_toml(rules)) == rules
    table = tomllib.loads(to_toml(rules))
    assert table.pop("version") == 1
    assert table.pop("numbers_seconds") == table.pop("conundrum_seconds") == "same"
    assert msgspec.convert(table, HouseRules) == rules


LINES = st.tuples(
    st.sampled_from(["version", "", "x", *(rule.name for rule in declarations())]),
    st.sampled_from("=:;,\t "),
    st.text("019LNa[]{}\"'“#,.-= \n\\", max_size=8),
).map("".join)


@given(st.lists(LINES, max_size=3).map("\n".join))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        rules = read(text)
    except Refusal as refusal:
        assert sentence(refusal.reason).startswith("ours.toml")
    else:
        assert read(to_toml(rules)) == rules
