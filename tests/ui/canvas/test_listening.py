import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from countdown_desktop.ui.canvas.listening import listen, stop_listening, unheard

KNOCK = QEvent.Type.User


class Ear(QObject):
    knocks = 0

    def eventFilter(self, watched, event):
        self.knocks += event.type() == KNOCK
        return False

    def hears(self):
        before = self.knocks
        QCoreApplication.sendEvent(self, QEvent(KNOCK))
        return self.knocks > before


@pytest.fixture
def ear(qapp):
    listen(ear := Ear())
    yield ear
    stop_listening(ear)


def test_listening_rests_until_the_outermost_work_is_over_even_if_it_fails(ear):
    with pytest.raises(ZeroDivisionError), unheard():
        with unheard():
            assert not ear.hears()
        assert not ear.hears()
        1 / 0  # noqa: B018
    assert ear.hears()


def test_the_first_event_of_a_loop_that_turns_meanwhile_is_heard(ear):
    with unheard():
        QCoreApplication.postEvent(ear, QEvent(KNOCK))
        QCoreApplication.processEvents()
        assert ear.knocks == 1


def test_a_listener_that_has_stopped_is_not_brought_back(ear):
    stop_listening(ear)
    with unheard():
        pass
    assert not ear.hears()
