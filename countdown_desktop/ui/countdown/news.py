"""What the table says and sounds as a round goes on: the plaques' notes, what an entry cost, and the cues."""

from PySide6.QtCore import QLocale

from countdown_desktop.model.actions import Action, CorrectTypo, EndClock, Ruling
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    CheckAnswer,
    CloseClaims,
    Declare,
    EarlyBuzz,
    EnterLetters,
    EnterNumbers,
    FillBoard,
    LayOut,
    PickNumber,
    PickNumbers,
    SayNumber,
    SayWords,
    Shuffle,
    TurnCard,
    WentWrong,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.refusal import because
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.sound.sounds import Cue

_DEALS = (
    CallLetter,
    FillBoard,
    PickNumber,
    PickNumbers,
    TurnCard,
    EnterLetters,
    EnterNumbers,
    LayOut,
    Shuffle,
)


def seat_note(round: Round, seat: int) -> tuple[str, bool]:
    """Return what the seat is doing, and whether it is in turn."""
    if round.done and not (isinstance(round, ConundrumRound) and seat in round.buzzed_at):
        return (f"+{round.scores[seat]}", True) if round.scores[seat] else ("", False)
    if seat in round.seating.playing and seat not in round.players:
        return translate("countdown", "watching"), False
    if isinstance(round, ConundrumRound) and not round.written:
        return _buzz_note(round, seat)
    if round.phase in (Phase.ANSWERING, Phase.WORKING):
        return _answer_note(round, seat)
    if round.phase is Phase.THINKING:
        notes = {
            round.placer: translate("countdown", "placed the cards"),
            round.chooser: translate("countdown", "chose the cards"),
        }
        return notes.get(seat, ""), False
    notes = {
        round.placer: translate("countdown", "places the cards"),
        round.chooser: translate("countdown", "chooses"),
    }
    return notes.get(seat, ""), seat == (round.placer if round.phase is Phase.TARGET else round.chooser)


def _answer_note(round: Round, seat: int) -> tuple[str, bool]:
    if seat in round.owners:
        return f"✓ {round.checked.text}" if round.checked else translate("countdown", "is answering"), True
    if seat == round.speaker:
        return translate("countdown", "has the laptop") if round.passing else translate(
            "countdown", "is answering"
        ), True
    if seat not in round.heard or round.passing:
        return "", False
    answer = round.answer(seat)
    if not (answer and answer.text):
        return translate("countdown", "no answer"), False
    return f"{'✓' if answer.valid else '✗'} {answer.text}", False


def _buzz_note(round: ConundrumRound, seat: int) -> tuple[str, bool]:
    """Return a seat's note in a conundrum. A plaque with no note says that its key buzzes."""
    if seat not in round.buzzed_at:
        waits = round.buzzer is not None and seat in round.people
        return translate(
            "countdown", "waits", "under a player's name, while another answers"
        ) if waits else "", round.phase is Phase.READY and seat == round.chooser
    if seat == round.buzzer or round.scores[seat]:
        seconds = QLocale().toString(round.buzzed_at[seat] / 1000, "f", 1)
        return translate("countdown", "buzzed at {seconds} s").format(seconds=seconds), True
    return translate("countdown", "out this round"), False


def cost_of(action: Action, before: CountdownGame, after: CountdownGame) -> str:
    """Return a sentence, if the action put a person out of the round, or cut it short."""
    was, round = before.round, after.round

    def about(seat: int, text: str, **facts: object) -> str:
        return text.format(name=after.seats[seat].name, **facts) if seat in was.people else ""

    if after.finished or before.deal != after.deal:
        return ""
    if was.done and not round.done:
        # Every seat's points leave the sheet for now, which is no loss to a seat whose answer stands.
        return translate("countdown", "The round is open again")
    if isinstance(was, ConundrumRound) and was.buzzer is not None:
        if after.answer_clock or round.scores[was.buzzer]:
            return ""
        out = about(was.buzzer, translate("countdown", "{name} is out of this round"))
        if out and isinstance(action, EndClock):
            out += ". " + translate("countdown", "Time ran out")
        return out and (_fallen_word(after, was.buzzer) or out)
    match action:
        case WentWrong(seat=seat):
            return about(seat, translate("countdown", "{name} went wrong, and scores nothing"))
        case SayNumber(seat=seat, number=None):
            return about(seat, translate("countdown", "{name} has no answer"))
        case SayNumber(seat=seat, number=int(number)) if (
            isinstance(was, NumbersRound)
            and not was.passing
            and not was.points_for(was.away_for(seat, number))
        ):
            too_far = translate("countdown", "{name} made {number}, which is too far away to score")
            return about(seat, too_far, number=number)
        case CheckAnswer(number=int(number)) if was.owners and not round.checked:
            too_far = translate("countdown", "{name} made {number}, which is too far away to score")
            return about(was.owners[0], too_far, number=number)
        case SayWords(words=typed) | Declare(typed=typed) if len(typed) == 1 and not any(typed.values()):
            return about(next(iter(typed)), translate("countdown", "{name} has no answer"))
        case CloseClaims() if (
            isinstance(was, WordRound | NumbersRound) and was.people_waiting and not was.best_said
        ):
            return translate("countdown", "Nobody had one")
        case EndClock(auto=False) if before.clock.length and len(round.people) > 1:
            return translate("countdown", "The clock was stopped early")
    return ""


def _fallen_word(game: CountdownGame, seat: int) -> str:
    answer = game.round.answer(seat)
    if not answer or answer.valid:
        return ""
    return say(because("word_failed", name=game.seats[seat].name, word=answer.text, why=answer.reason))


def cue(action: Action, before: CountdownGame, after: CountdownGame) -> Cue | None:
    round = after.round
    if isinstance(action, _DEALS):
        return Cue.CARD
    if isinstance(action, EarlyBuzz):
        return Cue.WRONG
    if round.done and (not before.round.done or isinstance(action, Ruling)):
        return Cue.RIGHT if any(round.scores) or not round.players else Cue.WRONG
    if isinstance(action, CheckAnswer):
        stands = round.checked or (
            bool(round.unowned) and round.unowned != before.round.unowned and round.unowned[-1].valid
        )
        return Cue.PEG if stands else Cue.WRONG
    if isinstance(action, SayWords | SayNumber | CorrectTypo) and not round.passing and round.heard:
        answer = round.answer(action.seat if isinstance(action, CorrectTypo) else round.heard[-1])
        return (Cue.PEG if answer.valid else Cue.WRONG) if answer else None
    wrong_buzz = before.answer_clock and not after.answer_clock and before.deal == after.deal
    return Cue.WRONG if wrong_buzz and not after.finished else None
