"""What may be done inside a round, and what each action makes of it. Piles and clocks are the game's."""

from dataclasses import replace

from countdown_desktop.model.actions import Action, CorrectTypo, EndClock, Ruling, StartClock
from countdown_desktop.model.countdown.actions import (
    BurnCard,
    CallLetter,
    CheckAnswer,
    CheckOnPaper,
    Claim,
    CloseClaims,
    DealByHand,
    Declare,
    EnterLetters,
    EnterNumbers,
    FillBoard,
    GiveBack,
    GiveWords,
    Look,
    Looked,
    PickNumber,
    PickNumbers,
    SayNumber,
    SayWords,
    SetTarget,
    ShowWorking,
    TurnCard,
    WentWrong,
    Write,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.numbers import NumbersRound, Shown
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.refusal import Refusal

_BY_PHASE: dict[tuple[str, Phase], set[type[Action]]] = {
    ("letters", Phase.DEALING): {CallLetter, FillBoard, EnterLetters},
    ("letters", Phase.ENTERING): {Write, EnterLetters},
    ("numbers", Phase.ENTERING): {Write, EnterNumbers},
    ("conundrum", Phase.ENTERING): {Write, EnterLetters},
    ("letters", Phase.READY): {StartClock},
    ("numbers", Phase.TARGET): {SetTarget, EnterNumbers},
    ("numbers", Phase.DEALING): {PickNumber, PickNumbers, EnterNumbers},
    ("numbers", Phase.READY): {StartClock},
    ("numbers", Phase.WORKING): {ShowWorking, CheckOnPaper, SayNumber, WentWrong},
    ("conundrum", Phase.READY): {TurnCard, BurnCard, EnterLetters},
}


def moves_in(round: Round) -> set[type[Action]]:
    possible: dict[type[Action], object] = {}
    match round:
        case ConundrumRound(buzzer=int()):
            possible = {GiveWords: not round.looking, Look: round.may_look, Looked: round.looking}
        case WordRound(takes_answers=True):
            possible = {
                GiveWords: round.waiting_for,
                SayWords: round.people_waiting,
                Ruling: round.said or round.fallen,
                CorrectTypo: round.may_correct_typo,
            }
        case NumbersRound(takes_answers=True):
            possible = {
                Declare: round.waiting_for,
                SayNumber: round.people_waiting,
                WentWrong: round.speaker is not None or round.owners or round.said,
            }
        case NumbersRound(done=True):
            possible = {WentWrong: any(round.scores[seat] for seat in round.people)}
    possible[DealByHand] = round.phase in (Phase.TARGET, Phase.DEALING, Phase.READY)
    now = {kind for kind, allowed in possible.items() if allowed}
    return now | round.answer_actions() | _BY_PHASE.get((round.KIND, round.phase), set())


def after(action: Action, round: Round) -> Round:
    match action, round:
        case Claim(seat), _:
            return round.claim(seat)
        case GiveBack(), _:
            return round.give_back()
        case Write(text, picks), _:
            return round.write(text, picks)
        case CloseClaims(), _:
            return round.close_claims()
        case EndClock(), _:
            return round.at_the_bell()

        case EnterLetters(letters, answer), ConundrumRound():
            return round.entered(letters, answer)
        case Look(), ConundrumRound():
            return round.look()
        case Looked(right), ConundrumRound():
            return round.looked(right)
        case GiveWords(words, found), ConundrumRound(written=False):
            return round.answer_buzz(words, found)

        case CheckAnswer(word, found), WordRound():
            return round.check(word, found=found)
        case GiveWords(words, found), WordRound():
            return round.give(words, found)
        case SayWords(words, found, last), WordRound():
            return round.give(words, found, aloud=True, last=last)
        case CorrectTypo(seat, word, found), WordRound():
            return round.correct_typo(seat, word, found)

        case _, NumbersRound():
            return _in_numbers(action, round)
    raise Refusal("not_now")


def _in_numbers(action: Action, round: NumbersRound) -> NumbersRound:
    match action:
        case SetTarget(target, drawn):
            return replace(round.with_target(target), drawn=drawn)
        case PickNumber():
            picked = round.pick(action.place, action.card, action.target, action.redeal)
            return picked.with_own_target(action.own_target)
        case PickNumbers(large, picks) if [pick.place for pick in picks] == round.places_for(large):
            for pick in picks:
                round = _in_numbers(pick, round)
            return round
        case EnterNumbers(cards, target, own_target):
            return round.entered(cards, target).with_own_target(own_target)
        case Declare(numbers, typed):
            return round.declare(numbers, typed)
        case CheckAnswer(text=text, number=number):
            return round.check(text, number)
        case SayNumber(seat, text, number, also, last):
            return round.say((seat, *also), text, number, last=last)
        case WentWrong(seat):
            return round.went_wrong(seat)
        case ShowWorking(seat, text, stands):
            return round.show(seat, Shown(stands, text))
        case CheckOnPaper(seat, stands):
            return round.show(seat, Shown(stands))
    raise Refusal("not_now")
