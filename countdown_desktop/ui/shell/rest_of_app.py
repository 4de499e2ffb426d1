"""All that the window opens but home. It is the one import that is put off until home is on show."""

from countdown_desktop.host.countdown.room import room_setup
from countdown_desktop.host.games import game_class
from countdown_desktop.storage.games import hosting
from countdown_desktop.ui.countdown.daily.page import DailyPage
from countdown_desktop.ui.countdown.practice.menu import PracticeMenu
from countdown_desktop.ui.pages.help.about import AboutDialog
from countdown_desktop.ui.pages.help.rules_page import RulesPage
from countdown_desktop.ui.pages.history.page import HistoryPage
from countdown_desktop.ui.pages.house_rules.dialog import edit_house_rules
from countdown_desktop.ui.pages.ladder import LadderPage
from countdown_desktop.ui.pages.league.page import LeaguePage
from countdown_desktop.ui.pages.printing.dialog import PrintDialog
from countdown_desktop.ui.pages.settings import SettingsDialog
from countdown_desktop.ui.pages.setup.page import SetupPage
from countdown_desktop.ui.pages.words.dialog import edit_words
from countdown_desktop.ui.parts.dialogs.ask import ask, run
from countdown_desktop.ui.parts.people.fair_game import with_handicaps
from countdown_desktop.ui.parts.words.look_up import look_up_word
from countdown_desktop.ui.parts.words.preparing import prepare_words
from countdown_desktop.ui.shell.games import GAMES
from countdown_desktop.ui.shell.second_window import SecondWindow
from countdown_desktop.ui.shell.unsaved import may_close, may_leave

__all__ = [
    "GAMES",
    "AboutDialog",
    "DailyPage",
    "HistoryPage",
    "LadderPage",
    "LeaguePage",
    "PracticeMenu",
    "PrintDialog",
    "RulesPage",
    "SecondWindow",
    "SettingsDialog",
    "SetupPage",
    "ask",
    "edit_house_rules",
    "edit_words",
    "game_class",
    "hosting",
    "look_up_word",
    "may_close",
    "may_leave",
    "prepare_words",
    "room_setup",
    "run",
    "with_handicaps",
]
