"""Chooses the scene for the stage that a round is at."""

from typing import Any

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.ui.countdown.scenes.around_the_clock import Calling, Ready, Thinking
from countdown_desktop.ui.countdown.scenes.buzzing import Buzzed, Looking, TableDecides, WhoBuzzed
from countdown_desktop.ui.countdown.scenes.entering_cards import EnteringLetters, EnteringNumbers
from countdown_desktop.ui.countdown.scenes.numbers_dealing import Picking, SettingTarget
from countdown_desktop.ui.countdown.scenes.results import Results
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.countdown.scenes.spelling import Spelling
from countdown_desktop.ui.countdown.scenes.working import Working


def scene_for(round: Round, *, switch_pushed: bool) -> type[Scene[Any]]:
    """Return the round's scene. `switch_pushed` is for a pause that the table has just made by hand."""
    numbers = isinstance(round, NumbersRound)
    if round.done:
        return Results
    if round.phase is Phase.TARGET:
        return SettingTarget
    if round.phase is Phase.DEALING:
        return Picking if numbers else Calling
    if round.phase is Phase.ENTERING:
        return EnteringNumbers if numbers else EnteringLetters
    if round.phase is Phase.READY:
        return Ready
    if isinstance(round, ConundrumRound) and not round.written:
        if round.buzzer is not None:
            return Buzzed if not round.looking else Looking if round.has_cards else TableDecides
        return WhoBuzzed if switch_pushed and set(round.may_buzz) & set(round.people) else Thinking
    if round.phase is Phase.THINKING and round.speaker is None:
        return Thinking
    return Working if numbers else Spelling
