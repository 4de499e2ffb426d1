"""Learns how strong each person is from their games, and gives the seats at a table their handicaps.

A strength is in the game's own unit of handicap, and a grown-up with no record is at 0.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from msgspec.structs import replace

from countdown_desktop.host.games import GAMES, game_kind
from countdown_desktop.host.statistics import Result, Summary, Who
from countdown_desktop.model.seats import Seat

# Evidence is counted in games of full length. A first guess is soon outweighed, and so are old games.
_FIRST_GUESS, _MOST_EVIDENCE = 0.5, 4.0
_COMPUTERS_EVIDENCE = 100.0
# Until then a change of strength only corrects the first guess, and is no improvement.
_SETTLED = 2.5


@dataclass
class Form:
    """What is known of one person at one game."""

    strength: float
    evidence: float = _FIRST_GUESS
    gains: list[tuple[int, float]] = field(default_factory=list)  # When each game began, and what it added.


class Strengths:
    """Everyone's form at one of the games."""

    def __init__(
        self, game: str, newest_first: Iterable[Summary], who: Who, children: Collection[str] = ()
    ) -> None:
        """`children` are the ids of those who are children today, which their older games may not say."""
        self._game, self._scale = game, game_kind(game).handicap_scale
        self._who, self._children = who, children
        self.forms: dict[str, Form] = {}
        for summary in reversed(list(newest_first)):
            self.learn(summary)

    def handicaps(self, seats: Sequence[Seat]) -> list[float]:
        """Return each seat's handicap, measured from the strongest of them."""
        strengths = [self._in_a_fair_game(seat) for seat in seats]
        return [self._within_limits(max(strengths) - each) for each in strengths]

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Return the seats with their handicaps written in."""
        return tuple(
            replace(seat, handicap=each) for seat, each in zip(seats, self.handicaps(seats), strict=True)
        )

    def with_newcomer(self, seats: Sequence[Seat], newcomer: Seat) -> list[float]:
        """Return everyone's handicap, the newcomer's last. The others keep the gaps that they have."""
        strongest = min(seats, key=lambda seat: seat.handicap)
        own = strongest.handicap + self._in_a_fair_game(strongest) - self._in_a_fair_game(newcomer)
        return [self._within_limits(each - min(own, 0)) for each in (*(seat.handicap for seat in seats), own)]

    def learn(self, summary: Summary) -> None:
        """Move each person's strength towards what their points in a finished game suggest."""
        results = [result for result in summary.results if result.missed < summary.rounds]
        if summary.game != self._game or not summary.counts or len(results) < 2:
            return
        rates = [
            max(0, sum(each.points for each in one.goes)) / (summary.rounds - one.missed) for one in results
        ]
        if not (usual := fmean(rates)):
            return
        forms = [self._form(self._who(result)[0], result) for result in results]
        helps = [self._help_had(result) if summary.fair else 0 for result in results]
        before = [form.strength for form in forms]
        expected = _as_the_table_set_them(before, helps, results) if summary.fair else before
        surprises = [
            self._scale.lead * rate / usual - help - strength
            for rate, help, strength in zip(rates, helps, expected, strict=True)
        ]
        # Points compare seats only with each other, so the best known of them are the yardstick.
        yardstick = fmean(surprises, [form.evidence for form in forms])
        for result, form, start, surprise in zip(results, forms, expected, surprises, strict=True):
            weight = min(1, (summary.rounds - result.missed) / self._scale.full_game)
            gain = (surprise - yardstick) * weight / (form.evidence + weight)
            if form.evidence >= _SETTLED:
                form.gains.append((summary.started, gain))
            form.strength, form.evidence = start + gain, min(form.evidence + weight, _MOST_EVIDENCE)

    def _form(self, id: str, seat: Seat | Result) -> Form:
        """Return a person's form, or else a first guess. A computer's is always that of its level."""
        scale = self._scale
        if seat.level:
            return Form(scale.levels[seat.level - 1], _COMPUTERS_EVIDENCE)
        guess = -scale.new_child - scale.childs_rules if seat.child or id in self._children else 0
        return self.forms.setdefault(id, Form(guess))

    def _in_a_fair_game(self, seat: Seat) -> float:
        return self._form(seat.id, seat).strength + self._scale.childs_rules * seat.child

    def _help_had(self, result: Result) -> float:
        return result.handicap + self._scale.childs_rules * result.child

    def _within_limits(self, handicap: float) -> float:
        return round(min(handicap, self._scale.most), 1)


def _as_the_table_set_them(
    strengths: Sequence[float], helps: Sequence[float], results: Sequence[Result]
) -> list[float]:
    """Return the strengths that a game's handicaps stood for, so that one set by hand is kept."""
    strongest = min(range(len(results)), key=lambda seat: results[seat].handicap)
    return [strengths[strongest] + helps[strongest] - help for help in helps]


def most_improved(
    newest_first: Sequence[Summary], who: Who, among: Collection[str], since: int = 0
) -> str | None:
    """Return the id of whoever has gained most on the others in games begun since then, if anyone has."""
    gained = dict.fromkeys(among, 0.0)
    for game in GAMES:
        forms, scale = Strengths(game, newest_first, who).forms, game_kind(game).handicap_scale
        for id in forms.keys() & gained.keys():
            gained[id] += sum(gain for started, gain in forms[id].gains if started >= since) / scale.lead
    best = max(gained, key=gained.__getitem__, default=None)
    return best if best is not None and gained[best] > 0 else None
