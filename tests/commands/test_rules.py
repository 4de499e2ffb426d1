import pytest

from countdown_desktop.storage.rules.rule_files import PRESETS, find_rules


@pytest.mark.parametrize("preset", PRESETS)
def test_printed_rules_read_back_equal(command, tmp_path, preset):
    code, out, err = command("rules", preset)
    assert (code, err) == (0, "")
    assert "# Points to win\nwinning_score = " in out
    path = tmp_path / "ours.toml"
    path.write_text(out, encoding="utf-8")
    assert find_rules(str(path)) == find_rules(preset)
    assert command("rules", path) == (0, out, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dictionary = klingon", "klingon"),
        ("conundrum_pack = lost", "lost"),
        ("penalti = 1", "nearest is penalty"),
    ],
)
def test_bad_rules_are_one_line_and_exit_2(command, tmp_path, text, cause):
    path = tmp_path / "ours.toml"
    path.write_text(text, encoding="utf-8")
    code, out, err = command("rules", path)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_title_is_told(command, tmp_path):
    (path := tmp_path / "ours.txt").write_text("Friday club\npenalty = 1")
    code, _, err = command("rules", path)
    assert (code, err) == (0, "line 1 was read as a title or heading: “Friday club”\n")
