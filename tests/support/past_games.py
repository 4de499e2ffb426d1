"""Saved games for the history to find."""

from dataclasses import replace as replace_record
from functools import cache

from msgspec.structs import replace

from countdown_desktop.host.record import Record, replay
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, GiveWords
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.storage.games.saves import encode, new_record, path_for
from tests.support.countdown_play import Officials
from tests.support.hosted import random_record
from tests.support.seating import setup_for

DAY = 86_400
NEW_YEAR = 1_767_268_800  # Noon on 1 January 2026.


def save(record, day=0, names=None):
    """`names` replaces the seats' names, and their ids with them."""
    setup = record.setup
    if names:
        seats = zip(setup.seats, names, strict=True)
        setup = replace(setup, seats=tuple(replace(seat, id=name.lower(), name=name) for seat, name in seats))
    record = replace_record(new_record(setup, NEW_YEAR + day * DAY), log=record.log, finished=record.finished)
    path = path_for(record)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(record))
    return path


@cache
def random_game(game="countdown", most=20_000, **options):
    record = random_record(game, most, **options)
    return replace_record(record, finished=replay(record).finished)


def letters_game(*rounds, unplayed=0, **rules):
    """Each round is every seat's word from CREATIONS. A word that begins with S is not valid."""
    setup = setup_for("countdown", len(rounds[0]), rounds="L" * (len(rounds) + unplayed), **rules)
    game, log = CountdownGame.begin(setup), []
    for words in rounds:
        bell = EndClock(auto=True, at=30_000)
        for action in (
            EnterLetters("CREATIONS"),
            StartClock(),
            bell,
            GiveWords(dict(enumerate(words))),
            Next(),
        ):
            if not game.finished:
                log.append(game.settle(action, Officials()))
                game = game.apply(log[-1])
    return Record("test", 0, setup, tuple(log), finished=game.finished)
