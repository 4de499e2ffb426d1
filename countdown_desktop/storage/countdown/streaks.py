"""Each person's best streak in practice, by kind of round."""

from msgspec.structs import replace

from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.settings import Settings, SettingsFile


class Streaks:
    def __init__(self, settings: SettingsFile) -> None:
        self.settings = settings

    def best(self, id: str | None, kind: str) -> int:
        """Return a person's best streak or, with no id, the best that is nobody's, such as a guest's."""
        now = self.settings.now
        if id is None:
            return now.best_streaks.get(kind, 0)
        names = Names(self.settings)
        theirs = (kinds for whose, kinds in now.streaks.items() if names.id_today(whose) == id)
        return max((kinds.get(kind, 0) for kinds in theirs), default=0)

    def note(self, id: str | None, kind: str, streak: int) -> None:
        """Keep a streak, if it is a new best."""

        def noted(old: Settings) -> Settings:
            kinds = old.best_streaks if id is None else old.streaks.get(id, {})
            kinds = kinds | {kind: max(streak, kinds.get(kind, 0))}
            return (
                replace(old, best_streaks=kinds)
                if id is None
                else replace(old, streaks=old.streaks | {id: kinds})
            )

        if streak > self.best(id, kind):
            self.settings.change(noted)
