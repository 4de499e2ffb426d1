"""What has happened at the table, in words."""

from collections.abc import Iterable

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Event
from countdown_desktop.ui.i18n import say, translate


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else ""


def told(events: Iterable[Event]) -> str:
    return ". ".join(", ".join(filter(None, (say(event.reason), signed(event.points)))) for event in events)


def latest(game: CrashwordGame) -> str:
    """The last thing that happened in this turn, or else how the last turn with letter dice ended."""
    turn = game.turn
    if turn and turn.faces and turn.over:
        return told(turn.outcome)
    if turn and turn.events and not turn.over:
        return told(turn.events[-1:])
    last = next((each for each in reversed(game.turns) if each.over and each.faces), None)
    return translate("crashword", "Last turn: {news}").format(news=told(last.outcome)) if last else ""


def cost(before: CrashwordGame, after: CrashwordGame) -> str:
    """What the people have just been penalised for, even if it came to no points."""
    if not (before.turn and after.turn) or len(before.earlier) != len(after.earlier):
        return ""
    old = before.turn.events
    new = [event for place, event in enumerate(after.turn.events) if event not in old[place : place + 1]]
    faults = [event for event in new if event.fault and not after.seats[event.seat].computer]
    quiet = translate("crashword", "{news}, and must keep quiet for the next roll too")
    silenced = any(after.shouts is not before.shouts and after.silenced(event.seat) for event in faults)
    return quiet.format(news=told(faults)) if silenced else told(faults)
