import errno
import multiprocessing
import subprocess
import sys
from concurrent.futures import CancelledError

import pytest

from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.rules.languages import check_playable
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words import indexes
from countdown_desktop.storage.words.dictionaries import open_dictionary, unindexed_language


def start_again():
    indexes._loaded.clear()


def test_a_list_is_indexed_once_with_progress(unindexed):
    assert unindexed_language("French") == "french" and unindexed_language("british") is None
    shares = []
    packed = indexes.index_of("french", shares.append)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] <= 1
    start_again()
    assert unindexed_language("french") is None and indexes.index_of("french") == packed
    assert open_dictionary("french").playable("CHIENAT") == ["CHIEN", "CHAT"] and len(unindexed) == 1


def test_rules_are_checked_with_no_index(unindexed):
    check_playable(find_rules("german"))
    assert unindexed == []


@pytest.mark.parametrize("harm", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"x"])
def test_a_damaged_index_is_made_again(unindexed, harm):
    packed = indexes.index_of("french")
    (path,) = indexes.folder().iterdir()
    path.write_bytes(harm(packed))
    start_again()
    assert not indexes.is_indexed("french")
    assert indexes.index_of("french") == packed == path.read_bytes()


def test_an_interrupted_index_leaves_nothing(unindexed):
    def interrupt(_share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        indexes.index_of("french", interrupt)
    assert not indexes.is_indexed("french") and not indexes.folder().exists()


def test_a_second_copy_may_finish_first(unindexed):
    theirs = []

    def meanwhile(_share):
        if not theirs:
            theirs.append(indexes.index_of("french"))
            start_again()

    assert indexes.index_of("french", meanwhile) == theirs[0]
    assert [path.read_bytes() for path in indexes.folder().iterdir()] == theirs


def test_the_words_outlast_their_file_and_need_no_folder(unindexed):
    indexes.folder().write_text("a file is in the way")
    assert "NICHE" in open_dictionary("french") and indexes.is_indexed("french")


def test_a_changed_list_replaces_its_old_index_only(unindexed, monkeypatch):
    indexes.index_of("french"), indexes.index_of("german")
    before = set(indexes.folder().iterdir())
    start_again()
    monkeypatch.setattr(indexes, "_edition", lambda language: 1)
    assert not indexes.is_indexed("french")
    indexes.index_of("french")
    after = set(indexes.folder().iterdir())
    assert len(after) == 2 and [path.name[:6] for path in before & after] == ["german"]


def test_english_opens_no_file_of_another_language():
    code = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, facts: event == 'open' and opened.append(str(facts[0])))\n"
        "from countdown_desktop.cli import main; main(['letters', 'TAC']); main(['rules', 'junior'])\n"
        "sys.exit(any(name in path for path in opened for name in ('french', 'spanish', 'german')))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.fixture
def no_index(monkeypatch, tmp_path):
    """The real lists, and no index of them anywhere."""
    monkeypatch.setattr(indexes, "_loaded", {})
    monkeypatch.setattr(indexes, "folder", lambda: tmp_path)
    monkeypatch.setattr(indexes, "pack", lambda *_: pytest.fail("it was indexed in this process"))


def test_the_window_has_another_process_make_the_index(no_index):
    shares = []
    assert "CHIEN" in WordList(indexes.index_of("french", shares.append, aside=True))
    assert shares == sorted(shares) and shares[-1] > 0.3 and not multiprocessing.active_children()


def test_a_cancel_ends_that_process(no_index):
    def cancel(_):
        raise CancelledError

    with pytest.raises(CancelledError):
        indexes.index_of("french", cancel, aside=True)
    assert not multiprocessing.active_children() and not indexes.is_indexed("french")


def test_the_index_is_made_here_if_no_process_can_start(monkeypatch, tmp_path):
    def no_room(_):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", no_room)
    monkeypatch.setattr(indexes, "_loaded", {})
    monkeypatch.setattr(indexes, "folder", lambda: tmp_path)
    monkeypatch.setattr(indexes, "_lines", lambda _, name: ["CHAT 10" if "levels" in name else "CHAT"])
    assert "CHAT" in WordList(indexes.index_of("french", aside=True))
