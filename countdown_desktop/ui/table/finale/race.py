"""The race: every seat's total from the start of a game to its end."""

from countdown_desktop.host.statistics import steps_of
from countdown_desktop.model.game import Game
from countdown_desktop.ui.canvas.pieces.chart import Plot, Series
from countdown_desktop.ui.i18n import translate

# More points than this only thicken the lines.
_MOST_POINTS = 60


def race(game: Game) -> Plot:
    title, steps = translate("finale", "The race"), list(steps_of(game))
    if not steps:
        return Plot(title, (), (), translate("finale", "The game ended before the race began."))
    totals, series = [game.starts, *(step.totals for step in steps)], []
    for seat, who in enumerate(game.seats):
        # A newcomer's line begins where it sat down.
        first = next((at for at, step in enumerate(steps) if seat not in step.round.absent), len(steps))
        drawn = {first, *range(len(steps), first, -1 - len(steps) // _MOST_POINTS)}
        points = [(at / len(steps), totals[at][seat]) for at in sorted(drawn)]
        series.append(Series(who.colour, points, who.name))
    line, half = translate("finale", "{name}: {half} half way, {total} at the end"), totals[len(totals) // 2]
    spoken = (
        line.format(name=who.name, half=half[seat], total=game.totals[seat])
        for seat, who in enumerate(game.seats)
    )
    return Plot(title, series, (), ". ".join(spoken))
