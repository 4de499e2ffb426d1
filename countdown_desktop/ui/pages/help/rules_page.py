"""The F1 page: how to play both games by the rules in force, and the keys."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import Group, HouseRules, declarations, differences
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import Games, GameScreens
from countdown_desktop.ui.pages.help.chapters import RULING, Chapters
from countdown_desktop.ui.pages.help.keys import keys_table
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, close_button
from countdown_desktop.ui.parts.guides import Pictures
from countdown_desktop.ui.parts.rule_wording import declared, value_text
from countdown_desktop.ui.theme import theme


class RulesPage(QDialog):
    def __init__(self, parent: QWidget | None, games: Games, rules: HouseRules, game: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("how_to_play", "How to play"))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.games = {name: GameTab(screens, rules) for name, screens in games.items()}
        for name, tab in self.games.items():
            self.tabs.addTab(tab, games[name].title)
        title = translate("how_to_play", "Keys")
        self.tabs.addTab(_text_page(title, keys_table()), title)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(close_button(self))
        self.tabs.setCurrentWidget(self.games[game])
        self.games[game].buttons[0].setFocus()
        self.resize(WIDTH, HEIGHT)


class GameTab(QWidget):
    """One game: each of its rounds in pictures, and behind them all its rules in words."""

    def __init__(self, screens: GameScreens, rules: HouseRules) -> None:
        super().__init__()
        self.setAccessibleName(screens.title)
        self._guides, telling = screens.guides(rules), screens.how_to_play
        legend = translate("how_to_play", "{mark} The box does not say, so this is the app’s choice.")
        chapters = _chapters(telling.chapters(rules) | _changes(rules, telling.GROUPS))
        self.full_rules = _text_page(screens.title, f"{chapters}<p>{escape(legend.format(mark=RULING))}</p>")
        self.pictures = Pictures()
        names = (*self._guides, translate("how_to_play", "Read all the rules"))
        self.buttons = [button(name, partial(self.turn_to, place)) for place, name in enumerate(names)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addLayout(across(*self.buttons[:-1], None, self.buttons[-1]))
        column.addWidget(self.pictures, 1)
        column.addWidget(self.full_rules, 1)
        self.turn_to(0)

    def turn_to(self, chosen: int) -> None:
        for place, each in enumerate(self.buttons):
            each.setCheckable(True)
            each.setChecked(place == chosen)
        in_pictures = chosen < len(self._guides)
        self.full_rules.setHidden(in_pictures)
        self.pictures.setHidden(not in_pictures)
        if in_pictures:
            self.pictures.show_steps([*self._guides.values()][chosen])
            self.buttons[chosen].setAccessibleDescription(self.pictures.accessibleName())


def _text_page(title: str, html: str) -> QTextBrowser:
    page = QTextBrowser()
    page.setAccessibleName(title)
    font = page.font()
    font.setPixelSize(round(17 * theme().text_scale))
    page.setFont(font)
    page.document().setDocumentMargin(18)
    page.document().setIndentWidth(24)
    page.document().setDefaultStyleSheet(
        f"h3 {{ color: {theme().pen}; margin-bottom: 0 }} ul, li {{ margin-top: 4px }}"
    )
    page.setHtml(html)
    return page


def _changes(rules: HouseRules, groups: set[Group]) -> Chapters:
    changed, boxed = differences(rules), translate("how_to_play", "{rule}: {value} (in the box: {box})")
    ours = translate("how_to_play", "{rule}: {value} (usually: {box})")
    points = [
        (ours if rule.ours else boxed).format(
            rule=declared(rule.label),
            value=value_text(rule, changed[rule.name]),
            box=value_text(rule, rule.default),
        )
        for rule in declarations()
        if rule.name in changed and rule.group in groups
    ]
    return {translate("how_to_play", "Your house rules"): points} if points else {}


def _chapters(chapters: Chapters) -> str:
    return "".join(
        f"<h3>{escape(heading)}</h3><ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>"
        for heading, points in chapters.items()
    )
