"""What the app can say about the words of one language, and which of them are for a child."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Glossary:
    """Questions about a folded word. The defaults suit a language that the app knows nothing of."""

    # One plain line, or "". It is the only meaning that may be shown to someone who has not asked for one.
    meaning: Callable[[str], str] = lambda word: ""
    # Every line, best first, for someone who has asked. An unfit word has none.
    look_up: Callable[[str], tuple[str, ...]] = lambda word: ()
    # The word in capitals with its accents, one character for each card: ÉLÈVE for ELEVE.
    written: Callable[[str], str] = lambda word: word
    # Whether a child of eight to ten, or a learner of the language, knows the word.
    child_knows: Callable[[str], bool] = lambda word: True
    # False for a word that only adults are offered, such as NEUTERING.
    suits_child: Callable[[str], bool] = lambda word: True
