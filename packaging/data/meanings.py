"""Chooses each word's meanings for a look-up from WordNet, and says which words they show to be fit."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from math import prod
from typing import NamedTuple

from countdown_desktop.solvers.dictionary import EVERYDAY, FAMILIAR, RARE
from data import glosses
from data.word_forms import Inflector, derivatives, in_british
from data.wordnet import PARTS, THINGS, Sense, WordNet

MOST_MEANINGS = 3
# How much of a base's use goes to one of its forms.
_SHARES = {
    "plural of": 1.2,
    "form of": 0.4,
    "past tense of": 0.4,
    "more": 0.1,
    "most": 0.1,
}

_NATURE = ("animal", "body", "food", "plant")
# Glosses of senses that are dated, American, or only borrowed from the main one.
_SIDE_SENSE = re.compile(
    r"\b(obsolete|archaic|former(ly)?|no longer in|baseball|batter|American football|unit of money"
    r"|(wood|flesh|fur|pelt|meat) of|resembl\w+ an?)\b"
    r"|^(cause to|something that resembles|as much as|the quantity)"
)


class Meaning(NamedTuple):
    part: str
    text: str
    weight: float


class Meanings:
    def __init__(
        self,
        wordnet: WordNet,
        levels: Mapping[str, int],
        british: Collection[str],
        unfit: Collection[str],
        plain: Collection[str],
    ) -> None:
        self._levels = {word: levels[word] for word in sorted(levels) if word not in unfit}
        self._british = british
        self._american = levels.keys() - british
        self._unfit = unfit
        self._plain = plain
        # Words with a sense that is unfit, whatever their other senses.
        self._doubtful: set[str] = set()
        self._bases: dict[str, list[Meaning]] = {}
        self._read(wordnet.senses())
        self._inflector = Inflector(self._levels, wordnet.irregular_forms())
        self._forms = self._inflect()
        self._derive()
        self._forms = self._inflect()

    def vouches_for(self, word: str) -> bool:
        """Return whether the word has a meaning, and neither it nor its base has an unfit one."""
        bases = {base for base, _ in self._forms.get(word, ())}
        return word in self and self._doubtful.isdisjoint({word, *bases})

    def __contains__(self, word: str) -> bool:
        return word in self._bases or word in self._forms

    def chosen(self) -> dict[str, list[str]]:
        """Map each word to its lines, best first."""
        return {word: self._chosen(word) for word in self._bases.keys() | self._forms.keys()}

    def _read(self, senses: Mapping[str, list[Sense]]) -> None:
        # WordNet lacks some British spellings, and most in -ISE.
        american = sorted(self._american & senses.keys())
        respelt = {in_british(word.lower(), self._british).upper(): word for word in american}
        respelt |= {re.sub("IZ(?=E|A|I)", "IS", word): word for word in senses}
        for word in self._levels:
            own = senses.get(word) or senses.get(respelt.get(word, ""), [])
            fit = list(filter(self._is_fit, own))
            if len(fit) < len(own):
                self._doubtful.add(word)
            # OFF need not mean to kill. ASSASSINATE must: that is its first sense, and it has no plain one.
            kept = [] if word in self._plain else fit[:1]
            fit = [sense for sense in fit if sense in kept or not glosses.is_violent(sense.gloss)]
            if fit:
                self._bases[word] = sorted(self._weighed(word, fit), key=lambda each: -each.weight)

    def _is_fit(self, sense: Sense) -> bool:
        # The rest of an animal's or a plant's gloss is biology, and does not make the sense unfit.
        living = sense.topic in ("animal", "plant")
        text = glosses.tidied(sense.gloss, sense.part) if living else glosses.definition(sense.gloss)
        return not (sense.offensive or glosses.is_risky(text, self._unfit))

    def _weighed(self, word: str, senses: list[Sense]) -> Iterator[Meaning]:
        topics = {sense.topic for sense in senses}
        for part in PARTS:
            of_part = [sense for sense in senses if sense.part == part]
            use = sum(sense.uses for sense in of_part) + len(of_part)
            for place, sense in enumerate(of_part):
                text = re.sub("[a-z]+", self._respell, glosses.tidied(sense.gloss, part))
                # WordNet's counts are few and dated, so its order and its links count beside them.
                weight = 0.7 * sense.uses + 2 / (1 + place) + min(sense.links, 10) / 10 + use / 10
                yield Meaning(part, text, weight * prod(self._signs(word, sense, text, topics)))

    def _signs(self, word: str, sense: Sense, text: str, topics: set[str]) -> Iterator[float]:
        """Yield factors above 1 for the signs that a family means this sense, and below 1 against."""
        usual_name = sense.synonyms[0] == word.lower()
        if usual_name:
            yield 1.4
        if sense.topic in _NATURE:
            # CHEAT is only a nickname for a grass.
            yield (1.6 if sense.topic == "food" else 1.4) if usual_name else 0.7
        else:
            # A gloss in hard words is for a technical sense.
            words = re.findall("[A-Z]{4,}", text.upper())
            yield 0.85 ** min(sum(self._levels.get(each, RARE) > EVERYDAY for each in words), 3)
        is_a_thing = not topics.isdisjoint(THINGS)
        if sense.topic == "person" and is_a_thing and not word.endswith(("ER", "OR", "MAN")):
            yield 0.4  # TIGER as a fierce person.
        if sense.part == "verb" and is_a_thing:
            yield 0.4 if word.lower() in text else 0.8  # SHAMPOO as "to use shampoo on".
        if word.endswith(("ED", "ING")) and not sense.uses and sense.topic not in THINGS:
            yield 0.3  # WATERED is from WATER, before it is a kind of silk.
        if sense.special:
            yield 0.6
        if _SIDE_SENSE.search(glosses.definition(sense.gloss)):
            yield 0.25

    def _respell(self, word: re.Match[str]) -> str:
        return in_british(word[0], self._british) if word[0].upper() in self._american else word[0]

    def _inflect(self) -> dict[str, list[tuple[str, Meaning]]]:
        """Map each inflection to its bases, with what it means as a form of each."""
        forms: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
        unlikely: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
        for base, meanings in self._bases.items():
            for part, best in _best_of_each_part(meanings).items():
                strong = self._inflector.is_strong_verb(base, part)
                for form in self._inflector.forms(base, part):
                    weight = best.weight * _SHARES[form.label]
                    # A base far rarer than the word is not where the word comes from: NEWS, PHYSICS.
                    weight *= 0.1 if self._levels[base] > self._levels[form.word] + 15 else 1
                    readings = unlikely if strong and form.word.endswith("ED") else forms
                    readings[form.word].append(
                        (base, Meaning(part, f"{form.label} {base}: {best.text}", weight))
                    )
        # BURNED is from BURN, though there is BURNT. SEED has meanings of its own, and is not from SEE.
        for word in unlikely.keys() - forms.keys():
            if all(each.part == "adj" for each in self._bases.get(word, [])):
                forms[word] = unlikely[word]
        return dict(sorted(forms.items()))

    def _derive(self) -> None:
        """Explain by its parts each familiar word that WordNet lacks. An obscure one may not mean that."""
        sources = [(base, each) for base, meanings in self._bases.items() for each in meanings]
        sources += [
            (word, each._replace(part="adj"))
            for word, readings in self._forms.items()
            for _, each in readings
            if each.part == "verb" and word.endswith(("ED", "ING")) and word not in self._bases
        ]
        for base, meaning in sorted(sources, key=lambda source: -source[1].weight):
            gloss = meaning.text.rpartition(": ")[2]
            for word, part, text in derivatives(base, meaning.part, gloss):
                familiar = self._levels[base] <= self._levels.get(word, RARE) <= FAMILIAR
                if familiar and word not in self and len(base) > 2:
                    self._bases[word] = [Meaning(part, text, 1)]

    def _chosen(self, word: str) -> list[str]:
        """Pick the best line, the best inflection, the second best, then the best of each part of speech."""
        own = self._bases.get(word, [])
        forms = sorted((meaning for _, meaning in self._forms.get(word, [])), key=lambda each: -each.weight)
        ranked = sorted(own + forms, key=lambda each: -each.weight)
        kept = list(dict.fromkeys([ranked[0], *forms[:1], *ranked[:2], *_best_of_each_part(own).values()]))
        return list(dict.fromkeys(each.text for each in ranked if each in kept[:MOST_MEANINGS]))


def _best_of_each_part(meanings: list[Meaning]) -> dict[str, Meaning]:
    """Pick from meanings that are in order, best first."""
    best: dict[str, Meaning] = {}
    for meaning in meanings:
        best.setdefault(meaning.part, meaning)
    return best
