import pytest

from countdown_desktop.messages import sentence
from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.importing.tables import Text
from tests.support.saved_text import ENCODINGS, complaint

CLASS = ["Ann Smith", "Zoë O’Neill", "Ben Li"]


def read(text, **options):
    names, report = name_importer(**options).read(Text("class.txt", text))
    return names, "\n".join(map(sentence, report.notes))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Ann Smith\nZoë O’Neill\nBen Li", ""),
        ("\n1. Ann  Smith\n\n2. Zoe\u0308 O’Neill\n3) Ben\u00a0Li\n", ""),
        ("Ann Smith, Zoë O’Neill, Ben Li", ""),
        ("Ann Smith,\nZoë O’Neill,\nBen Li,", ""),
        ("The Owls\n\nName\nAnn Smith\nZoë O’Neill\nBen Li", "“The Owls”"),
        ("NAME\nAnn Smith\nZoë O’Neill\nBen Li", "“NAME”"),
        ("Class 4B\n\nAnn Smith\nZoë O’Neill\nBen Li", "“Class 4B”"),
        ("Register\nSurname;First name;Form\nSmith;Ann;4B\nO’Neill;Zoë;4B\nLi;Ben;4B", "“4B”"),
        ("Name,Vorname\nSmith,Ann\nO’Neill,Zoë\nLi,Ben", "“Vorname”"),
        ("No\tPupil\tParent\n1\tAnn Smith\tJo Smith\n2\tZoë O’Neill\tAl Day\n3\tBen Li\tWu Li", "Jo Smith"),
        (
            "Ann Smith,ann@school.example\nZoë O’Neill,z@school.example\nBen Li,b@school.example",
            "ann@school.example",
        ),
        ("SMITH, Ann\nO’NEILL, Zoë\nLI, Ben", "joined"),
        ("Smith, Ann\nO’Neill, Zoë\nLi, Ben", "joined"),
        ("Pupil;Reg\nSmith, Ann;4B\nO’Neill, Zoë;4B\nLi, Ben;4B", "“4B”"),
        ("Ann,Smith,Student\nZoë,O’Neill,Student\nBen,Li,Student", "“Student”"),
        (
            "Parent first name,Child’s name\nJo,Ann Smith\nAl,Zoë O’Neill\nWu,Ben Li",
            "Jo",
        ),
        ("Full name,First name\nAnn Smith,Ann\nZoë O’Neill,Zoë\nBen Li,Ben", "heading"),
        ("Name,Mark\nAnn Smith,4\nZoë O’Neill,\nBen Li,6\nClass average,5", "“Class average”"),
        ("Name,Surname\nAnn,Smith\nZoë,O’Neill\nName,Surname\nBen,Li", "heading (4"),
        ("Surname,Name\nSmith,Ann Smith\nO’Neill,Zoë O’Neill\nLi,Ben Li", "heading"),
        ("Mark,Name\n4,Ann Smith\n5,Zoë O’Neill\n6,Ben Li\n15,Total", "“Total”"),
        ("Ann\tSmith\nZoë\tO’Neill\nBen\tLi", "joined"),
        ("Ann Smith\tZoë O’Neill\nBen Li", ""),
        ("Ann Smith\nZoë O’Neill\n---\nBen Li\n12/05/2016", "skipped as not a name (2"),
    ],
)
def test_a_register_as_it_is_really_saved(text, note):
    names, notes = read(text)
    assert names == CLASS and (note in notes if note else not notes)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_encoding(tmp_path, encoding):
    (tmp_path / "class.txt").write_bytes("\r\n".join(CLASS).encode(encoding))
    assert name_importer().read(open_table(tmp_path / "class.txt"))[0] == CLASS


def test_two_pupils_of_one_name_each_keep_their_place():
    assert read("Sam\nAnn\nSam") == (
        ["Sam", "Ann", "Sam"],
        "Sam is on the list more than once, and each is kept",
    )


def test_what_may_be_a_title_or_a_pupil_is_kept_with_a_warning():
    names, notes = read("Robin Hood\n\nAnn\nBen\nCleo")
    assert names[0] == "Robin Hood" and notes.startswith("“Robin Hood” was taken as a name")


def test_a_surname_in_capitals_is_written_as_a_name():
    names, _ = read("Name\nMCDONALD, Angus\nO'BRIEN, Niamh")
    assert list(names) == ["Angus McDonald", "Niamh O'Brien"]


def test_numbered_tables_are_names_and_not_a_title():
    assert read("Table 1\nTable 2\nTable 3") == (["Table 1", "Table 2", "Table 3"], "")


def test_two_columns_can_be_said_to_be_whole_names():
    assert read("Ann\tBen\nCleo\tDev", each_cell=True) == (["Ann", "Ben", "Cleo", "Dev"], "")


def test_three_columns_of_single_words_are_in_doubt_until_the_columns_are_given():
    table = Text("class.txt", "Ann,Smith,Oak\nBen,Li,Elm")
    assert "column 3 (“Oak”) could hold more names" in complaint(name_importer().read, table)
    assert name_importer().read(table, [range(2)])[0] == ["Ann Smith", "Ben Li"]


def test_names_that_are_like_headings_are_still_names():
    assert read("First name,Surname\nChristian,Child\nLi,Li")[0] == ["Christian Child", "Li Li"]
    assert read("Ann\nChristian\nSam B.")[0] == ["Ann", "Christian", "Sam B."]


def test_a_column_beside_whole_names_is_in_doubt():
    assert "column 2 (“Female”)" in complaint(read, "Ann Smith,Female\nBen Li,Male\nCy Fox,Male")


def test_two_hundred_under_a_title_are_taken_and_one_more_is_refused():
    assert len(read("Year 4\n" + "Ann\n" * 200)[0]) == 200
    assert complaint(read, "Year 4\n" + "Ann\n" * 201) == "a class list can have at most 200 names"


def test_a_file_with_no_names_says_why():
    assert complaint(read, "\n") == "class.txt has no names; put one on each line"
    assert complaint(read, "12\n13") == "class.txt has no names; on line 1, “12” is not a name"
