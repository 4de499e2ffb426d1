"""Countdown's screens, as the shared pages are handed them."""

from countdown_desktop.ui.countdown import history, how_to_play, setting_up
from countdown_desktop.ui.countdown.box_art import BOX
from countdown_desktop.ui.countdown.how_to_play_pictures import guides
from countdown_desktop.ui.countdown.printed import PRINTED
from countdown_desktop.ui.countdown.table import CountdownTable
from countdown_desktop.ui.pages.game_screens import GameScreens

SCREENS = GameScreens(
    title=BOX.title,
    colour="blue",
    table=CountdownTable,
    setting_up=setting_up,
    history=history,
    how_to_play=how_to_play,
    guides=guides,
    printed=PRINTED,
)
