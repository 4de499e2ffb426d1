"""The view of set-up that offers, once, to play in the language of the menus."""

from collections.abc import Callable

from PySide6.QtCore import QLocale

from countdown_desktop.storage.rules.languages import language_to_offer, with_language
from countdown_desktop.storage.settings import Settings
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.rule_wording import GREETINGS, dictionary_title
from countdown_desktop.ui.parts.words.preparing import prepare_words


def language_not_yet_offered(settings: Settings) -> str | None:
    language = language_to_offer(QLocale().name(), settings.rules)
    return None if language in settings.languages_offered else language


class LanguageOffer:
    def __init__(self, page: Page, language: str, done: Callable[[], object]) -> None:
        self._page, self._language, self._done = page, language, done

    def compose(self) -> None:
        page, greeting = self._page, GREETINGS[self._language]
        question = {
            "english": translate("setup", "Play with English words?"),
            "french": translate("setup", "Play with French words?"),
            "spanish": translate("setup", "Play with Spanish words?"),
            "german": translate("setup", "Play with German words?"),
        }[self._language]
        what = translate(
            "setup",
            "The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.",
        )
        page.say_prompt(places.PROMPT, question, what, size=42)
        page.status_line(places.STATUS_LINE, what)
        rack = Box(0, 210, 1280, 170).centred(136 * len(greeting), 170)
        for place, slot in enumerate(page.rack("greeting", rack, len(greeting))):
            page.card(("greeting", place), slot, greeting[place], CardState.UP)
        keep, change = Box(220, 450, 840, 84).row(2, 24)
        now = dictionary_title(page.navigator.settings.now.rules.dictionary)
        page.button(
            "keep", keep, translate("setup", "No, keep ours"), self._answered, ESCAPE, Style.BLUE, now
        )
        page.main_button(change, translate("setup", "Yes, change"), self._accept)

    def _accept(self) -> None:
        settings = self._page.navigator.settings
        if prepare_words(self._page, rules := with_language(settings.now.rules, self._language)):
            settings.set(rules=rules)
            self._answered()

    def _answered(self) -> None:
        settings = self._page.navigator.settings
        settings.set(languages_offered=(*settings.now.languages_offered, self._language))
        self._done()
