"""Qt's translation, for every string that a player sees."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from countdown_desktop.messages import SENTENCES, sentence
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.disk.folders import bundled

# Each language by its own name.
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}
_LOCALES = {"en": "en_GB", "fr": "fr_FR", "de": "de_DE", "es": "es_ES"}
_installed: list[QTranslator] = []


def use_language(chosen: str) -> None:
    """Speak that language from now on; an empty one follows the system."""
    application = QCoreApplication.instance()
    assert application, "translators belong to the application"
    wanted = [chosen, *(name.split("-")[0] for name in QLocale.system().uiLanguages()), "en"]
    language = next(name for name in wanted if name in LANGUAGES)
    # By name: the system's own locale can be named for one language and have another's "and" and dates.
    system = QLocale.system().name()
    QLocale.setDefault(QLocale(system if system.startswith(language) else _LOCALES[language]))
    while _installed:
        application.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (f"countdown_{language}", str(bundled("i18n")))):
        translator = QTranslator()
        if translator.load(name, folder):
            application.installTranslator(translator)
            _installed.append(translator)


def translate(context: str, text: str, note: str = "", n: int = -1, /) -> str:
    """Translate a string. With `n`, the text has %n and (s).

    lupdate goes by this function's name, and reads only literals. Even English needs `use_language` first:
    its catalogue holds the plurals.
    """
    return QCoreApplication.translate(context, text, note or None, n)


def phrase(reason: Reason) -> str:
    """Word a reason as part of a line."""
    return sentence(reason, lambda text: QCoreApplication.translate("messages", text))


def say(reason: Reason) -> str:
    """Word a reason as a line of its own. A name or a path that begins it stays as it was typed."""
    text = phrase(reason)
    if QCoreApplication.translate("messages", SENTENCES[reason.code]).startswith("{"):
        return text
    return text[:1].upper() + text[1:]
