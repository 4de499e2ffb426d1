"""What a result says: the top line for each answer and for the winner, and the note beside each answer."""

from collections.abc import Sequence

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.jottings import STEP_END, as_written
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.solvers.corner import possible
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.table.praise import praise_for_number, praise_for_word
from countdown_desktop.ui.table.rulings import why
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.table.table import Table


def as_shown(table: Table[CountdownGame], answer: Answer) -> str:
    """Return a number as it is, and a real word with its accents."""
    is_a_word = answer.valid and isinstance(table.game.round, WordRound)
    return table.host.officials.referee.glossary.written(answer.text) if is_a_word else answer.text


def answer_news(table: Table[CountdownGame], seats: Sequence[int]) -> str:
    """Say who has an answer, with any praise: "Cleo has ROADS, a new best!"."""
    round = table.game.round
    answer = round.recap.answers[seats[0]]
    assert answer
    if not answer.valid:
        text = translate("countdown", "{name} tried {answer}")
    elif _is_plural(table, seats):
        text = translate("countdown", "{name} have {answer}", "several players, or a team")
    else:
        text = translate("countdown", "{name} has {answer}")
    news = text.format(name=_who(table, seats), answer=as_shown(table, answer))
    praise_for = praise_for_number if isinstance(round, NumbersRound) else praise_for_word
    praises = {praise_for(table, seat, round.recap) for seat in seats}
    # Praise for several seats must be true of them all.
    praise = praises.pop() if len(praises) == 1 and not _is_impossible(table, answer) else ""
    return f"{news}, {praise}" if praise else news


def winner_news(table: Table[CountdownGame], best: Sequence[int]) -> str:
    """Say who scores the most: "Ann scores 7 with ROASTED"."""
    round = table.game.round
    if not table.game.seats:
        return translate("countdown", "Here is the answer")
    if not best:
        return _no_winner_news(round, alone=len(table.game.seats) == 1)
    answers = {as_shown(table, answer) if (answer := round.recap.answers[seat]) else "" for seat in best}
    answer_text, plural = (
        answers.pop() if len(answers) == 1 and not round.perfect else "",
        _is_plural(table, best),
    )
    if answer_text and plural:
        text = translate("countdown", "{name} score {points} with {answer}", "several players, or a team")
    elif answer_text:
        text = translate("countdown", "{name} scores {points} with {answer}")
    elif plural:
        text = translate("countdown", "{name} score {points}", "several players, or a team")
    else:
        text = translate("countdown", "{name} scores {points}")
    news = text.format(name=_who(table, best), points=round.scores[best[0]], answer=answer_text)
    return f"{_cheer(table)} {news}" if round.perfect else news


def notes_on(table: Table[CountdownGame], seat: int, answer: Answer) -> tuple[str, ...]:
    """Say why an answer stands or falls, from the fullest wording to a bare tick or cross."""
    round, mark = table.game.round, "✓" if answer.valid else "✗"
    reason = phrase(answer.reason) if answer.reason else ""
    if _is_impossible(table, answer):
        return translate("countdown", "these cards cannot make it"), "?"
    fuller = []
    if isinstance(round, WordRound) and not answer.valid and seat in round.verdicts:
        fuller = [why(table, round.verdicts[seat], with_spellings=isinstance(round, LettersRound))]
    elif isinstance(round, LettersRound) and answer.valid and not answer.ruled:
        reason = translate("countdown", "%n letter(s)", "", len(answer.text))
        if answer.extra:
            reason = translate("countdown", "{letters} and %n extra", "", answer.extra).format(letters=reason)
    elif answer.own_target:
        reason = translate("countdown", "{reason}, aiming for {target}").format(
            reason=reason, target=answer.own_target
        )
    if answer.valid and answer.working:
        working = as_written(answer.working, fractions=round.rules.fractions_allowed).replace(STEP_END, ",  ")
        fuller = [f"{reason}:  {working}", working]
    wordings = [*fuller, reason]
    if answer.valid and answer.hinted:
        wordings.insert(0, wordings[0] + ", " + translate("countdown", "with a hint"))
    briefest = f"{mark} {len(answer.text)} + {answer.extra}" if answer.extra else mark
    return *(f"{mark} {wording}" for wording in wordings), briefest


def _no_winner_news(round: Round, *, alone: bool) -> str:
    if isinstance(round, ConundrumRound):
        return (
            translate("countdown", "Here is the answer") if alone else translate("countdown", "Nobody got it")
        )
    if alone:
        return translate("countdown", "No points this time")
    return translate("countdown", "Nobody scores this time")


def _who(table: Table[CountdownGame], seats: Sequence[int]) -> str:
    if len(seats) <= (2 if long_names(table.game) else 3):
        return table.names(seats)
    return translate("countdown", "%n player(s)", "", len(seats))


def _is_plural(table: Table[CountdownGame], seats: Sequence[int]) -> bool:
    return len(seats) > 1 or table.game.seats[seats[0]].team


def _cheer(table: Table[CountdownGame]) -> str:
    round = table.game.round
    if isinstance(round, LettersRound):
        return (
            translate("countdown", "All nine!")
            if len(round.cards) == 9
            else translate("countdown", "Every letter!")
        )
    return (
        translate("countdown", "Spot on!")
        if isinstance(round, NumbersRound)
        else translate("countdown", "Solved!")
    )


def _is_impossible(table: Table[CountdownGame], answer: Answer) -> bool:
    """Say whether a number that was taken on trust is closer than the cards allow."""
    round = table.game.round
    if not (
        isinstance(round, NumbersRound) and answer.valid and table.navigator.settings.now.dictionary_corner
    ):
        return False
    best = possible(round.recap, round.rules, table.host.officials.referee).solution
    return best is not None and round.away(int(answer.text)) < best.away
