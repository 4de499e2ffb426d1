"""What the commands share in opening a dictionary."""

import sys

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import because
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import language_of, standard_dictionary, unindexed_language


def announce_indexing(name: str) -> None:
    """Print a line on standard error, if opening this dictionary will take a while."""
    if language := unindexed_language(name):
        print(sentence(because("indexing", name=language.title())), file=sys.stderr, flush=True)


def household_standard() -> str:
    """Return the name of the bundled dictionary in the household's language, for checking an import."""
    return standard_dictionary(language_of(SettingsFile().now.rules.dictionary))
