"""Crashword for tests: a random player, a referee, and a table with loaded dice."""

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
from countdown_desktop.model.crashword.actions import (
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
from countdown_desktop.model.crashword.dice import real_jokers
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS, Help
from tests.support.seating import SEAT_CHANGES, setup_for, some_seat_change

# Against 1 for the rest, so that scores climb and games end.
WEIGHTS = {Shout: 0.1, Void: 0.03, Concede: 0.05, PushSwitch: 0.1, MoreTime: 0.1, EndClock: 0.2, Ruling: 0.1}
WEIGHTS |= {RuleOnShout: 0.02}
WEIGHTS |= dict.fromkeys(SEAT_CHANGES, 0.02)


def random_action(game, rng, comings_and_goings=False):
    """An unsettled action, never Finish, that the game accepts whatever the dictionary says."""
    if game.timer.running and game.timer.run_out:
        return EndClock(auto=True, at=game.timer.elapsed)
    if game.phase is Phase.RULING and rng.random() < 0.8:
        # Or no game against a real dictionary would ever end.
        return Ruling(game.turn.attempts[-1].verdict.word, True)
    left_out = {Finish, GivePoints, Hint, CorrectTypo, *(() if comings_and_goings else SEAT_CHANGES)}
    kinds = sorted(game.legal_actions() - left_out, key=lambda kind: kind.__name__)
    actions = [action for kind in kinds if (action := _some(kind, game, rng))]
    (action,) = rng.choices(actions, [WEIGHTS.get(type(action), 1) for action in actions])
    return replace(action, at=game.timer.elapsed + rng.randrange(8000) * game.timer.running)


def _some(kind, game, rng):
    seat = rng.randrange(len(game.seats))
    if kind in (Build, Spell):
        word = _some_word(game, rng)
        return word and kind(word)
    if kind is Mime:
        word = _some_word(game, rng)
        return word and Mime(word, accepted=True)
    if kind is CallLength:
        lengths = game.callable_lengths(seat)
        return lengths and CallLength(seat, rng.choice(lengths))
    if kind in SEAT_CHANGES:
        return some_seat_change(kind, game, rng)
    if kind is AdjustCall:
        can_rise = game.callable_lengths(game.turn.last_caller)
        return can_rise and AdjustCall(1)
    if kind is Guess:
        return Guess(rng.choice(game.guessers()))
    if kind is Shout:
        return game.seat_key(seat)
    if kind is RuleOnShout:
        if game.turn.shouter is not None:
            return RuleOnShout(game.turn.shouter, rng.random() < 0.5)
        return "!" not in game.turn.faces and isinstance(game.seat_key(seat), Shout) and RuleOnShout(seat)
    if kind is EnterDice:
        return EnterDice("".join(rng.choices("AEIRSTLNAEIRSTLN*&!", k=rng.choice((1, 12)))))
    if kind is RollForStart and game.real_dice:
        return RollForStart((rng.choice(game.colours_in_play),))
    if kind is RollJokers and game.real_dice:
        return RollJokers(real_jokers(game.seats[game.seat_up].colour, rng.randrange(5)))
    if kind is Ruling:
        verdict = game.turn.attempts[-1].verdict
        return Ruling(verdict.word, not verdict.valid)
    return kind()


def _some_word(game, rng):
    """Letters that fit the dice, the call and the bell. They are seldom in a real dictionary."""
    turn = game.turn
    if turn.at_the_bell:
        return turn.at_the_bell if len(turn.at_the_bell) >= game.rules.shortest_word else ""
    letters = [*turn.letters, *rng.choices("AEIRST", k=game.wilds_for(game.seat_up) + turn.unseen)]
    if len(letters) < game.rules.shortest_word:
        return ""
    length = turn.top_call.length if turn.top_call else rng.randint(game.rules.shortest_word, len(letters))
    return "".join(rng.sample(letters, length))


class Referee:
    """Knows every word but CRASHWORD and those that begin with D."""

    def knows(self, word):
        return word[0] != "D" and word != "CRASHWORD"

    def everyday_word(self, letters, wilds):
        return "SHOWED"


# Dice that can show all four of the rolls below, and any mix of specials.
DICE = ("C*CCCC", "R&RRRR", "A!AAAA", *(letter * 6 for letter in "SHWODEPLT"))
PLAIN, STAR, HAND, SKULL = "CRASHWODEPLT", "*RASHWODEPLT", "C&ASHWODEPLT", "CR!SHWODEPLT"


class Table:
    """A game in which seat 0 starts, and the test says how the dice fall."""

    def __init__(self, count=3, levels=(), helps=(), **rules):
        setup = setup_for("crashword", count, levels=levels, **{"letter_dice": DICE, **rules})
        helps = [*helps, *[Help()] * count]
        seats = tuple(replace(seat, help=help) for seat, help in zip(setup.seats, helps, strict=False))
        self.game = CrashwordGame.begin(replace(setup, seats=seats)).apply(RollForStart(COLOURS[:1]))

    def do(self, *actions):
        for action in actions:
            loaded = isinstance(action, RollJokers | RollLetters) and action.faces
            self.game = self.game.apply(action if loaded else self.game.settle(action, Referee()))
        return self

    def jokers(self, wilds=1):
        own = self.game.seats[self.game.seat_up].colour
        others = [colour for colour in COLOURS[:6] if colour != own]
        return self.do(RollJokers((*[own] * wilds, *others[: 4 - wilds])))

    def roll(self, faces=PLAIN, wilds=1):
        return self.jokers(wilds).do(RollLetters(faces))

    def star(self, faces=STAR, wilds=1):
        """With the calls begun."""
        return self.roll(faces, wilds).do(StartClock())

    def bell(self):
        return self.do(EndClock(auto=True, at=self.game.timer.length))

    def refusal(self, action):
        try:
            self.do(action)
        except Refusal as refusal:
            return refusal.reason.code
        return None

    @property
    def log(self):
        return [(event.seat, event.points, event.reason.code) for event in self.game.events[1:]]
