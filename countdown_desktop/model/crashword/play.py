"""Play on the letter dice: building, calling, miming, the bell and the table's rulings."""

from dataclasses import replace
from functools import partial

from countdown_desktop.model.crashword.actions import Build, Mime, Spell
from countdown_desktop.model.crashword.laying import lay
from countdown_desktop.model.crashword.scoring import conclude, ended, extra_points, penalise
from countdown_desktop.model.crashword.turn import MIME_PHASES, Attempt, Call, Draft, Phase, Turn
from countdown_desktop.model.lexicon import check_entry, judge, spelt_by, typos_of
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.setup import Setup

# Where the calls begin, when a key makes the first.
FIRST_CALL = 3


def wilds_for(setup: Setup, turn: Turn, seat: int) -> int:
    return turn.wilds + setup.seats[seat].help.extra_wild


def fits_dice(setup: Setup, turn: Turn, seat: int, word: str) -> bool:
    """Return whether the seat can spell the word from the dice and its wilds."""
    return spelt_by(word, turn.letters, wilds_for(setup, turn, seat) + turn.unseen)


def has_real_dice(setup: Setup, seat: int) -> bool:
    """Return whether the seat rolls real dice. The app rolls for a computer."""
    return setup.rules.dealing == "by_hand" and not setup.seats[seat].computer


def build(setup: Setup, turn: Turn, entry: Build | Spell) -> Turn:
    word = setup.alphabet.fold(entry.word)
    tiles = lay(word, turn.faces, wilds_for(setup, turn, turn.seat_up), entry.picks, setup.alphabet)
    if not (word.startswith(turn.at_the_bell) or turn.at_the_bell.startswith(word)):
        raise Refusal("begun_again", word=turn.at_the_bell)
    return replace(turn, draft=Draft(tiles))


def spell(setup: Setup, turn: Turn, entry: Spell) -> Turn:
    """Hand a word in. One that no ruling could save is a typo, and is sent back at no cost."""
    turn = build(setup, turn, entry)
    if turn.top_call and len(turn.draft.word) != turn.top_call.length:
        raise Refusal("not_the_call", length=turn.top_call.length)
    _refuse_typo(_attempt(setup, turn, turn.draft.word, entry.found))
    return _hand_in(setup, turn, entry.found)


def callable_lengths(setup: Setup, turn: Turn, seat: int) -> range:
    if seat not in turn.seating.playing:
        return range(0)
    longest = len(turn.letters) + turn.unseen + wilds_for(setup, turn, seat)
    return range(max(call_of(turn, seat) + 1, setup.rules.shortest_word), longest + 1)


def call_of(turn: Turn, seat: int) -> int:
    return next((call.length for call in turn.calls if call.seat == seat), 0)


def worth_of(setup: Setup, turn: Turn, call: Call) -> int:
    """Return what a call would score. Calls are ranked by it, or a weaker seat would never win a star."""
    return call.length + extra_points(setup, turn, call.seat)


def next_call(setup: Setup, turn: Turn, seat: int) -> int | None:
    """Return what the seat's key calls: one more than the highest so far, or as near to that as it can."""
    lengths = callable_lengths(setup, turn, seat)
    wanted = FIRST_CALL
    if turn.calls:
        to_beat = worth_of(setup, turn, turn.calls[0]) + 1 - extra_points(setup, turn, seat)
        wanted = max(to_beat, min(FIRST_CALL, turn.calls[0].length + 1))
    return min(max(wanted, lengths[0]), lengths[-1]) if lengths else None


def call(setup: Setup, turn: Turn, seat: int, length: int) -> Turn:
    lengths = callable_lengths(setup, turn, seat)
    if not lengths:
        raise Refusal("no_call_left", name=setup.seats[seat].name)
    if length not in lengths:
        raise Refusal("call_range", name=setup.seats[seat].name, fewest=lengths[0], most=lengths[-1])
    called = turn.called(Call(seat, length), partial(worth_of, setup, turn))
    return called if setup.seats[seat].computer else replace(called, last_caller=seat)


def adjust_call(setup: Setup, turn: Turn, by: int) -> Turn:
    seat = turn.last_caller
    assert seat is not None
    others = tuple(each for each in turn.calls if each.seat != seat)
    return call(setup, replace(turn, calls=others), seat, call_of(turn, seat) + by)


def fits_mime(setup: Setup, turn: Turn, word: str) -> bool:
    """Return whether the dice allow this word to be mimed."""
    return not setup.rules.mime_from_dice or fits_dice(setup, turn, turn.roller, word)


def choose_mime(setup: Setup, turn: Turn, entry: Mime) -> Turn:
    """Take the secret word. No refusal names it or its letters, since the room can see the screen."""
    word = setup.alphabet.fold(entry.word)
    check_entry(word)
    mime = _attempt(setup, turn, word, entry.found, ruling=entry.accepted or None)
    _refuse_typo(mime)
    if not fits_mime(setup, turn, word):
        raise Refusal("mime_not_on_dice")
    if not mime.verdict.valid:
        raise Refusal("not_in_dictionary")
    return replace(turn, phase=Phase.MIME_READY, mime=replace(mime, mimed=True))


def guessers(setup: Setup, turn: Turn) -> tuple[int, ...]:
    return tuple(
        seat for seat in turn.seating.playing if seat != turn.roller and not setup.seats[seat].computer
    )


def guess(setup: Setup, turn: Turn, seat: int) -> Turn:
    if seat not in guessers(setup, turn) or not turn.mime:
        raise Refusal("cannot_guess", name=setup.seats[seat].name)
    before = turn.before_last_attempt() if turn.mime_timed_out else turn
    return conclude(setup, before, replace(turn.mime, guesser=seat))


def concede(setup: Setup, turn: Turn) -> Turn:
    nothing = replace(_attempt(setup, turn, "", False), mimed=turn.phase is Phase.CHOOSING)
    return conclude(setup, turn, turn.mime or nothing)


def time_up(setup: Setup, turn: Turn) -> Turn:
    """Ring the bell. A good word that was typed in the answer time has been settled as `Spell` instead."""
    word = turn.draft.word
    match turn.phase:
        case Phase.BUILDING if has_real_dice(setup, turn.roller):
            # The word lies in real dice, and has yet to be typed.
            return replace(turn, phase=Phase.FINISHING)
        case Phase.BUILDING if word:
            return replace(turn, phase=Phase.FINISHING, at_the_bell=word)
        case Phase.CALLING if turn.calls:
            return replace(turn, phase=Phase.SPELLING)
        case Phase.CALLING:
            return ended(penalise(setup, turn, turn.roller, "nobody_called"))
        case Phase.MIMING:
            return replace(concede(setup, turn), mime_timed_out=True)
        case Phase.SPELLING if turn.top_call and len(word) != turn.top_call.length:
            return concede(setup, turn)
    return _hand_in(setup, turn, found=False)


def open_to_ruling(turn: Turn) -> bool:
    """Return whether a ruling on the last word could change the score."""
    if not turn.attempts:
        return False
    last = turn.attempts[-1]
    return last.verdict.open_to_ruling and not (last.mimed and last.guesser is None)


def rule(setup: Setup, turn: Turn, word: str, stands: bool) -> Turn:
    last = turn.attempts[-1]
    if word != last.verdict.word:
        raise Refusal("ruling_too_late")
    if turn.over and stands == last.verdict.valid:
        raise Refusal("not_now")
    verdict = judge(word, None, found=last.found, alphabet=setup.alphabet, ruling=stands)
    return conclude(setup, turn.before_last_attempt(), replace(last, verdict=verdict))


def typo_corrections(setup: Setup, turn: Turn) -> list[str]:
    """List what the rejected word may be a typo for. Each must be on the dice, and be the call."""
    word, wilds = turn.attempts[-1].verdict.word, wilds_for(setup, turn, turn.seat_up) + turn.unseen
    shortest = len(word) if turn.calls else setup.rules.shortest_word
    typos = typos_of(word, setup.alphabet.letters if wilds else turn.letters)
    return [typo for typo in typos if len(typo) >= shortest and spelt_by(typo, turn.letters, wilds)]


def correct_typo(setup: Setup, turn: Turn, word: str, found: bool) -> Turn:
    if not found or word not in typo_corrections(setup, turn):
        raise Refusal("not_a_slip")
    tiles = lay(word, turn.faces, wilds_for(setup, turn, turn.seat_up), (), setup.alphabet)
    before = turn.before_last_attempt()
    meant = replace(_attempt(setup, turn, word, found), mended=True)
    return conclude(setup, replace(before, draft=Draft(tiles)), meant)


def reseated(setup: Setup, turn: Turn, out: frozenset[int]) -> Turn:
    """Take seats that are out from the turn, but for its roller, its callers and its last guesser."""
    for seat in turn.seating.playing:
        miming = turn.phase in MIME_PHASES
        begun = seat in (turn.roller, turn.shouter) or call_of(turn, seat)
        needed = begun or (miming and guessers(setup, turn) == (seat,))
        if seat in out and not needed:
            turn = replace(turn, seating=turn.seating.without(seat))
    return turn


def _attempt(setup: Setup, turn: Turn, word: str, found: bool, ruling: bool | None = None) -> Attempt:
    verdict = judge(
        word, None, found=found, alphabet=setup.alphabet, shortest=setup.rules.shortest_word, ruling=ruling
    )
    return Attempt(turn.seat_up, verdict, found, len(turn.events))


def _refuse_typo(attempt: Attempt) -> None:
    if not attempt.verdict.open_to_ruling:
        raise Refusal.of(attempt.verdict.reason)


def _hand_in(setup: Setup, turn: Turn, found: bool) -> Turn:
    """Score the draft, unless the dictionary rejects it: then the table has its say first."""
    attempt = _attempt(setup, turn, turn.draft.word, found)
    if attempt.verdict.open_to_ruling and not attempt.verdict.valid:
        return replace(turn, phase=Phase.RULING, attempts=(*turn.attempts, attempt))
    return conclude(setup, turn, attempt)
