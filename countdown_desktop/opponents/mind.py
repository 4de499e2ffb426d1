"""What a computer seat brings to either game: its level, its luck and its eye for words."""

from dataclasses import dataclass
from random import Random

from countdown_desktop.model.actions import Action
from countdown_desktop.model.chance import chance
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.opponents.levels import Level
from countdown_desktop.opponents.move import Move
from countdown_desktop.solvers.corner_words import Company, words_for
from countdown_desktop.solvers.dictionary import Dictionary

# Answers kept, for all the seats together. Older ones come out the same if undo goes back to them.
REMEMBERED = 64
_GLANCES = 4


@dataclass(frozen=True, eq=False)
class Mind:
    level: Level
    seed: int
    dictionary: Dictionary
    rules: HouseRules
    with_a_child: bool = False

    def luck(self, *puzzle: str | int) -> Random:
        """Return a random source that is the same for the same puzzle, so that no undo changes its mind."""
        return chance(self.seed, *puzzle)

    def longest(self, letters: str, wilds: int = 0) -> list[str]:
        """Return the longest words in its vocabulary, if they would count."""
        company = Company.FAMILY if self.with_a_child else Company.ADULTS
        words = next(words_for(company, letters, wilds, self.dictionary, self.level.vocabulary), [])
        return words if words and len(words[0]) >= self.rules.shortest_word else []

    def spotted(self, letters: str, wilds: int, seen: float, luck: Random) -> list[str]:
        """List a word of each length that a few glances find, longest first. Finding none, it looks wider.

        Listing every word and forgetting some would take a second with wilds and a spell checker.
        """
        narrowest = min(max(int(seen + luck.random()) - wilds, 1), len(letters))
        for width in range(narrowest, len(letters) + 1):
            found = {}
            for _ in range(_GLANCES):
                if words := self.longest("".join(luck.sample(letters, width)), wilds):
                    # The commonest come first, and come to mind first.
                    found[len(words[0])] = words[int(len(words) * luck.random() ** 2)]
            if found:
                return sorted(found.values(), key=len, reverse=True)
        return []


def when_timer_reads(reading: int, action: Action, view: Game) -> Move:
    return Move(action, max(0, reading - view.timer.elapsed))


def in_good_time(reading: int, usual: int, seconds: int) -> int:
    """Bring a reading of the clock forward, if the clock is too short for play that takes the usual time."""
    allowed = seconds * 750
    return reading * allowed // usual if 0 < allowed < usual else reading
