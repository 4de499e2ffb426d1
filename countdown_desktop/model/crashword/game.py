"""A game of Crashword: which action may come next, and what it does to the turn and the timer."""

import contextlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

import msgspec

from countdown_desktop.model.actions import SHARED_ACTIONS, Action, EndClock, Next, Ruling, StartClock, Void
from countdown_desktop.model.chance import chance
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.crashword import dice, play
from countdown_desktop.model.crashword.actions import (
    CRASHWORD_ACTIONS,
    WILD,
    Build,
    CallLength,
    Concede,
    Guess,
    Mime,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.past_turns import PastTurns
from countdown_desktop.model.crashword.scoring import CRASH, CRASHWORD, note, penalise, set_wilds_aside
from countdown_desktop.model.crashword.turn import Event, Phase, Turn
from countdown_desktop.model.game import Game, Setup
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.lexicon import could_be_word, fold
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.refusal import Refusal, because

_MOVES: dict[Phase, set[type[Action]]] = {
    Phase.OPENING: {RollForStart},
    Phase.JOKERS: {RollJokers},
    Phase.LETTERS: {RollLetters},
    Phase.BUILDING: {Build, Spell, Concede, Void},
    Phase.FINISHING: {Build, Spell, Concede, Void},
    Phase.CALLING: {CallLength, Void},
    Phase.SPELLING: {Build, Spell, Concede, Void},
    Phase.CHOOSING: {Mime, Concede, Void},
    Phase.MIME_READY: {Mime, StartClock, Concede, Void},
    Phase.MIMING: {Guess, Concede, Void},
    Phase.RULING: {Ruling, Next, Void},
}
_ON_THE_TIMER = {Phase.BUILDING, Phase.CALLING, Phase.MIMING}
_BEFORE_THE_TIMER = {Phase.LETTERS, Phase.CHOOSING, Phase.MIME_READY}
_IN_ANSWER_TIME = {Phase.FINISHING, Phase.SPELLING}


@dataclass(frozen=True, kw_only=True)
class CrashwordGame(Game):
    ACTIONS: ClassVar[tuple[type[Action], ...]] = (*SHARED_ACTIONS, *CRASHWORD_ACTIONS)
    MOST_SEATS: ClassVar[int] = len(dice.JOKER_FACES)

    start_roll: tuple[str, ...] = ()
    earlier: PastTurns = field(default_factory=PastTurns)
    turn: Turn | None = None  # The turn in play, or the one just over.
    letter_rolls: int = 0
    silent_through: tuple[int, ...] = ()  # For each seat, the last letter roll on which it may not shout.

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return (*self.earlier, self.turn) if self.turn else ()

    @property
    def phase(self) -> Phase:
        if self.turn:
            return self.turn.phase
        return Phase.JOKERS if self.start_roll else Phase.OPENING

    @property
    def starter(self) -> int:
        """Who won the opening roll; until then, the youngest, who makes it."""
        return self._colours.index(self.start_roll[-1]) if self.start_roll else self.setup.youngest

    @property
    def seat_up(self) -> int:
        """Who rolls, builds, spells or mimes next, or whose word awaits the table."""
        return self.turn.seat_up if self.turn else self.starter

    @property
    def totals(self) -> tuple[int, ...]:
        return self.turn.totals if self.turn else tuple(seat.help.head_start for seat in self.seats)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.turn and self.turn.winner is not None:
            return (self.turn.winner,)
        return super().winners

    @property
    def events(self) -> tuple[Event, ...]:
        """The log beside the board, oldest first."""
        if not self.start_roll:
            return ()
        start = Event(self.starter, 0, because("starts", name=self.seats[self.starter].name))
        return (start, *(event for turn in self.turns for event in turn.events))

    def wilds_for(self, seat: int) -> int:
        return play.wilds_for(self.setup, self.turn, seat) if self.turn else 0

    def callable_lengths(self, seat: int) -> range:
        """The lengths that a seat may call, or raise its call to."""
        if self.turn and self.phase is Phase.CALLING:
            return play.callable_lengths(self.setup, self.turn, seat)
        return range(0)

    def guessers(self) -> tuple[int, ...]:
        """Who can guess the roller's mime: the other people."""
        return play.guessers(self.setup, self.turn) if self.turn else ()

    def silenced(self, seat: int) -> bool:
        return self.silent_through[seat] >= self._letter_roll

    def seat_key(self, seat: int) -> Action | None:
        return Shout(seat) if Shout in self.legal_actions() and not self.silenced(seat) else None

    def settle(self, action: Action, officials: Officials) -> Action:
        seed, settled = self.setup.seed, msgspec.structs.replace
        match action:
            case RollForStart():
                return settled(action, faces=dice.roll_for_start(self._colours, chance(seed, "start", 0)))
            case RollJokers():
                rolled = len(self.earlier) + bool(self.turn)
                return settled(action, faces=dice.roll_jokers(chance(seed, "jokers", rolled)))
            case RollLetters():
                rng = chance(seed, "letters", self.letter_rolls)
                first = dice.roll_letters(self.rules.letter_dice, rng)
                faces = first if self._can_mime else dice.reroll_hands(first, self.rules.letter_dice, rng)
                return settled(action, faces=faces, hand_rerolled=faces != first)
            case Build():
                # A spell checker is too slow to ask at every keystroke.
                return settled(action, word=fold(action.word), found=False)
            case EndClock() if self.turn and self.phase in _IN_ANSWER_TIME:
                return self._at_the_last_bell(self.turn, action, officials)
            case Spell() | Mime():
                word = fold(action.word)
                if word in (CRASH, CRASHWORD) and isinstance(action, Spell):
                    return settled(action, word=word, found=True)
                return settled(action, word=word, found=could_be_word(word) and officials.knows(word))
        return action

    def view(self, seat: int | None = None) -> Self:
        game = replace(self, setup=msgspec.structs.replace(self.setup, seed=0))
        turn = self.turn
        if not turn or turn.over:
            return game
        # Nobody learns from the dictionary before the word is in.
        draft = replace(turn.draft, found=False)
        mime = turn.mime if seat == turn.roller or self.finished else None
        return game._with(replace(turn, draft=draft, mime=mime))

    def recap(self) -> tuple[RoundRecap, ...]:
        return tuple(self._recap_of(turn) for turn in self.turns)

    def _at_the_last_bell(self, turn: Turn, bell: EndClock, officials: Officials) -> Action:
        """A good word that was typed but not sent is sent now."""
        picks = tuple(WILD if tile.die is None else tile.die for tile in turn.draft.tiles)
        sent = self.settle(Spell(turn.draft.word, picks, at=bell.at, auto=bell.auto), officials)
        with contextlib.suppress(Refusal):
            if isinstance(sent, Spell) and sent.found:
                play.spell(self.setup, turn, sent)  # Refuses one that is too short, or not the call.
                return sent
        return bell

    def _recap_of(self, turn: Turn) -> RoundRecap:
        answers = {
            each.seat: Answer(verdict.word, verdict.valid, verdict.reason, ruled=verdict.ruled)
            for each in turn.attempts
            if (verdict := each.verdict).word
        }
        return RoundRecap(
            kind="turn",
            cards=tuple(dice.SPECIALS.get(face, face) for face in turn.faces),
            scores=turn.scores,
            answers=tuple(answers.get(seat) for seat in range(len(self.seats))),
            done=turn.over,
            chooser=turn.roller,
            wilds=play.wilds_for(self.setup, turn, turn.roller),
            mimed=any(attempt.mimed for attempt in turn.attempts),
            events=tuple((event.seat, event.reason) for event in turn.events),
        )

    @classmethod
    def _opening(cls, setup: Setup) -> Self:
        for seat in setup.seats:
            if seat.help.head_start >= setup.rules.winning_score:
                raise Refusal("head_start_wins", name=seat.name, score=setup.rules.winning_score)
        clock = Clock.of(setup.rules.clock_seconds)
        return cls(setup=setup, clock=clock, silent_through=(-1,) * len(setup.seats))

    @property
    def _colours(self) -> list[str]:
        return [seat.colour for seat in self.seats]

    @property
    def _can_mime(self) -> bool:
        return not self.seats[self.seat_up].computer and bool(self.guessers())

    @property
    def _letter_roll(self) -> int:
        """The number of the letter roll in play, or else of the one to come."""
        return self.letter_rolls + (self.phase in (Phase.OPENING, Phase.JOKERS, Phase.LETTERS))

    def _legal(self) -> set[type[Action]]:
        turn = self.turn
        if self.finished:
            return {Ruling} if turn and turn.winner is not None else set()
        legal = set(_MOVES[self.phase])
        if not turn:
            return legal
        if turn.phase is Phase.BUILDING and self.clock.length and not self.rules.may_end_early:
            legal -= {Spell, Concede}
        if turn.over and play.open_to_ruling(turn):
            legal.add(Ruling)
        if turn.mime_timed_out:
            legal.add(Guess)  # A guess in the last second is named after the bell.
        if self._listening(turn):
            legal.add(Shout)
        return legal

    def _listening(self, turn: Turn) -> bool:
        """Whether a shout would count, for or against. One that is merely late costs nothing."""
        if turn.phase is Phase.LETTERS:
            return not turn.faces
        if turn.phase in _IN_ANSWER_TIME:
            return SKULL not in turn.faces
        return turn.phase not in (Phase.JOKERS, Phase.RULING)

    def _legal_while_paused(self) -> set[type[Action]]:
        return {Void}

    def _apply(self, action: Action) -> Self:
        if isinstance(action, RollForStart):
            dice.check_start(action.faces, self._colours)
            return replace(self, start_roll=action.faces)
        if isinstance(action, RollJokers):
            return self._roll_jokers(action.faces)
        setup, turn = self.setup, self.turn
        assert turn, "only the rolls above are legal before the first turn"
        match action:
            case RollLetters():
                return self._roll_letters(turn, action)
            case Shout(seat):
                return self._shout(turn, seat)
            case Build():
                return self._with(play.build(setup, turn, action))
            case Spell():
                return self._moved_on(play.spell(setup, turn, action))
            case CallLength(seat, length):
                self.check_seat(seat)
                return self._with(play.call(setup, turn, seat, length))
            case Mime():
                return self._with(play.choose_mime(setup, turn, action))
            case StartClock():
                return self._moved_on(replace(turn, phase=Phase.MIMING))
            case Guess(seat):
                self.check_seat(seat)
                return self._moved_on(play.guess(setup, turn, seat))
            case Concede():
                return self._moved_on(play.concede(setup, turn))
            case EndClock():
                return self._moved_on(play.time_up(setup, turn))
            case Ruling():
                if action.round not in (None, len(self.earlier)):
                    raise Refusal("ruling_too_late")
                return self._moved_on(play.rule(setup, turn, fold(action.word), action.stands))
            case Next():
                return self._moved_on(play.rule(setup, turn, turn.attempts[-1].verdict.word, False))
            case Void():
                return self._moved_on(note(setup, turn.awaiting_reroll(), turn.roller, "roll_voided"))
        raise Refusal("not_now")

    def _roll_jokers(self, faces: tuple[str, ...]) -> Self:
        dice.check_faces(faces, [dice.JOKER_FACES] * dice.JOKERS)
        roller, last = self.seat_up, self.turn
        then = last.then if last and last.extra_turn is not None else self.left_of(roller)
        turn = Turn(roller=roller, then=then, totals_before=self.totals, jokers=faces)
        earlier = self.earlier.followed_by(last) if last else self.earlier
        clock = Clock.of(self.rules.clock_seconds)
        return replace(self, earlier=earlier, turn=set_wilds_aside(self.setup, turn), clock=clock)

    def _roll_letters(self, turn: Turn, roll: RollLetters) -> Self:
        rolled = self.rules.letter_dice
        dice.check_faces(roll.faces, rolled if self._can_mime else dice.handless(rolled))
        if roll.hand_rerolled:
            if self._can_mime:
                raise Refusal("impossible_roll")
            turn = note(self.setup, turn, turn.roller, "hand_rerolled")
        if STAR in roll.faces:
            phase = Phase.CALLING
        elif HAND in roll.faces and self._can_mime:
            phase = Phase.CHOOSING
        else:
            phase = Phase.BUILDING
        game = replace(self, letter_rolls=self.letter_rolls + 1)
        return game._moved_on(replace(turn, faces=roll.faces, phase=phase))

    def _shout(self, turn: Turn, seat: int) -> Self:
        self.check_seat(seat)
        if self.silenced(seat):
            raise Refusal("silenced", name=self.seats[seat].name)
        if SKULL in turn.faces:
            return self._moved_on(note(self.setup, turn.passed_to(seat).awaiting_reroll(), seat, "stole"))
        silent = list(self.silent_through)
        silent[seat] = self._letter_roll + 1
        game = replace(self, silent_through=tuple(silent))
        return game._with(penalise(self.setup, turn, seat, "false_crash"))

    def _with(self, turn: Turn) -> Self:
        return replace(self, turn=turn)

    def _moved_on(self, turn: Turn) -> Self:
        """The game at a new stage of the turn, with the clocks that this stage begins with."""
        if turn.phase in _ON_THE_TIMER:
            clock = Clock.of(self.rules.clock_seconds, Switch.ON)
        elif turn.phase in _BEFORE_THE_TIMER:
            clock = Clock.of(self.rules.clock_seconds)
        else:
            clock = self.clock.pushed(Switch.ENDED)
        game = replace(self._with(turn), clock=clock, answer_clock=None, finished=turn.winner is not None)
        return game.with_answer_time() if turn.phase in _IN_ANSWER_TIME else game
