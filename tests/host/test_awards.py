"""Every award is checked against the log, read afresh an action at a time."""

from collections import Counter

import pytest

from countdown_desktop.host.awards.feats import Feat, Praise
from countdown_desktop.host.awards.giving import awards, feats_of
from countdown_desktop.host.bests import Best
from countdown_desktop.host.record import Record, states_of
from countdown_desktop.model.actions import Finish, Join, Next, PushSwitch, SitOut, StartClock
from countdown_desktop.model.countdown.actions import CorrectAnswer
from countdown_desktop.model.crashword.actions import Concede, Guess, Mime, Shout, Spell
from countdown_desktop.model.letter_dice import SKULL
from tests.support import countdown_play, crashword_play
from tests.support.computer_table import ComputerTable, british
from tests.support.hosted import random_game
from tests.support.seating import newcomer, setup_for


class Witness:
    """What happened in a game, noted without the recap or the statistics that the awards are read from."""

    def __init__(self, setup, log):
        states = list(states_of(Record("test", 0, setup, tuple(log))))
        self.moves, self.game = list(zip(states, log, strict=False)), states[-1]
        self.seats = range(len(self.game.seats))
        self.rounds = [each for each in getattr(self.game, "rounds", ()) if each.done]
        self.turns = getattr(self.game, "turns", ())
        played = [turn for turn in self.turns if (turn.over and turn.faces) or any(turn.scores)]
        self.scores = [each.scores for each in (*self.rounds, *played)]
        self.attempts = [(turn, each) for turn in self.turns for each in turn.attempts if each.verdict.valid]
        self.words = {(each.seat, each.verdict.word) for _, each in self.attempts if not each.mimed}
        self.words |= {(seat, word) for _, seat, word in self.stood("letters")}

    def stood(self, kind):
        rounds = [each for each in self.rounds if kind == each.KIND]
        return [(r, seat, v.word) for r in rounds for seat, v in r.verdicts.items() if v.valid]

    def misses(self, seat):
        numbers = [each for each in self.rounds if each.KIND == "numbers" and each.scores[seat]]
        return [abs(each.declared[seat] - each.target) for each in numbers]

    def leads(self, seat):
        totals = list(self.game.starts)
        for scores in self.scores:
            totals = [total + points for total, points in zip(totals, scores, strict=True)]
            yield totals[seat] - max(total for other, total in enumerate(totals) if other != seat)

    def best_of_half(self, seat, figure, half):
        points = [sum(scores[each] for scores in half) for each in self.seats]
        return 0 < figure == points[seat] == max(points)

    def saw(self, feat):
        seat, praise, figure, word = feat
        own, middle = [scores[seat] for scores in self.scores], len(self.scores) // 2
        mimes = [
            (each.seat, each.guesser) for _, each in self.attempts if each.mimed and each.verdict.word == word
        ]
        level = british().level
        match praise:
            case Praise.CRASHWORD:
                return (seat, "CRASHWORD") in self.words and self.game.winners == (seat,)
            case Praise.FULL_BOARD:
                return any(
                    (s, w, sorted(r.cards)) == (seat, word, sorted(word)) for r, s, w in self.stood("letters")
                )
            case Praise.LONGEST_WORD:
                return (seat, word) in self.words and all(len(other) <= len(word) for _, other in self.words)
            case Praise.RAREST_WORD:
                others = [other for _, other in self.words if other != word and other in british()]
                return (seat, word) in self.words and all(level(other) < level(word) for other in others)
            case Praise.BEST_WORD:
                return (seat, word) in self.words
            case Praise.COMEBACK:
                return seat in self.game.winners and -figure in self.leads(seat)
            case Praise.LED:
                return figure > 0 and figure in self.leads(seat)
            case Praise.CONUNDRUM:
                return any((s, w) == (seat, word) and r.scores[s] for r, s, w in self.stood("conundrum"))
            case Praise.STEALS:
                shouts = [before for before, do in self.moves if isinstance(do, Shout) and do.seat == seat]
                return 0 < figure == sum(SKULL in before.turn.faces for before in shouts)
            case Praise.TARGETS:
                return 0 < figure == self.misses(seat).count(0)
            case Praise.NEAR_TARGET:
                return 0 < figure <= 10 and figure in self.misses(seat)
            case Praise.MIMED:
                return any(mimer == seat and guesser is not None for mimer, guesser in mimes)
            case Praise.GUESSED:
                return any(guesser == seat for _, guesser in mimes)
            case Praise.BRAVE_MIME:
                started = [before.turn for before, do in self.moves if isinstance(do, StartClock)]
                return any(t.mime and (t.mime.seat, t.mime.verdict.word) == (seat, word) for t in started)
            case Praise.QUICKEST_BUZZ:
                kept = {each.card for each in self.game.rounds if each.KIND == "conundrum"}
                pushes = [(before, do) for before, do in self.moves if isinstance(do, PushSwitch)]
                buzzes = [(b, do) for b, do in pushes if do.seat is not None and b.round.card in kept]
                times = [(min(max(do.at, b.clock.elapsed), b.clock.length), do.seat) for b, do in buzzes]
                return (figure, seat) == min(times)
            case Praise.STAR_WORD:
                return any(
                    (seat, len(word)) in turn.calls and (each.seat, each.verdict.word) == (seat, word)
                    for turn, each in self.attempts
                )
            case Praise.CRASH:
                return 0 < figure == sum(turn.extra_turn == seat for turn in self.turns)
            case Praise.FOUR_WILDS:
                colour = self.game.seats[seat].colour
                fours = [turn for turn in self.turns if turn.jokers == (colour,) * 4 and turn.wilds == 4]
                return 0 < figure == len(fours)
            case Praise.STREAK:
                return "+" * figure in "".join("+" if points else " " for points in own)
            case Praise.BEST_FIRST_HALF:
                return self.best_of_half(seat, figure, self.scores[:middle])
            case Praise.BEST_SECOND_HALF:
                return self.best_of_half(seat, figure, self.scores[middle:])
            case Praise.FIRST_TO_SCORE:
                return 0 < figure == next(scores for scores in self.scores if max(scores) > 0)[seat]
            case Praise.BEST_SCORE:
                return 0 < figure == max(own)
            case Praise.CHOSE_LETTERS:
                return any(r.chooser == seat and w == word for r, _, w in self.stood("letters"))
            case Praise.PLAYED_ROUNDS:
                return 0 < figure == sum(seat in each.seating.playing for each in self.rounds)
            case Praise.PLAYED_TURNS:
                return 0 < figure == sum(turn.over and turn.roller == seat for turn in self.turns)
        return praise is Praise.COMPANY


def at_random(game, seed):
    setup = setup_for(game, 2 + seed % (11 if game == "countdown" else 5), seed, winning_score=40)
    moves = list(random_game(setup, 600 if seed % 4 else 3 * seed, comings_and_goings=True))
    ending = [] if moves and moves[-1][1].finished else [Finish()]
    return Witness(setup, [*(action for action, _ in moves), *ending])


def by_computers(game, seed):
    setup = setup_for(game, 4, seed, (1, 5, 3, 4), rounds="LLNLNC", winning_score=50)
    return Witness(setup, ComputerTable(setup).play(lambda _: Next()).host.record.log)


def test_every_feat_is_true_of_the_log_and_every_seat_has_an_award():
    seen = set()
    for play, seeds in ((at_random, 24), (by_computers, 4)):
        for witness in (play(game, seed) for game in ("countdown", "crashword") for seed in range(seeds)):
            feats, given = feats_of(witness.game, british()), awards(witness.game, british(), [])
            assert not [feat for feat in feats if not witness.saw(feat)], witness.game.setup
            assert [award.seat for award in given] == list(witness.seats) and set(given) <= set(feats)
            # Two seats share a kind of praise only if neither has another that is free.
            kinds = Counter(award.praise for award in given)
            sharing = {award.seat for award in given if kinds[award.praise] > 1}
            free = {feat.praise for feat in feats if feat.seat in sharing} - set(kinds)
            assert not [praise for praise in free if praise < Praise.PLAYED_ROUNDS]
            seen |= {feat.praise for feat in feats}
    assert set(Praise) - seen <= {Praise.BEST_GAME, Praise.BEST_WORD_YET, Praise.CRASHWORD, Praise.CRASH}


def given(table, beaten=None):
    game = table.game if table.game.finished else table.game.apply(Finish())
    return [
        award[1:]
        for award in awards(
            game, british(), [Best(seat, "total", "", str(old)) for seat, old in (beaten or {}).items()]
        )
    ]


def test_a_seat_gives_up_an_award_that_another_needs():
    table = countdown_play.Table(rounds="LL").letters("CREATIONS", "REACTIONS")
    assert {praise for praise, _, _ in given(table)} == {Praise.FULL_BOARD, Praise.LONGEST_WORD}


def test_crashword_a_steal_and_a_mime_are_each_praised():
    table = crashword_play.Table(4).roll(crashword_play.SKULL).do(Shout(1))
    table.do(crashword_play.RollLetters(crashword_play.PLAIN), Concede())
    table.roll(crashword_play.HAND).do(Mime("TIGER"), StartClock(), Guess(3))
    table.roll().do(Spell("CRASH")).roll().do(Concede()).roll().do(Spell("CRASHWORD"))
    assert given(table) == [
        (Praise.CRASHWORD, 0, "CRASHWORD"),
        (Praise.STEALS, 1, ""),
        (Praise.MIMED, 0, "TIGER"),
        (Praise.GUESSED, 0, "TIGER"),
    ]
    assert Feat(3, Praise.CRASH, 1) in feats_of(table.game, british())


def test_seats_that_scored_nothing_or_never_played_get_something_true():
    table = countdown_play.Table(4, rounds="LL").do(SitOut(3)).letters("", "CAT", "")
    table.do(Join(newcomer(table.game), 0))
    assert given(table) == [
        (Praise.CHOSE_LETTERS, 0, "CAT"),
        (Praise.LONGEST_WORD, 0, "CAT"),
        (Praise.PLAYED_ROUNDS, 1, ""),
        *[(Praise.COMPANY, 0, "")] * 2,
    ]


def test_an_unfit_word_is_no_award_and_no_shorter_word_is_called_the_longest():
    table = countdown_play.Table(rounds="LL").letters("BASTARD", "BOARD", cards="BASTARDEO")
    feats = feats_of(table.game.apply(Finish()), british())
    assert {(feat.praise, feat.word) for feat in feats if feat.word} == {
        (Praise.BEST_WORD, "BOARD"),
        (Praise.CHOSE_LETTERS, "BOARD"),
    }


def test_an_amended_word_is_the_one_that_is_praised():
    table = countdown_play.Table(rounds="LL").letters("CAT", "").do(Next(), CorrectAnswer(0, 0, "CARTS"))
    assert given(table)[0] == (Praise.LONGEST_WORD, 0, "CARTS")


@pytest.mark.parametrize("beaten", [{1: 2}, {0: 5, 1: 2}])
def test_a_best_game_is_always_the_award(beaten):
    table = countdown_play.Table(rounds="LL").letters("CREATIONS", "REACTIONS")
    best = {
        seat: figure
        for seat, (praise, figure, _) in enumerate(given(table, beaten))
        if praise is Praise.BEST_GAME
    }
    assert best == beaten
