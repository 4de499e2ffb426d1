"""The table in practice and in a lesson: the goal at the side, and a new puzzle after each result."""

from functools import partial
from typing import TYPE_CHECKING

from countdown_desktop.host.countdown.lessons import PUZZLES, Lesson, lesson_stars
from countdown_desktop.host.countdown.practice import OWN_LEVEL, Scorer, lesson_of
from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.actions import Action, StartClock
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.actions import CheckAnswer, Shuffle, TurnCard
from countdown_desktop.model.countdown.goals import goal_reached, stars
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.solvers.scrambles import may_show
from countdown_desktop.storage.countdown.practice import count_round, next_puzzle, open_progress
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.scenery import PrintedBoard
from countdown_desktop.ui.countdown.pieces.stars import Stars, stars_text
from countdown_desktop.ui.countdown.practice.goals import compose_word_goals
from countdown_desktop.ui.countdown.practice.lessons import LessonsPage
from countdown_desktop.ui.countdown.practice.wording import (
    difficulty_names,
    goal_of,
    lesson_idea,
    lesson_title,
    level_number,
)
from countdown_desktop.ui.countdown.ways.way import Way
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.countdown.table import CountdownTable

_SHUFFLE_KEY = "F3"
_SHUFFLES = 20
_SHEET_LINES = 5


class PracticeWay(Way):
    def __init__(self, table: "CountdownTable") -> None:
        super().__init__(table)
        settings, self._dictionary = table.navigator.settings, table.host.officials.referee
        self._who, self._kind = table.game.seats[0], table.game.rules.rounds
        self._lesson = lesson_of(table.game.setup, self._dictionary)
        self._progress, self._streaks = open_progress(settings), Streaks(settings)
        self._scorer = Scorer(self._dictionary)
        self._best_before = self._streaks.best(self._who.id or None, self._kind)
        self._counted = 0  # A round counts once, even if Undo goes back to it.

    @property
    def round_number(self) -> str:
        number = len(self.table.game.earlier) + 1
        if self._lesson:
            return translate("lessons", "Puzzle {number} of {count}").format(number=number, count=PUZZLES)
        return translate("practice", "Round {number}").format(number=number)

    @property
    def onward(self) -> tuple[str, Press]:
        if self._lesson and len(self.table.game.rounds) >= PUZZLES:
            return translate("daily", "See your stars"), partial(self._end_lesson, self._lesson)
        return translate("practice", "Next puzzle"), self._next

    def compose_top(self, box: Box) -> None:
        table = self.table
        stop, shuffle, _ = box.across(3, 3, 1, gap=12)
        table.button("leave", stop, translate("practice", "Stop practising"), self._stop)
        if Shuffle in table.game.legal_actions() and not table.paused:
            table.button("shuffle", shuffle, translate("practice", "Shuffle"), self._shuffle, _SHUFFLE_KEY)

    def compose_side(self, box: Box) -> None:
        table, game = self.table, self.table.game
        board, paper = box.down(1, 1, gap=14)
        table.put("goals", PrintedBoard, board).show_rays(goal_reached(game.round), (0.5, 0.3))
        title, earned, goals, foot = board.inset(16, 14).down(34, 44, 118, 54, gap=5)
        table.text("title", title, self._title, 24, theme().gold, bold=True)
        table.put("stars", Stars, earned).show_stars(stars(game.round))
        if isinstance(game.round, LettersRound) and not game.round.begun:
            table.text("goal", goals, translate("countdown", "Fill the board"), 22, theme().text)
        elif isinstance(game.round, LettersRound):
            compose_word_goals(table, goals, game.round, self._dictionary)
        else:
            reached = translate("practice", "Goal reached!")
            goal = reached if goal_reached(game.round) else goal_of(game.round)
            table.text("goal", goals, goal, 22, theme().text)
        for name, line, row in zip(("streak", "share"), self._so_far, foot.down(1, 1), strict=False):
            table.text(name, row, line, 19)
        if self._lesson:
            self._compose_idea(paper, self._lesson)
        else:
            table.sheets.compose_sheet("sheet", paper, 0, first=max(0, len(game.rounds) - _SHEET_LINES))

    def menu_actions(self) -> dict[str, Press]:
        void = None if self.table.game.round.done else self._next
        actions: dict[str, Press] = {"finish": self._stop, "void": void}
        if self._lesson:
            actions["by hand"] = None
        return actions

    def on_action(self, action: Action | None) -> None:
        round = self.table.game.round
        if isinstance(action, CheckAnswer) and isinstance(round, LettersRound) and round.unowned:
            *earlier, last = round.unowned
            longest = max((len(each.text) for each in earlier if each.valid), default=0)
            if last.valid and longest < round.goal.letters <= len(last.text):
                self.table.celebrate(translate("practice", "Goal reached!"), self._who.colour)

    def leave(self) -> None:
        self._keep()

    @property
    def _title(self) -> str:
        game = self.table.game
        if self._lesson:
            return lesson_title(self._lesson)
        if game.setup.plan == OWN_LEVEL and game.round.goal.level is not None:
            return translate("practice", "Level {level}").format(level=level_number(game.round.goal.level))
        return difficulty_names().get(game.setup.plan, "")

    @property
    def _solved(self) -> int:
        return sum(round.done and goal_reached(round) for round in self.table.game.rounds)

    @property
    def _so_far(self) -> list[str]:
        if self._lesson:
            solved = translate("lessons", "Solved: {count} of {total}")
            return [solved.format(count=self._solved, total=PUZZLES)]
        tally = self._scorer.tally(self.table.game)
        streak = translate("practice", "Streak: {count}").format(count=tally.streak)
        share = translate("practice", "{points} of {maximum} possible")
        return (
            [streak, share.format(points=tally.points, maximum=tally.maximum)] if tally.maximum else [streak]
        )

    def _compose_idea(self, box: Box, lesson: Lesson) -> None:
        """Show the lesson's sentence and, once the puzzle is over, how it solves this one."""
        table, round = self.table, self.table.game.round
        lines = lesson.solution(round, self._dictionary) if round.done else []
        table.note("idea paper", box, theme().highlight)
        idea, shown = box.inset(14, 10).cut_foot(44 * len(lines))
        table.text("idea", idea, lesson_idea(lesson), 22, theme().ink)
        for place, (line, row) in enumerate(zip(lines, shown.grid(len(lines), 2, 0), strict=True)):
            table.text(("solution", place), row, line, 32, handwritten=True)
        table.speak("idea", lesson_idea(lesson), *lines, aloud=True)

    def _next(self) -> None:
        """Deal the next puzzle, and start its clock."""
        table = self.table
        self._keep()
        if table.attempt(lambda: next_puzzle(table.host, self._progress)):
            for start in (StartClock(auto=True), TurnCard(auto=True)):
                if table.offer(start) and table.game.round.by_hand:
                    table.do(start)
        if trouble := self._progress.trouble:
            table.show_error(say(trouble))

    def _shuffle(self) -> None:
        """Mix the letters, but never into a word or into anything unfit."""
        round = self.table.game.round
        assert isinstance(round, WordRound)
        rng = chance(self.table.navigator.time.monotonic(), round.letters)
        mixed = ("".join(rng.sample(round.letters, len(round.letters))) for _ in range(_SHUFFLES))
        self.table.do(
            Shuffle(next((each for each in mixed if may_show(each, self._dictionary)), round.letters))
        )

    def _keep(self) -> None:
        """Count the round as it is left, and not before: until then it can be struck or taken back."""
        game, who = self.table.game, self._who
        if game.round.done and self._counted < len(game.rounds):
            self._counted = len(game.rounds)
            count_round(self._progress, who, game.round, day_of(self.table.navigator.time.wall() // 1000))
        if not (lesson := self._lesson):
            if (best := self._scorer.tally(game).best_streak) > self._best_before:
                self._streaks.note(who.id or None, self._kind, best)
        elif (earned := lesson_stars(self._solved)) > self._progress.of(who.id).lessons.get(lesson.key, 0):
            self._progress.change(who.id, lambda old: old.with_lesson(lesson.key, earned))

    def _stop(self) -> None:
        self._keep()
        if self._lesson:
            self.table.navigator.turn_to(partial(LessonsPage, who=self._who))
        else:
            self.table.navigator.show_practice()

    def _end_lesson(self, lesson: Lesson) -> None:
        self._keep()
        earned = lesson_stars(self._solved)
        text = (
            translate("lessons", "{lesson}: {stars}!") if earned else translate("lessons", "Have another go!")
        )
        news = text.format(lesson=lesson_title(lesson), stars=stars_text(earned))
        self.table.navigator.turn_to(partial(LessonsPage, who=self._who, news=news))
