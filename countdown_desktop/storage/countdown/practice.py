"""Joins practice to the household's files: a person's level chooses each puzzle, and each round counts."""

from datetime import date

from msgspec.structs import replace

from countdown_desktop.host.countdown.practice import deal_practice
from countdown_desktop.host.host import Host
from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.actions import StartClock
from countdown_desktop.model.countdown.actions import LayOut, TurnCard
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.goals import goal_reached
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.house_rules import LONGEST_CONUNDRUM, SHORTEST_CONUNDRUM
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.countdown.progress import ProgressFile
from countdown_desktop.storage.games import hosting
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.settings import SettingsFile

_LETTER_OF = {kind: letter for letter, kind in KINDS.items()}


def open_progress(settings: SettingsFile) -> ProgressFile:
    """Open the progress file, with people who have been joined counted as one."""
    return ProgressFile(Names(settings).id_today)


def begin_practice(setup: Setup, progress: ProgressFile, time: TimeSource) -> Host:
    """Begin with the first puzzle laid out. With no clock to wait for, play starts at once."""
    host = hosting.begin_game(replace(setup, seed=hosting.new_seed()), time)
    host.do(replace(next_puzzle(host, progress), auto=True))
    start = TurnCard(auto=True) if setup.rules.rounds == "C" else StartClock(auto=True)
    if not (setup.rules.clock_seconds or host.objection(start)):
        host.do(start)
    return host


def next_puzzle(host: Host, progress: ProgressFile) -> LayOut:
    game = host.game
    assert isinstance(game, CountdownGame)
    who, kind = game.seats[0], game.rules.rounds
    whole_pack = replace(
        game.rules, conundrum_letters=(SHORTEST_CONUNDRUM, LONGEST_CONUNDRUM), conundrum_grade="any"
    )
    pack = cards_for(whole_pack) if kind == "C" else ()
    return deal_practice(game, progress.of(who.id).level(kind, child=who.child), host.officials.referee, pack)


def count_round(progress: ProgressFile, who: Seat, round: Round, day: date) -> None:
    """Count a scored round. A goal that took a hint counts, but leaves the level as it was."""
    kind, reached = _LETTER_OF[round.KIND], goal_reached(round)
    puzzle = None if reached and round.hints else round.goal.level
    level = progress.of(who.id).level_after(kind, puzzle, reached, child=who.child)
    progress.change(who.id, lambda old: old.with_round(kind, day, level, reached))
