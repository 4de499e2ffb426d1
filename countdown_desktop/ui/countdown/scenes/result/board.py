"""An answer on the board: a word spelled on the cards, or a sum written out, with its owners' tokens."""

from collections.abc import Sequence

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table

_MOST_TOKENS = 4
_MOST_CARDS = 17
_STEPS_DOWN, _MOST_STEPS, _LONGEST_STEP = 3, 6, 24
# In milliseconds: the extra tiles land after the cards, one by one.
_FIRST_TILE, _NEXT_TILE = 200, 70


def lay_tokens(table: Table[CountdownGame], box: Box, seats: Sequence[int], name: str = "owner") -> Box:
    """Put the seats' tokens in a square at the left of the box, and return the rest of it."""
    side = min(box.height * 0.8, 110)
    square, rest = box.across(side, box.width - side - 10, gap=10)
    seats = seats[:_MOST_TOKENS]
    places = (
        square.centred(side, side if len(seats) != 2 else side / 2).rows(len(seats), 2, 2) if seats else []
    )
    for seat, place in zip(seats, places, strict=True):
        token = place.centred(*[min(place.width, place.height)] * 2)
        table.put((name, seat), Token, token).show_colour(table.game.seats[seat].colour)
    return rest


def spell_out(
    table: Table[CountdownGame], box: Box, letters: str, word: str, extra: int, state: CardState
) -> None:
    """Move the cards to spell a word, then a gold tile for each extra letter, and then the rest, faint.

    A letter that is not on the board, or a board that was never entered, gets a plain card.
    """
    word, left = word[:_MOST_CARDS], dict(enumerate(letters))
    shown = table.host.officials.referee.glossary.written(word) if state is not CardState.PAPER else word
    slots = table.rack("board", box, max(len(letters), len(word) + extra, 1))
    for at, letter in enumerate(word):
        place = next((place for place, card in left.items() if card == letter), None)
        if place is None:
            table.card(("loose card", at), slots[at], shown[at], state)
        else:
            table.card(("card", place), slots[at], shown[at], state, label=left.pop(place))
    for count, slot in enumerate(slots[len(word) : len(word) + extra]):
        name = ("extra letter", count)
        table.card(name, slot, "+1", CardState.GOLD, label=translate("countdown", "An extra letter"))
        if table.is_newly_put(name):
            table.fly(name, slot._replace(y=slot.y - slot.height), _FIRST_TILE + _NEXT_TILE * count)
    for (place, card), slot in zip(left.items(), slots[len(word) + extra :], strict=False):
        table.card(("card", place), slot, card, CardState.GHOST if word else CardState.UP, label=card)


def write_out(
    table: Table[CountdownGame], box: Box, seats: Sequence[int], lines: Sequence[str], count: int, colour: str
) -> None:
    """Write a verdict, or a number's steps so far, on a note beside its owners' tokens.

    The note is laid out for `count` lines, so that none moves as the next is written.
    """
    table.note("working paper", box, colour)
    room = lay_tokens(table, box.inset(16, 8), seats, "working owner").inset(14, 0)
    if count == 1 or any(len(line) > _LONGEST_STEP for line in lines):
        places = room.down(*[1] * min(count, _MOST_STEPS))
    else:
        places = room.grid(min(count, _MOST_STEPS), _STEPS_DOWN, 2)
    for at, (line, place) in enumerate(zip(lines[-_MOST_STEPS:], places, strict=False)):
        size = min(place.width / 9, place.height * 0.75, 48)
        table.text(("working step", at), place.inset(8, 0), line, size, handwritten=True, align=LEFT)
