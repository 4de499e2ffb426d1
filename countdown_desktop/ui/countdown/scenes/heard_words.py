"""The words that the table has heard, a line each, with ways to put right one that fell."""

from typing import NamedTuple

from countdown_desktop.model.actions import Action, CorrectTypo, Ruling
from countdown_desktop.model.countdown.actions import CheckAnswer
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.lexicon import Verdict
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, LEGIBLE, fits, text_width
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.scenes.scene import Choice, Scene
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.table.rulings import one_of_each_length
from countdown_desktop.ui.theme import theme

_GAP, _LOWEST, _TALLEST = 4, 56, 72
_MOST_TOKENS = 3
_WORD_SHARE = 0.2
_BUTTON_MARGINS = 30


class _Line(NamedTuple):
    verdict: Verdict
    seats: tuple[int, ...]  # Empty for a word that nobody owns.


def compose_heard_words(scene: Scene[WordRound], area: Box) -> None:
    """Show as many as fit: the latest that can be put right, and the word to beat."""
    round, lines = scene.round, _lines(scene.round)

    def matters(line: _Line) -> tuple[bool, bool, bool]:
        return line is lines[-1], line.verdict.word == round.best_said, not line.verdict.valid

    kept = sorted(lines, key=matters)[-int((area.height + _GAP) // (_LOWEST + _GAP)) :]
    shown = [line for line in lines if line in kept]
    for line, box in zip(shown, area.grid(len(shown), len(shown), _GAP, _TALLEST), strict=True):
        _compose_line(scene, line, box)


def _lines(round: WordRound) -> list[_Line]:
    seats: dict[str, list[int]] = {}
    for seat, verdict in round.said.items():
        seats.setdefault(verdict.word, []).append(seat)
    lines = [_Line(round.said[same[0]], tuple(same)) for same in seats.values()]
    if not round.people:
        return [
            _Line(round.verdict_on(word), ()) for word in dict.fromkeys(each.text for each in round.unowned)
        ]
    return [*lines, _Line(round.fallen, ())] if round.fallen else lines


def _compose_line(scene: Scene[WordRound], line: _Line, box: Box) -> None:
    table, colours, verdict = scene.table, theme(), line.verdict
    name = (verdict.word, line.seats)
    table.note(("heard", name), box)
    left, right, side = box.x + 10, box.right - 6, 34
    for seat in line.seats[:_MOST_TOKENS]:
        token = table.put(
            ("heard token", seat), Token, Box(left, box.y, side, box.height).centred(side, side)
        )
        token.show_colour(table.game.seats[seat].colour)
        token.setAccessibleName(table.name(seat))
        left += side + 4
    word = Box(left + 4, box.y + 2, box.width * _WORD_SHARE, box.height - 4)
    for choice in [] if table.viewer is Viewer.AUDIENCE else reversed(_corrections(scene, line)):
        width = text_width(choice.label, LEGIBLE, True) + _BUTTON_MARGINS
        place = Box(right - width, box.y, width, box.height).centred(width, 44)
        if place.x > word.right:
            button = table.button(
                (choice.name, *line.seats[:1]), place, choice.label, choice.press, style=Style.PEN
            )
            button.setAccessibleName(f"{choice.label}: {verdict.word}")
            right = place.x - 6
    ink = colours.pen if verdict.valid else colours.wrong
    table.text(
        ("heard word", name),
        word,
        verdict.word,
        32,
        ink,
        handwritten=True,
        align=LEFT,
        struck=not verdict.valid,
    )
    why = word._replace(x=word.right + 8, width=right - word.right - 8)
    if why.width > 0 and fits(reason := reason_for(scene.round, *line), why):
        table.text(("heard reason", name), why, reason, 20, colours.ink, align=LEFT)


def reason_for(round: WordRound, verdict: Verdict, seats: tuple[int, ...] = ()) -> str:
    """Return why a word stands or falls. Other spellings are not given, since others are still to answer."""
    if not verdict.valid:
        return f"✗ {phrase(verdict.reason)}"
    length = translate("countdown", "%n letter(s)", "", len(verdict.word))
    extras = {answer.extra for seat in seats if (answer := round.answer(seat))}
    if len(extras) == 1 and (extra := extras.pop()):
        length += " " + translate("countdown", "+ %n extra", "letters that a fair game adds", extra)
    return f"✓ {length}, {phrase(verdict.reason)}" if verdict.ruled else f"✓ {length}"


def _corrections(scene: Scene[WordRound], line: _Line) -> list[Choice]:
    table, verdict = scene.table, line.verdict
    if verdict.valid or (not line.seats and verdict != scene.round.fallen):
        return []
    typo_corrections = (
        table.host.typo_corrections(line.seats[0])
        if line.seats
        else table.host.officials.offered(scene.round.typos_for(verdict.word))
    )
    choices: list[Choice] = []  # If room runs out, those at the left go.
    for name, word in zip(("meant", "meant shorter"), one_of_each_length(typo_corrections), strict=False):
        mend: Action = CorrectTypo(line.seats[0], word) if line.seats else CheckAnswer(word)
        label = translate("table", "Meant {word}", "a button: I meant this word, and mistyped it").format(
            word=word
        )
        choices.insert(0, Choice(name, label, table.offer(mend)))
    if verdict.open_to_ruling:
        allow = table.offer(Ruling(verdict.word, True))
        choices.append(Choice("ruling", translate("table", "Allow it"), allow))
    return [choice for choice in choices if choice.press]
