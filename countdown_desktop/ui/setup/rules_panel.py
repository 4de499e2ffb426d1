"""The right-hand side of set-up: the rules in force, how long they take, and the pad."""

from functools import partial

from msgspec.structs import replace

from countdown_desktop.host.games import game_kind
from countdown_desktop.model.house_rules import HouseRules, differences
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme


class RulesPanel:
    def __init__(self, screen: Screen, game: str) -> None:
        self._screen, self._game = screen, game
        self._quick = find_rules("quick")

    def compose(self, box: Box, count: int, people: list[str]) -> None:
        screen, room = self._screen, self._screen.room
        rules = room.settings.now.rules
        screen.panel("rules panel", box, theme().well, theme().card)
        length, minutes, other, _, which, edit, _, paper, pad = box.inset(18, 16).down(
            5, 4, 6, 1, 4, 6, 1, 11, 6, gap=6
        )

        if self._game == "countdown":
            size = translate("setup", "%n round(s)", "", len(rules.rounds))
        else:
            size = translate("setup", "First to {score}").format(score=rules.winning_score)
        screen.text("length", length, size, 30, bold=True)
        screen.text(
            "minutes", minutes, translate("setup", "About %n minute(s)", "", self._minutes(rules, count)), 21
        )
        shorter = self._with_length_of(self._quick, rules)
        if self._minutes(shorter, count) < self._minutes(rules, count):
            label, choice = translate("setup", "Shorter game"), shorter
        else:
            label, choice = translate("setup", "Full game"), self._with_length_of(HouseRules(), rules)
        estimate = translate("setup", "About %n minute(s)", "", self._minutes(choice, count))
        screen.button("other length", other, label, partial(room.settings.set, rules=choice), detail=estimate)

        changed = len(differences(rules))
        in_force = translate("setup", "%n house rule(s) in force", "", changed)
        screen.text("which rules", which, in_force if changed else translate("setup", "The rules of the box"))
        screen.button("house rules", edit, translate("setup", "House rules"), room.edit_house_rules)

        screen.text("paper", paper, self._what_to_have(rules), 18)
        printing = partial(room.print_pad, self._game, people)
        screen.button("pad", pad, translate("setup", "Print score sheets"), printing)

    def _what_to_have(self, rules: HouseRules) -> str:
        if self._game == "crashword":
            return translate(
                "setup", "Everyone needs to reach their key: it shouts CRASH. A joker die picks who starts."
            )
        if rules.answer_entry == "paper":
            return translate("setup", "Everyone needs a pencil and a score sheet, or any scrap of paper.")
        return translate(
            "setup", "After the clock, you pass the laptop round and each type your answer in secret."
        )

    def _with_length_of(self, source: HouseRules, rules: HouseRules) -> HouseRules:
        return replace(rules, **{name: getattr(source, name) for name in game_kind(self._game).length_rules})

    def _minutes(self, rules: HouseRules, seats: int) -> int:
        return game_kind(self._game).estimated_minutes(seats, rules)
