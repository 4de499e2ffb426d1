"""Qt's translation, for every string that a player sees."""

from PySide6.QtCore import QCoreApplication

from countdown_desktop.messages import SENTENCES, sentence
from countdown_desktop.model.refusal import Reason


def translate(context: str, text: str, note: str = "", n: int = -1, /) -> str:
    """lupdate goes by this name, and reads only literals. With `n`, the text has %n and (s)."""
    translated = QCoreApplication.translate(context, text, note or None, n)
    return translated if n < 0 else translated.replace("(s)", "" if n == 1 else "s")


def phrase(reason: Reason) -> str:
    """A reason as part of a line."""
    return sentence(reason, lambda text: QCoreApplication.translate("messages", text))


def say(reason: Reason) -> str:
    """A reason as a line of its own. A name or a path that begins it stays as it was typed."""
    text = phrase(reason)
    if QCoreApplication.translate("messages", SENTENCES[reason.code]).startswith("{"):
        return text
    return text[:1].upper() + text[1:]
