"""A real host with computer seats, on fake time."""

from countdown_desktop.host.host import Host
from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.record import Record
from countdown_desktop.host.seating import Computers
from countdown_desktop.model.chance import chance
from countdown_desktop.storage.conundrums.packs import load_pack
from countdown_desktop.storage.words.packed_words import bundled_list
from tests.support.fake_time import FakeTime


def british():
    return bundled_list("british")


class ComputerTable:
    def __init__(self, setup, dictionary=None, referee=None, log=()):
        dictionary = british() if dictionary is None else dictionary
        pack = load_pack("standard")
        officials = TableOfficials(
            referee or dictionary, lambda dealt: chance(setup.seed, len(dealt)).choice(pack)
        )
        self.time = FakeTime()
        self._computers = Computers(dictionary)
        record = Record("test", 0, setup, tuple(log))
        self.host = Host(record, officials=officials, store=None, time=self.time, opponents=self._computers)
        self.heard = []  # The time, the game before and the action.
        self._before = self.game
        self.host.listeners.append(self._hear)

    @property
    def game(self):
        return self.host.game

    @property
    def opponents(self):
        return self._computers(self.game)

    def _hear(self, action):
        if action:
            self.heard.append((self.time.now, self._before, action))
        self._before = self.game

    def step(self):
        """Skip to the host's next waking. False if it is waiting for the people."""
        wait = self.host.wake_in()
        if wait is not None:
            self.time.now += wait
            self.host.tick()
        return wait is not None

    def play(self, people, until=lambda game: game.finished):
        """`people` gives an action whenever nothing else would happen."""
        for _ in range(20_000):
            if until(self.game):
                return self
            if not self.step():
                self.host.do(people(self.game))
        raise AssertionError("the table is stuck")

    def played(self, kind):
        return [(before, action) for _, before, action in self.heard if isinstance(action, kind)]
