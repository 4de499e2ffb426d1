"""The scenes that have the clock in the middle: calling letters, starting the clock, and thinking."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QLocale

from countdown_desktop.model.actions import EndClock, Hint, StartClock
from countdown_desktop.model.countdown.actions import CallLetter, FillBoard, TurnCard
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press, Pressable, Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.countdown import fair_game
from countdown_desktop.ui.countdown.places import AT_THE_TABLE, FOR_THE_AUDIENCE, Layout
from countdown_desktop.ui.countdown.puzzle import lay_cards, lay_conundrum, lay_number_cards, lay_target
from countdown_desktop.ui.countdown.scenes.scene import HINT_KEY, Scene, paused_prompt
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import TIME_TO_LOOK
from countdown_desktop.ui.input.keys import ENTER, Key
from countdown_desktop.ui.table.places import FOOT, MAIN
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme

R = TypeVar("R", bound=Round)

_PILE_KEYS = {True: "V", False: "C"}
_PILE_SHAPE, _LOWEST_PILE = 0.86, 168
_HINT_WIDTH, _NAMED_HINT, _NARROWEST_HINT = 280, 240, 130


class AroundTheClock(Scene[R]):
    @property
    def start(self) -> Press:
        """What the switch does before the clock has started."""
        return None

    @property
    def spoken(self) -> Sequence[str]:
        round = self.round
        if self.table.game.covered:
            return ()
        if isinstance(round, NumbersRound):
            return [
                *map(str, round.cards),
                translate("countdown", "Target {target}").format(target=round.target),
                fair_game.own_target_advice(self.table, round),
            ]
        return list(round.letters) if isinstance(round, LettersRound | ConundrumRound) else ()

    def compose(self) -> None:
        noted = self._compose_note()
        self._lay_out(AT_THE_TABLE, noted)
        self.compose_foot()

    def compose_for_audience(self) -> None:
        self._lay_out(FOR_THE_AUDIENCE, False)

    def compose_foot(self) -> None:
        raise NotImplementedError

    def call(self, vowel: bool) -> Press:
        return None

    def _lay_out(self, layout: Layout, noted: bool) -> None:
        round = self.round
        if round.begun and not (round.has_cards or isinstance(round, NumbersRound)):
            layout = layout.without_board
            self._lay_dial_and_help(layout)
        elif isinstance(round, LettersRound):
            self._lay_letters(round, layout, noted)
        elif isinstance(round, NumbersRound):
            self._lay_numbers(round, layout, noted)
        elif isinstance(round, ConundrumRound):
            self._lay_conundrum(round, layout)

    def _lay_letters(self, round: LettersRound, layout: Layout, noted: bool) -> None:
        table, piles = (
            self.table,
            self._lay_piles(layout, noted, shown=not (round.by_hand or fair_game.has_extra_letters(round))),
        )
        origins = () if round.by_hand else [piles[card in round.alphabet.vowels] for card in round.cards]
        spaces = round.rules.board_letters
        lay_cards(table, layout.board, round.cards, spaces, covered=table.game.covered, piles=origins)
        self._lay_dial_and_help(layout)

    def _lay_numbers(self, round: NumbersRound, layout: Layout, noted: bool) -> None:
        """Lay out a numbers round. Without a note, the dial moves over and the target takes the room."""
        table, shift = self.table, 0 if noted else layout.right.width * 0.92
        origins = () if round.by_hand else [table.box_before(("face down", place)) for place in round.picked]
        if round.has_cards:
            lay_number_cards(table, layout.board, round.cards, covered=table.game.covered, piles=origins)
        else:
            layout = layout.without_board
        room = layout.left if noted else layout.left._replace(width=layout.left.width + shift).inset(26, 0)
        if fair_game.has_own_target(round):
            room, own = room.down(1, 1, gap=10)
            fair_game.lay_own_target(table, round, own)
        display = lay_target(table, room, round.target)
        if table.is_newly_put("target") and round.phase is Phase.READY:
            display.spin()
        table.clocks.dial(layout.dial._replace(x=layout.dial.x + shift), self.start)

    def _lay_conundrum(self, round: ConundrumRound, layout: Layout) -> None:
        table, layout = self.table, layout.for_conundrum
        pack = _pile_in(layout.left._replace(width=layout.right.width))
        if not fair_game.has_first_seconds(round):
            table.pile("pack", pack, translate("countdown", "Conundrums"), None)
        lay_conundrum(table, layout.board, "" if table.game.covered else round.letters, clue=round.clue)
        if table.is_newly_put("conundrum") and round.phase is Phase.READY:
            table.fly("conundrum", pack)
        self._lay_dial_and_help(layout)

    def _lay_dial_and_help(self, layout: Layout) -> None:
        """Put down the dial, and on its left what a fair game gives in this round of words."""
        table, round, first_seconds = self.table, self.round, 0
        if isinstance(round, LettersRound) and fair_game.has_extra_letters(round):
            fair_game.compose_extra_letters(table, round, layout.left)
        elif isinstance(round, ConundrumRound) and fair_game.has_first_seconds(round):
            fair_game.compose_first_seconds(table, round, layout.left)
            first_seconds = round.allowance.first_seconds
        table.clocks.dial(layout.dial, self.start, first_seconds)

    def _lay_piles(self, layout: Layout, noted: bool, *, shown: bool) -> dict[bool, Box]:
        """Put a pile on each side of the dial, or both on the left if a note lies on the right."""
        table, left = self.table, layout.left._replace(width=layout.right.width)
        # In Larger text, "Consonants" needs more of the room.
        shares, gap = ((10, 11), 16) if theme().text_scale == 1 else ((5, 8), 6)
        sides = layout.left.across(*shares, gap=gap) if noted else [left, layout.right]
        boxes = dict(zip(_PILE_KEYS, map(_pile_in, sides), strict=True))
        labels = {True: translate("countdown", "Vowels"), False: translate("countdown", "Consonants")}
        for vowel, key in _PILE_KEYS.items() if shown else ():
            count = len(table.game.piles.pile(vowel).cards)
            detail = translate("countdown", "%n left", "cards in a pile", count)
            table.pile(("pile", key), boxes[vowel], labels[vowel], self.call(vowel), key, detail, count)
            table.glide(("pile", key))
        return boxes

    def _compose_note(self) -> bool:
        """Show a hint, or what a first round of this kind needs to know. Return whether there is either."""
        table, round, box = self.table, self.round, AT_THE_TABLE.right
        if isinstance(round, ConundrumRound):
            box = AT_THE_TABLE.for_conundrum.right
        if hint := self.hint_given:
            table.note("hint paper", box.inset(0, 40))
            table.text("hint given", box.inset(12, 48), hint, 28, handwritten=True)
            table.speak("hint given", hint)
        else:
            table.explain(round.KIND, box, first_use_note(round))
        return bool(hint) or table.is_new(round.KIND)


def _pile_in(room: Box) -> Box:
    height = max(_LOWEST_PILE * theme().text_scale, room.height * 0.6)
    return room.centred(min(room.width, height * _PILE_SHAPE), height)


def first_use_note(round: Round) -> str:
    if isinstance(round, LettersRound) and round.by_hand:
        return translate("countdown", "Make the longest word you can. Use each card only once.")
    if isinstance(round, LettersRound):
        return translate(
            "countdown",
            "Fill the board with letters. Then make the longest word you can. Use each card only once.",
        )
    if isinstance(round, NumbersRound):
        return translate(
            "countdown",
            "Make the target from the six cards with + − × ÷. You need not use them all. Closest wins.",
        )
    if isinstance(round, ConundrumRound) and round.written:
        return translate("countdown", "The letters are one word, jumbled up. Find it to score.")
    return translate(
        "countdown",
        "The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.",
    )


class Calling(AroundTheClock[LettersRound]):
    @property
    def prompt(self) -> str:
        chooser = self.round.chooser
        if not self.round.players:
            return translate("countdown", "Vowel or consonant?")
        if self.is_computer(chooser):
            return self.named(translate("countdown", "{name} is choosing the letters"), chooser)
        return self.named(translate("countdown", "{name}, vowel or consonant?"), chooser)

    def call(self, vowel: bool) -> Press:
        return None if self.table.host.objection(CallLetter(vowel)) else self.table.offer(CallLetter(vowel))

    def compose_foot(self) -> None:
        table, round = self.table, self.round
        objections = [say(why) for vowel in _PILE_KEYS if (why := table.host.objection(CallLetter(vowel)))]
        table.status_line(FOOT, objections[0] if objections else self._still_needed(), align=LEFT)
        if fill := table.offer(FillBoard()):
            label = (
                translate("countdown", "Fill the rest")
                if round.cards
                else translate("countdown", "Fill the board")
            )
            table.button("fill", MAIN, label, fill, "F", Style.MAIN)

    def key(self, key: Key) -> bool:
        for vowel, name in _PILE_KEYS.items():
            if key.name == name and (objection := self.table.host.objection(CallLetter(vowel))):
                self.table.show_error(say(objection))
                return True
        return False

    def _still_needed(self) -> str:
        vowels, consonants = self.round.still_needs(True), self.round.still_needs(False)
        needs = [
            translate("countdown", "%n more vowel(s)", "", vowels) if vowels else "",
            translate("countdown", "%n more consonant(s)", "", consonants) if consonants else "",
        ]
        if not any(needs):
            return ""
        cards = QLocale().createSeparatedList(list(filter(None, needs)))
        return translate("countdown", "The board needs {cards}").format(cards=cards)


class Ready(AroundTheClock[Round]):
    @property
    def start(self) -> Press:
        return self.table.offer(TurnCard() if isinstance(self.round, ConundrumRound) else StartClock())

    @property
    def prompt(self) -> str:
        round = self.round
        if not round.players:
            return translate("countdown", "Pencils ready!")
        if self.is_computer(round.chooser):
            text = translate("countdown", "{name} starts the clock")
        elif not isinstance(round, ConundrumRound):
            text = translate("countdown", "{name}, start the clock")
        elif round.leaders:
            text = translate("countdown", "Sudden death! {name}, start the clock")
        else:
            text = translate("countdown", "The conundrum! {name}, start the clock")
        return self.named(text, round.chooser)

    def compose_foot(self) -> None:
        round = self.round
        if isinstance(round, ConundrumRound) and not round.written:
            advice = self.named(
                translate("countdown", "{name} lays the card. Fingers on your keys!"), round.placer
            )
        else:
            advice = translate("countdown", "Pencils ready!") if len(round.people) > 1 else ""
        self.table.status_line(FOOT, fair_game.own_target_advice(self.table, round) or advice, align=LEFT)
        if start := self.start:
            self.main(translate("countdown", "Start the clock"), start)


def task_prompt(round: Round) -> str:
    if isinstance(round, LettersRound):
        return translate("countdown", "Find the longest word you can")
    if isinstance(round, NumbersRound):
        return translate("countdown", "Get as close as you can")
    return translate("countdown", "Find the word that uses every letter")


class Thinking(AroundTheClock[Round]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._began = table.navigator.time.monotonic()

    @property
    def _buzzing(self) -> bool:
        return isinstance(self.round, ConundrumRound) and not self.round.written

    @property
    def prompt(self) -> str:
        round = self.round
        if self.table.paused:
            return paused_prompt()
        if not (isinstance(round, ConundrumRound) and self._buzzing):
            return task_prompt(round)
        if round.words:
            return self.named(
                translate("countdown", "{name} is out. Anyone else? Buzz!"), list(round.words)[-1]
            )
        return translate("countdown", "Buzz when you see the word")

    def compose_foot(self) -> None:
        table = self.table
        if table.paused:
            table.status_line(FOOT, align=LEFT)
            table.carry_on(MAIN)
            return
        if self._buzzing:
            advice = translate("countdown", "Press your key, or tap your name")
        else:
            advice = translate("countdown", "Write it on your sheet  ·  Space pauses the clock")
        if not self._compose_hint_buttons():
            table.status_line(FOOT, advice, align=LEFT)
        if not (stop := table.offer(EndClock())):
            return
        if self._buzzing:
            # It has no key, since fingers are stabbing at the keyboard.
            button = table.button("stop", MAIN, translate("countdown", "Nobody knows"), stop)
        else:
            button = table.button("stop", MAIN, translate("countdown", "Everyone is ready"), stop, ENTER)
        # It lies where the clock was started, and where a buzzer who was just too late would answer.
        button.appeared = self._began + TIME_TO_LOOK

    def _compose_hint_buttons(self) -> bool:
        """Put hint buttons in place of the advice, but not of a notice. Return whether there are any."""
        table, game = self.table, self.table.game
        helped = [
            seat for seat in game.seating.order if game.seats[seat].has_hints and seat in self.round.people
        ]
        asking = [seat for seat in helped if game.may_take_hint(seat)]
        if not asking:
            return False
        room = FOOT
        if table.notice or table.cost:
            line, room = FOOT.across(3, 2, gap=8)
            table.status_line(line, align=LEFT)
        elif room.width / len(helped) < _NARROWEST_HINT:
            heading, room = room.across(1, 7, gap=4)
            table.text("hints", heading, translate("countdown", "Hints"), 19, bold=True)
        width = min(_HINT_WIDTH * len(helped), room.width)
        for seat, box in zip(helped, room._replace(width=width).row(len(helped), 4), strict=True):
            if seat in asking:
                self._compose_hint_button(seat, box, HINT_KEY if seat == asking[0] else "")
        return True

    def _compose_hint_button(self, seat: int, box: Box, key: str) -> None:
        """Put down one seat's hint button. Where many seats have hints, its token is its button."""
        table, name, colour = self.table, ("take hint", seat), self.table.game.seats[seat].colour
        text, press = translate("countdown", "Hint for {name}"), table.offer(Hint(seat))
        button: Pressable
        if box.width >= _NAMED_HINT:
            whole = self.short_name(seat, box.width / 3) == table.name(seat)
            label = text.format(name=table.name(seat)) if whole else translate("countdown", "Hint")
            button = table.button(name, box, label, press, key, Style.PAPER, token=colour)
        elif box.width >= _NARROWEST_HINT - 4:
            button = table.button(
                name, box, translate("countdown", "Hint"), press, "", Style.PAPER, token=colour
            )
        else:
            button = token = table.put(name, Token, box.centred(min(box.width, 40), 40))
            token.show_colour(colour)
            token.on_press(press)
        if key:
            table.bind(key, button)
        button.setAccessibleName(self.named(text, seat))
