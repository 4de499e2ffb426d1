"""The tables that a game of Countdown opens at."""

from countdown_desktop.ui.countdown.daily.table import DailyTable
from countdown_desktop.ui.countdown.practice import PracticeTable
from countdown_desktop.ui.countdown.table import CountdownTable

TABLE = CountdownTable
PRACTICE_TABLE = PracticeTable
DAILY_TABLE = DailyTable
