"""Countdown for tests: a random player, stand-in officials, and a table to tell a moment of play at."""

from msgspec.structs import replace

from countdown_desktop.model.actions import (
    CorrectTypo,
    EndClock,
    Finish,
    GivePoints,
    Hint,
    MoreTime,
    PushSwitch,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.countdown.actions import (
    AskEveryone,
    BurnCard,
    CallLetter,
    CheckAnswer,
    CheckOnPaper,
    Claim,
    CorrectAnswer,
    DealByHand,
    Declare,
    EnterLetters,
    EnterNumbers,
    GiveBack,
    GiveWords,
    LastConundrum,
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
from countdown_desktop.model.countdown.answers import award
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_cards import PLACES
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from tests.support.seating import SEAT_CHANGES, setup_for, some_seat_change

# Against 1 for the rest, so that most rounds are played out.
WEIGHTS = {
    LastConundrum: 0.002,
    **dict.fromkeys((Void, DealByHand, EnterLetters, EnterNumbers, AskEveryone), 0.02),
    **dict.fromkeys((CorrectAnswer, Ruling, GivePoints), 0.05),
    **dict.fromkeys((MoreTime, GiveBack, WentWrong), 0.1),
    **dict.fromkeys(SEAT_CHANGES, 0.01),
}


def random_action(game, rng, comings_and_goings=False):
    """An unsettled action, never Finish, that the game accepts whatever the dictionary says."""
    timer = game.timer
    if timer.running and timer.run_out:
        return EndClock(auto=True, at=timer.elapsed)
    left_out = {Finish, BurnCard, Hint, CorrectTypo, *(() if comings_and_goings else SEAT_CHANGES)}
    kinds = sorted(game.legal_actions() - left_out, key=lambda kind: kind.__name__)
    action = None
    while action is None:
        (kind,) = rng.choices(kinds, [WEIGHTS.get(kind, 1) for kind in kinds])
        action = _some(kind, game, rng)
    at = timer.advanced_to(timer.elapsed + rng.randrange(12_000))
    if isinstance(action, PushSwitch) and at.run_out:
        return (
            EndClock(auto=True, at=at.elapsed)
            if timer.running
            else random_action(game, rng, comings_and_goings)
        )
    return replace(action, at=at.elapsed)


def _some(kind, game, rng):
    round = game.round
    if kind is CallLetter:
        return CallLetter(rng.choice([vowel for vowel in (True, False) if _passes(round.check_call, vowel)]))
    if kind is PickNumber:
        return PickNumber(rng.choice([place for place in PLACES if _passes(round.check_pick, place)]))
    if kind is PickNumbers:
        return PickNumbers(rng.choice([large for large in range(5) if _passes(round.places_for, large)]))
    if kind in SEAT_CHANGES:
        return some_seat_change(kind, game, rng)
    if kind in (Claim, Write, CheckAnswer, SayWords, SayNumber, WentWrong, Looked):
        return _some_claim(kind, round, rng)
    if kind is GivePoints:
        return GivePoints(rng.choice(game.seating.order), rng.randint(1, 3))
    if kind is AskEveryone:
        return AskEveryone(not game.everyone_asked)
    if kind is SetTarget:
        return SetTarget(rng.choice([None, rng.randint(*game.rules.target_range)]))
    if kind is EnterLetters:
        count = game.rules.board_letters if round.KIND == "letters" else 9
        return EnterLetters("".join(rng.choices("AEINRST", k=count)))
    if kind is EnterNumbers:
        return EnterNumbers(tuple(rng.choices(range(1, 101), k=6)), rng.randint(1, 120))
    if kind is PushSwitch:
        return PushSwitch(rng.choice([None, *getattr(round, "may_buzz", ())]))
    if kind in (GiveWords, Declare):
        return _some_answers(kind, round, rng)
    if kind is ShowWorking:
        seat, text = round.owes_working, " + ".join(map(str, rng.sample(round.cards, 2)))
        return None if seat in round.people and round.fault_in(seat, text) else ShowWorking(seat, text)
    if kind is CheckOnPaper:
        return CheckOnPaper(round.owes_working, rng.random() < 0.8)
    if kind in (CorrectAnswer, Ruling):
        return _some_correction(kind, game, rng)
    return kind()


def _some_claim(kind, round, rng):
    if kind is Claim:
        return Claim(rng.choice(round.may_claim))
    if kind is Looked:
        return Looked(rng.random() < 0.5)
    if kind is WentWrong:
        seat = rng.choice(round.players)
        return WentWrong(seat) if _passes(round.went_wrong, seat) else None
    if round.phase is Phase.ENTERING:
        return Write("")
    text = str(_some_answer(round, rng) or "")
    if kind is Write:
        return Write(text[: rng.choice([5, 12])])
    if kind is CheckAnswer:
        return CheckAnswer(text) if text else None
    if round.checked and round.owners:
        return award(round, last=rng.random() < 0.5)
    seat = rng.choice(round.people_waiting) if round.speaker is None else round.speaker
    return SayWords({seat: text}) if kind is SayWords else SayNumber(seat, text)


def _passes(check, value):
    try:
        check(value)
    except Refusal:
        return False
    return True


def _some_answers(kind, round, rng):
    buzzer = getattr(round, "buzzer", None)
    waiting = round.waiting_for if buzzer is None else (buzzer,)
    return kind({seat: _some_answer(round, rng) for seat in rng.choice([waiting, waiting[:1]])})


def _some_answer(round, rng):
    if round.KIND == "numbers":
        return rng.choice([None, round.target, max(1, round.target + rng.randint(-12, 12))])
    if round.KIND == "conundrum":
        return rng.choice(["", round.card.answer, "".join(rng.sample(round.letters, len(round.letters)))])
    return "".join(rng.sample(round.cards + "Z", rng.randint(0, len(round.cards))))


def _some_correction(kind, game, rng):
    scored = [(index, round) for index, round in enumerate(game.rounds) if round.done and round.players]
    if not scored:
        return None
    index, round = rng.choice(scored)
    if kind is CorrectAnswer:
        return CorrectAnswer(index, rng.choice(round.players), str(_some_answer(round, rng) or ""))
    verdicts = [verdict for verdict in getattr(round, "verdicts", {}).values() if verdict.open_to_ruling]
    return Ruling(verdicts[0].word, not verdicts[0].valid, index) if verdicts else None


CARDS = (
    ConundrumCard("TRUCEPLUS", "SCULPTURE"),
    ConundrumCard("NEILTRACY", "CERTAINLY"),
    ConundrumCard("BITEBULBS", "BUBBLIEST"),
)


class Officials:
    """Knows every word but those that begin with S, and finds every even target reachable."""

    def knows(self, word):
        return word[0] != "S"

    def conundrum(self, dealt, easy=False):
        return CARDS[len(dealt) % len(CARDS)]

    def anagram(self, letters):
        return next((card.answer for card in CARDS if sorted(card.answer) == sorted(letters)), "")

    def reachable(self, cards, low, high, fractions, most_cards):
        return [target for target in range(low, high + 1) if target % (2 if most_cards == 6 else 4) == 0]

    def everyday_word(self, letters, wilds):
        return letters[::-1]

    def easiest_steps(self, cards, target):
        return ["100 × 5 = 500"]


class Table:
    """A game of Countdown without a host."""

    def __init__(self, count=2, *, officials=None, helps=(), youngest=0, practice=False, **rules):
        setup = setup_for("countdown", count, **rules)
        helps = [*helps, *[Help()] * count]
        seats = tuple(replace(seat, help=help) for seat, help in zip(setup.seats, helps, strict=False))
        self.game = CountdownGame.begin(replace(setup, seats=seats, youngest=youngest, practice=practice))
        self.officials = officials or Officials()

    @property
    def round(self):
        return self.game.round

    def do(self, *actions):
        for action in actions:
            self.game = self.game.apply(self.game.settle(action, self.officials))
        return self

    def refusal(self, action):
        try:
            self.do(action)
        except Refusal as refusal:
            return refusal.reason.code
        return None

    def bell(self):
        return self.do(EndClock(auto=True, at=self.game.timer.length))

    def call(self, calls):
        return self.do(*(CallLetter(call == "V") for call in calls))

    def pick(self, large):
        return self.do(*map(PickNumber, [*range(large), *range(4, 10 - large)]))

    def letters(self, *words, cards="CREATIONS"):
        self.do(EnterLetters(cards), StartClock()).bell()
        return self.do(GiveWords(dict(enumerate(words))))

    def numbers(self, *declared, cards=(100, 5, 3, 2, 1, 4), target=500):
        self.do(EnterNumbers(cards, target), StartClock()).bell()
        return self.do(Declare(dict(enumerate(declared))))

    def to_the_claims(self, cards="CREATIONS"):
        entry = (
            EnterLetters(cards) if self.round.KIND == "letters" else EnterNumbers((100, 5, 3, 2, 1, 4), 500)
        )
        return self.do(entry, StartClock()).bell()

    def buzz(self, seat, word, at=1000):
        return self.do(PushSwitch(seat, at=at), GiveWords({seat: word}))

    def pass_round(self):
        """Nobody has an answer."""
        count = len(self.game.seats)
        if self.round.KIND == "letters":
            return self.letters(*[""] * count)
        if self.round.KIND == "numbers":
            return self.numbers(*[None] * count)
        self.do(TurnCard()).bell()
        return (
            self.do(GiveWords(dict.fromkeys(range(count), "")))
            if self.round.phase is Phase.ANSWERING
            else self
        )
