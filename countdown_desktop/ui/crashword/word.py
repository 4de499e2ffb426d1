"""Making a word, by typing it or by clicking its dice."""

from countdown_desktop.model.actions import Action, Hint
from countdown_desktop.model.crashword.actions import WILD, Build, Shout, Spell
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.dice import Handling
from countdown_desktop.ui.crashword.places import HELP, MAIN
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_HINT_KEY = "F2"


class WordStage(Stage):
    _naming_a_wild = False

    def compose(self) -> None:
        table, turn = self.table, self.turn
        called = turn.top_call.length if turn.top_call else 0
        handling = Handling(self._add_die, self._name_wild, self._take_out) if self.has_controls else None
        self.prompt(self._prompt(), length=called)
        self.dice.compose(handling, spaces=called)
        if handling and not (called or turn.draft.word):
            real = translate("crashword", "Make your word with the real dice, then type it")
            self.rack_note(
                real
                if self.game.real_dice
                else translate("crashword", "Tap the dice, or type. A wild can be any letter")
            )
        self.timer()
        if self._naming_a_wild:
            heading = translate("crashword", "Which letter is the wild?")
            self.keyboard(heading, self._type, self._put_keyboard_away, self._put_keyboard_away)
        elif handling and turn.unseen:
            self.keyboard(
                translate("crashword", "Spell your word"),
                self._type,
                self._delete if turn.draft.word else None,
            )
        else:
            self.peg_board()
        self._compose_help()
        if called or not turn.draft.word:
            self.give_up_button()
        self.line(news.extra_on_offer(self.game, self.game.seat_up))
        if handling:
            table.typing(self._type, self._delete if turn.draft.word or self._naming_a_wild else None)
            self._compose_done()

    def on_action(self, action: Action | None) -> None:
        # Somebody's false shout is no reason to put the keyboard away.
        self._naming_a_wild &= isinstance(action, Shout) and self.game.timer.running
        if isinstance(action, Build) and self.by_a_person:
            self.table.announce(" ".join(action.word) or translate("crashword", "No word"))

    def _prompt(self) -> str:
        phase = self.turn.phase
        if not self.by_a_person:
            if phase is Phase.SPELLING:
                return translate("crashword", "{name} spells a word of {length} letters")
            return translate("crashword", "{name} is making a word")
        if phase is Phase.SPELLING:
            return translate("crashword", "{name}, spell your word of {length} letters")
        if phase is Phase.FINISHING:
            if not self.turn.at_the_bell:
                return translate("crashword", "Time’s up! {name}, type your word")
            return translate("crashword", "Time’s up! {name}, finish your word")
        return translate("crashword", "{name}, make your longest word")

    def _compose_help(self) -> None:
        table, turn = self.table, self.turn
        if turn.hint and turn.phase is Phase.BUILDING and self.has_controls:
            hint = translate("crashword", "Start with {letter}").format(letter=turn.hint)
            table.note("hint paper", HELP, theme().highlight)
            table.text("first letter", HELP.inset(8, 2), hint, 19, theme().ink, bold=True)
            table.speak("hint", hint)
        elif press := table.offer(Hint(turn.roller)):
            table.button("take hint", HELP, translate("crashword", "Hint"), press, _HINT_KEY)
        else:
            self.more_time_button()

    def _compose_done(self) -> None:
        draft, table = self.turn.draft, self.table
        done = table.offer(Spell(draft.word, draft.picks))
        if not done:
            label = translate("crashword", "Wait for the timer")
        elif not (points := self.game.draft_points):
            label = translate("crashword", "Done")
        elif extra := self.game.extra_points_for(self.game.seat_up):
            label = translate("crashword", "Done, {points} + {extra}").format(points=points, extra=extra)
        else:
            label = translate("crashword", "Done, %n point(s)", "", points)
        table.main_button(MAIN, label, done if draft.word else None)

    def _type(self, text: str) -> None:
        self.table.do(self.turn.draft.adding(text, WILD if self._naming_a_wild else None))

    def _delete(self) -> None:
        if self._naming_a_wild:
            self._put_keyboard_away()
        else:
            self._take_out(len(self.turn.draft.tiles) - 1)

    def _add_die(self, die: int) -> None:
        self.table.do(self.turn.draft.adding(self.turn.faces[die], die))

    def _take_out(self, place: int) -> None:
        self.table.do(self.turn.draft.without(place))

    def _name_wild(self) -> None:
        self._naming_a_wild = not self._naming_a_wild
        self.table.clear_error()

    def _put_keyboard_away(self) -> None:
        self._naming_a_wild = False
        self.table.clear_error()
