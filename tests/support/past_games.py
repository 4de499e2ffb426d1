"""Saved games for the history to find."""

from dataclasses import replace as replace_record
from functools import cache

from msgspec.structs import replace

from countdown_desktop.host.record import Record, replay
from countdown_desktop.model.actions import ComeBack, EndClock, Finish, Hint, Join, Next, SitOut, StartClock
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    SayNumber,
    SayWords,
    TurnCard,
)
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.games.saves import encode, new_record, path_for
from tests.support import hosted
from tests.support.countdown_play import Officials
from tests.support.seating import seats, setup_for

DAY = 86_400
NEW_YEAR = 1_767_268_800  # Noon on 1 January 2026.
TODAY = 378 + 20.3 / 24  # In days since then: where the fake clock stands.
BELL = EndClock(auto=True, at=30_000)


def save(record, day=0, names=None):
    """`names` replaces the seats' names, and their ids with them."""
    setup = record.setup
    if names:
        seats = zip(setup.seats, names, strict=True)
        setup = replace(setup, seats=tuple(replace(seat, id=name.lower(), name=name) for seat, name in seats))
    record = replace_record(
        new_record(setup, NEW_YEAR + round(day * DAY)), log=record.log, finished=record.finished
    )
    path = path_for(record)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(record))
    return path


@cache
def random_game(game="countdown", most=20_000, **options):
    record = hosted.random_record(game, most, **options)
    return _record_of(record.setup, record.log)


@cache
def played_at_random(setup):
    return _record_of(setup, [action for action, _ in hosted.random_game(setup)])


def comings_and_goings(setup):
    """A game of LNCL and more. The last seat joins after round 1, and the first is then out for two rounds.

    Nobody but the second seat enters a word in round 1, and that with a hint.
    """
    first, second, *others = setup.seats
    *early, late = first, replace(second, help=Help(hints=True)), *(others or [replace(seats(3)[2], key="5")])
    setup = replace(setup, seats=tuple(early))
    game, log = CountdownGame.begin(setup), []
    for action in (
        *(
            EnterLetters("CREATIONS"),
            StartClock(),
            Hint(1),
            BELL,
            SayWords({1: "REACTION"}),
            CloseClaims(),
            Next(),
        ),
        *(Join(late, len(early) - 1), SitOut(0)),
        *(
            EnterNumbers((25, 4, 1, 2, 3, 7), 107),
            StartClock(),
            BELL,
            SayNumber(1, "25 x 4 + 7"),
            CloseClaims(),
            Next(),
        ),
        *(TurnCard(), BELL, Next(), ComeBack(0)),
        *(EnterLetters("CREATIONS"), StartClock(), BELL, SayWords({0: "CRATE", 1: "STONIER"}), CloseClaims()),
        Finish(),
    ):
        # With every person in, a round scores by itself.
        if not (isinstance(action, CloseClaims) and game.round.done):
            log.append(game.settle(action, Officials()))
            game = game.apply(log[-1])
    return _record_of(setup, log)


def _record_of(setup, log):
    record = Record("test", 0, setup, tuple(log))
    return replace_record(record, finished=replay(record).finished)


def letters_game(*rounds, unplayed=0, **rules):
    """Each round is every seat's word from CREATIONS. A word that begins with S is not valid."""
    setup = setup_for("countdown", len(rounds[0]), rounds="L" * (len(rounds) + unplayed), **rules)
    game, log = CountdownGame.begin(setup), []
    for words in rounds:
        for action in (
            EnterLetters("CREATIONS"),
            StartClock(),
            BELL,
            GiveWords(dict(enumerate(words))),
            Next(),
        ):
            if not game.finished:
                log.append(game.settle(action, Officials()))
                game = game.apply(log[-1])
    return Record("test", 0, setup, tuple(log), finished=game.finished)
