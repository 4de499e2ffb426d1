"""Looking back on one game: its result and its race, then each round."""

from functools import partial
from typing import TYPE_CHECKING

from countdown_desktop.host.statistics import Step, head_starts, steps_of, summarise
from countdown_desktop.storage.history.past_games import Kept
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE
from countdown_desktop.ui.history.results import day_and_time, outcome, standings
from countdown_desktop.ui.history.round import compose_round, round_title
from countdown_desktop.ui.history.view import BACK, BUTTONS, MAIN, View
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.widgets.chart import Chart, Plot, Series
from countdown_desktop.ui.widgets.lettering import LEFT, RIGHT

if TYPE_CHECKING:
    from countdown_desktop.ui.history.page import HistoryPage

_BODY = Box(32, 84, 1216, 546)
_MOST_TICKS = 7
_MOST_POINTS = 200
_LEAP = 5
_FEW = 4  # So few seats leave room for the race below them.


class Review(View):
    def __init__(self, page: "HistoryPage", kept: Kept) -> None:
        super().__init__(page)
        self.kept = kept
        self.game, started = page.names.load(kept.path)
        self.steps = list(steps_of(self.game))
        self.place = 0  # The result comes first, and then the steps from 1.
        self._summary = summarise(self.game, started)
        self._names = [seat.name for seat in self.game.seats]

    def key(self, name: str) -> bool:
        far = len(self.steps)
        moves = {"Left": -1, "Right": 1, "Up": -1, "Down": 1, "PgUp": -_LEAP, "PgDown": _LEAP}
        moves |= {"Home": -far, "End": far}
        if name in moves:
            self._go_to(self.place + moves[name])
        return name in moves

    def compose(self) -> None:
        page, summary = self.page, self._summary
        page.history.on_show = [self.kept]
        step = self.steps[self.place - 1] if self.place else None
        title = round_title(self.game, step) if step else outcome(summary, self._names)
        page.text("prompt", Box(32, 16, 800, 58), title, 34, bold=True, align=LEFT)
        which = f"{summary.game.title()} · {day_and_time(summary.started)}"
        page.text("which", Box(848, 16, 400, 58), which, align=RIGHT)

        sheet, chart = _BODY.across(2.05 if step else 1.3, 1, gap=18)
        if not step and len(self._names) <= _FEW:
            height = 46 + 46 * len(self._names)
            sheet, chart = _BODY.down(height, _BODY.height - height, gap=14)
        if step:
            dictionary = page.history.dictionary(self.game.rules.dictionary)
            self.spoken = f"{title}. {compose_round(page, sheet, self.game, step, dictionary)}"
        else:
            # The list's summary has the shares, but the game may have been played on since it was made.
            listed = self.kept.summary
            same = listed and [each.total for each in listed.results] == list(self.game.totals)
            standings(page, sheet, listed if listed and same else summary, self._names, in_full=True)
            self.spoken = title
        page.put("chart", Chart, chart).show_plot(self._race(step))
        self._compose_buttons()

    def _compose_buttons(self) -> None:
        page = self.page
        page.button("back", BACK, translate("history", "Back"), page.leave_review, ESCAPE)
        paper, carry_on, previous = BUTTONS.row(3, 12)
        page.button(
            "print", paper, translate("history", "Print"), partial(page.room.print_out, self.game), "P"
        )
        if not (self.game.finished or self.kept.binned):
            press = partial(page.carry_on, self.kept)
            page.button("carry on", carry_on, translate("history", "Carry on"), press, "C")
        back = partial(self._go_to, self.place - 1) if self.place else None
        page.button("previous", previous, translate("history", "Previous"), back, "Left")
        if self.place == len(self.steps):
            again = partial(self._go_to, 0) if self.steps else None
            page.main_button(MAIN, translate("history", "The result"), again)
        else:
            label = translate("history", "Next") if self.place else translate("history", "Step through")
            page.main_button(MAIN, label, partial(self._go_to, self.place + 1))

    def _go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.steps)))
        self.page.refresh()
        self.page.announce(self.spoken)

    def _race(self, now: Step | None) -> Plot:
        title = translate("history", "The race")
        if not self.steps:
            return Plot(title, (), (), translate("history", "No round has been played yet."))
        last = self.steps[-1]
        drawn = self.steps[:: -(1 + len(self.steps) // _MOST_POINTS)][::-1]
        totals = [(0, head_starts(self.game)), *((step.number, step.totals) for step in drawn)]
        series = [
            Series(seat.colour, [(number / last.number, each[place]) for number, each in totals])
            for place, seat in enumerate(self.game.seats)
        ]
        every = -(-last.number // _MOST_TICKS)
        ticks = [(number / last.number, str(number)) for number in range(every, last.number + 1, every)]
        line = translate("history", "{name}: {half} half way, {total} at the end")
        half = self.steps[(len(self.steps) - 1) // 2]
        told = ". ".join(
            line.format(name=name, half=half.totals[seat], total=last.totals[seat])
            for seat, name in enumerate(self._names)
        )
        return Plot(title, series, ticks, told, mark=now.number / last.number if now else None)
