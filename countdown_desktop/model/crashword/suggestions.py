"""Words offered in private to a mimer who cannot think of one."""

from collections.abc import Iterable

from countdown_desktop.model.chance import chance
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.play import fits_mime


def mime_suggestions(game: CrashwordGame, words: Iterable[str]) -> list[str]:
    """Return those of the folded words that the rules allow, in this roll's order."""
    turn = game.turn
    if not turn:
        return []
    allowed = [
        word for word in words if len(word) >= game.rules.shortest_word and fits_mime(game.setup, turn, word)
    ]
    mimed = {past.mime.verdict.word for past in game.earlier if past.mime}
    offered = [word for word in allowed if word not in mimed] or allowed
    # The faces are in the key so that a view, which has no seed, does not offer the same words every game.
    chance(game.setup.seed, "mimes", game.letter_rolls, turn.faces).shuffle(offered)
    return offered
