import pytest

from countdown_desktop.solvers.dictionary import UNVETTED
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
from data.word_lists import LABELS, build, labelled

ADD = set().union(*map(labelled, LABELS["add"].values()))
DROP, KEEP, ONLY = (labelled(LABELS[table]) for table in ("drop", "keep", "only"))

SCOWL = {
    "english-words.10": "a b bs can't china kW xiv tv canapé zayak zayaks zayaked lynx lynxes",
    "english-words.50": "mole zorb deckchair",
    "english-words.70": "paris merlot kcal gleep snarf snarfs",
    "english-words.95": "aalii",
    "english-upper.35": "Paris China Merlot",
    "english-abbreviations.20": "etc",
    "british-words.10": "colour",
    "british_variant_2-words.10": "fiord",
    "american-words.10": "color",
}
# Each noun's synsets, in WordNet's order: topic, the word as written, pointers and gloss.
NOUNS = {
    "zayak": [("06", "zayak", "000", 'a small canoe of any color; "he paddled a zayak"')],
    "lynx": [("18", "lynx", "000", "a sharp-eyed person"), ("05", "lynx", "000", "a wild cat")],
    "mole": [("15", "Mole", "001 @i 00000001 n 0000", "a river"), ("05", "mole", "000", "a digger")],
    "deck_chair": [("06", "deck_chair", "000", "a folding chair")],
    "merlot": [("13", "merlot", "000", "a red wine")],
    "snarf": [("18", "snarf", "001 ;u 06718862 n 0000", "a stranger"), ("06", "snarf", "000", "a hook")],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name, text in SCOWL.items():
        (folder / name).write_text(text.replace(" ", "\n"), encoding="utf-8")
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"index.{part}", f"data.{part}", f"{part}.exc", "cntlist.rev"):
            (folder / name).touch()
    index, data = [], []
    for entry, synsets in NOUNS.items():
        offsets = [f"{len(data) + place:08}" for place in range(len(synsets))]
        index.append(f"{entry} n {len(synsets)} 0 {len(synsets)} 0 {' '.join(offsets)}")
        for offset, (topic, written, pointers, gloss) in zip(offsets, synsets, strict=True):
            data.append(f"{offset} {topic} n 01 {written} 0 {pointers} | {gloss}")
    (folder / "index.noun").write_text("\n".join(index))
    (folder / "data.noun").write_text("\n".join(data))
    return folder


@pytest.fixture(scope="module")
def files(folder):
    return dict(build(folder, folder))


def from_scowl(packed):
    return {word: level for word, level in WordList(packed).entries() if word not in ADD | ONLY}


def test_a_small_scowl_is_weeded(files, folder):
    british, american = from_scowl(files["british.words"]), from_scowl(files["american.words"])
    assert british.keys() - american.keys() == {"COLOUR", "FIORD"}
    assert american.keys() - british.keys() == {"COLOR"}
    assert {"A", "CHINA", "CANAPE", "MERLOT"} <= british.keys()
    assert not {"B", "BS", "KW", "XIV", "TV", "PARIS", "KCAL", "AALII"} & british.keys()
    assert {b"ETC", b"PARIS", b"XIV", b"BS"} <= set(files["non-words.txt"].split())
    assert files["accented.txt"].decode().splitlines()[1:] == ["canapé"]
    assert dict(build(folder, folder)) == files


def test_a_rare_word_is_offered_only_if_all_its_senses_are_known_to_be_fit(files):
    levels = from_scowl(files["british.words"])
    assert [levels[word] for word in ("MERLOT", "GLEEP", "SNARF", "SNARFS")] == [70, *[UNVETTED] * 3]


def test_a_familiar_word_with_no_meaning_counts_as_obscure(files):
    levels = from_scowl(files["british.words"])
    assert (levels["MOLE"], levels["ZORB"]) == (50, 70)


@pytest.mark.parametrize(
    "line",
    [
        "ZAYAK\ta small canoe of any colour",
        "ZAYAKS\tplural of ZAYAK: 1",
        "ZAYAKED\tfrom ZAYAK, a small canoe of any colour",
        "LYNX\ta wild cat\ta sharp-eyed person",
        "LYNXES\tplural of LYNX: 1",
        "MOLE\ta digger",
        "DECKCHAIR\ta folding chair",
        "SNARF\ta hook",
    ],
)
def test_meanings_are_chosen_and_tidied(files, line):
    assert line in files["meanings.tsv"].decode().splitlines()


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_the_bundled_lists_are_as_fresh_as_the_labels(name):
    words, ours = bundled_list(name), set(LABELS["only"][name].upper().split())
    assert [word for word in DROP | (ONLY - ours) if word in words] == []
    assert [word for word in ADD | ours if word not in words] == []
    assert [word for word in KEEP if not any(word in bundled_list(other) for other in ENGLISH_LISTS)] == []
    hidden = dict(words.entries(unfit=True)).keys() - dict(words.entries()).keys()
    assert hidden == {word for word in unfit_in("english").words if word in words}
