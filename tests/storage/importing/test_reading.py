"""Taken plus reported is everything, whatever the table and whatever the person ticks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.importing.layout import Contents, Layout, propose
from countdown_desktop.storage.importing.reading import Importer, Reading
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.word_list_reader import word_importer
from tests.support.tables import counts, said

CELLS = [
    *("", "", "cat", "dog", "Dog", "London", "café", "ice cream", "can't", "12", "# note", "Total", "Word"),
    *("SCULPTURE", "TRUCEPLUS", "truce plus", "CHOCOLATE", "COOLCHEAT", "friend", "easy", "hard"),
    *("answer", "scramble", "grade"),
]
ROWS = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=5), min_size=1, max_size=8)
CHOICES = st.none() | st.tuples(st.integers(0, 3), st.lists(st.booleans(), min_size=1, max_size=5).map(tuple))

NAMES = Importer(
    Contents(
        lambda text: text if any(map(str.isalpha, text)) else because("list_not_letters"),
        headings={"name"},
        loose_separators=(),
    ),
    "list_count",
    lambda reading: [name for _, name in reading.entries()],
)


def laid_out(rows):
    """The table, and its cells with text by line and column. A comment is one cell."""
    lines = ["\t".join(row).lstrip("\t") if "".join(row).startswith("#") else "\t".join(row) for row in rows]
    split = [[line] if line.startswith("#") else line.split("\t") for line in lines]
    cells = {(line, at): text for line, row in enumerate(split, 1) for at, text in enumerate(row) if text}
    return Text("list", "\n".join(lines)), cells


def read(importer, table, choice):
    """What was taken, the report, and the places of the cells that were left."""
    layout = Layout("\t", *choice) if choice else propose(table, importer.contents, "\t")
    reading = Reading(table, importer.contents, layout, marked_lines=100)
    try:
        taken, report = importer.finish(reading)
    except Refusal as refusal:
        assert sentence(refusal.reason).startswith("list has no")
        taken, report = [], reading.report(because("list_count", count=0))
    assert all(said(report))
    return taken, report, set(reading.causes)


@settings(max_examples=200)
@given(ROWS, CHOICES)
def test_each_cell_of_a_list_is_a_word_or_is_counted(rows, choice):
    table, cells = laid_out(rows)
    words, report, left = read(word_importer(table), table, choice)
    taken = [text.upper().replace("É", "E") for place, text in cells.items() if place not in left]
    assert taken == words
    assert sum(counts(report).values()) == len(cells)
    assert len(words) + sum(note.facts["count"] for note in report.notes) == len(cells)


@settings(max_examples=200)
@given(ROWS, CHOICES)
def test_each_cell_of_a_pack_is_part_of_a_card_or_is_reported(rows, choice):
    table, cells = laid_out(rows)
    cards, report, left = read(pack_importer(open_dictionary("british")), table, choice)
    taken = [text.upper().replace(" ", "") for place, text in cells.items() if place not in left]
    parts = [part.upper() for card in cards for part in (card.answer, card.scramble, card.grade) if part]
    assert sorted(taken) == sorted(parts)
    lines = {note.facts["line"] for note in report.notes if note.code == "import_line_skipped"}
    counted = sum(note.facts.get("count", 0) for note in report.notes)
    assert len([line for line, _ in left if line not in lines]) <= counted <= len(left)


@given(
    st.lists(st.sampled_from([*'\n\n,;:\t "/#1é-', "word", "cat", "Dog", "SCULPTURE", "sep="])).map("".join)
)
def test_any_text_gives_something_or_a_refusal_in_words(text):
    table = Text("list", text)
    for importer in (word_importer(table), pack_importer(open_dictionary("british"))):
        try:
            taken, report = importer.read(table)
        except Refusal as refusal:
            assert sentence(refusal.reason).startswith("list has no")
        else:
            assert report.totals[0].facts["count"] == len(taken) > 0 and all(said(report))


def test_another_kind_of_table_needs_only_to_say_what_a_cell_holds():
    names, report = NAMES.read(Text("4B", "Class 4B\nNo,Name\n1,Ann Smith\n2,Zoë O'Neill\n3,?\nTotal,4\n"))
    assert names == ["Ann Smith", "Zoë O'Neill"] and counts(report)["import_count_skipped"] == 1


def test_the_columns_that_were_left_are_named_and_so_are_their_first_cells():
    table = Text("list", "a,b,c,d,e,f\ng,h,i,j,k,l")
    report = NAMES.finish(Reading(table, NAMES.contents, Layout(",", 0, (False, True, False))))[1]
    assert said(report)[0] == "left out in columns 1, 3–6 (10, from line 1): “a”, “c”, “d”, “e”, “f”, “g”, …"


def test_a_report_keeps_to_one_line_and_sends_nothing_to_the_terminal():
    report = NAMES.read(Text("list", 'Ann,1\n"2\n\x1b3",4\nBen,5'))[1]
    assert "“2 �3”" in said(report)[0]


def test_a_vast_cell_is_skipped_unread():
    names, report = NAMES.read(Text("list", "Ann\n" + "é" * 201))
    assert names == ["Ann"] and said(report)[0].startswith("skipped as too long (1, from line 2)")


def test_progress_runs_to_the_end_and_can_stop_the_reading():
    table, shares = Text("list", "Ann\nBen\nCy\nDi"), []
    NAMES.finish(Reading(table, NAMES.contents, progress=shares.append))
    assert shares == [0.25, 0.5, 0.75, 1]
    with pytest.raises(ZeroDivisionError):
        NAMES.finish(Reading(table, NAMES.contents, progress=lambda share: 1 / (share - 0.5)))
