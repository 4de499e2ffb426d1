"""Building a word, by typing it or by clicking its dice."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import WILD, Build, Picks, Shout, Spell
from countdown_desktop.model.crashword.laying import Tile
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.lexicon import fold, is_letters
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE, Key
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_BACKSPACE = "Backspace"
_ALPHABET_ROWS, _ALPHABET_COLUMNS = 4, 7


def plain_note() -> str:
    """The same whatever is rolled, so that it gives no skull away."""
    return translate(
        "crashword",
        "Make one word from the dice and wilds: each letter is a point. "
        "Whenever a skull shows, the first to press their key steals the turn.",
    )


class WordStage(Stage):
    _naming_a_wild = False

    def compose(self) -> None:
        table, places, turn = self.table, self.places, self.turn
        board, side = self.board_and_side()
        spaces = turn.top_call.length if turn.top_call else 0
        self.prompt(self._prompt(), self.board.read_out(), length=spaces)
        if not self.by_a_person:
            self.board.compose(board)
            self.board.compose_rack(places.rack, spaces)
            self.log(self.clock(side))
            self.hint(translate("crashword", "Space pauses the timer"))
            return
        self.board.compose(board, self._die_pressed, self._wild_pressed)
        self.board.compose_rack(places.rack, spaces, self._take_out)
        if not (spaces or turn.draft.word):
            empty = translate("crashword", "Type a word, or click the dice")
            table.text("rack note", places.rack.inset(10), "" if table.watched_only else empty, 22)
        room = self.clock(side)
        if self._naming_a_wild:
            self._alphabet(room)
            table.button("no wild", places.left, translate("crashword", "Cancel"), self._cancel, ESCAPE)
            self.hint(translate("crashword", "Which letter is the wild? Click it or type it"))
        else:
            self.log(room, "plain" if turn.phase is Phase.BUILDING else "", plain_note())
            self.give_up_button()
            self.hint(
                translate("crashword", "Type a letter that is not on the dice, and a wild stands for it")
            )
        self._buttons()

    def key(self, key: Key) -> bool:
        if not (key.down and self.by_a_person):
            return False
        if key.name == _BACKSPACE:
            self._take_back()
        elif is_letters(letters := fold(key.text)):
            if not key.repeat:
                self._add(letters, WILD if self._naming_a_wild else None)
        else:
            return False
        self.table.take_focus_back()
        return True

    def on_action(self, action: Action | None) -> None:
        # Somebody's false shout is no reason to put the alphabet away.
        self._naming_a_wild &= isinstance(action, Shout) and self.table.game.timer.running
        if isinstance(action, Build) and not self.table.watched_only:
            self.table.announce(" ".join(action.word))

    def _prompt(self) -> str:
        phase = self.turn.phase
        if not self.by_a_person:
            if phase is Phase.SPELLING:
                return translate("crashword", "{name} spells a word of {length}")
            return translate("crashword", "{name} is making a word")
        if phase is Phase.SPELLING:
            return translate("crashword", "{name}, spell your word of {length}")
        if phase is Phase.FINISHING:
            return translate("crashword", "Time! {name}, finish your word")
        return translate("crashword", "{name}, make your longest word")

    def _buttons(self) -> None:
        table, places, word = self.table, self.places, self.turn.draft.word
        if not table.game.answer_clock:
            label = translate("crashword", "Delete a letter")
            table.button("take back", places.right, label, self._take_back if word else None)
        if Spell not in table.game.legal_actions():
            table.main_button(places.main, translate("crashword", "Wait for the bell"), None)
        elif word and not (self.turn.top_call and self.turn.top_call.length != len(word)):
            label = translate("crashword", "Done  +{points}").format(points=len(word))
            table.main_button(places.main, label, self._done)
        else:
            table.main_button(places.main, translate("crashword", "Done"), self._done)

    def _alphabet(self, room: Box) -> None:
        table = self.table
        table.panel("alphabet", room, theme().well, theme().gold)
        rows = room.inset(8).down(*[1] * _ALPHABET_ROWS, gap=2)
        boxes = [box for row in rows for box in row.row(_ALPHABET_COLUMNS, 3)]
        for letter, box in zip(ascii_uppercase, boxes, strict=False):
            table.card(("letter", letter), box, letter, press=partial(self._add, letter, WILD))

    def _add(self, letters: str, pick: int | None) -> None:
        draft = self.turn.draft
        self.table.do(Build(draft.word + letters, (*_picks(draft.tiles), pick)))

    def _take_out(self, place: int) -> None:
        tiles = [tile for at, tile in enumerate(self.turn.draft.tiles) if at != place]
        # A wild gives way to a die of its letter that has come free.
        self.table.do(Build("".join(tile.letter for tile in tiles), tuple(tile.die for tile in tiles)))

    def _take_back(self) -> None:
        if self._naming_a_wild:
            self._cancel()
        elif tiles := self.turn.draft.tiles:
            self.table.do(Build(self.turn.draft.word[:-1], _picks(tiles[:-1])))

    def _die_pressed(self, die: int) -> None:
        dice = [tile.die for tile in self.turn.draft.tiles]
        if die in dice:
            self._take_out(dice.index(die))
        else:
            self._add(self.turn.faces[die], die)

    def _wild_pressed(self, wild: int) -> None:
        in_use = [place for place, tile in enumerate(self.turn.draft.tiles) if tile.die is None]
        if wild < len(in_use):
            self._take_out(in_use[wild])
        else:
            self._naming_a_wild = not self._naming_a_wild
            self.table.complain("")

    def _cancel(self) -> None:
        self._naming_a_wild = False
        self.table.refresh()

    def _done(self) -> None:
        draft = self.turn.draft
        if draft.word:
            self.table.do(Spell(draft.word, _picks(draft.tiles)))
        else:
            self.table.complain(translate("crashword", "Make a word first, or give up"))


def _picks(tiles: Sequence[Tile]) -> Picks:
    return tuple(WILD if tile.die is None else tile.die for tile in tiles)
