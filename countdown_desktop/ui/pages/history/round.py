"""One past round: its puzzle, what each seat made of it, and what was possible."""

from countdown_desktop.host.statistics import Step
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.ledger import HEADINGS, MARGIN, Cell, Column, ledger, spoken, written
from countdown_desktop.ui.canvas.pieces.lettering import RIGHT
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.history.wording import name_width
from countdown_desktop.ui.table.corner import compose_corner_note
from countdown_desktop.ui.theme import theme

_SHORT_NAME = 14
_ROOMY = 6  # Seats.


def compose_round(
    page: HistoryReadingPage, box: Box, game: Game, step: Step, dictionary: Dictionary | None
) -> None:
    round, count = step.round, len(game.seats)
    lines = min(HEADINGS + 2 * MARGIN + 50 * count, 260 if count <= _ROOMY else 340)
    rack = 108 if count <= _ROOMY else 72
    puzzle, answers, corner = box.down(rack, lines, box.height - rack - lines - 24, gap=12)
    corner = corner._replace(height=min(corner.height, 190))
    # A pause hides the puzzle, and so must the history.
    if over := round.done or game.finished:
        page.speak("puzzle", *page.games[game.setup.game].history.compose_puzzle(page, puzzle, game, round))
    else:
        page.well("hidden", puzzle)
        page.text(
            "why hidden",
            puzzle.inset(12),
            translate("history", "This is still being played, so it is hidden."),
            23,
        )

    seats = game.seating.order
    columns = [
        # A long name has two lines, and leaves the room to the story.
        Column(
            translate("history", "Player"),
            min(name_width(seat.name for seat in game.seats), 5 if round.events else 9),
        ),
        Column(translate("history", "Answer"), 3.4),
        Column("", 6),
        Column(translate("history", "Points"), 1.3, RIGHT),
        Column(translate("history", "Total"), 1.3, RIGHT),
    ]
    cells = [_cells(game, step, seat) for seat in seats]
    ledger(page, "answers", answers, columns, cells, [round.scores[seat] > 0 for seat in seats])
    page.speak("answers", *(spoken(columns, line) for line in cells))
    if over:
        _compose_corner(page, corner, game, step, dictionary)


def _compose_corner(page: Page, box: Box, game: Game, step: Step, dictionary: Dictionary | None) -> None:
    round = step.round
    if round.target:
        dictionary = dictionary or referee(
            HouseRules().dictionary
        )  # A sum asks no dictionary, so any will do.
    if round.solution:
        glossary = dictionary.glossary if dictionary else Glossary()
        text = ": ".join(filter(None, (glossary.written(round.solution), glossary.meaning(round.solution))))
    elif not any(len(str(card)) == 1 for card in round.cards) and not (round.target and round.cards):
        text = translate("history", "The cards or dice were not entered, so the best answer is not known.")
    elif dictionary:
        compose_corner_note(page, box, round, game, dictionary)
        return
    else:
        text = translate(
            "history", "The best words are not known: the dictionary {name} is no longer on this computer."
        )
        text = text.format(name=game.rules.dictionary)
    note = box._replace(height=min(box.height, 90))
    page.note("solution paper", note, theme().paper_shade)
    page.text("solution", note.inset(20, 6), text, 24, theme().ink)
    page.speak("corner", text)


def _cells(game: Game, step: Step, seat: int) -> list[Cell]:
    round, who = step.round, game.seats[seat]
    answer, points = round.answers[seat], round.points[seat]
    given = round.bonuses.get(seat)
    bonus = translate("history", "{points} bonus").format(points=f"{given:+}") if given else ""
    said = written(answer.text if answer else "")
    if answer and answer.text and not answer.valid:
        said = said._replace(ink="wrong", struck=True)
    return [
        Cell(who.name, bold=True, token=who.colour),
        said,
        Cell(" · ".join(filter(None, (*_notes(game, step, seat), bonus))), "soft_ink", small=True),
        written(f"{points:+}".replace("-", "−") if points else ""),
        Cell(str(step.totals[seat]), bold=True),
    ]


def _notes(game: Game, step: Step, seat: int) -> list[str]:
    round, name = step.round, game.seats[seat].name
    if seat in round.absent:
        has_played = any(seat not in earlier.absent for earlier in game.recap()[: step.number])
        return [translate("history", "sat out") if has_played else translate("history", "had not joined yet")]
    if seat in round.not_entered:
        return [translate("history", "not entered", "no answer was typed in for this player")]
    # The line already has the name in full, and a long one would crowd out its story.
    short = {"name": name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1]}…"}
    notes = [
        phrase(Reason(event.code, {**event.facts, **short})) for whose, event in round.events if whose == seat
    ]
    if answer := round.answers[seat]:
        if answer.reason and (not notes or (answer.ruled and answer.valid)):
            notes.append(phrase(answer.reason))
        notes += [
            answer.working,
            translate("history", "+ %n extra", "what a fair game adds", answer.extra)
            if answer.extra and not round.events
            else "",
            translate("history", "own target: {number}").format(number=answer.own_target)
            if answer.own_target
            else "",
            translate("history", "with a hint") if answer.hinted else "",
            translate("history", "spelling fixed") if answer.mended else "",
            translate("history", "corrected") if answer.amended else "",
        ]
    return notes
