import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.storage.disk.text_files import read_text, rows
from tests.support.saved_text import ENCODINGS, complaint


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_reads_the_same(tmp_path, encoding, line_end):
    path = tmp_path / "words.txt"
    path.write_bytes(f"canapé{line_end}“cat”{line_end}".encode(encoding))
    assert read_text(path, 1) == "canapé\n“cat”\n"


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04\x14\x00", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"%PDF-1.7", b"{\\rtf1 cat}", bytes(64)],
)
def test_other_kinds_of_file_are_refused(tmp_path, data):
    path = tmp_path / "words.xlsx"
    path.write_bytes(data)
    assert "not a text file" in complaint(read_text, path, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("a\n\n # note\n;;\n b \n", [(1, ["a"]), (5, ["b"])]),
        ("a;b, c\nd;e;;\n", [(1, ["a", "b, c"]), (2, ["d", "e"])]),
        ("a,b; c\nd,e\n", [(1, ["a", "b; c"]), (2, ["d", "e"])]),
        ("a|b\nc\td", [(1, ["a", "b"]), (2, ["c", "d"])]),
        ("sep=:\na:b,c\n", [(2, ["a", "b,c"])]),
        (",a\n", [(1, ["", "a"])]),
        ('a,"b,\n""c"""\nd\n', [(1, ["a", 'b,\n"c"']), (3, ["d"])]),
        ('"a\nb\n"c"\n', [(1, ["a"]), (2, ["b"]), (3, ["c"])]),
        ('"a" , "b"', [(1, ["a", "b"])]),
    ],
)
def test_rows(text, expected):
    assert list(rows(text)) == expected


def test_a_cell_too_long_for_the_csv_module_is_still_read():
    assert list(rows(f'"{"a" * 200_000}"')) == [(1, ["a" * 200_000])]


def test_line_numbers_hold_through_a_long_file():
    assert all(cells == [str(line)] for line, cells in rows("\n".join(map(str, range(1, 50_000)))))


@given(
    st.lists(st.tuples(*[st.text('ab,;|\t"\n', max_size=4).map("x{}x".format)] * 2), max_size=25),
    st.sampled_from(",;\t|"),
)
def test_a_quoted_table_reads_back(table, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(table)
    assert [tuple(cells) for _, cells in rows(text.getvalue())] == table


@given(st.sampled_from(["", "sep="]), st.text('a ,;\t"#\n\r\0'))
def test_any_text_gives_trimmed_rows_in_order(start, text):
    found = list(rows(start + text))
    assert [line for line, _ in found] == sorted({line for line, _ in found})
    assert all(cells[-1] and cells == [cell.strip() for cell in cells] for _, cells in found)
