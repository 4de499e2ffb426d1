"""The league on paper."""

from collections.abc import Sequence

from countdown_desktop.host.league import Standing
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.tables import TitledTable


def league_tables(title: str, standings: Sequence[Standing], improvement: str) -> list[TitledTable]:
    """Return the table, and then each pair that has met, once."""
    name = translate("league", "Name")
    headings = (
        *(translate("league", "Place"), name, translate("league", "Points")),
        *(translate("league", "Wins"), translate("league", "Games")),
    )
    places = [(each.place, each.person.name, each.points, each.wins, each.games) for each in standings]
    pairs = [
        (each.person.name, record.other.name, record.ahead, record.level, record.behind)
        for place, each in enumerate(standings)
        for record in each.against(standings[place + 1 :])
    ]
    outcomes = translate("league", "Ahead"), translate("league", "Tied"), translate("league", "Behind")
    return [
        TitledTable(title, headings, places),
        TitledTable(translate("league", "Most improved"), ("",), [(improvement,)] if improvement else []),
        TitledTable(
            translate("league", "Head to head"), (name, translate("league", "Against"), *outcomes), pairs
        ),
    ]
