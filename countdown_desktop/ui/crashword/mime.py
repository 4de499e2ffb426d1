"""The hand: choosing a word in secret, miming it, and naming who guessed it."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from countdown_desktop.model.actions import Action, StartClock
from countdown_desktop.model.crashword.actions import Mime, RollLetters, Shout
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.suggestions import mime_suggestions
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.letter_dice import HAND
from countdown_desktop.storage.words.mime_words import mime_words
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.die_faces import face_name
from countdown_desktop.ui.canvas.pieces.entry import Entry
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword.die import Look
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.crashword.places import HELP, MAIN
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import InputKind
from countdown_desktop.ui.theme import theme

# No letters, since the word is being typed.
_PEEK_KEY, _SUGGEST_KEY = "Up", "Down"
# The same for every word, so that it tells nobody the length.
_COVERED = "● ● ●"
_PEEK_WIDTH, _OTHER_WIDTH = 220, 176


class MimeStage(Stage):
    _peeking = _retyping = _doubted = False
    _suggested = 0

    def compose(self) -> None:
        if self.turn.phase is Phase.MIMING:
            self._compose_miming()
        elif self.turn.phase is Phase.CHOOSING or self._retyping:
            self._compose_choosing()
        else:
            self._compose_ready()

    def on_action(self, action: Action | None) -> None:
        self._peeking = False
        # A false shout, or taking one back, leaves the mimer typing.
        if not (action is None or isinstance(action, Shout)) or self.game.phase is not Phase.MIME_READY:
            self._retyping = False
        self._doubted &= isinstance(action, Shout)
        if isinstance(action, RollLetters):
            self._suggested = 0

    def _compose_choosing(self) -> None:
        table = self.table
        self.prompt(translate("crashword", "A hand! {name}, choose a word to mime"))
        self.dice.compose()
        if table.viewer is Viewer.AUDIENCE:
            self.rack_note(translate("crashword", "Everyone else, look away!"))
            self.timer()
            self.peg_board()
            self.line()
            return
        box, label = self._compose_peek(), translate("crashword", "Your secret word")
        entry = table.entry("mime word", box, label, InputKind.WORD, masked=True)
        entry.setEchoMode(QLineEdit.EchoMode.Normal if self._peeking else QLineEdit.EchoMode.Password)
        entry.show_placeholder(label)
        self.timer()
        self.keyboard(translate("crashword", "Everyone else, look away!"), entry.insert, entry.backspace)
        table.button("suggest", HELP, translate("crashword", "Suggest one"), self._suggest, _SUGGEST_KEY)
        self.give_up_button()
        if self.game.rules.mime_from_dice:
            advice = translate("crashword", "It must come from the dice and wilds")
        else:
            advice = translate("crashword", "Any real word will do")
        if self._doubted:
            other = self._line_and_button(advice)
            table.button(
                "on trust", other, translate("crashword", "Use it anyway"), partial(self._enter, entry, True)
            )
        else:
            self.line(advice)
        table.main_button(MAIN, translate("crashword", "That’s my word"), partial(self._enter, entry, False))

    def _compose_ready(self) -> None:
        table, flip = self.table, self.table.offer(StartClock())
        self.prompt(translate("crashword", "{name}, flip the timer and start to mime"))
        self.dice.compose()
        self._compose_secret(_COVERED)
        self.timer(flip)
        self.peg_board()
        table.button("suggest", HELP, translate("crashword", "Another word"), self._suggest, _SUGGEST_KEY)
        self.give_up_button()
        other = self._line_and_button(translate("crashword", "Peek at your word while the others look away"))
        table.button("retype", other, translate("crashword", "Type my own"), self._retype)
        table.main_button(MAIN, translate("crashword", "Flip the timer"), flip)

    def _compose_miming(self) -> None:
        table, front = self.table, self.dice.front.inset(0, 4)
        self.prompt(translate("crashword", "Watch {name}. Who can guess the word?"))
        self.dice.compose(pushed_back=True)
        table.note("mime paper", front)
        hand, words = front.inset(22, 18).across(1, 3.2, gap=22)
        self.dice.put("hand", hand, Look(HAND, tilt=-7, picked_out=True), face_name(HAND))
        rule = translate(
            "crashword", "Not a sound! The first to guess it scores its vowels, and the mimer its consonants."
        )
        table.text("mime rule", words, rule, 27, theme().ink, bold=True)
        self._compose_secret(translate("crashword", "Guessed it? Press your key or name"))
        self.timer()
        self.peg_board()
        self.give_up_button()
        self.line()

    def _line_and_button(self, advice: str) -> Box:
        """Put down a shorter line, and return the place that it leaves for a button."""
        line = self.places.line
        line, button = line.across(line.width - _OTHER_WIDTH, _OTHER_WIDTH, gap=10)
        self.line(advice, line)
        return button

    def _compose_peek(self) -> Box:
        """Put down the button to peek, and return the rest of the rack."""
        room = self.places.rack.inset(14, 12).cut_foot(3)[0]
        rest, button = room.across(room.width - _PEEK_WIDTH, _PEEK_WIDTH, gap=12)
        self.table.held_button(
            "peek", button, translate("crashword", "Hold to peek"), self._peek, _PEEK_KEY, Style.BLUE
        )
        return rest

    def _compose_secret(self, otherwise: str) -> None:
        table = self.table
        if table.viewer is Viewer.AUDIENCE:
            self.rack_note(_COVERED)
        elif self._peeking:
            # Small, so that it cannot be read from across the room.
            table.text("secret", self._compose_peek(), self._word(), 26, materials().burnt, bold=True)
            table.speak("secret", self._word())
        else:
            table.text("secret", self._compose_peek(), otherwise, 22, materials().burnt)

    def _word(self) -> str:
        """Return the secret word. Only this reads the mimer's own view, and only during a peek."""
        view = self.table.host.game.view(self.turn.roller)
        assert isinstance(view, CrashwordGame) and view.turn and view.turn.mime
        return view.turn.mime.verdict.word

    def _peek(self, peeking: bool) -> None:
        if peeking != self._peeking:
            self._peeking = peeking
            self.table.refresh()

    def _enter(self, entry: Entry, on_trust: bool) -> None:
        table, mime = self.table, Mime(entry.text(), accepted=on_trust)
        if not mime.word:
            table.show_error(translate("crashword", "Type a word, or take a suggestion"))
            return
        objection = table.host.objection(mime)
        self._doubted = objection is not None and objection.code == "not_in_dictionary"
        table.do(mime)

    def _suggest(self) -> None:
        table = self.table
        words = mime_suggestions(self.game, mime_words(table.host.officials.referee.language))
        for _ in words:
            mime = Mime(words[self._suggested % len(words)])
            self._suggested += 1
            # The dictionary in use may lack a bundled word.
            if not table.host.objection(mime):
                table.do(mime)
                table.announce(translate("crashword", "Peek at your word while the others look away"))
                return
        table.show_error(translate("crashword", "There is no word to suggest here"))

    def _retype(self) -> None:
        self._retyping = True
        self.table.refresh()
