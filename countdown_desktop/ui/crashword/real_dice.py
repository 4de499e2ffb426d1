"""Playing with real dice: the table says who starts, what the dice show, and whether a shout was right."""

from collections.abc import Callable, Sequence
from functools import partial

from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import (
    EnterDice,
    RollForStart,
    RollJokers,
    RollLetters,
    RuleOnShout,
)
from countdown_desktop.model.crashword.dice import JOKERS, SPECIALS, real_jokers
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.die_faces import face_name
from countdown_desktop.ui.canvas.pieces.token import colour_name
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.die import Look
from countdown_desktop.ui.crashword.places import MAIN
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE, SPACE

# None is a letter, since dice or a word are being typed.
_SPECIAL_KEYS = {STAR: "Left", HAND: "Down", SKULL: "Right"}
_YES_KEY, _NO_KEY = "Up", "Down"


class RealJokersStage(Stage):
    """Asks what the jokers came to: who starts, and then how many are the roller's."""

    _naming_a_colour = False

    def compose(self) -> None:
        game, turn = self.game, self.game.turn
        self.dice.compose_empty()
        if game.phase is Phase.OPENING:
            self.prompt(translate("crashword", "Roll one joker. Whose colour is it?"))
            self._compose_seats(game.seating.playing, lambda colour: RollForStart((colour,)))
            self.rack_note(translate("crashword", "If it is nobody’s, roll it again"))
        elif self._naming_a_colour:
            self.prompt(translate("crashword", "Four of one colour! Whose is it?"))
            others = [seat for seat in game.seating.playing if seat != game.seat_up]
            self._compose_seats(others, lambda colour: RollJokers(real_jokers(colour, JOKERS)))
            self.rack_note(translate("crashword", "The turn goes to them, with four wilds"))
            self.table.button("back", MAIN, translate("crashword", "Cancel"), self._toggle_naming, ESCAPE)
        else:
            self.prompt(translate("crashword", "{name}, roll the jokers"))
            self._compose_counts()
            self.rack_note(news.wilds_rolled(game) if turn and turn.passed else news.about_wilds())
        self.timer()
        self.peg_board()
        self.line()

    def on_action(self, action: Action | None) -> None:
        self._naming_a_colour = False

    def _compose_seats(self, seats: Sequence[int], roll: Callable[[str], Action]) -> None:
        table, felt = self.table, self.dice.felt.inset(10)
        rows = -(-len(seats) // 2)
        for seat, box in zip(
            seats, felt.centred(felt.width, rows * 100).rows(len(seats), 2, 12), strict=True
        ):
            who = self.game.seats[seat]
            press = table.offer(roll(who.colour))
            table.button(("whose", seat), box, who.name, press, who.key, Style.PAPER, token=who.colour)

    def _compose_counts(self) -> None:
        table, colour = self.table, self.game.seats[self.game.seat_up].colour
        question, counts, other = self.dice.felt.inset(14, 10).down(120, 110, 52, gap=14)
        die, words = question.across(question.height, question.width - question.height, gap=14)
        self.dice.put("own joker", die, Look("", colour, -6), colour_name(colour))
        asked = translate("crashword", "How many show the {colour}?").format(colour=colour_name(colour))
        table.text("caption", words, asked, 32, bold=True)
        table.speak("caption", asked)
        for count, box in enumerate(counts.row(JOKERS + 1, 10)):
            press = table.offer(RollJokers(real_jokers(colour, count)))
            button = table.button(("jokers", count), box, str(count), press, style=Style.PAPER)
            for key in (str(count), f"Num+{count}"):
                table.bind(key, button)
        label = translate("crashword", "All four show someone else’s colour")
        table.button("four of a colour", other, label, self._toggle_naming, "F")

    def _toggle_naming(self) -> None:
        self._naming_a_colour = not self._naming_a_colour
        self.table.refresh()


class RealLettersStage(Stage):
    """Takes the letter dice as they are typed or tapped: all of them, only the specials, or none."""

    def compose(self) -> None:
        table, entered = self.table, self.turn.entered
        self.prompt(translate("crashword", "{name}, roll the letter dice"))
        self.dice.compose_entered(self._take_out if self.has_controls else None)
        flip = table.offer(RollLetters())
        special = STAR in entered or HAND in entered
        self.timer(None if special else flip)
        if table.viewer is Viewer.AUDIENCE:
            self.peg_board()
            self.line()
            return
        delete = partial(self._take_out, len(entered) - 1) if entered else None
        self.keyboard(translate("crashword", "Type the dice, or leave them out"), self._add, delete)
        table.typing(self._add, delete)
        self._compose_specials()
        if self.turn.wild_colour not in self.turn.jokers:
            self.line(news.wilds_rolled(self.game))
        else:
            self.line("" if self.turn.events else translate("crashword", "A star or a hand? Tap it first"))
        label = (
            translate("crashword", "That’s the roll") if special else translate("crashword", "Flip the timer")
        )
        table.bind(SPACE, table.main_button(MAIN, label, flip))

    def _compose_specials(self) -> None:
        boxes = self.places.rack.inset(14, 12).cut_foot(3)[0].row(len(SPECIALS), 12)
        for (face, key), box in zip(_SPECIAL_KEYS.items(), boxes, strict=True):
            label = face_name(face).capitalize()
            self.table.button(("special", face), box, label, partial(self._add, face), key, Style.BLUE)

    def _add(self, faces: str) -> None:
        self.table.do(EnterDice(self.turn.entered + faces))

    def _take_out(self, place: int) -> None:
        entered = self.turn.entered
        self.table.do(EnterDice(entered[:place] + entered[place + 1 :]))


class ShoutStage(Stage):
    """Asks the table about a skull that the app cannot see."""

    _asked_at: int | None = None

    def compose(self) -> None:
        table, seat = self.table, self.turn.shouter
        assert seat is not None
        self.prompt(
            translate("crashword", "{shouter} shouted CRASH! Is there a skull?"), shouter=table.name(seat)
        )
        self.dice.compose_empty()
        picture, buttons = self.dice.felt.inset(14, 10).cut_foot(84, gap=14)
        self.dice.put("skull", picture.centred(180, 180), Look(SKULL, tilt=-7), face_name(SKULL))
        answers = {
            True: (translate("crashword", "Yes, a skull"), _YES_KEY),
            False: (translate("crashword", "No skull"), _NO_KEY),
        }
        for (skull, (label, key)), box in zip(answers.items(), buttons.row(2, 14), strict=True):
            button = table.button(
                ("skull", skull), box, label, table.offer(RuleOnShout(seat, skull)), key, Style.PAPER
            )
            button.appeared = self._asked_at  # Someone else's key may already be on its way down.
        self.rack_note(translate("crashword", "Look at the real dice. The timer waits"))
        self.timer()
        self.peg_board()
        self.line(translate("crashword", "Nobody shouted? Press Undo"))

    def on_action(self, action: Action | None) -> None:
        self._asked_at = self.table.navigator.time.monotonic()
