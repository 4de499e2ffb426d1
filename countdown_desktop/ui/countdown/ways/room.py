"""The board for a whole room: no seats, a large puzzle, and the teacher's buttons under it."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from countdown_desktop.host.countdown.room import BY_HAND, CLASS_PICKS, GRADES, RoomDealer
from countdown_desktop.model.actions import Action, EndClock, StartClock
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    DealByHand,
    FillBoard,
    LayOut,
    TurnCard,
    Write,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.recap import Answer
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.scenes.numbers_dealing import Picking
from countdown_desktop.ui.countdown.ways.way import AUDIENCE_PROMPT, Way
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.parts.choices import compose_choices
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.printouts.wording import grade_names, kind_name
from countdown_desktop.ui.table import places
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.countdown.table import CountdownTable

_BACK, _UNDO = Box(48, 40, 120, 40), Box(1112, 40, 120, 40)
_KINDS, _SOURCES = Box(24, 622, 700, 42), Box(24, 670, 700, 42)
_ANSWERS, _MAIN, _NOTE = Box(744, 622, 236, 56), Box(990, 622, 266, 56), Box(744, 682, 512, 34)
_LARGE_COUNTS = Box(84, 364, 1112, 68)
_MOST_CHECKED = 5
_LAST_VERDICT = Box(24, 626, 1232, 80)


class RoomWay(Way):
    def __init__(self, table: "CountdownTable") -> None:
        super().__init__(table)
        game, settings = table.game, table.navigator.settings
        self._dealer = RoomDealer(
            game.rules, table.host.officials.referee, cards_for, table.host.game.setup.seed
        )
        # By the number of the deal, so that Undo brings back the choice with the cards.
        self._sources: dict[int, str] = {}
        self._notes: dict[int, str] = {}
        self._shown: Counter[tuple[str, str]] = (
            Counter()
        )  # By kind and grade: puzzles whose answers were seen.
        self._house_rules = settings.now.rules
        if table.viewer is Viewer.PLAYERS:
            settings.listeners.append(self._follow_the_rules)

    @property
    def round_number(self) -> str:
        return ""

    @property
    def onward(self) -> tuple[str, Press]:
        return translate("practice", "Next puzzle"), partial(self._deal, self._kind, self._source)

    def compose(self) -> None:
        """Show the board large, but for the scenes that take typing, which need their keys on it."""
        table, round = self.table, self.table.game.round
        if round.phase in (Phase.ENTERING, Phase.ANSWERING):
            super().compose()
        else:
            self.compose_for_audience()
            self.compose_top(_BACK)
            table.undo_button(_UNDO)
            self._compose_main()
            table.status_line(_NOTE, self._notes.get(table.game.deal, ""), colour=theme().on_wood)
        kinds = {letter: kind_name(kind) for letter, kind in KINDS.items()}
        compose_choices(table, _KINDS, kinds, self._kind, partial(self._choose, source=self._source))
        compose_choices(
            table, _SOURCES, self._source_names(), self._source, partial(self._choose, self._kind)
        )
        if round.phase in (Phase.READY, Phase.THINKING, Phase.ANSWERING) and not table.paused:
            table.button("answers", _ANSWERS, translate("starter", "Show the answers"), self._show_answers)

    def compose_top(self, box: Box) -> None:
        back = box._replace(width=_BACK.width)
        self.table.button("back", back, translate("setup", "Back"), self.table.navigator.go_home)

    def compose_side(self, box: Box) -> None:
        """List the answers that have been checked, the latest last."""
        table, checked = self.table, self.table.game.round.unowned[-_MOST_CHECKED:]
        table.note("checked answers", box)
        heading, *rows = box.inset(16, 10).down(0.6, *[1] * _MOST_CHECKED)
        table.text(
            "checked heading", heading, translate("starter", "Checked so far"), 22, theme().ink, bold=True
        )
        if not checked:
            advice = translate("starter", "Type or tap anyone’s answer, to check it against the board.")
            if table.game.round.phase is Phase.ENTERING:
                advice = translate(
                    "starter", "Enter the cards first. After the clock, you can check answers."
                )
            table.text("checked advice", box.inset(24, 160), advice, 22, theme().soft_ink)
        for place, (answer, row) in enumerate(zip(checked, rows, strict=False)):
            text, why = row.down(2, 3)
            ink, (marked, reason) = theme().right if answer.valid else theme().wrong, _verdict(answer)
            table.text(("checked", place), text, marked, 30, ink, bold=True, align=LEFT)
            table.text(("checked why", place), why, reason, 19, theme().ink, align=LEFT)

    def compose_for_audience(self) -> None:
        table, scene = self.table, self.table.scene
        table.printed_board(places.AUDIENCE)
        table.say_prompt(AUDIENCE_PROMPT, scene.prompt, *scene.spoken, size=48)
        scene.compose_for_audience()
        round = table.game.round
        if table.viewer is Viewer.AUDIENCE and isinstance(round, NumbersRound) and round.open_question:
            # The words' own scene lists its verdicts.
            for answer in round.unowned[-1:]:
                table.text(
                    "verdict", _LAST_VERDICT, ": ".join(_verdict(answer)), 44, theme().on_wood, bold=True
                )

    def menu_actions(self) -> dict[str, Press]:
        return {"finish": self.table.navigator.go_home, "void": self._deal_anew, "amend": None}

    def on_action(self, action: Action | None) -> None:
        if isinstance(action, DealByHand):
            self._sources[self.table.game.deal] = BY_HAND

    def leave(self) -> None:
        listeners = self.table.navigator.settings.listeners
        if self._follow_the_rules in listeners:
            listeners.remove(self._follow_the_rules)

    @property
    def _kind(self) -> str:
        return self.table.game.order[-1]

    @property
    def _source(self) -> str:
        game = self.table.game
        return BY_HAND if game.round.phase is Phase.ENTERING else self._sources.get(game.deal, CLASS_PICKS)

    def _source_names(self) -> dict[str, str]:
        own = (
            translate("starter", "Any card", "a conundrum of any difficulty")
            if self._kind == "C"
            else translate("starter", "Class picks", "the pupils pick the cards")
        )
        grades = {grade: grade_names()[GRADES[grade]] for grade in GRADES}
        return {CLASS_PICKS: own, **grades, BY_HAND: translate("starter", "Enter cards")}

    def _compose_main(self) -> None:
        table, round, scene = self.table, self.table.game.round, self.table.scene
        if table.paused:
            table.carry_on(_MAIN)
        elif round.done:
            table.main_button(_MAIN, *self.onward)
        elif round.phase is Phase.THINKING:
            table.main_button(_MAIN, translate("countdown", "Everyone is ready"), table.offer(EndClock()))
        elif round.phase is Phase.READY:
            table.main_button(_MAIN, translate("countdown", "Start the clock"), table.offer(self._start))
        elif isinstance(round, LettersRound):
            label = translate("countdown", "Fill the board")
            table.button("fill", _MAIN, label, table.offer(FillBoard()), "F", Style.MAIN)
        elif isinstance(scene, Picking):
            scene.compose_counts(_LARGE_COUNTS)
            scene.compose_sizes((_ANSWERS, _MAIN))

    @property
    def _start(self) -> Action:
        return TurnCard() if isinstance(self.table.game.round, ConundrumRound) else StartClock()

    def _show_answers(self) -> None:
        for action in (self._start, EndClock(), Write(""), CloseClaims()):
            if press := self.table.offer(action):
                press()

    def _choose(self, kind: str, source: str) -> None:
        if (kind, source) != (self._kind, self._source) or self.table.game.round.done:
            self._deal(kind, source)

    def _deal_anew(self) -> None:
        self._shown[self._kind, self._source] += not self.table.game.round.done
        self._deal(self._kind, self._source)

    def _deal(self, kind: str, source: str) -> None:
        """Lay out the next puzzle. A graded one is dealt again until its answers have been seen."""
        table, puzzle, note = self.table, LayOut(kind), ""
        self._shown[self._kind, self._source] += table.game.round.done
        if source in GRADES:
            place = self._shown[kind, source]
            try:
                with table.hold():
                    doing = translate("starter", "Dealing…")
                    dealt = while_busy(table, doing, lambda _: self._dealer.deal(kind, source, place))
            except Refusal as refusal:
                table.show_error(say(refusal.reason))
                return
            if not dealt:
                return
            puzzle, note = dealt.puzzle, say(dealt.remark) if dealt.remark else ""
        self._sources[table.game.deal + 1], self._notes[table.game.deal + 1] = source, note
        if table.do(puzzle) and source == BY_HAND:
            table.do(DealByHand(auto=True))

    def _follow_the_rules(self) -> None:
        """Open a new board as soon as the house rules change."""
        navigator = self.table.navigator
        if navigator.settings.now.rules != self._house_rules:
            self._house_rules = navigator.settings.now.rules
            navigator.show_starter()


def _verdict(answer: Answer) -> tuple[str, str]:
    """Return the answer with its mark, and the reason."""
    return f"{'✓' if answer.valid else '✗'} {answer.text}", phrase(answer.reason) if answer.reason else ""
