from countdown_desktop.host.timekeeper import Timekeeper
from countdown_desktop.model.clock import Clock, Switch
from tests.support.fake_time import FakeTime


def test_only_the_time_that_it_is_on_counts():
    time = FakeTime()
    keeper = Timekeeper(time, 10)
    for switch in (Switch.ON, Switch.PAUSED, Switch.ON, Switch.PAUSED):
        time.now += 3000
        keeper.push(switch)
    assert keeper.clock == Clock(10_000, 6000, Switch.PAUSED)


def test_a_pause_that_comes_after_the_bell_is_too_late():
    time = FakeTime()
    keeper = Timekeeper(time, 2)
    keeper.push(Switch.ON)
    time.now += 2100
    keeper.push(Switch.PAUSED)
    assert keeper.clock == Clock(2000, 2000, Switch.ENDED)


def test_a_sleep_pauses_it():
    time = FakeTime()
    keeper = Timekeeper(time, 30)
    keeper.push(Switch.ON)
    time.run(4, keeper.read)
    time.wall_ahead += 600_000
    keeper.read()
    assert keeper.clock == Clock(30_000, 4000, Switch.PAUSED)
