"""Where house rules come from: presets, files, and the household's own named sets."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from msgspec import structs

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP, Reason, Refusal, because
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.files import read_bytes, write_bytes
from countdown_desktop.storage.disk.named_files import NamedFiles
from countdown_desktop.storage.disk.text_files import read_text
from countdown_desktop.storage.rules.rule_text import from_text, titles, to_toml
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.word_lists import name_for_bundled

MEGABYTES = 1

_LONGEST_QUOTE = 60

# Each preset's name and title.
PRESETS = {
    "box": QT_TRANSLATE_NOOP("house_rules", "As in the box"),
    "quick": QT_TRANSLATE_NOOP("house_rules", "Quick game"),
    "tv-15": QT_TRANSLATE_NOOP("house_rules", "Television, 15 rounds"),
    "tv-9": QT_TRANSLATE_NOOP("house_rules", "Television, 9 rounds"),
    "tv-14": QT_TRANSLATE_NOOP("house_rules", "Television, 14 rounds"),
    "junior": QT_TRANSLATE_NOOP("house_rules", "Junior"),
    "classroom": QT_TRANSLATE_NOOP("house_rules", "Classroom"),
    "real-box": QT_TRANSLATE_NOOP("house_rules", "With real cards and dice"),
    "french": QT_TRANSLATE_NOOP("house_rules", "In French"),
    "spanish": QT_TRANSLATE_NOOP("house_rules", "In Spanish"),
    "german": QT_TRANSLATE_NOOP("house_rules", "In German"),
}

_SETS = NamedFiles("house-rules", HouseRules, MEGABYTES, "no_such_rule_set", built_in=PRESETS, version=2)


def find_rules(name: str, report: Callable[[Reason], object] = lambda note: None) -> HouseRules:
    """Load the rules that a name means: a preset, or else a named set, or else a file.

    A set or a file called "french" is the household's, and wins over the preset.
    """
    if (preset := preset_called(name)) and not (preset in BEYOND_ENGLISH and Path(name).is_file()):
        return preset_rules(preset)
    if _SETS.has(name):
        return load_rule_set(name)
    path = Path(name)
    try:
        return read_rules(path, report)
    except Refusal as refusal:
        if refusal.reason.code == "file_missing" and path.stem == name:
            raise Refusal("no_such_rules", name=name, presets=", ".join(preset_names())) from refusal
        raise


def preset_names() -> list[str]:
    """Return the name that reaches each preset on this computer."""
    return list(map(_SETS.name_for, PRESETS))


def preset_called(name: str) -> str | None:
    return _SETS.built_in_called(name)


def preset_rules(preset: str) -> HouseRules:
    rules = _bundled(preset)
    return structs.replace(rules, dictionary=name_for_bundled(rules.dictionary))


@cache
def _bundled(preset: str) -> HouseRules:
    path = folders.resource("presets", f"{preset}.toml")
    return from_text(read_bytes(path, MEGABYTES).decode().replace("\r\n", "\n"), path)


def read_rules(path: Path, report: Callable[[Reason], object] = lambda note: None) -> HouseRules:
    """Read a rules file, and report each line that was passed over as a title."""
    rules = from_text(text := read_text(path, MEGABYTES), path)
    for line, title in titles(text).items():
        report(because("rules_title", line=line, text=title.strip()[:_LONGEST_QUOTE]))
    return rules


def write_rules(path: Path, rules: HouseRules) -> None:
    """Export every rule to a path that the user chose."""
    check_rules(rules)
    write_bytes(path, to_toml(rules).encode(), make_folder=False)


def rule_set_names() -> list[str]:
    return _SETS.names()


def load_rule_set(name: str) -> HouseRules:
    rules = _SETS.load(name)
    check_rules(rules)
    return rules


def save_rule_set(name: str, rules: HouseRules, *, replace: bool = False) -> None:
    check_rules(rules)
    _SETS.save(name, rules, replace=replace)


def delete_rule_set(name: str) -> None:
    _SETS.remove(name)
