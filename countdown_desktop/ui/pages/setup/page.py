"""Set-up: who is playing, and how long a game."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut

from countdown_desktop.host.games import game_class
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import FEWEST_SEATS, Help, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.history.strengths import strengths_at
from countdown_desktop.storage.player_ids import is_unnamed_guest
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import ESCAPE, Key, key_label
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.setup.children import ChildrenQuestion
from countdown_desktop.ui.pages.setup.fair_switch import FairSwitch
from countdown_desktop.ui.pages.setup.language_offer import LanguageOffer, language_not_yet_offered
from countdown_desktop.ui.pages.setup.lengths import Lengths
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.pages.setup.new_people import NewPeople
from countdown_desktop.ui.pages.setup.seat_sheet import SeatSheet
from countdown_desktop.ui.pages.setup.voice_offer import VoiceOffer
from countdown_desktop.ui.parts.history_reader import HistoryReader
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.card import CardFace
from countdown_desktop.ui.parts.people.cards import Cards
from countdown_desktop.ui.parts.people.household import (
    computer,
    level_name,
    people_of,
    unnamed_guest,
    unsaved_people,
)

_CARDS = Box(56, 136, 972, 256)
_NEWCOMERS = Box(1042, 136, 182, 256)
_FAIR = Box(56, 406, 1168, 58)
_LENGTHS = Box(56, 478, 1168, 88)
_ADVICE = Box(56, 572, 1168, 46)
_MOST_NAMED = 70  # Characters; a longer line of names would be too small to read.
_COMPUTER_LEVEL = 2

View = ChildrenQuestion | LanguageOffer | NewPeople | SeatSheet | None  # None is the cards.


class SetupPage(Page):
    def __init__(self, navigator: Navigator, games: Games, game: str) -> None:
        super().__init__(navigator)
        self.games, self.game, self._wording = games, game, games[game].setting_up
        self.line_up = LineUp(people_of(self, navigator.settings), game_class(game).MOST_SEATS)
        self._cards, self._lengths = Cards(self), Lengths(self, game, self._wording)
        self._fair = FairSwitch(self, self.line_up.people, game, self._wording.extra_for)
        self._voice = VoiceOffer(self)
        self.view = self._first_view()
        self._tried = ""
        self._wins: Counter[str] = Counter()
        self.reader = HistoryReader(self)
        self.reader.read_in_background()
        self.reader.finished.connect(self._take_history)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        self.notice = self.notice or unsaved_people(self.navigator.settings)
        if self.view:
            self.view.compose()
            return
        seats, rules = self.line_up.seats, self.navigator.settings.now.rules
        prompt = translate("setup", "Who is playing {game}?").format(game=self.games[self.game].title)
        self.say_prompt(places.PROMPT, prompt, size=42)
        self._cards.compose(_CARDS, self._faces(seats), self._tap, self._change, self._ask_names)
        self.status_line(places.STATUS_LINE, self._advice(seats))
        self._compose_newcomers()
        self._fair.compose(_FAIR, seats)
        self._lengths.compose(_LENGTHS, max(FEWEST_SEATS, len(seats)))
        advice = self._voice.trouble or self._wording.what_to_have(rules)
        self.text("paper", self._voice.compose(_ADVICE), advice)
        self.speak("no voice", self._voice.trouble)
        self._compose_foot(seats)
        for place, seat in enumerate(seats):
            if seat.key:
                self.reserve(
                    seat.key,
                    PressTarget(("try", seat.id), RepeatPolicy.REPEATS),
                    partial(self._try, place, seat),
                )

    def key(self, key: Key) -> bool:
        if isinstance(self.view, SeatSheet) and self.view.key(key):
            return True
        return super().key(key)

    def leave(self) -> None:
        self.reader.stop()

    def _compose_newcomers(self) -> None:
        newcomers: list[tuple[str, str, Callable[[], object], str]] = [
            ("new person", translate("setup", "New person"), self._ask_names, "N"),
            ("guest", translate("setup", "Guest"), partial(self._attempt, self._add_visitor, False), "G"),
            (
                "computer",
                translate("setup", "Computer"),
                partial(self._attempt, self._add_visitor, True),
                "C",
            ),
            ("teams", translate("setup", "Teams"), self._new_people().seat_class, "T"),
        ]
        for (name, label, press, key), box in zip(newcomers, _NEWCOMERS.down(1, 1, 1, 1, gap=8), strict=True):
            self.button(name, box, label, press, key)

    def _compose_foot(self, seats: Sequence[Seat]) -> None:
        self.button("back", places.BACK, translate("setup", "Back"), self.navigator.go_home, ESCAPE)
        pad, rules, youngest = places.BUTTONS.across(6, 5, 6, gap=12)
        printing = partial(
            self.navigator.print_pad, self.game, [seat.name for seat in seats if not seat.computer]
        )
        self.button("pad", pad, translate("setup", "Print score sheets"), printing, "P")
        self.button(
            "house rules", rules, translate("setup", "House rules"), self.navigator.edit_house_rules, "H"
        )
        if self._wording.YOUNGEST_BEGINS and len(seats) >= FEWEST_SEATS:
            label, first = translate("setup", "Youngest begins"), seats[self.line_up.youngest or 0].name
            pass_on = partial(self._attempt, self.line_up.pass_youngest_on)
            self.button("youngest", youngest, label, pass_on, "Y", detail=first)
            self.speak("youngest", f"{label}: {first}")
        if self._is_alone(seats):
            detail = translate("setup", "against the best possible")
            self.main_button(places.MAIN, translate("setup", "Play alone"), self._start, detail)
        else:
            self.main_button(places.MAIN, translate("setup", "Start"), self._start)

    def _faces(self, seats: Sequence[Seat]) -> dict[str, CardFace]:
        not_playing = translate("setup", "not playing")
        faces = {
            id: CardFace(seat.name, seat.colour, not_playing) for id, seat in self.line_up.everyone.items()
        }
        youngest = self.line_up.youngest if self._wording.YOUNGEST_BEGINS else None
        for place, seat in enumerate(seats):
            note, key = self._note(seat, place == youngest), seat.key and key_label(seat.key)
            faces[seat.id] = CardFace(
                seat.name, seat.colour, note, True, place + 1, key, seat.id == self._tried
            )
        return faces

    def _note(self, seat: Seat, youngest: bool) -> str:
        if seat.computer:
            return translate("setup", "level {number}: {level}").format(
                number=seat.level, level=level_name(seat.level)
            )
        notes = [
            *[translate("setup", "child")] * seat.child,
            *[translate("setup", "youngest")] * youngest,
            *[translate("setup", "with help")] * (seat.help != Help()),
        ]
        if not self.line_up.is_kept(seat.id):
            notes.insert(0, translate("setup", "team") if seat.team else translate("setup", "guest"))
        wins = translate("setup", "%n win(s)", "", self._wins[seat.id]) if self._wins[seat.id] else ""
        return " · ".join(notes[:2]) or wins

    def _advice(self, seats: Sequence[Seat]) -> str:
        if tried := next((seat for seat in seats if seat.id == self._tried), None):
            return translate("setup", "That is {name}’s key.").format(name=tried.name)
        if not self.line_up.everyone:
            return translate("setup", "Add a new person, a guest or a computer.")
        if self._cards.paged:
            return translate(
                "setup",
                "Tap people in the order that they sit: %n so far. The arrows show more.",
                "",
                len(seats),
            )
        names = ", ".join(seat.name for seat in seats)
        if len(seats) >= FEWEST_SEATS and len(names) <= _MOST_NAMED:
            order = translate(
                "setup",
                "In order: {names}. Tap a card to join or leave. Press your key to try it.",
            )
            return order.format(names=names)
        return translate("setup", "Tap people in the order that they sit. Press your key to try it.")

    def _first_view(self) -> View:
        if language := language_not_yet_offered(self.navigator.settings.now):
            return LanguageOffer(self, language, lambda: self._show(self._first_view()))
        kept = [person.id for person in self.line_up.people.all]
        if kept and not self.navigator.settings.now.children_asked:
            return ChildrenQuestion(self, self.line_up, kept, self._show_cards)
        return None if self.line_up.everyone else self._new_people()

    def _new_people(self) -> NewPeople:
        return NewPeople(self, self.line_up, self._show_cards)

    def _ask_names(self) -> None:
        self._show(self._new_people())

    def _paste(self) -> None:
        if not self.view and (text := QGuiApplication.clipboard().text().strip()):
            self._new_people().seat_class(text)

    def _show(self, view: View) -> None:
        self.view, self.notice, self._tried = view, "", ""
        self.refresh()

    def _show_cards(self) -> None:
        """Go back to the cards, by way of the question about whoever has just been added."""
        if isinstance(self.view, NewPeople) and self.view.added:
            self._show(ChildrenQuestion(self, self.line_up, self.view.added, self._show_cards))
            return
        if not isinstance(self.view, SeatSheet):
            self._turn_to_the_last_seat()
        self._show(None)

    def _turn_to_the_last_seat(self) -> None:
        if seats := self.line_up.seats:
            self._cards.turn_to(list(self.line_up.everyone).index(seats[-1].id))

    def _attempt(self, change: Callable[..., object], *facts: object) -> None:
        seated, known = list(self.line_up.seated), self.line_up.everyone
        self.notice = self._tried = ""
        try:
            change(*facts)
        except Refusal as refusal:
            self.show_error(say(refusal.reason))
            return
        if self.line_up.seated != seated and self.line_up.everyone.keys() != known.keys():
            self._turn_to_the_last_seat()
        self.refresh()

    def _tap(self, id: str) -> None:
        self._attempt(self.line_up.tap, id)

    def _change(self, id: str) -> None:
        self._show(SeatSheet(self, self.games, self.line_up, self.line_up.everyone[id], self._show_cards))

    def _add_visitor(self, is_computer: bool) -> None:
        """Seat a guest or a computer. One that has a card comes first; a new computer has the last level."""
        line_up, last = self.line_up, self.navigator.settings.now.other_table
        everyone = list(line_up.everyone.values())
        levels = [seat.level for seat in (*(last.seats if last else ()), *line_up.seats) if seat.computer]
        waiting = (
            seat
            for seat in everyone
            if seat.id not in line_up.seated and (seat.computer if is_computer else is_unnamed_guest(seat.id))
        )
        new = (
            computer((levels or [_COMPUTER_LEVEL])[-1], everyone) if is_computer else unnamed_guest(everyone)
        )
        seat = next(waiting, None) or line_up.with_free_token(new)
        line_up.sit(seat.id)
        line_up.add([seat], keep=False)

    def _try(self, place: int, seat: Seat) -> None:
        self.notice, self._tried = "", seat.id
        self.navigator.sounds.buzz(place)
        self._cards.turn_to(list(self.line_up.everyone).index(seat.id))
        self.refresh()
        self.announce(self._advice([seat]))

    def _take_history(self, history: History) -> None:
        self._fair.strengths = strengths_at(self.game, history.summaries(), self.navigator.settings)
        who = Names(self.navigator.settings).who
        games = (summary for summary in history.summaries() if summary.counts)
        self._wins = Counter(who(result)[0] for summary in games for result in summary.results if result.won)
        if not self.view:
            self.refresh()

    def _is_alone(self, seats: Sequence[Seat]) -> bool:
        """Return whether one person sits at a game that can be played alone."""
        return len(seats) == game_class(self.game).FEWEST_SEATS == 1 and not seats[0].computer

    def _start(self) -> None:
        seats, youngest = self.line_up.seats, self.line_up.youngest or 0
        if len(seats) < FEWEST_SEATS and not self._is_alone(seats):
            too_few = translate("setup", "It takes two to play. Tap someone, or add a guest or a computer.")
            self.show_error(too_few if seats else translate("setup", "Tap whoever is playing."))
            return
        self.line_up.remember_youngest()
        self._voice.close()
        try:
            rules = self.line_up.people.rules_for(seats)
            self.navigator.play(
                Setup(game=self.game, seats=seats, youngest=youngest, rules=rules), self._fair.by_hand(seats)
            )
        except Refusal as refusal:
            self.show_error(say(refusal.reason))
