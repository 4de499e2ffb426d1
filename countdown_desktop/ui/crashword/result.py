"""The end of a turn: the table's say on a rejected word, and what the turn came to."""

from countdown_desktop.model.actions import CorrectTypo, Next, Ruling
from countdown_desktop.model.crashword.scoring import CRASHWORD
from countdown_desktop.model.crashword.turn import Attempt
from countdown_desktop.model.game import SeatKeys
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.dice import SCORE_WIDTH
from countdown_desktop.ui.crashword.places import GIVE_UP, MAIN
from countdown_desktop.ui.crashword.rolling import RollingStage
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import SPACE
from countdown_desktop.ui.table.corner import corner, fitted_meaning, meaning
from countdown_desktop.ui.table.rulings import (
    change_ruling_button,
    correction_button,
    one_of_each_length,
    ruling_button,
    why,
    word_rulings,
)
from countdown_desktop.ui.theme import theme

# No letter, and no key of the answer time: those may still be going down when the bell takes the word.
_ALLOW_KEY, _CORRECTION_KEYS = "Down", ("Left", "Right")
_MEANING = 42


class RulingStage(Stage):
    def compose(self) -> None:
        table, colours, attempt = self.table, theme(), self.turn.attempts[-1]
        verdict, reason = attempt.verdict, why(table, attempt.verdict)
        self.prompt(translate("crashword", "Is {word} a word? You all decide"), word=verdict.word)
        self.dice.compose(pushed_back=True)
        table.note("ruling paper", self.dice.front.inset(0, 4))
        word, why_not, buttons = self.dice.front.inset(16, 14).down(64, 44, 48, gap=4)
        table.text("rejected", word, verdict.word, 46, colours.wrong, handwritten=True)
        table.text("why not", why_not, reason, 21, colours.soft_ink)
        table.speak("why not", reason, aloud=True)
        corrections = table.host.typo_corrections(attempt.seat)
        words = [*one_of_each_length(corrections), *corrections]
        meant = list(dict.fromkeys(words)) if table.offer(CorrectTypo(attempt.seat, "")) else []
        *boxes, allow = buttons.row(len(meant[: len(_CORRECTION_KEYS)]) + 1, 10, 260)
        for place, (mended, key, box) in enumerate(zip(meant, _CORRECTION_KEYS, boxes, strict=False)):
            correction_button(table, ("meant", place), box, attempt.seat, mended, key)
        ruling_button(table, "ruling", allow, verdict, _ALLOW_KEY, Style.PENCIL)
        self.timer()
        self.peg_board()
        self.line()
        table.main_button(MAIN, translate("crashword", "Not a word"), table.offer(Next()))


class ResultStage(RollingStage):
    """The turn stays on show until the next roll, or, if it won the game, until the podium is asked for."""

    def compose(self) -> None:
        table, turn = self.table, self.turn
        last = turn.attempts[-1] if turn.attempts else None
        self.dice.compose(pushed_back=True)
        self._compose_front(last)
        self._compose_rack(last)
        self.timer()
        self.peg_board()
        if last and Ruling in self.game.legal_actions():
            change_ruling_button(table, GIVE_UP, word_rulings(table, last.verdict))
        praise = last and not last.mimed and news.praise(table, last)
        self.line(f"{news.latest(self.game)}. {praise}" if praise else "")
        table.speak("news", "" if table.cost else news.latest(self.game), aloud=True)
        if turn.winner is None:
            self._compose_next_turn()
            return
        if last and last.verdict.word == CRASHWORD and not last.mimed:
            won = translate("crashword", "{winner} spelled CRASHWORD!")
        else:
            won = translate("crashword", "{winner} reached the finish!")
        self.prompt(won, winner=table.name(turn.winner))
        table.main_button(MAIN, translate("crashword", "See who won"), table.go_to_the_podium)

    def _compose_next_turn(self) -> None:
        if not self.game.real_dice:
            self.compose_roll()
            return
        self.prompt(translate("crashword", "Pass the jokers to {name}"))
        button = self.table.main_button(
            MAIN, translate("crashword", "Next turn"), self.table.put_the_result_away
        )
        self.table.bind(SPACE, button)

    def _compose_front(self, last: Attempt | None) -> None:
        """Put down the word's meaning, and the Corner or else what each seat scored."""
        table, note = self.table, self.dice.front
        word = last.verdict.word if last and last.verdict.valid else ""
        if means := word and meaning(table, word):
            line, note = note.down(_MEANING, note.height - _MEANING)
            table.text("meaning", line, fitted_meaning(means, line, f"{word}: "), 20, theme().text)
            table.speak("meaning", f"{word}: {means}")
        no_corner = (last and last.mimed) or self.turn.unseen
        if no_corner or not corner(table, note, self.game.recap()[-1], word):
            table.note("outcome paper", note)
            self._compose_outcome(note.inset(20, 10))

    def _compose_outcome(self, box: Box) -> None:
        table, outcome, ink = self.table, self.turn.outcome, theme().ink
        late = self.game.seat_keys is SeatKeys.GUESS and table.viewer is Viewer.PLAYERS
        rows = box.down(*[1] * (len(outcome) + late))
        for place, (event, row) in enumerate(zip(outcome, rows, strict=False)):
            token, words, points = row.across(44, row.width - 134, 90, gap=12)
            table.put(("outcome token", place), Token, token).show_colour(self.game.seats[event.seat].colour)
            table.text(("outcome", place), words, say(event.reason), 26, ink, bold=True, align=LEFT)
            table.text(
                ("outcome points", place),
                points,
                news.signed(event.points),
                44,
                handwritten=True,
                align=RIGHT,
            )
        if late:
            question = translate("crashword", "Guessed it just before the bell? Press your key or name")
            table.text("late guess", rows[-1], question, 22, ink)
            table.speak("late guess", question)

    def _compose_rack(self, last: Attempt | None) -> None:
        if last and last.mimed and last.verdict.word:
            self.dice.compose_mimed(last, self.dice.slots(len(last.verdict.word)))
            return
        if not self.turn.racked:
            self.rack_note(translate("crashword", "No word"), self.places.rack.inset(SCORE_WIDTH + 20, 12))
        self.compose_points()
