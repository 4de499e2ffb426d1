"""Taken plus reported is everything, whatever the table and whatever the person ticks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.importing.layout import Layout, propose
from countdown_desktop.storage.importing.reading import Reading
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.word_list_reader import word_importer
from tests.support.tables import counts, said

CELLS = [
    *("", "", "cat", "dog", "Dog", "London", "café", "can't", "12", "#note", "Total", "Word"),
    *("SCULPTURE", "TRUCEPLUS", "CHOCOLATE", "COOLCHEAT", "friend", "easy", "hard"),
    *("answer", "scramble", "grade"),
]
ROWS = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=5), min_size=1, max_size=8)
CHOICES = st.none() | st.tuples(
    st.lists(st.booleans(), min_size=1, max_size=5).map(tuple),
    st.dictionaries(st.integers(1, 8), st.just(because("import_row_unticked"))),
)

NAMES = name_importer()


def laid_out(rows):
    """The table, and its cells with text by line and column. A comment is one cell."""
    lines = ["\t".join(row).lstrip("\t") if "".join(row).startswith("#") else "\t".join(row) for row in rows]
    split = [[line] if line.startswith("#") else line.split("\t") for line in lines]
    cells = {(line, at): text for line, row in enumerate(split, 1) for at, text in enumerate(row) if text}
    return Text("list", "\n".join(lines)), cells


def read(importer, table, choice):
    """What was taken, the report, and the places of the cells that were left."""
    layout = Layout("\t", *choice) if choice else propose(table, importer.contents, "\t")
    reading = Reading(table, layout, marked=100)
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
def test_each_answer_of_a_pack_is_on_a_card_or_is_reported(rows, choice):
    table, cells = laid_out(rows)
    cards, _, left = read(pack_importer(open_dictionary("british")), table, choice)
    parts = {part.upper() for card in cards for part in (card.answer, card.scramble, card.grade, card.clue)}
    reported = {line for line, _ in left}
    assert all(
        text.upper().replace("É", "E") in parts or text.upper() in parts or line in reported
        for (line, _), text in cells.items()
    )


@settings(max_examples=300)
@given(ROWS, st.sampled_from(["\t", ", ", " ", ": "]))
def test_without_a_heading_more_words_are_never_left_than_taken(rows, separator):
    rows = [
        [cell.lower() for cell in row if cell.isalpha() and cell not in ("Word", "Total")] for row in rows
    ]
    table = Text("list", "\n".join(map(separator.join, rows)))
    try:
        taken, report = word_importer(table).read(table)
    except Refusal:
        return
    left = {cell.upper().replace("É", "E") for row in rows for cell in row}.difference(taken)
    assert len(left) <= len(taken) or "as a meaning or label" in " ".join(said(report))


@given(
    st.lists(st.sampled_from([*'\n\n,;:\t "/#1é-', "word", "cat", "Dog", "SCULPTURE", "sep="])).map("".join)
)
def test_any_text_gives_something_or_a_refusal_in_words(text):
    table = Text("list", text)
    for importer in (word_importer(table), pack_importer(open_dictionary("british"))):
        try:
            taken, report = importer.read(table)
        except Refusal as refusal:
            assert sentence(refusal.reason).startswith(("list has no", "in list, "))
        else:
            assert report.totals[0].facts["count"] == len(taken) > 0 and all(said(report))


def test_a_report_keeps_to_one_line_and_sends_nothing_to_the_terminal():
    report = NAMES.read(Text("list", 'Ann,1\n"2\n\x1b3",4\nBen,5'))[1]
    assert "“2 �3”" in said(report)[0]


def test_a_vast_cell_is_skipped_unread():
    names, report = NAMES.read(Text("list", "Ann\n" + "é" * 201))
    assert names == ["Ann"] and said(report)[0].startswith("skipped as too long (1, from line 2)")


def test_progress_runs_to_the_end_and_can_stop_the_reading():
    table, shares = Text("list", "Ann\nBen\nCy\nDi"), []
    NAMES.finish(Reading(table, Layout(""), progress=shares.append))
    assert shares == [0.25, 0.5, 0.75, 1]
    with pytest.raises(ZeroDivisionError):
        NAMES.finish(Reading(table, Layout(""), progress=lambda share: 1 / (share - 0.5)))
