"""Looking back on one game: its result and its race, then each round, with its score sheet beside them."""

from collections.abc import Callable
from functools import partial

from countdown_desktop.host.statistics import Step, Summary, steps_of, summarise
from countdown_desktop.host.statistics import places as ranked
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.storage.history.past_games import SavedGame
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.chart import Chart
from countdown_desktop.ui.canvas.pieces.ledger import HEADINGS, MARGIN, Cell, Column, ledger, written
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, LEFT, RIGHT
from countdown_desktop.ui.canvas.pieces.pad import Pad, PadLine
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.pages.history import places
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.history.round import compose_round
from countdown_desktop.ui.pages.history.wording import day_and_time, missed, name_width, outcome, percent
from countdown_desktop.ui.table.finale.podium import compose_podium
from countdown_desktop.ui.table.finale.race import race

_BODY = Box(48, 96, 860, 518)
_LEAP = 5
_MOST_UNDER_A_PODIUM = 6


class Review:
    def __init__(
        self, page: HistoryReadingPage, saved: SavedGame, game: Game, back: Callable[[], object]
    ) -> None:
        self.page, self.saved, self._back = page, saved, back
        self.game = game
        self.steps = list(steps_of(self.game))
        self.place = 0  # The result comes first, and then the steps from 1.
        self._summary = summarise(game, saved.when)
        self._screens = page.games[self._summary.game]

    def key(self, name: str) -> bool:
        far = len(self.steps)
        moves = {"Left": -1, "Right": 1, "Up": -1, "Down": 1, "PgUp": -_LEAP, "PgDown": _LEAP}
        moves |= {"Home": -far, "End": far}
        if name in moves:
            self._go_to(self.place + moves[name])
        return name in moves

    def compose(self) -> None:
        page, game = self.page, self.game
        page.history.on_show = [self.saved]
        step = self.steps[self.place - 1] if self.place else None
        if step:
            title = self._screens.history.title_of(game, step)
        else:
            title = outcome(self._summary, [seat.name for seat in game.seats])
        heading, which = places.TOP.across(3, 1, gap=12)
        page.text("prompt", heading, title, 34, bold=True, align=LEFT)
        page.speak("prompt", title)
        name, date = which.down(1, 1)
        page.text("which", name, self._screens.title, 18, bold=True, align=RIGHT)
        page.text("when", date, day_and_time(self._summary.started), 16, align=RIGHT)
        if step:
            compose_round(page, _BODY, game, step, page.history.dictionary(game.rules.dictionary))
        else:
            self._compose_result()
        self._compose_pad(step)
        self._compose_buttons()

    def _compose_result(self) -> None:
        page, count = self.page, len(self.game.seats)
        lines = (
            HEADINGS
            + 2 * MARGIN
            + count * (40 if count <= 4 else 33 if count <= _MOST_UNDER_A_PODIUM else 25)
        )
        chart, sheet = _BODY.cut_foot(lines, gap=14)
        if self.game.finished and count <= _MOST_UNDER_A_PODIUM:
            podium, chart = chart.across(4, 5, gap=18)
            compose_podium(page, podium, self.game)
        page.put("chart", Chart, chart).show_plot(race(self.game))
        # The list's summary has the shares, but the game may have been played on since it was made.
        listed = self.saved.summary
        same = listed and tuple(each.total for each in listed.results) == self.game.totals
        self._compose_standings(sheet, listed if listed and same else self._summary)

    def _compose_standings(self, box: Box, summary: Summary) -> None:
        names, lines, results = [seat.name for seat in self.game.seats], [], summary.results
        columns = [
            Column("", 0.6, CENTRE),
            Column(translate("history", "Player"), name_width(names) + 1),
            Column("", 3.6 if any(result.missed for result in results) else 0.1),
            Column(translate("history", "Best word"), 3.8),
            Column(translate("history", "% of maximum"), 2.6, RIGHT),
            Column(translate("history", "Points"), 1.6, RIGHT),
        ]
        for place, seat in ranked(results):
            result = results[seat]
            who = Cell(str(place), "soft_ink"), Cell(names[seat], bold=True, token=result.colour)
            figures = map(written, (result.best_word, percent(result.share), str(result.total)))
            lines.append([*who, Cell(missed(self._screens, result), "soft_ink", small=True), *figures])
        ledger(
            self.page, "standings", box, columns, lines, [results[seat].won for _, seat in ranked(results)]
        )

    def _compose_pad(self, now: Step | None) -> None:
        order, by_number = self.game.seating.order, {step.number: step for step in self.steps}
        lines = [
            _pad_line(by_number[number].round, order) if number in by_number else PadLine()
            for number in range(1, max(by_number, default=0) + 1)
        ]
        new = "pad" not in self.page.items
        pad, totals = self.page.put("pad", Pad, places.SIDE), self.game.totals
        pad.show_scores(
            translate("history", "Score sheet").upper(),
            [self.game.seats[seat] for seat in order],
            lines,
            now.number - 1 if now else None,
            [totals[seat] for seat in order],
        )
        if new:
            pad.line_pressed.connect(self._go_to_line)

    def _go_to_line(self, line: int) -> None:
        """Show that line's round or, if it is blank, the next."""
        self._go_to(sum(step.number <= line for step in self.steps) + 1)

    def _compose_buttons(self) -> None:
        page = self.page
        page.button("back", places.BACK, translate("history", "Back"), self._back, ESCAPE)
        paper, play_on, _ = places.BUTTONS.row(3, 12)
        page.button(
            "print", paper, translate("history", "Print"), partial(page.navigator.print_out, self.game), "P"
        )
        if not (self.game.finished or self.saved.binned):
            page.button(
                "carry on",
                play_on,
                translate("history", "Carry on"),
                partial(page.carry_on, self.saved.path),
                "C",
            )
        back = partial(self._go_to, self.place - 1) if self.place else None
        page.button(
            "previous",
            places.ABOVE_MAIN,
            translate("history", "Previous"),
            back,
            "Left",
            repeats=RepeatPolicy.REPEATS,
        )
        if self.place == len(self.steps):
            again = partial(self._go_to, 0) if self.steps else None
            page.main_button(places.MAIN, translate("history", "The result"), again)
        else:
            label = translate("history", "Next") if self.place else translate("history", "See each round")
            page.main_button(places.MAIN, label, partial(self._go_to, self.place + 1))

    def _go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.steps)))
        self.page.refresh()


def _pad_line(round: RoundRecap, order: tuple[int, ...]) -> PadLine:
    """Return a round's line: a blank for a seat that was away, and a dash for no points."""
    best = max(order, key=round.scores.__getitem__)
    answer = round.answers[best] if round.scores[best] > 0 else None
    note = str(round.target or round.solution or (answer.text if answer else ""))
    points = ("" if seat in round.absent else str(round.points[seat]).replace("-", "−") for seat in order)
    return PadLine(note, tuple(points))
