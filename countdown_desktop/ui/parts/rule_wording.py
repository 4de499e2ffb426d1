"""House rules and their values in a player's words."""

import re
from typing import Any

from PySide6.QtCore import QCoreApplication

from countdown_desktop.model.house_rules import Declaration, HouseRules, Kind, declarations
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.conundrums.packs import STANDARD
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.rules.languages import LETTER_PARTS
from countdown_desktop.storage.rules.rule_files import PRESETS, preset_called
from countdown_desktop.storage.words.dictionaries import language_of
from countdown_desktop.storage.words.word_lists import bundled_called, has_word_list
from countdown_desktop.ui.i18n import say, translate

GREETINGS = {"english": "HELLO", "french": "BONJOUR", "spanish": "HOLA", "german": "HALLO"}

_ENCHANT_TAG = re.compile(r"[a-z]{2,3}(_[A-Z]{2}\S*)?")


def declared(text: str) -> str:
    """Translate a label, a heading or a title that the model or the presets give in English."""
    return QCoreApplication.translate("house_rules", text)


def set_title(name: str | None) -> str:
    """Return what a set of rules is called on screen and on paper. None is rules that have no name."""
    if name is None:
        return translate("rule_editor", "Our own rules", "the name of the family's house rules")
    return declared(PRESETS[preset]) if (preset := preset_called(name)) else name


def numbered_set_name() -> str:
    return translate("rule_editor", "Our rules {number}")


def clock_text(seconds: int) -> str:
    return (
        translate("rule_editor", "%n second(s)", "", seconds)
        if seconds
        else translate("rule_editor", "No clock")
    )


def clocks_text(rules: HouseRules) -> str:
    """Say how long the clock runs, and where a kind of round has its own."""
    own = (
        translate("rule_editor", "{round}: {time}").format(
            round=name, time=clock_text(rules.seconds_for(kind))
        )
        for kind, name in round_names().items()
        if kind in rules.rounds and rules.seconds_for(kind) != rules.clock_seconds
    )
    usual = translate("rule_editor", "Clock: {time}").format(time=clock_text(rules.clock_seconds))
    return "; ".join((usual if rules.clock_seconds else clock_text(0), *own))


def round_names() -> dict[str, str]:
    return {
        "L": translate("rule_editor", "Letters"),
        "N": translate("rule_editor", "Numbers"),
        "C": translate("rule_editor", "Conundrum"),
    }


def choices(rule: Declaration) -> dict[Any, str]:
    if rule.kind is Kind.SWITCH:
        return {True: translate("rule_editor", "Yes"), False: translate("rule_editor", "No")}
    return {value: declared(label) for value, label in rule.choices.items()}


def dictionary_title(name: str) -> str:
    titles = {
        "british": translate("rule_editor", "British English"),
        "american": translate("rule_editor", "American English"),
        "french": translate("rule_editor", "French"),
        "spanish": translate("rule_editor", "Spanish"),
        "german": translate("rule_editor", "German"),
    }
    if bundled := bundled_called(name):
        # The household has its own list of that name, and the two must be told apart.
        title = "{name}" if filed_as(name) == bundled else translate("rule_editor", "{name} (built in)")
        return title.format(name=titles[bundled])
    if _ENCHANT_TAG.fullmatch(name) and not has_word_list(name):
        return translate("rule_editor", "Spell checker: {name}").format(name=name)
    return name


def pack_title(name: str) -> str:
    return translate("rule_editor", "Standard pack") if filed_as(name) == STANDARD else name


def value_text(rule: Declaration, value: Any) -> str:
    match rule.kind:
        case Kind.SWITCH | Kind.CHOICE:
            return choices(rule)[value]
        case Kind.NAME:
            return dictionary_title(value) if rule.name == "dictionary" else pack_title(value)
        case Kind.NUMBER_OR_SAME if value is None:
            return translate("rule_editor", "Same as the clock")
        case Kind.RANGE_OR_NONE if not value:
            return translate("rule_editor", "Any length")
        case Kind.RANGE | Kind.RANGE_OR_NONE:
            return translate("rule_editor", "{low} to {high}").format(low=value[0], high=value[1])
        case Kind.NUMBERS | Kind.SET | Kind.DICE:
            return ", ".join(map(str, value))
        case Kind.ROUNDS:
            return translate("rule_editor", "%n round(s)", "", len(value))
    return str(value)


def language_note(before: HouseRules, after: HouseRules) -> str:
    """Say what came with a dictionary in another language, and what did not."""
    language = language_of(after.dictionary)
    if language == language_of(before.dictionary):
        return ""
    standard = filed_as(after.conundrum_pack) == STANDARD
    changed = {part: getattr(before, part) != getattr(after, part) for part in LETTER_PARTS}
    if not language:
        # Nothing is known of it, so the box's piles and dice will do.
        changed = {part: True for part in changed if changed[part]}
    if language or not standard:
        changed["conundrum_pack"] = standard
    notes = []
    for template, wanted in (
        (translate("rule_editor", "Changed to suit the language: {rules}."), True),
        (translate("rule_editor", "Left as you had it: {rules}."), False),
    ):
        if labels := [declared(rule.label) for rule in declarations() if changed.get(rule.name) is wanted]:
            notes.append(template.format(rules=", ".join(labels)))
    if standard and not language:
        notes.append(translate("rule_editor", "The standard conundrums are in English."))
    return " ".join(notes)


def say_with_labels(reason: Reason) -> str:
    """Word a refusal so that it names a rule as the dialog does. One about a file keeps its key."""
    labels: dict[object, str] = {rule.name: declared(rule.label) for rule in declarations()}
    if label := labels.get(reason.facts.get("rule")):
        reason = Reason(reason.code, {**reason.facts, "rule": label})
    return say(reason)
