"""Countdown's screens, as the shared pages are handed them."""

from countdown_desktop.host.host import Host
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.countdown import history, how_to_play, setting_up
from countdown_desktop.ui.countdown.box_art import BOX
from countdown_desktop.ui.countdown.daily.table import DailyTable
from countdown_desktop.ui.countdown.practice import PracticeTable
from countdown_desktop.ui.countdown.printed import PRINTED
from countdown_desktop.ui.countdown.table import CountdownTable
from countdown_desktop.ui.pages.game_screens import GameScreens


def _table_for(navigator: Navigator, host: Host) -> CountdownTable:
    setup = host.game.setup
    kind = DailyTable if setup.daily else PracticeTable if setup.practice else CountdownTable
    return kind(navigator, host)


SCREENS = GameScreens(
    title=BOX.title,
    colour="blue",
    table=_table_for,
    setting_up=setting_up,
    history=history,
    how_to_play=how_to_play,
    printed=PRINTED,
)
