"""Which screen a round is at."""

from typing import Any

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.ui.countdown.scenes.around_the_clock import Calling, Ready, Thinking
from countdown_desktop.ui.countdown.scenes.buzzing import Buzzed, Looking, WhoBuzzed
from countdown_desktop.ui.countdown.scenes.claiming import Claiming
from countdown_desktop.ui.countdown.scenes.numbers_dealing import Picking, SettingTarget
from countdown_desktop.ui.countdown.scenes.results import Results
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.countdown.scenes.spelling import Spelling
from countdown_desktop.ui.countdown.scenes.typed_answers import AnswerForm, PassingTheLaptop
from countdown_desktop.ui.countdown.scenes.working import Working


def scene_for(round: Round, *, in_one_form: bool, switch_pushed: bool) -> type[Scene[Any]]:
    """`switch_pushed` is for a pause that the table has just made by hand."""
    numbers = isinstance(round, NumbersRound)
    if round.done:
        return Results
    if round.phase is Phase.TARGET:
        return SettingTarget
    if round.phase is Phase.DEALING:
        return Picking if numbers else Calling
    if round.phase is Phase.READY:
        return Ready
    if isinstance(round, ConundrumRound) and not round.written:
        if round.buzzer is not None:
            return Looking if round.looking else Buzzed
        return WhoBuzzed if switch_pushed and set(round.may_buzz) & set(round.people) else Thinking
    if round.passing:
        return PassingTheLaptop
    if in_one_form and round.takes_answers and round.people_waiting and len(round.people) > 1:
        return AnswerForm
    if round.speaker is not None:
        return Working if numbers else Spelling
    return Thinking if round.phase is Phase.THINKING else Claiming
