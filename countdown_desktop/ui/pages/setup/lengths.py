"""The usual games, each one press away, and the household's own rules beside them."""

from functools import partial

from countdown_desktop.host.games import game_kind
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.rules.languages import with_words_of
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.rules.set_names import keep_unnamed, name_of
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.game_screens import SettingUp
from countdown_desktop.ui.parts.rule_wording import numbered_set_name, set_title

_USUAL = {"box": "B", "quick": "Q", "junior": "J"}


class Lengths:
    """Set-up's choice of a game's length. Its items are ("length", preset) and ("length", "own")."""

    def __init__(self, page: Page, game: str, wording: SettingUp) -> None:
        self._page, self._game, self._settings = page, game, page.navigator.settings
        self._wording = wording
        self._presets = {name: preset_rules(name) for name in _USUAL}

    def compose(self, box: Box, seats: int) -> None:
        now, usual = self._settings.now, self._usual()
        labels = (
            translate("setup", "As in the box"),
            translate("setup", "Quick"),
            translate("setup", "Junior"),
        )
        *places, last = box.row(len(usual) + 1, 14)
        for (name, rules), label, place in zip(usual.items(), labels, places, strict=True):
            about = self._wording.junior() if name == "junior" else ""
            self._button(name, place, label, self._describe(rules, seats, about), rules, _USUAL[name])
        own = (
            now.own_rules and with_words_of(now.own_rules, now.rules)
            if now.rules in usual.values()
            else now.rules
        )
        detail = (
            self._describe(own, seats)
            if own
            else translate("setup", "change anything", "under the button for house rules")
        )
        self._button("own", last, set_title(name_of(own) if own else None), detail, own, "O")

    def _usual(self) -> dict[str, HouseRules]:
        return {name: with_words_of(rules, self._settings.now.rules) for name, rules in self._presets.items()}

    def _button(
        self, name: str, box: Box, label: str, detail: str, rules: HouseRules | None, key: str
    ) -> None:
        page, chosen = self._page, rules == self._settings.now.rules
        press = partial(self._choose, rules) if rules else page.navigator.edit_house_rules
        button = page.button(
            ("length", name), box, label, press, key, Style.MAIN if chosen else Style.BLUE, detail
        )
        if chosen:
            button.setAccessibleDescription(", ".join((detail, translate("people", "Chosen"))))
            page.speak("length", f"{label}: {detail}")

    def _choose(self, rules: HouseRules) -> None:
        now = self._settings.now
        self._page.notice, own = "", now.own_rules if now.rules in self._usual().values() else now.rules
        try:
            # Only one set can be put aside here, so the one before it joins the named sets.
            if now.own_rules and own and with_words_of(now.own_rules, own) != own:
                keep_unnamed(now.own_rules, numbered_set_name())
        except Refusal as refusal:
            self._page.show_error(say(refusal.reason))
        else:
            self._settings.set(rules=rules, own_rules=own)

    def _describe(self, rules: HouseRules, seats: int, about: str = "") -> str:
        minutes = translate(
            "setup", "%n minute(s)", "", game_kind(self._game).estimated_minutes(seats, rules)
        )
        return f"{about or self._wording.length_of(rules)} · {minutes}"
