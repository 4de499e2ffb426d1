"""Opens the bundled word lists, and the plain lists beside them."""

from functools import cache, partial

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.enchant_checker import enchant_spellings
from countdown_desktop.storage.words.glossaries import glossary_of
from countdown_desktop.storage.words.indexes import index_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH, listed_words, unfit_in
from countdown_desktop.storage.words.mapped import mapped

# Each English list, and the Enchant dictionary that suggests spellings for it.
_TAGS = {"british": "en_GB", "american": "en_US"}
ENGLISH_LISTS = tuple(_TAGS)
BUNDLED = (*ENGLISH_LISTS, *BEYOND_ENGLISH)
SUFFIX = ".words"


@cache
def bundled_list(name: str) -> WordList:
    """Open a bundled list. An English one is shipped with its index; another is indexed on first use."""
    if name in BEYOND_ENGLISH:
        return WordList(index_of(name), load_unfit=partial(unfit_in, name), glossary=glossary_of(name))
    speller = partial(enchant_spellings, tag=_TAGS[name])
    packed = mapped(resource("words", name + SUFFIX))
    return WordList(
        packed, speller, load_unfit=partial(unfit_in, ENGLISH.name), glossary=glossary_of(ENGLISH.name)
    )


@cache
def non_words() -> frozenset[str]:
    """Return abbreviations, letters and names that English spell checkers pass in lower case."""
    return listed_words(resource("words", "non-words.txt"))


@cache
def accented_spellings() -> dict[str, str]:
    """Map each folded English word that can have an accent to its accented spelling."""
    spellings = sorted(listed_words(resource("words", "accented.txt")))
    return {ENGLISH.fold(word): word.lower() for word in spellings}
