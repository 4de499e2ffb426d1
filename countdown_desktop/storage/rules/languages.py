"""Puts house rules into a language: its dictionary, its piles, its dice and its conundrums."""

from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.conundrums.packs import STANDARD, cards_for
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.dictionaries import alphabet_of, check_dictionary, language_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH, language_coded

# These come with a language. The standard pack needs no changing: it is in the dictionary's language.
LETTER_PARTS = ("letter_piles", "letter_dice")


def language_to_offer(app_language: str, rules: HouseRules) -> str | None:
    """Return the language that the app's code names, or None if the rules' words are already in it."""
    language = language_coded(app_language)
    return language if language != language_of(rules.dictionary) else None


def with_language(rules: HouseRules, language: str) -> HouseRules:
    """Return the rules with the language's bundled dictionary, pack, piles and dice.

    These replace the household's own too.
    """
    preset = _preset(language)
    return replace(
        rules, **{part: getattr(preset, part) for part in ("dictionary", "conundrum_pack", *LETTER_PARTS)}
    )


def with_dictionary(rules: HouseRules, name: str) -> HouseRules:
    """Return the rules with that dictionary, and its language's piles and dice.

    The household's own piles and dice stay, if they can.
    """
    old, new, alphabet = _preset(language_of(rules.dictionary)), _preset(language_of(name)), alphabet_of(name)

    def follows(part: str) -> bool:
        value = getattr(rules, part)
        letters = "".join(filter(str.isalpha, "".join(value)))
        return value in (getattr(old, part), getattr(HouseRules(), part)) or not alphabet.spells(letters)

    return replace(
        rules, dictionary=name, **{part: getattr(new, part) for part in LETTER_PARTS if follows(part)}
    )


def with_pack(rules: HouseRules, name: str) -> HouseRules:
    """Put a pack in force. One of the household's own is dealt whole, so the limit on lengths is cleared."""
    lengths = rules.conundrum_letters if filed_as(name) == STANDARD else ()
    return replace(rules, conundrum_pack=name, conundrum_letters=lengths)


def with_words_of(rules: HouseRules, source: HouseRules) -> HouseRules:
    """Return the rules with the language, dictionary and pack of `source`: Junior for a French family."""
    return with_pack(with_dictionary(rules, source.dictionary), source.conundrum_pack)


def check_playable(rules: HouseRules) -> None:
    """Refuse rules whose dictionary or pack is not on this computer, or is in another alphabet."""
    check_dictionary(rules.dictionary)
    check_rules(rules, alphabet_of(rules.dictionary))
    cards_for(rules)


def _preset(language: str) -> HouseRules:
    return preset_rules(language if language in BEYOND_ENGLISH else "box")
