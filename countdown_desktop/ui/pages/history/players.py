"""Each player's figures at one game, by kind of round, and a chart of them over time."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.statistics import KindTotals, Player, players_of, share_of, thinned
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.player_ids import is_unnamed_guest
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.chart import Chart, Plot, Series
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, ledger, paint_cells, spoken, written
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, LEFT
from countdown_desktop.ui.canvas.pieces.rows import Rows, RowStyle
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.history import places
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.history.renaming import check_saved, rename, take_back
from countdown_desktop.ui.pages.history.wording import day, percent
from countdown_desktop.ui.theme import theme

_LIST = Box(954, 18, 302, 612)
_ROW = (Column("", 1),)
_AT_A_TIME = 8
_MOST_POINTS, _SPOKEN_POINTS = 40, 10


class Players:
    def __init__(self, page: HistoryReadingPage) -> None:
        self.page = page
        self._players: list[Player] = []
        self._counted: object = None
        self._chosen = self._game = ""
        self._charts_share = False

    def compose(self) -> None:
        page = self.page
        if self._counted != page.edition:
            self._counted, players = page.edition, players_of(page.history.summaries(), page.names.who)
            players = [player for player in players if not is_unnamed_guest(player.id)]
            kept = {person.id for person in page.people.all}
            self._players = sorted(players, key=lambda each: (each.id not in kept, each.latest.computer))
        if not self._players:
            advice = translate("history", "Play a game, and everyone’s wins and best words will be here.")
            page.nothing_here(places.BODY, "COUNTDOWN", translate("history", "No players yet"), advice)
            return
        chosen = page.names.id_today(self._chosen)
        place = next((place for place, each in enumerate(self._players) if each.id == chosen), 0)
        player = self._players[place]
        self._chosen = player.id
        game = self._game or (player.played[-1][0].game if player.played else next(iter(self.page.games)))

        heading, middle, kinds = places.BODY.down(52, 252, 156, gap=12)
        self._compose_heading(heading, player, game)
        figures, chart = middle.across(3, 5.4, gap=14)
        self._compose_figures(figures, player, game)
        page.put("chart", Chart, chart).show_plot(
            _over_time(player, game, self._colour(player), self._charts_share)
        )
        self._compose_kinds(kinds, player, game)
        rows = page.put("players", Rows, _LIST)
        rows.on_choose(self._choose)
        style = RowStyle(self._paint, lambda each: spoken(_ROW, self._cells(each)), _AT_A_TIME)
        rows.show_items(translate("history", "Players"), self._players, style, place)
        page.want_focus(rows)
        self._compose_buttons(player)

    def _compose_heading(self, box: Box, player: Player, game: str) -> None:
        page = self.page
        token, name, games = box.across(52, 440, 344, gap=12)
        page.put("token", Token, token).show_colour(self._colour(player))
        page.text("name", name, player.name, 32, theme().gold, bold=True, align=LEFT)
        for (each, screens), place in zip(
            self.page.games.items(), games.inset(0, 5).row(len(self.page.games), 8), strict=True
        ):
            page.tab(("game", each), place, screens.title, partial(self._choose_game, each), "", each == game)

    def _compose_figures(self, box: Box, player: Player, game: str) -> None:
        tally = player.tally(game)
        figures = {
            "games": (translate("history", "Games"), str(tally.games)),
            "wins": (translate("history", "Wins"), str(tally.wins)),
            "average": (translate("history", "Average"), _decimal(tally.average) or "–"),
            "highest": (
                translate("history", "Highest"),
                "–" if tally.best_total is None else str(tally.best_total),
            ),
        }
        self.page.well("figures", box)
        for (name, (label, figure)), place in zip(
            figures.items(), box.inset(12, 10).rows(4, 2, 8), strict=True
        ):
            card, caption = place.cut_foot(28, gap=2)
            self.page.card(
                name,
                card,
                figure,
                CardState.GOLD if name == "wins" else CardState.UP,
                label=f"{label}: {figure}",
            )
            self.page.text((name, "label"), caption, label, 18)
        self.page.speak(
            "figures",
            ", ".join((player.name, self.page.games[game].title, *map(": ".join, figures.values()))),
        )

    def _compose_kinds(self, box: Box, player: Player, game: str) -> None:
        columns = [
            Column("", 2.6),
            Column(translate("history", "Played"), 1.6, CENTRE),
            Column(translate("history", "Times scored", "how often the player scored"), 1.9, CENTRE),
            Column(translate("history", "Average"), 2.1, CENTRE),
            Column(translate("history", "% of maximum"), 2.2, CENTRE),
            Column(translate("history", "Best word"), 3, CENTRE),
        ]
        kinds = self.page.games[game].history.kinds()
        lines = [
            [Cell(name, bold=True), *_figures(player.totals_at(game, kind))] for kind, name in kinds.items()
        ]
        ledger(self.page, "kinds", box, columns, lines)

    def _compose_buttons(self, player: Player) -> None:
        page = self.page
        first, keep, undo = places.BUTTONS.across(4, 6, 9, gap=12)
        page.button("rename", first, translate("history", "Rename"), partial(rename, page, player), "F2")
        if not (player.latest.computer or page.people.get(player.id)):
            page.button(
                "keep",
                keep,
                translate("history", "Remember them", "a button: remember this one person"),
                partial(self._keep, player),
                "R",
            )
        if change := page.names.last_change(player.id):
            separate = translate("history", "Separate {name} again")
            label = separate if change.joined else translate("history", "Change back to {name}")
            page.button(
                "undo", undo, label.format(name=change.was), partial(take_back, page, change), "Ctrl+Z"
            )
        points, share = translate("history", "Show the points"), translate("history", "Show % of maximum")
        page.main_button(places.MAIN, points if self._charts_share else share, self._switch_chart)

    def _colour(self, player: Player) -> str:
        return (self.page.people.get(player.id) or player.latest).colour

    def _cells(self, player: Player) -> list[Cell]:
        tally = player.tally()
        notes = [
            translate("history", "%n game(s)", "", tally.games),
            translate("history", "%n win(s)", "", tally.wins),
        ]
        notes += [translate("history", "computer")] * player.latest.computer
        return [Cell(player.name, bold=True, token=self._colour(player), under=" · ".join(notes))]

    def _paint(self, painter: QPainter, rect: QRectF, player: Player) -> None:
        paint_cells(painter, rect, _ROW, self._cells(player), 22)

    def _choose(self, player: Player) -> None:
        self._chosen = player.id
        self.page.turned()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.page.turned()

    def _switch_chart(self) -> None:
        self._charts_share = not self._charts_share
        self.page.refresh()
        chart = self.page.items["chart"]
        self.page.announce(f"{chart.accessibleName()}. {chart.accessibleDescription()}")

    def _keep(self, player: Player) -> None:
        def keep() -> None:
            people = self.page.people
            if (seat := people.newcomer(player.name)).name != player.name:
                raise Refusal("player_name_taken", name=player.name)
            people.keep(replace(seat, id=player.id, child=player.latest.child))
            check_saved(self.page)

        self.page.attempt(
            keep,
            translate("history", "{name} will be there to choose for every game.").format(name=player.name),
        )


def _decimal(value: float | None) -> str:
    return "" if value is None else QLocale().toString(value, "f", 1)


def _figures(totals: KindTotals) -> list[Cell]:
    counts = (
        (str(totals.count), str(totals.scored_in), _decimal(totals.points / totals.count))
        if totals.count
        else ("",) * 3
    )
    return [*map(written, (*counts, percent(share_of([totals])), totals.best_word))]


def _over_time(player: Player, game: str, colour: str, share: bool) -> Plot:
    """Plot a player's games, evenly spaced in the order that they were played."""
    played = [
        (summary.started, 100 * (result.share or 0) if share else result.total)
        for summary, result in player.played
        if summary.game == game and not (share and result.share is None)
    ]
    title = (
        translate("history", "How near the best possible, game by game")
        if share
        else translate("history", "Points, game by game")
    )
    if not played:
        unknown = translate("history", "The best possible score is not known for these games.")
        return Plot(
            title,
            (),
            (),
            unknown if player.results(game) else translate("history", "Finish a game to begin this chart."),
        )
    last, figure = len(played) - 1, translate("history", "{value}%") if share else "{value}"
    values = [(place / last if last else 0.5, value) for place, (_, value) in enumerate(played)]
    figures = ", ".join(figure.format(value=round(y)) for _, y in thinned(values, _SPOKEN_POINTS))
    spoken = translate("history", "From the first game to the latest: {figures}").format(figures=figures)
    ticks = [(values[place][0], day(played[place][0])) for place in sorted({0, last})]
    return Plot(title, [Series(colour, thinned(values, _MOST_POINTS))], ticks, spoken, figure)
