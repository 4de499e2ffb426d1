"""Crashword's screens, as the shared pages are handed them."""

from countdown_desktop.ui.crashword import history, how_to_play, setting_up
from countdown_desktop.ui.crashword.box_art import BOX
from countdown_desktop.ui.crashword.how_to_play_pictures import guides
from countdown_desktop.ui.crashword.printed import PRINTED
from countdown_desktop.ui.crashword.table import CrashwordTable
from countdown_desktop.ui.pages.game_screens import GameScreens

SCREENS = GameScreens(
    title=BOX.title,
    colour="green",
    table=CrashwordTable,
    setting_up=setting_up,
    history=history,
    how_to_play=how_to_play,
    guides=guides,
    printed=PRINTED,
)
