"""What the table can change about a round that has been scored."""

from functools import partial

from countdown_desktop.model.countdown.actions import CorrectAnswer, WentWrong
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.ui.countdown.corrections import amend
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.rulings import Rulings, word_rulings
from countdown_desktop.ui.table.table import Table


def rulings_for(table: Table[CountdownGame], seat: int | None = None) -> Rulings:
    """List the rulings on one seat's answer, or on everyone's, and last the way to retype an answer."""
    seats = table.game.seating.order if seat is None else [seat]
    rulings = {label: press for each in seats for label, press in _on_answer(table, each).items()}
    if CorrectAnswer not in table.game.legal_actions():
        return rulings
    retype = partial(amend, table, len(table.game.earlier), seat)
    return rulings | {translate("countdown", "Correct or add an answer…"): retype}


def _on_answer(table: Table[CountdownGame], seat: int) -> Rulings:
    round, answer = table.game.round, table.game.round.recap.answers[seat]
    if not (answer and answer.text):
        return {}
    if isinstance(round, WordRound):
        return word_rulings(table, round.verdicts[seat]) if seat in round.verdicts else {}
    if seat not in round.people:
        return {}
    if round.scores[seat]:
        label, press = translate("countdown", "Do not count {name}’s {number}"), table.offer(WentWrong(seat))
    elif not answer.valid:
        label = translate("countdown", "Count {name}’s {number}")
        press = table.offer(CorrectAnswer(len(table.game.earlier), seat, answer.text))
    else:
        return {}
    return {label.format(name=table.name(seat), number=answer.text): press} if press else {}
