"""Lays the dice out: in the tray, in the pocket for wilds, and in the rack."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from countdown_desktop.model.crashword.dice import JOKER_FACES, JOKERS, UNSEEN
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.play import has_real_dice
from countdown_desktop.model.crashword.scoring import CRASH, CRASHWORD
from countdown_desktop.model.crashword.turn import Attempt, Turn
from countdown_desktop.model.game import COVERED
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.die_faces import face_name
from countdown_desktop.ui.canvas.pieces.token import colour_name
from countdown_desktop.ui.crashword.die import TUMBLE, Die, Look
from countdown_desktop.ui.crashword.places import Places
from countdown_desktop.ui.crashword.tray import RIM, Pocket, Rack, Space, Tray
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme

SCORE_WIDTH = 130  # At the right of the rack, once a turn is over.
_POCKET = 108
_FRONT = 190  # The height that the dice leave free when they are pushed to the back of the tray.
_MOST_TILT = 11
_ONE_AFTER_ANOTHER = 34


def landing_time(dice: int) -> int:
    """Return the milliseconds until the last of so many dice lies still."""
    return TUMBLE + dice * _ONE_AFTER_ANOTHER


class Handling(NamedTuple):
    """What a click does, while a person makes a word."""

    add_die: Callable[[int], object]
    name_wild: Callable[[], object]
    take_out: Callable[[int], object]


class Dice:
    def __init__(self, table: Table[CrashwordGame], places: Places) -> None:
        self._table, self._places = table, places
        self.just_rolled = False
        self.felt = places.tray.cut_foot(8)[0].inset(RIM + 5)
        self._back, self.front = self.felt.cut_foot(_FRONT, gap=4)

    def compose(
        self,
        handling: Handling | None = None,
        *,
        pushed_back: bool = False,
        spaces: int = 0,
        raised: Sequence[Box] = (),
    ) -> None:
        """Put down the tray, the rack with so many `spaces`, and the dice.

        Pushed back, they leave `front` free. The word's first letters leave the rack for the `raised` places.
        """
        turn = self._table.game.turn
        self.compose_empty()
        if turn and turn.faces:
            self._compose_letters(turn, handling, pushed_back, spaces, raised)
        else:
            self._compose_jokers(self._back if pushed_back else self.felt.cut_foot(70)[0])
        self.just_rolled = False

    def compose_empty(self) -> None:
        self._table.put("tray", Tray, self._places.tray)
        self._table.put("rack", Rack, self._places.rack)

    def compose_entered(self, take_out: Callable[[int], object] | None) -> None:
        """Put down the real dice that have been typed, and a space for each of the others."""
        table, turn = self._table, self._table.game.turn
        assert turn
        self.compose_empty()
        room, pocket = self.felt.across(self.felt.width - _POCKET, _POCKET, gap=4)
        self._compose_wilds(turn, pocket, [], None)
        for index, cell in enumerate(room.rows(len(table.game.rules.letter_dice), 4, 0)):
            box = cell.centred(cell.height * 0.91, cell.height * 0.91)
            if face := turn.entered[index : index + 1]:
                self.put(
                    ("die", index), box, Look(face), face_name(face), take_out and partial(take_out, index)
                )
            else:
                table.panel(("no die", index), box.inset(6), None, theme().felt_rim)
        table.speak("dice", *map(face_name, turn.entered))

    def compose_mimed(self, mime: Attempt, places: Sequence[Box]) -> None:
        """Put down a mime's letters in so many places, each in the colour of the seat that it scored for."""
        game = self._table.game
        for index, (letter, place) in enumerate(zip(mime.verdict.word, places, strict=False)):
            scorer = mime.scorer_of(letter, game.alphabet)
            self.put(
                ("mimed", index),
                place,
                Look(letter, "" if scorer is None else game.seats[scorer].colour),
                letter,
            )

    def slots(self, count: int, spare: float = 0) -> list[Box]:
        """Return places in the rack, from the left. `spare` is kept free at its right."""
        room = self._places.rack.inset(12, 5)
        room = room._replace(width=room.width - spare, height=room.height - 3)
        side = min(room.height, room.width / max(1, count))
        top = room.y + (room.height - side) / 2
        return [Box(room.x + place * side, top, side, side) for place in range(count)]

    def put(self, name: Hashable, box: Box, look: Look, label: str, press: Press = None) -> Die:
        """Put down a die, which glides when its place changes."""
        die = self._table.put(name, Die, box)
        die.on_press(press)
        if look.face == COVERED:
            look, label = look._replace(face=""), translate("crashword", "Hidden die")
        elif look.face == UNSEEN:
            look, label = look._replace(face=""), translate("crashword", "A die that was not entered")
        die.show_die(look, label)
        self._table.glide(name)
        return die

    def _throw(self, name: Hashable, die: Die, order: int) -> None:
        if self.just_rolled:
            box, felt = self._table.boxes[name], self.felt
            start = box._replace(x=felt.x + order % 3 * 14, y=felt.bottom - box.height - order % 4 * 12)
            self._table.fly(name, start, order * _ONE_AFTER_ANOTHER)
            die.tumble(order * _ONE_AFTER_ANOTHER)

    def _compose_jokers(self, room: Box) -> None:
        """Put down the jokers as they fell, or, before the first roll, four that just lie there."""
        table, game = self._table, self._table.game
        colours: Sequence[str] = game.turn.jokers if game.turn else game.start_roll[-1:]
        wild = game.turn.wild_colour if game.turn else "".join(colours)
        chance, side = Random(len(game.earlier)), min(132, room.height - 22)
        shown, landed = colours or JOKER_FACES[:JOKERS], not table.revealing
        for place, (colour, cell) in enumerate(zip(shown, room.row(len(shown), 0, 160), strict=True)):
            tilt, name = chance.uniform(-_MOST_TILT, _MOST_TILT), ("joker", place)
            if colour == UNSEEN:
                look, label = Look(UNSEEN, tilt=tilt), ""
            else:
                look = Look("", colour, tilt, picked_out=colour == wild and landed)
                label = translate("crashword", "Joker: {colour}").format(colour=colour_name(colour))
            self._throw(name, self.put(name, _within(cell, side, chance), look, label), place)
        table.speak("dice", ", ".join(colour_name(colour) for colour in colours if colour != UNSEEN))

    def _compose_letters(
        self, turn: Turn, handling: Handling | None, pushed_back: bool, spaces: int, raised: Sequence[Box]
    ) -> None:
        table, game, tiles = self._table, self._table.game, turn.racked
        room, pocket = (self._back if pushed_back else self.felt).across(
            self.felt.width - _POCKET, _POCKET, gap=4
        )
        extra = turn.extra_of(turn.attempts[-1].seat) if turn.over and tiles else 0
        slots = self.slots(max(spaces, len(tiles) + bool(extra)), (SCORE_WIDTH + 8) * turn.over)
        slots[: len(raised)] = raised
        for place, slot in enumerate(slots[len(tiles) : spaces], len(tiles)):
            table.put(("space", place), Space, slot)
        if extra and (len(raised) > len(tiles) or not table.revealing):
            label = translate("crashword", "%n extra point(s)", "", extra)
            self.put("extra", slots[-1], Look(f"+{extra}", picked_out=True), label)
        self._compose_wilds(turn, pocket, slots, handling)

        # Each roll scatters the dice anew, so that nobody learns where to look for the skull.
        chance, racked = Random(game.letter_rolls), {tile.die: place for place, tile in enumerate(tiles)}
        scattered = list(range(len(turn.faces)))
        if not has_real_dice(game.setup, turn.roller):
            chance.shuffle(scattered)
        cells = room.rows(len(scattered), 6 if pushed_back else 4, 0)
        golden = turn.over and turn.draft.word in (CRASH, CRASHWORD) and turn.attempts[-1].verdict.valid
        for order, (index, cell) in enumerate(zip(scattered, cells, strict=True)):
            face, name = turn.faces[index], ("die", index)
            box, tilt = _within(cell, cell.height * 0.91, chance), chance.uniform(-_MOST_TILT, _MOST_TILT)
            label = face_name(face)
            if index in racked:
                face = tiles[racked[index]].letter
                label = translate("crashword", "{letter}, in the word").format(letter=face)
                press = handling and partial(handling.take_out, racked[index])
                self.put(name, slots[racked[index]], Look(face, picked_out=golden), label, press)
            else:
                press = partial(handling.add_die, index) if handling and face.isalpha() else None
                look = Look(face, "", tilt, picked_out=face == turn.special and not table.revealing)
                self._throw(name, self.put(name, box, look, label, press), order)
        if not (game.covered or turn.over):
            wilds = translate("crashword", "%n wild(s)", "", len(game.wild_colours))
            seen = (turn.faces[index] for index in scattered if turn.faces[index] != UNSEEN)
            table.speak("dice", ", ".join((*map(face_name, seen), wilds)))

    def _compose_wilds(self, turn: Turn, pocket: Box, slots: list[Box], handling: Handling | None) -> None:
        table, colours = self._table, self._table.game.wild_colours
        table.put("pocket", Pocket, pocket)
        title, room = pocket.inset(6, 4).down(28, pocket.height - 36)
        table.text("wilds", title, translate("crashword", "Wilds"), 18, bold=True)
        racked = [place for place, tile in enumerate(turn.racked) if tile.die is None]
        jokers = [place for place, colour in enumerate(turn.jokers) if colour == turn.wild_colour]
        cells = room.grid(len(colours), max(2, int(room.height // 56)), 0, min(room.width, room.height / 1.6))
        for index, (colour, cell) in enumerate(zip(colours, cells, strict=True)):
            name = ("wild", index)
            if index < len(racked):
                letter = turn.racked[racked[index]].letter
                label = translate("crashword", "wild as {letter}").format(letter=letter)
                press = handling and partial(handling.take_out, racked[index])
                self.put(name, slots[racked[index]], Look(letter, colour), label, press)
                continue
            side, label = min(cell.width, cell.height) * 0.94, translate("crashword", "wild: any letter")
            look = Look("", colour, (-5, 6)[index % 2])
            self.put(name, cell.centred(side, side), look, label, handling and handling.name_wild)
            if index < len(jokers) and (rolled_at := table.box_before(("joker", jokers[index]))):
                table.fly(name, rolled_at)


def _within(cell: Box, side: float, chance: Random) -> Box:
    """Return a square somewhere about the middle of the cell."""
    box = cell.centred(side, side)
    across, down = min(12, box.x - cell.x), min(26, box.y - cell.y)
    return box._replace(x=box.x + across * chance.uniform(-1, 1), y=box.y + down * chance.uniform(-0.8, 0.8))
