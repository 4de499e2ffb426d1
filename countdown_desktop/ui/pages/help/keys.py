"""The table of keys in How to play."""

from html import escape

from PySide6.QtGui import QKeySequence

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ENTER, SPACE, key_label, shortcuts
from countdown_desktop.ui.theme import theme


def keys_table() -> str:
    def named(*keys: str) -> str:
        return ", ".join(map(key_label, keys))

    def usual(purpose: str) -> str:
        return shortcuts(purpose)[0].toString(QKeySequence.SequenceFormat.NativeText)

    keys = {
        key_label(ENTER): translate("how_to_play", "Press the gold button"),
        key_label(SPACE): translate("how_to_play", "Start or pause the clock; roll the dice"),
        translate("how_to_play", "Your own key"): translate(
            "how_to_play",
            "Do what it says by your name: “It’s mine”, “Buzz”, “Call”, “Guessed it” or “CRASH”",
        ),
        "V, C": translate("how_to_play", "Pick a vowel or a consonant"),
        "F": translate("how_to_play", "Fill the board with letters"),
        "D": translate("how_to_play", "Let the app pick the target"),
        "0 – 4": translate("how_to_play", "Choose how many of the six cards are large"),
        "L, S": translate("how_to_play", "Pick a large or a small card"),
        "+, −": translate("how_to_play", "On a star, call a longer or a shorter word"),
        key_label("Up"): translate(
            "how_to_play", "Another answer, or the same one; more time; peek at a word to mime"
        ),
        key_label("Down"): translate(
            "how_to_play", "No answer; look through the filter; suggest a word to mime"
        ),
        "F2": translate("how_to_play", "A hint, for a player who has that help"),
        "F3": translate("how_to_play", "Shuffle the letters, in practice"),
        key_label("Ctrl+Return"): translate("how_to_play", "That’s my number"),
        named("PgUp", "PgDown"): translate("how_to_play", "See the other score sheets"),
        named("Ctrl+Z"): translate("how_to_play", "Undo"),
        named("Ctrl+E"): translate("how_to_play", "Correct an answer"),
        named("Ctrl+K"): translate("how_to_play", "Enter cards by hand"),
        named("Ctrl+G"): translate("how_to_play", "Give or take points, if the house rules allow it"),
        named("Ctrl+D"): translate("how_to_play", "Deal a new puzzle"),
        named("Ctrl+F"): translate("how_to_play", "Finish now"),
        named("Ctrl+L"): translate("how_to_play", "Look up a word"),
        usual("mute"): translate("how_to_play", "Mute"),
        usual("full screen"): translate("how_to_play", "Full screen"),
        "F1": translate("how_to_play", "How to play"),
    }
    shades = (theme().paper, theme().text)
    rows = "".join(
        f'<tr bgcolor="{shades[place % 2]}"><td><b>{escape(key)}</b></td><td>{escape(purpose)}</td></tr>'
        for place, (key, purpose) in enumerate(keys.items())
    )
    return f'<table width="100%" cellspacing="0" cellpadding="4">{rows}</table>'
