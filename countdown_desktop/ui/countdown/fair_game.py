"""What Countdown's table shows of a fair game: extra letters, a child's own target and its first seconds."""

from collections.abc import Collection, Sequence

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.fair_game import EARLY_PRESS_SECONDS
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, shortened
from countdown_desktop.ui.countdown.pieces.target import TargetDisplay
from countdown_desktop.ui.countdown.puzzle import lay_target
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme

_NAME_WIDTH, _NAME_SIZE = 130, 18
_HEADING, _TALLEST_LINE = 62, 58
_MOST_NAMED = 3  # With more seats, those with the same extra letters share a line of tokens.


def _short_name(table: Table[CountdownGame], seat: int) -> str:
    return shortened(table.name(seat), _NAME_WIDTH, _NAME_SIZE)


# Letters.


def has_extra_letters(round: LettersRound) -> bool:
    """Return whether there are extra letters to show. Once the board is full, they replace the piles."""
    return bool(round.allowance.extra_letters) and round.phase is not Phase.DEALING


def compose_extra_letters(table: Table[CountdownGame], round: LettersRound, box: Box) -> None:
    """Put down a note of whose words count longer: a sentence for one seat, and lines for more."""
    extras = round.allowance.extra_letters
    table.note("extra letters", box)
    words = box.inset(14, 10)
    if len(extras) == 1:
        ((seat, extra),) = extras.items()
        tile, sentence = words.down(2, 3, gap=4)
        _compose_line(
            table, tile.centred(min(tile.width, 140), _TALLEST_LINE + 8), extra, [seat], named=False
        )
        text = extra_letters_advice(table, round, seat)
        table.text("extra letters text", sentence, text, 24, theme().ink, bold=True)
    else:
        heading, lines = words.down(_HEADING, words.height - _HEADING)
        text = translate("countdown", "Your words count longer this round")
        table.text("extra letters text", heading, text, 22, theme().ink, bold=True)
        amounts = sorted(set(extras.values()), reverse=True)
        groups = [[seat for seat in extras if extras[seat] == extra] for extra in amounts]
        if len(extras) <= _MOST_NAMED:
            groups = [[seat] for group in groups for seat in group]
        for seats, line in zip(groups, lines.grid(len(groups), len(groups), 4, _TALLEST_LINE), strict=True):
            _compose_line(table, line, extras[seats[0]], seats)
    table.speak("extra letters", *(extra_letters_advice(table, round, seat) for seat in extras), aloud=True)


def _compose_line(
    table: Table[CountdownGame], box: Box, extra: int, seats: Sequence[int], *, named: bool = True
) -> None:
    """Put down a gold tile, and beside it the tokens of the seats that have it."""
    tile, rest = box.across(box.height * 1.1, box.width - box.height * 1.1, gap=8)
    table.card(("extra tile", seats[0]), tile, f"+{extra}", CardState.GOLD).leave_out_of_tab_order()
    side = min(box.height * 0.72, rest.width / len(seats))
    for place, seat in enumerate(seats):
        token = table.put(
            ("extra token", seat),
            Token,
            Box(rest.x + place * side, rest.y, side, rest.height).centred(side - 2, side - 2),
        )
        token.show_colour(table.game.seats[seat].colour)
        token.setAccessibleName(table.name(seat))
    if named and len(seats) == 1:
        name = Box(rest.x + side + 6, rest.y, rest.width - side - 6, rest.height)
        table.text(
            ("extra name", seats[0]),
            name,
            shortened(table.name(seats[0]), name.width, _NAME_SIZE),
            22,
            theme().ink,
            align=LEFT,
        )


def extra_letters_advice(table: Table[CountdownGame], round: Round, seat: int) -> str:
    if not (extra := round.allowance.extra_letters.get(seat)):
        return ""
    text = translate("countdown", "{name}, your word counts %n letter(s) longer this round", "", extra)
    return text.format(name=_short_name(table, seat))


def length_needed(table: Table[CountdownGame], round: LettersRound) -> str:
    """Say how long a word must be to tie with the best and to beat it, where extra letters hide that."""
    seats = round.people_waiting if round.speaker is None else [round.speaker]
    needs = {(round.length_to_tie(seat), round.length_to_beat(seat)) for seat in seats}
    if not (round.allowance.extra_letters and round.best_said and len(needs) == 1):
        return ""
    tie, beat = needs.pop()
    if not beat:
        return ""
    if len(seats) > 1 and tie:
        text = translate("countdown", "It takes %n letter(s) to tie, and {beat} to beat it", "", tie)
    elif len(seats) > 1:
        text = translate("countdown", "It takes %n letter(s) to beat it", "", beat)
    elif tie:
        text = translate("countdown", "{name} needs %n letter(s) to tie, and {beat} to beat it", "", tie)
    else:
        text = translate("countdown", "{name} needs %n letter(s) to beat it", "", beat)
    return text.format(name=_short_name(table, seats[0]), beat=beat)


# Numbers.


def has_own_target(round: Round) -> bool:
    return (
        isinstance(round, NumbersRound)
        and round.own_target is not None
        and bool(round.allowance.own_target_seats)
    )


def lay_own_target(table: Table[CountdownGame], round: NumbersRound, room: Box) -> TargetDisplay:
    """Put down the children's target, under the name of the child if there is only one."""
    first, *others = sorted(round.allowance.own_target_seats)
    name = _short_name(table, first)
    title = (
        translate("countdown", "Children")
        if others
        else translate("countdown", "For {name}").format(name=name)
    )
    return lay_target(table, room, round.own_target, "own target", title)


def own_target_advice(table: Table[CountdownGame], round: Round) -> str:
    if not (isinstance(round, NumbersRound) and has_own_target(round)):
        return ""
    first, *others = sorted(round.allowance.own_target_seats)
    if others:
        return translate("countdown", "Children may make {number} instead, from the same cards").format(
            number=round.own_target
        )
    text = translate("countdown", "{name} may make {number} instead, from the same cards")
    return text.format(name=_short_name(table, first), number=round.own_target)


# The conundrum.


def shut_buzzers(round: Round, elapsed: int) -> list[int]:
    """Return the seats that cannot buzz yet, at that reading of the clock."""
    if not isinstance(round, ConundrumRound):
        return []
    return [seat for seat in round.may_buzz if elapsed < round.opens_at(seat)]


def wait_note(table: Table[CountdownGame], seat: int) -> str:
    """Return what a shut buzzer's plaque says, while a clock shows when it will open."""
    round, clock = table.game.round, table.host.timer
    if not (
        isinstance(round, ConundrumRound) and table.game.clock.length and clock.elapsed < round.opens_at(seat)
    ):
        return ""
    number = max(0, table.game.clock.length - round.opens_at(seat)) // 1000
    return translate("countdown", "Wait for {number}").format(number=number)


def compose_first_seconds(table: Table[CountdownGame], round: ConundrumRound, box: Box) -> None:
    """Put down a note of who may buzz, and from when."""
    shut = shut_buzzers(round, table.host.timer.elapsed)
    waiting = round.phase is Phase.READY or bool(shut)
    text = _who_waits(table, round, shut) if waiting else translate("countdown", "Everyone can buzz now!")
    table.note("first seconds", box, "" if waiting else theme().highlight)
    table.text("first seconds text", box.inset(14, 10), text, 24, theme().ink, bold=True)
    table.speak("first seconds", text, aloud=True)


def _who_waits(table: Table[CountdownGame], round: ConundrumRound, shut: Collection[int]) -> str:
    seconds, length = round.allowance.first_seconds, table.game.clock.length // 1000
    if length and (early := [seat for seat in shut if seat in round.pressed_early]):
        if len(early) > 1:
            return translate(
                "countdown", "Too early! Whoever pressed waits %n second(s) longer", "", EARLY_PRESS_SECONDS
            )
        text = translate(
            "countdown", "Too early, {name}! You wait %n second(s) longer", "", EARLY_PRESS_SECONDS
        )
        return text.format(name=_short_name(table, early[0]))
    first, *others = (seat for seat in round.players if round.seats[seat].child)
    if not length:
        text = translate("countdown", "Grown-ups, count to {number} before you buzz")
    elif others:
        text = translate("countdown", "Only children can buzz until the clock shows {number}")
    else:
        text = translate("countdown", "Only {name} can buzz until the clock shows {number}")
    return text.format(name=_short_name(table, first), number=length - seconds if length else seconds)


def has_first_seconds(round: ConundrumRound) -> bool:
    """Return whether the children's first seconds keep anybody waiting.

    In sudden death the children, or the grown-ups, may not be playing.
    """
    return (
        bool(round.allowance.first_seconds) and len({round.seats[seat].child for seat in round.players}) > 1
    )
