import multiprocessing
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from countdown_desktop.storage.importing import spreadsheets
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.words.word_list_reader import word_importer
from tests.support.saved_text import complaint
from tests.support.tables import said, write_ods, write_repeating_ods, write_xlsx

SAVED = Path(__file__).parents[2] / "cases" / "spreadsheets"


@pytest.fixture
def book(tmp_path):
    return tmp_path / "book.xlsx"


def read(path, columns=()):
    table = open_table(path)
    return word_importer(table).read(table, columns)


@pytest.mark.parametrize("name", ["words.xlsx", "words.xls", "words.ods"])
def test_each_kind_reads_the_same_whatever_it_is_called(name, tmp_path):
    table = open_table(shutil.copy(SAVED / name, tmp_path / "words.csv"))
    assert list(table.rows(table.views[0]))[2:4] == [
        (3, ["friend", "45", "a person you like, a pal"]),
        (4, ["café", "7", "a place to eat"]),
    ]


def test_rows_keep_their_numbers_and_values_read_as_they_were_typed(book):
    table = open_table(
        write_xlsx(book, {"A": {"C3": " cat ", "E3": 2.0, "C5": True, "D5": 1.5}, "Empty": {}})
    )
    assert table.sheets == {"A": [(3, ["cat", "", "2"]), (5, ["true", "1.5"])]}


def test_the_first_visible_sheet_of_words_is_read_and_the_others_are_named(book):
    sheets = {
        "Look-ups": {"A1": "noun"},
        "Cover": {"A1": "Spring term"},
        "Week 1": {"A1": "cat", "A2": "dog"},
        "Week 2": {"A1": "emu", "B1": "fox", "A2": "hen"},
    }
    write_xlsx(book, sheets, hidden=["Look-ups"])
    assert "more words would be left out (4) than taken (2)" in complaint(read, book)
    words, report = read(book, [range(1)])
    assert words == ["CAT", "DOG"]
    assert said(report) == [
        "left out on the sheet “Cover” (1)",
        "left out on the sheet “Week 2” (3)",
        "left out on the sheet “Look-ups” (1)",
        "words: 2; skipped: 0; other cells left out: 5",
    ]


def test_hidden_rows_are_left_out_and_reported(book):
    words, report = read(write_xlsx(book, {"A & B": {"A2": "cat", "A3": "dog", "A4": "emu"}}, hidden=["A3"]))
    assert words == ["CAT", "EMU"]
    assert said(report)[0] == "left out as hidden in the spreadsheet (1, from line 3): “dog”"


def test_so_are_those_that_a_filter_hides_in_an_ods(tmp_path):
    rows = [("cat", 'table:number-rows-repeated="2"'), ("dog", 'table:visibility="filter"'), ("emu", "")]
    assert read(write_ods(tmp_path / "a.ods", rows))[0] == ["CAT", "EMU"]


def test_a_pipe_that_breaks_while_it_is_polled_is_a_refusal(monkeypatch):
    def poll(pipe, seconds):
        raise BrokenPipeError  # As on Windows, once the reader has gone.

    monkeypatch.setattr(type(multiprocessing.Pipe(duplex=False)[0]), "poll", poll)
    assert "too large" in complaint(open_table, SAVED / "words.xls")


def test_an_empty_workbook_has_no_words(book):
    assert "has no words" in complaint(read, write_xlsx(book, {"A": {}}))


def test_a_lone_cell_in_the_far_corner_is_read(book):
    assert read(write_xlsx(book, {"A": {"XFD1048576": "dog"}}))[0] == ["DOG"]


@pytest.mark.parametrize("far", ["XFD1048576", "J1048576"])
def test_a_sheet_that_spans_too_many_cells_is_refused(book, far):
    assert "a stray cell" in complaint(open_table, write_xlsx(book, {"A": {"A1": "cat", far: "dog"}}))


def test_so_is_a_cell_that_is_repeated_over_a_whole_sheet(tmp_path):
    assert "too large" in complaint(open_table, write_repeating_ods(tmp_path / "a.ods", 1_048_576, 16_384))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the reader's memory")
def test_a_sheet_that_exhausts_the_reader_takes_nothing_else_with_it(book, capfd):
    assert "too large" in complaint(open_table, write_xlsx(book, {"A": {"A1": "cat", "CA1048576": "dog"}}))
    assert capfd.readouterr().err == ""


def test_the_size_limit_holds_for_what_a_file_unpacks_to(book):
    write_xlsx(book, {"A": {"A1": "cat"}}, shared=["a" * 1024 * 1024] * 51)
    assert book.stat().st_size < 100_000 and "unpacks to more than" in complaint(open_table, book)


def test_and_for_one_text_that_stands_in_many_cells(book):
    write_xlsx(book, {"A": {f"A{row}": (0,) for row in range(1, 2000)}}, shared=["a" * 30_000])
    assert "unpacks to more than" in complaint(open_table, book)


def test_a_reader_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_SECONDS", 0)
    assert "too large" in complaint(open_table, SAVED / "words.xls") and not multiprocessing.active_children()


def test_cancelling_ends_the_reader():
    def cancel(share):
        assert multiprocessing.active_children()
        raise InterruptedError

    with pytest.raises(InterruptedError):
        open_table(SAVED / "words.xlsx", cancel)
    assert not multiprocessing.active_children()


def test_a_file_that_is_cut_short_or_is_a_document_is_refused(book, tmp_path):
    book.write_bytes((SAVED / "words.xlsx").read_bytes()[:2000])
    with zipfile.ZipFile(letter := tmp_path / "letter.docx", "w") as parts:
        parts.writestr("word/document.xml", "<document/>")
    assert all("another kind of document" in complaint(open_table, path) for path in (book, letter))
