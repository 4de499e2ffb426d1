import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.storage.importing.sources import open_table, pasted_table
from countdown_desktop.storage.importing.tables import MEGABYTES, Text
from tests.support.saved_text import complaint


def rows(text, separator=","):
    return list(Text("list", text).rows(separator))


@pytest.mark.parametrize(
    ("text", "separator", "expected"),
    [
        ("", ",", []),
        ("a\n\n # note; more\n;;\n b \n", ";", [(1, ["a"]), (3, ["# note; more"]), (5, ["b"])]),
        ("#;word", ";", [(1, ["#", "word"])]),
        ("a;b, c\nd;e;;\n", ";", [(1, ["a", "b, c"]), (2, ["d", "e"])]),
        ("a,b c", "", [(1, ["a,b c"])]),
        ("a  b\tc\n# d e", " ", [(1, ["a", "b", "c"]), (2, ["# d e"])]),
        ("a - b-c – d", " - ", [(1, ["a", "b-c", "d"])]),
        (",a\n", ",", [(1, ["", "a"])]),
        ('a,"b,\n""c"""\nd\n', ",", [(1, ["a", 'b,\n"c"']), (3, ["d"])]),
        ('"a\nb\n"c"\n', ",", [(1, ["a"]), (2, ["b"]), (3, ["c"])]),
        ('"a" , "b"', ",", [(1, ["a", "b"])]),
    ],
)
def test_rows(text, separator, expected):
    assert rows(text, separator) == expected


def test_a_cell_too_long_for_the_csv_module_is_still_read():
    assert rows(f'"{"a" * 200_000}"') == [(1, ["a" * 200_000])]


def test_line_numbers_hold_through_a_long_file():
    assert rows("\n".join(map(str, range(1, 50_000)))) == [(line, [str(line)]) for line in range(1, 50_000)]


@given(
    st.lists(st.tuples(*[st.text('ab,;|\t"\n', max_size=4).map("x{}x".format)] * 2), max_size=25),
    st.sampled_from(",;\t|"),
)
def test_a_quoted_table_reads_back(table, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(table)
    assert [tuple(cells) for _, cells in rows(text.getvalue(), separator)] == table


@given(st.sampled_from(["", "sep="]), st.text('a ,;\t"#\n\r\0'))
def test_any_text_gives_trimmed_rows_in_order(start, text):
    table = Text("list", start + text)
    for separator in table.views:
        found = list(table.rows(separator))
        assert [line for line, _ in found] == sorted({line for line, _ in found})
        assert all(cells[-1] and cells == [cell.strip() for cell in cells] for _, cells in found)


def test_pasted_text_has_plain_lines():
    assert pasted_table("pasted", "\ufeffcat\r\ndog\remu").text == "cat\ndog\nemu"


def test_a_file_or_a_paste_past_the_limit_is_refused(tmp_path):
    size = MEGABYTES * 1024 * 1024 + 1
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(size)
    assert "limit of 50 MB" in complaint(open_table, tmp_path / "big.txt")
    assert "limit of 50 MB" in complaint(pasted_table, "pasted", "a" * size)
