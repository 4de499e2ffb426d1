"""The hand: choosing a word in secret, miming it, and naming who guessed it."""

from functools import partial

from countdown_desktop.model.actions import Action, StartClock
from countdown_desktop.model.crashword.actions import Guess, Mime, RollLetters, Shout
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.suggestions import mime_suggestion
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.storage.words.mime_words import mime_words
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import Key, Takes
from countdown_desktop.ui.crashword.places import GAP
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Press, Style
from countdown_desktop.ui.widgets.entry import Entry

_PEEK_KEY, _SUGGEST_KEY, _TYPE_KEY, _TRUST_KEY = "P", "Down", "T", "Up"
_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
# The same for every word, so that it tells nobody the length.
_COVERED = "● ● ●"
_SECOND_ROW = 56


class MimeStage(Stage):
    _peeking = _retyping = _doubted = False
    _suggestions = _guesser = 0

    def compose(self) -> None:
        rack = self.places.rack
        if self.turn.phase is Phase.MIMING and self._two_rows:
            rack = rack._replace(y=rack.y - _SECOND_ROW, height=rack.height + _SECOND_ROW)
        board, side = self.places.board_and_side(rack.y - GAP)
        self.board.compose(board)
        note = translate(
            "crashword",
            "Act out any word, without a sound. The first to guess it scores its vowels, "
            "and the mimer scores its consonants.",
        )
        self.log(self.clock(side), "hand", note)
        self.table.panel("rack", rack, theme().well, theme().card)
        room = rack.inset(GAP)
        if self._choosing:
            self._choose(room)
        elif self.turn.phase is Phase.MIME_READY:
            self._ready(room)
        else:
            self._miming(room)
        self.give_up_button()

    def start_clock(self) -> Press:
        return None if self._choosing else self.table.offer(StartClock())

    def key(self, key: Key) -> bool:
        if key.name in _STEPS and self.turn.phase is Phase.MIMING:
            if key.down:
                self._guesser = (self._guesser + _STEPS[key.name]) % len(self.table.game.guessers())
                self.table.setFocus()
                self.table.refresh()
                self.table.announce(self.table.name(self.table.game.guessers()[self._guesser]))
            return True
        return False

    def on_action(self, action: Action | None) -> None:
        self._peeking = False
        if not isinstance(action, Shout):
            self._retyping = self._doubted = False
        if isinstance(action, RollLetters):
            self._suggestions = self._guesser = 0

    @property
    def _choosing(self) -> bool:
        return self.turn.phase is Phase.CHOOSING or self._retyping

    @property
    def _two_rows(self) -> bool:
        return long_names(self.table.game) and len(self.table.game.seats) > 4

    def _choose(self, room: Box) -> None:
        table, places = self.table, self.places
        self.prompt(translate("crashword", "Hand! {name}, choose a word to mime"), self.board.read_out())
        if table.watched_only:
            table.text("secret", room, _COVERED, 40, bold=True)
            return
        box, suggest = room.across(3, 2, gap=GAP)
        label = translate("crashword", "Your secret word")
        entry = table.entry("mime word", box, label, Takes.WORD, masked=True)
        entry.show_placeholder(label)
        label = translate("crashword", "Suggest one")
        table.button("suggest", suggest, label, self._suggest, _SUGGEST_KEY, Style.PAPER)
        if self._doubted:
            label = translate("crashword", "Use it anyway")
            table.button("on trust", places.right, label, partial(self._enter, entry, True), _TRUST_KEY)
        label = translate("crashword", "That’s my word")
        table.main_button(places.main, label, partial(self._enter, entry, False))
        if table.game.rules.mime_from_dice:
            self.hint(
                translate("crashword", "It must come from the dice and wilds. Everyone else, look away!")
            )
        else:
            self.hint(translate("crashword", "Any real word will do. Everyone else, look away!"))

    def _ready(self, room: Box) -> None:
        table, places = self.table, self.places
        self.prompt(translate("crashword", "{name}, start the timer and mime"))
        secret, peek, another = room.across(4, 3, 3, gap=GAP)
        self._secret(secret, peek, Style.PAPER)
        table.button(
            "suggest", another, translate("crashword", "Suggest another"), self._suggest, _SUGGEST_KEY
        )
        table.button("retype", places.right, translate("crashword", "Type my own"), self._retype, _TYPE_KEY)
        table.main_button(places.main, translate("crashword", "Start the timer"), self.start_clock())
        hint = translate("crashword", "Hold {key} to see your word, while the others look away")
        self.hint(hint.format(key=_PEEK_KEY))

    def _miming(self, room: Box) -> None:
        table, guessers = self.table, self.table.game.guessers()
        self.prompt(translate("crashword", "{name} is miming. Who can guess it?"))
        self._guesser %= len(guessers)
        if self._peeking or table.watched_only:
            self._secret(room, self.places.right, Style.QUIET)
        else:
            boxes = room.rows(len(guessers), 3 if self._two_rows else 5, 6, 320)
            for place, (seat, box) in enumerate(zip(guessers, boxes, strict=True)):
                style = Style.PAPER if place == self._guesser else Style.QUIET
                table.button(("guesser", seat), box, table.name(seat), table.offer(Guess(seat)), style=style)
            self._peek_button(self.places.right, Style.QUIET)
        seat = guessers[self._guesser]
        label = translate("crashword", "{name} guessed it").format(name=table.name(seat))
        table.main_button(self.places.main, label, partial(self._guessed, seat))
        self.hint(translate("crashword", "Click who guessed it, or use the arrows and Enter"))

    def _secret(self, box: Box, button: Box, style: Style) -> None:
        self.table.text("secret", box, self._word() if self._peeking else _COVERED, 40, bold=True)
        self._peek_button(button, style)

    def _word(self) -> str:
        """The one place that reads the mimer's own view, and only while the mimer is peeking."""
        view = self.table.host.game.view(self.turn.roller)
        assert isinstance(view, CrashwordGame) and view.turn and view.turn.mime
        return view.turn.mime.verdict.word

    def _peek_button(self, box: Box, style: Style) -> None:
        label = translate("crashword", "Hold to peek")
        self.table.held_button("peek", box, label, self._peek, _PEEK_KEY, style)

    def _peek(self, peeking: bool) -> None:
        if peeking != self._peeking and not self.table.watched_only:
            self._peeking = peeking
            self.table.refresh()

    def _enter(self, entry: Entry, on_trust: bool) -> None:
        table, mime = self.table, Mime(entry.text(), accepted=on_trust)
        if not mime.word:
            table.complain(translate("crashword", "Type a word, or take a suggestion"))
            return
        objection = table.host.objection(mime)
        self._doubted = objection is not None and objection.code == "not_in_dictionary"
        table.do(mime)

    def _suggest(self) -> None:
        table = self.table
        # The dictionary in use may lack a bundled word.
        for _ in mime_words():
            word = mime_suggestion(table.game, mime_words(), self._suggestions)
            self._suggestions += 1
            if word is None:
                break
            if not table.host.objection(Mime(word)):
                table.do(Mime(word))
                return
        table.complain(translate("crashword", "There is no word to suggest here"))

    def _retype(self) -> None:
        self._retyping, self._peeking = True, False
        self.table.refresh()

    def _guessed(self, seat: int) -> None:
        self.table.do(Guess(seat))
