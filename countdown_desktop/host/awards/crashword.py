"""Crashword's own feats."""

from collections import Counter
from collections.abc import Iterator

from countdown_desktop.host.awards.feats import Feat, Praise, highest_first, longest_first
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.scoring import CRASHWORD

_COUNTED = {"stole": Praise.STEALS, "spelled_crash": Praise.CRASH, "four_of_a_colour": Praise.FOUR_WILDS}


def feats(game: CrashwordGame) -> Iterator[Feat]:
    seats, events = range(len(game.seats)), Counter((each.seat, each.reason.code) for each in game.events)
    for code, praise in _COUNTED.items():
        yield from highest_first(praise, (events[seat, code] for seat in seats))
    yield from longest_first(_words(game))
    played = (sum(turn.over and turn.roller == seat for turn in game.turns) for seat in seats)
    yield from highest_first(Praise.PLAYED_TURNS, played)


def _words(game: CrashwordGame) -> Iterator[Feat]:
    for turn in game.turns:
        for attempt in (each for each in turn.attempts if each.verdict.valid):
            seat, word = attempt.seat, attempt.verdict.word
            if attempt.guesser is not None:
                yield Feat(seat, Praise.MIMED, word=word)
                yield Feat(attempt.guesser, Praise.GUESSED, word=word)
            elif attempt.mimed:
                # A mime that ran out of time was acted; one that was given up may never have begun.
                if turn.mime_timed_out:
                    yield Feat(seat, Praise.BRAVE_MIME, word=word)
            elif word == CRASHWORD:
                yield Feat(seat, Praise.CRASHWORD, word=word)
            elif turn.calls:
                yield Feat(seat, Praise.STAR_WORD, word=word)
