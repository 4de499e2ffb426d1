import subprocess
import sys
from pathlib import Path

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
