"""What is shown a beat at a time: dice as they land, and a word that has scored."""

from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers, RollLetters
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Attempt, Phase
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.dice import landing_time
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import fitted_meaning, meaning
from countdown_desktop.ui.theme import theme

# In milliseconds.
_A_LETTER, _ALL_LETTERS, _PRAISE, _POINTS = 180, 1700, 1300, 1300
_LARGEST_DIE = 96


def beats_for(letters: int) -> list[int]:
    """Return the length of each beat of a word's reveal: one a letter, the praise, and the points."""
    return [*[min(_A_LETTER, _ALL_LETTERS // letters)] * letters, _PRAISE, _POINTS]


class LandingStage(Stage):
    """Shows the dice on their way, and nothing of what they come to."""

    roller = 0
    _prompt = ""

    def start(self, roll: Action, before: CrashwordGame) -> None:
        """Hold the news back, unless the dice are real or the timer has begun to run."""
        if before.real_dice or self.game.phase is Phase.BUILDING:
            return
        prompts: dict[type[Action], str] = {
            RollForStart: translate("crashword", "Who will start?"),
            RollJokers: translate("crashword", "The jokers for {name}…"),
            RollLetters: translate("crashword", "The letters for {name}…"),
        }
        self.roller = before.seat_up
        self._prompt = prompts[type(roll)].format(name=self.table.name(self.roller))
        self.table.reveal.start([landing_time(len(getattr(roll, "faces", "")))], before.totals)

    def compose(self) -> None:
        # It is gone before a voice could say it.
        self.table.text("prompt", self.places.prompt, self._prompt, self.places.prompt_size, bold=True)
        self.dice.compose(pushed_back=self.table.explaining_the_turn)
        self.timer()
        self.peg_board()
        self.quiet_line()


class ScoringStage(Stage):
    """Spells the word out, praises it, and then moves the pegs."""

    def start(self, before: CrashwordGame) -> None:
        """Begin, if the turn has just ended with a word that scored."""
        turn = self.game.turn
        if not (
            turn and turn.over and turn.attempts and before.turn and turn.attempts != before.turn.attempts
        ):
            return
        if not any(event.fault for event in turn.outcome):
            count = len(self._scored.verdict.word)
            self.table.reveal.start(beats_for(count), before.totals, points_at=count + 1)

    @property
    def spelling(self) -> bool:
        """Whether this beat adds a letter."""
        return (self.table.reveal.beat or 0) < len(self._scored.verdict.word)

    def compose(self) -> None:
        table, scored = self.table, self._scored
        beat, count = table.reveal.beat or 0, len(scored.verdict.word)
        praise = "" if self.spelling else news.praise(table, scored)
        if beat > count:
            prompt = news.points_won(self.game)
        else:
            prompt = news.who_made(self.game, scored, "…" if self.spelling else scored.verdict.word)
        if self.spelling:
            table.text("prompt", self.places.prompt, prompt, self.places.prompt_size, bold=True)
        else:
            table.say_prompt(self.places.prompt, prompt, praise, size=self.places.prompt_size)
        word, words = self.dice.front.inset(6, 4).cut_foot(64, gap=4)
        self._compose_word(word, beat + 1)
        if praise:
            table.text("praise", words, praise, 32, theme().gold, bold=True)
        elif not self.spelling:
            table.text(
                "meaning", words, fitted_meaning(meaning(table, scored.verdict.word), words), 22, theme().text
            )
        if beat > count:
            self.compose_points()
        self.timer()
        self.peg_board()
        self.quiet_line()

    @property
    def _scored(self) -> Attempt:
        return self.turn.attempts[-1]

    def _compose_word(self, box: Box, shown: int) -> None:
        """Put down the dice, with so many of the word's raised beside its owner's token."""
        table, scored = self.table, self._scored
        count = len(scored.verdict.word) + bool(self.turn.extra_of(scored.seat))
        token, *slots = (slot.centred(slot.width, slot.width) for slot in box.row(count + 1, 2, _LARGEST_DIE))
        self.dice.compose(pushed_back=True, raised=() if scored.mimed else slots[:shown])
        if scored.mimed:
            self.dice.compose_mimed(scored, slots[:shown])
        table.put("owner", Token, token.inset(4)).show_colour(self.game.seats[scored.seat].colour)
