"""What has happened at the table, in words."""

from collections.abc import Iterable

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Attempt, Event
from countdown_desktop.ui.canvas.pieces.token import colour_name
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.table.praise import praise_for_word
from countdown_desktop.ui.table.table import Table


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else ""


def describe(events: Iterable[Event]) -> str:
    return ". ".join(map(_sentence, events))


def _sentence(event: Event) -> str:
    says_its_points = "extra" in event.reason.facts
    return ", ".join(filter(None, (say(event.reason), "" if says_its_points else signed(event.points))))


def about_wilds() -> str:
    return translate("crashword", "Each joker of your colour is a wild: any letter you like")


def wilds_rolled(game: CrashwordGame) -> str:
    """Say what the jokers came to: so many wilds, a free one, or why the turn has passed."""
    turn = game.turn
    if not turn:
        return ""
    roller, count = game.seats[turn.roller], game.wilds_for(turn.roller)
    if turn.passed:
        text = translate("crashword", "No {colour}, so no wild for {name}")
    elif turn.wild_colour in turn.jokers:
        text = translate("crashword", "%n wild(s) for {name}", "", count)
    else:
        text = translate("crashword", "No {colour}, but %n free wild(s) for {name}", "", count)
    return text.format(colour=colour_name(roller.colour), name=roller.name)


def extra_on_offer(game: CrashwordGame, seat: int) -> str:
    """Say what a fair game will add to the seat's word, if anything."""
    extra = game.extra_points_for(seat)
    offer = translate("crashword", "%n extra point(s) for {name}’s word", "", extra)
    return offer.format(name=game.seats[seat].name) if extra else ""


def who_made(game: CrashwordGame, scored: Attempt, word: str) -> str:
    made = (
        translate("crashword", "{name} mimed {word}")
        if scored.mimed
        else translate("crashword", "{name} spelled {word}")
    )
    return made.format(name=game.seats[scored.seat].name, word=word)


def praise(table: Table[CrashwordGame], scored: Attempt) -> str:
    """Return something true to be glad of in the word that has just scored, if there is anything."""
    if scored.guesser is not None:
        return translate("crashword", "Well guessed, {name}!").format(name=table.name(scored.guesser))
    words = praise_for_word(table, scored.seat, table.game.recap()[-1])
    return words[:1].upper() + words[1:]


def points_won(game: CrashwordGame) -> str:
    """Say who scored what as the turn ended, with a fair game's extra apart from the word's own points."""
    outcome = game.turn.outcome if game.turn else ()
    (first, *others), name = outcome, game.seats[outcome[0].seat].name
    if not others:
        return translate("crashword", "%n point(s) for {name}", "", first.points).format(name=name)
    second = others[0]
    if second.seat == first.seat:
        won = translate(
            "crashword", "{first} + {second} extra = %n point(s) for {name}", "", first.points + second.points
        )
    else:
        won = translate("crashword", "{first} for {name}, and {second} for {other}")
    return won.format(first=first.points, second=second.points, name=name, other=game.seats[second.seat].name)


def latest(game: CrashwordGame) -> str:
    """Tell the last thing that happened in this turn, or else how the last turn with letter dice ended."""
    turn = game.turn
    if turn and turn.faces and turn.over:
        return describe(turn.outcome)
    if turn and turn.events and not turn.over:
        return describe(turn.events[-1:])
    last = next((each for each in reversed(game.turns) if each.over and each.faces), None)
    return translate("crashword", "Last turn: {news}").format(news=describe(last.outcome)) if last else ""


def cost(before: CrashwordGame, after: CrashwordGame) -> str:
    """Tell what the people have just been penalised for, even if it came to no points."""
    if not (before.turn and after.turn) or len(before.earlier) != len(after.earlier):
        return ""
    old = before.turn.events
    new = [event for place, event in enumerate(after.turn.events) if event not in old[place : place + 1]]
    if early := [event for event in new if event.reason.code == "pressed_early"]:
        excused = translate("crashword", "{news}. No points lost, but no CRASH on the next roll")
        return "" if after.seats[early[0].seat].computer else excused.format(news=describe(early))
    faults = [event for event in new if event.fault and not after.seats[event.seat].computer]
    quiet = translate("crashword", "{news}. No CRASH on the next roll")
    silenced = any(after.shouts is not before.shouts and after.silenced(event.seat) for event in faults)
    return quiet.format(news=describe(faults)) if silenced else describe(faults)
