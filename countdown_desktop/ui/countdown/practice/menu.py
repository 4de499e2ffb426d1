"""The page where someone chooses what to practise."""

from functools import partial

from msgspec.structs import replace

from countdown_desktop.host.countdown.practice import DIFFICULTIES, OWN_LEVEL, practice_setup
from countdown_desktop.host.countdown.progress import Choices
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.countdown.emblems import compose_emblem
from countdown_desktop.ui.countdown.practice.beginning import practise
from countdown_desktop.ui.countdown.practice.lessons import LessonsPage
from countdown_desktop.ui.countdown.practice.progress import ProgressPage
from countdown_desktop.ui.countdown.practice.wording import difficulty_names, kind_names, level_number
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ENTER
from countdown_desktop.ui.parts.choices import compose_choices
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.picker import PersonPicker

_CARDS, _OPTIONS, _KINDS = Box(56, 134, 1168, 206), Box(56, 356, 1168, 48), Box(56, 418, 1168, 192)
_MORE = Box(480, 626, 744, 52)


class PracticeMenu(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.picker = PersonPicker(self, navigator.settings.now.practising)
        self._progress = open_progress(navigator.settings)
        self.notice = say(self._progress.trouble) if self._progress.trouble else ""

    @property
    def _who(self) -> Seat:
        return self.picker.person or self.picker.guest

    @property
    def _choices(self) -> Choices:
        """The person's last choices, or the defaults if the file has one that this version does not know."""
        choices = self._progress.of(self._who.id).choices
        known = choices.kind in kind_names() and choices.difficulty in DIFFICULTIES
        return choices if known else Choices()

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        if self.picker.naming:
            self.picker.compose_naming()
            return
        self.say_prompt(places.PROMPT, translate("practice", "Who is practising?"), size=42)
        self.status_line(
            places.STATUS_LINE,
            translate("practice", "Tap your name, and then what you would like to practise."),
        )
        self.picker.compose(_CARDS)
        choices, (levels, clock) = self._choices, _OPTIONS.across(4.4, 1, gap=28)
        compose_choices(
            self, levels, difficulty_names(), choices.difficulty, lambda each: self._choose(difficulty=each)
        )
        label = translate("practice", "Clock: on") if choices.timed else translate("practice", "Clock: off")
        self.button("timed", clock, label, partial(self._choose, timed=not choices.timed), "T")
        for kind, box in zip(kind_names(), _KINDS.row(3, 16), strict=True):
            self._compose_kind(kind, box, choices)
        more: tuple[tuple[str, str, Press], ...] = (
            ("lessons", translate("practice", "Lessons"), partial(self._open, LessonsPage)),
            ("ladder", translate("ladder", "Robot ladder"), self._open_ladder),
            ("progress", translate("practice", "My progress"), partial(self._open, ProgressPage)),
        )
        for (name, label, press), box in zip(more, _MORE.row(len(more), 12), strict=True):
            self.button(name, box, label, press, style=Style.BLUE)

    def _compose_kind(self, kind: str, box: Box, choices: Choices) -> None:
        """Put down a kind of round. The one that was practised last has the gold button."""
        who, last = self._who, kind == choices.kind
        self.well(("kind", kind), box)
        cards, place, best = box.inset(14, 10).down(64, 70, 28, gap=6)
        compose_emblem(self, kind, cards.inset(0, 2))
        level = level_number(self._progress.of(who.id).level(kind, child=who.child))
        detail = translate("practice", "Level {level}").format(level=level)
        key, style = (ENTER, Style.MAIN) if last else (kind, Style.PAPER)
        detail = detail if choices.difficulty == OWN_LEVEL else difficulty_names()[choices.difficulty]
        button = self.button(kind, place, kind_names()[kind], partial(self._begin, kind), key, style, detail)
        self.bind(kind, button)
        streak = Streaks(self.picker.people.settings).best(who.id or None, kind)
        self.text(("best", kind), best, translate("practice", "Best streak: {count}").format(count=streak))

    def _choose(self, **changes: object) -> None:
        choices = replace(self._choices, **changes)
        self._progress.change(self._who.id, lambda old: replace(old, choices=choices))
        self.refresh()

    def _open(self, page: type[LessonsPage | ProgressPage]) -> None:
        who = self._who
        self.navigator.settings.set(practising=who.id)
        self.navigator.turn_to(lambda navigator: page(navigator, who))

    def _open_ladder(self) -> None:
        if person := self.picker.person:
            self.navigator.settings.set(practising=person.id)
            self.navigator.show_ladder(person)
        else:
            self.show_error(translate("ladder", "A guest has no ladder. Tap your name, or add a new person."))

    def _begin(self, kind: str) -> None:
        self._choose(kind=kind)
        who, choices, settings = self._who, self._choices, self.navigator.settings
        settings.set(practising=who.id)
        setup = practice_setup(kind, who, settings.now.rules, timed=choices.timed, plan=choices.difficulty)
        practise(self, setup)
