"""A computer seat at Crashword. It never mimes, and ignores real dice that were not entered."""

from dataclasses import dataclass

from countdown_desktop.model.actions import Ruling, StartClock
from countdown_desktop.model.crashword.actions import (
    Build,
    CallLength,
    Concede,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Phase, Turn
from countdown_desktop.model.game import Game
from countdown_desktop.model.letter_dice import SKULL, STAR
from countdown_desktop.opponents.crashword_answers import BEST_IDEA, Idea, ideas_for
from countdown_desktop.opponents.mind import Mind, in_good_time, when_timer_reads
from countdown_desktop.opponents.move import Move

# The pace, in milliseconds.
ROLLING = 1600
READING_THE_JOKERS = 2600
READING_THE_STAR = 4500
READING_THE_TURN = 7000  # The word is spelled out and scored before the Corner shows.
TABLE_RULING = 8000
ANSWERING = 1200
EACH_LETTER = 350


@dataclass(frozen=True)
class CrashwordOpponent:
    seat: int
    mind: Mind

    def move(self, view: Game) -> Move | None:
        assert isinstance(view, CrashwordGame)
        if view.finished or view.timer.paused:
            return None
        moves = (self._shout(view), self._play(view))
        return min(filter(None, moves), key=lambda move: move.delay, default=None)

    def _shout(self, view: CrashwordGame) -> Move | None:
        shout, turn, level = view.seat_key(self.seat), view.turn, self.mind.level
        if (
            not (isinstance(shout, Shout) and turn and turn.faces)
            or turn.unseen
            or turn.phase is Phase.LETTERS
        ):
            return None
        luck = self.mind.luck("skull", view.letter_rolls, turn.faces)
        if SKULL in turn.faces:
            shouts = luck.random() < level.skulls
        else:
            shouts = view.phase in (Phase.BUILDING, Phase.STAR_READY) and luck.random() < level.false_shouts
        return when_timer_reads(luck.randint(*level.shout), shout, view) if shouts else None

    def _play(self, view: CrashwordGame) -> Move | None:
        turn = view.turn
        if turn and view.phase is Phase.CALLING:
            return None if turn.unseen else self._call(view, turn)
        if view.seat_up != self.seat or (turn and turn.shouter is not None):
            return None
        if not turn:
            return Move(RollJokers() if view.start_roll else RollForStart(), ROLLING)
        match turn.phase:
            case Phase.JOKERS:
                # Its roll ends the table's chance to rule on the last word.
                return Move(RollJokers(), READING_THE_TURN if turn.faces else READING_THE_JOKERS)
            case Phase.LETTERS:
                return Move(RollLetters(), ROLLING)
            case Phase.STAR_READY:
                return Move(StartClock(), READING_THE_STAR)
            case Phase.BUILDING | Phase.FINISHING | Phase.SPELLING:
                return self._build(view, turn)
            case Phase.RULING:
                return Move(Ruling(turn.attempts[-1].verdict.word, stands=False), TABLE_RULING)
        return None

    def _call(self, view: CrashwordGame, turn: Turn) -> Move | None:
        for idea in self._ideas(view, turn):
            if idea.length in view.callable_lengths(self.seat):
                reading = in_good_time(idea.at, max(BEST_IDEA), view.rules.clock_seconds)
                return when_timer_reads(reading, CallLength(self.seat, idea.length), view)
        return None

    def _build(self, view: CrashwordGame, turn: Turn) -> Move | None:
        idea = next((idea for idea in self._ideas(view, turn) if _fits(idea, turn)), None)
        stages = idea.stages if idea else ()
        if turn.phase is Phase.BUILDING:
            start, seconds = idea.at if idea else max(BEST_IDEA), view.rules.clock_seconds
        else:
            start, seconds = ANSWERING, view.rules.answer_seconds
        # After the last letter, a moment for the table to read it.
        done = start + EACH_LETTER * (len(stages) + 2)

        draft = turn.draft.word
        laid = stages.index(draft) + 1 if draft in stages else len(stages) if turn.at_the_bell else 0
        if laid < len(stages):
            reading = in_good_time(start + EACH_LETTER * laid, done, seconds)
            return when_timer_reads(reading, Build(stages[laid]), view)
        if Spell not in view.legal_actions():
            return None
        ending = Spell(stages[-1]) if stages else Concede()
        return when_timer_reads(in_good_time(done, done, seconds), ending, view)

    def _ideas(self, view: CrashwordGame, turn: Turn) -> tuple[Idea, ...]:
        wilds = view.wilds_for(self.seat)
        return ideas_for(self.mind, view.letter_rolls, turn.letters, wilds, STAR in turn.faces)


def _fits(idea: Idea, turn: Turn) -> bool:
    """Return whether the idea still fits the length that was called and the letters laid at the bell."""
    as_called = not turn.top_call or turn.top_call.length == idea.length
    return as_called and bool(idea.stages) and idea.stages[-1].startswith(turn.at_the_bell)
