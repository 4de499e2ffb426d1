import json

import pytest


def test_each_meaning_has_a_line(command):
    code, out, _ = command("define", " Bats ")
    assert code == 0 and out.startswith("plural of BAT: a stick for hitting a ball")
    assert json.loads(command("define", "bats", "--json")[1]) == {
        "word": "BATS",
        "meanings": out.splitlines(),
    }


def test_accents_are_ignored(command):
    assert command("define", "café") == command("define", "CAFE") and command("define", "café")[0] == 0


def test_a_word_with_no_meaning_exits_with_1(command):
    assert command("define", "blorp") == (1, "no meaning for BLORP\n", "")
    assert command("define", "blorp", "--json") == (1, '{"word": "BLORP", "meanings": []}\n', "")


@pytest.mark.parametrize("text", ["", "two words", "can't", "a" * 61])
def test_what_is_no_word_is_bad_input(command, text):
    code, out, err = command("define", text)
    assert (code, out) == (2, "") and "a word has 1 to 60 letters" in err
