"""A game of Crashword: which action may come next, and what it does to the turn and the timer."""

from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import add
from typing import ClassVar, Self

from countdown_desktop.model.actions import (
    SHARED_ACTIONS,
    Action,
    CorrectTypo,
    EndClock,
    Finish,
    Hint,
    Next,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.crashword import dice, play
from countdown_desktop.model.crashword.actions import (
    CRASHWORD_ACTIONS,
    AdjustCall,
    Build,
    CallLength,
    Concede,
    EnterDice,
    Guess,
    Mime,
    RollForStart,
    RollJokers,
    RollLetters,
    RuleOnShout,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.laying import Tile
from countdown_desktop.model.crashword.past_turns import PastTurns
from countdown_desktop.model.crashword.recap import recap_of
from countdown_desktop.model.crashword.scoring import (
    extra_points,
    note,
    penalise,
    points_for,
    set_wilds_aside,
)
from countdown_desktop.model.crashword.settling import settle
from countdown_desktop.model.crashword.shouts import Shouts, shout_would_count, skull_is_unknown
from countdown_desktop.model.crashword.turn import IN_ANSWER_TIME, Draft, Event, Phase, Turn
from countdown_desktop.model.game import COVERED, Game, SeatKeys
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.lexicon import check_entry
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seating import Seating
from countdown_desktop.model.setup import Setup

_MOVES: dict[Phase, set[type[Action]]] = {
    Phase.OPENING: {RollForStart},
    Phase.JOKERS: {RollJokers},
    Phase.LETTERS: {RollLetters},
    Phase.BUILDING: {Build, Spell, Concede, Void},
    Phase.FINISHING: {Build, Spell, Concede, Void},
    Phase.STAR_READY: {StartClock, Void},
    Phase.CALLING: {CallLength, Void},
    Phase.SPELLING: {Build, Spell, Concede, Void},
    Phase.CHOOSING: {Mime, Concede, Void},
    Phase.MIME_READY: {Mime, StartClock, Concede, Void},
    Phase.MIMING: {Guess, Concede, Void},
    Phase.RULING: {Ruling, CorrectTypo, Next, Void},
}
_ON_THE_TIMER = {Phase.BUILDING, Phase.CALLING, Phase.MIMING}
_BEFORE_THE_TIMER = {Phase.LETTERS, Phase.STAR_READY, Phase.CHOOSING, Phase.MIME_READY}
_CALLS_OR_MIME = {Phase.CALLING, Phase.SPELLING, Phase.MIMING}
_BEFORE_CALLS_OR_MIME = {Phase.STAR_READY, Phase.CHOOSING, Phase.MIME_READY}


@dataclass(frozen=True, kw_only=True)
class CrashwordGame(Game):
    ACTIONS: ClassVar[tuple[type[Action], ...]] = (*SHARED_ACTIONS, *CRASHWORD_ACTIONS)
    MOST_SEATS: ClassVar[int] = len(dice.JOKER_FACES)
    OWN_MOVES = frozenset({RollForStart, RollJokers, RollLetters, Build, Spell, Concede, Mime, CorrectTypo})

    start_roll: tuple[str, ...] = ()
    earlier: PastTurns = field(default_factory=PastTurns)
    turn: Turn | None = None  # The turn in play, or the one just over.
    letter_rolls: int = 0
    shouts: Shouts = field(default_factory=Shouts)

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
        turn = self.turn
        if not turn:
            return self.seating.first_from(self.starter)
        if not turn.over:
            return turn.seat_up
        if turn.extra_turn is not None and turn.extra_turn not in self.seating.out:
            return turn.extra_turn
        return self.seating.left_of(turn.after)

    @property
    def present(self) -> tuple[int, ...]:
        return self.turn.seating.playing if self.turn and not self.turn.over else self.seating.playing

    @property
    def real_dice(self) -> bool:
        """Whether the table enters the next roll, and the app does not roll it."""
        return play.has_real_dice(self.setup, self.seat_up)

    @property
    def draft_points(self) -> int:
        """What the word in the making would score, if it is long enough to be handed in."""
        if not self.turn:
            return 0
        word, call = self.turn.draft.word, self.turn.top_call
        fits = len(word) == call.length if call else len(word) >= self.rules.shortest_word
        return points_for(word) if fits else 0

    @property
    def totals(self) -> tuple[int, ...]:
        if self.turn:
            return self.turn.totals
        return tuple(start + self.bonuses.get(0, {}).get(seat, 0) for seat, start in enumerate(self.starts))

    @property
    def round_index(self) -> int:
        return len(self.earlier)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.turn and self.turn.winner is not None:
            return (self.turn.winner,)
        return super().winners

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in the game, the oldest first."""
        if not self.start_roll:
            return ()
        start = Event(self.starter, 0, because("starts", name=self.seats[self.starter].name))
        return (start, *(event for turn in self.turns for event in turn.events))

    @property
    def colours_in_play(self) -> list[str]:
        return [self.seats[seat].colour for seat in self.seating.playing]

    @property
    def can_mime(self) -> bool:
        return not self.seats[self.seat_up].computer and bool(self.guessers())

    def wilds_for(self, seat: int) -> int:
        return play.wilds_for(self.setup, self.turn, seat) if self.turn else 0

    def extra_points_for(self, seat: int) -> int:
        """Return what a fair game adds to the seat's word in this turn."""
        return extra_points(self.setup, self.turn, seat) if self.turn else 0

    @property
    def wild_colours(self) -> tuple[str, ...]:
        """The colour of each wild on the table. A seat's extra wild lies there only for its own word."""
        turn = self.turn
        if not turn:
            return ()
        seat = turn.attempts[-1].seat if turn.over and turn.attempts else turn.seat_up
        extra = self.seats[seat].help.extra_wild and turn.phase not in (Phase.STAR_READY, Phase.CALLING)
        return (turn.wild_colour,) * turn.wilds + (self.seats[seat].colour,) * extra

    def callable_lengths(self, seat: int) -> range:
        """Return the lengths that a seat may call, or raise its call to."""
        if self.turn and self.phase is Phase.CALLING:
            return play.callable_lengths(self.setup, self.turn, seat)
        return range(0)

    def guessers(self) -> tuple[int, ...]:
        """Return who can guess the roller's mime: the other people."""
        return play.guessers(self.setup, self.turn) if self.turn else ()

    def silenced(self, seat: int) -> bool:
        return self.shouts.silenced(seat, self._letter_roll)

    @property
    def seat_keys(self) -> SeatKeys:
        if self.turn and self.phase is Phase.FINISHING and self.timer.running and not self.turn.unseen:
            return SeatKeys.CRASH  # With a skull they do nothing now, but to say so would point it out.
        legal = self.legal_actions()
        meanings = {Shout: SeatKeys.CRASH, CallLength: SeatKeys.CALL, Guess: SeatKeys.GUESS}
        return next((meaning for kind, meaning in meanings.items() if kind in legal), SeatKeys.NONE)

    def seat_key(self, seat: int) -> Action | None:
        turn = self.turn
        if not turn or seat not in turn.seating.playing:
            return None
        match self.seat_keys:
            case SeatKeys.CRASH if shout_would_count(turn) and not self.silenced(seat):
                no_skull = SKULL not in turn.faces and not skull_is_unknown(self.setup, turn)
                pays_twice = no_skull and self.shouts.has_paid(seat, self._letter_roll)
                return None if pays_twice else Shout(seat)
            case SeatKeys.CALL if length := play.next_call(self.setup, turn, seat):
                return CallLength(seat, length)
            case SeatKeys.GUESS if seat in self.guessers():
                return Guess(seat)
        return None

    def may_take_hint(self, seat: int) -> bool:
        turn = self.turn
        if not turn or turn.hint or turn.unseen or seat != turn.roller:
            return False
        return turn.phase is Phase.BUILDING and self.clock.running and self.seats[seat].has_hints

    def typo_corrections(self, seat: int) -> list[str]:
        rejected = self.turn and self.phase is Phase.RULING and seat == self.seat_up
        return play.typo_corrections(self.setup, self.turn) if self.turn and rejected else []

    def settle(self, action: Action, officials: Officials) -> Action:
        return settle(self, action, officials)

    def _recaps(self) -> tuple[RoundRecap, ...]:
        return self._recap

    def _with_totals_moved(self, change: tuple[int, ...]) -> Self:
        turn = self.turn
        game = (
            self._with(replace(turn, totals_before=tuple(map(add, turn.totals_before, change))))
            if turn
            else self
        )
        won = not self.finished and max(game.totals) >= self.rules.winning_score
        return game.apply(Finish()) if won else game

    @cached_property
    def _recap(self) -> tuple[RoundRecap, ...]:
        return tuple(recap_of(self.setup, turn) for turn in self.turns)

    @classmethod
    def _opening(cls, setup: Setup, seating: Seating, starts: tuple[int, ...]) -> Self:
        game = cls(setup=setup, seating=seating, starts=starts, clock=Clock.of(setup.rules.clock_seconds))
        game._check_starts()
        return game

    def _check_starts(self) -> None:
        for seat, start in zip(self.seats, self.starts, strict=True):
            if start >= self.rules.winning_score:
                raise Refusal("head_start_wins", name=seat.name, score=self.rules.winning_score)

    def _without_secrets(self, seat: int | None) -> Self:
        turn = self.turn
        if not turn or turn.over:
            return self
        if seat not in (None, turn.seat_up):
            turn = replace(turn, draft=Draft(), at_the_bell="", hint="")
        return self._with(turn if seat == turn.roller or self.finished else replace(turn, mime=None))

    def _with_puzzle_covered(self) -> Self:
        turn = self.turn
        assert turn, "no clock runs before the first turn"
        draft = Draft(tuple(Tile(COVERED, tile.die) for tile in turn.draft.tiles))
        covered = replace(turn, faces=COVERED * len(turn.faces), draft=draft, hint=turn.hint and COVERED)
        return self._with(replace(covered, at_the_bell=COVERED * len(turn.at_the_bell)))

    def _with_new_seat(self) -> Self:
        self._check_starts()
        turns = [replace(turn, totals_before=(*turn.totals_before, self.starts[-1])) for turn in self.turns]
        earlier = reduce(PastTurns.followed_by, turns[:-1], PastTurns())
        return replace(self, earlier=earlier, turn=turns[-1] if turns else None)

    def _reseated(self) -> Self:
        if not self.turn or self.turn.over:
            return self
        return self._with(play.reseated(self.setup, self.turn, self.seating.out))

    @property
    def _colours(self) -> list[str]:
        return [seat.colour for seat in self.seats]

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
        if turn.shouter is not None:
            return {RuleOnShout}
        if turn.phase is Phase.LETTERS and self.real_dice:
            legal.add(EnterDice)
        if turn.phase is Phase.BUILDING and self.clock.length and not self.rules.may_end_early:
            legal -= {Spell, Concede}
        if turn.over and play.open_to_ruling(turn):
            legal.add(Ruling)
        if turn.mime_timed_out:
            legal.add(Guess)  # A guess in the last second is named after the bell.
        if turn.phase is Phase.CALLING and turn.last_caller is not None:
            legal.add(AdjustCall)
        if self.may_take_hint(turn.roller):
            legal.add(Hint)
        if shout_would_count(turn):
            legal |= {RuleOnShout} if turn.phase in _CALLS_OR_MIME else {RuleOnShout, Shout}
        return legal

    def _legal_while_paused(self) -> set[type[Action]]:
        return {Void}

    def _apply(self, action: Action) -> Self:
        if isinstance(action, RollForStart):
            dice.check_start(action.faces, self.colours_in_play)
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
            case RuleOnShout(seat, skull):
                return self._rule_on_shout(turn, seat, skull)
            case EnterDice(faces):
                if len(faces) > len(self.rules.letter_dice):
                    raise Refusal("all_dice_entered")
                if not set(faces) <= {*self.alphabet.letters, *dice.SPECIALS}:
                    raise Refusal("not_a_face")
                return self._with(replace(turn, entered=faces))
            case Build():
                return self._with(play.build(setup, turn, action))
            case Spell():
                return self._moved_on(play.spell(setup, turn, action))
            case CallLength(seat, length):
                self.check_seat(seat)
                return self._with(play.call(setup, turn, seat, length))
            case AdjustCall(by):
                return self._with(play.adjust_call(setup, turn, by))
            case Hint(seat, text) if self.may_take_hint(seat):
                check_entry(text)
                return self._with(replace(turn, hint=text))
            case CorrectTypo(seat, word, found) if seat == turn.seat_up:
                return self._moved_on(play.correct_typo(setup, turn, word, found))
            case Mime():
                return self._with(play.choose_mime(setup, turn, action))
            case StartClock():
                star = turn.phase is Phase.STAR_READY
                return self._moved_on(replace(turn, phase=Phase.CALLING if star else Phase.MIMING))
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
                return self._moved_on(play.rule(setup, turn, self.alphabet.fold(action.word), action.stands))
            case Next():
                return self._moved_on(play.rule(setup, turn, turn.attempts[-1].verdict.word, False))
            case Void():
                return self._moved_on(note(setup, turn.awaiting_reroll(), turn.roller, "roll_voided"))
        raise Refusal("not_now")

    def _roll_jokers(self, faces: tuple[str, ...]) -> Self:
        dice.check_faces(faces, [(*dice.JOKER_FACES, *[dice.UNSEEN] * self.real_dice)] * dice.JOKERS)
        roller, last = self.seat_up, self.turn
        after = last.after if last and last.extra_turn == roller else roller
        turn = Turn(roller=roller, after=after, seating=self.seating, totals_before=self.totals, jokers=faces)
        turn = replace(turn, words_before=last.words_after) if last else turn
        earlier = self.earlier.followed_by(last) if last else self.earlier
        clock = Clock.of(self.rules.clock_seconds)
        return replace(self, earlier=earlier, turn=set_wilds_aside(self.setup, turn), clock=clock)

    def _roll_letters(self, turn: Turn, roll: RollLetters) -> Self:
        rolled = self.rules.letter_dice
        if self.real_dice:
            # The faces of the box's dice are unpublished, so a real die may show anything.
            rolled = (self.alphabet.letters + "".join(dice.SPECIALS) + dice.UNSEEN,) * len(rolled)
        dice.check_faces(roll.faces, rolled if self.can_mime or self.real_dice else dice.handless(rolled))
        if roll.hand_rerolled:
            if self.can_mime:
                raise Refusal("impossible_roll")
            turn = note(self.setup, turn, turn.roller, "hand_rerolled")
        if STAR in roll.faces:
            phase = Phase.STAR_READY
        elif HAND in roll.faces and self.can_mime:
            phase = Phase.CHOOSING
        else:
            phase = Phase.BUILDING
        game = replace(self, letter_rolls=self.letter_rolls + 1)
        return game._moved_on(replace(turn, faces=roll.faces, entered="", phase=phase))

    def _shout(self, turn: Turn, seat: int) -> Self:
        self._check_shouter(turn, seat)
        if skull_is_unknown(self.setup, turn):
            # The sand waits for the table's answer.
            clock = self.clock.pushed(Switch.ENDED) if self.clock.running else self.clock
            return replace(self, turn=replace(turn, shouter=seat), clock=clock)
        if SKULL in turn.faces:
            return self._stolen_by(turn, seat)
        if turn.phase in _BEFORE_CALLS_OR_MIME:
            # It may have been an early call or guess, so it costs no points.
            return self._after_false_shout(turn, note(self.setup, turn, seat, "pressed_early"), seat)
        return self._after_false_shout(turn, penalise(self.setup, turn, seat, "false_crash"), seat)

    def _rule_on_shout(self, turn: Turn, seat: int, skull: bool) -> Self:
        self._check_shouter(turn, seat)
        if turn.shouter != seat and (skull or turn.shouter is not None or SKULL in turn.faces):
            raise Refusal("not_now")
        if skull:
            return self._stolen_by(turn, seat)
        game = replace(self, clock=self.clock.pushed(Switch.ON)) if turn.phase is Phase.BUILDING else self
        if self.shouts.has_paid(seat, self._letter_roll) and turn.shouter == seat:
            return game._with(replace(turn, shouter=None))
        paid = penalise(self.setup, replace(turn, shouter=None), seat, "false_crash")
        return game._after_false_shout(turn, paid, seat)

    def _check_shouter(self, turn: Turn, seat: int) -> None:
        self.check_seat(seat)
        if self.silenced(seat):
            raise Refusal("silenced", name=self.seats[seat].name)
        if seat not in turn.seating.playing:
            raise Refusal("not_now")

    def _stolen_by(self, turn: Turn, seat: int) -> Self:
        stolen = note(self.setup, turn.passed_to(seat).awaiting_reroll(), seat, "stole")
        return self._moved_on(stolen)._reseated()

    def _after_false_shout(self, before: Turn, after: Turn, seat: int) -> Self:
        if self.shouts.has_paid(seat, self._letter_roll):
            raise Refusal("not_now")
        # A shout that costs nothing must not pay either.
        silences = self.rules.false_shout_silences or after.totals == before.totals
        shouts = self.shouts.after_false(seat, self._letter_roll, silences=silences)
        return replace(self, turn=after, shouts=shouts)

    def _with(self, turn: Turn) -> Self:
        return replace(self, turn=turn)

    def _moved_on(self, turn: Turn) -> Self:
        """Move to a new stage of the turn, and set the clocks as that stage begins."""
        if turn.phase in _ON_THE_TIMER:
            clock = Clock.of(self.rules.clock_seconds, Switch.ON)
        elif turn.phase in _BEFORE_THE_TIMER:
            clock = Clock.of(self.rules.clock_seconds)
        else:
            clock = self.clock.pushed(Switch.ENDED)
        game = replace(self._with(turn), clock=clock, answer_clock=None, finished=turn.winner is not None)
        return game.with_answer_time() if turn.phase in IN_ANSWER_TIME else game
