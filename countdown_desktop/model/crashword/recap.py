"""A turn as the sheets, the history and `recap` tell it."""

from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.model.crashword.play import wilds_for
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.setup import Setup


def recap_of(setup: Setup, turn: Turn) -> RoundRecap:
    answers = {
        each.seat: Answer(
            verdict.word,
            verdict.valid,
            verdict.reason,
            ruled=verdict.ruled,
            mended=each.mended,
            hinted=bool(turn.hint),
            extra=turn.extra_of(each.seat),
        )
        for each in turn.attempts
        if (verdict := each.verdict).word
    }
    # Some of the letters would only mislead whoever looks for the best word in them.
    faces = [face for face in turn.faces if face in SPECIALS or not turn.unseen]
    return RoundRecap(
        kind="turn",
        cards=tuple(SPECIALS.get(face, face) for face in faces),
        scores=turn.scores,
        answers=tuple(answers.get(seat) for seat in range(len(setup.seats))),
        done=turn.over,
        passed=turn.passed,
        chooser=turn.roller,
        absent=turn.seating.absent(len(setup.seats)),
        wilds=wilds_for(setup, turn, turn.roller),
        mimed=any(attempt.mimed for attempt in turn.attempts),
        events=tuple((event.seat, event.reason) for event in turn.events),
    )
