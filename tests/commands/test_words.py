import subprocess
import sys
from pathlib import Path

import pytest

SPREADSHEET = Path(__file__).parents[1] / "cases" / "spreadsheets" / "words.xlsx"


def test_words_go_to_stdout_and_the_report_to_stderr(command, tmp_path, home):
    (path := tmp_path / "list.txt").write_text("dog\ncan't\ncat\n")
    code, out, err = command("words", path)
    assert (code, out, home.exists()) == (0, "DOG\nCAT\n", False)
    assert err.splitlines() == [
        "skipped as not one word of the cards' letters (1, from line 2): “can't”",
        "words: 2; skipped: 1",
    ]


def test_a_list_with_no_word_is_one_line_and_exit_2(command, tmp_path):
    (path := tmp_path / "list.txt").write_bytes("Bär\rKäse\r".encode("mac_roman"))
    code, out, err = command("words", path)
    assert (code, out, err.count("\n")) == (2, "", 1) and "save the file as UTF-8" in err


def test_the_real_program_can_start_its_spreadsheet_reader():
    words = [sys.executable, "-m", "countdown_desktop", "words", SPREADSHEET]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.split() == ["BECAUSE", "FRIEND", "CAFE", "SCHOOL"]


@pytest.mark.parametrize(
    ("columns", "code", "said"),
    [
        ((), 2, "column 2 (“cat dog”) could hold more words, or their meanings; say which columns"),
        (("--columns", "2"), 0, "CAT\nDOG\n"),
        (("--columns", "2-"), 0, "CAT\nDOG\n"),
        (("--columns", "1, 2"), 0, "ANIMALS\nCAT\nDOG\n"),
        (("--columns", "All"), 0, "ANIMALS\nCAT\nDOG\n"),
        (("--columns", "3"), 2, "has no column 3; its last is 2"),
    ],
)
def test_a_doubt_is_exit_2_until_columns_settles_it(command, tmp_path, columns, code, said):
    (path := tmp_path / "list.txt").write_text("Animals: cat dog")
    found, out, err = command("words", path, *columns)
    assert found == code and (said in err and not out if code else out == said)


@pytest.mark.parametrize("columns", ["0", "", "3-2", "one", "1,,2"])
def test_columns_that_are_no_list_are_refused(command, columns):
    code, _, err = command("words", SPREADSHEET, "--columns", columns)
    assert code == 2 and "is not a list of columns" in err
