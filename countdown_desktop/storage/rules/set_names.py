"""Which set some house rules are, what choosing a set changes, and keeping rules that have no name."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import name_key
from countdown_desktop.storage.rules import rule_files
from countdown_desktop.storage.rules.languages import with_dictionary, with_pack, with_words_of
from countdown_desktop.storage.rules.rule_files import preset_called
from countdown_desktop.storage.words.dictionaries import language_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH


def set_names() -> list[str]:
    """List the household's sets, then the presets. A language is one rule in the window, and not a set."""
    presets = (name for name in rule_files.preset_names() if preset_called(name) not in BEYOND_ENGLISH)
    return [*rule_files.rule_set_names(), *presets]


def load_set(name: str) -> HouseRules:
    preset = preset_called(name)
    return rule_files.preset_rules(preset) if preset else rule_files.load_rule_set(name)


def readable_sets() -> dict[str, HouseRules]:
    sets = {}
    for name in set_names():
        with suppress(Refusal):  # A damaged set says so when it is chosen.
            sets[name] = load_set(name)
    return sets


def names_of(rules: HouseRules, sets: Mapping[str, HouseRules]) -> list[str]:
    """List the sets that these rules are, the closest first. Other words do not make another set."""
    words = {"dictionary": rules.dictionary, "conundrum_pack": rules.conundrum_pack}
    alike = [
        name
        for name, other in sets.items()
        if rules in (replace(other, **words), with_words_of(other, rules))
    ]
    return sorted(alike, key=lambda name: (sets[name] != rules, not preset_called(name)))


def name_of(rules: HouseRules) -> str | None:
    return next(iter(names_of(rules, readable_sets())), None)


def as_chosen(name: str, in_use: HouseRules) -> HouseRules:
    """Load a set, with the dictionary and pack in use unless it has its own.

    A preset keeps the language too. The household's own set comes back in the language that it was saved in.
    """
    chosen, box = load_set(name), HouseRules()
    foreign = language_of(in_use.dictionary) in BEYOND_ENGLISH
    if preset_called(name) or (chosen.dictionary == box.dictionary and not foreign):
        chosen = with_dictionary(chosen, in_use.dictionary)
    same_language = language_of(chosen.dictionary) == language_of(in_use.dictionary)
    if chosen.conundrum_pack == box.conundrum_pack and same_language:
        chosen = with_pack(chosen, in_use.conundrum_pack)
    return chosen


def keep_unnamed(rules: HouseRules, numbered: str) -> str | None:
    """Save rules that are no set under the first free name such as "Our rules {number}", and return it."""
    if name_of(rules):
        return None
    taken = set(map(name_key, rule_files.rule_set_names()))
    name = next(name for number in count(1) if name_key(name := numbered.format(number=number)) not in taken)
    rule_files.save_rule_set(name, rules)
    return name
