"""House rules and their values in a player's words."""

import re
from typing import Any

from PySide6.QtCore import QCoreApplication

from countdown_desktop.model.house_rules import Declaration, Kind, declarations
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.words.word_lists import has_word_list
from countdown_desktop.ui.i18n import say, translate

_ENCHANT_TAG = re.compile(r"[a-z]{2,3}(_[A-Z]{2}\S*)?")


def declared(text: str) -> str:
    """A label, a heading or a title that the model or the presets give in English."""
    return QCoreApplication.translate("house_rules", text)


def choices(rule: Declaration) -> dict[Any, str]:
    if rule.kind is Kind.SWITCH:
        return {True: translate("rule_editor", "Yes"), False: translate("rule_editor", "No")}
    return {value: declared(label) for value, label in rule.choices.items()}


def dictionary_title(name: str) -> str:
    titles = {
        "british": translate("rule_editor", "British English"),
        "american": translate("rule_editor", "American English"),
    }
    if _ENCHANT_TAG.fullmatch(name) and not has_word_list(name):
        return translate("rule_editor", "Spell checker: {name}").format(name=name)
    return titles.get(filed_as(name), name)


def pack_title(name: str) -> str:
    return translate("rule_editor", "Standard pack") if filed_as(name) == "standard" else name


def value_text(rule: Declaration, value: Any) -> str:
    match rule.kind:
        case Kind.SWITCH | Kind.CHOICE:
            return choices(rule)[value]
        case Kind.NAME:
            return dictionary_title(value) if rule.name == "dictionary" else pack_title(value)
        case Kind.RANGE_OR_NONE if not value:
            return translate("rule_editor", "The pack’s own")
        case Kind.RANGE | Kind.RANGE_OR_NONE:
            return translate("rule_editor", "{low} to {high}").format(low=value[0], high=value[1])
        case Kind.NUMBERS | Kind.SET | Kind.DICE:
            return ", ".join(map(str, value))
        case Kind.ROUNDS:
            return str(value).replace("N", "N ").replace("C", "C ").strip()
    return str(value)


def say_with_labels(reason: Reason) -> str:
    """A refusal that names a rule as the dialog does. One about a file keeps the key that the file has."""
    labels: dict[object, str] = {rule.name: declared(rule.label) for rule in declarations()}
    if label := labels.get(reason.facts.get("rule")):
        reason = Reason(reason.code, {**reason.facts, "rule": label})
    return say(reason)
