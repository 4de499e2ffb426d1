import shutil
from pathlib import Path

import pytest

from countdown_desktop.model.house_rules import HouseRules, declarations, differences
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.rules.rule_files import (
    PRESETS,
    delete_rule_set,
    find_rules,
    read_rules,
    rule_set_names,
    save_rule_set,
    write_rules,
)
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from tests.support.saved_text import ENCODINGS, complaint

SINCE_VERSION_1 = (
    "fair_game",
    "numbers_grade",
    "conundrum_letters",
    "filter_look",
    "false_shout_silences",
    "dealing",
    "bonus_points",
    "numbers_seconds",
    "conundrum_seconds",
)
SAMPLES = Path(__file__).parents[2] / "samples"
OURS = HouseRules(penalty=1)
TV = {"target_source": "drawn", "tie_break": "sudden_death"}
SHORT_CRASHWORD = {"winning_score": 50, "always_a_wild": True}
GENTLE = {"clock_seconds": 60, "everyone_scores": True, "target_source": "reachable"}


def test_the_presets():
    assert {name: find_rules(name.upper()) for name in PRESETS if name not in BEYOND_ENGLISH} == {
        "box": HouseRules(),
        "quick": HouseRules(rounds="LLNLC", **SHORT_CRASHWORD),
        "tv-15": HouseRules(rounds="LLNLLNLLNLLLLNC", **TV),
        "tv-9": HouseRules(rounds="LLLNLLLNC", chooser_rotation="by_kind", **TV),
        "tv-14": HouseRules(rounds="LLNLLNCLLNLLNC", **TV),
        "junior": HouseRules(
            rounds="LLNLLNC",
            answer_seconds=30,
            conundrum_grade="easy",
            conundrum_letters=(5, 7),
            numbers_grade="easy",
            target_range=(20, 200),
            penalty=0,
            **GENTLE,
            **SHORT_CRASHWORD,
        ),
        "real-box": HouseRules(dealing="by_hand"),
        "classroom": HouseRules(rounds="LNLNC", conundrum_mode="written", **GENTLE),
    }
    assert {path.stem for path in folders.resource("presets").iterdir()} == set(PRESETS)


def test_the_frozen_samples_open(home):
    rules = read_rules(SAMPLES / "house-rules-1.toml")
    assert (rules.rounds, rules.large_cards, rules.penalty) == ("LLNC", (12, 37, 62, 87), 1)
    assert {rule.name for rule in declarations()} - set(differences(rules)) == {
        "conundrum_pack",
        *SINCE_VERSION_1,
    }
    shutil.copytree(SAMPLES / "shelves-1", home)
    assert rule_set_names() == ["Friday club"]
    assert find_rules("friday club") == rules


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "ours.txt"
    path.write_bytes("Zoë’s rules\r\n\r\nPenalty = “1”\r\n".encode(encoding))
    assert find_rules(str(path)) == OURS


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "big.toml"
    path.write_bytes(b"#" * (1024 * 1024 + 1))
    assert "limit of 1 MB" in complaint(read_rules, path)


def test_an_unknown_name_lists_the_presets():
    assert "box, quick" in complaint(find_rules, "quik")
    assert complaint(find_rules, "ours.toml") == "there is no file ours.toml"


@pytest.mark.parametrize("name", ["../x", "CON", "👩‍🔧", "<b>Al</b>", "{0} %1", "שלום", "a/b\\c:", "." * 100])
def test_a_name_stays_text(home, name):
    save_rule_set(name, OURS)
    assert rule_set_names() == [name]
    assert find_rules(name) == OURS
    (file,) = (path for path in home.parent.rglob("*") if path.is_file())
    assert file.parent == home / "house-rules" and file.stem.isalnum() and len(file.stem) == 24
    delete_rule_set(name)
    assert rule_set_names() == []


def test_a_set_is_replaced_only_when_asked():
    save_rule_set("Ours", OURS)
    assert "already in use" in complaint(save_rule_set, " OURS ", HouseRules())
    assert find_rules("Ours") == OURS
    save_rule_set("OURS", HouseRules(), replace=True)
    assert (rule_set_names(), find_rules("Ours")) == (["OURS"], HouseRules())


def test_what_cannot_be_saved_or_deleted():
    assert "built in" in complaint(save_rule_set, "Quick", OURS)
    assert "give a name" in complaint(save_rule_set, " ", OURS)
    assert "penalty" in complaint(save_rule_set, "Ours", HouseRules(penalty=-1))
    assert "no saved house rules" in complaint(delete_rule_set, "Ours")


def test_export_then_import(tmp_path):
    write_rules(tmp_path / "Club night.toml", OURS)
    save_rule_set("Club night", read_rules(tmp_path / "Club night.toml"))
    assert find_rules("Club night") == OURS


def test_a_newer_set_is_left_untouched(home):
    save_rule_set("Ours", OURS)
    (path,) = (home / "house-rules").iterdir()
    path.write_bytes(newer := path.read_bytes().replace(b'"version":2', b'"version":3'))
    assert "newer" in complaint(find_rules, "Ours")
    assert "newer" in complaint(save_rule_set, "Ours", OURS, replace=True)
    assert "newer" in complaint(delete_rule_set, "Ours")
    assert path.read_bytes() == newer


def test_a_set_cut_short_is_named_as_damaged(home):
    save_rule_set("Ours", OURS)
    (path,) = (home / "house-rules").iterdir()
    whole = path.read_bytes()
    for length in range(0, len(whole) - 1, 7):
        path.write_bytes(whole[:length])
        assert rule_set_names() in ([], ["Ours"])
        assert "damaged" in complaint(find_rules, "Ours")
