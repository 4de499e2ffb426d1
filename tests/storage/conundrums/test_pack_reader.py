import pytest

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.importing.layout import Layout
from countdown_desktop.storage.importing.reading import Reading
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.words.dictionaries import open_dictionary
from tests.support.saved_text import ENCODINGS, complaint
from tests.support.tables import counts, said

CARDS = [ConundrumCard("TRUCEPLUS", "SCULPTURE"), ConundrumCard("FASTBAKER", "BREAKFAST")]


@pytest.fixture
def importer():
    return pack_importer(open_dictionary("british"))


@pytest.fixture
def read(tmp_path, importer):
    def read(text, encoding="utf-8"):
        path = tmp_path / "pack.csv"
        path.write_bytes(text.encode(encoding))
        return importer.read(open_table(path))

    return read


def answers(found):
    return [card.answer for card in found[0]]


@pytest.mark.parametrize(
    "text",
    [
        "SCULPTURE,TRUCEPLUS\nBREAKFAST,FASTBAKER",
        'sculpture; truce plus\r\n\r\n"Breakfast";"Fast Baker";a note\r\n',
        "SCULPTURE TRUCE PLUS\nBREAKFAST FASTBAKER",
        "Christmas\nScramble\tAnswer\nTRUCEPLUS\tSCULPTURE\nFASTBAKER\tBREAKFAST",
        "Conundrums\nNo,Conundrum,Solution\n1,TRUCEPLUS,SCULPTURE\n2,FASTBAKER,BREAKFAST",
        "Answers\n1,SCULPTURE,TRUCEPLUS\n2,BREAKFAST,FASTBAKER",
        "Word,Mixed up\nSCULPTURE,TRUCEPLUS\nBREAKFAST,FASTBAKER",
        ",SCULPTURE,TRUCEPLUS\n,BREAKFAST,FASTBAKER",
        "1. SCULPTURE - TRUCE PLUS\n2. BREAKFAST – FAST BAKER",
        "SCULPTURE,TRUCE PLUS,BREAKFAST,FAST BAKER",
        "scramble,answer,scramble,answer\nTRUCEPLUS,SCULPTURE,FASTBAKER,BREAKFAST",
        "Word,Letters,Anagram\nSCULPTURE,9,TRUCEPLUS\nBREAKFAST,9,FASTBAKER",
    ],
)
def test_a_pack_as_people_lay_it_out(read, text):
    cards, report = read(text)
    assert (cards, counts(report)["import_count_skipped"]) == (CARDS, 0)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_accents_fold_in_any_encoding(read, encoding):
    assert answers(read("fricassée\r\n", encoding)) == ["FRICASSEE"]


def test_mac_roman_makes_no_card(read):
    found = read("garden\rhôtel\rfricassée\r", "mac_roman")
    assert answers(found) == ["GARDEN"] and "as UTF-8) (2, from line 2)" in said(found[1])[0]


def test_a_weeks_spellings_of_four_to_twelve_letters(read):
    found = read("eat\nbusy\nexperience\naccidentally\nenvironmental")
    assert answers(found) == ["BUSY", "EXPERIENCE", "ACCIDENTALLY"]
    assert said(found[1])[0] == "line 1 skipped: the length of EAT is 3, not 4 to 12 letters"


def test_spellings_side_by_side_are_no_scrambles_of_each_other(read):
    assert answers(read("light,night\nsight,might")) == ["LIGHT", "NIGHT", "SIGHT", "MIGHT"]


def test_a_column_for_each_week_is_no_column_of_scrambles(read):
    found = read("Week 1,Week 2,Week 3\naccident,believe,calendar\nactual,bicycle,caught")
    assert answers(found) == ["ACCIDENT", "BELIEVE", "CALENDAR", "ACTUAL", "BICYCLE", "CAUGHT"]


def test_a_chance_anagram_among_homophones_is_no_scramble(read):
    assert answers(read("brake,break\nplain,plane")) == ["BRAKE", "BREAK", "PLAIN", "PLANE"]


def test_a_slip_in_the_only_scramble_is_no_second_answer(read):
    assert "does not have the same letters" in complaint(read, "CHOCOLATE,COOLCHEET")


def test_answers_that_look_like_headings_are_kept(read):
    assert answers(read("Conundrum\nSolutions\nmedium")) == ["CONUNDRUM", "SOLUTIONS", "MEDIUM"]


@pytest.mark.parametrize(
    "text",
    [
        "answer,clue\nBUSY,a bee is this\nEXPERIENCE,what practice gives",
        "BUSY,a bee is this\nEXPERIENCE,what practice gives",
        "busy: a bee is this\nexperience: what practice gives",
        "1. busy - a bee is this\n2. experience - what practice gives",
        "BUSY a bee is this\nEXPERIENCE what practice gives",
        "Hint\tWord\tTopic\na bee is this\tbusy\tanimals\nwhat practice gives\texperience\twork",
    ],
)
def test_meanings_become_clues(read, text):
    assert [(card.answer, card.clue) for card in read(text)[0]] == [
        ("BUSY", "a bee is this"),
        ("EXPERIENCE", "what practice gives"),
    ]


def test_a_clue_may_stand_between_an_answer_and_its_scramble(read):
    cards, _ = read("SCULPTURE,carved stone,TRUCEPLUS\nBREAKFAST,first meal,FASTBAKER")
    assert cards[1] == ConundrumCard("FASTBAKER", "BREAKFAST", clue="first meal")


def test_a_clue_that_is_too_long_or_tells_the_answer_is_reported(read):
    cards, report = read(f"word,clue\nbecause,{'very ' * 20}\nfriend,a friendly person")
    assert [card.clue for card in cards] == ["", "a friendly person"]
    assert "has the answer, FRIEND" in said(report)[0] and "too long for a clue" in " ".join(said(report))


def test_the_national_lists_notation_gives_a_card_for_each_word(read):
    assert answers(read("accident(ally)\nbusy/business")) == ["ACCIDENT", "ACCIDENTALLY", "BUSY", "BUSINESS"]


def test_grades_are_read_wherever_they_stand_and_a_strange_one_is_told(read):
    cards, report = read("Easy,CHOCOLATE\nhard,SCULPTURE\ntricky,BREAKFAST")
    assert [card.grade for card in cards] == ["easy", "hard", ""]
    assert said(report)[0] == "left out as not easy, medium or hard (1, from line 3): “tricky”"


@pytest.mark.parametrize(
    ("ticks", "card"),
    [((True, False), ConundrumCard("", "TRUCEPLUS")), ((False, True), ConundrumCard("", "SCULPTURE"))],
)
def test_a_column_that_is_ticked_alone_holds_the_answers(importer, ticks, card):
    reading = Reading(Text("pack", "TRUCEPLUS,SCULPTURE"), Layout(",", ticks))
    assert importer.finish(reading)[0] == [card]


def test_the_report_goes_line_by_line(read):
    found = read(
        "Week 3 words\nSCULPTURE\nCAT\nICE-CREAM\n\nCHOCOLATE,CHOCOLATS\nBREAKFAST,break fast\nsculpture\n"
        "EDUCATION\n,TRUCEPLUS\nAAAAAAAAA\nFASTBAKER,BREAKFAST"
    )
    assert answers(found) == ["SCULPTURE", "EDUCATION", "FASTBAKER"]
    assert [(note.facts["line"], note.facts["cause"].code) for note in found[1].notes[:7]] == [
        (3, "pack_wrong_length"),
        (4, "pack_not_letters"),
        (6, "pack_other_letters"),
        (7, "pack_not_scrambled"),
        (8, "pack_duplicate"),
        (10, "pack_no_answer"),
        (11, "pack_not_scrambled"),
    ]
    lines = said(found[1])
    assert lines[4] == "line 8 skipped: SCULPTURE is a duplicate of line 2"
    assert lines[7].startswith("line 9 kept") and "CAUTIONED" in lines[7]
    assert "if scrambles come first" in lines[8]
    assert lines[10] == "conundrums: 3; skipped: 7; other cells left out: 1; warnings: 2"


def test_what_is_unfit_for_children_is_kept_with_a_warning(read):
    cards, report = read("BOLLOCKS\nEXCESSIVE,VSEXEECIS")
    assert len(cards) == 2
    assert [note.facts["cause"].code for note in report.notes] == ["pack_unfit_answer", "pack_unfit_scramble"]


def test_a_pack_with_no_usable_card_is_refused(read):
    assert "has no conundrums" in complaint(read, "answer,scramble\n")
    assert "on line 2, the length of CAT is 3" in complaint(read, "Words\ncat")
