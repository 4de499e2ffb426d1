"""The green board, and the rack that a word is laid in."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.laying import Tile
from countdown_desktop.model.crashword.turn import Phase, Turn
from countdown_desktop.model.letter_dice import HAND, STAR
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.crashword.die import Die, Look
from countdown_desktop.ui.crashword.faces import face_name
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Press
from countdown_desktop.ui.widgets.token import colour_name

PressAt = Callable[[int], object] | None

_TILTS = (-6, 3, 7, -2, 5, -4, 2, -7, 4, -3, 6)
_WILDS_WIDTH = 84
_SHORT_BOARD = 270
_MOST_START_ROLLS_SHOWN = 4
# The face that rules the turn is picked out. The skull never is: it is for the players to spot.
_RULING_FACE = {
    **dict.fromkeys((Phase.CALLING, Phase.SPELLING), STAR),
    **dict.fromkeys((Phase.CHOOSING, Phase.MIME_READY, Phase.MIMING), HAND),
}


class Board:
    def __init__(self, table: Table[CrashwordGame]) -> None:
        self._table = table
        self.just_rolled = False

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The dice that are off the board and in the word."""
        turn = self._table.game.turn
        if not turn or self._table.paused:
            return ()
        given_up = turn.over and not (turn.attempts and turn.attempts[-1].verdict.word)
        return () if given_up else turn.draft.tiles

    def read_out(self) -> str:
        """The roll for a screen reader: every face as it lies, with none singled out."""
        game = self._table.game
        if not game.turn:
            return ", ".join(map(colour_name, game.start_roll))
        if not game.turn.faces:
            return ", ".join(map(colour_name, game.turn.jokers))
        wilds = translate("crashword", "%n wild(s)", "", len(self._wild_colours()))
        return ", ".join((*map(face_name, game.turn.faces), wilds))

    def compose(self, box: Box, on_die: PressAt = None, on_wild: PressAt = None) -> None:
        table, turn = self._table, self._table.game.turn
        table.panel("rim", box, theme().felt_rim)
        felt = box.inset(3 if theme().outlines else 9)
        table.panel("felt", felt, theme().felt)
        if not turn:
            self._opening(felt)
        elif not turn.faces:
            self._jokers(felt, turn)
        else:
            dice, wilds = felt.inset(6).across(felt.width - _WILDS_WIDTH, _WILDS_WIDTH, gap=4)
            self._letters(dice, turn, on_die)
            self._wilds(wilds, on_wild)
        self.just_rolled = False

    def compose_rack(self, box: Box, spaces: int = 0, on_tile: PressAt = None) -> None:
        """The word in the making, with empty spaces up to that many."""
        tiles, wilds = self.tiles, iter(self._wild_colours())
        for place, space in enumerate(self._rack(box, max(spaces, len(tiles)))):
            if place >= len(tiles):
                self._table.panel(("space", place), space, theme().panel)
                continue
            letter, wild = tiles[place].letter, tiles[place].die is None
            name = translate("crashword", "wild as {letter}").format(letter=letter) if wild else letter
            look = Look(letter, next(wilds) if wild else "")
            self._die(("tile", place), space, look, name, on_tile and partial(on_tile, place))

    def compose_mimed(self, box: Box, word: str) -> None:
        for place, space in enumerate(self._rack(box, len(word))):
            self._die(("tile", place), space, Look(word[place]), word[place])

    def _rack(self, box: Box, count: int) -> list[Box]:
        self._table.panel("rack", box, theme().well, theme().card)
        room = box.inset(9)
        step = min(room.height + 5, room.width / max(1, count))
        side = step * room.height / (room.height + 5)
        top = room.y + (room.height - side) / 2
        return [Box(room.x + place * step, top, side, side) for place in range(count)]

    def _die(self, name: Hashable, box: Box, look: Look, label: str, press: Press = None) -> None:
        die = self._table.put(name, Die, box)
        die.on_press(None if self._table.watched_only else press)
        die.show_die(look, label)
        if self.just_rolled and look.tilt:
            die.tumble()

    def _tilt(self, place: int) -> float:
        game = self._table.game
        return _TILTS[(place * 3 + game.letter_rolls + len(game.turns)) % len(_TILTS)]

    def _opening(self, felt: Box) -> None:
        game = self._table.game
        if not game.start_roll:
            look, name = Look("?", tilt=self._tilt(0)), translate("crashword", "Joker die, not yet rolled")
            self._die(("joker", 0), self._joker_row(felt, 1)[0], look, name)
            self._caption(felt, translate("crashword", "Whoever’s colour comes up goes first"))
            return
        self._joker_dice(felt, game.start_roll[-_MOST_START_ROLLS_SHOWN:], game.start_roll[-1])
        self._caption(felt, translate("crashword", "{name} goes first"), name=self._table.name(game.starter))

    def _jokers(self, felt: Box, turn: Turn) -> None:
        game = self._table.game
        colour = game.seats[turn.roller].colour
        self._joker_dice(felt, turn.jokers, colour)
        if turn.over:
            text = translate("crashword", "No {colour}, so no wild for {name}")
        else:
            text = translate("crashword", "{name} has %n wild(s)", "", game.wilds_for(turn.roller))
        self._caption(felt, text, colour=colour_name(colour), name=self._table.name(turn.roller))

    def _joker_dice(self, felt: Box, colours: Sequence[str], wanted: str) -> None:
        for place, (colour, box) in enumerate(zip(colours, self._joker_row(felt, len(colours)), strict=True)):
            own = colour == wanted
            look = Look("", colour, self._tilt(place), picked_out=own)
            name = translate("crashword", "Joker: {colour}").format(colour=colour_name(colour))
            self._die(("joker", place), box._replace(y=box.y - 34 * own), look, name)

    def _joker_row(self, felt: Box, count: int) -> list[Box]:
        return Box(felt.x + 12, felt.y + 74, felt.width - 24, 136).row(count, 4, widest=136)

    def _caption(self, felt: Box, text: str, **facts: str) -> None:
        box = Box(felt.x + 16, felt.bottom - 104, felt.width - 32, 84)
        self._table.text("board caption", box, text.format(**facts), 28, bold=True)

    def _letters(self, room: Box, turn: Turn, on_die: PressAt) -> None:
        rows = 2 if room.height < _SHORT_BOARD else 3
        boxes = [box for row in room.down(*[1] * rows) for box in row.row(len(turn.faces) // rows, 0)]
        taken = {tile.die for tile in self.tiles}
        for place, (face, box) in enumerate(zip(turn.faces, boxes, strict=True)):
            look = Look(face, "", self._tilt(place), place in taken, face == _RULING_FACE.get(turn.phase))
            name = face_name(face)
            if self._table.paused:
                look, name = Look(tilt=look.tilt), translate("crashword", "Hidden die")
            elif look.taken:
                name = translate("crashword", "{letter}, in the word").format(letter=face)
            press = partial(on_die, place) if on_die and face not in SPECIALS else None
            self._die(("die", place), box, look, name, press)

    def _wilds(self, room: Box, on_wild: PressAt) -> None:
        table, colours = self._table, self._wild_colours()
        letters = [tile.letter for tile in self.tiles if tile.die is None]
        table.panel("wilds", room, theme().well)
        title, column = room.inset(7, 5).down(24, room.height - 34, gap=2)
        table.text("wilds title", title, translate("crashword", "Wilds"), 17, bold=True)
        for place, box in enumerate(column.grid(len(colours), len(colours), 5, tallest=column.width)):
            letter = letters[place] if place < len(letters) else ""
            name = (
                translate("crashword", "wild as {letter}").format(letter=letter)
                if letter
                else translate("crashword", "wild: any letter")
            )
            look = Look(letter, colours[place], taken=bool(letter))
            self._die(("wild", place), box, look, name, on_wild and partial(on_wild, place))

    def _wild_colours(self) -> list[str]:
        """Wilds keep their colour when a thief takes them; a seat's extra wild has that seat's."""
        game, turn = self._table.game, self._table.game.turn
        if not turn:
            return []
        first_roller = game.turns[-2].seat_up if len(game.turns) > 1 else game.starter
        rolled = turn.jokers[0] if turn.wilds == len(turn.jokers) else game.seats[first_roller].colour
        seat = turn.seat_up if not turn.over else turn.attempts[-1].seat if turn.attempts else turn.roller
        return [rolled] * turn.wilds + [game.seats[seat].colour] * (game.wilds_for(seat) - turn.wilds)
