"""The league in words, for its page, its printout and the finale."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from countdown_desktop.host.league import Standing, champions
from countdown_desktop.ui.i18n import translate


def how_points_go() -> str:
    return translate("league", "Each game gives you 1 point for playing, and 1 for everyone you beat.")


def champion_news(standings: Sequence[Standing]) -> str:
    """Name whoever is top of today's table."""
    top = champions(standings)
    if len(top) == 1 and not top[0].team:
        news = translate("league", "Today’s champion: {names}")
    else:
        news = translate("league", "Today’s champions: {names}", "a team, or several people")
    return news.format(names=QLocale().createSeparatedList([seat.name for seat in top]))


def wins_and_games(standing: Standing) -> str:
    wins = translate("league", "%n win(s)", "", standing.wins)
    games = translate("league", "%n game(s)", "", standing.games)
    return f"{wins}, {games}"


def describe_standing(standing: Standing) -> str:
    points = translate("league", "%n point(s)", "", standing.points)
    return f"{standing.place}. {standing.person.name}: {points}, {wins_and_games(standing)}"
