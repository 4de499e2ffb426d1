"""Games with a host, on a fake clock."""

from random import Random

from countdown_desktop.host.games import game_class
from countdown_desktop.host.host import Host
from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import EndClock
from tests.support import countdown_play, crashword_play
from tests.support.fake_time import FakeTime
from tests.support.seating import setup_for

RANDOM_ACTION = {"countdown": countdown_play.random_action, "crashword": crashword_play.random_action}


def random_game(setup, most=20_000, comings_and_goings=False):
    """Each settled action of a random game, with the game after it."""
    game, rng = game_class(setup.game).begin(setup), Random(setup.seed)
    officials = countdown_play.Officials()
    for _ in range(most):
        if game.finished:
            return
        action = RANDOM_ACTION[setup.game](game, rng, comings_and_goings)
        if game.timer.running and game.timer.length and rng.random() < 0.2:
            # A long clock that may not be ended early would otherwise seldom run out.
            action = EndClock(auto=True, at=game.timer.length)
        action = game.settle(action, officials)
        game = game.apply(action)
        yield action, game


def random_record(game="countdown", most=20_000, **options):
    setup = setup_for(game, **options)
    return Record("test", 0, setup, tuple(action for action, _ in random_game(setup, most)))


class MemoryStore:
    def __init__(self):
        self.records = []

    def save(self, record):
        self.records.append(record)

    def close(self):
        pass


def host_for(record=None, *, opponents=None, **options):
    record = record or Record("test", 0, setup_for(**options))
    officials = countdown_play.Officials()
    return Host(
        record,
        officials=officials,
        store=MemoryStore(),
        time=FakeTime(),
        opponents=lambda game: opponents or {},
    )


def wait(host, seconds):
    host.time.run(seconds, host.tick)


def play(host, *actions):
    for action in actions:
        host.do(action)
    return host
