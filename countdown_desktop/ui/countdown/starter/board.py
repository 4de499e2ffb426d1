"""What the room sees: the puzzle and the clock, and then the answers."""

from typing import NamedTuple

from countdown_desktop.host.countdown.puzzles import Conundrum, LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.clock import Dial
from countdown_desktop.ui.countdown.places import IN_THE_ROOM
from countdown_desktop.ui.countdown.puzzle import lay_cards, lay_conundrum, lay_number_cards, lay_target
from countdown_desktop.ui.countdown.scenes.scene import paused_prompt
from countdown_desktop.ui.countdown.starter.answers import PROMPT, PROMPT_SIZE, lay_answers
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.clocks import lay_dial
from countdown_desktop.ui.table.places import ROOM, ROOM_MIDDLE
from countdown_desktop.ui.theme import theme

_BESIDE_THE_TARGET = 270  # How far the dial moves over.
# With no dial, the cards take the middle.
_ALONE, _UNDER_THEM = Box(44, 220, 1192, 230), Box(68, 470, 1144, 80)


class View(NamedTuple):
    puzzle: Puzzle | None
    clock: Clock
    answered: bool

    @property
    def covered(self) -> bool:
        """In a pause, and a conundrum until its clock starts."""
        return self.clock.paused or (isinstance(self.puzzle, Conundrum) and self.clock.switch is Switch.READY)


def compose_board(page: Page, view: View, push: Press = None) -> None:
    """`push` is what the clock's switch does."""
    page.printed_board(ROOM)
    if view.puzzle and view.answered:
        lay_answers(page, view.puzzle)
    elif view.puzzle:
        told = () if view.covered else _told(view.puzzle)
        page.say_prompt(PROMPT, _prompt(view.puzzle, view.clock), *told, size=PROMPT_SIZE)
        dial = _lay_puzzle(page, view.puzzle, timed=view.clock.length > 0, covered=view.covered)
        if view.clock.length:
            lay_dial(page, dial, view.clock, push)
            set_dial(page, view.clock)


def _prompt(puzzle: Puzzle, clock: Clock) -> str:
    if clock.paused:
        return paused_prompt()
    if clock.run_out:
        return translate("starter", "Time is up. Pencils down!")
    if isinstance(puzzle, LettersPuzzle):
        return translate("countdown", "Find the longest word you can")
    if isinstance(puzzle, NumbersPuzzle):
        return translate("countdown", "Get as close as you can")
    return translate("countdown", "Find the word that uses every letter")


def _told(puzzle: Puzzle) -> list[str]:
    if isinstance(puzzle, NumbersPuzzle):
        return [
            *map(str, puzzle.cards),
            translate("countdown", "Target {target}").format(target=puzzle.target),
        ]
    return list(puzzle.cards)


def _lay_puzzle(page: Page, puzzle: Puzzle, *, timed: bool, covered: bool) -> Box:
    """Returns the place that is left for the dial."""
    layout = IN_THE_ROOM
    if isinstance(puzzle, NumbersPuzzle):
        dial = layout.dial._replace(x=layout.dial.x + _BESIDE_THE_TARGET)
        room = layout.left._replace(width=dial.x - ROOM_MIDDLE.x if timed else ROOM_MIDDLE.width)
        lay_number_cards(page, layout.board, puzzle.cards, covered=covered)
        lay_target(page, room.inset(26, 0), None if covered else puzzle.target)
        return dial
    if isinstance(puzzle, Conundrum):
        layout = layout.for_conundrum
        lay_conundrum(
            page, layout.board if timed else _ALONE, "" if covered else puzzle.scramble, clue=puzzle.clue
        )
        return layout.dial
    row = layout.board if timed else _ALONE.inset(0, 20)
    lay_cards(page, row, puzzle.cards, len(puzzle.cards), covered=covered)
    if puzzle.aim:
        aim = translate("printing", "Can you use %n letter(s) or more?", "", puzzle.aim)
        page.text("aim", layout.left if timed else _UNDER_THEM, aim, 36, theme().gold, bold=True)
        page.speak("aim", aim)
    return layout.dial


def set_dial(page: Page, clock: Clock) -> None:
    if isinstance(dial := page.items.get("dial"), Dial):
        dial.show_clock(clock)
