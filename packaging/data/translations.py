"""Brings the catalogues in i18n/ up to date with the source, and lists what is untranslated.

Run it after changing a string, fill in what it lists, and run it again. It exits 1 while any is left.
"""

import argparse
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import PySide6

from countdown_desktop.ui.i18n import LANGUAGES

CHECKOUT = Path(__file__).resolve().parents[2]
SOURCE_LANGUAGE = "en"
# The lupdate of 6.8 misses our plurals, and would strike them from the catalogues.
LUPDATE_TOO_OLD = PySide6.__version_info__[:2] < (6, 12)
PLURAL_FORMS = 2  # One and many, in every language so far.


class Text(NamedTuple):
    context: str
    source: str
    note: str
    plural: bool


# One form, or one for each plural form. They are empty or missing in an untranslated text.
Catalogue = dict[Text, tuple[str, ...]]


def run_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *arguments], check=True)


def texts_in(package: Path) -> list[Text]:
    """Return what lupdate finds, sorted, so that moving code changes no catalogue."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        run_tool("lupdate", "-extensions", "py", "-locations", "none", package, "-ts", found)
        return sorted(read(found))


def read(path: Path) -> Catalogue:
    """Read a catalogue. A text counts as translated once every form has words, ticked off or not."""
    catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            plural = message.get("numerus") == "yes"
            text = Text(
                context.findtext("name", ""),
                message.findtext("source", ""),
                message.findtext("comment", ""),
                plural,
            )
            places = message.iter("numerusform" if plural else "translation")
            catalogue[text] = tuple(place.text or "" for place in places)
    return catalogue


def is_translated(text: Text, forms: tuple[str, ...]) -> bool:
    return len(forms) == (PLURAL_FORMS if text.plural else 1) and all(form.strip() for form in forms)


def updated(old: Catalogue, texts: list[Text], language: str) -> Catalogue:
    if language != SOURCE_LANGUAGE:
        return {text: old.get(text, ()) for text in texts}
    # English needs only plurals. Forms that are already there stay, so an irregular one can be put right.
    return {
        text: old.get(text) or (text.source.replace("(s)", ""), text.source.replace("(s)", "s"))
        for text in texts
        if text.plural
    }


def write(path: Path, catalogue: Catalogue, language: str) -> None:
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        "<!DOCTYPE TS>",
        f'<TS version="2.1" language="{language}" sourcelanguage="{SOURCE_LANGUAGE}">',
    ]
    for context in dict.fromkeys(text.context for text in catalogue):
        lines += ["<context>", f"    <name>{escape(context)}</name>"]
        for text, forms in catalogue.items():
            if text.context == context:
                lines += _message(text, forms)
        lines.append("</context>")
    path.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8", newline="\n")


def _message(text: Text, forms: tuple[str, ...]) -> list[str]:
    opening = "<translation>" if is_translated(text, forms) else '<translation type="unfinished">'
    inside = [f"<source>{escape(text.source)}</source>"]
    if text.note:
        inside.append(f"<comment>{escape(text.note)}</comment>")
    if text.plural:
        plurals = (f"    <numerusform>{escape(form)}</numerusform>" for form in forms or [""] * PLURAL_FORMS)
        inside += [opening, *plurals, "</translation>"]
    else:
        inside.append(f"{opening}{escape(''.join(forms))}</translation>")
    start = '<message numerus="yes">' if text.plural else "<message>"
    return [f"    {start}", *(f"        {line}" for line in inside), "    </message>"]


def update(package: Path, folder: Path) -> list[str]:
    """Rewrite each .ts and .qm in the folder. Returns a line for each untranslated text."""
    texts = texts_in(package)
    paths = {language: folder / f"countdown_{language}.ts" for language in LANGUAGES}
    old = {}
    for language, path in paths.items():
        try:
            old[language] = read(path) if path.exists() else {}
        except ElementTree.ParseError as error:
            sys.exit(f"{path} is not valid XML ({error}); write & as &amp; and < as &lt;")
    untranslated = []
    for language, path in paths.items():
        catalogue = updated(old[language], texts, language)
        write(path, catalogue, language)
        # A running app has the old file mapped, and would crash if it were rewritten in place.
        draft = path.with_suffix(".draft.qm")
        run_tool("lrelease", "-nounfinished", path, "-qm", draft)
        draft.replace(path.with_suffix(".qm"))
        untranslated += [
            f"{path.name}: {text.context}: {text.source}"
            for text, forms in catalogue.items()
            if not is_translated(text, forms)
        ]
    return untranslated


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if LUPDATE_TOO_OLD:
        raise SystemExit("Updating the catalogues needs PySide6 6.12 or later.")
    untranslated = update(CHECKOUT / "countdown_desktop", CHECKOUT / "i18n")
    print("\n".join([*untranslated, f"Untranslated: {len(untranslated)}"]))
    return 1 if untranslated else 0
