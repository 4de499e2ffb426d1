"""Each seat's answer to a round, with why it stands or falls and what it scores."""

from typing import Any

from countdown_desktop.model.countdown.actions import Amend
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.table.rulings import ruling_button, why
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.lettering import LEFT

_ROOMY = 4


def spoken_verdicts(stage: Stage[Any]) -> list[str]:
    return [
        f"{stage.table.name(seat)}: {answer.text}, {phrase(answer.reason)}"
        for seat, answer in enumerate(stage.round.recap().answers)
        if answer and answer.reason
    ]


def compose_verdicts(stage: Stage[Any], area: Box) -> None:
    round = stage.round
    answers = round.recap().answers
    # A big table types only its contenders, and only they are shown.
    seats = [seat for seat in round.players if answers[seat] or len(round.players) <= _ROOMY]
    seats.sort(key=lambda seat: -round.scores[seat])
    rows = area.grid(
        len(seats), _ROOMY if len(seats) <= 2 * _ROOMY else 6, 8 if len(seats) <= 8 else 4, tallest=84
    )
    for seat, row in zip(seats, rows, strict=True):
        _compose_row(stage, seat, answers[seat], row)


def _compose_row(stage: Stage[Any], seat: int, answer: Answer | None, row: Box) -> None:
    table, round, colours = stage.table, stage.round, theme()
    points = round.scores[seat]
    verdict = round.verdicts.get(seat) if isinstance(round, WordRound) else None
    table.panel(("verdict", seat), row, colours.highlight if points else colours.paper)
    wide = row.width > 600
    shares = (5, 6, 3, 1.6) if long_names(table.game) else (3, 8, 3, 1.6)
    name, middle, ruling, score = row.inset(12 if wide else 8, 2).across(*shares, gap=6 if wide else 4)
    table.text(
        ("verdict name", seat), name, table.name(seat), 24 if wide else 17, colours.ink, bold=True, align=LEFT
    )

    wrong_working = answer.text if answer and not (verdict or answer.valid) else ""
    if not (wrong_working or (verdict and verdict.open_to_ruling)):
        middle = middle._replace(width=ruling.right - middle.x)
    if answer and answer.text and answer.reason:
        word, reason = middle.down(3, 2)
        ink = colours.pen if answer.valid else colours.wrong
        table.text(
            ("verdict word", seat), word, answer.text, 32, ink, bold=True, align=LEFT, struck=not answer.valid
        )
        # A narrow row has no room for other spellings.
        because = why(table, verdict) if verdict and wide else phrase(answer.reason)
        told = ("✓ " if answer.valid else "✗ ") + because
        told += f": {answer.working}" if answer.working and answer.valid else ""
        ink = colours.right if answer.valid else colours.wrong
        table.text(("verdict why", seat), reason, told, 18, ink, align=LEFT)
    else:
        table.text(
            ("verdict why", seat),
            middle,
            translate("countdown", "no answer"),
            18,
            colours.soft_ink,
            align=LEFT,
        )
    ruling = ruling.inset(0, max(1, (ruling.height - 42) / 2))
    if verdict:
        ruling_button(table, ("ruling", seat), ruling, verdict)
    elif wrong_working:
        vouch = table.offer(Amend(len(table.game.earlier), seat, wrong_working))
        table.button(("ruling", seat), ruling, translate("table", "Accept it"), vouch)
    table.text(("verdict points", seat), score, f"+{points}" if points else "0", 32, colours.ink, bold=True)
