import pytest
from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.lexicon import is_letters
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words.word_list_reader import MEGABYTES, read_word_list

WORDS = {"CAT", "CAFE", "DOG", "EMU"}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", known=(), **options):
        path = tmp_path / "list.txt"
        path.write_bytes(text.encode(encoding))
        return read_word_list(path, known, **options)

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
        "Animals\ncat\ncafé\ndog\nemu",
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
        ",cat\n,café\n,dog\n,emu",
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


def test_an_example_in_the_report_stays_on_one_line(read):
    assert read('cat\n"ice\ncream"\ndog')[1].skipped["list_not_letters"].example == "ice cream"


def test_the_report_counts_what_was_skipped_and_why(read):
    _, report = read(f"My own list\ncat\ndog\nemu\nfox\ncan't\nice cream\nLondon\nBBC\nCat\n{'a' * 61}")
    assert [sentence(reason) for reason in report.summary()] == [
        "skipped as a title or heading: 1 (the first is “My own list”, on line 1)",
        "skipped as not only the letters A to Z: 2 (the first is “can't”, on line 6)",
        "skipped as a repeat: 1 (the first is “Cat”, on line 10)",
        f"skipped as too long: 1 (the first is “{'a' * 40}”, on line 11)",
        "skipped as a name or abbreviation, by its capitals: 2 (the first is “London”, on line 8)",
        "words: 4; skipped: 7",
    ]


def test_capitals_mark_a_name_unless_the_word_is_known(read):
    text = "Bill\nApple\nLondon\nbill\ncat\ndog\nemu"
    assert read(text, known={"APPLE"})[0] == {"BILL", "APPLE", "CAT", "DOG", "EMU"}
    assert "LONDON" in read(text, keep_capitalised=True)[0]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("2\ncat/S\ndog/S", "list_stems_only"),
        ("cat,chat\ndog,chien", "list_every_column"),
        ("cat,1\ndog,2", "list_one_column"),
    ],
)
def test_a_guess_is_told(read, text, warning):
    assert [reason.code for reason in read(text)[1].warnings] == [warning]


@pytest.mark.parametrize(
    "text", ["", "\n\n", "1\n2\n3", "кот\nпёс", "word", "Words:\n", "word,count", "Our list\nRank;Word"]
)
def test_a_file_with_no_words_is_refused(read, text):
    with pytest.raises(Refusal, match="list_empty"):
        read(text)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(MEGABYTES * 1024 * 1024 + 1)
    with pytest.raises(Refusal, match="file_too_big"):
        read_word_list(tmp_path / "big.txt", ())


@given(st.lists(st.sampled_from([*'\n\n,;\t "/#1é', "word", "cat", "Dog", "a b"])).map("".join))
def test_any_text_gives_words_or_a_refusal(read, text):
    try:
        words, report = read(text)
    except Refusal as refusal:
        assert refusal.reason.code == "list_empty"
    else:
        assert all(is_letters(word) and word.isupper() for word in words)
        assert report.words == len(words) and all(map(sentence, report.summary()))
