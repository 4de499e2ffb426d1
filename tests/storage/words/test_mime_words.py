import pytest

from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.mime_words import mime_words


def test_there_are_hundreds_and_all_are_fit_for_a_child():
    assert len(mime_words("english")) >= 300
    assert not unfit_in("english").words & set(mime_words("english"))


@pytest.mark.parametrize("name", ["british", "american"])
def test_every_one_is_an_everyday_word(name):
    dictionary = open_dictionary(name)
    assert [
        word for word in mime_words("english") if word not in dictionary or dictionary.level(word) > EVERYDAY
    ] == []
