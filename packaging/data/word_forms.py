"""English inflections, derived words and British spellings, each made from its base by rule."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple


class Form(NamedTuple):
    word: str
    part: str  # The base's part of speech.
    label: str  # How a meaning introduces it: "plural of".


# How a derived word is made from a base of some part of speech, and its own part of speech.
_SUFFIXES = (
    ("NESS", "adj", "noun"),
    ("LY", "adj", "adv"),
    ("ISH", "adj", "adj"),
    ("ER", "verb", "noun"),
    ("ABLE", "verb", "adj"),
    ("MENT", "verb", "noun"),
    ("LESS", "noun", "adj"),
    ("LIKE", "noun", "adj"),
    ("FUL", "noun", "noun"),
    ("Y", "noun", "adj"),
    ("ATION", "verb", "noun"),
    # WordNet knows KAYAK only as a noun, and CASUAL only as an adjective.
    ("ED", "noun", "other"),
    ("ING", "noun", "other"),
    ("S", "adj", "other"),
)
# Each American spelling, and what Britain writes for it.
_SPELLINGS = (
    ("or", "our"),
    ("er(s?)$", r"re\1"),
    ("ered$", "red"),
    ("l(ed|ing|ers?|ors?|ous|ists?|ry)$", r"ll\1"),
    ("elry$", "ellery"),
    ("olen", "ollen"),
    ("ll", "l"),
    ("ense", "ence"),
    ("ic(ed|ing)$", r"is\1"),
    ("e", "ae"),
    ("e", "oe"),
    ("yz", "ys"),
    ("og(s?)$", r"ogue\1"),
    ("mol", "moul"),
    ("gray", "grey"),
    ("plow", "plough"),
    ("mollusk", "mollusc"),
    ("aluminum", "aluminium"),
    ("artifact", "artefact"),
    ("maneuver(s?)$", r"manoeuvre\1"),
    ("mustache", "moustache"),
    ("pajama", "pyjama"),
    ("skeptic", "sceptic"),
    ("licorice", "liquorice"),
    ("afterward$", "afterwards"),
    ("omelet", "omelette"),
    ("cozy", "cosy"),
)


class Inflector:
    """Finds the inflections that a word list has."""

    def __init__(self, words: Container[str], irregular_forms: Iterable[tuple[str, str, str]]) -> None:
        self._words = words
        self._irregular: dict[tuple[str, str], list[Form]] = defaultdict(list)
        for word, base, part in irregular_forms:
            self._irregular[base, part].append(_irregular(word, part))

    def forms(self, base: str, part: str) -> list[Form]:
        regular = [form for form in _regular(base, part) if form.word in self._words]
        # OFFER is no comparative, since there is no OFFEST.
        if part == "adj" and not any(form.word.endswith("EST") for form in regular):
            regular = []
        odd = (form for form in self._irregular.get((base, part), []) if form.word in self._words)
        return list(dict.fromkeys([*odd, *regular]))

    def is_strong_verb(self, base: str, part: str) -> bool:
        """Return whether the base is a verb with a past tense like SAW, and not in -ED."""
        odd = self._irregular.get((base, part), [])
        return part == "verb" and any(not form.word.endswith(("ED", "ING", "S")) for form in odd)


def _regular(base: str, part: str) -> Iterator[Form]:
    endings = {
        "noun": (("S", "plural of"),),
        "verb": (("S", "form of"), ("ED", "past tense of"), ("ING", "form of")),
        "adj": (("ER", "more"), ("EST", "most")),
    }
    for ending, label in endings.get(part, ()):
        yield from (Form(word, part, label) for word in _with_ending(base, ending))
    if part == "noun" and base.endswith("MAN"):
        yield Form(base[:-3] + "MEN", part, "plural of")


def _irregular(word: str, part: str) -> Form:
    if part == "noun":
        return Form(word, part, "plural of")
    if part == "verb":
        return Form(word, part, "past tense of" if word.endswith("ED") else "form of")
    return Form(word, part, "most" if word.endswith("ST") else "more")


def derivatives(base: str, part: str, gloss: str) -> Iterator[tuple[str, str, str]]:
    """Yield each word that an ending or a prefix makes of the base, its part of speech and its meaning."""
    for suffix, wanted, becomes in _SUFFIXES:
        if part == wanted:
            yield from ((word, becomes, f"from {base}, {gloss}") for word in _with_ending(base, suffix))
    if part == "verb":
        yield "RE" + base, part, f"to {base} again"
    if part == "adj":
        yield "UN" + base, part, f"not {base}"
        yield "NON" + base, part, f"not {base}"


def in_british(word: str, british: Container[str]) -> str:
    """Respell an American word in lower case as the British list has it, or return it unchanged."""
    for pattern, instead in _SPELLINGS:
        for found in re.finditer(pattern, word):
            spelt = word[: found.start()] + found.expand(instead) + word[found.end() :]
            if spelt.upper() in british:
                return spelt
    return word


def _with_ending(base: str, ending: str) -> list[str]:
    after_y = re.search("[^AEIOU]Y$", base)
    if ending == "S":
        if after_y:
            return [base[:-1] + "IES"]
        # POTATOES but PIANOS, and CHURCHES but EPOCHS.
        if base.endswith(("O", "CH")):
            return [base + "S", base + "ES"]
        return [base + ("ES" if base.endswith(("S", "X", "Z", "SH")) else "S")]
    if after_y and ending[0] not in "IY":
        return [base[:-1] + "I" + ending, base + ending]
    if ending == "LY" and base.endswith(("LE", "IC")):
        return [base[:-1] + "Y" if base.endswith("LE") else base + "ALLY"]
    if ending[0] not in "AEIY":
        return [base + ending]
    if base.endswith("E"):
        return [base[:-1] + ending] if ending[0] == "E" else [base[:-1] + ending, base + ending]
    if re.search("(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$", base):
        # One syllable always doubles its consonant: HOPED is not from HOP.
        doubled = base + base[-1] + ending
        return [doubled] if len(re.findall("[AEIOU]+", base)) == 1 else [doubled, base + ending]
    return [base + ending]
