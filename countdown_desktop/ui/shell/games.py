"""Each game's screens, by its name in saves and commands. The window hands them to the shared pages."""

from countdown_desktop.ui.countdown import screens as countdown
from countdown_desktop.ui.crashword import screens as crashword

GAMES = {"countdown": countdown.SCREENS, "crashword": crashword.SCREENS}
