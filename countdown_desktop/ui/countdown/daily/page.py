"""Who is playing today's puzzle. It shows no card and no score."""

from functools import partial

from PySide6.QtWidgets import QApplication

from countdown_desktop.host.countdown.daily import ROUNDS
from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.countdown.daily import DailyTries, gather_past_tries
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.countdown.daily.scores import DailyScores, long_date, round_names
from countdown_desktop.ui.countdown.daily.weeks import streak_text
from countdown_desktop.ui.countdown.emblems import compose_emblem
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.picker import PersonPicker
from countdown_desktop.ui.parts.words.preparing import prepare_words
from countdown_desktop.ui.theme import theme

_CARDS, _DATE = Box(56, 134, 1168, 240), Box(56, 386, 1168, 46)
_ROUNDS, _TERMS = Box(56, 438, 1168, 128), Box(56, 572, 1168, 44)


class DailyPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        # Nobody is chosen beforehand, or a habit of pressing Enter would show the last player's answers.
        self.picker = PersonPicker(self, with_guest=False)
        self._progress = open_progress(navigator.settings)
        if not self._progress.gathered:
            doing = translate("daily", "Counting your stars…")
            work = partial(gather_past_tries, navigator.settings, self._progress)
            while_busy(QApplication.activeWindow() or self, doing, work, may_cancel=False)
        self._read()

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        if self.picker.naming:
            self.picker.compose_naming()
            return
        self.say_prompt(places.PROMPT, translate("daily", "Who is playing today’s puzzle?"), size=42)
        self.status_line(places.STATUS_LINE, translate("daily", "Tap your name. Everyone else, look away!"))
        self.picker.compose(_CARDS, self._note)
        self.text("date", _DATE, long_date(self._today.day), 28, theme().gold, bold=True)
        for kind, label, box in zip(ROUNDS, round_names(), _ROUNDS.row(len(ROUNDS), 16), strict=True):
            self.well(("kind", kind), box)
            cards, name = box.inset(14, 10).down(72, 32, gap=4)
            compose_emblem(self, kind, cards)
            self.text(("round", kind), name, label, 21, bold=True)
        terms = translate("daily", "One try each, for up to nine stars. Children have a puzzle of their own.")
        self.text("terms", _TERMS, terms)
        self.main_button(places.MAIN, self._label(), self._go)

    def _read(self) -> None:
        settings, day = self.navigator.settings, day_of(self.navigator.time.wall() // 1000)
        self._today = DailyTries(settings, day, settings.now.rules.dictionary)
        self.notice = say(self._today.trouble) if self._today.trouble else ""

    def _note(self, person: Seat) -> str:
        if not (theirs := self._today.tries.get(person.id)):
            streak = self._progress.of(person.id).streak(self._today.day)
            return streak_text(streak) if streak else ""
        return translate("daily", "has played") if theirs.played else translate("daily", "not finished")

    def _label(self) -> str:
        person = self.picker.person
        if not (person and (theirs := self._today.tries.get(person.id))):
            return translate("daily", "Play")
        return translate("daily", "See your stars") if theirs.played else translate("table", "Carry on")

    def _go(self) -> None:
        if not (person := self.picker.person):
            self.show_error(translate("daily", "First tap your name."))
            return
        self._read()  # The page may have been open since yesterday.
        today, theirs = self._today, self._today.tries.get(person.id)
        try:
            if theirs and theirs.played:
                self.navigator.turn_to(lambda navigator: DailyScores(navigator, theirs))
            elif prepare_words(self, today.rules):
                self.navigator.sit_at(today.host_for(person, self.navigator.time))
        except Refusal as refusal:
            self.show_error(say(refusal.reason))
