"""A slip of paper for a seat's answer: whose it is, why it stands or falls, and what can be done about it."""

from collections.abc import Callable, Sequence
from typing import Any

from countdown_desktop.model.countdown.actions import WentWrong
from countdown_desktop.model.countdown.jottings import as_written
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, shortened
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.table.rulings import ruling_button, why
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import theme

# A control for a row: how wide it would like to be, and what puts it in a box.
Control = tuple[float, Callable[[Box], object]]

WIDE = 600  # A narrower row has two lines if it is tall enough, and otherwise leaves things out.
_TWO_LINES, _ROOM_FOR_A_REASON, _ROOM_FOR_A_NAME = 44, 270, 190
_NARROW_CONTROLS, _SHARE_FOR_A_REASON = 0.66, 0.45


def row_boxes(area: Box, count: int, tallest: float, lowest: float = 36) -> list[Box]:
    """They depend only on how many there are, so no row moves when another changes."""
    return area.grid(count, max(1, int((area.height + 5) // (lowest + 5))), 5, tallest)


def start_row(scene: Scene[Any], seat: int, row: Box, controls: Sequence[Control], points: int = 0) -> Box:
    """The slip, with the seat's token, the points and the controls. Returns the room that is left."""
    table, side = scene.table, min(row.height - 10, 44)
    table.note(("row", seat), row, theme().highlight if points else "")
    token = Box(row.x + 8, row.y, side, row.height).centred(side, side)
    table.put(("row token", seat), Token, token).show_colour(table.game.seats[seat].colour)
    left, right, height = token.right + 8, row.right - 6, min(row.height - 8, 42)
    placed = []
    for width, put in () if table.viewer is Viewer.AUDIENCE else reversed(controls):
        width *= 1 if row.width >= WIDE else _NARROW_CONTROLS
        placed.append((put, Box(right - width, row.y, width, row.height).centred(width, height)))
        right -= width + 6
    for put, box in reversed(placed):
        put(box)
    if points:
        box = Box(right - side * 1.4, row.y, side * 1.4 - 4, row.height)
        table.text(("row points", seat), box, f"+{points}", side * 0.8, theme().ink, bold=True, align=RIGHT)
        right = box.x - 2
    return Box(left, row.y + 2, right - left, row.height - 4)


def write_name(scene: Scene[Any], seat: int, box: Box) -> None:
    name = scene.short_name(seat, box.width)
    size = min(30, max(19, box.height * 0.42))
    scene.table.text(("row name", seat), box, name, size, theme().ink, bold=True, align=LEFT)


def after_name(scene: Scene[Any], seat: int, room: Box, row: Box) -> Box:
    """Writes the name at the start of the room, and returns the rest."""
    width = row.width * (0.2 if long_names(scene.table.game) else 0.12 if row.width >= WIDE else 0.18)
    name, rest = room.across(width, room.width - width, gap=6)
    write_name(scene, seat, name)
    return rest


def answer_row(
    scene: Scene[Any], seat: int, row: Box, answer: Answer, controls: Sequence[Control], remark: str = ""
) -> None:
    """A remark takes the place of the reason."""
    table, colours = scene.table, theme()
    room = start_row(scene, seat, row, controls, scene.round.scores[seat])
    reason = remark or reason_for(scene, seat, answer, fully=row.width >= WIDE)
    width = row.width * (0.21 if isinstance(scene.round, WordRound) else 0.1)
    beside: Box | None = None
    if row.width < WIDE and row.height >= _TWO_LINES:
        word, beside = room.down(3, 2)
        reason = f"{scene.short_name(seat, max(room.width / 3, 80))} · {reason}"
    elif room.width >= max(_ROOM_FOR_A_REASON, row.width * _SHARE_FOR_A_REASON):
        room = after_name(scene, seat, room, row)
        word, beside = room.across(width, room.width - width, gap=10)
    else:
        word = after_name(scene, seat, room, row) if room.width >= _ROOM_FOR_A_NAME else room
    ink, size = colours.pen if answer.valid else colours.wrong, min(44, max(26, word.height * 0.6))
    text = shortened(answer.text, word.width, 11) or "–"
    table.text(
        ("row answer", seat),
        word,
        text,
        size,
        ink,
        hand=True,
        align=LEFT,
        struck=not (answer.valid or beside),
    )
    if beside:
        reason = reason if row.width >= WIDE else shortened(reason, beside.width, 12)
        size = min(28, max(16, beside.height * 0.42))
        table.text(("row reason", seat), beside, reason, size, colours.soft_ink, align=LEFT)


def reason_for(scene: Scene[Any], seat: int, answer: Answer, *, fully: bool = True) -> str:
    round = scene.round
    reason = phrase(answer.reason) if answer.reason else ""
    if isinstance(round, WordRound) and not answer.valid:
        # Until the round is scored, another spelling could hand a word to a seat that is still to answer.
        reason = why(
            scene.table,
            round.verdicts[seat],
            with_spellings=fully and round.done and isinstance(round, LettersRound),
        )
    elif isinstance(round, LettersRound) and answer.valid and not answer.ruled:
        reason = translate("countdown", "%n letter(s)", "", len(answer.text))
    if answer.valid and answer.working:
        reason += f":  {as_written(answer.working, fractions=round.rules.fractions_allowed)}"
    if answer.valid and seat in round.hints:
        reason += ", " + translate("countdown", "with a hint")
    return f"{'✓' if answer.valid else '✗'} {reason}"


def spoken_answer(scene: Scene[Any], seat: int, answer: Answer) -> str:
    return f"{scene.table.name(seat)}: {answer.text}, {phrase(answer.reason) if answer.reason else ''}"


def ruling_controls(scene: Scene[Any], seat: int) -> list[Control]:
    verdict = scene.round.verdicts[seat]

    def put(box: Box) -> None:
        ruling_button(scene.table, ("ruling", seat), box, verdict, style=Style.PENCIL)

    return [(120, put)] if verdict.open_to_ruling else []


def went_wrong_control(scene: Scene[Any], seat: int) -> Control:
    def put(box: Box) -> None:
        table, label = scene.table, translate("countdown", "Went wrong")
        button = table.button(("ruling", seat), box, label, table.offer(WentWrong(seat)), style=Style.PENCIL)
        button.setAccessibleName(f"{table.name(seat)}: {label}")

    return 130, put
