"""The ladder of the five computers, as far as one person has climbed it."""

from functools import partial

from msgspec.structs import replace

from countdown_desktop.host.ladder import ladder_setup, levels_beaten, next_rung
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COMPUTER_LEVELS, Seat
from countdown_desktop.opponents.names import COMPUTER_NAMES
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.rules.languages import with_words_of
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.robot import Robot
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.parts.choices import compose_choices
from countdown_desktop.ui.parts.history_reader import HistoryReader
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.household import level_name
from countdown_desktop.ui.theme import theme

_STEPS, _GAMES = Box(56, 136, 1168, 474), Box(440, 626, 400, 52)
_LOWEST_STEP, _RISE, _FACE = 160, 42, 140
_COLOURS = ("green", "blue", "orange", "pink", "purple")
# The rules that a child's game takes from Junior, so that every round can be won.
_FOR_A_CHILD = (
    "target_range",
    "target_source",
    "numbers_grade",
    "conundrum_letters",
    "conundrum_grade",
    "answer_seconds",
)


class LadderPage(Page):
    def __init__(self, navigator: Navigator, games: Games, who: Seat) -> None:
        super().__init__(navigator)
        self._titles = {name: screens.title for name, screens in games.items()}
        self._who, self._game = who, next(iter(games))
        self._beaten: set[int] = set()
        self.reader = HistoryReader(self)
        self.reader.finished.connect(self._take)
        self.reader.read(History(with_shares=False))

    def leave(self) -> None:
        self.reader.stop()

    def compose(self) -> None:
        rung = next_rung(self._beaten)
        self.printed_board(golden=COMPUTER_LEVELS in self._beaten, sun=(0.5, 0.16))
        if self.reader.reading:
            prompt = translate("ladder", "Looking through your games…")
        elif COMPUTER_LEVELS in self._beaten:
            prompt = translate("ladder", "{name}, you have reached the top!")
        else:
            prompt = translate("ladder", "{name}, can you beat {robot}?")
        self.say_prompt(
            places.PROMPT, prompt.format(name=self._who.name, robot=COMPUTER_NAMES[rung - 1]), size=42
        )
        self.status_line(
            places.STATUS_LINE, translate("ladder", "Win a short game against a robot to climb a step.")
        )
        for level, column in enumerate(_STEPS.row(COMPUTER_LEVELS, 12), start=1):
            self._compose_step(level, column, rung)
        self.button("back", places.BACK, translate("setup", "Back"), self.navigator.show_practice, ESCAPE)
        compose_choices(self, _GAMES, self._titles, self._game, self._choose)
        self.main_button(
            places.MAIN, _play(rung), None if self.reader.reading else partial(self._begin, rung)
        )

    def _compose_step(self, level: int, column: Box, rung: int) -> None:
        above, step = column.cut_foot(_LOWEST_STEP + _RISE * (level - 1))
        self.well(("step", level), step)
        self.put(("robot", level), Robot, above.cut_foot(_FACE)[1]).show_robot(level, _COLOURS[level - 1])
        name, kind, place = step._replace(height=_LOWEST_STEP).inset(10).down(40, 30, 56, gap=6)
        self.text(("name", level), name, COMPUTER_NAMES[level - 1], 30, bold=True)
        if level in self._beaten:
            self.text(("kind", level), kind, translate("ladder", "✓ Beaten"), 22, theme().gold, bold=True)
        else:
            self.text(("kind", level), kind, level_name(level), 20)
        if level <= rung and not self.reader.reading:
            label = translate("home", "Play")
            style, token = (Style.PAPER, self._who.colour) if level == rung else (Style.QUIET, "")
            button = self.button(
                ("play", level), place, label, partial(self._begin, level), "", style, token=token
            )
            button.setAccessibleName(_play(level))

    def _take(self, history: History) -> None:
        self._beaten = levels_beaten(history.summaries(), self._who.id, Names(self.navigator.settings).who)
        self.refresh()

    def _choose(self, game: str) -> None:
        self._game = game
        self.refresh()

    def _begin(self, level: int) -> None:
        try:
            house, rules = self.navigator.settings.now.rules, preset_rules("quick")
            if self._who.child:
                junior = preset_rules("junior")
                rules = replace(rules, **{rule: getattr(junior, rule) for rule in _FOR_A_CHILD})
            rules = replace(with_words_of(rules, house), clock_seconds=house.clock_seconds)
            self.navigator.play(ladder_setup(self._game, self._who, level, _COLOURS[level - 1], rules))
        except Refusal as refusal:
            self.show_error(say(refusal.reason))


def _play(level: int) -> str:
    return translate("ladder", "Play {robot}").format(robot=COMPUTER_NAMES[level - 1])
