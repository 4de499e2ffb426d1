"""One past round: its cards, what was possible, and what each seat made of it."""

from countdown_desktop.host.statistics import Step
from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Reason
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.crashword.die import Die, Look
from countdown_desktop.ui.crashword.faces import face_name
from countdown_desktop.ui.history.ledger import Cell, Column, ledger, spoken
from countdown_desktop.ui.history.results import NOTHING, name_width
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.printing.wording import kind_name
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.lettering import LEFT, RIGHT

_SHORT_NAME = 14


def round_title(game: Game, step: Step) -> str:
    if step.round.kind == "turn" and step.round.chooser is not None:
        title = translate("history", "Turn {number}: {name} rolled")
        return title.format(number=step.number, name=game.seats[step.round.chooser].name)
    return translate("history", "Round {number}: {kind}").format(
        number=step.number, kind=kind_name(step.round.kind)
    )


def compose_round(page: Screen, box: Box, game: Game, step: Step, dictionary: Dictionary | None) -> str:
    """Returns the round in words, for a screen reader."""
    round, colours = step.round, theme()
    board, corner, answers = box.down(1.3, 1, 4.9, gap=10)
    cards, news = board.inset(12, 10), _what_was_possible(game, step, dictionary)
    if round.kind != "turn":
        page.panel("board", board, colours.well, colours.card)
        told = _compose_cards(page, cards, round)
    else:
        page.panel("board", board, colours.felt, colours.felt_rim)
        if round.done or game.finished:
            told = _compose_dice(page, cards, round, game.seats[round.chooser or 0].colour)
        else:
            # A pause hides the puzzle, and so must the history.
            told, news = [], translate("history", "This turn is still being played, so its dice are hidden.")
    page.panel("corner", corner, colours.well, colours.card)
    heading, words = corner.inset(14, 6).down(1, 1.6)
    page.text(
        "corner heading",
        heading,
        translate("history", "What was possible"),
        17,
        colours.gold,
        bold=True,
        align=LEFT,
    )
    page.text("possible", words, news, 22, bold=True, align=LEFT)

    # A Crashword table is small, so a long name has two lines and leaves the room to the turn's story.
    names = name_width(seat.name for seat in game.seats)
    columns = [
        Column(translate("history", "Player"), min(names, 5) if round.kind == "turn" else names),
        Column(translate("history", "Answer"), 3.2),
        Column("", 6),
        Column(translate("history", "Points"), 1.3, RIGHT),
        Column(translate("history", "Total"), 1.3, RIGHT),
    ]
    lines = [_cells(game, step, seat) for seat in range(len(game.seats))]
    ledger(page, "answers", answers, columns, lines, [points > 0 for points in round.scores])
    return ". ".join([*told, *(spoken(columns, line) for line in lines), news])


def _compose_cards(page: Screen, box: Box, round: RoundRecap) -> list[str]:
    told = [str(card) for card in round.cards]
    if round.target:
        told.append(translate("history", "Target: {number}").format(number=round.target))
        box, label, target = box.across(6, 1.1, 1.5, gap=8)
        page.text("target label", label, translate("history", "Target"), align=RIGHT)
        page.card("target", target, str(round.target), Lie.GOLD, label=told[-1])
    for place, space in enumerate(box.row(len(round.cards), 6, 90)):
        page.card(("card", place), space, told[place])
    return told


def _compose_dice(page: Screen, box: Box, round: RoundRecap, colour: str) -> list[str]:
    specials = {name: face for face, name in SPECIALS.items()}
    faces = [specials.get(card, card) for card in map(str, round.cards)]
    dice = [(Look(face), face_name(face)) for face in faces]
    dice += [(Look(colour=colour), translate("history", "wild"))] * round.wilds
    for place, space in enumerate(box.row(len(dice), 4, 60)):
        page.put(("die", place), Die, space).show_die(*dice[place])
    return [name for _, name in dice]


def _what_was_possible(game: Game, step: Step, dictionary: Dictionary | None) -> str:
    round = step.round
    if round.kind == "conundrum":
        return round.solution or translate("history", "No word could be made.")
    if dictionary is None and round.kind == "numbers":
        dictionary = referee(HouseRules().dictionary)  # A sum asks no dictionary, so any will do.
    if dictionary is None:
        gone = translate("history", "Not known: the dictionary {name} is no longer on this computer.")
        return gone.format(name=game.rules.dictionary)
    best = possible(round, game.rules, dictionary)
    if solution := best.solution:
        working = ";  ".join(map(str, solution.steps)) or translate("history", "{value} is on a card")
        closest = translate("history", "No closer than {value}:  {working}")
        working = working.format(value=solution.value)
        return closest.format(value=solution.value, working=working) if solution.away else working
    words = dict.fromkeys(filter(None, [*best.words, best.everyday]))
    return ",  ".join(words) or translate("history", "No word could be made.")


def _cells(game: Game, step: Step, seat: int) -> list[Cell]:
    answer, points = step.round.answers[seat], step.round.scores[seat]
    # The line already has the name in full, and a long one would crowd out its story.
    name = game.seats[seat].name
    short = {"name": name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1]}…"}
    notes = [
        phrase(Reason(event.code, {**event.facts, **short}))
        for whose, event in step.round.events
        if whose == seat
    ]
    if answer:
        if answer.reason and (not notes or (answer.ruled and answer.valid)):
            notes.append(phrase(answer.reason))
        notes += [answer.working, translate("history", "amended") if answer.amended else ""]
    said = Cell(NOTHING, "soft_ink")
    if answer and answer.text:
        said = Cell(answer.text, "pen" if answer.valid else "wrong", bold=True, struck=not answer.valid)
    return [
        Cell(game.seats[seat].name, bold=True, token=game.seats[seat].colour),
        said,
        Cell(" · ".join(filter(None, notes)), "soft_ink", small=True),
        Cell(f"{points:+}".replace("-", "−") if points else "0"),
        Cell(str(step.totals[seat]), bold=True),
    ]
