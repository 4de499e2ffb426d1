import pytest

from countdown_desktop.model.alphabet import GERMAN, SPANISH
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.words.word_list_reader import word_importer
from tests.support.saved_text import complaint
from tests.support.tables import said

WORDS = {"CAT", "CAFE", "DOG", "EMU"}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        path = tmp_path / "list.txt"
        path.write_bytes(text.encode(encoding))
        table = open_table(path)
        words, report = word_importer(table, **options).read(table)
        return set(words), report

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\ncafé\ndog\nemu",
        "CAT\r\nCAFÉ\r\n\r\n DOG \r\nEMU\r\n",
        "Cat\nCafé\nDog\nEmu",
        "Word\ncat\ncafé\ndog\nemu",
        "WORDS\nCAT\nCAFÉ\nDOG\nEMU",
        "Tiddlywinkery\ncat\ncafé\ndog\nemu",
        "Our word list\n\nword\ncat\ncafé\ndog\nemu",
        "cat, café, dog, emu",
        "cat;café\ndog;emu",
        "cat\tcafé\tdog\nemu",
        "cat café dog emu",
        "Words\ncat,café\ndog,emu",
        "1. cat\n2. café\n3. dog\n4. emu",
        "cat 90\ncafé 7\ndog 80\nemu 1",
        "CAT a small pet\nCAFÉ a place to eat\nDOG a big pet\nEMU a bird",
        "cat\ta small pet\ncafé\ta place to eat\ndog\ta big pet\nemu\tbird",
        "cat,noun\ncafé,noun\ndog,verb\nemu,noun",
        "Spring term\nFrench;Word\nchat;cat\nbistro;café\nchien;dog\némeu;emu",
        "Details,Figures\nword,count\ncat,1\ncafé,2\ndog,3\nemu,4",
        "Words\ncat 90\ncafé 7\ndog 80\nemu 1",
        "rang,mot\n1,cat\n2,café\n3,dog\n4,emu",
        "cat\ncafé\ndog\nemu\nTotal: 4",
        "cat\ncafé\ndog\nemu\nTOTAL,4",
        "word,count\ncat,1\ncafé,2\ndog,3\nemu,4\nTotal,10",
        "word;count\ncat;1\ncafé;2\ndog;3\nemu;4\ntotal;10",
        "CAT 1\nCAFÉ 2\nDOG 3\nEMU 4\nTOTAL 10",
        "Words\ncat café dog emu",
        "Spring term, week 3\nWords\ncat 90\ncafé 7\ndog 80\nemu 1",
        "word,count\ncat,n/a\ncafé,2\ndog,3\nemu,4",
        "CAT a word for a pet\nCAFÉ a place\nDOG a type, or no spelling at all\nEMU a bird",
        "Year 4 spelling list\ncat - a pet\ncafé - a place, to eat\ndog - a pet\nemu - a bird",
        "Exported: today\ncat\ncafé\ndog\nemu",
        "• cat\n• “café”\n3) dog\n- 'emu'",
        "sep=^\ncat^a pet\ncafé^a place\ndog^a pet\nemu^a bird",
        "#,French,Word\n1,chat,cat\n2,bistro,café\n3,chien,dog\n4,émeu,emu",
        '[\n  "cat",\n  "café",\n  "dog",\n  "emu"\n]',
        ",cat\n,café\n,dog\n,emu",
        "Week 1: cat, café\nWeek 2: dog, emu",
        "Week 1: cat café\nWeek 2: dog emu",
        "Week 1\ncat café\nWeek 2\ndog emu",
        "Year 4\nWeek 1\ncat café dog emu",
        "Week 1,Week 2\ncat,café\ndog,emu",
        "Week 1, cat, café\nWeek 2, dog, emu",
        "Please learn these for Friday\ncat, café\ndog, emu",
        "Term,Definition\ncat,feline\ncafé,bistro\ndog,hound\nemu,bird",
        "cat = a pet\ncafé = a place\ndog = a pet\nemu = a bird",
        "cat a small pet\ncafé a place to eat\ndog a big pet\nemu a bird",
        "Cat a small pet\nCafé a place to eat\nDog a big pet\nEmu a bird",
        "a small, furry pet\tcat\na place\tcafé\na pet\tdog\na bird\temu",
        "cat, café, dog, emu.",
        "Year 3: cat, café, suit of armour, dog, emu",
        "cat - A small pet.\ncafé - I eat in it.\ndog - A big pet.\nemu - It is a bird.",
        "4\ncat/SM\ncafé/S\tpo:noun\ndog po:noun\nemu/S",
    ],
)
def test_a_list_reads_the_same_however_it_is_kept(read, text, encoding):
    assert read(text, encoding)[0] == WORDS


def test_word_is_a_word_below_the_top(read):
    assert read("cat\nword\ndog")[0] == {"CAT", "WORD", "DOG"}


@pytest.mark.parametrize("text", ["cat\ndog\ntotal", "cat,9\ndog,7\ntotal,3", "total,16\ncat,9\ndog,7"])
def test_total_is_a_word_unless_it_sums_up_the_list(read, text):
    assert read(text)[0] == {"CAT", "DOG", "TOTAL"}


def test_a_lone_row_of_words_is_no_header(read):
    assert read("word,cat,dog")[0] == {"WORD", "CAT", "DOG"}


def test_one_long_row_is_read_to_its_end(read):
    words = {first + second for first in "ABCDEFGH" for second in "ABCDEFGH"}
    assert read(",".join(sorted(words)))[0] == words


def test_the_report_counts_what_was_left_and_why(read):
    _, report = read(f"# ours\ncat\ndog\nemu\nfox\ncan't\nice cream\nLondon\nBBC\nCat\n{'a' * 61}\nTotal: 10")
    assert said(report) == [
        "skipped as not one word of the cards' letters (2, from line 6): “can't”, “ice cream”",
        "skipped as a repeat (1, from line 10): “Cat”",
        f"skipped as too long (1, from line 11): “{'a' * 40}…”",
        "skipped as a name or abbreviation, by its capitals (2, from line 8): “London”, “BBC”",
        "left out as a comment (1, from line 1): “# ours”",
        "left out as a row of totals (1, from line 12): “Total: 10”",
        "words: 4; skipped: 6; other cells left out: 2",
    ]


def test_capitals_mark_a_name_unless_the_word_is_known(read):
    text = "Zorb\nApple\nLondon\nzorb\ncat\ndog\nemu"
    assert read(text)[0] == {"ZORB", "APPLE", "CAT", "DOG", "EMU"}
    assert "LONDON" in read(text, keep_capitalised=True)[0]


def test_an_alphabet_keeps_its_own_letters(read):
    text = "año\nbär\nstraße"
    assert read(text)[0] == {"ANO", "BAR", "STRASSE"}
    assert read(text, alphabet=SPANISH)[0] == {"AÑO", "BAR", "STRASSE"}
    assert read(text, alphabet=GERMAN)[0] == {"ANO", "BÄR", "STRASSE"}


def test_a_hunspell_file_is_said_to_hold_stems(read):
    assert "list_stems_only" in [reason.code for reason in read("2\ncat/S\ndog/S")[1].notes]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("accident(ally), busy/business, eight / eighth", "ACCIDENT ACCIDENTALLY BUSY BUSINESS EIGHT EIGHTH"),
        ("door*\nfloor *\npoor**\nfind†", "DOOR FLOOR POOR FIND"),
        ("heel/heal/he'll\nwhose/who’s", "HEEL HEAL WHOSE"),
        ("criticise (critic + ise)\nequip (–ped, –ment)", "CRITICISE EQUIP EQUIPPED EQUIPMENT"),
        ("cat, equip (-ped, -ment), dog", "CAT EQUIP EQUIPPED EQUIPMENT DOG"),
        ("forward(s) fruit\nwoman/women weight", "FORWARD FORWARDS FRUIT WOMAN WOMEN WEIGHT"),
        ("cat (noun)\nrun (verb)", "CAT RUN"),
    ],
)
def test_the_national_lists_notation(read, text, words):
    assert read(text)[0] == set(words.split())


@pytest.mark.parametrize("odd", ["suit of armour", "ice cream", "can't", "12", "x-ray", ""])
@pytest.mark.parametrize("width", [3, 8, 39, 40, 41, 90])
@pytest.mark.parametrize("separator", [",", ", ", "\t", ";"])
def test_one_odd_cell_loses_no_word_wherever_it_stands(odd, width, separator):
    words = [f"qu{first}{second}" for first in "abcdefghij" for second in "abcdefghi"]
    for place in (0, 1, width - 1, 39, 90):
        cells = [*words[:place], odd, *words[place:]]
        table = Text("list", "\n".join(separator.join(cells[at : at + width]) for at in range(0, 91, width)))
        assert word_importer(table).read(table)[0] == [word.upper() for word in words]


@pytest.mark.parametrize(
    ("text", "columns", "words"),
    [
        ("Animals: cat dog", range(1, 9), "CAT DOG"),
        ("Animals: cat dog\nFruit: fig pear", range(1, 9), "CAT DOG FIG PEAR"),
        ("Animals: cat, dog\nFruit: fig, pear", range(1, 9), "CAT DOG FIG PEAR"),
        ("Animals,cat dog\nFruit,fig pear", range(9), "ANIMALS CAT DOG FRUIT FIG PEAR"),
        ("Animals\ncat dog\nFruit\nfig pear", range(9), "ANIMALS CAT DOG FRUIT FIG PEAR"),
        ("cat\nice cream", range(1), "CAT"),
        ("happy - glad\nbig - large", range(1), "HAPPY BIG"),
        ("cat,a pet, furry\ndog,a pet, loyal", range(1), "CAT DOG"),
        ("cat small pet that purrs\ndog loyal pet that barks", range(1), "CAT DOG"),
        ("cat dog emu fox\nhen, owl", range(9), "HEN OWL"),
    ],
)
def test_real_doubt_is_refused_until_the_columns_are_given(text, columns, words):
    table = Text("list", text)
    assert "--columns" in complaint(word_importer(table).read, table)
    assert word_importer(table).read(table, [columns])[0] == words.split()


@pytest.mark.parametrize(
    "text", ["", "\n\n", "1\n2\n3", "кот\nпёс", "word", "Words:\n", "word,count", "Our list\nRank;Word"]
)
def test_a_file_with_no_words_is_refused(read, text):
    with pytest.raises(Refusal, match=r"list_(empty|unusable)"):
        read(text)
