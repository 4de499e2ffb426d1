"""The list of lessons, with the stars that one person has earned in each."""

from functools import partial

from msgspec.structs import replace

from countdown_desktop.host.countdown.lessons import PUZZLES, Lesson, lessons_in
from countdown_desktop.host.countdown.practice import practice_setup
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.words.dictionaries import language_of
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.countdown.emblems import compose_emblem
from countdown_desktop.ui.countdown.pieces.stars import Stars, stars_text
from countdown_desktop.ui.countdown.practice.beginning import practise
from countdown_desktop.ui.countdown.practice.wording import lesson_title
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places

_COLUMNS = Box(56, 138, 1168, 474)
_ROWS = 6


class LessonsPage(Page):
    def __init__(self, navigator: Navigator, who: Seat, news: str = "") -> None:
        """Load a person's stars. `news` says how the lesson that has just ended went."""
        super().__init__(navigator)
        self._who, self._news = who, news
        progress = open_progress(navigator.settings)
        self._stars = progress.of(who.id).lessons
        self.notice = say(progress.trouble) if progress.trouble else ""

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        prompt = translate("lessons", "{name}, pick a lesson").format(name=self._who.name)
        self.say_prompt(places.PROMPT, self._news or prompt, size=42)
        advice = translate("lessons", "Each has one idea and %n puzzle(s), with no clock.", "", PUZZLES)
        self.status_line(places.STATUS_LINE, advice)
        lessons = lessons_in(language_of(self.navigator.settings.now.rules.dictionary))
        kinds = list(dict.fromkeys(lesson.KIND for lesson in lessons))
        for kind, column in zip(kinds, _COLUMNS.row(len(kinds), 16, widest=576), strict=True):
            self.well(("kind", kind), column)
            emblem, *rows = column.inset(14, 12).down(*[1] * (_ROWS + 1), gap=9)
            compose_emblem(self, kind, emblem)
            for lesson, row in zip((each for each in lessons if kind == each.KIND), rows, strict=False):
                self._compose_lesson(lesson, row)
        self.button("back", places.BACK, translate("setup", "Back"), self.navigator.show_practice, ESCAPE)
        following = min(lessons, key=lambda lesson: self._stars.get(lesson.key, 0))
        self.main_button(places.MAIN, translate("lessons", "Next lesson"), partial(self._begin, following))

    def _compose_lesson(self, lesson: Lesson, row: Box) -> None:
        place, beside = row.across(3, 1, gap=12)
        stars, press = self._stars.get(lesson.key, 0), partial(self._begin, lesson)
        button = self.button(("lesson", lesson.key), place, lesson_title(lesson), press, style=Style.PAPER)
        button.setAccessibleDescription(stars_text(stars))
        self.put(("stars", lesson.key), Stars, beside).show_stars(stars)

    def _begin(self, lesson: Lesson) -> None:
        """Play it with the box's cards, which its puzzles are made for, and the household's dictionary."""
        dictionary = self.navigator.settings.now.rules.dictionary
        rules = replace(with_language(HouseRules(), language_of(dictionary)), dictionary=dictionary)
        practise(self, practice_setup(lesson.KIND, self._who, rules, timed=False, plan=lesson.key))
