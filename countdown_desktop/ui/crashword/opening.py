"""The table that a game of Crashword opens at."""

from countdown_desktop.ui.crashword.table import CrashwordTable

TABLE = CrashwordTable
