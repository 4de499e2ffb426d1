import contextlib
import dataclasses
import threading

import pytest

from countdown_desktop.storage.words import indexes, packed_words, word_lists


@contextlib.contextmanager
def as_released(module, name, monkeypatch):
    """While it lasts, the names of the languages are free, as they were in the release."""
    with monkeypatch.context() as patch:
        patch.setattr(module, name, dataclasses.replace(getattr(module, name), built_in=()))
        yield


def own_list(name, words, monkeypatch):
    with as_released(word_lists, "_KEPT", monkeypatch):
        word_lists.keep_word_list(name, word_lists.packed_list(words))


@pytest.fixture
def unindexed(tmp_path, monkeypatch):
    """No language is indexed, and each has only three words. Gives the thread of each indexing."""
    threads = []

    def lines(language, name):
        if name == "levels.txt.gz":
            return ["CHAT 10", "CHIEN 20"]
        threads.append(threading.current_thread())
        return ["CHAT", "CHIEN", "NICHE"]

    monkeypatch.setattr(indexes, "_lines", lines)
    monkeypatch.setattr(indexes, "_made_aside", lambda *_: None)  # It would not see these words.
    monkeypatch.setattr(indexes, "_loaded", {})
    monkeypatch.setattr(indexes, "folder", lambda: tmp_path / "indexes")
    packed_words.bundled_list.cache_clear()
    yield threads
    packed_words.bundled_list.cache_clear()
