"""Between the timers: the three rolls, the turn just played, and the table's say on its word."""

from countdown_desktop.model.actions import Action, Next, Ruling, StartClock
from countdown_desktop.model.crashword.actions import Guess, RollForStart, RollJokers, RollLetters
from countdown_desktop.model.crashword.turn import Phase, Turn
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ENTER, SPACE
from countdown_desktop.ui.crashword.log import signed, told
from countdown_desktop.ui.crashword.places import GAP
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.crashword.stamp import Stamp
from countdown_desktop.ui.crashword.word import plain_note
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import corner
from countdown_desktop.ui.table.rulings import ruling_button, why
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Style

# No key of the answer time, which may still be going down when the bell takes the word.
_RULING_KEY = "Down"
_CORNER_HEIGHT, _LATE_GUESS_HEIGHT = 104, 164


class RollingStage(Stage):
    def compose(self) -> None:
        game = self.table.game
        board, side = self.board_and_side()
        if game.phase is Phase.LETTERS:
            self._before_the_letters(board, side)
            return
        if game.phase is Phase.STAR_READY:
            self.prompt(translate("crashword", "Star! Flip the timer"))
            self.board.compose(board)
            self.log(self.clock(side))
            self.table.main_button(
                self.places.main, translate("crashword", "Flip the timer"), self.table.offer(StartClock())
            )
            return
        if game.turn and game.turn.faces:
            self._last_turn(board, game.turn)
        else:
            self.board.compose(board)
            self.board.compose_rack(self.places.rack)
            self._rack_note(
                translate("crashword", "Each joker of your colour is a wild: any letter you like")
            )
            self.hint()
        self.log(self.clock(side))
        if game.phase is Phase.OPENING:
            self._roll(
                RollForStart(),
                translate("crashword", "{name}, roll to see who starts"),
                translate("crashword", "{name} rolls to see who starts"),
                translate("crashword", "Roll"),
            )
        else:
            self._roll(
                RollJokers(),
                translate("crashword", "{name}, roll the jokers"),
                translate("crashword", "{name} rolls the jokers"),
                translate("crashword", "Roll the jokers"),
            )

    def compose_last_word(self, rack: Box, ruling: Box) -> None:
        """The word that ended the turn, with what it scored and the table's chance to overrule it."""
        table, turn = self.table, self.turn
        last = turn.attempts[-1] if turn.attempts else None
        word, points = rack.across(rack.width - 90, 90)
        if last and last.mimed:
            self.board.compose_mimed(word, last.verdict.word)
        else:
            self.board.compose_rack(word)
        if not (last and last.verdict.word):
            table.text("rack note", word.inset(GAP), told(turn.events[-1]), 24, bold=True)
        scored = [event.points for event in turn.events[last.events_before if last else -1 :]]
        colour = theme().alert if sum(scored) < 0 else theme().gold
        table.text("scored", points, " ".join(map(signed, scored)).strip(), 48, colour, bold=True)
        if last and Ruling in table.game.legal_actions():
            ruling_button(table, "ruling", ruling, last.verdict, _RULING_KEY)

    def _last_turn(self, board: Box, turn: Turn) -> None:
        table, places = self.table, self.places
        smaller, below = board.down(board.height - _CORNER_HEIGHT, _CORNER_HEIGHT, gap=GAP)
        mimed = bool(turn.attempts) and turn.attempts[-1].mimed
        if Guess in table.game.legal_actions() and not table.watched_only:
            height = _LATE_GUESS_HEIGHT if long_names(table.game) else _CORNER_HEIGHT
            board, below = board.down(board.height - height, height, gap=GAP)
            self._late_guess(below)
        elif table.room.settings.now.dictionary_corner and not mimed:
            board = smaller
            corner(table, below, table.game.recap()[-1])
        self.board.compose(board)
        self.compose_last_word(places.rack, places.middle)
        if turn.extra_turn is not None:
            self._stamp(board, translate("crashword", "{name} has another turn"))
        self.hint()

    def _late_guess(self, box: Box) -> None:
        table, guessers = self.table, self.table.game.guessers()
        table.panel("late guess", box, theme().well, theme().card)
        heading, names = box.inset(10, 8).down(30, box.height - 50, gap=4)
        question = translate("crashword", "Did someone guess it just before the bell?")
        table.text("late guess heading", heading, question, 18, theme().gold, bold=True)
        boxes = names.rows(len(guessers), 3 if long_names(table.game) else 5, 4, 240)
        for seat, place in zip(guessers, boxes, strict=True):
            table.button(("guesser", seat), place, table.name(seat), table.offer(Guess(seat)))

    def _before_the_letters(self, board: Box, side: Box) -> None:
        turn = self.turn
        self.board.compose(board)
        self.board.compose_rack(self.places.rack)
        self._rack_note(translate("crashword", "The timer starts as the dice land"))
        self.log(self.clock(side), "plain", plain_note())
        if turn.events and turn.events[-1].reason.code == "stole":
            self._stamp(board, translate("crashword", "{name} steals the turn!"), skulls=True)
        self._roll(
            RollLetters(),
            translate("crashword", "{name}, roll the letter dice"),
            translate("crashword", "{name} rolls the letter dice"),
            translate("crashword", "Roll the letters"),
        )
        self.hint(translate("crashword", "Fingers on your keys!"))

    def _roll(self, roll: Action, to_a_person: str, of_a_computer: str, label: str) -> None:
        table, turn = self.table, self.table.game.turn
        news = [told(event) for event in turn.events] if turn else []
        jokers = "" if turn and turn.faces else self.board.read_out()
        self.prompt(to_a_person if self.by_a_person else of_a_computer, jokers, *news)
        if self.by_a_person:
            button = table.button("main", self.places.main, label, table.offer(roll), SPACE, Style.MAIN)
            table.bind(ENTER, button)

    def _rack_note(self, text: str) -> None:
        self.table.text("rack note", self.places.rack.inset(GAP), text, 22)

    def _stamp(self, board: Box, news: str, *, skulls: bool = False) -> None:
        seat = self.table.game.seats[self.table.game.seat_up]
        stamp = self.table.put("stamp", Stamp, board.inset(-24, -12))
        stamp.show_stamp(
            translate("crashword", "CRASH!"), news.format(name=seat.name), seat.colour, skulls=skulls
        )


class RulingStage(Stage):
    def compose(self) -> None:
        table, places, verdict = self.table, self.places, self.turn.attempts[-1].verdict
        board, side = self.board_and_side()
        reason = f"{verdict.word}: {why(table, verdict)}"
        self.prompt(translate("crashword", "Is {word} a word? The table decides"), reason, word=verdict.word)
        self.board.compose(board)
        self.board.compose_rack(places.rack)
        self.log(self.clock(side))

        ruling_button(table, "ruling", places.middle, verdict, _RULING_KEY)
        table.main_button(places.main, translate("crashword", "Not a word"), table.offer(Next()))
        table.hint(places.hint, reason)
