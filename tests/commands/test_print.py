import os
import re
import subprocess
import sys

import pytest

from countdown_desktop.storage.conundrums.packs import KeptCard, keep_pack, remove_pack
from countdown_desktop.storage.games.saves import SaveFile, new_record, path_for
from tests.support.printed import A4, LETTER, Pdf
from tests.support.seating import setup_for

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def saved(game="countdown", **rules):
    record = new_record(setup_for(game, 3, **rules), 1_700_000_000)
    file = SaveFile(path_for(record))
    file.save(record)
    file.close()
    return file.path


@pytest.mark.parametrize(
    ("words", "pages", "last"),
    [
        (["pad"], 1, "Final score"),
        (["pad", "--count", 3, "--rules", "junior"], 3, "Every real word"),
        (["rules", "--rules", "junior"], 1, "House rules Junior"),
        (["conundrums"], 1, "red filter"),
        (["conundrums", "--count", 11], 2, "red filter"),
        (["puzzles"], 2, "Answer key"),
        (["puzzles", "--count", 10], 3, "Answer key"),
    ],
)
def test_each_printout_is_written(command, out, words, pages, last):
    assert command("print", *words, "--out", out, "--paper", "Letter") == (0, "", "")
    pdf = Pdf(out)
    assert len(pdf.pages) == pages and pdf.sizes == {LETTER} and last in pdf.text(-1)


@pytest.mark.parametrize("printout", ["puzzles", "conundrums"])
def test_a_code_brings_back_the_same_pages_after_their_pack_has_gone(command, out, tmp_path, printout):
    keep_pack("Week 3", (KeptCard("HEART", "TRAEH", clue="It beats"),))
    (rules := tmp_path / "ours.toml").write_text('conundrum_pack = "Week 3"')
    assert command("print", printout, "--rules", rules, "--count", 3, "--title", "4B", "--out", out)[0] == 0
    first = Pdf(out).text()
    remove_pack("Week 3")
    code = re.search(r"Code (\w+)", first)[1]
    assert command("print", printout, "--code", code.lower(), "--out", tmp_path / "again.pdf")[0] == 0
    assert Pdf(tmp_path / "again.pdf").text() == first and "It beats" in first
    for title in ("4C", ""):  # Another title is for that printing only.
        assert command("print", printout, "--code", code, "--title", title, "--out", out)[0] == 0
        assert Pdf(out).text() == first.replace("4B", title or "4B")


def test_a_games_pad_has_its_rules_and_its_names(command, out):
    assert command("print", "pad", "--game", saved(rounds="NC"), "--out", out)[0] == 0
    assert len(Pdf(out).pages) == 3 and "Cleo" in Pdf(out).text(2) and "Letters" not in Pdf(out).text()
    assert command("print", "pad", "--game", saved("crashword"), "--rules", "quick", "--out", out)[0] == 0
    assert "The first to 50 wins" in Pdf(out).text(0)


def test_a_class_list_names_the_pad_and_what_is_left_out_is_told(command, out, tmp_path):
    names = tmp_path / "class.csv"
    names.write_text("Ann Smith\nBen Li\n", "utf-16")
    assert command("print", "pad", "--names", names, "--title", "4B", "--out", out) == (0, "", "")
    assert len(Pdf(out).pages) == 2 and "Ben Li" in Pdf(out).text(1) and "4B" in Pdf(out).text(1)
    names.write_text("Name,Born\nDev Rao,2016\n")
    code, _, told = command("print", "pad", "--names", names, "--game", saved("crashword"), "--out", out)
    assert code == 0 and "“2016”" in told and "names: 1" in told
    assert len(Pdf(out).pages) == 1 and "Dev Rao" in Pdf(out).text() and "CRASHWORD" in Pdf(out).text()


def test_a_pack_that_is_too_small_is_told_on_the_page_and_off_it(command, out, tmp_path):
    keep_pack("Week 3", (KeptCard("HEART", "TRAEH"), KeptCard("BECAUSE", "SEUCABE")))
    (rules := tmp_path / "ours.toml").write_text('conundrum_pack = "Week 3"')
    code, _, told = command("print", "conundrums", "--rules", rules, "--out", out)
    assert (code, told) == (0, "the pack is too small, so conundrums repeat (different ones: 2)\n")
    assert "conundrums repeat" in Pdf(out).text() and Pdf(out).letters().count("TRAEH") == 5


@pytest.mark.parametrize("game", ["countdown", "crashword"])
def test_sheets_are_of_the_latest_game_by_default(command, out, game):
    assert "no game has been saved" in command("print", "sheets", "--out", out)[2]
    saved(game)
    assert command("print", "sheets", "--out", out, "--paper", "a4")[0] == 0
    assert len(Pdf(out).pages) == 4 and Pdf(out).sizes == {A4} and game.upper() in Pdf(out).text(0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["puzzles", "--count", 0], "from 1 to 200"),
        (["pad", "--count", 201], "from 1 to 200"),
        (["pad", "--count", "many"], "--count"),
        (["pad", "--paper", "a3"], "--paper"),
        (["pad", "--rules", "nonsense"], "nonsense"),
        (["sheets", "--game", "nowhere.json"], "nowhere.json"),
        (["sheets", "--rules", "box"], "--rules does not apply"),
        (["pad", "--names", "nobody.txt"], "nobody.txt"),
        (["puzzles", "--names", "class.txt"], "--names applies only to the pad"),
        (["puzzles", "--code", "K4827"], "nothing with the code K4827"),
        (["puzzles", "--code", "../settings"], "nothing with the code"),
        (["puzzles", "--code", "K4827", "--count", 3], "--code applies only"),
        (["pad", "--code", "K4827"], "--code applies only"),
        (["pad", "--columns", "1"], "--columns applies only"),
        (["pad", "--title", "T" * 81], "at most 80"),
        (["pad", "--title", "caf\udce9"], "printable"),
        (["sheets", "--count", 2], "--count does not apply"),
    ],
)
def test_bad_input_is_one_line_and_leaves_the_old_file(command, out, words, cause):
    out.write_text("old")
    code, _, complaint = command("print", *words, "--out", out)
    assert code == 2 and cause in complaint and complaint.count("\n") == 1
    assert out.read_text() == "old"


@pytest.mark.parametrize("name", ["missing/out.pdf", "."])
def test_an_unwritable_path_leaves_nothing(command, tmp_path, name):
    code, _, complaint = command("print", "pad", "--out", tmp_path / name)
    assert code == 2 and str(tmp_path) in complaint and not list(tmp_path.iterdir())


def test_the_pdf_never_replaces_what_it_is_made_from(command, tmp_path, monkeypatch):
    game, rules = saved(), tmp_path / "ours.toml"
    rules.write_text('rounds = "LN"')
    before = game.read_bytes(), rules.read_bytes()
    monkeypatch.chdir(tmp_path)
    for words in (
        ["sheets", "--out", game],
        ["pad", "--game", game, "--out", game],
        ["pad", "--names", rules, "--out", rules],
        ["pad", "--rules", "ours.toml", "--out", rules],
    ):
        code, _, complaint = command("print", *words)
        assert code == 2 and "being printed from" in complaint
    assert (game.read_bytes(), rules.read_bytes()) == before


def test_it_needs_no_screen(out):
    hidden = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    desktop = {"QT_QPA_PLATFORM": "xcb", "QT_QPA_PLATFORMTHEME": "gtk3"}
    words = [sys.executable, "-m", "countdown_desktop", "print", "pad", "--out", out]
    done = subprocess.run(words, env=hidden | desktop, capture_output=True, check=False, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Final score" in Pdf(out).text()


def test_rules_from_a_file_are_printed_under_its_name(command, out, tmp_path):
    (path := tmp_path / "Friday club.toml").write_text("clock_seconds = 45")
    for printout in ("rules", "pad"):
        assert command("print", printout, "--rules", path, "--out", out)[0] == 0
        assert "Friday club" in Pdf(out).text() and "Clock: 45 seconds" in Pdf(out).text()
    assert command("print", "rules", "--count", 2, "--out", out)[0] == 2
